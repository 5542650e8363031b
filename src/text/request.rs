//! Words that players type at any program. They are invalid entries, but the reply can help.

use crate::model::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Help,
}

impl Request {
    pub fn of(entry: &Entry) -> Option<Self> {
        match entry.plain_text().to_lowercase().as_str() {
            "q" | "quit" | "exit" => Some(Self::Quit),
            "help" => Some(Self::Help),
            _ => None,
        }
    }
}
