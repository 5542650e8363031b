//! Marks a student's trace table as an exam does, by the pass. Only the counter is followed through.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::algorithm::{Algorithm, Message, Mistake};
use super::exercise::Exercise;
use super::trace::{Cell, Column, Trace};

/// The columns that a student fills in.
pub const COLUMNS: [Column; 4] = [Column::Guesses, Column::Equal, Column::Greater, Column::Output];

/// A cell's place among those that are filled in, row by row. `None` for one that is given.
pub fn index_of(pass: usize, column: Column) -> Option<usize> {
    let across = COLUMNS.iter().position(|&asked| asked == column)?;
    Some(pass.checked_sub(1)? * COLUMNS.len() + across)
}

/// A cell's second right answer, where it has one.
pub fn also_right(key: Trace, pass: usize, column: Column) -> Option<Cell> {
    let right = key.cell(pass, column);
    match column {
        Column::Guesses if right == key.cell(pass.checked_sub(1)?, column) => Some(Cell::Dash),
        // A pass that skips the comparison still meets it on the `until` line.
        Column::Equal if pass > 0 && right == Cell::Dash => Some(Cell::Decision(false)),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// Differs only because the counter already did, in a pass that earns its mark.
    Carried,
    Wrong,
}

/// The pass in which the student's own count first got to the limit, and both counts after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtLimit {
    pub pass: usize,
    pub own_count: usize,
    pub right_count: usize,
}

pub struct Marking {
    /// How each of [`COLUMNS`] stands, for each pass.
    pub rows: Vec<[Mark; 4]>,
    /// After this pass, nothing is followed through.
    pub at_limit: Option<AtLimit>,
    /// The faulty programs that would give the student's counter column.
    pub mistakes: Vec<Mistake>,
}

impl Marking {
    pub fn of(exercise: &Exercise, answers: &[Cell]) -> Self {
        let key = exercise.trace();
        let limit = key.algorithm.rules.limit;
        let mut rows = Vec::new();
        let mut at_limit = None;
        // The right count and the student's own, as they stood before the pass.
        let (mut tries, mut own) = (0, 0_usize);
        for ((pass, written), logged) in (1..).zip(answers.as_chunks().0).zip(key.round.log()) {
            let [guesses, equal, greater, output] = written;
            let following_count = Cell::Count(own.saturating_add(logged.tries - tries));
            tries = logged.tries;
            if let Cell::Count(count) = *guesses {
                own = count;
            }
            let following_output = printed_with(own, &key.cell(pass, Column::Output), limit);
            let mark = |written: &Cell, column, following: Option<Cell>| {
                let also_right = also_right(key, pass, column);
                if *written == key.cell(pass, column) || also_right.as_ref() == Some(written) {
                    Mark::Right
                } else if following.as_ref() == Some(written) {
                    Mark::Carried
                } else {
                    Mark::Wrong
                }
            };
            let mut row = [
                mark(guesses, Column::Guesses, Some(following_count)),
                mark(equal, Column::Equal, None),
                mark(greater, Column::Greater, None),
                mark(output, Column::Output, following_output),
            ];
            // Nothing follows in a lost pass, or once the student's own loop may have ended.
            if row.contains(&Mark::Wrong) || at_limit.is_some() {
                row = row.map(|mark| if mark == Mark::Carried { Mark::Wrong } else { mark });
            }
            rows.push(row);
            if at_limit.is_none() && limit.is_some_and(|limit| own >= limit) {
                at_limit = Some(AtLimit { pass, own_count: own, right_count: tries });
            }
        }
        let is_made = |&mistake: &Mistake| {
            let algorithm = Algorithm { mistake: Some(mistake), ..key.algorithm };
            !counts_like(answers, key) && counts_like(answers, Trace { algorithm, ..key })
        };
        let mistakes = Mistake::VARIANTS.iter().copied().filter(is_made).collect();
        Self { rows, at_limit, mistakes }
    }

    /// `None` for a cell that was given.
    pub fn mark(&self, pass: usize, column: Column) -> Option<Mark> {
        self.rows.as_flattened().get(index_of(pass, column)?).copied()
    }

    /// A pass earns its mark if none of its cells is wrong.
    pub fn has_earned(&self, pass: usize) -> bool {
        COLUMNS.iter().all(|&column| self.mark(pass, column) != Some(Mark::Wrong))
    }

    pub fn earned(&self) -> usize {
        self.passes().filter(|&pass| self.has_earned(pass)).count()
    }

    pub fn passes(&self) -> RangeInclusive<usize> {
        1..=self.rows.len()
    }

    /// Such as `4 of 5`.
    pub fn score(&self) -> String {
        format!("{} of {}", self.earned(), self.rows.len())
    }

    pub fn is_all_right(&self) -> bool {
        self.rows.as_flattened().iter().all(|&mark| mark == Mark::Right)
    }

    /// The pass and the column of each cell that has this mark, row by row.
    pub fn cells_marked(&self, mark: Mark) -> impl Iterator<Item = (usize, Column)> {
        let cells = self.passes().flat_map(|pass| COLUMNS.map(|column| (pass, column)));
        cells.filter(move |&(pass, column)| self.mark(pass, column) == Some(mark))
    }
}

/// What a pass whose Output is `right` would print with this in the counter.
fn printed_with(count: usize, right: &Cell, limit: Option<usize>) -> Option<Cell> {
    let Cell::Printed(messages, _) = right else { return None };
    let &in_the_loop = messages.first()?;
    let is_out = in_the_loop != Message::Correct && limit == Some(count);
    let messages = [in_the_loop].into_iter().chain(is_out.then_some(Message::OutOfGuesses));
    Some(Cell::printed(messages.collect(), count))
}

/// Whether the student's counter column is this table's.
fn counts_like(answers: &[Cell], trace: Trace) -> bool {
    let mut count = &Cell::Count(0);
    (1..).zip(answers.iter().step_by(COLUMNS.len())).all(|(pass, written)| {
        count = if *written == Cell::Dash { count } else { written };
        *count == trace.cell(pass, Column::Guesses)
    })
}
