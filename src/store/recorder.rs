//! Plays a session and keeps its record.

use std::mem;

use chrono::NaiveDate;

use super::daily_log::DailyLog;
use super::news::{News, Warning};
use super::progress::Progress;
use super::saver::Store;
use super::{DataDir, Stats, StoreError, Summary};
use crate::coach::{Review, Stars, Tip};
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

/// What became of a round that is over.
pub enum Saving {
    /// It is saved, or will be once the disk works. Holds the sums that include it.
    Counted(Result<Summary, StoreError>),
    NotSaved(NotSaved),
}

/// A [`Session`] whose rounds are saved. Both front ends make every move through it, so a round is
/// ended and saved in one place, before its result can be shown.
pub struct Recorder {
    session: Session,
    saver: Store,
    /// Set as the round ends, and cleared only for the next one. So no round is saved twice.
    saving: Option<Saving>,
    /// Whether the daily in play was opened as today's, rather than by its date.
    follows_the_calendar: bool,
    news: Vec<News>,
    last_daily: Option<(Daily, Review)>,
    /// The games won in this window, saved or not.
    won: Vec<Choice>,
}

impl Recorder {
    pub fn new(session: Session, store: DataDir) -> Self {
        Self {
            session,
            saver: Store::new(store),
            saving: None,
            follows_the_calendar: false,
            news: Vec::new(),
            last_daily: None,
            won: Vec::new(),
        }
    }

    pub fn enter(&mut self, entry: Entry) {
        self.play(|session| session.enter(entry));
    }

    pub fn answer(&mut self, answer: Answer) -> Result<(), Contradiction> {
        self.play(|session| session.answer(answer))
    }

    pub fn undo(&mut self) -> bool {
        self.play(Session::undo)
    }

    pub fn tip(&mut self) -> Option<Tip> {
        self.play(Session::tip)
    }

    pub fn give_up(&mut self) {
        self.play(Session::give_up);
    }

    /// Every way out of a round comes here, which is also the last try at saving.
    pub fn leave(&mut self) {
        self.play(|session| {
            if session.is_lost_by_leaving() {
                session.give_up();
            }
        });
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
        self.saver.close_daily();
        self.leave();
        start(&mut self.session);
        self.saving = None;
    }

    /// Starts today's puzzle, or brings it back as it was left.
    pub fn open_daily(&mut self) {
        let attempt = if self.saver.store.saves() { Attempt::First } else { Attempt::Unsaved };
        self.open(Daily { date: self.today(), attempt }, true);
    }

    /// Brings back a date's puzzle that was begun and not finished. Any other is played unsaved.
    pub fn open_date(&mut self, date: NaiveDate) {
        self.open(Daily { date, attempt: Attempt::Unsaved }, false);
    }

    fn open(&mut self, daily: Daily, follows_the_calendar: bool) {
        self.start(Settings::of_daily(daily));
        self.follows_the_calendar = follows_the_calendar;
        self.saver.open_daily(daily.date);
        if self.catch_up() && !self.session.round().is_over() {
            self.news.push(News::Resumed);
        }
        self.news.extend(self.saver.damaged_files.drain(..).map(News::Damaged));
        self.count_if_over();
    }

    /// Whether opening today's puzzle would bring back a round that was begun.
    pub fn is_daily_waiting(&self) -> bool {
        self.saver.store.saves() && self.saver.is_unfinished(self.today())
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
        (self.saver.store.today)()
    }

    fn play<T>(&mut self, make_move: impl FnOnce(&mut Session) -> T) -> T {
        self.catch_up_and_tell();
        let logged = self.session.settings().daily.filter(|daily| daily.attempt == Attempt::First);
        let before = logged.map(|daily| (daily.date, Progress::of(&self.session).moves().len()));
        let reply = make_move(&mut self.session);
        if let Some((date, made)) = before
            && let Some(&new) = Progress::of(&self.session).moves().get(made)
        {
            self.saver.add_move(date, new);
            self.catch_up_and_tell();
        }
        self.count_if_over();
        reply
    }

    fn catch_up_and_tell(&mut self) {
        let ending = self.session.round().ending();
        if self.catch_up() {
            let is_the_same = self.session.round().ending() == ending;
            let news = if is_the_same { News::PlayedElsewhere } else { News::FinishedElsewhere };
            self.news.push(news);
        }
    }

    /// Saves what is waiting, and makes the daily in play what its log says. Returns whether that
    /// changed the round.
    fn catch_up(&mut self) -> bool {
        self.saver.save();
        let logged = self.saver.daily().map(DailyLog::replay);
        let Some((daily, logged)) = self.session.settings().daily.zip(logged) else { return false };
        let Some(attempt) = self.attempt_at(&logged) else {
            // Unless it was only that the log couldn't be read, this round has no use for it.
            if !self.saver.has_failed_to_read() {
                self.saver.close_daily();
            }
            return false;
        };
        let progress = Progress::of(&logged);
        let has_changed =
            daily.attempt == Attempt::Unsaved || progress != Progress::of(&self.session);
        if has_changed {
            progress.restore(Daily { attempt, ..daily }, &mut self.session);
            self.saving = None;
        }
        has_changed
    }

    /// What the logged round is to this window. `None` if it plays an unsaved one instead.
    fn attempt_at(&self, logged: &Session) -> Option<Attempt> {
        let is_unsaved = self.session.daily_attempt() == Some(Attempt::Unsaved);
        if logged.round().is_over() {
            (!is_unsaved || self.follows_the_calendar).then_some(Attempt::Revisited)
        } else {
            let resumes = self.saver.store.saves() && !logged.is_fresh();
            (!is_unsaved || resumes).then_some(Attempt::First)
        }
    }

    fn count_if_over(&mut self) {
        if !self.session.round().is_over() || self.saving.is_some() {
            return;
        }
        self.saving = Some(self.count());
        if self.session.round().is_won() && !self.won.contains(&self.session.choice()) {
            self.won.push(self.session.choice());
        }
        if let Some(daily) = self.session.settings().daily
            && daily.attempt != Attempt::Replay
        {
            self.last_daily = self.session.review().map(|review| (daily, review.clone()));
        }
    }

    fn count(&mut self) -> Saving {
        if let Some(why) = self.why_not_counted() {
            return Saving::NotSaved(why);
        }
        // A daily reaches the record from its log. Giving it up shows its number, so that counts
        // even without a guess.
        if self.session.settings().daily.is_none() {
            if self.session.round().tries() == 0 {
                return Saving::NotSaved(NotSaved::NoGuess);
            }
            self.saver.add_round(&self.session);
        }
        Saving::Counted(self.saver.summary())
    }

    /// Why the round won't be saved, however it goes.
    pub fn why_not_counted(&self) -> Option<NotSaved> {
        match self.session.daily_attempt() {
            Some(Attempt::Revisited) => None,
            _ if !self.saver.store.saves() => Some(NotSaved::ReadOnly),
            Some(Attempt::Replay) => Some(NotSaved::Replay),
            Some(Attempt::Unsaved) => Some(NotSaved::ChosenDate),
            _ => self.session.settings().secret.map(|_| NotSaved::ChosenSecret),
        }
    }

    /// `None` once the round is over.
    pub fn leaving(&self) -> Option<Leaving> {
        if self.session.round().is_over() {
            None
        } else if !self.session.is_streak_at_stake() {
            Some(Leaving::GivesUp)
        } else if self.saver.daily().is_some_and(DailyLog::has_unwritten_moves) {
            Some(Leaving::MayLoseMoves)
        } else {
            Some(Leaving::Waits)
        }
    }

    /// After three stars, the harder games that the player has yet to win.
    pub fn games_to_try(&mut self) -> Vec<Choice> {
        let stars = self.session.players_review().and_then(|review| review.stars);
        if stars != Some(Stars::Three) || self.session.choice() == Choice::Daily {
            return Vec::new();
        }
        let harder = self.session.profile().harder.iter().copied();
        let unbeaten = |summary: &Summary| {
            harder.filter(|&game| !summary.has_won(game) && !self.won.contains(&game)).collect()
        };
        match &self.saving {
            Some(Saving::Counted(summary)) => summary.as_ref().map(unbeaten).unwrap_or_default(),
            _ => self.saver.summary().as_ref().map(unbeaten).unwrap_or_default(),
        }
    }

    pub fn stats(&mut self) -> Result<Stats, StoreError> {
        Ok(self.saver.summary()?.into_stats(Some(self.session.settings())))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// `None` while the round is on.
    pub fn saving(&self) -> Option<&Saving> {
        self.saving.as_ref()
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning<'_>> {
        self.saver.warnings()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// The last daily that ended, replays aside, whatever has been played since.
    pub fn last_daily(&self) -> Option<&(Daily, Review)> {
        self.last_daily.as_ref()
    }
}
