//! Sums saved rounds. Memory grows with the kinds of game played, not with the rounds.

use std::collections::BTreeMap;
use std::io::{self, BufRead};

use super::record::{Record, Unreadable};
use crate::coach::solver::ratio;
use crate::game::mode::{Guesser, Mode};
use crate::game::settings::{BOUND, check_size};
use crate::model::Interval;

#[derive(Debug, Default)]
pub struct Summary {
    pub games: Vec<Game>,
    pub damaged_lines: i64,
    pub newer_lines: i64,
}

/// The rounds played with one mode, range and limit.
#[derive(Debug)]
pub struct Game {
    pub mode: Mode,
    pub range: Interval,
    pub limit: Option<usize>,
    pub par: f64,
    pub played: i64,
    pub wins_by_tries: BTreeMap<usize, i64>,
    runs: Runs,
}

/// Rounds in a row won without a costly guess or a tip.
#[derive(Clone, Copy, Debug, Default)]
pub struct Runs {
    pub current: i64,
    pub longest: i64,
}

impl Summary {
    pub fn read(mut file: impl BufRead) -> io::Result<Self> {
        let mut summary = Self::default();
        let mut games = BTreeMap::new();
        let mut line = Vec::new();
        while file.read_until(b'\n', &mut line)? > 0 {
            match add_line(&mut games, &line) {
                Ok(()) => {}
                Err(Unreadable::Damaged) => summary.damaged_lines += 1,
                Err(Unreadable::Newer) => summary.newer_lines += 1,
            }
            line.clear();
        }
        summary.games = games.into_values().collect();
        Ok(summary)
    }
}

type Kind = (Mode, Interval, Option<usize>);

fn add_line(games: &mut BTreeMap<Kind, Game>, line: &[u8]) -> Result<(), Unreadable> {
    // An editor may have added a byte-order mark or blank lines.
    let line = str::from_utf8(line).map_err(|_| Unreadable::Damaged)?;
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() {
        return Ok(());
    }
    let record = Record::parse(line)?;
    let kind = kind_of(&record).ok_or(Unreadable::Damaged)?;
    games.entry(kind).or_insert_with(|| Game::new(kind)).add(&record);
    Ok(())
}

/// The record's settings, if the game could have been played with them.
fn kind_of(record: &Record) -> Option<Kind> {
    let (mode, range) = (Mode::named(&record.mode)?, Interval::new(record.min, record.max)?);
    let playable = -BOUND <= range.low()
        && range.high() <= BOUND
        && record.limit != Some(0)
        && check_size(mode, range).is_ok();
    playable.then_some((mode, range, record.limit))
}

impl Game {
    fn new((mode, range, limit): Kind) -> Self {
        let (par, wins_by_tries, runs) = (mode.par(range), BTreeMap::new(), Runs::default());
        Self { mode, range, limit, par, played: 0, wins_by_tries, runs }
    }

    fn add(&mut self, record: &Record) {
        self.played += 1;
        if let Some(tries) = record.won_in() {
            *self.wins_by_tries.entry(tries).or_default() += 1;
        }
        self.runs.current = if record.is_flawless() { self.runs.current + 1 } else { 0 };
        self.runs.longest = self.runs.longest.max(self.runs.current);
    }

    pub fn won(&self) -> i64 {
        self.wins_by_tries.values().sum()
    }

    pub fn best(&self) -> Option<usize> {
        self.wins_by_tries.keys().next().copied()
    }

    /// The mean tries of the rounds that were won.
    pub fn mean_tries(&self) -> Option<f64> {
        mean(self.wins_by_tries.iter().map(|(&tries, &wins)| (tries, wins)))
    }

    /// Perfect play's wins on each try within the limit, out of the range's count of rounds.
    pub fn perfect_wins(&self) -> Option<Vec<i64>> {
        let mut wins = self.mode.perfect_wins(self.range)?;
        wins.truncate(self.limit.unwrap_or(usize::MAX));
        Some(wins)
    }

    /// The mean tries of perfect play's wins, where the limit stops it from winning every round.
    /// Losses are left out of the player's mean, so this is the fair figure to set beside it.
    pub fn par_of_wins(&self) -> Option<f64> {
        let wins = self.perfect_wins()?;
        let loses_some = wins.iter().sum::<i64>() < self.range.count();
        mean((1..).zip(wins)).filter(|_| loses_some)
    }

    /// A run says nothing about the player where the computer does the guessing.
    pub fn runs(&self) -> Option<Runs> {
        (self.mode.profile().guesser == Guesser::Player).then_some(self.runs)
    }
}

fn mean(wins_by_tries: impl Iterator<Item = (usize, i64)>) -> Option<f64> {
    let (mut total, mut won) = (0, 0);
    for (tries, wins) in wins_by_tries {
        total += i64::try_from(tries).ok()? * wins;
        won += wins;
    }
    (won > 0).then(|| ratio(total, won))
}
