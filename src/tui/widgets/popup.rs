//! Places a block over the middle of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Block, Clear, Widget};

use super::wrap::cells;

pub struct Popup {
    pub block: Block<'static>,
    /// `None` takes the whole screen.
    pub width: Option<u16>,
}

impl Popup {
    pub fn inner_width(&self, screen: Rect) -> u16 {
        self.block.inner(self.area(screen, 0)).width
    }

    /// Where the block goes, if it is to hold this many lines.
    pub fn area(&self, screen: Rect, lines: usize) -> Rect {
        let Some(width) = self.width else { return screen };
        let height = cells(lines).saturating_add(screen.height - self.block.inner(screen).height);
        screen.centered(Constraint::Length(width), Constraint::Length(height))
    }

    /// Draws the empty block, and returns the room inside it.
    pub fn open(self, screen: Rect, lines: usize, buf: &mut Buffer) -> Rect {
        let area = self.area(screen, lines);
        Clear.render(area, buf);
        (&self.block).render(area, buf);
        self.block.inner(area)
    }
}
