//! The event handler: decides whom a key or a paste is for.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::app::{App, Notice, Reaction};
use super::keymap::Command;
use super::overlays::Overlay;
use super::widgets::scroll_view::Step;
use super::widgets::text_box::{Refusal, TextBox};
use crate::game::session::Phase;

impl App {
    pub fn handle(&mut self, event: Event) -> Reaction {
        match event {
            // Windows also reports releases.
            Event::Key(key) if key.kind == KeyEventKind::Press => {
                self.normalise(key).map_or(Reaction::Nothing, |key| self.on_key(key))
            }
            Event::Paste(text) => self.edit(|text_box| text_box.paste(&text)),
            // Even at the old size: the window may have shrunk and grown back.
            Event::Resize(..) => Reaction::Refresh,
            _ => Reaction::Nothing,
        }
    }

    /// Terminals may send LF or CR LF for Enter, and Ctrl-H for Backspace.
    fn normalise(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let after_return = std::mem::replace(&mut self.after_return, key.code == KeyCode::Enter);
        match (key.code, key.modifiers) {
            (KeyCode::Char('j'), KeyModifiers::CONTROL) if after_return => None,
            (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some(KeyCode::Enter.into()),
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => Some(KeyCode::Backspace.into()),
            _ => Some(key),
        }
    }

    fn on_key(&mut self, key: KeyEvent) -> Reaction {
        let command = Command::for_key(key, self.session.phase());
        match (&mut self.overlay, command) {
            (Some(Overlay::Help(_)), _) => self.on_help_key(key, command),
            (Some(Overlay::Menu(menu)), _) if key.code == KeyCode::Enter => {
                let chosen = menu.chosen();
                self.update_from_overlay(chosen)
            }
            (Some(Overlay::Menu(menu)), _) => {
                if menu.navigate(key.code) {
                    Reaction::Repaint
                } else {
                    self.on_shortcut(command)
                }
            }
            (Some(Overlay::Form(form)), _) if key.code == KeyCode::Enter => {
                if let Some(settings) = form.submit() {
                    self.start(settings);
                }
                Reaction::Repaint
            }
            // The form takes letters as text, so only Esc and the Ctrl keys that leave get past it.
            (Some(Overlay::Form(_)), Some(command @ (Command::Escape | Command::Suspend))) => {
                self.update(command)
            }
            (Some(Overlay::Form(_)), Some(Command::Quit))
                if key.modifiers == KeyModifiers::CONTROL =>
            {
                Reaction::Quit
            }
            (Some(Overlay::Form(form)), _) => {
                if form.navigate(key.code) {
                    Reaction::Repaint
                } else {
                    self.edit(|text_box| text_box.press(key))
                }
            }
            (None, Some(command)) => self.update(command),
            (None, None) => self.edit(|text_box| text_box.press(key)),
        }
    }

    fn on_help_key(&mut self, key: KeyEvent, command: Option<Command>) -> Reaction {
        if let Some(step) = Step::for_key(key.code) {
            self.update(Command::Scroll(step))
        } else if key.code == KeyCode::Enter || command == Some(Command::Help) {
            self.update(Command::Escape)
        } else {
            self.on_shortcut(command)
        }
    }

    /// The menu and the help name shortcuts, so those work while either is open.
    fn on_shortcut(&mut self, command: Option<Command>) -> Reaction {
        match command {
            None | Some(Command::Submit | Command::Answer(_) | Command::Scroll(_)) => {
                Reaction::Nothing
            }
            Some(command) => self.update_from_overlay(command),
        }
    }

    fn update_from_overlay(&mut self, command: Command) -> Reaction {
        if !matches!(command, Command::Escape | Command::Suspend) {
            self.overlay = None;
        }
        self.update(command)
    }

    /// Applies a change to the box that has the cursor, if one has.
    fn edit(&mut self, change: impl FnOnce(&mut TextBox) -> Result<(), Refusal>) -> Reaction {
        match &mut self.overlay {
            Some(Overlay::Form(form)) => {
                form.edit(change);
                Reaction::Repaint
            }
            None if self.session.phase() == Phase::Guessing => match change(&mut self.entry) {
                Ok(()) => Reaction::Repaint,
                Err(refusal) => {
                    self.notice = Some(Notice::warning(refusal.sentence()));
                    Reaction::Repaint
                }
            },
            _ => Reaction::Nothing,
        }
    }
}
