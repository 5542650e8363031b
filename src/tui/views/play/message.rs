//! The words under the input box: a notice, or else the reply to the last move.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::game::host::Guesser;
use crate::game::session::Session;
use crate::lesson::practice::{self, Practice};
use crate::model::{Answer, Honesty, Move};
use crate::text::closing::Closing;
use crate::text::format::{Notation, grouped};
use crate::text::round;
use crate::tui::theme::{Chip, Theme};
use crate::tui::widgets::wrap::{cells, wrap};

/// A message that isn't part of the round's log. It stays until the next move.
#[derive(Clone, Debug)]
pub struct Notice {
    chip: Chip,
    text: String,
}

impl Notice {
    pub fn new(chip: Chip, text: impl Into<String>) -> Self {
        Self { chip, text: text.into() }
    }
}

#[derive(Default)]
pub struct MessageBar {
    lines: Vec<Line<'static>>,
    margin: u16,
}

impl MessageBar {
    fn new(chip: Option<Chip>, text: &str, theme: Theme, width: u16) -> Self {
        let margin = 2 * u16::from(theme.is_roomy);
        let width = width.saturating_sub(2 * margin);
        let lines = chip
            .map_or_else(|| wrap(text, Style::new(), width), |chip| theme.say(chip, text, width));
        Self { lines, margin }
    }

    pub fn notice(notice: &Notice, theme: Theme, width: u16) -> Self {
        Self::new(Some(notice.chip), &notice.text, theme, width)
    }

    pub fn ending(session: &Session, closing: &Closing, theme: Theme, width: u16) -> Self {
        let chip =
            if session.round().is_won() { Chip::Answer(Answer::Correct) } else { Chip::Lost };
        Self::new(Some(chip), &closing.headline, theme, width)
    }

    pub fn reply(session: &Session, theme: Theme, width: u16) -> Self {
        let (round, host) = (session.round(), session.host_kind());
        let (chip, text) = match (round.last_move(), round.last_turn()) {
            (Some(Move::Rejected(_, why)), _) => {
                (Some(Chip::Warning), round::invalid(*why, Notation::Screen))
            }
            (_, Some(turn)) => {
                let advice = match (host.guesser(), host.honesty(), turn.answer) {
                    (Guesser::Player, Honesty::Truthful, Answer::TooLow) => "Go higher.",
                    (Guesser::Player, Honesty::Truthful, _) => "Go lower.",
                    _ => "",
                };
                let (guess, answer) = (grouped(turn.guess.number()), round::answer(turn.answer));
                let remark = round::remark(&turn).unwrap_or(advice);
                (Some(Chip::Answer(turn.answer)), format!("{guess} is {answer}. {remark}"))
            }
            (_, None) => (None, round::greeting(session, Notation::Screen)),
        };
        Self::new(chip, &text, theme, width)
    }

    pub fn for_practice(practice: &Practice, theme: Theme, width: u16) -> Self {
        if let Some(marking) = practice.marking() {
            let chip =
                if marking.is_all_right() { Chip::Answer(Answer::Correct) } else { Chip::Lost };
            return Self::new(Some(chip), &marking.score(), theme, width);
        }
        let advice = practice.next_cell().map(|(_, column)| practice::what_to_write(column));
        Self::new(None, advice.unwrap_or_default(), theme, width)
    }

    pub fn height(&self) -> u16 {
        cells(self.lines.len())
    }
}

impl Widget for MessageBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Text::from(self.lines).render(area.inner(Margin::new(self.margin, 0)), buffer);
    }
}
