//! A dry run that a student fills in, a cell at a time. Both front ends play it through here.

use super::answers::{self, Unreadable};
use super::deal::Exercises;
use super::exercise::Exercise;
use super::marking::{COLUMNS, Marking};
use super::trace::{Cell, Column};
use crate::model::Entry;
use crate::text::Notation;

/// An exercise's table with a cursor, which moves as a spreadsheet's does and erases nothing.
pub struct Practice {
    dealer: Exercises,
    exercise: Exercise,
    /// The place of the exercise among those dealt, from 1, or 0 for one that a teacher set.
    number: usize,
    /// Row by row, a cell for each of [`COLUMNS`]. One that has no answer yet is empty.
    answers: Vec<Cell>,
    /// An index into `answers`. Past the last, the table is marked.
    cursor: usize,
}

impl Practice {
    pub fn new(mut dealer: Exercises, set: Option<Exercise>) -> Self {
        let number = usize::from(set.is_none());
        let exercise = set.unwrap_or_else(|| dealer.deal());
        let answers = empty_table(&exercise);
        Self { dealer, exercise, number, answers, cursor: 0 }
    }

    pub fn deal_next(&mut self) {
        self.exercise = self.dealer.deal();
        self.number += 1;
        self.answers = empty_table(&self.exercise);
        self.cursor = 0;
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn title(&self, notation: Notation) -> String {
        let number = if self.number > 0 { format!(" {}", self.number) } else { String::new() };
        format!("Exercise{number}: the secret is {}", notation.number(self.exercise.secret))
    }

    /// The pass and the column that the cursor is on, until the table is marked.
    pub fn current_cell(&self) -> Option<(usize, Column)> {
        let row = self.cursor / COLUMNS.len();
        let column = self.cursor % COLUMNS.len();
        (row < self.exercise.passes()).then_some((row + 1, COLUMNS[column]))
    }

    /// What the current cell holds, if the student has come back to it.
    pub fn current_answer(&self) -> Option<&Cell> {
        self.answers.get(self.cursor).filter(|&answer| *answer != Cell::Empty)
    }

    /// The table as the student has it: what was given, what they wrote, and else nothing.
    pub fn cell(&self, pass: usize, column: Column) -> Cell {
        match (pass.checked_sub(1), COLUMNS.iter().position(|&asked| asked == column)) {
            (Some(row), Some(index)) => {
                self.answers.get(row * COLUMNS.len() + index).cloned().unwrap_or(Cell::Empty)
            }
            _ => self.exercise.trace().cell(pass, column),
        }
    }

    /// Fills the current cell and moves on. An empty entry keeps an answer that is there, and what
    /// can't be read changes nothing.
    pub fn answer(&mut self, entry: &Entry) -> Result<(), Unreadable> {
        self.fill(entry, answers::read)
    }

    /// The same, by [`answers::read_from_pipe`].
    pub fn answer_from_pipe(&mut self, entry: &Entry) -> Result<(), Unreadable> {
        self.fill(entry, answers::read_from_pipe)
    }

    fn fill(
        &mut self,
        entry: &Entry,
        read: fn(&Entry, Column) -> Result<Cell, Unreadable>,
    ) -> Result<(), Unreadable> {
        let Some((_, column)) = self.current_cell() else { return Ok(()) };
        let keeps = entry.text().is_empty() && self.current_answer().is_some();
        if !keeps {
            self.answers[self.cursor] = read(entry, column)?;
        }
        self.cursor += 1;
        Ok(())
    }

    /// Says whether it moved, which it can't from the first cell, or once the table is marked.
    pub fn move_back(&mut self) -> bool {
        let can_move = self.cursor > 0 && self.current_cell().is_some();
        if can_move {
            self.cursor -= 1;
        }
        can_move
    }

    /// Moves back, and empties that cell.
    pub fn undo(&mut self) -> bool {
        let has_moved = self.move_back();
        if has_moved {
            self.answers[self.cursor] = Cell::Empty;
        }
        has_moved
    }

    pub fn marking(&self) -> Option<Marking> {
        self.current_cell().is_none().then(|| Marking::of(&self.exercise, &self.answers))
    }
}

fn empty_table(exercise: &Exercise) -> Vec<Cell> {
    vec![Cell::Empty; exercise.passes() * COLUMNS.len()]
}
