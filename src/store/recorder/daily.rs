//! Opens a daily, keeps it in step with its log, and knows which dailies wait for the player.

use chrono::NaiveDate;

use super::{Leaving, NotSaved, Recorder};
use crate::game::{Attempt, Choice, Daily, Session, Settings};
use crate::store::news::{News, Waiting};
use crate::store::progress::Progress;

impl Recorder {
    /// Starts today's puzzle, or brings it back as it was left.
    pub fn open_daily(&mut self) {
        let attempt = if self.store.dir.saves() { Attempt::First } else { Attempt::Unsaved };
        self.open(Daily { date: self.today(), attempt });
        self.news.extend(self.unfinished().map(News::Unfinished));
    }

    /// Brings a date's puzzle back as it was left. One that was never begun is played unsaved.
    pub fn open_date(&mut self, date: NaiveDate) {
        self.open(Daily { date, attempt: Attempt::Unsaved });
    }

    fn open(&mut self, daily: Daily) {
        self.start(Settings::of_daily(daily));
        self.summary = None;
        if self.restore(daily) && !self.session.round().is_over() {
            self.news.push(News::Resumed);
        }
        self.follows_the_calendar =
            daily.date == self.today() && self.why_not_counted() != Some(NotSaved::ChosenDate);
        let damaged = self.summary.iter().flat_map(|summary| &summary.damaged_files);
        self.news.extend(damaged.cloned().map(News::Damaged));
        if self.has_just_ended() {
            self.close();
        }
    }

    /// Takes up other windows' moves, and any that couldn't be read before.
    pub(super) fn catch_up(&mut self) {
        let ending = self.session.round().ending();
        if let Some(daily) = self.session.settings().daily
            && (daily.attempt == Attempt::First || self.unread.is_some())
            && self.restore(daily)
        {
            let is_the_same = self.session.round().ending() == ending;
            self.news.push(if is_the_same {
                News::PlayedElsewhere
            } else {
                News::FinishedElsewhere
            });
        }
    }

    /// Makes the daily in play what the store says. Returns whether that changed the round.
    fn restore(&mut self, daily: Daily) -> bool {
        let Some(saved) = self.read_daily(daily.date) else { return false };
        let progress = Progress::of(&saved);
        let is_over = saved.round().is_over();
        let is_news = match daily.attempt {
            Attempt::First => progress != Progress::of(&self.session),
            _ => is_over || (self.store.dir.saves() && !saved.is_fresh()),
        };
        if is_news {
            let attempt = if is_over { Attempt::Revisited } else { Attempt::First };
            progress.restore(Daily { attempt, ..daily }, &mut self.session);
            self.is_closed = false;
        }
        is_news
    }

    /// A date's first round. The record may know more than the log, but it lacks the tips' turns.
    fn read_daily(&mut self, date: NaiveDate) -> Option<Session> {
        self.unread = if self.summary.is_none() { self.sum().err() } else { None };
        let logged = self.store.log(date).map_err(|error| self.unread = Some(error)).ok();
        let logged = logged.map(|log| log.session);
        match self.summary.as_ref().and_then(|summary| summary.recorded(date)) {
            Some(recorded) if !logged.as_ref().is_some_and(|it| recorded.agrees_with(it)) => {
                Some(recorded.clone().play(date))
            }
            _ => logged,
        }
    }

    /// Why today's puzzle is worth a word to someone who is playing another game.
    pub fn waiting(&self) -> Option<Waiting> {
        if !self.store.dir.saves() || self.session.choice() == Choice::Daily {
            return None;
        }
        let today = self.today();
        let summary = self.summary.as_ref().filter(|summary| summary.today == today);
        let logged = self.store.log(today).ok()?.session;
        if logged.round().is_over() || summary.is_some_and(|it| it.dailies.contains_key(&today)) {
            None
        } else if logged.is_fresh() {
            Some(summary?.daily_streak().current).filter(|&days| days > 0).map(Waiting::Streak)
        } else {
            Some(Waiting::Begun)
        }
    }

    /// The latest daily that was begun on an earlier day and not finished, but for the one in play.
    pub fn unfinished(&self) -> Option<NaiveDate> {
        let summary = self.summary.as_ref().filter(|_| self.store.dir.saves())?;
        summary.unfinished.iter().copied().rfind(|&date| Some(date) != self.logged_date())
    }

    /// The daily in play, if it is begun and will wait for the player.
    pub fn left_waiting(&self) -> Option<NaiveDate> {
        let waits = self.leaving() == Some(Leaving::Waits) && !self.session.is_fresh();
        self.logged_date().filter(|_| waits)
    }

    /// Whether opening the daily would only start again what is being played. A replay isn't that.
    pub fn is_playing_todays_daily(&self) -> bool {
        let is_replay = self.session.daily_attempt() == Some(Attempt::Replay);
        self.tomorrows_daily().is_some() && !is_replay && !self.session.round().is_over()
    }

    /// The puzzle that follows today's, if that is the one in play.
    pub fn tomorrows_daily(&self) -> Option<Daily> {
        let is_todays = self.follows_the_calendar && !self.has_new_daily();
        self.today().succ_opt().filter(|_| is_todays).map(Daily::first)
    }

    /// Whether the date has changed since the daily in play was opened as today's.
    pub fn has_new_daily(&self) -> bool {
        let date = self.session.settings().daily.map(|daily| daily.date);
        self.follows_the_calendar && date != Some(self.today())
    }

    fn today(&self) -> NaiveDate {
        (self.store.dir.today)()
    }
}
