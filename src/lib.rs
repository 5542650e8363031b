//! A number guessing game for the terminal that teaches binary search.
//!
//! The product is the `numguess` program, so the library's whole interface is [`run`].
//! `docs/architecture.md` is a guide to the modules.

mod cli;
mod flow;
mod host;
mod mode;
mod model;
mod plain;
mod review;
mod session;
mod settings;
mod solver;
mod stats;
#[cfg(test)]
mod testing;
mod trace;
mod tui;
mod wording;
mod worksheet;

pub use cli::run;
