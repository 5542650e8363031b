//! The answer to a key that made no move.

use crate::lesson::Column;
use crate::lesson::answers::Unreadable;
use crate::model::{Contradiction, Interval};
use crate::text::answer::Unclear;
use crate::text::{NextRound, Request};
use crate::tui::widgets::EditError;

/// It lasts until the next action or edit, either of which could make it untrue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(EditError),
    Requested(Request),
    KeepItSecret,
    NothingToSubmit,
    Unclear(Unclear),
    AnswerOnThePlayView,
    RoundIsOver(NextRound),
    RoundIsFull,
    Contradicts(Contradiction, Interval),
    NothingToUndo,
    ConfirmGivingUp,
    Copied,
    Unreadable(Unreadable, Column),
    /// The last cell was entered, but this one isn't ready.
    CellIsUnfinished,
    AlreadyMarked,
}
