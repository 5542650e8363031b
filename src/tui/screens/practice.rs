//! Practice's screen.

use std::collections::BTreeMap;

use crate::lesson::answers::Unreadable;
use crate::lesson::{Column, Practice};
use crate::model::Entry;
use crate::text::Request;
use crate::tui::action::PracticeAction;
use crate::tui::keymap::Context;
use crate::tui::widgets::{Refusal, ScrollState, TextBox};

/// Why a key filled no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Complaint {
    Refused(Refusal),
    Unreadable(Unreadable),
    Requested(Request),
    AlreadyMarked,
}

/// An exercise, and the box in which its current cell is being typed.
pub struct PracticeScreen {
    pub practice: Practice,
    pub entry: TextBox,
    /// What was in the box when the student went back from a cell, by pass and column.
    drafts: BTreeMap<(usize, Column), TextBox>,
    pub view: ExerciseState,
    pub complaint: Option<Complaint>,
}

/// What the exercise's widget remembers of the last frame.
#[derive(Default)]
pub struct ExerciseState {
    pub scroll: ScrollState,
    /// Whether there was room to hold the table still, and scroll only what is below it.
    pub is_table_pinned: bool,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self {
            practice,
            entry: empty_box(),
            drafts: BTreeMap::new(),
            view: ExerciseState::default(),
            complaint: None,
        }
    }

    pub fn contexts(&self) -> &'static [Context] {
        match self.practice.current_cell() {
            Some(_) => &[Context::Filling, Context::Scrolling],
            None => &[Context::Marked, Context::Scrolling],
        }
    }

    pub fn update(&mut self, action: PracticeAction) {
        self.complaint = None;
        match action {
            PracticeAction::Submit => {
                // What can't be read stays in the box, to be put right.
                let entry = Entry::new(self.entry.text());
                if let Err(unreadable) = self.practice.answer(&entry) {
                    let request = Request::of(&entry).map(Complaint::Requested);
                    self.complaint = request.or(Some(Complaint::Unreadable(unreadable)));
                    return;
                }
            }
            PracticeAction::PreviousCell => {
                if let Some(cell) = self.practice.current_cell() {
                    self.drafts.insert(cell, self.entry.clone());
                }
                self.practice.move_back();
            }
            PracticeAction::NextExercise => self.practice.deal_next(),
        }
        let draft = self.practice.current_cell().and_then(|cell| self.drafts.remove(&cell));
        self.entry = draft.unwrap_or_else(empty_box);
        // The listing stays where the student put it, unless that would hide the marks or the cell.
        let is_new = action == PracticeAction::NextExercise;
        let is_marked = self.practice.current_cell().is_none();
        if is_new || is_marked || !self.view.is_table_pinned {
            self.view.scroll.return_to_anchor();
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut TextBox) -> Result<(), Refusal>) {
        self.complaint = match self.practice.current_cell() {
            Some(_) => change(&mut self.entry).err().map(Complaint::Refused),
            None => Some(Complaint::AlreadyMarked),
        };
    }
}

fn empty_box() -> TextBox {
    TextBox::new(Entry::MAX_CHARS)
}
