//! The bottom row: the keys that work right now.

use ratatui::text::{Line, Span};

use crate::game::session::Phase;
use crate::tui::app::App;
use crate::tui::overlays::Overlay;
use crate::tui::theme::STRONG;
use crate::tui::widgets::scroll_view::Extent;

type Hint = (&'static str, &'static str);

/// The most needed come first, except that the very last is always shown.
fn hints(app: &App, view: Extent) -> Vec<Hint> {
    let scroll = |keys| view.overflows().then_some((keys, "scroll"));
    let (views, menu, help) = (("Tab", "views"), ("Esc", "menu"), ("?", "help"));
    let mut hints = Vec::new();
    match (&app.overlay, app.session.phase()) {
        (Some(Overlay::Menu(_)), _) => {
            hints.extend([("↑↓", "move"), ("Enter", "choose"), ("Esc", "close")]);
        }
        (Some(Overlay::Help(_)), _) => hints.extend([("↑↓", "scroll"), ("Esc", "close")]),
        (Some(Overlay::Form(_)), _) => {
            hints.extend([("Enter", "start"), ("↑↓", "move"), ("←→", "choose"), ("Esc", "cancel")]);
        }
        (None, Phase::Guessing) => {
            hints.extend([("Enter", "guess"), views, menu]);
            hints.extend(scroll("↑↓"));
            hints.extend([("Ctrl-T", "tip"), ("Ctrl-C", "quit"), help]);
        }
        (None, Phase::Answering(_)) => {
            hints.extend([("↑", "higher"), ("↓", "lower"), ("Enter", "correct")]);
            hints.extend([("Backspace", "undo"), views]);
            hints.extend(scroll("PgDn"));
            hints.extend([menu, help]);
        }
        (None, Phase::Over(_)) => {
            hints.extend([("r", "play again"), ("q", "quit"), views]);
            hints.extend(scroll("↑↓"));
            hints.extend([("Ctrl-N", "new game"), menu, help]);
        }
    }
    hints
}

pub fn line(app: &App, view: Extent, width: u16) -> Line<'static> {
    let mut hints = hints(app, view);
    loop {
        let spaced = [(" ", "   "), (" ", "  "), ("", "  ")].map(|gaps| join(&hints, gaps));
        let fitting = spaced.into_iter().find(|line| line.width() <= width.into());
        match (fitting, hints.len().checked_sub(2)) {
            (None, Some(least_needed)) => hints.remove(least_needed),
            (line, _) => return line.unwrap_or_default(),
        };
    }
}

fn join(hints: &[Hint], (margin, gap): (&'static str, &'static str)) -> Line<'static> {
    let spans = hints.iter().enumerate().flat_map(|(index, &(keys, action))| {
        let before = if index == 0 { margin } else { gap };
        [Span::raw(before), Span::styled(keys, STRONG), Span::raw(" "), Span::raw(action)]
    });
    spans.collect()
}
