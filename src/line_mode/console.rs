//! Asks a question and reads the reply, for the game and for practice.

use std::io::{self, Read};

use super::command::HELP_HINT;
use super::lines::Lines;
use super::output::Output;
use crate::model::{Entry, MAX_ENTRIES};
use crate::text::{self, Notation, Request, round};

pub const YES_OR_NO: &str = "Please answer yes or no.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A person, who sees their own typing and is offered another round.
    Terminal,
    /// A pipe or a file, whose entries are echoed and which plays one round.
    Pipe,
}

pub struct Console<'a> {
    pub out: Output<'a>,
    pub source: Source,
    lines: Lines<Box<dyn Read + 'a>>,
    /// Commands and refused answers count too, so that no endless input goes on for ever.
    entries: usize,
}

impl<'a> Console<'a> {
    pub fn new(input: impl Read + 'a, out: Output<'a>, source: Source) -> Self {
        Self { out, source, lines: Lines::new(Box::new(input)), entries: 0 }
    }

    /// The refusal of a word, which may have been meant for a command.
    pub fn refusal(&self, why: &str, word: &Entry) -> String {
        match Request::of(word) {
            _ if self.source == Source::Pipe && self.out.notation != Notation::Spoken => why.into(),
            Some(Request::Quit) => format!("{why} Type /quit to leave, or /help for the commands."),
            Some(Request::Help) | None => format!("{why} {HELP_HINT}"),
        }
    }

    pub fn begin_round(&mut self) {
        self.entries = 0;
    }

    /// `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<Entry>> {
        self.out.prompt(prompt)?;
        self.entries += 1;
        let entry = match self.lines.read(&mut self.out.writer) {
            Ok(Some(_)) if self.entries > MAX_ENTRIES => {
                Err(io::Error::other(round::too_many_entries()))
            }
            entry => entry,
        };
        match &entry {
            Ok(Some(_)) if self.source == Source::Terminal => {}
            Ok(Some(entry)) => self.out.verbatim(text::echo(entry))?,
            Ok(None) | Err(_) => self.out.verbatim(String::new())?,
        }
        entry
    }
}

pub fn is_yes(entry: &Entry) -> bool {
    matches!(entry.text().to_lowercase().as_str(), "y" | "yes")
}

/// Reads the reply to "Play again?" and its like, where the full screen's keys work too.
pub fn yes_or_no(entry: &Entry) -> Option<bool> {
    match entry.text().to_lowercase().as_str() {
        _ if is_yes(entry) => Some(true),
        "r" => Some(true),
        "n" | "no" | "q" => Some(false),
        _ => None,
    }
}
