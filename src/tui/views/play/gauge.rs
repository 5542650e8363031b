//! The Range gauge. Ratatui's `Gauge` fills from the left only, and this shrinks from both ends.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::bar::{Bar, RULED_OUT};
use crate::game::session::{Phase, Session};
use crate::model::{Honesty, Possible};
use crate::text::{format, round};
use crate::tui::theme::{MUTED, STRONG};
use crate::tui::widgets::look::{Look, wrap, wrap_after};
use crate::tui::widgets::panel::Panel;

/// `width` is the room inside the frame.
pub fn panel(session: &Session, look: Look, width: usize) -> Panel {
    let (range, possible) = (session.round().rules().range, session.round().possible());
    let count = round::numbers_left(possible.count());
    let left = possible.extent();
    let (above, on_axis, below) = match (possible.honesty(), session.phase()) {
        (Honesty::MayLieOnce, _) => (Vec::new(), count, legend(possible, look, width)),
        (Honesty::Truthful, Phase::Answering(_)) => {
            (caption(&round::search_step(left), width), count, Vec::new())
        }
        (Honesty::Truthful, _) => {
            let (low, high) = (format::grouped(left.low()), format::grouped(left.high()));
            let dash = format::dash(left, " – ");
            (caption(&format!("{low}{dash}{high}, {count}"), width), String::new(), Vec::new())
        }
    };
    let mut lines = above;
    lines.push(Bar::THICK.spans(range, possible, look.theme.accent, width).into());
    if look.is_roomy() {
        let (low, high) = (format::grouped(range.low()), format::grouped(range.high()));
        let between = width.saturating_sub(low.len() + high.len());
        lines.push(Line::from(vec![
            Span::styled(low, MUTED),
            Span::styled(format!("{on_axis:^between$}"), STRONG),
            Span::styled(high, MUTED),
        ]));
    }
    lines.extend(below);
    Panel::new(look.frame("Range"), lines, look)
}

fn caption(text: &str, width: usize) -> Vec<Line<'static>> {
    wrap(text, STRONG, width).into_iter().map(Line::centered).collect()
}

/// Names the numbers behind each of the bar's shapes.
fn legend(possible: Possible, look: Look, width: usize) -> Vec<Line<'static>> {
    let state = |shape, meaning: &str, runs: Vec<String>| {
        let runs = if runs.is_empty() { "none".into() } else { runs.join(", ") };
        let shape = Span::styled(shape, look.theme.accent);
        wrap_after(shape, &format!("{meaning}: {runs}"), Style::new(), width)
    };
    let fitting = possible.fitting().into_iter().map(format::range).collect();
    let doubtful = possible.doubtful().map(format::range).collect();
    let if_lie = if look.is_roomy() { round::DOUBTFUL } else { "If one was the lie" };
    let mut lines = state(Bar::THICK.fitting, round::FITS, fitting);
    let ruled_out = format!("{RULED_OUT} Ruled out");
    if let Some(first) = lines.first_mut()
        && first.width() + ruled_out.chars().count() < width
    {
        first.push_span(format!("{ruled_out:>0$}", width - first.width()));
    }
    lines.extend(state(Bar::THICK.doubtful, if_lie, doubtful));
    lines
}
