//! What opens over the game and takes the keys until it is closed.

mod form;
mod help;
mod menu;

use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::Rect;

pub use self::form::Form;
pub use self::help::Help;
pub use self::menu::Menu;
use super::action::Action;
use super::keymap::{self, Context};
use super::theme::Theme;

pub enum Overlay {
    Menu(Menu),
    Help(Help),
    Form(Box<Form>),
}

impl Overlay {
    pub fn contexts(&self) -> &'static [Context] {
        match self {
            Self::Menu(_) => &[Context::Menu],
            Self::Help(_) => &[Context::Help],
            Self::Form(form) => form.contexts(),
        }
    }

    /// An action that is returned closes the overlay. `shortcut` is what the key does outside it.
    pub fn handle_key(&mut self, key: KeyEvent, shortcut: Option<Action>) -> Option<Action> {
        match (keymap::action(key, self.contexts()), self) {
            (action, Self::Form(form)) => form.handle_key(key, action),
            (Some(action), Self::Menu(menu)) => menu.update(action),
            (Some(action), Self::Help(help)) => help.update(action),
            (None, _) => shortcut,
        }
    }

    pub fn render(&mut self, frame: &mut Frame, area: Rect, theme: Theme) {
        match self {
            Self::Menu(menu) => menu.render(frame, area, theme),
            Self::Help(help) => help.render(frame, area, theme),
            Self::Form(form) => form.render(frame, area, theme),
        }
    }
}
