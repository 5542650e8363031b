//! The answer to a key that made no move.

use crate::lesson::Column;
use crate::lesson::answers::Unreadable;
use crate::model::{Contradiction, Interval};
use crate::text::answer::Unclear;
use crate::text::{NextRound, Request};
use crate::tui::widgets::EditError;

/// It lasts until its screen's own next action or edit, or until the game changes under it, any of
/// which could make it untrue. Scrolling and the help leave it, and practice's "Space twice"
/// depends on that. The question whether to give up lasts for only one key.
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
