//! Sums saved rounds.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::hash::BuildHasher;
use std::io::{self, BufRead};
use std::iter;
use std::path::Path;
use std::time::SystemTime;

use chrono::NaiveDate;

use super::ROUNDS;
use super::lines::{BadLine, Skipped, for_each_line};
use super::progress::Progress;
use super::saved_round::SavedRound;
use crate::coach::{Stars, ratio};
use crate::game::{BOUND, Choice, Daily, Guesser, Mode, Session, Settings, check_size, daily};
use crate::model::Interval;

const RECENT_ROUNDS: usize = 12;

/// What the saved rounds add up to, as of `today`. It is read afresh from the record.
#[derive(Debug, Default)]
pub struct Summary {
    /// Every round but the dailies.
    pub games: BTreeMap<Kind, Tally>,
    /// The stars of the last rounds in which the player guessed, oldest first. A loss has none.
    pub recent: VecDeque<Option<Stars>>,
    /// Each day's first round.
    pub dailies: BTreeMap<NaiveDate, SavedDaily>,
    /// Those whose ending is only in their log.
    pub unrecorded: Vec<NaiveDate>,
    /// The dailies that were begun and never finished, and whose day is over.
    pub unfinished: BTreeSet<NaiveDate>,
    pub today: NaiveDate,
    pub skipped: Vec<Skipped>,
}

/// A summary whose tallies are set apart, so that showing them takes no search.
pub struct Stats {
    pub summary: Summary,
    pub in_play: Option<Tally>,
    pub others: Vec<Tally>,
}

/// Rounds are compared only with others of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub mode: Mode,
    pub range: Interval,
    pub limit: Option<usize>,
}

/// The rounds played of one kind.
#[derive(Clone, Debug)]
pub struct Tally {
    pub kind: Kind,
    pub played: i64,
    pub wins_by_tries: BTreeMap<usize, i64>,
    perfect: Streak,
    /// Against the liar this takes a search.
    par: OnceCell<f64>,
}

#[derive(Debug)]
pub struct SavedDaily {
    pub stars: Option<Stars>,
    pub progress: Progress,
}

/// A day in the daily's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Won(Stars),
    GaveUp,
    Unfinished,
    Missed,
    /// Still to be played, or from before the player's first daily.
    Blank,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: i64,
    pub longest: i64,
}

impl Kind {
    pub fn of(settings: Settings) -> Self {
        Self { mode: settings.mode, range: settings.rules.range, limit: settings.rules.limit }
    }

    pub fn is_graded(self) -> bool {
        self.mode.guesser() == Guesser::Player
    }

    /// A record's settings, if the game could have been played with them.
    fn saved_in(record: &SavedRound) -> Option<Self> {
        let mode = Mode::named(&record.mode)?;
        let range = Interval::new(record.min, record.max)?;
        let is_bounded = -BOUND <= range.low() && range.high() <= BOUND;
        let is_playable = is_bounded && record.limit != Some(0) && check_size(mode, range).is_ok();
        is_playable.then_some(Self { mode, range, limit: record.limit })
    }
}

impl Summary {
    pub fn read(file: impl BufRead, path: &Path, today: NaiveDate) -> io::Result<Self> {
        let mut summary = Self { today, ..Self::default() };
        let mut ids = HashSet::new();
        summary.skipped = for_each_line(file, path, |line| summary.add_line(line, &mut ids))?;
        Ok(summary)
    }

    /// Of two lines with one id, only the first counts. The ids are kept as hashes, which are no
    /// likelier to collide than random ids are, and take a fraction of the memory.
    fn add_line(&mut self, line: &str, ids: &mut HashSet<u64>) -> Result<(), BadLine> {
        let round = SavedRound::parse(line)?;
        let id = (!round.id.is_empty()).then(|| ids.hasher().hash_one(&round.id));
        if id.is_none_or(|id| !ids.contains(&id)) {
            self.add(&round)?;
            ids.extend(id);
        }
        Ok(())
    }

    /// Adds a daily that the record lacks, as its log has it. An unfinished one counts as played
    /// once its day is over, so that walking away is no better than giving up.
    pub(super) fn add_unrecorded(&mut self, date: NaiveDate, logged: &Session) {
        if let Some(round) = SavedRound::of(logged, String::new(), SystemTime::now()) {
            // It comes from the game itself, so it can't be damaged.
            let _ = self.add(&round);
            self.unrecorded.push(date);
        } else if !logged.is_fresh() && date < self.today {
            self.unfinished.insert(date);
        }
    }

    pub(super) fn recorded(&self, date: NaiveDate) -> Option<&Progress> {
        let daily = self.dailies.get(&date).filter(|_| !self.unrecorded.contains(&date))?;
        Some(&daily.progress)
    }

    fn add(&mut self, record: &SavedRound) -> Result<(), BadLine> {
        let kind = Kind::saved_in(record).ok_or(BadLine::Damaged)?;
        let stars = record.stars(kind.mode.metric(), kind.range);
        let parse_date = |date| daily::parse_date(date).ok_or(BadLine::Damaged);
        let date = record.daily.as_deref().map(parse_date).transpose()?;
        if let Some(date) = date {
            // Lines without an id may hold a day twice. The first counts.
            if self.dailies.contains_key(&date) {
                return Ok(());
            }
            self.dailies.insert(date, SavedDaily { stars, progress: record.progress() });
        } else {
            self.games.entry(kind).or_insert_with(|| Tally::new(kind)).add(record.won_in(), stars);
        }
        if kind.is_graded() {
            if self.recent.len() == RECENT_ROUNDS {
                self.recent.pop_front();
            }
            self.recent.push_back(stars);
        }
        Ok(())
    }

    pub fn into_stats(mut self, in_play: Option<Settings>) -> Stats {
        let mut games = std::mem::take(&mut self.games);
        let kind = in_play.filter(|settings| settings.daily.is_none()).map(Kind::of);
        let in_play = kind.and_then(|kind| games.remove(&kind));
        Stats { summary: self, in_play, others: games.into_values().collect() }
    }

    pub fn day(&self, date: NaiveDate) -> Day {
        let has_begun = self.dailies.range(..date).next().is_some()
            || self.unfinished.range(..date).next().is_some();
        match self.dailies.get(&date) {
            Some(daily) => daily.stars.map_or(Day::GaveUp, Day::Won),
            None if self.unfinished.contains(&date) => Day::Unfinished,
            None if date < self.today && has_begun => Day::Missed,
            None => Day::Blank,
        }
    }

    pub fn has_won(&self, game: Choice) -> bool {
        match game {
            Choice::Mode(mode) => {
                self.games.values().any(|it| it.kind.mode == mode && it.won() > 0)
            }
            Choice::Daily => self.dailies_won() > 0,
        }
    }

    /// Those of the record alone.
    pub fn skipped_lines(&self) -> usize {
        let lines = |skipped: &Skipped| match skipped {
            Skipped::Lines { path, count, .. } if path.ends_with(ROUNDS) => *count,
            _ => 0,
        };
        self.skipped.iter().map(lines).sum()
    }

    pub fn dailies_played(&self) -> i64 {
        i64::try_from(self.dailies.len() + self.unfinished.len()).unwrap_or(i64::MAX)
    }

    pub fn dailies_won(&self) -> i64 {
        self.dailies.values().map(|daily| i64::from(daily.stars.is_some())).sum()
    }

    /// `None` unless that day's puzzle was won.
    pub fn tries_over_goal(&self, date: NaiveDate) -> Option<i64> {
        let won = self.dailies.get(&date).filter(|daily| daily.stars.is_some())?;
        Some(Daily::first(date).over_goal(won.progress.guesses.len()))
    }

    pub fn wins_by_tries_over_goal(&self) -> BTreeMap<i64, i64> {
        let mut wins = BTreeMap::new();
        for over in self.dailies.keys().filter_map(|&date| self.tries_over_goal(date)) {
            *wins.entry(over).or_default() += 1;
        }
        wins
    }

    /// Calendar days won in a row. Yesterday's streak lives until today's puzzle is lost or missed.
    pub fn daily_streak(&self) -> Streak {
        let has_played_today = self.dailies.contains_key(&self.today);
        let alive_on = if has_played_today { Some(self.today) } else { self.today.pred_opt() };
        let won = self.dailies.iter().filter(|(_, daily)| daily.stars.is_some());
        let days: Vec<NaiveDate> = won.map(|(&date, _)| date).collect();
        let mut streak = Streak::default();
        for run in days.chunk_by(|day, next| day.succ_opt() == Some(*next)) {
            let length = i64::try_from(run.len()).unwrap_or(i64::MAX);
            streak.longest = streak.longest.max(length);
            if alive_on.is_some_and(|day| run.contains(&day)) {
                streak.current = length;
            }
        }
        streak
    }

    /// If `date` is yesterday, the streak that finishing its puzzle could still bring back.
    pub fn streak_to_regain(&self, date: NaiveDate) -> Option<usize> {
        let is_open = date.succ_opt() == Some(self.today) && !self.dailies.contains_key(&date);
        let earlier = iter::successors(date.pred_opt(), NaiveDate::pred_opt);
        let days = earlier.take_while(|&day| matches!(self.day(day), Day::Won(_))).count();
        (is_open && days > 0 && self.day(self.today) != Day::GaveUp).then_some(days)
    }
}

impl Tally {
    fn new(kind: Kind) -> Self {
        Self {
            kind,
            played: 0,
            wins_by_tries: BTreeMap::new(),
            perfect: Streak::default(),
            par: OnceCell::new(),
        }
    }

    fn add(&mut self, won_in: Option<usize>, stars: Option<Stars>) {
        self.played += 1;
        if let Some(tries) = won_in {
            *self.wins_by_tries.entry(tries).or_default() += 1;
        }
        self.perfect.current =
            if stars == Some(Stars::Three) { self.perfect.current + 1 } else { 0 };
        self.perfect.longest = self.perfect.longest.max(self.perfect.current);
    }

    pub fn par(&self) -> f64 {
        *self.par.get_or_init(|| self.kind.mode.par(self.kind.range))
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
        let mut wins = self.kind.mode.perfect_wins(self.kind.range)?;
        wins.truncate(self.kind.limit.unwrap_or(usize::MAX));
        Some(wins)
    }

    /// The mean tries of perfect play's wins, where the limit stops it from winning every round.
    /// Losses are left out of the player's mean, so this is the fair figure to set beside it.
    pub fn par_of_wins(&self) -> Option<f64> {
        let wins = self.perfect_wins()?;
        let loses_some = wins.iter().sum::<i64>() < self.kind.range.count();
        mean((1..).zip(wins)).filter(|_| loses_some)
    }

    /// Three-star wins in a row. That says nothing about the player where the computer guesses.
    pub fn perfect_streak(&self) -> Option<Streak> {
        self.kind.is_graded().then_some(self.perfect)
    }
}

fn mean(wins_by_tries: impl Iterator<Item = (usize, i64)>) -> Option<f64> {
    let mut total = 0;
    let mut won = 0;
    for (tries, wins) in wins_by_tries {
        total += i64::try_from(tries).ok()? * wins;
        won += wins;
    }
    (won > 0).then(|| ratio(total, won))
}
