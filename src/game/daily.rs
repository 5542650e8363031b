//! The daily puzzle: a liar round that the date alone decides.

use chrono::{Datelike, NaiveDate};

use crate::model::{Entry, Interval};

/// The highest number on each day, from Monday.
const HIGHEST: [i64; 7] = [20, 30, 50, 100, 200, 500, 1000];
/// What best play needs on each of those ranges. A test holds these to the solver's.
const GOALS: [i64; 7] = [7, 8, 9, 10, 11, 13, 14];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The day's first round, which is kept as it is played, and is the one that is saved.
    First,
    /// That round, brought back from the record to be looked at.
    Revisited,
    /// Another go, by a player who knows the number.
    Replay,
    /// A date that was asked for and never begun, or a game that saves nothing.
    Unsaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: NaiveDate,
    pub attempt: Attempt,
}

impl Daily {
    pub fn first(date: NaiveDate) -> Self {
        Self { date, attempt: Attempt::First }
    }

    pub fn range(self) -> Interval {
        Interval::between(1, HIGHEST[self.weekday()])
    }

    pub fn goal(self) -> i64 {
        GOALS[self.weekday()]
    }

    /// Less than 0 for tries that beat the goal.
    pub fn over_goal(self, tries: usize) -> i64 {
        i64::try_from(tries).unwrap_or(i64::MAX) - self.goal()
    }

    fn weekday(self) -> usize {
        self.date.weekday().num_days_from_monday() as usize
    }

    /// The date's digits as one number, such as 20261225. This must never change.
    pub fn seed(self) -> u64 {
        let year = self.date.year().unsigned_abs();
        let month = self.date.month();
        let day = self.date.day();
        u64::from(year) * 10_000 + u64::from(month * 100 + day)
    }
}

/// Year, month and day. The year must have four digits, so that `25-12-26` isn't misread.
pub fn parse_date(typed: &str) -> Option<NaiveDate> {
    let date: NaiveDate = Entry::new(typed).plain_text().parse().ok()?;
    (1000..=9999).contains(&date.year()).then_some(date)
}
