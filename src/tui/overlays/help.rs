//! The help: the rule of the mode in play, and every key.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{border, place};
use crate::game::mode::Guesser;
use crate::game::session::Session;
use crate::text::round;
use crate::tui::theme::STRONG;
use crate::tui::widgets::look::{Look, wrap, wrap_after};
use crate::tui::widgets::scroll_view::{Anchor, ScrollView};

const WIDTH: u16 = 66;

const GUESSING: &[(&str, &str)] = &[
    ("Enter", "Make the guess. An invalid entry isn't counted."),
    ("Ctrl-T", "Get a tip"),
    ("↑ ↓", "Scroll a line"),
];

const ANSWERING: &[(&str, &str)] = &[
    ("↑", "My number is higher"),
    ("↓", "My number is lower"),
    ("Enter", "That is my number"),
    ("Backspace", "Take the last answer back"),
];

const ALWAYS: &[(&str, &str)] = &[
    ("PgUp PgDn", "Scroll a page"),
    ("Tab", "Next view. Shift-Tab goes back."),
    ("Esc", "Close this, clear the box, or open the menu"),
    ("Ctrl-G", "Give up"),
    ("Ctrl-N", "New game: choose a mode, a range or a limit"),
    ("r q", "Play again or quit, once the round is over"),
    ("? F1", "Help"),
    #[cfg(unix)]
    ("Ctrl-Z", "Suspend"),
    ("Ctrl-C", "Quit"),
];

/// The help and where it goes.
pub fn sheet(session: &Session, look: Look, stage: Rect) -> (ScrollView<'static>, Rect) {
    let width = look.inside(place(look, stage, WIDTH, 0)).width.into();
    let profile = session.profile();
    let moves = match profile.guesser {
        Guesser::Player => GUESSING,
        Guesser::Computer => ANSWERING,
    };
    let rogue = round::rogue(session);
    let rule = format!("{} {} {}", profile.greeting, profile.rule, rogue.unwrap_or_default());

    let mut lines = wrap(&rule, Style::new(), width);
    lines.push(Line::default());
    for (keys, action) in moves.iter().chain(ALWAYS) {
        let keys = Span::styled(format!("{keys:10}"), STRONG);
        lines.extend(wrap_after(keys, action, Style::new(), width));
    }
    let area = place(look, stage, WIDTH, lines.len());
    (ScrollView::new(border(look, "Help"), Anchor::Start).lines(lines), area)
}
