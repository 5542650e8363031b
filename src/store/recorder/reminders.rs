//! Which dailies wait for the player. Their logs are read afresh, since another window may have
//! played them.

use chrono::NaiveDate;

use super::Recorder;
use crate::game::Choice;
use crate::store::news::{Puzzle, Reminder};

impl Recorder {
    /// What the player should know of the calendar, throughout a daily or before any other round.
    pub fn reminders(&self) -> Vec<Reminder> {
        let todays = || self.saved(self.today()).ok().filter(|saved| !saved.round().is_over());
        if let Some(date) = self.own_date().filter(|_| self.has_new_daily()) {
            let is_todays_ready = todays().is_some();
            return vec![Reminder::InPlay { puzzle: self.puzzle(date), is_todays_ready }];
        }
        let is_first_screen = self.session.choice() != Choice::Daily && self.session.is_untouched();
        if !is_first_screen || !self.store.dir.saves() {
            return Vec::new();
        }
        let at_stake = self.unfinished().filter(|puzzle| puzzle.streak.is_some());
        let streak = self.summary().map_or(0, |summary| summary.daily_streak().current);
        let todays = match todays() {
            Some(saved) if !saved.is_fresh() => Some(Reminder::Begun),
            Some(_) if streak > 0 => Some(Reminder::Streak(streak)),
            _ => None,
        };
        at_stake.map(Reminder::Unfinished).into_iter().chain(todays).collect()
    }

    /// The latest daily that was begun on an earlier day and not finished, but for the one in play.
    pub fn unfinished(&self) -> Option<Puzzle> {
        // One that was opened before midnight may have been begun since the last sum.
        let dates = &self.summary()?.unfinished | &self.own_dailies;
        let earlier = dates.range(..self.today()).filter(|&&it| Some(it) != self.logged_date());
        earlier.rev().find_map(|&date| self.waiting(date))
    }

    /// The dailies that this window has opened, and that will wait for the player.
    pub fn left_waiting(&self) -> impl Iterator<Item = Puzzle> {
        let saved = self.own_dailies.iter().filter(|&&date| !self.store.owes_moves(date));
        saved.filter_map(|&date| self.waiting(date))
    }

    /// `None` unless that date's round is begun and unfinished.
    fn waiting(&self, date: NaiveDate) -> Option<Puzzle> {
        let saved = self.saved(date).ok().filter(|_| self.store.dir.saves())?;
        (!saved.is_fresh() && !saved.round().is_over()).then(|| self.puzzle(date))
    }

    fn puzzle(&self, date: NaiveDate) -> Puzzle {
        let summary = self.summary().filter(|_| self.store.dir.saves());
        let streak = summary.and_then(|summary| summary.streak_to_regain(date));
        Puzzle { date, is_yesterdays: date.succ_opt() == Some(self.today()), streak }
    }
}
