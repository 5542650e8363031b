//! Maps numbers to the cells of a bar.

#[cfg(test)]
mod tests;

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::Line;

use crate::model::Interval;
use crate::text::grouped;
use crate::tui::theme::MUTED;
use crate::tui::widgets::{cells, line_of};

const EMPTY: char = '·';

/// The numbers of `window`, spread over `width` cells.
#[derive(Clone, Copy)]
pub struct Scale {
    pub window: Interval,
    pub width: u16,
}

impl Scale {
    /// The cells that stand for `run`. Even one number in a billion gets a cell.
    pub fn cells_of(self, run: Interval) -> Range<usize> {
        let window = self.window;
        let width = usize::from(self.width);
        let Some(run) = run.overlap(window) else { return 0..0 };
        let edge = |number: i64| {
            let scaled = (number - window.low()) * i64::from(self.width);
            usize::try_from((scaled + window.count() / 2) / window.count()).unwrap_or(0)
        };
        let start = edge(run.low()).min(width.saturating_sub(1));
        start..edge(run.high() + 1).max(start + 1).min(width)
    }

    /// The middle of a number's cells, or the nearer end if it lies outside the window.
    pub fn cell_of(self, number: i64) -> usize {
        let number = number.clamp(self.window.low(), self.window.high());
        let cells = self.cells_of(Interval::between(number, number));
        usize::midpoint(cells.start, cells.end.saturating_sub(1))
    }
}

/// A bar that is painted a run at a time, each over those before it.
pub struct Bar {
    scale: Scale,
    cells: Vec<(char, Style)>,
}

impl Bar {
    pub fn new(scale: Scale) -> Self {
        Self { scale, cells: vec![(EMPTY, MUTED); scale.width.into()] }
    }

    pub fn paint(&mut self, runs: impl IntoIterator<Item = Interval>, symbol: char, style: Style) {
        for run in runs {
            self.cells[self.scale.cells_of(run)].fill((symbol, style));
        }
    }

    pub fn mark(&mut self, number: i64, symbol: char, style: Style) {
        if let Some(cell) = self.cells.get_mut(self.scale.cell_of(number)) {
            *cell = (symbol, style);
        }
    }

    pub fn line(&self) -> Line<'static> {
        line_of(&self.cells)
    }
}

/// The columns that any number in `range` fits in. Widths come from the range, not from the log,
/// so that they cost nothing and don't shift as the round goes on.
pub fn number_width(range: Interval) -> u16 {
    figure_width(range.low()).max(figure_width(range.high()))
}

pub fn figure_width(figure: impl std::fmt::Display) -> u16 {
    cells(grouped(figure).len())
}
