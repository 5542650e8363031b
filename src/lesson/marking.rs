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
        let mut counter = Counter { right: 0, followed: vec![0], has_ended: false };
        let mut rows = Vec::new();
        for ((pass, written), logged) in (1..).zip(answers.as_chunks().0).zip(key.round.log()) {
            let [guesses, equal, greater, output] = written;
            let [_, right_equal, right_greater, right_output] =
                COLUMNS.map(|column| key.cell(pass, column));
            // A pass that skips the comparison still meets it on the `until` line.
            let is_until = right_equal == Cell::Dash && *equal == Cell::Decision(false);
            let mark = |is_right| if is_right { Mark::Right } else { Mark::Wrong };
            rows.push([
                counter.mark(guesses, logged.tries),
                mark(*equal == right_equal || is_until),
                mark(*greater == right_greater),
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

    pub fn is_all_right(&self) -> bool {
        self.rows.as_flattened().iter().all(|&mark| mark == Mark::Right)
    }

    /// The pass and the column of each cell that has this mark, row by row.
    pub fn cells_marked(&self, mark: Mark) -> impl Iterator<Item = (usize, Column)> {
        let cells = (1..=self.rows.len()).flat_map(|pass| COLUMNS.map(|column| (pass, column)));
        cells.filter(move |&(pass, column)| self.mark(pass, column) == Some(mark))
    }
}

struct Counter {
    right: usize,
    /// The values that follow from the student's own. A right cell adds one and takes none away,
    /// or else spoiling it could win a mark further down.
    followed: Vec<usize>,
    /// Whether the student's counter has ended their loop, which it can do only once.
    has_ended: bool,
}

impl Counter {
    fn mark(&mut self, written: &Cell, right: usize) -> Mark {
        let step = right - std::mem::replace(&mut self.right, right);
        // A blank says that the counter hasn't changed.
        let Cell::Count(count) = *written else {
            return if step == 0 { Mark::Right } else { Mark::Wrong };
        };
        for value in &mut self.followed {
            *value = value.saturating_add(step);
        }
        let follows = self.followed.contains(&count);
        if count == right {
            if !follows {
                self.followed.push(count);
            }
            return Mark::Right;
        }
        self.followed = vec![count];
        if follows { Mark::Carried } else { Mark::Wrong }
    }

    fn mark_output(&mut self, written: &Cell, right: &Cell, limit: Option<usize>) -> Mark {
        if written == right {
            return Mark::Right;
        }
        let Cell::Printed(messages, _) = right else { return Mark::Wrong };
        let Some(&in_the_loop) = messages.first() else { return Mark::Wrong };
        let is_win = in_the_loop == Message::Correct;
        let printed_at = |&count: &usize| {
            let ending = (!is_win && limit == Some(count)).then_some(Message::OutOfGuesses);
            Cell::printed([in_the_loop].into_iter().chain(ending).collect(), count)
        };
        if self.has_ended || !self.followed.iter().map(printed_at).any(|it| it == *written) {
            return Mark::Wrong;
        }
        // Nothing follows from a loop that has ended, or one slip could excuse two cells.
        self.has_ended = true;
        self.followed.clear();
        Mark::Carried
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
