//! Reads `daily.json` version 1, in which release 0.1 kept unfinished dailies, as moves for their
//! logs. The file itself is never changed.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::Deserialize;

use super::progress::{DailyMove, Progress};
use super::{DataDir, StoreError, file};
use crate::game::{Attempt, Daily, daily};

const FILE: &str = "daily.json";
/// That release kept three days of up to 2,000 guesses.
const MOST_BYTES: u64 = 1 << 17;

#[derive(Deserialize)]
struct Contents {
    version: u64,
    days: BTreeMap<String, Day>,
}

#[derive(Deserialize)]
struct Day {
    guesses: Vec<i64>,
    tips: Vec<usize>,
    gave_up: bool,
}

#[derive(Default)]
pub struct Found {
    pub days: Vec<(NaiveDate, Vec<DailyMove>)>,
    /// The file, if any of it can't be understood.
    pub damaged: Option<PathBuf>,
}

pub fn read(store: &DataDir) -> Result<Found, StoreError> {
    let Some(bytes) = file::read(store, FILE, read_bytes)? else { return Ok(Found::default()) };
    let damaged = store.path(FILE).ok();
    // An editor may have added a byte-order mark, or saved it as UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let Ok(Contents { version: 1, days }) = serde_json::from_str(&text) else {
        return Ok(Found { days: Vec::new(), damaged });
    };
    let count = days.len();
    let days: Vec<_> = days.into_iter().filter_map(|(date, day)| moves(&date, day)).collect();
    Ok(Found { damaged: damaged.filter(|_| days.len() < count), days })
}

fn read_bytes(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `None` for a day that can't have been played.
fn moves(date: &str, Day { guesses, tips, gave_up }: Day) -> Option<(NaiveDate, Vec<DailyMove>)> {
    let daily = Daily { date: daily::parse_date(date)?, attempt: Attempt::First };
    let is_in_range = guesses.iter().all(|&guess| daily.range().contains(guess));
    let progress = Progress { guesses, tips, gave_up };
    let moves = progress.moves();
    (is_in_range && Progress::after(moves.clone()) == progress).then_some((daily.date, moves))
}
