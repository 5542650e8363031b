//! The sentences that both front ends say about a round.

use super::{Notation, count_of, grouped, spoken, tries};
use crate::coach::Review;
use crate::game::{Attempt, Guesser, Session};
use crate::model::{Answer, Contradiction, Ending, Honesty, Interval, Invalid};
use crate::model::{MAX_ENTRIES, Possible, Turn};
use crate::store::Leaving;

pub const LIE_PROVED: &str = "The lie has been told: no number fits every answer.";
pub const RULED_OUT: &str = "It was already ruled out.";
pub const DAILY_AT_STAKE: &str = "Giving up loses this day's puzzle for good.";
pub const NOTHING_TO_UNDO: &str = "There is no answer to take back.";

/// What the computer says first.
pub fn greeting(session: &Session, notation: Notation) -> String {
    let greeting = session.profile().greeting;
    match session.settings().daily {
        Some(today) => format!("{greeting} {}", daily_notice(today.attempt)),
        // Line mode's greeting is part of the transcript that the reference promises.
        None if session.is_secret_chosen() && notation == Notation::Screen => {
            let may_lie = session.mode().honesty() == Honesty::MayLieOnce;
            let lie = if may_lie { ", and I may lie once" } else { "" };
            format!("Someone has chosen a number for you{lie}.")
        }
        None => greeting.into(),
    }
}

pub fn daily_notice(attempt: Attempt) -> &'static str {
    match attempt {
        Attempt::First => "Only your first round counts.",
        Attempt::Revisited => "You have played this puzzle.",
        Attempt::Replay => "This replay isn't saved.",
        Attempt::Unsaved => "This round isn't saved.",
    }
}

/// How to play well.
pub fn strategy(honesty: Honesty, notation: Notation) -> &'static str {
    match (honesty, notation) {
        (Honesty::MayLieOnce, Notation::Screen) => {
            "A good rule: guess where you would cut the Range bar's area in half. \
             Numbers that fit every answer are taller, since I could still lie about them."
        }
        (Honesty::MayLieOnce, _) => {
            "A good rule: guess the middle of what is left, but count each number that fits \
             every answer four times, since I could still lie about it."
        }
        (Honesty::Truthful, Notation::Spoken) => {
            "Binary search guesses the number halfway between low and high. That takes order \
             log n guesses for n numbers, where counting up takes order n."
        }
        (Honesty::Truthful, _) => {
            "Binary search guesses the middle, (low + high) / 2 rounded down, and so halves what \
             is left. That takes O(log n) guesses for n numbers, where counting up takes O(n)."
        }
    }
}

pub fn goal(session: &Session) -> Option<String> {
    let goal = count_of(session.goal()?, "try", "tries");
    Some(format!("The goal is {goal}: best play never needs more."))
}

pub fn too_many_entries() -> String {
    format!("A round takes at most {} entries", grouped(MAX_ENTRIES))
}

pub fn answer(answer: Answer) -> &'static str {
    match answer {
        Answer::TooLow => "too low",
        Answer::TooHigh => "too high",
        Answer::Correct => "correct",
    }
}

pub fn reason(why: Invalid, notation: Notation) -> String {
    match why {
        Invalid::Empty => "type a number".into(),
        Invalid::NotUtf8 => "not UTF-8 text".into(),
        Invalid::NotANumber => "not a number".into(),
        Invalid::NotWhole => "not a whole number".into(),
        Invalid::Ambiguous(number) => format!("could be {number} or {number}000"),
        Invalid::Outside(range) => format!("outside {}", notation.range(range)),
        Invalid::TooLong => "too long".into(),
    }
}

pub fn invalid(why: Invalid, notation: Notation) -> String {
    format!("Invalid: {}.", reason(why, notation))
}

/// What is news about a turn, beyond its answer.
pub fn remark(turn: &Turn) -> Option<&'static str> {
    if turn.exposes_the_lie() {
        Some(LIE_PROVED)
    } else {
        turn.taught_nothing().then_some(RULED_OUT)
    }
}

pub fn rogue(session: &Session, notation: Notation) -> Option<String> {
    let rogue = session.round().rules().rogue?;
    Some(format!("Entering {} gives up.", notation.number(rogue)))
}

/// The liar's two kinds of possible number, as the gauge's two lines name them.
pub fn legend(possible: Possible, notation: Notation, is_brief: bool) -> [String; 2] {
    let line = |name: &str, runs: Vec<Interval>| {
        let runs: Vec<String> = runs.into_iter().map(|run| notation.range(run)).collect();
        format!("{name}: {}", if runs.is_empty() { "none".into() } else { runs.join(" and ") })
    };
    let fits = if is_brief { "Fits" } else { "Fits every answer" };
    let doubtful = if is_brief { "If I lied" } else { "Possible only if one answer was the lie" };
    [line(fits, Vec::from_iter(possible.fitting())), line(doubtful, possible.doubtful().collect())]
}

pub fn leaving(leaving: Leaving) -> &'static str {
    match leaving {
        Leaving::GivesUp => "Leaving a round after a guess counts as giving up.",
        Leaving::Waits => "If you leave after a guess, this round waits for you.",
        Leaving::MayLoseMoves => "If you leave, you may lose the moves that aren't yet saved.",
    }
}

pub fn numbers_left(count: i64) -> String {
    count_of(count, "number left", "numbers left")
}

/// The three variables of a binary search.
pub fn search_step(left: Interval, notation: Notation) -> String {
    let low = notation.number(left.low());
    let middle = notation.number(left.middle());
    let high = notation.number(left.high());
    format!("low {low}, middle {middle}, high {high}")
}

pub fn contradiction(claim: Contradiction, range: Interval, notation: Notation) -> String {
    let above = notation.number(claim.higher_than);
    let below = notation.number(claim.lower_than);
    let said = if claim.lower_than > range.high() {
        format!("higher than {above}, but the range ends at {above}")
    } else if claim.higher_than < range.low() {
        format!("lower than {below}, but the range starts at {below}")
    } else {
        format!("higher than {above} and lower than {below}")
    };
    format!("You said it is {said}. Answer again or undo.")
}

/// The line that closes a round.
pub fn ending(session: &Session, notation: Notation) -> Option<String> {
    let round = session.round();
    let left = round.possible().extent();
    let tries = tries(round.tries(), notation);
    let guesser = session.mode().guesser();
    let opening = match (round.ending()?, guesser) {
        (Ending::Won, Guesser::Player) => return Some(format!("Correct! You got it in {tries}.")),
        (Ending::Won, Guesser::Computer) => {
            let number = notation.number(left.low());
            return Some(format!("Your number is {number}. I got it in {tries}."));
        }
        (Ending::OutOfGuesses, _) => "Out of guesses.",
        (Ending::GaveUp, _) => "You gave up.",
    };
    Some(match (session.revealed(), guesser) {
        (Some(number), _) => format!("{opening} The number was {}.", notation.number(number)),
        (None, Guesser::Player) => {
            format!("{opening} I never picked: {} were still possible.", spoken(left))
        }
        (None, Guesser::Computer) => format!("{opening} Your number is from {}.", spoken(left)),
    })
}

/// Names the false answer, where there could have been one.
pub fn confession(review: &Review, notation: Notation) -> Option<String> {
    if review.honesty == Honesty::Truthful {
        return None;
    }
    Some(match review.lie {
        Some(Turn { number, guess, answer: said, .. }) => {
            let number = notation.number(number);
            let guess = notation.number(guess.number());
            format!("I lied on guess {number}: {guess} was not {}.", answer(said))
        }
        None => "There was no lie this round.".into(),
    })
}
