//! Plays a session and keeps its record.

use std::mem;

use chrono::NaiveDate;

use super::data_dir::{DataDir, StoreError};
use super::news::{News, Warning};
use super::progress::{DailyMove, Progress};
use super::summary::{Stats, Summary};
use super::{Store, new_id};
use crate::coach::{Review, Tip};
use crate::game::{Attempt, Choice, Daily, Session, Settings};
use crate::model::{Answer, Contradiction, Entry};

/// Why a round isn't for the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    ReadOnly,
    ChosenSecret,
    ChosenDate,
    Replay,
    NoGuess,
}

/// What becomes of a round that the player walks away from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    GivesUp,
    /// It is a daily's first round, and is on disk.
    Waits,
    /// It should wait, but some of its moves aren't saved yet.
    MayLoseMoves,
}

/// A [`Session`] whose rounds are saved. Both front ends make every move through it, so a round is
/// ended and saved in one place, before its result can be shown.
pub struct Recorder {
    session: Session,
    store: Store,
    /// Set as the round ends, and cleared only for the next one. So no round is saved twice.
    is_closed: bool,
    /// As of when the daily was opened, and then of the round's end.
    summary: Option<Summary>,
    /// Why the daily in play may lack some of what was saved.
    unread: Option<StoreError>,
    /// Whether the daily in play was opened as today's, rather than by its date.
    follows_the_calendar: bool,
    news: Vec<News>,
    last_daily: Option<(Daily, Review)>,
    /// The games won in this window, saved or not.
    won: Vec<Choice>,
}

impl Recorder {
    pub fn new(session: Session, dir: DataDir) -> Self {
        Self {
            session,
            store: Store::open(dir),
            is_closed: false,
            summary: None,
            unread: None,
            follows_the_calendar: false,
            news: Vec::new(),
            last_daily: None,
            won: Vec::new(),
        }
    }

    pub fn enter(&mut self, entry: Entry) {
        self.catch_up();
        let next = self.session.round().tries() + 1;
        self.session.enter(entry);
        let turn = self.session.round().turn(next);
        self.record(turn.map(|turn| DailyMove::Guess(turn.guess.number())));
    }

    pub fn tip(&mut self) -> Option<Tip> {
        self.catch_up();
        let taken = self.session.tipped().len();
        let tip = self.session.tip();
        self.record((self.session.tipped().len() > taken).then_some(DailyMove::Tip));
        tip
    }

    pub fn give_up(&mut self) {
        self.catch_up();
        let was_on = !self.session.round().is_over();
        self.session.give_up();
        self.record(was_on.then_some(DailyMove::GiveUp));
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), Contradiction> {
        let accepted = self.session.answer(answer);
        self.record(None);
        accepted
    }

    pub fn undo(&mut self) -> bool {
        self.session.undo()
    }

    /// Every way out of a round comes here, which is also the last try at saving.
    pub fn leave(&mut self) {
        if self.session.is_lost_by_leaving() {
            self.session.give_up();
        }
        self.record(None);
        self.news.clear();
    }

    pub fn start(&mut self, settings: Settings) {
        self.change_round(|session| session.start(settings));
        self.follows_the_calendar = false;
    }

    /// Follows a round that is over with another like it, or with the new day's daily.
    pub fn replay(&mut self) {
        if !self.has_new_daily() {
            return self.change_round(Session::replay);
        }
        self.open_daily();
        // Another window may have got to it first.
        if self.session.is_fresh() {
            self.news.push(News::NewDay);
        }
    }

    fn change_round(&mut self, start: impl FnOnce(&mut Session)) {
        self.leave();
        start(&mut self.session);
        self.is_closed = false;
        self.summary = None;
        self.unread = None;
    }

    /// Starts today's puzzle, or brings it back as it was left.
    pub fn open_daily(&mut self) {
        let attempt = if self.store.dir.saves() { Attempt::First } else { Attempt::Unsaved };
        self.open(Daily { date: self.today(), attempt }, true);
    }

    /// Brings back a date's puzzle that was begun and not finished. Any other is played unsaved.
    pub fn open_date(&mut self, date: NaiveDate) {
        self.open(Daily { date, attempt: Attempt::Unsaved }, false);
    }

    fn open(&mut self, daily: Daily, follows_the_calendar: bool) {
        self.start(Settings::of_daily(daily));
        self.follows_the_calendar = follows_the_calendar;
        if self.restore(daily) && !self.session.round().is_over() {
            self.news.push(News::Resumed);
        }
        let damaged = self.summary.iter().flat_map(|summary| &summary.damaged_files);
        self.news.extend(damaged.cloned().map(News::Damaged));
        if self.has_just_ended() {
            self.close();
        }
    }

    /// Whether opening today's puzzle would bring back a round that was begun. Only its log is read.
    pub fn is_daily_waiting(&self) -> bool {
        let is_unfinished = |it: &Session| !it.is_fresh() && !it.round().is_over();
        self.store.dir.saves()
            && self.store.log(self.today()).is_ok_and(|log| is_unfinished(&log.session))
    }

    /// Whether opening the daily would only start again what is being played. A replay isn't that.
    pub fn is_playing_todays_daily(&self) -> bool {
        let is_replay = self.session.daily_attempt() == Some(Attempt::Replay);
        self.is_todays_daily() && !is_replay && !self.session.round().is_over()
    }

    /// A daily whose date was chosen never is.
    pub fn is_todays_daily(&self) -> bool {
        self.follows_the_calendar && !self.has_new_daily()
    }

    /// Whether the date has changed since the daily in play was opened as today's.
    pub fn has_new_daily(&self) -> bool {
        let date = self.session.settings().daily.map(|daily| daily.date);
        self.follows_the_calendar && date != Some(self.today())
    }

    fn today(&self) -> NaiveDate {
        (self.store.dir.today)()
    }

    /// The date whose log this round's moves go into, if they go into one.
    fn logged_date(&self) -> Option<NaiveDate> {
        let daily = self.session.settings().daily?;
        (daily.attempt == Attempt::First).then_some(daily.date)
    }

    /// Saves the move that was just made, and whatever else is owed. A daily is saved move by move,
    /// and any other round as it ends.
    fn record(&mut self, made: Option<DailyMove>) {
        if let Some((date, made)) = self.logged_date().zip(made) {
            self.store.add_move(date, new_id(), made);
        }
        if self.has_just_ended() && self.is_counted() && self.session.choice() != Choice::Daily {
            self.store.add_round(&self.session);
        }
        self.store.save();
        self.catch_up();
        if self.has_just_ended() {
            if self.is_counted() {
                // The result says so if there are no sums, and Stats says why.
                let _ = self.sum();
            }
            self.close();
        }
    }

    /// Takes up other windows' moves in the daily, and any that couldn't be read before.
    fn catch_up(&mut self) {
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
        let is_first = daily.attempt == Attempt::First;
        let attempt = match saved.round().ending() {
            Some(_) if is_first || self.follows_the_calendar => Attempt::Revisited,
            None if is_first || (self.store.dir.saves() && !saved.is_fresh()) => Attempt::First,
            _ => return false,
        };
        let progress = Progress::of(&saved);
        if is_first && progress == Progress::of(&self.session) {
            return false;
        }
        progress.restore(Daily { attempt, ..daily }, &mut self.session);
        self.is_closed = false;
        true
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

    fn sum(&mut self) -> Result<(), StoreError> {
        self.summary = None;
        let summary = self.summary.insert(self.store.summary()?);
        self.store.add_endings(&summary.unrecorded);
        Ok(())
    }

    fn has_just_ended(&self) -> bool {
        self.session.round().is_over() && !self.is_closed
    }

    fn close(&mut self) {
        self.is_closed = true;
        if self.session.round().is_won() && !self.won.contains(&self.session.choice()) {
            self.won.push(self.session.choice());
        }
        if let Some(daily) = self.session.settings().daily
            && daily.attempt != Attempt::Replay
        {
            self.last_daily = self.session.review().map(|review| (daily, review.clone()));
        }
    }

    fn is_counted(&self) -> bool {
        self.why_not_counted().is_none()
    }

    pub fn why_not_counted(&self) -> Option<NotSaved> {
        let round = self.session.round();
        match self.session.daily_attempt() {
            Some(Attempt::Revisited) => None,
            _ if !self.store.dir.saves() => Some(NotSaved::ReadOnly),
            // Giving it up shows its number, so that counts even without a guess.
            Some(Attempt::First) => None,
            Some(Attempt::Replay) => Some(NotSaved::Replay),
            Some(Attempt::Unsaved) => Some(NotSaved::ChosenDate),
            None if self.session.settings().secret.is_some() => Some(NotSaved::ChosenSecret),
            None => (round.is_over() && round.tries() == 0).then_some(NotSaved::NoGuess),
        }
    }

    /// `None` once the round is over.
    pub fn leaving(&self) -> Option<Leaving> {
        match self.logged_date() {
            _ if self.session.round().is_over() => None,
            Some(date) if self.store.owes_moves(date) => Some(Leaving::MayLoseMoves),
            Some(_) => Some(Leaving::Waits),
            None => Some(Leaving::GivesUp),
        }
    }

    /// Whether the player has ever won this game, as far as the record can be read.
    pub fn has_won(&self, game: Choice) -> bool {
        self.won.contains(&game)
            || match &self.summary {
                Some(summary) => summary.has_won(game),
                None => self.store.summary().is_ok_and(|summary| summary.has_won(game)),
            }
    }

    pub fn stats(&self) -> Result<Stats, StoreError> {
        Ok(self.store.summary()?.into_stats(Some(self.session.settings())))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Once a counted round is over, the sums that include it, unless they can't be read.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    pub fn warning(&self) -> Option<Warning<'_>> {
        // Where nothing can be written, that it can't be read either is no news.
        let unsaved = self.store.unsaved.as_ref().map(Warning::Unsaved);
        unsaved.or(self.unread.as_ref().map(Warning::Unread))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// The last daily that ended, replays aside, whatever has been played since.
    pub fn last_daily(&self) -> Option<&(Daily, Review)> {
        self.last_daily.as_ref()
    }
}
