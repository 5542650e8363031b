//! Marks a student's trace table as a teacher would. Only a slip in the counter is followed through.

use strum::VariantArray;

use super::algorithm::{Algorithm, Message, Mistake, Step, Test};
use super::exercise::Exercise;
use super::listing;
use super::trace::{Cell, Column, Trace};
use crate::model::{Answer, Invalid, Move};
use crate::text::{Notation, spoken};

/// The columns that a student fills in.
pub const COLUMNS: [Column; 4] = [Column::Guesses, Column::Equal, Column::Greater, Column::Output];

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
        let mut counter = Counter { right: 0, followed: vec![0] };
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
                counter.mark_output(output, &right_output),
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
        let index = COLUMNS.iter().position(|&asked| asked == column)?;
        Some(self.rows.get(pass.checked_sub(1)?)?[index])
    }

    pub fn is_all_right(&self) -> bool {
        self.rows.as_flattened().iter().all(|&mark| mark == Mark::Right)
    }

    pub fn score(&self) -> String {
        let marks = self.rows.as_flattened();
        let scored = marks.iter().filter(|&&mark| mark != Mark::Wrong).count();
        let praise = if self.is_all_right() { "All right! " } else { "" };
        let is_carried = marks.contains(&Mark::Carried);
        let carried = if is_carried { " A slip in the counter costs only one mark." } else { "" };
        format!("{praise}You scored {scored} of {}.{carried}", marks.len())
    }

    /// What each cell that cost a mark should be, and why.
    pub fn corrections(&self, key: Trace, notation: Notation) -> Vec<String> {
        let cells = (1..=self.rows.len()).flat_map(|pass| COLUMNS.map(|column| (pass, column)));
        let wrong = cells.filter(|&(pass, column)| self.mark(pass, column) == Some(Mark::Wrong));
        wrong.filter_map(|(pass, column)| correction(key, pass, column, notation)).collect()
    }
}

struct Counter {
    right: usize,
    /// The values that follow from the student's own. A right cell adds one and takes none away,
    /// or else spoiling it could win a mark further down.
    followed: Vec<usize>,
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

    fn mark_output(&self, written: &Cell, right: &Cell) -> Mark {
        let follows = |&count: &usize| {
            matches!(right, Cell::Printed(messages, _)
                if *written == Cell::printed(messages.clone(), count))
        };
        match written == right {
            true => Mark::Right,
            false if self.followed.iter().any(follows) => Mark::Carried,
            false => Mark::Wrong,
        }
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

fn correction(key: Trace, pass: usize, column: Column, notation: Notation) -> Option<String> {
    let path = key.algorithm.pass_at(key.round, pass - 1)?.path;
    let guess = key.cell(pass, Column::Guess).text(notation);
    let fact = match key.round.log()[pass - 1].made {
        Move::GaveUp(_) => format!("{guess} is the rogue value"),
        Move::Rejected(_, Invalid::Outside(range)) => {
            format!("{guess} is outside {}", spoken(range))
        }
        Move::Rejected(..) => format!("\"{guess}\" is invalid"),
        Move::Guessed(_, Answer::Correct) => format!("{guess} is the secret"),
        Move::Guessed(_, Answer::TooHigh) => format!("{guess} is above the secret"),
        Move::Guessed(_, Answer::TooLow) => format!("{guess} is below the secret"),
    };
    let step = match column {
        Column::Guesses => Step::Count,
        Column::Equal => Step::Decide(Test::Equal),
        Column::Greater => Step::Decide(Test::Greater),
        _ => *path.iter().rfind(|step| matches!(step, Step::Output(_)))?,
    };
    let line = listing::line_number(key.algorithm, step);
    let why = match step {
        _ if !path.contains(&step) => format!("{fact}, so line {line} doesn't run"),
        Step::Count => format!("Line {line} adds 1 for the guess {guess}"),
        Step::Output(Message::Correct) => {
            format!("Line {line} prints that, with the counter in it")
        }
        Step::Output(Message::OutOfGuesses) => format!("{fact}, and was the last guess allowed"),
        Step::Output(_) => format!("{fact}, so line {line} runs"),
        _ => format!("On line {line}, {fact}"),
    };
    let right = match key.cell(pass, column) {
        Cell::Dash if column == Column::Equal => "blank or No".into(),
        Cell::Dash => "blank".into(),
        right @ Cell::Printed(..) => format!("\"{}\"", right.text(notation)),
        right => right.text(notation),
    };
    let name = match (notation, column.name(notation)) {
        // Heard, a question mark would end the sentence.
        (Notation::Spoken, name) => format!("\"{}\"", name.trim_end_matches('?')),
        (_, name) => name,
    };
    Some(format!("Pass {pass}: {name} should be {right}. {why}."))
}

pub fn diagnosis(mistake: Mistake) -> String {
    let fault = match mistake {
        Mistake::CountInBranches => {
            "It counts only beside \"Too high\" and \"Too low\", so the correct guess is missed. \
             Count every valid guess, before you compare it."
        }
        Mistake::ResetInLoop => {
            "It sets the counter to 0 on every pass, so it never gets past 1. \
             The counter is set once, before the loop."
        }
    };
    format!("Your guesses column is what the {mistake} mistake gives. {fault}")
}
