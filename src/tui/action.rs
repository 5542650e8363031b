//! What the player can ask for, and whom it is for.

use chrono::NaiveDate;

use super::widgets::Scroll;
use crate::game::Settings;
use crate::lesson::Direction;
use crate::model::Answer;

/// What the player means by a key, or by a choice in an overlay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Game(GameAction),
    Practice(PracticeAction),
    Overlay(OverlayAction),
    Show(Screen),
    Scroll(Scroll),
    /// Clears the box, or else opens the menu.
    Escape,
    OpenForm,
    OpenHelp,
    Repaint,
    #[cfg(unix)]
    Suspend,
    Quit,
}

impl Action {
    /// An overlay keeps its own keys, so whatever gets past it is for the screen behind it, unless
    /// it is for the terminal.
    pub fn closes_an_overlay(self) -> bool {
        match self {
            Self::Repaint => false,
            #[cfg(unix)]
            Self::Suspend => false,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Submit,
    Answer(Answer),
    /// Puts that answer in the box, to be submitted.
    WriteCorrect,
    Undo,
    Tip,
    /// Where that would lose a daily, it only asks.
    GiveUp,
    ConfirmGivingUp,
    KeepPlaying,
    Replay,
    Start(Settings),
    StartDaily,
    FinishDaily(NaiveDate),
    Copy,
    NextView,
    PreviousView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Submit,
    Move(Direction),
    /// Takes a Space for the gap between two words, which were typed at a marked table.
    EndTyping,
    NextExercise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayAction {
    Choose,
    Close,
    Move(Motion),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Previous,
    Next,
    First,
    Last,
    Left,
    Right,
}

impl Motion {
    /// Where this leads from `index`, round a ring of `count`.
    pub fn step(self, index: usize, count: usize) -> usize {
        match self {
            Self::Next | Self::Right => (index + 1) % count,
            Self::Previous | Self::Left => (index + count - 1) % count,
            Self::First => 0,
            Self::Last => count - 1,
        }
    }

    /// The same, among `ring`. From outside it, every motion leads to its first.
    pub fn among<T: Copy + PartialEq>(self, ring: &[T], current: Option<T>) -> T {
        let index = ring.iter().position(|&other| Some(other) == current);
        ring[index.map_or(0, |index| self.step(index, ring.len()))]
    }
}

/// What only the loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    Repaint,
    #[cfg(unix)]
    Suspend,
    Quit,
}
