//! How numbers and typed text are written.

use std::fmt::Display;

use crate::model::{Entry, Interval};

/// How the figures in a sentence are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// For the full screen, where thousands are grouped.
    Screen,
    /// For line mode, where programs read numbers.
    Plain,
    /// For `--verbose`, where no meaning may rest on a symbol.
    Spoken,
}

impl Notation {
    pub fn number(self, number: impl Display) -> String {
        if self == Self::Screen { grouped(number) } else { number.to_string() }
    }

    pub fn range(self, interval: Interval) -> String {
        if self == Self::Spoken { spoken(interval) } else { range(interval) }
    }
}

/// `1,000,000`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for index in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(index, ',');
    }
    text
}

pub fn count_of(count: impl Display, one: &str, many: &str) -> String {
    let count = grouped(count);
    [count.as_str(), if count == "1" { one } else { many }].join(" ")
}

pub fn tries(count: usize, notation: Notation) -> String {
    notation.number(count) + if count == 1 { " try" } else { " tries" }
}

pub fn guesses(count: impl Display) -> String {
    count_of(count, "guess", "guesses")
}

/// `1–1,000`.
pub fn range(interval: Interval) -> String {
    joined(interval, "–")
}

/// What goes between an interval's ends: `usual`, or "to" where a dash would look like a minus.
pub fn dash(interval: Interval, usual: &str) -> &str {
    if interval.low() < 0 { " to " } else { usual }
}

fn joined(interval: Interval, usual: &str) -> String {
    if interval.count() == 1 {
        return grouped(interval.low());
    }
    [&grouped(interval.low()), dash(interval, usual), &grouped(interval.high())].concat()
}

/// `34 to 67`, which a screen reader says properly.
pub fn spoken(interval: Interval) -> String {
    joined(interval, " to ")
}

/// A share in whole percent that is 0% or 100% only when it really is.
pub fn percent(share: f64) -> String {
    rounded_percent(share, "under ", "over ")
}

/// The same in four columns.
pub fn short_percent(share: f64) -> String {
    format!("{:>4}", rounded_percent(share, "<", ">"))
}

fn rounded_percent(share: f64, under: &str, over: &str) -> String {
    match share {
        0.0 | 1.0 => format!("{}%", share * 100.0),
        ..0.005 => format!("{under}1%"),
        0.995.. => format!("{over}99%"),
        _ => format!("{}%", (share * 100.0).round()),
    }
}

/// Replaces what could move the cursor, hide itself or reorder the text around it.
pub fn printable(typed: &str) -> String {
    let is_unsafe = |typed: char| typed.is_control() || is_invisible(typed);
    typed.replace(['\t', '\n', '\r'], " ").replace(is_unsafe, "\u{fffd}")
}

/// Joiners, marks of direction and the like, which steer text and aren't drawn.
pub fn is_invisible(symbol: char) -> bool {
    match symbol {
        '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => true,
        _ => matches!(symbol, '\u{61c}' | '\u{feff}'),
    }
}

/// An entry made safe to print, with a mark where it was shortened.
pub fn echo(entry: &Entry) -> String {
    printable(entry.text()) + if entry.is_too_long() { "..." } else { "" }
}

/// Text for HTML or SVG, in pure ASCII.
pub fn escape_markup(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        _ if symbol.is_ascii() => symbol.to_string(),
        _ => format!("&#{};", u32::from(symbol)),
    };
    text.chars().map(escape).collect()
}
