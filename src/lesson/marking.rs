//! Marks a student's trace table as a teacher would, following a slip through.

use strum::VariantArray;

use super::algorithm::{Algorithm, Input, Mistake, Pass, Step, Test};
use super::exercise::Exercise;
use super::listing;
use super::trace::{Cell, Column, Trace};
use crate::model::Answer;
use crate::text::format::Notation;
use crate::text::speech;

/// The columns that a student fills in.
pub const COLUMNS: [Column; 4] = [Column::Guesses, Column::Equal, Column::Greater, Column::Output];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// Wrong only because an earlier cell was, so it costs nothing more.
    Carried,
    Wrong,
}

pub struct Marking {
    /// A mark for each of [`COLUMNS`], for each pass.
    pub rows: Vec<[Mark; 4]>,
    /// The faulty programs that would give the student's table.
    pub mistakes: Vec<Mistake>,
}

impl Marking {
    pub fn of(exercise: &Exercise, answers: &[Cell]) -> Self {
        let key = exercise.trace();
        let mut counter = 0;
        let mut rows = Vec::new();
        for ((pass, written), logged) in (1..).zip(answers.chunks(4)).zip(key.round.log()) {
            let input = Input::of(&logged.made);
            let mark = |index: usize| match written[index] == key.cell(pass, COLUMNS[index]) {
                true => Mark::Right,
                false if follows(key.algorithm, counter, input, &written[..=index]) => {
                    Mark::Carried
                }
                false => Mark::Wrong,
            };
            rows.push(std::array::from_fn(mark));
            counter = count_in(written);
        }

        let gives = |trace: Trace| {
            let cells = (1..trace.row_count())
                .flat_map(|pass| COLUMNS.map(|column| trace.cell(pass, column)));
            cells.eq(answers.iter().cloned())
        };
        let is_made = |mistake: &Mistake| !gives(key) && gives(key.with_mistake(Some(*mistake)));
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
        format!("{praise}You scored {scored} of {}.", marks.len())
    }
}

fn count_in(row: &[Cell]) -> usize {
    if let Some(Cell::Count(count)) = row.first() { *count } else { 0 }
}

/// Whether the last of the cells `written` so far in a row follows from an earlier slip: either in
/// the counter, or in taking the entry for another kind.
fn follows(algorithm: Algorithm, counter: usize, input: Input, written: &[Cell]) -> bool {
    let row = |input| {
        let pass = algorithm.pass(counter, input);
        // The rest of the row goes by the counter that the student wrote in it.
        let guesses = count_in(written);
        let as_written = Pass { guesses, ..algorithm.pass(guesses.saturating_sub(1), input) };
        COLUMNS.map(|column| {
            Cell::of_pass(if column == COLUMNS[0] { &pass } else { &as_written }, column)
        })
    };
    let (own, last) = (row(input), written.len() - 1);
    let guesses = [Answer::TooLow, Answer::TooHigh, Answer::Correct].map(Input::Guess);
    let mut others = [Input::Rogue, Input::Invalid].into_iter().chain(guesses).map(row);
    own[last] == written[last]
        || others.any(|other| {
            let slip = (0..last).find(|&index| other[index] != own[index]);
            slip.is_some_and(|slip| other[slip..=last] == written[slip..])
        })
}

/// What a cell should hold, and which line of the listing makes it so.
pub fn explanation(
    key: Trace,
    (pass, column): (usize, Column),
    written: &Cell,
    mark: Mark,
    notation: Notation,
) -> String {
    let in_words =
        |code: &str| if notation == Notation::Spoken { speech::code(code) } else { code.into() };
    let show = |cell: &Cell| match cell {
        Cell::Dash => "blank".into(),
        Cell::Printed { .. } => format!("\"{}\"", cell.text(notation)),
        _ => cell.text(notation),
    };
    let name = match (notation, column.name(notation)) {
        // Heard, a question mark would end the sentence.
        (Notation::Spoken, name) => format!("\"{}\"", name.trim_end_matches('?')),
        (_, name) => name,
    };
    let verdict = format!("{name} is {}, not {}.", show(&key.cell(pass, column)), show(written));
    if mark == Mark::Carried {
        return format!("{verdict} It follows from your earlier slip, and costs no mark.");
    }

    let path = key.algorithm.pass_at(key.round, pass - 1).map(|pass| pass.path).unwrap_or_default();
    let mut prints = path.iter().filter(|step| matches!(step, Step::Output(_)));
    let (step, does) = match column {
        Column::Guesses => (Step::Count, "counts"),
        Column::Equal => (Step::Decide(Test::Equal), "decides it"),
        Column::Greater => (Step::Decide(Test::Greater), "decides it"),
        _ => (prints.next_back().copied().unwrap_or(Step::Stop), "prints it"),
    };
    // A step that wasn't reached was skipped by the decision that said yes.
    let says_yes = |pair: &&[Step]| matches!(pair, [Step::Decide(_), Step::Output(_)]);
    let (step, does) = match path.windows(2).find(says_yes) {
        Some(pair) if !path.contains(&step) => (pair[0], "is true, so that step is skipped"),
        _ => (step, does),
    };
    let code = key.algorithm.code(step);
    let is_the_line = |line: &listing::CodeLine| line.step == step && line.text.contains(&code);
    let line = listing::until_loop(key.algorithm).iter().position(is_the_line).unwrap_or(0) + 1;
    format!("{verdict} Line {line} {does}: {}.", in_words(&code))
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
    format!("Your table is what the {} mistake gives. {fault}", mistake.name())
}
