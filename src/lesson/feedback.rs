//! What a student is told about their marks.

use super::algorithm::{Message, Mistake, Step, Test};
use super::listing;
use super::marking::{Mark, Marking};
use super::practice::Practice;
use super::trace::{Cell, Column, Trace};
use crate::model::{Answer, Invalid, Move};
use crate::text::{Notation, spoken};

pub fn score(marking: &Marking) -> String {
    let marks = marking.rows.as_flattened();
    let scored = marks.iter().filter(|&&mark| mark != Mark::Wrong).count();
    let praise = if marking.is_all_right() { "All right! " } else { "" };
    let is_carried = marks.contains(&Mark::Carried);
    let carried = if is_carried { " A slip in the counter costs only one mark." } else { "" };
    format!("{praise}You scored {scored} of {}.{carried}", marks.len())
}

/// What each cell that cost a mark should be, and why.
pub fn corrections(practice: &Practice, marking: &Marking, notation: Notation) -> Vec<String> {
    let key = practice.exercise().trace();
    let wrong = marking.cells_marked(Mark::Wrong);
    wrong.filter_map(|(pass, column)| correction(key, pass, column, notation)).collect()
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
