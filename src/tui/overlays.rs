//! What opens over the game and takes the keys until it is closed.

mod form;
pub mod help;
mod menu;

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Block, Clear};

pub use self::form::Form;
pub use self::menu::Menu;
use super::ui::centered;
use super::widgets::look::Look;
use super::widgets::scroll_view::Scroll;
use crate::game::session::Session;

pub enum Overlay {
    Menu(Menu),
    Help(Scroll),
    Form(Box<Form>),
}

impl Overlay {
    pub fn draw(&self, session: &Session, look: Look, stage: Rect, frame: &mut Frame) {
        match self {
            Self::Menu(menu) => menu.draw(look, stage, frame),
            Self::Form(form) => form.draw(look, stage, frame),
            Self::Help(scroll) => {
                let (sheet, area) = help::sheet(session, look, stage);
                frame.render_widget(Clear, area);
                sheet.render(area, frame.buffer_mut(), *scroll);
            }
        }
    }
}

/// Where an overlay of this many lines goes: in the middle, or all over a small screen.
fn place(look: Look, stage: Rect, width: u16, lines: usize) -> Rect {
    if look.is_roomy() {
        centered(stage, Size::new(width, look.framed_height(lines)))
    } else {
        stage
    }
}

fn border(look: Look, title: &str) -> Block<'static> {
    look.frame(title).border_style(look.theme.accent)
}

/// Clears and frames `area`, and returns the room inside.
fn open(look: Look, title: &str, area: Rect, frame: &mut Frame) -> Rect {
    frame.render_widget(Clear, area);
    frame.render_widget(border(look, title), area);
    look.inside(area)
}

/// The index one step on from `index` in a ring of `length`.
fn next_in_ring(index: usize, length: usize) -> usize {
    (index + 1) % length
}

fn previous_in_ring(index: usize, length: usize) -> usize {
    (index + length - 1) % length
}
