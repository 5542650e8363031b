//! Brings `daily.json` version 1, in which release 0.1 kept unfinished dailies, into their logs.
//! The file itself is never changed.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};
use std::path::Path;

use chrono::NaiveDate;
use serde::Deserialize;

use super::Store;
use super::daily_log::MIGRATED;
use super::progress::{DailyMove, Progress};
use crate::game::{Daily, daily};

const FILE: &str = "daily.json";
/// Once this has anything in it, the old file isn't opened again.
const MARKER: &str = "daily/migrated.txt";
/// That release kept three days of up to 2,000 guesses.
const MOST_BYTES: u64 = 1 << 17;

#[derive(Deserialize)]
struct Contents {
    version: u64,
    days: BTreeMap<String, Progress>,
}

/// The moves' ids are the same every time, and the marker is written only once they are synced. So
/// this may be interrupted, repeated or run twice at once.
pub fn run(store: &mut Store) {
    if store.dir.read(MARKER, [], read_text).is_ok_and(|marker| !marker.is_empty()) {
        return;
    }
    let text = store.dir.read(FILE, [], read_text);
    if text.as_ref().is_ok_and(String::is_empty) {
        return;
    }
    store.skipped = store.dir.path(FILE).ok();
    let contents = text.ok().and_then(|text| serde_json::from_str(&text).ok());
    let Some(Contents { version: 1, days }) = contents else { return };
    let played: Vec<_> = days.iter().filter_map(|(date, day)| moves(date, day)).collect();
    if played.len() == days.len() {
        store.skipped = None;
    } else if played.is_empty() {
        return;
    }
    for (date, moves) in played {
        for (number, made) in (1..).zip(moves) {
            store.add_move(date, format!("{MIGRATED}{number}"), made);
        }
    }
    store.save();
    if store.dir.saves() && store.owed_moves.is_empty() {
        let note = format!("{FILE} has been copied into these logs, and isn't read any more.");
        // If this fails, the next start does it all again.
        let _ = store.dir.append_all(MARKER, &mut [note].into());
    }
}

fn read_text(file: &mut dyn BufRead, _: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    // An editor may have added a byte-order mark, or saved it as UTF-16.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// `None` for a day that can't have been played.
fn moves(date: &str, day: &Progress) -> Option<(NaiveDate, Vec<DailyMove>)> {
    let date = daily::parse_date(date)?;
    let is_in_range = day.guesses.iter().all(|&guess| Daily::first(date).range().contains(guess));
    let moves = day.moves();
    (is_in_range && Progress::after(moves.clone()) == *day).then_some((date, moves))
}
