//! Marks a student's trace table as a teacher would. Only the counter is followed through.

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

/// The second answer that earns a cell's mark, where it has one.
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
    /// Wrong only because the counter already was, so it costs nothing more.
    Carried,
    Wrong,
}

pub struct Marking {
    /// A mark for each of [`COLUMNS`], for each pass.
    pub rows: Vec<[Mark; 4]>,
    /// The faulty programs that would give the student's counter column.
    pub mistakes: Vec<Mistake>,
}

impl Marking {
    pub fn of(exercise: &Exercise, answers: &[Cell]) -> Self {
        let key = exercise.trace();
        let mut counter = Counter::default();
        let mut rows = Vec::new();
        for ((pass, written), logged) in (1..).zip(answers.as_chunks().0).zip(key.round.log()) {
            let [guesses, equal, greater, output] = written;
            let is_right = |written: &Cell, column| {
                *written == key.cell(pass, column)
                    || also_right(key, pass, column).as_ref() == Some(written)
            };
            let mark = |is_right| if is_right { Mark::Right } else { Mark::Wrong };
            let right_output = key.cell(pass, Column::Output);
            rows.push([
                counter.mark(guesses, is_right(guesses, Column::Guesses), logged.tries),
                mark(is_right(equal, Column::Equal)),
                mark(is_right(greater, Column::Greater)),
                counter.mark_output(output, &right_output, key.algorithm.rules.limit),
            ]);
        }
        let is_made = |&mistake: &Mistake| {
            let algorithm = Algorithm { mistake: Some(mistake), ..key.algorithm };
            !counts_like(answers, key) && counts_like(answers, Trace { algorithm, ..key })
        };
        Self { rows, mistakes: Mistake::VARIANTS.iter().copied().filter(is_made).collect() }
    }

    /// `None` for a cell that was given.
    pub fn mark(&self, pass: usize, column: Column) -> Option<Mark> {
        self.rows.as_flattened().get(index_of(pass, column)?).copied()
    }

    /// Such as `19 of 20`.
    pub fn score(&self) -> String {
        let cells = self.rows.as_flattened().len();
        format!("{} of {cells}", cells - self.cells_marked(Mark::Wrong).count())
    }

    pub fn is_all_right(&self) -> bool {
        self.rows.as_flattened().iter().all(|&mark| mark == Mark::Right)
    }

    /// The pass and the column of each cell that has this mark, row by row.
    pub fn cells_marked(&self, mark: Mark) -> impl Iterator<Item = (usize, Column)> {
        let cells = (1..=self.rows.len()).flat_map(|pass| COLUMNS.map(|column| (pass, column)));
        cells.filter(move |&(pass, column)| self.mark(pass, column) == Some(mark))
    }
}

#[derive(Default)]
struct Counter {
    right: usize,
    /// The student's last count, which is all that is followed through.
    own: usize,
    /// Whether their last slip has yet to excuse an Output. It excuses only one.
    has_an_excuse: bool,
}

impl Counter {
    fn mark(&mut self, written: &Cell, is_right: bool, right: usize) -> Mark {
        let step = right - std::mem::replace(&mut self.right, right);
        let mark = match *written {
            _ if is_right => Mark::Right,
            Cell::Count(count) if count == self.own.saturating_add(step) => Mark::Carried,
            _ => Mark::Wrong,
        };
        if let Cell::Count(count) = *written {
            self.own = count;
        }
        self.has_an_excuse |= mark == Mark::Wrong;
        mark
    }

    fn mark_output(&mut self, written: &Cell, right: &Cell, limit: Option<usize>) -> Mark {
        if written == right {
            return Mark::Right;
        }
        let Cell::Printed(messages, _) = right else { return Mark::Wrong };
        let Some(&in_the_loop) = messages.first() else { return Mark::Wrong };
        let is_out = in_the_loop != Message::Correct && limit == Some(self.own);
        let messages = [in_the_loop].into_iter().chain(is_out.then_some(Message::OutOfGuesses));
        let follows = *written == Cell::printed(messages.collect(), self.own);
        if follows && std::mem::take(&mut self.has_an_excuse) { Mark::Carried } else { Mark::Wrong }
    }
}

/// Whether the student's counter column is this table's.
fn counts_like(answers: &[Cell], trace: Trace) -> bool {
    let mut count = &Cell::Count(0);
    (1..).zip(answers.iter().step_by(COLUMNS.len())).all(|(pass, written)| {
        count = if *written == Cell::Dash { count } else { written };
        *count == trace.cell(pass, Column::Guesses)
    })
}
