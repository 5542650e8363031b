//! A dry run that a student fills in, a cell at a time. Both front ends play it through here.

use strum::VariantArray;

use super::algorithm::Message;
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
        let text = tidied(entry);
        let is_blank = text.chars().all(|symbol| symbol == '-') || text == "n/a";
        let cell = match column {
            _ if entry.is_too_long() => None,
            _ if is_blank => Some(Cell::Dash),
            Column::Guesses => read_count(&text).map(Cell::Count),
            // An attempt at the winning message is an answer, even where it is the wrong one.
            Column::Output => read_output(&text)
                .or_else(|| text.starts_with("correct").then(|| Cell::Typed(entry.clone()))),
            _ => read_decision(&text).map(Cell::Decision),
        };
        self.answers.push(cell.ok_or(column)?);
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

pub fn unreadable(column: Column) -> String {
    format!("I can't read that. {}", what_to_write(column))
}

pub fn what_to_write(column: Column) -> &'static str {
    match column {
        Column::Guesses => "Write the counter after this pass, or nothing if it is unchanged.",
        Column::Output => "Write all that this pass prints, such as \"Too low\".",
        _ => "Write yes or no, or nothing if the pass doesn't get this far.",
    }
}

/// In lower case and single spaces, without any language's quotes or closing full stop.
fn tidied(entry: &Entry) -> String {
    let is_quote = |symbol| "\"'`´“”„‟‘’‚‛«»‹›「」『』｢｣《》〈〉〝〞〟״׳".contains(symbol);
    let is_full_stop = |symbol| "。｡।॥۔։።။។".contains(symbol);
    let text = entry.plain_text().to_lowercase().replace(is_quote, " ").replace(is_full_stop, ".");
    text.trim_end_matches(['.', '!', ' ']).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn read_count(text: &str) -> Option<usize> {
    Entry::new(text).number().ok()?.try_into().ok()
}

fn read_decision(text: &str) -> Option<bool> {
    match text {
        "yes" | "y" | "true" | "t" => Some(true),
        "no" | "n" | "false" | "f" => Some(false),
        _ => None,
    }
}

/// One message or several, with any punctuation between them.
fn read_output(mut text: &str) -> Option<Cell> {
    let is_gap = |symbol: char| " .,;".contains(symbol);
    let mut messages = Vec::new();
    let mut guesses = 0;
    while !text.is_empty() {
        let opens = |&it: &Message| Some((it, text.strip_prefix(&it.words().to_lowercase())?));
        let (message, mut rest) = Message::VARIANTS.iter().find_map(opens)?;
        if message == Message::Correct {
            let (count, after) = rest.split_once("guess").unwrap_or((rest, ""));
            guesses = read_count(count.trim_matches(is_gap))?;
            rest = after.strip_prefix("es").unwrap_or(after);
        }
        messages.push(message);
        text = rest.trim_start_matches(is_gap);
    }
    Some(Cell::printed(messages, guesses))
}
