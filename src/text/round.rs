//! The sentences that both front ends say about a round.

use super::format::{self, count_of, grouped, guesses, spoken, tries};
use crate::coach::solver::halvings;
use crate::game::mode::Guesser;
use crate::game::session::Session;
use crate::model::{Answer, Contradiction, Ending, Honesty, Interval, Invalid, Turn};

pub const LIE_PROVED: &str = "The lie has been told: no number fits every answer.";
pub const FITS: &str = "Fits every answer";
pub const DOUBTFUL: &str = "Possible only if one answer was the lie";
pub const NOTHING_TO_UNDO: &str = "There is no answer to take back.";

pub fn answer(answer: Answer) -> &'static str {
    match answer {
        Answer::TooLow => "too low",
        Answer::TooHigh => "too high",
        Answer::Correct => "correct",
    }
}

pub fn reason(why: Invalid) -> String {
    match why {
        Invalid::Empty => "type a number".into(),
        Invalid::NotUtf8 => "not UTF-8 text".into(),
        Invalid::NotANumber => "not a number".into(),
        Invalid::NotWhole => "not a whole number".into(),
        Invalid::Ambiguous(number) => format!("could be {number} or {number}000"),
        Invalid::Outside(range) => format!("outside {}", format::range(range)),
        Invalid::TooLong => "too long".into(),
    }
}

pub fn invalid(why: Invalid) -> String {
    format!("Invalid: {}.", reason(why))
}

/// What is worth pointing out about a turn, beyond its answer.
pub fn remark(turn: &Turn) -> Option<&'static str> {
    if turn.after.proves_a_lie() {
        Some(LIE_PROVED)
    } else {
        turn.taught_nothing().then_some("It was already ruled out.")
    }
}

pub fn rogue(session: &Session) -> Option<String> {
    session.round().rules().rogue.map(|rogue| format!("Entering {rogue} gives up."))
}

pub fn numbers_left(count: i64) -> String {
    format!("{} left", count_of(count, "number", "numbers"))
}

/// The three variables of a binary search.
pub fn search_step(left: Interval) -> String {
    format!("low {}, middle {}, high {}", left.low(), left.middle(), left.high())
}

pub fn contradiction(claim: Contradiction, range: Interval) -> String {
    let Contradiction { higher_than, lower_than } = claim;
    let said = if lower_than > range.high() {
        format!("higher than {higher_than}, but the range ends at {}", range.high())
    } else if higher_than < range.low() {
        format!("lower than {lower_than}, but the range starts at {}", range.low())
    } else {
        format!("higher than {higher_than} and lower than {lower_than}")
    };
    format!("You said it is {said}. Answer again or undo.")
}

/// The line that closes a round.
pub fn ending(session: &Session, ending: Ending) -> String {
    let round = session.round();
    let left = round.possible().extent();
    let guesser = session.profile().guesser;
    let opening = match (ending, guesser) {
        (Ending::Won, Guesser::Player) => {
            return format!("Correct! You got it in {}.", tries(round.tries()));
        }
        (Ending::Won, Guesser::Computer) => {
            return format!("Your number is {}. I got it in {}.", left.low(), tries(round.tries()));
        }
        (Ending::OutOfGuesses, _) => "Out of guesses.",
        (Ending::GaveUp, _) => "You gave up.",
    };
    match (session.revealed(), guesser) {
        (Some(number), _) => format!("{opening} The number was {number}."),
        (None, Guesser::Player) => {
            format!("{opening} I never picked: {} were still possible.", spoken(left))
        }
        (None, Guesser::Computer) => format!("{opening} Your number is from {}.", spoken(left)),
    }
}

/// Names the false answer, once a round in which there could be one is over.
pub fn confession(session: &Session) -> Option<String> {
    if session.profile().honesty == Honesty::Truthful || !session.round().is_over() {
        return None;
    }
    Some(match session.round().turns().find(|turn| session.was_lie(turn)) {
        Some(Turn { number, guess, answer: said, .. }) => {
            format!("I lied on guess {number}: {} was not {}.", guess.number(), answer(said))
        }
        None => "There was no lie this round.".into(),
    })
}

/// What the game has to do with binary search, the main point first. `arrow` joins the counts that
/// halving leaves.
pub fn lesson(session: &Session, arrow: &str) -> [String; 2] {
    let range = session.round().rules().range;
    let numbers = format!("any number from {} to {}", range.low(), range.high());
    match session.profile().honesty {
        Honesty::Truthful => [
            format!(
                "With binary search, {numbers} takes at most {}.",
                guesses(halvings(range.count()))
            ),
            format!(
                "Guess the middle each time, and you halve what is left:\n{} left",
                halves(range.count()).join(arrow)
            ),
        ],
        // The review has this figure already, and the solver would otherwise run every frame.
        Honesty::MayLieOnce => [
            format!(
                "Allowing for a lie, {numbers} takes at most {}.",
                guesses(
                    session.review().map_or_else(|| session.mode().par(range), |review| review.par)
                )
            ),
            "Plain binary search trusts every answer, so one lie leads it astray.".into(),
        ],
    }
}

/// 100, 50, 25 and so on down to 1, without its middle if it is long.
fn halves(count: i64) -> Vec<String> {
    let mut halves: Vec<String> = (0..halvings(count)).map(|step| grouped(count >> step)).collect();
    if halves.len() > 10 {
        halves.splice(2..halves.len() - 3, ["…".to_owned()]);
    }
    halves
}
