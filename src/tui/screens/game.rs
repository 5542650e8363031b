//! The game's screen.

use super::notice::Notice;
use crate::coach::Tip;
use crate::game::{Choice, Daily, Guesser, Phase, Session, View};
use crate::model::{Answer, Entry};
use crate::store::{News, NotSaved, Recorder, Reminder, Stats, StoreError, Summary, Warning};
use crate::text::{Charset, NextRound, Notation, Request, answer, daily};
use crate::tui::action::{Effect, GameAction, Motion};
use crate::tui::keymap::Context;
use crate::tui::widgets::{EditError, ScrollState, TextBox};

/// The view that is open, with whatever only it needs.
pub enum Tab {
    Play,
    Review,
    /// The record is read afresh as this opens, to include other windows' rounds.
    Stats(Box<Result<Stats, StoreError>>),
    Trace,
    Flow,
    Code,
}

/// The game, and all that the full screen remembers about it: the open view, the box, and what is
/// being said to the player.
pub struct GameScreen {
    recorder: Recorder,
    pub tab: Tab,
    pub entry: TextBox,
    pub scroll: ScrollState,
    pub notice: Option<Notice>,
    /// Lasts until the next move.
    pub tip: Option<Tip>,
    /// So does this, or until the view changes.
    pub news: Vec<News>,
    /// These three are as of the last key, since the date may change.
    pub next_round: NextRound,
    pub tomorrows_daily: Option<Daily>,
    pub reminders: Vec<Reminder>,
    /// Found as the round ends.
    pub games_to_try: Vec<Choice>,
    pub shows_round_numbers: bool,
}

impl GameScreen {
    pub fn new(recorder: Recorder, shows_round_numbers: bool) -> Self {
        let mut screen = Self {
            recorder,
            tab: Tab::Play,
            entry: TextBox::new(Entry::MAX_CHARS),
            scroll: ScrollState::default(),
            notice: None,
            tip: None,
            news: Vec::new(),
            next_round: NextRound::Another,
            tomorrows_daily: None,
            reminders: Vec::new(),
            games_to_try: Vec::new(),
            shows_round_numbers,
        };
        screen.take_news();
        screen
    }

    /// It reads files and the clock, so it takes `&mut self`, which no widget is given.
    pub fn recorder(&mut self) -> &mut Recorder {
        &mut self.recorder
    }

    pub fn session(&self) -> &Session {
        self.recorder.session()
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.recorder.summary()
    }

    pub fn why_not_counted(&self) -> Option<NotSaved> {
        self.recorder.why_not_counted()
    }

    pub fn warning(&self) -> Option<Warning<'_>> {
        self.recorder.warning()
    }

    /// Comes before each key. What was said of an earlier position or day may no longer be true.
    pub fn refresh(&mut self) {
        if self.recorder.refresh() {
            self.news.clear();
            self.tip = None;
            self.notice = self.notice.filter(|_| self.is_asking_to_give_up());
            self.show(self.view());
            self.close_if_over();
            self.check_the_date();
        }
    }

    /// Comes after each key, so that the next frame tells all that is known.
    pub fn take_news(&mut self) {
        self.news.extend(self.recorder.take_news());
        self.reminders = self.recorder.reminders();
        self.check_the_date();
    }

    fn check_the_date(&mut self) {
        if self.session().choice() == Choice::Daily {
            let is_new = self.recorder.has_new_daily();
            self.next_round = if is_new { NextRound::NewDaily } else { NextRound::DailyReplay };
        }
        self.tomorrows_daily = self.recorder.tomorrows_daily();
    }

    pub fn view(&self) -> View {
        match self.tab {
            Tab::Play => View::Play,
            Tab::Review => View::Review,
            Tab::Stats(_) => View::Stats,
            Tab::Trace => View::Trace,
            Tab::Flow => View::Flow,
            Tab::Code => View::Code,
        }
    }

    pub fn contexts(&self) -> &'static [Context] {
        use Context::{Answering, AnsweringAgain, DailyOver, EmptyBox, Game, Guessing, InRound};
        use Context::{NewDaily, Over, PlayingAgain, Replaying, Scrolling, Spelling};
        match self.session().phase() {
            Phase::Guessing => &[Game, InRound, Guessing, Scrolling],
            Phase::Answering(_) if self.view() == View::Stats => &[Game, InRound, Scrolling],
            Phase::Answering(_) if self.entry.text().is_empty() => {
                &[Game, InRound, Answering, EmptyBox]
            }
            Phase::Answering(_) => &[Game, InRound, Answering, Spelling],
            Phase::Over(_) if self.session().mode().guesser() == Guesser::Computer => {
                &[Game, Over, AnsweringAgain, Scrolling]
            }
            Phase::Over(_) => match self.next_round {
                NextRound::DailyReplay => &[Game, Over, DailyOver, Replaying, Scrolling],
                NextRound::NewDaily => &[Game, Over, DailyOver, NewDaily, Scrolling],
                NextRound::Another | NextRound::HiddenNumber => {
                    &[Game, Over, PlayingAgain, Scrolling]
                }
            },
        }
    }

    pub fn update(&mut self, action: GameAction, charset: Charset) -> Option<Effect> {
        self.notice = None;
        match action {
            GameAction::Submit => self.submit(),
            GameAction::Answer(answer) => self.answer(answer),
            GameAction::WriteCorrect => self.entry.set_text(answer::CORRECT.into()),
            GameAction::Undo => {
                self.notice = (!self.recorder.undo()).then_some(Notice::NothingToUndo);
                self.after_move();
            }
            GameAction::Tip => {
                self.tip = self.recorder.tip();
                self.news.clear();
                // Another window may have finished the round.
                self.close_if_over();
            }
            GameAction::GiveUp if self.session().is_daily_at_stake() => {
                self.notice = Some(Notice::ConfirmGivingUp);
            }
            GameAction::KeepPlaying => {}
            GameAction::GiveUp | GameAction::ConfirmGivingUp => {
                if self.recorder.give_up() {
                    self.after_move();
                }
            }
            GameAction::Replay => self.change_round(Recorder::replay),
            GameAction::Start(settings) => {
                self.change_round(|recorder| recorder.start(settings));
                let is_hidden = settings.secret.is_some();
                self.next_round =
                    if is_hidden { NextRound::HiddenNumber } else { NextRound::Another };
            }
            GameAction::StartDaily if self.recorder.is_playing_todays_daily() => {}
            GameAction::StartDaily => self.change_round(Recorder::open_daily),
            GameAction::FinishDaily(date) => self.change_round(|recorder| recorder.open_date(date)),
            GameAction::Copy => return self.copy_result(charset),
            GameAction::NextView => self.change_view(Motion::Next),
            GameAction::PreviousView => self.change_view(Motion::Previous),
        }
        None
    }

    pub fn is_asking_to_give_up(&self) -> bool {
        self.notice == Some(Notice::ConfirmGivingUp)
    }

    /// Changes the text in the box. Where text is of no use, says what to press instead.
    pub fn edit(&mut self, change: impl FnOnce(&mut TextBox) -> Result<(), EditError>) {
        self.notice = match self.session().phase() {
            Phase::Guessing => change(&mut self.entry).err().map(Notice::Refused),
            Phase::Answering(_) if self.view() == View::Stats => Some(Notice::AnswerOnThePlayView),
            Phase::Answering(_) => match change(&mut self.entry) {
                Ok(()) => {
                    self.entry.text().contains(char::is_numeric).then_some(Notice::KeepItSecret)
                }
                Err(error) => Some(Notice::Refused(error)),
            },
            Phase::Over(_) => Some(Notice::RoundIsOver(self.next_round)),
        };
    }

    fn submit(&mut self) {
        let entry = Entry::new(self.entry.text());
        if self.session().phase() != Phase::Guessing {
            self.submit_answer(&entry);
        } else if self.session().round().is_full() {
            self.notice = Some(Notice::RoundIsFull);
        } else if self.recorder.enter(entry) {
            self.after_move();
        }
    }

    fn submit_answer(&mut self, entry: &Entry) {
        self.entry.clear();
        match (answer::read(entry), Request::of(entry)) {
            (Ok(answer), _) => self.answer(answer),
            _ if entry.text().is_empty() => self.notice = Some(Notice::NothingToSubmit),
            (Err(_), Some(request)) => self.notice = Some(Notice::Requested(request)),
            (Err(why), None) => self.notice = Some(Notice::Unclear(why)),
        }
    }

    fn answer(&mut self, answer: Answer) {
        // Even if it is refused: the reply offers undo, which needs an empty box.
        self.entry.clear();
        let range = self.session().round().rules().range;
        match self.recorder.answer(answer) {
            Ok(()) => self.after_move(),
            Err(claim) => self.notice = Some(Notice::Contradicts(claim, range)),
        }
    }

    fn after_move(&mut self) {
        self.tip = None;
        self.entry.clear();
        self.scroll.return_to_anchor();
        self.news.clear();
        self.close_if_over();
    }

    /// A round that is over takes no text, and Stats must read the record again to include it.
    fn close_if_over(&mut self) {
        if self.session().round().is_over() {
            self.entry.clear();
            self.games_to_try = self.session().games_to_try(|game| self.recorder.has_won(game));
            self.show(self.view());
        }
    }

    fn change_round(&mut self, start: impl FnOnce(&mut Recorder)) {
        start(&mut self.recorder);
        self.show(View::Play);
        self.after_move();
    }

    fn copy_result(&mut self, charset: Charset) -> Option<Effect> {
        let daily = self.session().settings().daily?;
        let review = self.session().review()?;
        let result = daily::result(daily, review, Notation::Screen, charset);
        self.notice = Some(Notice::Copied);
        Some(Effect::Copy(result.join("\n")))
    }

    fn change_view(&mut self, motion: Motion) {
        self.news.clear();
        self.show(motion.among(self.session().profile().views, Some(self.view())));
    }

    fn show(&mut self, view: View) {
        self.scroll.return_to_anchor();
        self.tab = match view {
            View::Play => Tab::Play,
            View::Review => Tab::Review,
            View::Stats => Tab::Stats(self.recorder.stats().into()),
            View::Trace => Tab::Trace,
            View::Flow => Tab::Flow,
            View::Code => Tab::Code,
        };
    }
}
