//! A frame that is exactly as tall as its lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph, Widget};

use super::look::Look;

pub struct Panel {
    frame: Block<'static>,
    lines: Vec<Line<'static>>,
    height: u16,
}

impl Panel {
    pub fn new(frame: Block<'static>, lines: Vec<Line<'static>>, look: Look) -> Self {
        Self { frame, height: look.framed_height(lines.len()), lines }
    }

    pub fn height(&self) -> u16 {
        self.height
    }
}

impl Widget for Panel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Paragraph::new(self.lines).block(self.frame).render(area, buffer);
    }
}
