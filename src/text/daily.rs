//! The daily puzzle's result, and what is said of the puzzles that wait.

use chrono::NaiveDate;

use super::{Charset, Notation, coach, grouped, tries};
use crate::coach::{Grade, Review, Stars};
use crate::game::{Attempt, Daily};
use crate::store::Waiting;

pub const KEY: &str = "■ well chosen, □ could be better";
/// Well past the 14 that perfect play takes on the widest range, and still a short line.
const MOST_SQUARES: usize = 48;

pub fn waiting(waiting: Waiting) -> String {
    match waiting {
        Waiting::Begun => "You have begun today's daily, and it is waiting.".into(),
        Waiting::Streak(days) => {
            format!("Your daily streak is {}. Today's puzzle is waiting.", grouped(days))
        }
    }
}

pub fn tomorrow(next: Daily, notation: Notation) -> String {
    format!("A new puzzle comes tomorrow: {}.", notation.range(next.range()))
}

pub fn left_waiting(date: NaiveDate) -> String {
    format!("Your daily is waiting. To finish it, {}", command(date))
}

/// With its date, it still works after midnight.
pub fn command(date: NaiveDate) -> String {
    format!("run: numguess --daily {date}")
}

/// Two lines to paste to a friend. They spoil nothing: no guess, no direction, no place of the lie.
pub fn result(daily: Daily, review: &Review, notation: Notation, charset: Charset) -> [String; 2] {
    let standing = match daily.attempt {
        Attempt::First | Attempt::Revisited => "",
        Attempt::Replay => ", replay",
        Attempt::Unsaved => ", not counted",
    };
    let title =
        format!("numguess daily {}, {}{standing}", daily.date, notation.range(daily.range()));

    let tries = against_the_goal(daily, review, notation);
    let squares = squares(review);
    let score = match (notation, charset) {
        (Notation::Spoken, _) => {
            format!("{tries}, {}, {}.", coach::stars_in_words(review.stars), best_in_words(review))
        }
        (_, Charset::Ascii) => {
            format!("{tries}, {}/3 stars [{squares}]", review.stars.map_or(0, Stars::count))
        }
        (_, Charset::Unicode) => format!("{tries} {} {squares}", coach::stars(review.stars, "")),
    };
    [title, score.trim_end().into()].map(|line| charset.convert(line))
}

/// `9/10 tries`, or `16/7 tries, 9 over`.
fn against_the_goal(daily: Daily, review: &Review, notation: Notation) -> String {
    let made = review.grades.len();
    let tries = match notation {
        Notation::Spoken => format!("{} against a goal of {}", tries(made, notation), daily.goal()),
        _ => format!("{}/{} tries", notation.number(made), daily.goal()),
    };
    match daily.over_goal(made) {
        _ if review.stars.is_none() => format!("Gave up after {tries}"),
        over @ 1.. => format!("{tries}, {} over", notation.number(over)),
        _ => tries,
    }
}

/// A symbol for each guess, and dots for any that don't fit.
fn squares(review: &Review) -> String {
    let square = |grade: &Grade| if grade.is_costly() { '□' } else { '■' };
    let more = if review.grades.len() > MOST_SQUARES { "..." } else { "" };
    review.grades.iter().take(MOST_SQUARES).map(square).chain(more.chars()).collect()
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
