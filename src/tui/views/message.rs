//! The words under the input box: the answer to the last key, or else the reply to the last move.

mod practice;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::game::{Attempt, Guesser, Session, View};
use crate::model::{Answer, Honesty, Move};
use crate::store::News;
use crate::text::closing::NextRound;
use crate::text::{Notation, Request, coach, grouped, round, saving};
use crate::tui::action::{Action, GameAction};
use crate::tui::keymap;
use crate::tui::screens::{GameScreen, Nudge};
use crate::tui::theme::{Chip, PLAIN, Theme};
use crate::tui::widgets::{cells, wrap};

type Notice = (Option<Chip>, String);

/// What the game is saying, wrapped so that the layout can ask for its height.
pub struct MessageBar {
    lines: Vec<Line<'static>>,
    margin: u16,
    min_height: u16,
}

impl MessageBar {
    fn new(notices: impl IntoIterator<Item = Notice>, theme: Theme, width: u16) -> Self {
        let margin = theme.margin();
        let width = width.saturating_sub(2 * margin);
        let lines = notices.into_iter().flat_map(|(chip, text)| match chip {
            Some(chip) => theme.say(chip, &text, width),
            None => wrap(&text, PLAIN, width),
        });
        Self { lines: lines.collect(), margin, min_height: 0 }
    }

    pub fn for_game(game: &GameScreen, theme: Theme, width: u16) -> Self {
        let session = game.session();
        let warn = if theme.is_roomy { saving::warning } else { saving::brief_warning };
        let warnings = game.warnings().map(|warning| (Some(Chip::Warning), warn(warning)));
        let news = game.news.iter().map(|news| {
            let chip = if matches!(news, News::NewDay | News::Resumed) {
                Chip::Tip
            } else {
                Chip::Warning
            };
            (Some(chip), saving::news(news, session))
        });
        let notice = match (game.nudge, game.tip) {
            (Some(nudge), _) => Some(nudge_notice(nudge, game)),
            (None, Some(tip)) => Some((Some(Chip::Tip), coach::tip(tip, Notation::Screen))),
            (None, None) if session.round().is_over() => ending(game),
            (None, None) => Some(reply(session, game.entry.text())),
        };
        Self::new(warnings.chain(news).chain(notice), theme, width)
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

fn reply(session: &Session, typed: &str) -> Notice {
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

fn ending(game: &GameScreen) -> Option<Notice> {
    let session = game.session();
    if game.next_round == NextRound::NewDaily {
        return Some((Some(Chip::Tip), saving::NEW_DAILY.into()));
    }
    if session.daily_attempt() == Some(Attempt::Revisited) && game.is_todays_daily {
        return Some((Some(Chip::Tip), round::daily_notice(Attempt::Revisited).into()));
    }
    // The Play view gives the ending a panel of its own.
    let ending = round::ending(session, Notation::Screen).filter(|_| game.view() != View::Play)?;
    Some((Some(Chip::for_result(session.round().is_won())), ending))
}

fn nudge_notice(nudge: Nudge, game: &GameScreen) -> Notice {
    let key = |action| keymap::label(Action::Game(action));
    let tab = key(GameAction::NextView);
    let give_up = key(GameAction::GiveUp);
    let up = key(GameAction::Answer(Answer::TooLow));
    let down = key(GameAction::Answer(Answer::TooHigh));
    let range = game.session().round().rules().range;
    let text = match nudge {
        Nudge::Refused(refusal) => refusal.sentence().into(),
        Nudge::UseTheArrows => {
            format!(
                "Keep your number secret! Press {up} if it is higher, or {down} if it is lower."
            )
        }
        Nudge::Requested(request) => key_for(request),
        Nudge::AnswerOnThePlayView => format!("{tab} leads back to the game."),
        Nudge::RoundIsOver => or_the_menu(key(GameAction::Replay), game.next_round.words()),
        Nudge::ConfirmGivingUp => {
            format!(
                "{} Press {} to give up.",
                round::STREAK_AT_STAKE,
                key(GameAction::ConfirmGivingUp)
            )
        }
        Nudge::RoundIsFull => {
            format!("{}. {give_up} gives this one up.", round::too_many_entries())
        }
        Nudge::Contradicts(claim) => round::contradiction(claim, range, Notation::Screen),
        Nudge::NothingToUndo => round::NOTHING_TO_UNDO.into(),
        Nudge::Copied => "Sent to your terminal, for its clipboard.".into(),
    };
    (Some(if nudge == Nudge::Copied { Chip::Tip } else { Chip::Warning }), text)
}

fn or_the_menu(key: &str, does: &str) -> String {
    format!("{key} {does}, and {} opens the menu.", keymap::label(Action::Escape))
}

fn key_for(request: Request) -> String {
    match request {
        Request::Quit => format!("Press {} to quit.", keymap::QUIT),
        Request::Help => format!("Press {} for help.", keymap::label(Action::OpenHelp)),
    }
}
