//! A framed list of lines that scrolls. Every view is one.
//!
//! Lines are made on demand, so a frame costs the same with twenty guesses as with a million.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Scrollbar, ScrollbarOrientation, ScrollbarState};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::tui::theme::STRONG;

/// Where a sheet rests until the player scrolls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    /// Follows a log as it grows.
    End,
}

struct Section<'a> {
    length: usize,
    line: Box<dyn Fn(usize) -> Line<'static> + 'a>,
}

pub struct ScrollView<'a> {
    frame: Block<'static>,
    anchor: Anchor,
    /// Stays in place above what scrolls.
    heading: Vec<Line<'static>>,
    sections: Vec<Section<'a>>,
}

impl<'a> ScrollView<'a> {
    pub fn new(frame: Block<'static>, anchor: Anchor) -> Self {
        Self { frame, anchor, heading: Vec::new(), sections: Vec::new() }
    }

    pub fn heading(self, heading: Vec<Line<'static>>) -> Self {
        Self { heading, ..self }
    }

    pub fn lines(self, lines: Vec<Line<'static>>) -> Self {
        self.rows(lines.len(), move |index| lines[index].clone())
    }

    pub fn rows(mut self, length: usize, line: impl Fn(usize) -> Line<'static> + 'a) -> Self {
        self.sections.push(Section { length, line: Box::new(line) });
        self
    }

    fn length(&self) -> usize {
        self.sections.iter().map(|section| section.length).sum()
    }

    fn line(&self, mut index: usize) -> Option<Line<'static>> {
        for section in &self.sections {
            if index < section.length {
                return Some((section.line)(index));
            }
            index -= section.length;
        }
        None
    }

    pub fn extent(&self, area: Rect) -> Extent {
        let page = usize::from(self.frame.inner(area).height).saturating_sub(self.heading.len());
        Extent { page, last_top: self.length().saturating_sub(page), anchor: self.anchor }
    }

    pub fn render(&self, area: Rect, buffer: &mut Buffer, scroll: Scroll) {
        let (inside, extent) = (self.frame.inner(area), self.extent(area));
        let top = scroll.top(extent);
        (&self.frame).render(area, buffer);
        let lines = self.heading.iter().cloned().chain((top..).map_while(|index| self.line(index)));
        for (row, line) in inside.rows().zip(lines) {
            line.render(row, buffer);
        }
        if extent.overflows() && !inside.is_empty() {
            let mut state = ScrollbarState::new(extent.last_top + 1)
                .position(top)
                .viewport_content_length(extent.page);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .thumb_symbol("┃")
                .thumb_style(STRONG.not_dim())
                .render(Rect { y: inside.y, height: inside.height, ..area }, buffer, &mut state);
        }
    }
}

/// How far a sheet can scroll in the room that it has.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    page: usize,
    last_top: usize,
    anchor: Anchor,
}

impl Extent {
    pub fn overflows(self) -> bool {
        self.last_top > 0
    }

    fn resting_top(self) -> usize {
        match self.anchor {
            Anchor::Start => 0,
            Anchor::End => self.last_top,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    LineUp,
    LineDown,
    PageUp,
    PageDown,
}

impl Step {
    pub fn for_key(code: KeyCode) -> Option<Self> {
        match code {
            KeyCode::Up => Some(Self::LineUp),
            KeyCode::Down => Some(Self::LineDown),
            KeyCode::PageUp => Some(Self::PageUp),
            KeyCode::PageDown => Some(Self::PageDown),
            _ => None,
        }
    }
}

/// The first line shown, or `None` while the sheet rests at its anchor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll(Option<usize>);

impl Scroll {
    fn top(self, extent: Extent) -> usize {
        self.0.map_or(extent.resting_top(), |top| top.min(extent.last_top))
    }

    pub fn step(&mut self, step: Step, extent: Extent) {
        let top = self.top(extent);
        let top = match step {
            Step::LineUp => top.saturating_sub(1),
            Step::LineDown => top + 1,
            Step::PageUp => top.saturating_sub(extent.page),
            Step::PageDown => top + extent.page,
        };
        self.0 = Some(top.min(extent.last_top)).filter(|&top| top != extent.resting_top());
    }
}
