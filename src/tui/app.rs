//! The state of the full screen, and what each action does to it.

use ratatui::layout::Size;

use super::keymap::{Action, Context};
use super::overlays::{Form, Help, Menu, Overlay};
use super::theme::{Chip, Theme};
use super::views::play::message::Notice;
use super::views::stats::Stats;
use super::widgets::scroll_view::ScrollState;
use super::widgets::text_box::{Refusal, TextBox};
use crate::game::daily::Attempt;
use crate::game::mode::View;
use crate::game::session::{Phase, Session};
use crate::lesson::exercise::Exercises;
use crate::lesson::practice::{self, Practice};
use crate::model::{Entry, Rules};
use crate::store::Store;
use crate::text::closing::Closing;
use crate::text::format::Notation::Screen;
use crate::text::{coach, daily, round};

pub const SMALLEST: Size = Size::new(40, 12);
const USE_THE_ARROWS: &str =
    "Keep your number secret! Press ↑ if it is higher, or ↓ if it is lower.";

/// What only the loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    Suspend,
    Quit,
}

#[expect(clippy::struct_excessive_bools, reason = "none of them depends on another")]
pub struct App {
    pub session: Session,
    store: Store,
    /// The summing-up of the round, once it is over.
    pub closing: Option<Closing>,
    /// Read when the Stats view opens, and never before.
    pub stats: Option<Stats>,
    /// Both this and the round wait while the other is on the screen.
    pub practice: Practice,
    pub is_practising: bool,

    pub view: View,
    pub scroll: ScrollState,
    pub overlay: Option<Overlay>,
    pub entry: TextBox,
    pub notice: Option<Notice>,

    pub theme: Theme,
    pub shows_round_numbers: bool,
    pub size: Size,
    /// Whether the terminal may have lost what it showed.
    pub is_screen_stale: bool,
    /// Whether the last key was a carriage return, whose line feed may still come.
    pub after_return: bool,

    /// These two are printed on the ordinary screen, after the game has closed.
    pub daily_result: Option<[String; 2]>,
    pub parting_warning: Option<String>,
}

impl App {
    /// `seed` deals the exercises, should the player turn to practice.
    pub fn new(session: Session, store: Store, theme: Theme, seed: u64) -> Self {
        let mut app = Self {
            session,
            store,
            closing: None,
            stats: None,
            practice: Practice::new(Exercises::new(Rules::default(), seed), None),
            is_practising: false,
            view: View::Play,
            scroll: ScrollState::default(),
            overlay: None,
            entry: TextBox::new(Entry::MAX_CHARS),
            notice: None,
            theme,
            shows_round_numbers: false,
            size: Size::ZERO,
            is_screen_stale: false,
            after_return: false,
            daily_result: None,
            parting_warning: None,
        };
        app.close_round_if_over();
        app
    }

    pub fn with_round_numbers(self) -> Self {
        Self { shows_round_numbers: true, ..self }
    }

    pub fn with_practice(self, practice: Practice) -> Self {
        Self { practice, is_practising: true, ..self }
    }

    pub fn has_room(&self) -> bool {
        self.size.width >= SMALLEST.width && self.size.height >= SMALLEST.height
    }

    /// The contexts whose keys work now, overlays aside.
    pub fn contexts(&self) -> Vec<Context> {
        use Context::{Always, Answering, Confirming, DailyOver, Filling, Game, Guessing};
        use Context::{InRound, Main, Marked, Over, Scrolling};
        let now: &[Context] = match self.session.phase() {
            _ if self.is_practising && self.practice.next_cell().is_some() => &[Filling, Scrolling],
            _ if self.is_practising => &[Marked, Scrolling],
            Phase::Guessing => &[Game, InRound, Guessing, Scrolling],
            Phase::Answering(_) if self.view == View::Stats => &[Game, InRound, Scrolling],
            Phase::Answering(_) if self.entry.text().is_empty() => {
                &[Game, InRound, Answering, Confirming]
            }
            Phase::Answering(_) => &[Game, InRound, Answering],
            Phase::Over(_) if self.session.daily_attempt().is_some() => {
                &[Game, Over, DailyOver, Scrolling]
            }
            Phase::Over(_) => &[Game, Over, Scrolling],
        };
        [now, &[Main, Always]].concat()
    }

    pub fn takes_text(&self) -> bool {
        let is_for_text =
            |context| matches!(context, Context::Guessing | Context::Answering | Context::Filling);
        self.contexts().into_iter().any(is_for_text)
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Submit | Action::Undo | Action::NextExercise if self.is_practising => {
                self.practise(action);
            }
            Action::Submit | Action::Answer(_) | Action::Undo | Action::GiveUp => self.play(action),
            Action::Tip => {
                let tip = self.session.tip();
                self.notice = tip.map(|tip| Notice::new(Chip::Tip, coach::tip(tip, Screen)));
            }
            Action::Replay => self.change_round(|app| app.session.replay()),
            Action::Start(settings) => self.change_round(|app| app.session.start(settings)),
            Action::StartDaily => self.change_round(|app| app.store.open_daily(&mut app.session)),
            Action::TogglePractice => {
                self.is_practising = !self.is_practising;
                self.start_afresh();
            }
            Action::Copy => {
                let result = self.closing.as_ref()?.daily_result.as_ref()?.join("\n");
                let sent = "Sent to your terminal, for its clipboard.";
                self.notice = Some(Notice::new(Chip::Tip, sent));
                return Some(Effect::Copy(result));
            }
            Action::NextView => self.show(self.view_ahead(1)),
            Action::PreviousView => self.show(self.view_ahead(self.views().len() - 1)),
            Action::Scroll(scroll) => self.scroll.scroll(scroll),
            Action::Escape if !self.entry.text().is_empty() => self.entry.clear(),
            Action::Escape => {
                let menu = Menu::new(&self.session, &self.contexts(), self.is_practising);
                self.overlay = Some(Overlay::Menu(menu));
            }
            Action::OpenForm => self.overlay = Some(Overlay::Form(Form::new(&self.session).into())),
            Action::OpenHelp if self.is_practising => {
                self.overlay = Some(Overlay::Help(Help::for_practice()));
            }
            Action::OpenHelp => self.overlay = Some(Overlay::Help(Help::for_game(&self.session))),
            Action::Repaint => self.is_screen_stale = true,
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => {
                self.parting_warning = self.leave_round();
                return Some(Effect::Quit);
            }
            Action::NextExercise | Action::Close | Action::Move(_) => {}
        }
        None
    }

    /// Changes the text in the box. Where text is of no use, says what to press instead.
    pub fn edit(&mut self, change: impl FnOnce(&mut TextBox) -> Result<(), Refusal>) {
        let refusal = self.takes_text().then(|| change(&mut self.entry).err()).flatten();
        let nudge = match self.session.phase() {
            _ if self.is_practising && !self.takes_text() => {
                Some("Space deals the next exercise, and Esc opens the menu.")
            }
            _ if self.is_practising => None,
            Phase::Guessing => None,
            Phase::Answering(_) if self.view == View::Stats => Some("Tab leads back to the game."),
            Phase::Answering(_) => (!self.entry.text().is_empty()).then_some(USE_THE_ARROWS),
            Phase::Over(_) => Some("Space plays again, and Esc opens the menu."),
        };
        if let Some(text) = refusal.map(Refusal::sentence).or(nudge) {
            self.notice = Some(Notice::new(Chip::Warning, text));
        }
    }

    /// Every move comes through here, so a round is saved before its result can be drawn.
    fn play(&mut self, action: Action) {
        let (entry, session) = (Entry::new(&self.entry.take()), &mut self.session);
        let range = session.round().rules().range;
        let refusal = match action {
            Action::Submit if session.phase() != Phase::Guessing => Some(USE_THE_ARROWS.into()),
            Action::Submit if session.round().is_full() => {
                Some(format!("{}. Ctrl-G gives this one up.", round::too_many_entries()))
            }
            Action::Submit => {
                session.enter(entry);
                None
            }
            Action::Answer(answer) => {
                session.answer(answer).err().map(|claim| round::contradiction(claim, range, Screen))
            }
            Action::Undo => (!session.undo()).then(|| round::NOTHING_TO_UNDO.into()),
            _ => {
                session.give_up();
                None
            }
        };
        self.notice = refusal.map(|text| Notice::new(Chip::Warning, text));
        self.scroll.return_to_anchor();
        self.close_round_if_over();
    }

    fn practise(&mut self, action: Action) {
        self.notice = None;
        match action {
            Action::Submit => {
                // What can't be read stays in the box, to be put right.
                if let Err(column) = self.practice.answer(&Entry::new(self.entry.text())) {
                    self.notice = Some(Notice::new(Chip::Warning, practice::unreadable(column)));
                    return;
                }
            }
            Action::Undo => _ = self.practice.undo(),
            _ => self.practice.deal_next(),
        }
        self.entry.clear();
        self.scroll.return_to_anchor();
    }

    fn close_round_if_over(&mut self) {
        self.closing =
            Closing::after_saving(&self.session, &mut self.store, Screen, self.theme.charset);
        if let Some(warning) = self.keep_result() {
            self.notice = Some(Notice::new(Chip::Warning, warning));
        } else if self.session.daily_attempt() == Some(Attempt::Revisited) {
            self.notice = Some(Notice::new(Chip::Tip, daily::notice(Attempt::Revisited)));
        }
        if self.closing.is_some() {
            self.show(self.view);
        }
    }

    /// Gives up a round that is under way. Returns the warning, if it couldn't be saved.
    fn leave_round(&mut self) -> Option<String> {
        self.closing =
            Closing::on_leaving(&mut self.session, &mut self.store, Screen, self.theme.charset);
        self.keep_result()
    }

    /// Keeps a daily's result for the exit, unless it is a replay's, and returns any warning.
    fn keep_result(&mut self) -> Option<String> {
        let closing = self.closing.as_ref()?;
        if self.session.daily_attempt().is_some_and(|attempt| attempt != Attempt::Replay) {
            self.daily_result.clone_from(&closing.daily_result);
        }
        closing.warning.clone()
    }

    fn change_round(&mut self, start: impl FnOnce(&mut Self)) {
        let warning = self.leave_round();
        start(self);
        self.is_practising = false;
        self.start_afresh();
        self.notice = warning.map(|warning| Notice::new(Chip::Warning, warning));
        // A daily that has been played opens at its end.
        self.close_round_if_over();
    }

    fn start_afresh(&mut self) {
        self.entry.clear();
        self.notice = None;
        self.show(View::Play);
    }

    fn show(&mut self, view: View) {
        self.view = view;
        self.scroll.return_to_anchor();
        let is_saved = self.closing.as_ref().is_some_and(|closing| closing.is_saved);
        self.stats =
            (view == View::Stats).then(|| Stats::read(&self.store, &self.session, is_saved));
    }

    pub fn views(&self) -> &'static [View] {
        self.session.profile().views
    }

    fn view_ahead(&self, steps: usize) -> View {
        let mut from_here = self.views().iter().cycle().skip_while(|&&view| view != self.view);
        from_here.nth(steps).copied().unwrap_or(View::Play)
    }
}
