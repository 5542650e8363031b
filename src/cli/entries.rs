//! Plays the entries that are given on the command line, and points out likely slips.

use std::ffi::OsString;
use std::fmt;

use super::args::OutputFlags;
use super::{Failure, print_error};
use crate::lesson::{Algorithm, Exercise, Level};
use crate::model::{Entry, Invalid, Move, Rules};
use crate::text::{self, Notation, round};

/// Warns of entries that look like a list, and of any that are left over.
pub fn play(
    algorithm: Algorithm,
    secret: i64,
    entries: &[OsString],
    style: OutputFlags,
) -> Exercise {
    let entries: Vec<Entry> =
        entries.iter().map(|entry| Entry::new(&entry.to_string_lossy())).collect();
    let exercise = Exercise::new(algorithm, secret, entries.iter().cloned());
    let (used, left_over) = entries.split_at(exercise.passes());
    if let Some(entry) = used.iter().find(|entry| looks_like_a_list(entry, algorithm.rules)) {
        let warning = format!("Warning: \"{}\" looks like part of a list.", text::echo(entry));
        let advice = "Put only spaces between entries, and no quotes around them.";
        print_error(&format!("{warning} {advice}"), style);
    }
    if !left_over.is_empty() {
        let count = text::count_of(left_over.len(), "entry was", "entries were");
        let left_over = left_over.iter().map(text::echo).collect::<Vec<_>>().join(" ");
        print_error(&format!("Warning: {count} left over after the round: {left_over}"), style);
    }
    exercise
}

/// A program with no range test would take an invalid entry for a guess, unlike the game.
pub fn check_set(exercise: &Exercise) -> Result<(), Failure> {
    match (exercise.algorithm.level, rejections(exercise).next()) {
        (Level::Basic, Some(rejection)) => Err(Failure::Usage(format!(
            "The basic level has no range test, so it takes only valid guesses. {rejection}."
        ))),
        _ => Ok(()),
    }
}

/// Names the first such entry, except in a list, which has had its own warning.
pub fn warn_of_a_stray_symbol(exercise: &Exercise, style: OutputFlags) {
    let rules = exercise.algorithm.rules;
    let slip = rejections(exercise)
        .find(|it| it.has_a_stray_symbol() && !looks_like_a_list(it.entry, rules));
    if let Some(rejection) = slip {
        print_error(&format!("Warning: {rejection}. Check it for a stray symbol."), style);
    }
}

pub fn rejections(exercise: &Exercise) -> impl Iterator<Item = Rejection<'_>> {
    exercise.round.log().iter().filter_map(|logged| {
        let Move::Rejected(entry, why) = &logged.made else { return None };
        Some(Rejection { entry, why: *why })
    })
}

/// An invalid entry, which is displayed with its cause.
pub struct Rejection<'a> {
    entry: &'a Entry,
    why: Invalid,
}

impl Rejection<'_> {
    /// An entry that is meant to be invalid is a number, nothing, or only letters and digits.
    fn has_a_stray_symbol(&self) -> bool {
        let is_a_number =
            matches!(self.why, Invalid::Outside(_) | Invalid::NotWhole | Invalid::Ambiguous(_));
        !is_a_number && !self.entry.plain_text().chars().all(char::is_alphanumeric)
    }
}

impl fmt::Display for Rejection<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let why = round::reason(self.why, Notation::Spoken);
        write!(formatter, "\"{}\" is invalid ({why})", text::echo(self.entry))
    }
}

/// Such as `50,` or `[50` or `50 25`, and `50,100` too where that is no guess.
fn looks_like_a_list(entry: &Entry, rules: Rules) -> bool {
    let is_gap = |symbol| ",;[](){}、 ".contains(symbol);
    let text = entry.plain_text();
    let is_meant = |number| rules.range.contains(number) || rules.rogue == Some(number);
    let is_item = |part: &str| part.is_empty() || Entry::new(part).number().is_ok();
    // A group such as the 000 in 1,000 is no item of a list.
    let is_padded = |part: &str| part.len() > 1 && part.starts_with('0');
    !entry.number().is_ok_and(is_meant)
        && text.contains(is_gap)
        && text.split(is_gap).all(|part| is_item(part) && !is_padded(part))
}
