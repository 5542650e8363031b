//! The panel that closes a round: the result, the coach's verdict and the link to binary search.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::game::session::Session;
use crate::model::{Answer, Ending};
use crate::text::{coach, round};
use crate::tui::theme::{Chip, STRONG, Theme};
use crate::tui::widgets::look::{Look, wrap, wrap_after};
use crate::tui::widgets::panel::Panel;

/// The panel leaves out what it must for the history to keep this many rows.
const HISTORY_ROWS: usize = 2;

/// `room` is what the panel and the history share.
pub fn panel(session: &Session, ending: Ending, look: Look, room: Rect) -> Panel {
    let width = look.inside(room).width.into();
    let prose = |text: Option<String>| {
        text.map(|text| wrap(&text, Style::new(), width)).unwrap_or_default()
    };
    let mut lines = headline(session, ending, look.theme, width);
    lines.extend(prose(round::confession(session)));

    let verdict = prose(session.review().map(coach::verdict));
    let [mut point, detail] = round::lesson(session, " → ").map(Some).map(prose);
    let fits = |lines, history| {
        look.framed_height(lines).saturating_add(look.framed_height(history)) <= room.height
    };
    let in_full = lines.len() + verdict.len() + point.len() + detail.len();
    if fits(in_full + 1, session.round().tries().max(HISTORY_ROWS)) {
        point.insert(0, Line::default());
    }
    for paragraph in [verdict, point, detail] {
        if !fits(lines.len() + paragraph.len(), HISTORY_ROWS) {
            break;
        }
        lines.extend(paragraph);
    }

    let frame = match ending {
        Ending::Won => look.frame("Found it").border_style(look.theme.bar(Answer::Correct)),
        Ending::OutOfGuesses | Ending::GaveUp => look.frame("Round over"),
    };
    Panel::new(frame, lines, look)
}

pub fn headline(
    session: &Session,
    ending: Ending,
    theme: &Theme,
    width: usize,
) -> Vec<Line<'static>> {
    let chip = if ending == Ending::Won { Chip::Answer(Answer::Correct) } else { Chip::Lost };
    wrap_after(theme.chip(chip), &round::ending(session, ending), STRONG, width)
}
