//! The daily puzzle's result, and what is said of the puzzles that wait.

use chrono::NaiveDate;

use super::{Charset, Notation, coach, grouped, tries};
use crate::coach::{Grade, Review, Stars};
use crate::game::{Attempt, Daily};
use crate::store::{Puzzle, Reminder};

pub const KEY: &str = "■ well chosen, □ could be better";
pub const NO_RESULT: &str = "That daily has no result yet. \
    Play it with its output on the terminal, or add --plain to play it here.";
/// Well past the 14 that perfect play takes on the widest range, and still a short line.
const MOST_SQUARES: usize = 48;

/// How a front end opens another daily.
#[derive(Clone, Copy)]
pub enum Opener {
    /// Holds the menu's key.
    Menu(&'static str),
    Command,
}

pub fn reminder(reminder: Reminder, opener: Opener) -> String {
    let waiting = |date: Option<NaiveDate>| match (opener, date) {
        (Opener::Menu(key), _) => format!("is waiting in the menu: {key}."),
        (Opener::Command, Some(date)) => format!("is waiting. To finish it, {}", command(date)),
        (Opener::Command, None) => "is waiting. Run: numguess --daily".into(),
    };
    match reminder {
        Reminder::Begun => format!("You have begun today's daily, and it {}", waiting(None)),
        Reminder::Streak(days) => {
            format!("Your daily streak is {}. Today's puzzle {}", grouped(days), waiting(None))
        }
        Reminder::Unfinished(Puzzle { date, streak: Some(days), .. }) => {
            let (days, waiting) = (grouped(days), waiting(Some(date)));
            format!("Win yesterday's daily to regain your streak of {days}. It {waiting}")
        }
        Reminder::Unfinished(puzzle) => {
            format!("You haven't finished {}. It {}", name(puzzle), waiting(Some(puzzle.date)))
        }
        Reminder::InPlay { puzzle, is_todays_ready } => {
            let todays = is_todays_ready.then(|| format!(" Today's {}", waiting(None)));
            format!(
                "This is {}.{}{}",
                name(puzzle),
                stake(puzzle.streak),
                todays.unwrap_or_default()
            )
        }
    }
}

/// For a small window, where all of it would crowd the gauge out for the whole round.
pub fn brief_reminder(told: Reminder, opener: Opener) -> String {
    let Reminder::InPlay { puzzle, is_todays_ready } = told else { return reminder(told, opener) };
    let which = if puzzle.is_yesterdays { "Yesterday's" } else { "Another day's" };
    let todays = if is_todays_ready { " Today's is ready." } else { "" };
    format!("{which} daily.{todays}")
}

pub fn name(puzzle: Puzzle) -> String {
    if puzzle.is_yesterdays {
        "yesterday's daily".into()
    } else {
        format!("the daily of {}", puzzle.date)
    }
}

/// Nothing, or a space and a sentence.
pub fn stake(streak: Option<usize>) -> String {
    let sentence = |days| format!(" Win it to regain your streak of {}.", grouped(days));
    streak.map(sentence).unwrap_or_default()
}

pub fn tomorrow(next: Daily, notation: Notation) -> String {
    format!("A new puzzle comes tomorrow: {}.", notation.range(next.range()))
}

pub fn left_waiting(puzzle: Puzzle) -> String {
    format!("Your daily is waiting.{} To finish it, {}", stake(puzzle.streak), command(puzzle.date))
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
