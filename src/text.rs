//! What both front ends say, and how numbers and typed text are written.

pub mod answer;
pub mod binary_search;
pub mod calendar;
mod charset;
pub mod coach;
pub mod daily;
mod format;
pub mod histogram;
mod next_round;
mod request;
pub mod round;
pub mod saving;
pub mod setup;
pub mod speech;
pub mod stats;
#[cfg(test)]
mod tests;

pub use self::charset::{Charset, ascii};
pub use self::format::{Notation, count_of, dash, echo, escape_markup, grouped, guesses};
pub use self::format::{is_invisible, percent, printable, range, short_percent, spoken, tries};
pub use self::next_round::{NextRound, invitation};
pub use self::request::Request;
