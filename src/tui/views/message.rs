//! The words under the input box: the answer to the last key, or else the reply to the last move.

mod practice;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::game::{Attempt, Choice, Guesser, Phase, Session, View};
use crate::lesson::{Column, answers};
use crate::model::{Answer, Honesty, Move};
use crate::store::News;
use crate::text::answer::{CORRECT, Unclear};
use crate::text::{Notation, Request, coach, daily, grouped, round, saving};
use crate::tui::action::{Action, GameAction};
use crate::tui::keymap;
use crate::tui::screens::{GameScreen, Notice};
use crate::tui::theme::{Chip, PLAIN, Theme};
use crate::tui::widgets::{cells, wrap};

/// What the game is saying, wrapped so that the layout can ask for its height.
pub struct MessageBar {
    lines: Vec<Line<'static>>,
    margin: u16,
    min_height: u16,
}

impl MessageBar {
    fn new(
        messages: impl IntoIterator<Item = (Option<Chip>, String)>,
        theme: Theme,
        width: u16,
    ) -> Self {
        let margin = theme.margin();
        let width = width.saturating_sub(2 * margin);
        let lines = messages.into_iter().flat_map(|(chip, text)| match chip {
            Some(chip) => theme.say(chip, &text, width),
            None => wrap(&text, PLAIN, width),
        });
        Self { lines: lines.collect(), margin, min_height: 0 }
    }

    pub fn for_game(game: &GameScreen, theme: Theme, width: u16) -> Self {
        let session = game.session();
        let warn = if theme.is_roomy { saving::warning } else { saving::brief_warning };
        let warning = game.warning().map(|warning| (Some(Chip::Warning), warn(warning)));
        let news = game.news.iter().map(|news| {
            let is_routine = matches!(news, News::Resumed | News::Unfinished(_));
            let chip = if is_routine { Chip::Tip } else { Chip::Warning };
            (Some(chip), saving::news(news, session, keymap::daily_opener()))
        });
        // Those of another game stand in its history's place.
        let reminders = game.reminders.iter().filter(|_| session.choice() == Choice::Daily);
        let remind = if theme.is_roomy { daily::reminder } else { daily::brief_reminder };
        let reminders = reminders.map(|&it| (Some(Chip::Tip), remind(it, keymap::daily_opener())));
        let latest = match (game.notice, game.tip) {
            (Some(notice), _) => Some(explain(notice)),
            (None, Some(tip)) => Some((Some(Chip::Tip), coach::tip(tip, Notation::Screen))),
            (None, None) if session.round().is_over() => ending(game),
            (None, None) => confirmation(game).or_else(|| Some(reply(session, game.entry.text()))),
        };
        Self::new(warning.into_iter().chain(news).chain(reminders).chain(latest), theme, width)
    }

    pub fn height(&self) -> u16 {
        cells(self.lines.len()).max(self.min_height)
    }
}

impl Widget for MessageBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Text::from(self.lines).render(area.inner(Margin::new(self.margin, 0)), buf);
    }
}

/// Read from the box, so that it outlasts a key that is held down.
fn confirmation(game: &GameScreen) -> Option<(Option<Chip>, String)> {
    let Phase::Answering(guess) = game.session().phase() else { return None };
    let is_ready = game.entry.text() == CORRECT && keymap::takes_text(game.contexts());
    let enter = keymap::label(Action::Game(GameAction::Submit));
    let escape = keymap::label(Action::Escape);
    let number = grouped(guess.number());
    let text = format!("Press {enter} to confirm that your number is {number}. {escape} cancels.");
    is_ready.then_some((Some(Chip::Tip), text))
}

fn reply(session: &Session, typed: &str) -> (Option<Chip>, String) {
    let round = session.round();
    let mode = session.mode();
    match (round.last_move(), round.last_turn()) {
        // Under new text, this would seem to be about that.
        (Some(Move::Rejected(entry, why)), _) if typed.is_empty() => {
            let key = Request::of(entry).map(key_for).unwrap_or_default();
            (Some(Chip::Warning), format!("{} {key}", round::invalid(*why, Notation::Screen)))
        }
        (_, Some(turn)) => {
            let advice = match (mode.guesser(), mode.honesty(), turn.answer) {
                (Guesser::Player, Honesty::Truthful, Answer::TooLow) => "Go higher.",
                (Guesser::Player, Honesty::Truthful, _) => "Go lower.",
                _ => "",
            };
            let guess = grouped(turn.guess.number());
            let answer = round::answer(turn.answer);
            let remark = round::remark(&turn).unwrap_or(advice);
            (Some(Chip::Answer(turn.answer)), format!("{guess} is {answer}. {remark}"))
        }
        (_, None) => (None, round::greeting(session, Notation::Screen)),
    }
}

fn ending(game: &GameScreen) -> Option<(Option<Chip>, String)> {
    let session = game.session();
    if session.daily_attempt() == Some(Attempt::Revisited) {
        return Some((Some(Chip::Tip), round::daily_notice(Attempt::Revisited).into()));
    }
    // The Play view gives the ending a panel of its own.
    let ending = round::ending(session, Notation::Screen).filter(|_| game.view() != View::Play)?;
    Some((Some(Chip::for_result(session.round().is_won())), ending))
}

fn explain(notice: Notice) -> (Option<Chip>, String) {
    let key = |action| keymap::label(Action::Game(action));
    let tab = key(GameAction::NextView);
    let give_up = key(GameAction::GiveUp);
    let up = key(GameAction::Answer(Answer::TooLow));
    let down = key(GameAction::Answer(Answer::TooHigh));
    let right = key(GameAction::WriteCorrect);
    let text = match notice {
        Notice::Refused(error) => error.sentence().into(),
        Notice::KeepItSecret => {
            format!(
                "Keep your number secret! Press {up} if it is higher, or {down} if it is lower."
            )
        }
        Notice::NothingToSubmit => {
            format!("Press {up}, {down} or {right}, or type higher, lower or correct.")
        }
        Notice::Unclear(Unclear::Other) => {
            format!("Invalid: not an answer. {}", Unclear::Other.sentence())
        }
        Notice::Unclear(why) => why.sentence(),
        Notice::Requested(request) => key_for(request),
        Notice::AnswerOnThePlayView => format!("{tab} leads back to the game."),
        Notice::RoundIsOver(next) => {
            let escape = keymap::label(Action::Escape);
            format!("{} {}, and {escape} opens the menu.", key(GameAction::Replay), next.words())
        }
        Notice::ConfirmGivingUp => {
            format!(
                "{} Press {} to give up.",
                round::DAILY_AT_STAKE,
                key(GameAction::ConfirmGivingUp)
            )
        }
        Notice::RoundIsFull => {
            format!("{}. {give_up} gives this one up.", round::too_many_entries())
        }
        Notice::Contradicts(claim, range) => round::contradiction(claim, range, Notation::Screen),
        Notice::NothingToUndo => round::NOTHING_TO_UNDO.into(),
        Notice::Copied => "Sent to your terminal, for its clipboard.".into(),
        // For an Output, the possible ones stand below.
        Notice::Unreadable(why, Column::Output) => why.sentence().into(),
        Notice::Unreadable(why, column) => {
            format!("{} {}", why.sentence(), answers::what_to_write(column))
        }
        Notice::CellIsUnfinished => "Finish this cell before the table is marked.".into(),
        Notice::AlreadyMarked => "A marked table can't be changed.".into(),
    };
    (Some(if notice == Notice::Copied { Chip::Tip } else { Chip::Warning }), text)
}

fn key_for(request: Request) -> String {
    match request {
        Request::Quit => format!("Press {} to quit.", keymap::QUIT),
        Request::Help => format!("Press {} for help.", keymap::label(Action::OpenHelp)),
    }
}
