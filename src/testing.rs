//! What the unit tests share.

use std::cell::Cell;

use clap::Parser;
use proptest::test_runner::{Config, RngSeed};

use crate::cli::args::Cli;
use crate::game::{Guesser, Mode, Session};
use crate::model::Entry;

/// The same cases on every run, and no regression files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

/// Every mode in which the player guesses.
pub fn guessing_modes() -> Vec<Mode> {
    Mode::ALL.iter().copied().filter(|mode| mode.guesser() == Guesser::Player).collect()
}

pub fn date(text: &str) -> chrono::NaiveDate {
    text.parse().unwrap()
}

thread_local! {
    /// Each test has a thread of its own, and so a calendar of its own.
    pub static TODAY: Cell<&'static str> = const { Cell::new("2026-12-25") };
}

pub fn today() -> chrono::NaiveDate {
    date(TODAY.get())
}

/// The session that these flags start. The seed is 0 unless they give one.
pub fn session(flags: &str) -> Session {
    let flags = Cli::parse_from(["numguess"].into_iter().chain(flags.split_whitespace())).play;
    Session::new(flags.settings(today).unwrap(), flags.seed.unwrap_or(0))
}

/// The same, after entries that are separated by spaces.
pub fn played(flags: &str, entries: &str) -> Session {
    let mut session = session(flags);
    for entry in entries.split_whitespace() {
        session.enter(Entry::new(entry));
    }
    session
}
