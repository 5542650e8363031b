//! Opens a daily, and keeps it in step with its log.

use chrono::NaiveDate;

use super::Recorder;
use crate::game::{Attempt, Daily, Session, Settings};
use crate::store::data_dir::StoreError;
use crate::store::news::News;
use crate::store::progress::Progress;

impl Recorder {
    /// Starts today's puzzle, or brings it back as it was left.
    pub fn open_daily(&mut self) {
        let attempt = if self.store.dir.saves() { Attempt::First } else { Attempt::Unsaved };
        let date = self.today();
        self.own_dailies.insert(date);
        self.open(Daily { date, attempt });
        self.news.extend(self.unfinished().map(News::Unfinished));
    }

    /// Brings a date's puzzle back as it was left. One that was never begun is played unsaved.
    pub fn open_date(&mut self, date: NaiveDate) {
        self.open(Daily { date, attempt: Attempt::Unsaved });
    }

    fn open(&mut self, daily: Daily) {
        self.start(Settings::of_daily(daily));
        if self.restore(daily) && !self.session.round().is_over() {
            self.news.push(News::Resumed);
        }
        let skipped = self.store.log(daily.date).into_iter().flat_map(|log| log.skipped);
        self.news.extend(skipped.map(News::Skipped));
    }

    /// Takes up other windows' moves, and any that couldn't be read before. Says if there were any.
    pub(super) fn follow_the_log(&mut self) -> bool {
        let is_followed = |daily: &Daily| daily.attempt == Attempt::First || self.unread.is_some();
        let daily = self.session.settings().daily.filter(is_followed);
        let has_changed = daily.is_some_and(|daily| self.restore(daily));
        if has_changed {
            self.news =
                vec![if self.session.round().is_over() { News::Over } else { News::Changed }];
        }
        has_changed
    }

    /// Makes the daily in play what the store says. Returns whether that changed the round.
    fn restore(&mut self, daily: Daily) -> bool {
        let saved = match self.saved(daily.date) {
            Ok(saved) => saved,
            Err(error) => {
                self.unread = Some(error);
                return false;
            }
        };
        self.unread = None;
        let progress = Progress::of(&saved);
        let is_over = saved.round().is_over();
        let is_news = match daily.attempt {
            Attempt::First => progress != Progress::of(&self.session),
            _ => is_over || (self.store.dir.saves() && !saved.is_fresh()),
        };
        if !is_news {
            return false;
        }
        if !is_over || daily.date == self.today() {
            self.own_dailies.insert(daily.date);
        }
        let attempt = if is_over { Attempt::Revisited } else { Attempt::First };
        progress.restore(Daily { attempt, ..daily }, &mut self.session);
        if is_over {
            self.close();
        }
        true
    }

    /// A date's first round. The record may know more than the log, but it lacks the tips' turns.
    pub(super) fn saved(&self, date: NaiveDate) -> Result<Session, StoreError> {
        let logged = self.store.log(date).map(|log| log.session);
        let recorded = self.summary().and_then(|summary| summary.recorded(date));
        let differing = recorded.filter(|it| !logged.as_ref().is_ok_and(|log| it.agrees_with(log)));
        match differing.map(|recorded| recorded.clone().play(date)) {
            // One that reaches no ending has been altered, and would undo every move made in it.
            Some(session) if session.round().is_over() => Ok(session),
            _ => logged,
        }
    }

    /// Whether the date has changed since the daily in play was today's.
    pub fn has_new_daily(&self) -> bool {
        self.own_date().is_some_and(|date| date != self.today())
    }

    /// The puzzle that follows today's, if that is the one in play.
    pub fn tomorrows_daily(&self) -> Option<Daily> {
        self.own_date().filter(|&date| date == self.today())?.succ_opt().map(Daily::first)
    }

    /// Whether opening the daily would only start again what is being played. A replay isn't that.
    pub fn is_playing_todays_daily(&self) -> bool {
        let is_replay = self.session.daily_attempt() == Some(Attempt::Replay);
        self.own_date() == Some(self.today()) && !is_replay && !self.session.round().is_over()
    }

    pub(super) fn own_date(&self) -> Option<NaiveDate> {
        Some(self.session.settings().daily?.date).filter(|date| self.own_dailies.contains(date))
    }
}
