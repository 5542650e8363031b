//! The daily puzzle's result, as two lines to paste to a friend.
//!
//! They spoil nothing: no guess, no direction, and no place of the lie.

use super::{Charset, Notation, coach, tries};
use crate::coach::{Grade, Review, Stars};
use crate::game::{Attempt, Daily};

pub const KEY: &str = "■ well chosen, □ could be better";
/// Well past the 14 that perfect play takes on the widest range, and still a short line.
const MOST_SQUARES: usize = 48;

pub fn result(daily: Daily, review: &Review, notation: Notation, charset: Charset) -> [String; 2] {
    let replay = if daily.attempt == Attempt::Replay { ", replay" } else { "" };
    let range = charset.convert(notation.range(daily.range()));
    let title = format!("numguess daily {}, {range}{replay}", daily.date);

    let tries = tries_taken(review, notation);
    let squares = charset.convert(squares(review).map(|(symbol, _)| symbol).collect());
    let score = match (notation, charset) {
        (Notation::Spoken, _) => {
            format!("{tries}, {}, {}.", coach::stars_in_words(review.stars), best_in_words(review))
        }
        (_, Charset::Ascii) => {
            format!("{tries}, {}/3 stars [{squares}]", review.stars.map_or(0, Stars::count))
        }
        (_, Charset::Unicode) => format!("{tries} {} {squares}", coach::stars(review.stars, "")),
    };
    [title, score.trim_end().into()]
}

pub fn tries_taken(review: &Review, notation: Notation) -> String {
    let tries = tries(review.grades.len(), notation);
    if review.stars.is_some() { tries } else { format!("Gave up after {tries}") }
}

/// A symbol for each guess, with whether it was a best one, and dots for any that don't fit.
pub fn squares(review: &Review) -> impl Iterator<Item = (char, bool)> {
    let square = |grade: &Grade| if grade.is_costly() { ('□', false) } else { ('■', true) };
    let more = if review.grades.len() > MOST_SQUARES { "..." } else { "" };
    review.grades.iter().take(MOST_SQUARES).map(square).chain(more.chars().map(|dot| (dot, false)))
}

fn best_in_words(review: &Review) -> String {
    let costly = review.grades.iter().take(MOST_SQUARES).filter(|grade| grade.is_costly());
    let numbers: Vec<String> = costly.map(|grade| grade.number.to_string()).collect();
    match numbers.len() {
        _ if review.grades.is_empty() => "no guesses".into(),
        0 => "all best guesses".into(),
        1 => format!("all best but guess {}", numbers[0]),
        _ => format!("all best but guesses {}", numbers.join(", ")),
    }
}
