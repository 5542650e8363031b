//! A round's prompts and replies. A program may read them, so each reply starts with its verdict,
//! and its prompt follows on the same line.

use crate::game::{Phase, Session};
use crate::model::{Answer, Honesty, Move, Possible, Round, Turn};
use crate::text::round::{self, LIE_PROVED, RULED_OUT};
use crate::text::{Notation, dash, grouped, guesses, spoken, tries};

/// What comes before the first prompt, with the space or line end between them.
pub fn greeting(session: &Session, notation: Notation) -> String {
    let greeting = round::greeting(session, notation);
    let range = session.round().rules().range;
    match (session.phase(), round::goal(session)) {
        (Phase::Answering(_), _) => format!("{greeting} Choose from {}.\n", spoken(range)),
        (_, Some(goal)) => format!("{greeting} {goal}\n"),
        _ => format!("{greeting} "),
    }
}

pub fn prompt(session: &Session, notation: Notation) -> String {
    let range = session.round().rules().range;
    let is_spoken = notation == Notation::Spoken;
    let (low, high) = (range.low(), range.high());
    match session.phase() {
        Phase::Answering(guess) => {
            let status = if is_spoken { status(session, notation) + " " } else { String::new() };
            format!("{status}Is it {}? (higher, lower, correct): ", guess.number())
        }
        _ if session.round().last_move().is_some() => "Guess again: ".into(),
        _ if is_spoken => format!("Guess a value from {low} to {high}: "),
        _ => format!("Guess a value ({low}{}{high}): ", dash(range, "-")),
    }
}

/// The reply to the last entry.
pub fn reply(round: &Round, notation: Notation) -> String {
    let turn = match (round.last_move(), round.last_turn()) {
        (Some(Move::Rejected(_, why)), _) if notation == Notation::Spoken => {
            return round::invalid(*why, notation);
        }
        (Some(Move::Guessed(..)), Some(turn)) => turn,
        _ => return "Invalid.".into(),
    };
    let answer = if turn.answer == Answer::TooLow { "Too Low." } else { "Too High." };
    // Nobody can be expected to keep the books on a lie in their head.
    if notation == Notation::Spoken || turn.after.honesty() == Honesty::MayLieOnce {
        format!("{answer} {}{}.", change(&turn), attempts(round))
    } else {
        answer.into()
    }
}

/// What a turn changed, and what fits, which would seem ruled out if it were left unsaid. It leads
/// into the tries.
fn change(turn: &Turn) -> String {
    let Turn { before, after, .. } = *turn;
    let legend = |possible| round::legend(possible, Notation::Spoken, true).map(|it| it + ". ");
    let [fits, doubtful] = legend(after);
    let is_liar = after.honesty() == Honesty::MayLieOnce;
    if turn.taught_nothing() {
        return format!(
            "{RULED_OUT} {}",
            if is_liar && !after.proves_a_lie() { &fits } else { "" }
        );
    }
    if !is_liar {
        return format!("{}, after ", possibilities(after));
    }
    if after.proves_a_lie() || after.count() == 1 {
        let told = if turn.exposes_the_lie() { "The lie has been told. " } else { "" };
        return format!("{told}{}. ", left(after));
    }
    if legend(before).contains(&doubtful) { fits } else { fits + &doubtful }
}

fn left(possible: Possible) -> String {
    let runs: Vec<String> = possible.intervals().map(spoken).collect();
    match possible.count() {
        1 => format!("Only {} is left", grouped(possible.nth(0))),
        _ => format!("Left: {}", runs.join(" and ")),
    }
}

fn attempts(round: &Round) -> String {
    let left = round.guesses_left().map(|left| format!(", with {} left", guesses(left)));
    tries(round.tries(), Notation::Plain) + &left.unwrap_or_default()
}

fn possibilities(possible: Possible) -> String {
    match (possible.honesty(), possible.count()) {
        (Honesty::Truthful, 1) => return left(possible),
        (Honesty::Truthful, _) => return format!("The range is {}", spoken(possible.extent())),
        (Honesty::MayLieOnce, _) => {}
    }
    let [fits, doubtful] = round::legend(possible, Notation::Spoken, false).map(|it| it + ". ");
    let fits = if possible.fitting().is_some() { &fits } else { "" };
    let doubtful = if possible.doubtful().next().is_some() { &doubtful } else { "" };
    format!("{fits}{doubtful}{}", round::numbers_left(possible.count()))
}

pub fn status(session: &Session, notation: Notation) -> String {
    let round = session.round();
    let possible = session.round().possible();
    match session.phase() {
        Phase::Over(_) => round::ending(session, notation).unwrap_or_default(),
        Phase::Answering(_) => {
            let step = round::search_step(possible.extent(), notation);
            format!("Now {step}, after {}.", attempts(round))
        }
        Phase::Guessing => {
            let mut sentences = Vec::new();
            if possible.proves_a_lie() {
                sentences.push(LIE_PROVED.into());
            }
            sentences.push(format!("{}, after {}.", possibilities(possible), attempts(round)));
            sentences.extend(round::goal(session));
            sentences.join(" ")
        }
    }
}
