//! A daily's log of moves, which any number of windows append to. Its order is the truth, and the
//! first ending stands. `docs/reference.md` describes its lines.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::news::Failures;
use super::progress::{DailyMove, Progress};
use super::{DataDir, StoreError, file};
use crate::game::{Attempt, Daily, Session, Settings, daily};

/// A file for each date, so that a move costs the same however many years lie behind it.
const DIRECTORY: &str = "daily";
const VERSION: u64 = 1;
/// How the id of a move from `daily.json` starts.
const MIGRATED: &str = "migrated-";

#[derive(Serialize, Deserialize)]
struct Line {
    version: u64,
    /// Of two lines with one id only the first counts, so a move can't be made twice.
    id: String,
    #[serde(rename = "move")]
    made: DailyMove,
}

/// What one window knows of a date's log.
pub struct DailyLog {
    daily: Daily,
    /// The file as it was last read, and what this window has appended since.
    lines: Vec<Line>,
    unwritten: VecDeque<Line>,
    /// The file, if it has a line that can't be understood.
    pub damaged: Option<PathBuf>,
    /// The round as the record has it, once it is there.
    pub recorded: Option<Progress>,
}

/// Every date that has a log.
pub fn dates(store: &DataDir) -> Result<Vec<NaiveDate>, StoreError> {
    let directory = store.path(DIRECTORY)?;
    let paths = file::unless_missing(store.disk.list(&directory));
    let paths = paths.map_err(StoreError::at(&directory))?.unwrap_or_default();
    let date =
        |path: &PathBuf| daily::parse_date(path.file_name()?.to_str()?.strip_suffix(".jsonl")?);
    Ok(paths.iter().filter_map(date).collect())
}

impl DailyLog {
    pub fn new(date: NaiveDate) -> Self {
        let daily = Daily { date, attempt: Attempt::First };
        Self { daily, lines: Vec::new(), unwritten: VecDeque::new(), damaged: None, recorded: None }
    }

    pub fn add(&mut self, made: DailyMove) {
        // Every new hasher has keys of its own, which the system chose at random.
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        self.unwritten.push_back(Line { version: VERSION, id, made });
    }

    /// Their ids are the same every time, so this may be interrupted, repeated or run twice at once.
    pub fn add_migrated(&mut self, moves: Vec<DailyMove>) {
        for (number, made) in (1..).zip(moves) {
            let id = format!("{MIGRATED}{number}");
            if self.lines.iter().chain(&self.unwritten).all(|line| line.id != id) {
                self.unwritten.push_back(Line { version: VERSION, id, made });
            }
        }
    }

    pub fn has_unwritten_moves(&self) -> bool {
        !self.unwritten.is_empty() && self.recorded.is_none()
    }

    /// Appends what it can, and reads the log back. The error is the read's.
    pub fn update(&mut self, store: &DataDir, failures: &mut Failures) -> Result<(), StoreError> {
        let read = self.read(store);
        if !self.has_unwritten_moves() {
            return read;
        }
        while let Some(line) = self.unwritten.front()
            && file::append(store, &self.file_name(), line, failures)
        {
            self.lines.extend(self.unwritten.pop_front());
        }
        self.read(store)
    }

    pub fn read(&mut self, store: &DataDir) -> Result<(), StoreError> {
        let mut lines = Vec::new();
        let mut is_damaged = false;
        let take = |text: Option<&str>| match text.map(serde_json::from_str::<Line>) {
            Some(Ok(line)) if self.could_be_played(&line) => lines.push(line),
            // A torn line is a failed write, which its window has told of and tried again.
            Some(Err(error)) if error.is_eof() => {}
            _ => is_damaged = true,
        };
        file::read(store, &self.file_name(), |file| file::for_each_line(file, take))?;
        self.unwritten.retain(|unwritten| lines.iter().all(|line| line.id != unwritten.id));
        self.lines = lines;
        self.damaged = store.path(&self.file_name()).ok().filter(|_| is_damaged);
        Ok(())
    }

    /// The round, with the moves that still wait to be written.
    pub fn replay(&self) -> Session {
        let mut ids = HashSet::new();
        let lines = self.lines.iter().chain(&self.unwritten).filter(|line| ids.insert(&line.id));
        // Migrated moves were made first, even if their file could only be read later.
        let (migrated, later): (Vec<_>, _) = lines.partition(|line| line.id.starts_with(MIGRATED));
        let logged = self.play(Progress::after(migrated.iter().chain(&later).map(|it| it.made)));
        match &self.recorded {
            // The record may know more, as of a daily that has no log. But it lacks the tips' turns.
            Some(recorded) if !is_the_same_round(recorded, &Progress::of(&logged)) => {
                self.play(recorded.clone())
            }
            _ => logged,
        }
    }

    fn play(&self, progress: Progress) -> Session {
        let mut session = Session::new(Settings::of_daily(self.daily), self.daily.seed());
        progress.restore(self.daily, &mut session);
        session
    }

    fn could_be_played(&self, line: &Line) -> bool {
        let is_outside = |guess| !self.daily.range().contains(guess);
        line.version == VERSION && !matches!(line.made, DailyMove::Guess(it) if is_outside(it))
    }

    fn file_name(&self) -> String {
        format!("{DIRECTORY}/{}.jsonl", self.daily.date)
    }
}

fn is_the_same_round(one: &Progress, other: &Progress) -> bool {
    one.guesses == other.guesses
        && one.tips.len() == other.tips.len()
        && one.gave_up == other.gave_up
}
