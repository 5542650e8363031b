//! The menu: each command by name, since some terminals keep Ctrl keys for themselves.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::widgets::{List, ListState};

use super::{next_in_ring, open, place, previous_in_ring};
use crate::game::session::{Phase, Session};
use crate::tui::keymap::Command;
use crate::tui::views;
use crate::tui::widgets::look::Look;

const WIDTH: u16 = 36;

struct Item {
    name: String,
    keys: &'static str,
    command: Command,
}

pub struct Menu {
    items: Vec<Item>,
    selected: usize,
}

impl Menu {
    pub fn new(session: &Session) -> Self {
        let item = |name: &str, keys, command| Item { name: name.into(), keys, command };
        let give_up = item("Give up", "Ctrl-G", Command::GiveUp);
        // The first item is harmless, so a stray Esc and Enter lose nothing.
        let mut items = vec![item("Back to the game", "Esc", Command::Escape)];
        match session.phase() {
            Phase::Guessing => items.extend([item("Tip", "Ctrl-T", Command::Tip), give_up]),
            Phase::Answering(_) => {
                items.extend([item("Undo", "Backspace", Command::Undo), give_up]);
            }
            Phase::Over(_) => items.push(item("Play again", "r", Command::Replay)),
        }
        items.push(item("New game", "Ctrl-N", Command::NewGame));
        let show = |&view| item(&format!("{} view", views::name(view)), "", Command::Show(view));
        items.extend(session.profile().views.iter().map(show));
        items.push(item("Help", "?", Command::Help));
        items.extend(cfg!(unix).then(|| item("Suspend", "Ctrl-Z", Command::Suspend)));
        items.push(item("Quit", "Ctrl-C", Command::Quit));
        Self { items, selected: 0 }
    }

    /// Moves the selection, and says whether the key was one for that.
    pub fn navigate(&mut self, code: KeyCode) -> bool {
        self.selected = match code {
            KeyCode::Down | KeyCode::Tab => next_in_ring(self.selected, self.items.len()),
            KeyCode::Up | KeyCode::BackTab => previous_in_ring(self.selected, self.items.len()),
            KeyCode::Home | KeyCode::PageUp => 0,
            KeyCode::End | KeyCode::PageDown => self.items.len() - 1,
            _ => return false,
        };
        true
    }

    pub fn chosen(&self) -> Command {
        self.items[self.selected].command
    }

    pub fn draw(&self, look: Look, stage: Rect, frame: &mut Frame) {
        let inside = open(look, "Menu", place(look, stage, WIDTH, self.items.len()), frame);
        let row = |Item { name, keys, .. }: &Item| {
            format!("{name:0$}{keys}", usize::from(inside.width).saturating_sub(keys.len() + 3))
        };
        let list = List::new(self.items.iter().map(row))
            .highlight_symbol("► ")
            .highlight_style(look.theme.selected)
            .scroll_padding(1);
        let mut selection = ListState::default().with_selected(Some(self.selected));
        frame.render_stateful_widget(list, inside, &mut selection);
    }
}
