//! The history: a row for each guess, whose bars make a funnel.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::bar::Bar;
use crate::game::session::Session;
use crate::model::{Answer, Honesty, Turn};
use crate::text::{format, round};
use crate::tui::theme::{Chip, MUTED, STRONG};
use crate::tui::views::{number_width, width_of};
use crate::tui::widgets::look::{Look, wrap};
use crate::tui::widgets::scroll_view::{Anchor, ScrollView};

const SHORTEST_BAR: usize = 6;

pub fn sheet<'a>(session: &'a Session, look: Look<'a>, width: usize) -> ScrollView<'a> {
    let (round, frame) = (session.round(), look.frame("History"));
    if round.tries() == 0 {
        let rule = if round.is_over() { "No guesses." } else { session.profile().rule };
        return ScrollView::new(frame, Anchor::Start).lines(wrap(rule, Style::new(), width));
    }
    ScrollView::new(frame, Anchor::End).rows(round.tries(), move |index| {
        round.turn(index + 1).map(|turn| row(session, &turn, look, width)).unwrap_or_default()
    })
}

fn row(session: &Session, turn: &Turn, look: Look, width: usize) -> Line<'static> {
    let (round, theme) = (session.round(), look.theme);
    let range = round.rules().range;
    let gap = if look.is_roomy() { "  " } else { " " };
    let mut line = Line::from(vec![
        Span::styled(format!("{:>1$} ", turn.number, width_of(round.tries()).max(2)), MUTED),
        theme.chip(Chip::Answer(turn.answer)),
        Span::styled(format!(" {:>1$}", turn.guess.number(), number_width(range)), STRONG),
        Span::raw(format!("{gap}{:8}{gap}", round::answer(turn.answer))),
    ]);
    if session.profile().honesty == Honesty::MayLieOnce && round.is_over() {
        let mark = if session.was_lie(turn) { theme.mark("✗ lie") } else { Span::raw("     ") };
        line.extend([mark, Span::raw(gap)]);
    }

    let left = match turn.answer {
        Answer::Correct => "found".to_owned(),
        _ => format!("{} left", format::grouped(turn.after.count())),
    };
    let left = format!("{gap}{left:>0$}", width_of(format::grouped(range.count())) + " left".len());
    let room = width.saturating_sub(line.width());
    let bar = |width| Bar::THIN.spans(range, turn.after, theme.bar(turn.answer), width);
    if room >= SHORTEST_BAR + left.len() {
        line.extend(bar(room - left.len()));
        line.push_span(left);
    } else {
        line.extend(bar(room));
    }
    line
}
