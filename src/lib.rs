//! A number guessing game for the terminal that teaches binary search.
//!
//! The product is the `numguess` program, so the library's whole interface is [`run`].
//! `docs/architecture.md` is a guide to the modules.

mod cli;
mod coach;
#[cfg(windows)]
mod console_events;
mod game;
mod lesson;
mod line_mode;
mod model;
#[cfg(unix)]
mod signals;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;

pub use cli::run;
