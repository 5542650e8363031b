//! What a student is asked to write in a cell, and how it is read.

use strum::VariantArray;

use super::algorithm::{Algorithm, Message};
use super::trace::{Cell, Column};
use crate::model::Entry;

/// The same for every row, so that it gives none away. For that reason too, it quotes no output.
pub fn what_to_write(column: Column, algorithm: Algorithm) -> &'static str {
    match column {
        Column::Guesses => "Write the counter after this pass, or nothing if it is unchanged.",
        // Only a program with a limit prints anything after its loop.
        Column::Output if algorithm.rules.limit.is_some() => {
            "Write everything that is printed before the next input, or the end. \
             Write two outputs like this: first output, second output."
        }
        Column::Output => "Write everything that is printed before the next input, or the end.",
        _ => "Write yes or no, or nothing if the pass doesn't get this far.",
    }
}

pub fn unreadable(column: Column, algorithm: Algorithm) -> String {
    format!("I can't read that. {}", what_to_write(column, algorithm))
}

/// `None` if the entry is no answer for this column, right or wrong.
pub fn read(entry: &Entry, column: Column) -> Option<Cell> {
    let text = tidied(entry);
    let is_blank = text.chars().all(|symbol| symbol == '-') || text == "n/a";
    match column {
        _ if entry.is_too_long() => None,
        _ if is_blank => Some(Cell::Dash),
        Column::Guesses => read_count(&text).map(Cell::Count),
        // An attempt at the winning message is an answer, even where it is the wrong one.
        Column::Output => read_output(&text)
            .or_else(|| text.starts_with("correct").then(|| Cell::Typed(entry.clone()))),
        _ => read_decision(&text).map(Cell::Decision),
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

/// One message or several, with any punctuation between them.
fn read_output(mut text: &str) -> Option<Cell> {
    let is_gap = |symbol: char| " .,;".contains(symbol);
    let mut messages = Vec::new();
    let mut guesses = 0;
    while !text.is_empty() {
        let opens = |&it: &Message| Some((it, text.strip_prefix(&it.words().to_lowercase())?));
        let (message, mut rest) = Message::VARIANTS.iter().find_map(opens)?;
        if message == Message::Correct {
            let (count, after) = rest.split_once("guess").unwrap_or((rest, ""));
            guesses = read_count(count.trim_matches(is_gap))?;
            rest = after.strip_prefix("es").unwrap_or(after);
        }
        messages.push(message);
        text = rest.trim_start_matches(is_gap);
    }
    Some(Cell::printed(messages, guesses))
}
