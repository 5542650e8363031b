//! Draws where in the range the possible numbers lie.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::model::{self, Possible};
use crate::tui::theme::MUTED;

pub const RULED_OUT: &str = "·";

/// The shapes for numbers that fit every answer, and for those that need a lie.
#[derive(Clone, Copy)]
pub struct Bar {
    pub fitting: &'static str,
    pub doubtful: &'static str,
}

impl Bar {
    pub const THICK: Self = Self { fitting: "█", doubtful: "▄" };
    pub const THIN: Self = Self { fitting: "━", doubtful: "╌" };

    pub fn spans(
        self,
        range: model::Interval,
        possible: Possible,
        style: Style,
        width: usize,
    ) -> Vec<Span<'static>> {
        let mut shapes = vec![RULED_OUT; width];
        for run in possible.doubtful() {
            shapes[cells_of(run, range, width)].fill(self.doubtful);
        }
        if let Some(run) = possible.fitting() {
            shapes[cells_of(run, range, width)].fill(self.fitting);
        }
        let styled = |same: &[&str]| {
            Span::styled(same.concat(), if same[0] == RULED_OUT { MUTED } else { style })
        };
        shapes.chunk_by(PartialEq::eq).map(styled).collect()
    }
}

/// The cells that stand for `run`. Even one number in a billion gets a cell.
fn cells_of(run: model::Interval, range: model::Interval, width: usize) -> Range<usize> {
    let edge = |number: i64| {
        let scaled = (number - range.low()) * i64::try_from(width).unwrap_or(0);
        usize::try_from((scaled + range.count() / 2) / range.count()).unwrap_or(0)
    };
    let start = edge(run.low()).min(width.saturating_sub(1));
    start..edge(run.high() + 1).max(start + 1).min(width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_number_is_always_visible_and_the_whole_range_fills_the_bar() {
        let billion = model::Interval::between(-1_000_000_000, 1_000_000_000);
        for range in [model::Interval::between(1, 1), model::Interval::between(1, 100), billion] {
            assert_eq!(cells_of(range, range, 76), 0..76);
            for number in [range.low(), range.middle(), range.high()] {
                let cells = cells_of(model::Interval::between(number, number), range, 76);
                assert!(!cells.is_empty() && cells.end <= 76, "{number} gave {cells:?}");
            }
        }
    }
}
