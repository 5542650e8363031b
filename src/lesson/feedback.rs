//! What a student is told about their marks.

use super::algorithm::{Algorithm, Message, Mistake, Pass, Step, Test};
use super::listing;
use super::marking::{AtLimit, COLUMNS, Mark, Marking, also_right};
use super::practice::Practice;
use super::trace::{Cell, Column};
use crate::model::{Answer, Invalid, Move};
use crate::text::{Notation, count_of, spoken};

pub fn score(marking: &Marking) -> String {
    let praise = if marking.is_all_right() { "All right! " } else { "" };
    format!("{praise}You scored {}.", marking.score())
}

/// What the crosses of a marked table say.
pub fn lost_passes(marking: &Marking) -> Option<String> {
    let lost = list_of_passes(marking.passes().filter(|&pass| !marking.has_earned(pass)))?;
    Some(format!("You lost the mark for {lost}."))
}

/// Names the cells that differ from the key, and earned their pass its mark all the same.
pub fn followed_through(marking: &Marking) -> Option<String> {
    let in_column = |column: Column| {
        let is_carried = |&pass: &usize| marking.mark(pass, column) == Some(Mark::Carried);
        let passes = list_of_passes(marking.passes().filter(is_carried))?;
        Some(format!("{} in {passes}", column.heading()))
    };
    let cells: Vec<String> = COLUMNS.into_iter().filter_map(in_column).collect();
    if cells.is_empty() {
        return None;
    }
    Some(format!("Your own count was followed through for {}.", cells.join(", and for ")))
}

/// Says where the student's count got to the limit, if they lost any pass after that.
pub fn stopped_following(marking: &Marking, algorithm: Algorithm) -> Option<String> {
    let AtLimit { pass, own_count, right_count } = marking.at_limit?;
    let limit = algorithm.rules.limit?;
    let has_lost_a_later_pass = marking.passes().skip(pass).any(|later| !marking.has_earned(later));
    let got_to = if own_count == limit { "reached" } else { "went past" };
    has_lost_a_later_pass.then(|| {
        format!(
            "Your count {got_to} the limit of {limit} in pass {pass}, but the program's was only \
             {right_count}, so its loop went on. Later passes had to be right."
        )
    })
}

/// Such as `pass 2`, or `passes 2, 3 and 5`.
fn list_of_passes(passes: impl Iterator<Item = usize>) -> Option<String> {
    match passes.map(|pass| pass.to_string()).collect::<Vec<_>>().as_slice() {
        [] => None,
        [only] => Some(format!("pass {only}")),
        [first @ .., last] => Some(format!("passes {} and {last}", first.join(", "))),
    }
}

/// What each wrong cell should be, and why.
pub fn corrections(practice: &Practice, marking: &Marking, notation: Notation) -> Vec<String> {
    let wrong = marking.cells_marked(Mark::Wrong);
    wrong.filter_map(|(pass, column)| correction(practice, pass, column, notation)).collect()
}

fn correction(
    practice: &Practice,
    pass: usize,
    column: Column,
    notation: Notation,
) -> Option<String> {
    let key = practice.exercise().trace();
    let row = KeyRow {
        algorithm: key.algorithm,
        pass: key.algorithm.pass_at(key.round, pass - 1)?,
        made: &key.round.log().get(pass - 1)?.made,
        guess: key.cell(pass, Column::Guess).text(notation),
        count_before: key.cell(pass - 1, Column::Guesses).text(notation),
    };
    let why = match column {
        Column::Guesses => row.explain_counting(),
        Column::Equal => row.explain_step(Step::Decide(Test::Equal)),
        Column::Greater => row.explain_step(Step::Decide(Test::Greater)),
        _ => row.explain_output(&practice.cell(pass, column)),
    };
    let answer = |cell: Cell| match cell {
        Cell::Dash => "a dash".into(),
        Cell::Printed(..) => format!("\"{}\"", cell.as_answer(notation)),
        _ => cell.text(notation),
    };
    let other = also_right(key, pass, column).map(|other| format!(" or {}", answer(other)));
    let right = answer(key.cell(pass, column)) + &other.unwrap_or_default();
    let name = match (notation, column.name(notation)) {
        // Heard, a question mark would end the sentence.
        (Notation::Spoken, name) => format!("\"{}\"", name.trim_end_matches('?')),
        (_, name) => name,
    };
    Some(format!("Pass {pass}: {name} should be {right}. {why}"))
}

/// What really happens in one pass, from which the reasons are taken.
struct KeyRow<'a> {
    algorithm: Algorithm,
    pass: Pass,
    made: &'a Move,
    guess: String,
    count_before: String,
}

impl KeyRow<'_> {
    /// What decides the way that the pass goes.
    fn fact(&self) -> String {
        let guess = &self.guess;
        match self.made {
            Move::GaveUp(_) => format!("{guess} is the rogue value"),
            Move::Rejected(_, Invalid::Outside(range)) => {
                format!("{guess} is outside {}", spoken(*range))
            }
            Move::Rejected(..) => format!("\"{guess}\" is invalid"),
            Move::Guessed(_, Answer::Correct) => format!("{guess} is the secret"),
            Move::Guessed(_, Answer::TooHigh) => format!("{guess} is above the secret"),
            Move::Guessed(_, Answer::TooLow) => format!("{guess} is below the secret"),
        }
    }

    fn line(&self, step: Step) -> usize {
        listing::line_number(self.algorithm, step)
    }

    /// Gives the program's count, since the student may have done the right thing to their own.
    fn explain_counting(&self) -> String {
        let Self { guess, count_before, .. } = self;
        let line = self.line(Step::Count);
        if self.pass.path.contains(&Step::Count) {
            format!(
                "The program's count was {count_before}, \
                 and line {line} adds 1 for the guess {guess}."
            )
        } else {
            let fact = self.fact();
            format!(
                "{fact}, so line {line} doesn't run, \
                 and the program's count stays at {count_before}."
            )
        }
    }

    fn explain_step(&self, step: Step) -> String {
        let fact = self.fact();
        let line = self.line(step);
        match step {
            _ if !self.pass.path.contains(&step) => format!("{fact}, so line {line} doesn't run."),
            Step::Decide(_) => format!("On line {line}, {fact}."),
            _ => format!("{fact}, so line {line} runs."),
        }
    }

    /// Explains only the part that differs, since the student knew the rest.
    fn explain_output(&self, cell: &Cell) -> String {
        let written: &[Message] = match cell {
            Cell::Printed(messages, _) => messages,
            _ => &[],
        };
        let printed: Vec<Message> = self.pass.messages().collect();
        // The loop prints one message, and only "Out of guesses" can follow it.
        let Some(&in_the_loop) = printed.first() else { return String::new() };
        let is_extra = |message: &&Message| ![in_the_loop, Message::OutOfGuesses].contains(message);

        let mut reasons = Vec::new();
        if !written.contains(&in_the_loop) {
            reasons.push(self.explain_message(in_the_loop));
        } else if let Some(&extra) = written.iter().find(is_extra) {
            reasons.push(self.explain_message(extra));
        } else if in_the_loop == Message::Correct
            && matches!(*cell, Cell::Printed(_, count) if count != self.pass.guesses)
        {
            reasons.push(self.explain_the_printed_count());
        }
        if written.contains(&Message::OutOfGuesses) != printed.contains(&Message::OutOfGuesses) {
            reasons.push(self.explain_message(Message::OutOfGuesses));
        }
        if reasons.is_empty() {
            reasons.push(self.explain_the_order(&printed));
        }
        reasons.join(" ")
    }

    /// Why this message is printed, or isn't.
    fn explain_message(&self, message: Message) -> String {
        let step = Step::Output(message);
        if !self.algorithm.can_print(message) {
            return format!("No line of this program prints \"{}\".", message.words());
        }
        let (Message::OutOfGuesses, Some(limit)) = (message, self.algorithm.rules.limit) else {
            return self.explain_step(step);
        };
        let line = self.line(step);
        let guesses = self.pass.guesses;
        let made = count_of(guesses, "valid guess", "valid guesses");
        if self.pass.path.contains(&step) {
            format!(
                "After {made} the counter has reached the limit of {limit}, \
                 so line {line} runs after the loop."
            )
        } else if guesses < limit {
            format!(
                "After {made} the counter is below the limit of {limit}, \
                 so line {line} doesn't run."
            )
        } else {
            // A win on the last guess.
            self.explain_step(step)
        }
    }

    /// Gives the program's count, since the student may have printed their own.
    fn explain_the_printed_count(&self) -> String {
        let line = self.line(Step::Output(Message::Correct));
        format!("Line {line} prints the program's count, which is {}.", self.pass.guesses)
    }

    /// For a cell that has the right messages, but out of order or more than once.
    fn explain_the_order(&self, printed: &[Message]) -> String {
        let once = |&message| format!("line {} once", self.line(Step::Output(message)));
        let lines: Vec<String> = printed.iter().map(once).collect();
        format!("The program runs {}.", lines.join(", and then "))
    }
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
