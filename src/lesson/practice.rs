//! A dry run that a student fills in, a cell at a time. Both front ends play it through here.

use std::collections::BTreeMap;

use super::answers::{self, Unreadable};
use super::deal::Exercises;
use super::exercise::Exercise;
use super::marking::{COLUMNS, Marking, index_of};
use super::trace::{Cell, Column};
use crate::model::Entry;
use crate::text::Notation;

/// Where an arrow moves the cursor. Left and Right go on into the next row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// An exercise's table with a cursor, which moves as a spreadsheet's does and erases nothing.
pub struct Practice {
    dealer: Exercises,
    exercise: Exercise,
    /// The place of the exercise among those dealt, from 1, or 0 for one that a teacher set.
    number: usize,
    /// Row by row, a cell for each of [`COLUMNS`]. One that has no answer yet is empty.
    answers: Vec<Cell>,
    /// What was typed in a cell that has been left, and couldn't be read.
    drafts: BTreeMap<usize, String>,
    /// An index into `answers`. Past the last, the table is marked.
    cursor: usize,
    /// Whether the table was handed in too soon, and the cursor is on a cell that it still needs.
    pub is_sent_back: bool,
    /// A line for each exercise that has been marked, to show a teacher.
    pub results: Vec<String>,
}

impl Practice {
    pub fn new(mut dealer: Exercises, set: Option<Exercise>) -> Self {
        let number = usize::from(set.is_none());
        let exercise = set.unwrap_or_else(|| dealer.deal());
        let answers = empty_table(&exercise);
        Self {
            dealer,
            exercise,
            number,
            answers,
            drafts: BTreeMap::new(),
            cursor: 0,
            is_sent_back: false,
            results: Vec::new(),
        }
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
        let Some(index) = index_of(pass, column) else {
            return self.exercise.trace().cell(pass, column);
        };
        let draft = self.drafts.get(&index).map(|draft| Cell::Typed(Entry::new(draft)));
        draft.or_else(|| self.answers.get(index).cloned()).unwrap_or(Cell::Empty)
    }

    pub fn has_draft(&self, pass: usize, column: Column) -> bool {
        index_of(pass, column).is_some_and(|index| self.drafts.contains_key(&index))
    }

    /// The current cell's draft, to be typed on.
    pub fn take_draft(&mut self) -> String {
        self.drafts.remove(&self.cursor).unwrap_or_default()
    }

    /// Fills the current cell and moves on. An empty entry keeps an answer that is there, and what
    /// can't be read changes nothing.
    pub fn answer(&mut self, entry: &Entry) -> Result<(), Unreadable> {
        let Some((_, column)) = self.current_cell() else { return Ok(()) };
        let keeps = entry.text().is_empty() && self.current_answer().is_some();
        if !keeps {
            self.answers[self.cursor] = answers::read(entry, column)?;
        }
        let last = self.answers.len() - 1;
        let hands_in = self.cursor == last;
        let needed = self.first_unready().filter(|_| hands_in || self.is_sent_back);
        match needed {
            Some(needed) => self.cursor = needed,
            None if hands_in => self.hand_in(),
            None if self.is_sent_back => self.cursor = last,
            None => self.cursor += 1,
        }
        self.is_sent_back = needed.is_some();
        Ok(())
    }

    fn first_unready(&self) -> Option<usize> {
        (0..self.answers.len()).find(|&index| {
            let is_output = COLUMNS[index % COLUMNS.len()] == Column::Output;
            self.drafts.contains_key(&index) || (is_output && self.answers[index] == Cell::Empty)
        })
    }

    /// A cell that was skipped counts as a dash.
    fn hand_in(&mut self) {
        self.cursor = self.answers.len();
        for skipped in self.answers.iter_mut().filter(|answer| **answer == Cell::Empty) {
            *skipped = Cell::Dash;
        }
        let program = self.exercise.program();
        let which = match self.number {
            0 => format!("secret {}", self.exercise.secret),
            number => format!("seed {}, exercise {number}", self.dealer.seed),
        };
        let score = Marking::of(&self.exercise, &self.answers).score();
        self.results.push(format!("numguess practice, {program}, {which}: {score}"));
    }

    /// Leaves what was typed in the current cell, and moves as far as the table goes.
    pub fn move_cursor(&mut self, typed: &str, direction: Direction) {
        let Some((_, column)) = self.current_cell() else { return };
        let entry = Entry::new(typed);
        match answers::read(&entry, column) {
            _ if entry.text().is_empty() => {}
            Ok(answer) => self.answers[self.cursor] = answer,
            Err(_) => _ = self.drafts.insert(self.cursor, typed.into()),
        }
        self.is_sent_back = false;
        let next = match direction {
            Direction::Up => self.cursor.checked_sub(COLUMNS.len()),
            Direction::Down => Some(self.cursor + COLUMNS.len()),
            Direction::Left => self.cursor.checked_sub(1),
            Direction::Right => Some(self.cursor + 1),
        };
        self.cursor = next.filter(|&next| next < self.answers.len()).unwrap_or(self.cursor);
    }

    /// Moves back and empties that cell, if there is one, and the table isn't marked.
    pub fn undo(&mut self) -> bool {
        let can_move = self.cursor > 0 && self.current_cell().is_some();
        if can_move {
            self.cursor -= 1;
            self.answers[self.cursor] = Cell::Empty;
        }
        can_move
    }

    pub fn marking(&self) -> Option<Marking> {
        self.current_cell().is_none().then(|| Marking::of(&self.exercise, &self.answers))
    }
}

fn empty_table(exercise: &Exercise) -> Vec<Cell> {
    vec![Cell::Empty; exercise.passes() * COLUMNS.len()]
}
