//! Mends a command that was pasted from a slide or a web page, and refuses what is still in doubt.
//!
//! Such a command looks right, but has dashes for hyphens, invisible marks, and special spaces, at
//! which a shell doesn't split. Left alone, its flags would be taken for entries.

use std::ffi::OsString;

use unicode_width::UnicodeWidthChar;

use super::Failure;
use crate::model::{Entry, plain_form};
use crate::text::{is_invisible, printable};

const END_OF_FLAGS: &str = "--";

/// The program's own path stays as it is, and so does what follows `--`.
pub fn mend(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut words = Vec::from_iter(arguments.next());
    for argument in arguments.by_ref() {
        let pieces = match argument.to_str() {
            Some(text) if !text.is_ascii() => split(text).into_iter().map(OsString::from).collect(),
            _ => vec![argument],
        };
        let ends_the_flags = pieces.iter().any(|piece| piece == END_OF_FLAGS);
        words.extend(pieces);
        if ends_the_flags {
            break;
        }
    }
    for word in words.iter_mut().skip(1).take_while(|word| *word != END_OF_FLAGS) {
        if let Some(flag) = word.to_str().and_then(as_flag) {
            *word = flag.into();
        }
    }
    words.extend(arguments);
    words
}

/// Refuses a mended word that has two readings.
pub fn check(words: &[OsString], takes_entries: bool) -> Result<(), Failure> {
    let words = words.iter().skip(1).take_while(|word| *word != END_OF_FLAGS);
    for word in words.filter_map(|word| word.to_str()).filter(|word| !word.is_ascii()) {
        if word.chars().all(is_dash) {
            return Err(Failure::Usage(format!(
                "The dash \"{word}\" could stand for - or --. \
                 Delete it, and type the one that you mean."
            )));
        }
        if word.contains(is_special_space) && !is_one_number(word, takes_entries) {
            return Err(Failure::Usage(format!(
                "\"{}\" has a special space, which could be inside a number or between two. \
                 Type it again, with no space inside a number.",
                printable(word)
            )));
        }
    }
    Ok(())
}

/// Splits at special spaces, unless one of them could be grouping thousands.
fn split(word: &str) -> Vec<String> {
    let word = word.trim_matches(|symbol| is_special_space(symbol) || is_mark(symbol));
    let pieces = word.split(is_special_space).map(without_marks);
    let pieces: Vec<String> = pieces.filter(|piece| !piece.is_empty()).collect();
    let could_be_a_number = |pair: &[String]| holds_a_number(&pair.join(" "));
    if pieces.windows(2).any(could_be_a_number) { vec![without_marks(word)] } else { pieces }
}

fn without_marks(piece: &str) -> String {
    let piece = piece.trim_start_matches(|symbol: char| symbol.width() == Some(0));
    let visible = piece.replace(is_mark, "");
    // Inside an emoji or another script's word, a joiner has work to do.
    if plain(&visible).is_ascii() { visible } else { piece.trim_matches(is_mark).into() }
}

/// A flag's name starts with a letter, so `–5` is still a number.
fn as_flag(word: &str) -> Option<String> {
    let (dashes, name) = word.split_at(word.find(|symbol| !is_dash(symbol))?);
    // A special space that is still here is left for `check` to judge.
    let name = if name.contains(is_special_space) { name.to_owned() } else { plain(name) };
    let hyphens = if name.chars().count() == 1 { "-" } else { "--" };
    let is_flag = !dashes.is_empty() && name.starts_with(char::is_alphabetic);
    is_flag.then(|| format!("{hyphens}{name}"))
}

/// No entry is written `000`, so `1 000` is one number. The end of `200 100` could be an entry.
fn is_one_number(word: &str, takes_entries: bool) -> bool {
    let has_an_entry = plain(word).split_whitespace().skip(1).any(|group| !group.starts_with('0'));
    holds_a_number(word) && !(takes_entries && has_an_entry)
}

/// Whether a word such as `1 000` or `--max=1 000` can be read as a number.
fn holds_a_number(word: &str) -> bool {
    let text = plain(word);
    let flag_and_value =
        text.split_once('=').filter(|(flag, _)| !flag.contains(char::is_whitespace));
    Entry::new(flag_and_value.map_or(&text, |(_, value)| value)).number().is_ok()
}

fn plain(text: &str) -> String {
    text.chars().map(plain_form).collect()
}

fn is_dash(symbol: char) -> bool {
    plain_form(symbol) == '-'
}

fn is_special_space(symbol: char) -> bool {
    symbol.is_whitespace() && !symbol.is_ascii()
}

fn is_mark(symbol: char) -> bool {
    const SOFT_HYPHEN: char = '\u{ad}';
    is_invisible(symbol) || symbol == SOFT_HYPHEN
}
