//! The words in which a player answers the computer's guess, in either front end.

use super::echo;
use crate::model::{Answer, Entry};

pub const CORRECT: &str = "correct";

/// Why an entry is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unclear {
    /// Holds the word, which could be said of the guess or of the number.
    Ambiguous(&'static str),
    Other,
}

impl Unclear {
    pub fn sentence(self) -> String {
        match self {
            Self::Ambiguous(word) => format!(
                "\"{word}\" is ambiguous: it could mean my guess or your number. \
                 Say \"{word}er\" about your number, or \"too {word}\" about my guess."
            ),
            Self::Other => "Please answer higher, lower or correct.".into(),
        }
    }
}

pub fn read(entry: &Entry) -> Result<Answer, Unclear> {
    match echo(entry).to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["h" | "higher"] | ["too", "low"] => Ok(Answer::TooLow),
        ["l" | "lower"] | ["too", "high"] => Ok(Answer::TooHigh),
        ["c" | CORRECT | "y" | "yes"] => Ok(Answer::Correct),
        ["high"] => Err(Unclear::Ambiguous("high")),
        ["low"] => Err(Unclear::Ambiguous("low")),
        _ => Err(Unclear::Other),
    }
}
