//! A daily's log of moves, which any number of windows append to. Its order is the truth, and the
//! first ending stands. `docs/reference.md` describes its lines.

use std::collections::HashSet;
use std::io::{self, BufRead};
use std::path::Path;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::lines::{BadLine, Skipped, for_each_line};
use super::progress::{DailyMove, Progress};
use crate::game::{Daily, Session, daily};

/// A file for each date, so that a move costs the same however many years lie behind it.
pub const DIRECTORY: &str = "daily";
/// How the id starts of a move that was made before there were logs.
pub const MIGRATED: &str = "migrated-";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    id: String,
    #[serde(rename = "move")]
    made: DailyMove,
}

/// A log, as it was read.
pub struct DailyLog {
    /// The round that its moves make.
    pub session: Session,
    pub skipped: Vec<Skipped>,
}

impl DailyLog {
    pub fn read(file: impl BufRead, path: &Path, date: NaiveDate) -> io::Result<Self> {
        let range = Daily::first(date).range();
        let could_be_played = |line: &Line| {
            line.version == VERSION
                && !matches!(line.made, DailyMove::Guess(guess) if !range.contains(guess))
        };
        let mut lines = Vec::new();
        let skipped = for_each_line(file, path, |text| {
            let line = serde_json::from_str(text).ok().filter(could_be_played);
            lines.push(line.ok_or_else(|| BadLine::of(text, VERSION))?);
            Ok(())
        })?;
        lines.sort_by_key(|line| !line.id.starts_with(MIGRATED));
        let mut ids = HashSet::new();
        let moves = lines.iter().filter(|line| ids.insert(&line.id)).map(|line| line.made);
        Ok(Self { session: Progress::after(moves).play(date), skipped })
    }
}

pub fn line(id: String, made: DailyMove) -> String {
    serde_json::to_string(&Line { version: VERSION, id, made }).unwrap_or_default()
}

pub fn file_name(date: NaiveDate) -> String {
    format!("{DIRECTORY}/{date}.jsonl")
}

/// `None` for a file that is no log.
pub fn date_of(path: &Path) -> Option<NaiveDate> {
    daily::parse_date(path.file_name()?.to_str()?.strip_suffix(".jsonl")?)
}
