//! `daily.json`, which keeps a daily while it is being played. `docs/reference.md` describes it.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{StoreError, file};
use crate::game::{Attempt, Daily, Session, daily};
use crate::model::Ending;

const VERSION: u64 = 1;
/// A window that stays open past midnight may still be playing an earlier day.
const MOST_DAYS: usize = 3;
const MOST_GUESSES: usize = 2000;
const MOST_BYTES: u64 = 1 << 17;

/// All that it takes to play a daily again to where it stood, since its date decides the answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub guesses: Vec<i64>,
    /// The numbers of the turns for which a tip was given.
    pub tips: Vec<usize>,
    pub gave_up: bool,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u64,
    days: BTreeMap<String, Progress>,
}

impl Progress {
    pub fn of(session: &Session) -> Self {
        Self {
            guesses: session.round().turns().map(|turn| turn.guess.number()).collect(),
            tips: session.tipped().to_vec(),
            gave_up: session.round().ending() == Some(Ending::GaveUp),
        }
    }

    /// Plays the daily again in `session`, up to here.
    pub fn restore(self, daily: Daily, session: &mut Session) {
        session.resume(daily, &self.guesses, self.tips);
        if self.gave_up {
            session.give_up();
        }
    }

    /// Whether this holds every move that `other` does.
    pub fn includes(&self, other: &Self) -> bool {
        self.guesses.starts_with(&other.guesses)
            && self.tips.starts_with(&other.tips)
            && self.gave_up >= other.gave_up
    }

    fn could_be_played(&self, daily: Daily) -> bool {
        self.guesses.iter().all(|&guess| daily.range().contains(guess))
            && self.tips.is_sorted_by(|one, next| one < next)
            && self.tips.iter().all(|turn| (1..=self.guesses.len() + 1).contains(turn))
    }
}

pub fn read(path: &Path, daily: Daily) -> Result<Progress, StoreError> {
    let progress = read_days(path)?.remove(&daily.date.to_string()).unwrap_or_default();
    if progress.could_be_played(daily) {
        Ok(progress)
    } else {
        Err(StoreError::Damaged(path.into()))
    }
}

/// Every day that could have been played, oldest first.
pub fn read_all(path: &Path) -> Result<Vec<(Daily, Progress)>, StoreError> {
    let playable = |(date, progress): (String, Progress)| {
        let daily = Daily { date: daily::parse_date(&date)?, attempt: Attempt::First };
        progress.could_be_played(daily).then_some((daily, progress))
    };
    Ok(read_days(path)?.into_iter().filter_map(playable).collect())
}

/// `None` takes the day out. A damaged file is replaced.
pub fn write(path: &Path, daily: Daily, progress: Option<Progress>) -> Result<(), StoreError> {
    if progress.as_ref().is_some_and(|progress| progress.guesses.len() > MOST_GUESSES) {
        return Err(StoreError::TooManyGuesses(path.into(), MOST_GUESSES));
    }
    let mut days = read_days(path).unwrap_or_default();
    let date = daily.date.to_string();
    days.remove(&date);
    if let Some(progress) = progress {
        while days.len() >= MOST_DAYS {
            days.pop_first();
        }
        days.insert(date, progress);
    }
    file::replace(path, &Contents { version: VERSION, days })
}

fn read_days(path: &Path) -> Result<BTreeMap<String, Progress>, StoreError> {
    let Some(file) = file::open(path)? else { return Ok(BTreeMap::new()) };
    match serde_json::from_reader(file.take(MOST_BYTES)) {
        Ok(Contents { version: VERSION, days }) => Ok(days),
        _ => Err(StoreError::Damaged(path.into())),
    }
}
