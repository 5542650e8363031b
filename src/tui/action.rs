//! What the player can ask for, and whom it is for.

use super::widgets::Scroll;
use crate::game::Settings;
use crate::model::Answer;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Submit,
    Answer(Answer),
    Undo,
    Tip,
    GiveUp,
    Replay,
    Start(Settings),
    StartDaily,
    Copy,
    NextView,
    PreviousView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Submit,
    Undo,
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
    /// Where this leads from `current`, round a ring. From outside it, that is always its first.
    pub fn among<T: Copy + PartialEq>(self, ring: &[T], current: Option<T>) -> T {
        let (index, count) = (ring.iter().position(|&other| Some(other) == current), ring.len());
        ring[match (self, index) {
            (Self::First, _) | (_, None) => 0,
            (Self::Last, _) => count - 1,
            (Self::Next | Self::Right, Some(index)) => (index + 1) % count,
            (Self::Previous | Self::Left, Some(index)) => (index + count - 1) % count,
        }]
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
