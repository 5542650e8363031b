//! The state of the full screen: two screens, of which one is showing, and perhaps an overlay.

use ratatui::layout::Size;

use super::action::{Action, Effect, GameAction, PracticeAction, Screen};
use super::keyboard::{Keyboard, Platform};
use super::keymap::Context;
use super::overlays::{Form, Help, Menu, Overlay};
use super::screens::{GameScreen, PracticeScreen};
use super::theme::Theme;
use super::widgets::{EditError, ScrollState, TextBox};
use crate::lesson::{Column, Practice};
use crate::text::NextRound;

pub const SMALLEST: Size = Size::new(40, 12);

pub fn has_room(window: Size) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

/// All the state of the full screen. Events change it through [`App::update`] and [`App::edit`],
/// and each frame is drawn from it.
pub struct App {
    /// Each screen waits, just as it was, while the other is showing.
    pub game: GameScreen,
    pub practice: PracticeScreen,
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    pub theme: Theme,
    pub keyboard: Keyboard,
}

impl App {
    pub fn new(
        game: GameScreen,
        practice: Practice,
        screen: Screen,
        theme: Theme,
        platform: Platform,
    ) -> Self {
        let practice = PracticeScreen::new(practice);
        Self { game, practice, screen, overlay: None, theme, keyboard: Keyboard::new(platform) }
    }

    /// The contexts whose keys work now, overlays aside.
    pub fn contexts(&self) -> Vec<Context> {
        let own = match self.screen {
            Screen::Game => self.game.contexts().to_vec(),
            Screen::Practice => self.practice.contexts(),
        };
        [own, vec![Context::Main, Context::Always]].concat()
    }

    /// Where an arrow answers, or moves the cell, the wheel mustn't be allowed to send one.
    pub fn wants_the_mouse(&self) -> bool {
        let is_a_move =
            |context: &Context| matches!(context, Context::Answering | Context::Filling);
        self.overlay.is_none() && self.contexts().iter().any(is_a_move)
    }

    /// Whether the box is for one of practice's decisions, whose answers are one word.
    pub fn asks_yes_or_no(&self) -> bool {
        let cell = self.practice.practice.current_cell();
        self.screen == Screen::Practice
            && matches!(cell, Some((_, Column::Equal | Column::Greater)))
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        if action.closes_an_overlay() {
            self.overlay = None;
        }
        match action {
            // Or the next friend would type their number in plain sight.
            Action::Game(GameAction::Replay) if self.game.next_round == NextRound::HiddenNumber => {
                let form = Form::new(self.game.session()).at_the_secret();
                self.overlay = Some(Overlay::Form(form.into()));
            }
            Action::Game(action) => {
                // The menu can start a game from either screen.
                self.screen = Screen::Game;
                return self.game.update(action, self.theme.charset);
            }
            Action::Practice(action) => self.practice.update(action),
            // An overlay hands on only its wish to be closed.
            Action::Overlay(_) => {}
            Action::Show(screen) => self.screen = screen,
            Action::Scroll(scroll) => self.scroll_state().scroll(scroll),
            Action::Escape => self.escape(),
            Action::OpenForm => {
                self.overlay = Some(Overlay::Form(Form::new(self.game.session()).into()));
            }
            Action::OpenHelp => {
                let help = Help::new(self.screen, self.game.recorder(), &self.practice.practice);
                self.overlay = Some(Overlay::Help(help));
            }
            Action::Repaint => return Some(Effect::Repaint),
            #[cfg(unix)]
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    pub fn scroll_state(&mut self) -> &mut ScrollState {
        match self.screen {
            Screen::Game => &mut self.game.scroll,
            Screen::Practice => &mut self.practice.view.scroll,
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut TextBox) -> Result<(), EditError>) {
        match self.screen {
            Screen::Game => self.game.edit(change),
            Screen::Practice => self.practice.edit(change),
        }
    }

    fn escape(&mut self) {
        let entry = match self.screen {
            Screen::Game => &self.game.entry,
            Screen::Practice => &self.practice.entry,
        };
        if entry.text().is_empty() {
            // Or the menu would have no row for the next exercise.
            if self.practice.is_typing_at_marks() {
                self.practice.update(PracticeAction::EndTyping);
            }
            let menu = Menu::new(self.screen, &self.contexts(), self.game.recorder());
            self.overlay = Some(Overlay::Menu(menu));
        } else {
            self.edit(|entry| {
                entry.clear();
                Ok(())
            });
        }
    }
}
