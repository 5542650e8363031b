//! What the player can ask for, and the key for each.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::widgets::scroll_view::Step;
use crate::game::mode::View;
use crate::game::session::Phase;
use crate::model::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Submit,
    Answer(Answer),
    Undo,
    Tip,
    GiveUp,
    Replay,
    NewGame,
    NextView,
    PreviousView,
    Show(View),
    Scroll(Step),
    /// Closes an overlay, else clears the box, else opens the menu.
    Escape,
    Help,
    Suspend,
    Quit,
}

impl Command {
    /// `None` leaves the key to the input box.
    pub fn for_key(key: KeyEvent, phase: Phase) -> Option<Self> {
        if key.modifiers == KeyModifiers::CONTROL
            && let KeyCode::Char(letter) = key.code
        {
            return Self::for_control_key(letter, phase);
        }
        Some(match (key.code, phase) {
            (KeyCode::Enter, Phase::Guessing) => Self::Submit,
            (KeyCode::Enter, Phase::Answering(_)) => Self::Answer(Answer::Correct),
            (KeyCode::Up, Phase::Answering(_)) => Self::Answer(Answer::TooLow),
            (KeyCode::Down, Phase::Answering(_)) => Self::Answer(Answer::TooHigh),
            (KeyCode::Backspace, Phase::Answering(_)) => Self::Undo,
            (KeyCode::Char('r' | 'R'), Phase::Over(_)) => Self::Replay,
            (KeyCode::Char('q' | 'Q'), Phase::Over(_)) => Self::Quit,
            (KeyCode::Char('?') | KeyCode::F(1), _) => Self::Help,
            (KeyCode::Esc, _) => Self::Escape,
            (KeyCode::Tab, _) => Self::NextView,
            (KeyCode::BackTab, _) => Self::PreviousView,
            (code, _) => Self::Scroll(Step::for_key(code)?),
        })
    }

    fn for_control_key(letter: char, phase: Phase) -> Option<Self> {
        match (letter, phase) {
            ('t', Phase::Guessing) => Some(Self::Tip),
            ('g', Phase::Guessing | Phase::Answering(_)) => Some(Self::GiveUp),
            ('n', _) => Some(Self::NewGame),
            ('z', _) if cfg!(unix) => Some(Self::Suspend),
            ('c', _) => Some(Self::Quit),
            _ => None,
        }
    }
}
