//! What a student is asked to write in a cell, and how it is read.

use strum::VariantArray;

use super::algorithm::{Algorithm, Message};
use super::trace::{Cell, Column};
use crate::model::Entry;

/// Beside any punctuation. The `n` is that of a typed `\n`.
const JOINING_WORDS: [&str; 7] = ["and", "then", "plus", "also", "followed", "by", "n"];

/// Why an entry is no answer for its column, right or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// "Correct", with no number, or several, or one in words.
    Count,
    /// An empty Output. Were it taken for a dash, a held Enter would hand the table in.
    NoOutput,
    Other,
}

impl Unreadable {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Count => "\"Correct\" needs one number, in digits.",
            Self::NoOutput => "Every pass prints something. To skip this cell, a dash will do.",
            Self::Other => "I can't read that.",
        }
    }
}

/// The same for every row, so that it gives none away.
pub fn what_to_write(column: Column) -> &'static str {
    match column {
        Column::Guesses => "Write the counter after this pass, or a dash if it is unchanged.",
        Column::Output => "Write everything that is printed before the next input, or the end.",
        _ => "Write yes or no, or a dash if the pass doesn't get this far.",
    }
}

pub fn marking_rule(algorithm: Algorithm) -> String {
    let rule = "A pass earns one mark if each of its four cells is right, or follows from the last \
                count written.";
    match algorithm.rules.limit {
        Some(_) => format!("{rule} Once that count reaches the limit, later passes must be right."),
        None => rule.into(),
    }
}

/// Every rule that a table is marked by, in the words that the prompts use.
pub fn instructions(algorithm: Algorithm) -> [String; 4] {
    [
        format!("guesses: {}", what_to_write(Column::Guesses)),
        format!("Each decision: {}", what_to_write(Column::Equal)),
        format!("Output: {}", what_to_write(Column::Output)),
        marking_rule(algorithm),
    ]
}

/// Every message that the program can print, in the listing's order.
pub fn possible_outputs(algorithm: Algorithm) -> String {
    let quoted = |&message: &Message| {
        let count = if message == Message::Correct { " N guesses" } else { "" };
        format!("\"{}{count}\"", message.words())
    };
    let messages = Message::VARIANTS.iter().filter(|&&message| algorithm.can_print(message));
    format!("Possible outputs: {}.", messages.map(quoted).collect::<Vec<_>>().join(", "))
}

/// Adds how to write two outputs, for a program with a limit. No other prints after its loop.
pub fn with_two_outputs_hint(text: &str, algorithm: Algorithm) -> String {
    match algorithm.rules.limit {
        Some(_) => format!("{text} Put a comma between two outputs."),
        None => text.into(),
    }
}

pub fn read(entry: &Entry, column: Column) -> Result<Cell, Unreadable> {
    let text = tidied(entry);
    let is_blank = text.chars().all(|symbol| symbol == '-') || text == "n/a";
    match column {
        _ if entry.is_too_long() => Err(Unreadable::Other),
        Column::Output if entry.text().is_empty() => Err(Unreadable::NoOutput),
        _ if is_blank => Ok(Cell::Dash),
        Column::Guesses => read_count(&text).map(Cell::Count).ok_or(Unreadable::Other),
        Column::Output => read_output(&text),
        _ => read_decision(&text).map(Cell::Decision).ok_or(Unreadable::Other),
    }
}

/// In lower case and single spaces, without any language's quotes or closing full stop.
fn tidied(entry: &Entry) -> String {
    let is_quote = |symbol| "\"'`´“”„‟‘’‚‛«»‹›「」『』｢｣《》〈〉〝〞〟״׳".contains(symbol);
    let is_full_stop = |symbol| "。｡।॥۔։።။។".contains(symbol);
    let text = entry.plain_text().to_lowercase().replace(is_quote, " ").replace(is_full_stop, ".");
    text.trim_end_matches(['.', '!', ' ']).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn read_count(text: &str) -> Option<usize> {
    Entry::new(text).number().ok()?.try_into().ok()
}

fn read_decision(text: &str) -> Option<bool> {
    match text {
        "yes" | "y" | "true" | "t" => Some(true),
        "no" | "n" | "false" | "f" => Some(false),
        _ => None,
    }
}

/// One message or several. What lies between two of them may only join them.
fn read_output(text: &str) -> Result<Cell, Unreadable> {
    let first = find_message(text).filter(|first| words(first.before).next().is_none());
    let mut next = Some(first.ok_or(Unreadable::Other)?);
    let mut messages = Vec::new();
    let mut guesses = 0;
    while let Some(Found { message, after, .. }) = next {
        next = find_message(after);
        let trailing = next.as_ref().map_or(after, |next| next.before);
        if message == Message::Correct {
            guesses = count_among_words(trailing).ok_or(Unreadable::Count)?;
        } else if !words(trailing).all(|word| next.is_some() && JOINING_WORDS.contains(&word)) {
            return Err(Unreadable::Other);
        }
        messages.push(message);
    }
    Ok(Cell::printed(messages, guesses))
}

/// A message, and the text on each side of it.
struct Found<'a> {
    before: &'a str,
    message: Message,
    after: &'a str,
}

/// The first message in the text. The winning one is known by its first word.
fn find_message(text: &str) -> Option<Found<'_>> {
    let find = |&message: &Message| {
        let name = if message == Message::Correct { "Correct" } else { message.words() };
        let (before, after) = text.split_once(&name.to_lowercase())?;
        Some(Found { before, message, after })
    };
    Message::VARIANTS.iter().filter_map(find).min_by_key(|found| found.before.len())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The one number in the text, whatever words surround it.
fn count_among_words(text: &str) -> Option<usize> {
    let first = text.find(|symbol: char| symbol.is_ascii_digit())?;
    let last = text.rfind(|symbol: char| symbol.is_ascii_digit())?;
    let is_negative = text[..first].ends_with('-');
    // In line mode, Delete types `ESC [ 3 ~`.
    let is_a_keys_code = text[..first].ends_with("\x1b[");
    if is_negative || is_a_keys_code { None } else { read_count(&text[first..=last]) }
}
