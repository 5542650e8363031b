//! The state of the full screen, and what each command does to it.

use ratatui::layout::Size;

use super::keymap::Command;
use super::overlays::{Form, Menu, Overlay};
use super::theme::{Chip, Theme};
use super::ui;
use super::widgets::scroll_view::Scroll;
use super::widgets::text_box::TextBox;
use crate::game::mode::View;
use crate::game::session::Session;
use crate::game::settings::Settings;
use crate::store::{Store, Summary};
use crate::text::{coach, round};

/// What the render loop must do after an event. Each does the work of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reaction {
    Nothing,
    Repaint,
    /// The terminal may have lost what it showed.
    Refresh,
    Suspend,
    Quit,
}

/// A message that isn't part of the round's log. It stays until the next move.
#[derive(Clone, Debug)]
pub struct Notice {
    pub chip: Chip,
    pub text: String,
}

impl Notice {
    pub fn warning(text: impl Into<String>) -> Self {
        Self { chip: Chip::Warning, text: text.into() }
    }
}

pub struct App {
    pub session: Session,
    store: Store,
    pub theme: Theme,
    pub size: Size,
    pub view: View,
    pub scroll: Scroll,
    pub overlay: Option<Overlay>,
    pub entry: TextBox,
    pub notice: Option<Notice>,
    /// Read while the Stats view is open, and never before.
    pub stats: Option<Result<Summary, String>>,
    /// Whether the last key was a carriage return, whose line feed may still come.
    pub after_return: bool,
}

impl App {
    pub fn new(session: Session, store: Store, theme: Theme) -> Self {
        Self {
            session,
            store,
            theme,
            size: Size::ZERO,
            view: View::Play,
            scroll: Scroll::default(),
            overlay: None,
            entry: TextBox::default(),
            notice: None,
            stats: None,
            after_return: false,
        }
    }

    pub fn update(&mut self, command: Command) -> Reaction {
        match command {
            Command::Submit => {
                let entry = self.entry.take();
                self.make_move(|session| {
                    session.enter(entry);
                    None
                });
            }
            Command::Answer(answer) => self.make_move(|session| {
                let claim = session.answer(answer).err()?;
                Some(Notice::warning(round::contradiction(claim, session.round().rules().range)))
            }),
            Command::Undo => self.make_move(|session| {
                (!session.undo()).then(|| Notice::warning(round::NOTHING_TO_UNDO))
            }),
            Command::GiveUp => self.make_move(|session| {
                session.give_up();
                None
            }),
            Command::Tip => {
                let tip = self.session.tip();
                self.notice = tip.map(|tip| Notice { chip: Chip::Tip, text: coach::tip(tip) });
            }
            Command::Replay => {
                self.session.replay();
                self.begin_round();
            }
            Command::NewGame => self.overlay = Some(Overlay::Form(Form::new(&self.session).into())),
            Command::NextView => self.show(self.view_ahead(1)),
            Command::PreviousView => self.show(self.view_ahead(self.views().len() - 1)),
            Command::Show(view) => self.show(view),
            Command::Scroll(step) => {
                if let Some(extent) = ui::scroll_extent(self) {
                    match &mut self.overlay {
                        Some(Overlay::Help(scroll)) => scroll.step(step, extent),
                        _ => self.scroll.step(step, extent),
                    }
                }
            }
            Command::Escape if self.overlay.is_some() => self.overlay = None,
            Command::Escape if !self.entry.text().is_empty() => self.entry.clear(),
            Command::Escape => self.overlay = Some(Overlay::Menu(Menu::new(&self.session))),
            Command::Help => self.overlay = Some(Overlay::Help(Scroll::default())),
            Command::Suspend => return Reaction::Suspend,
            Command::Quit => return Reaction::Quit,
        }
        Reaction::Repaint
    }

    pub fn start(&mut self, settings: Settings) {
        self.session.start(settings);
        self.begin_round();
    }

    fn begin_round(&mut self) {
        self.entry.clear();
        self.notice = None;
        self.overlay = None;
        self.show(View::Play);
    }

    /// Every move comes through here, so a round is saved before its result can be painted.
    fn make_move(&mut self, play: impl FnOnce(&mut Session) -> Option<Notice>) {
        self.notice = play(&mut self.session);
        self.scroll = Scroll::default();
        if self.session.round().is_over() {
            self.entry.clear();
            self.notice = self.store.save(&self.session).map(Notice::warning);
            self.show(self.view);
        }
    }

    fn show(&mut self, view: View) {
        self.view = view;
        self.scroll = Scroll::default();
        self.stats = (view == View::Stats).then(|| self.store.summary());
    }

    pub fn views(&self) -> &'static [View] {
        self.session.profile().views
    }

    fn view_ahead(&self, steps: usize) -> View {
        let mut from_here = self.views().iter().cycle().skip_while(|&&view| view != self.view);
        from_here.nth(steps).copied().unwrap_or(View::Play)
    }
}
