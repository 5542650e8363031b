//! A dry run that a student fills in, a cell at a time. Both front ends play it through here.

use super::answers;
use super::deal::Exercises;
use super::exercise::Exercise;
use super::marking::{COLUMNS, Marking};
use super::trace::{Cell, Column};
use crate::model::Entry;
use crate::text::Notation;

pub struct Practice {
    dealer: Exercises,
    exercise: Exercise,
    /// The place of the exercise among those dealt, from 1, or 0 for one that a teacher set.
    number: usize,
    /// Row by row, a cell for each of [`COLUMNS`].
    answers: Vec<Cell>,
}

impl Practice {
    pub fn new(mut dealer: Exercises, set: Option<Exercise>) -> Self {
        let number = usize::from(set.is_none());
        let exercise = set.unwrap_or_else(|| dealer.deal());
        Self { dealer, exercise, number, answers: Vec::new() }
    }

    pub fn deal_next(&mut self) {
        self.exercise = self.dealer.deal();
        self.number += 1;
        self.answers.clear();
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn title(&self, notation: Notation) -> String {
        let number = if self.number > 0 { format!(" {}", self.number) } else { String::new() };
        format!("Exercise{number}: the secret is {}", notation.number(self.exercise.secret))
    }

    /// The pass and the column that come next, until the table is full.
    pub fn next_cell(&self) -> Option<(usize, Column)> {
        let row = self.answers.len() / COLUMNS.len();
        let column = self.answers.len() % COLUMNS.len();
        (row < self.exercise.passes()).then_some((row + 1, COLUMNS[column]))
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

    /// Fills the next cell. What can't be read fills nothing, and the error is its column.
    pub fn answer(&mut self, entry: &Entry) -> Result<(), Column> {
        let Some((_, column)) = self.next_cell() else { return Ok(()) };
        self.answers.push(answers::read(entry, column).ok_or(column)?);
        Ok(())
    }

    /// Empties the last cell that was filled, unless the table has been marked.
    pub fn undo(&mut self) -> bool {
        self.next_cell().is_some() && self.answers.pop().is_some()
    }

    pub fn marking(&self) -> Option<Marking> {
        self.next_cell().is_none().then(|| Marking::of(&self.exercise, &self.answers))
    }
}
