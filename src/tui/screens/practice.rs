//! Practice's screen.

use super::notice::Notice;
use crate::lesson::Practice;
use crate::model::Entry;
use crate::text::Request;
use crate::tui::action::PracticeAction;
use crate::tui::keymap::Context;
use crate::tui::widgets::{EditError, ScrollState, TextBox};

/// An exercise, and the box in which its current cell is being typed.
pub struct PracticeScreen {
    pub practice: Practice,
    pub entry: TextBox,
    pub view: ExerciseState,
    pub notice: Option<Notice>,
}

/// What the exercise's widget remembers of the last frame.
#[derive(Default)]
pub struct ExerciseState {
    pub scroll: ScrollState,
    /// Whether there was room to hold the table still, and scroll only what is below it.
    pub is_table_pinned: bool,
    /// Says how much of the corrections and the listing was out of sight.
    pub caption: Option<String>,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self {
            practice,
            entry: TextBox::new(Entry::MAX_CHARS),
            view: ExerciseState::default(),
            notice: None,
        }
    }

    pub fn contexts(&self) -> Vec<Context> {
        if self.practice.current_cell().is_none() {
            let own =
                if self.is_typing_at_marks() { Context::TypingAtMarks } else { Context::Marked };
            return vec![own, Context::Scrolling];
        }
        let mut contexts = vec![Context::Filling, Context::Paging];
        contexts.extend(self.entry.is_at_start().then_some(Context::CaretAtStart));
        contexts.extend(self.entry.is_at_end().then_some(Context::CaretAtEnd));
        contexts
    }

    pub fn is_typing_at_marks(&self) -> bool {
        self.notice == Some(Notice::AlreadyMarked)
    }

    pub fn update(&mut self, action: PracticeAction) {
        self.notice = None;
        match action {
            PracticeAction::Submit => {
                let left = self.practice.current_cell();
                // What can't be read stays in the box, to be put right.
                let entry = Entry::new(self.entry.text());
                if let Err(unreadable) = self.practice.answer(&entry) {
                    let request = Request::of(&entry).map(Notice::Requested);
                    self.notice =
                        request.or(left.map(|(_, column)| Notice::Unreadable(unreadable, column)));
                    return;
                }
                self.notice = self.practice.is_sent_back.then_some(Notice::CellIsUnfinished);
            }
            PracticeAction::Move(direction) => {
                self.practice.move_cursor(self.entry.text(), direction);
            }
            PracticeAction::EndTyping => return,
            PracticeAction::NextExercise => self.practice.deal_next(),
        }
        self.entry.set_text(self.practice.take_draft());
        // The listing stays where the student put it, unless that would hide the marks or the cell.
        let is_new = action == PracticeAction::NextExercise;
        let is_marked = self.practice.current_cell().is_none();
        if is_new || is_marked || !self.view.is_table_pinned {
            self.view.scroll.return_to_anchor();
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut TextBox) -> Result<(), EditError>) {
        self.notice = match self.practice.current_cell() {
            Some(_) => change(&mut self.entry).err().map(Notice::Refused),
            None => Some(Notice::AlreadyMarked),
        };
    }
}
