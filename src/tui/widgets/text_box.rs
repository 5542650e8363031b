//! A line of text with a cursor. `tui-input` does the editing; this bounds it and draws it safely.

use crossterm::event::{Event, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use super::look::cells;
use crate::model::{Entry, Invalid};

use crate::text::{format, round};

/// One character more than an entry may have, so that a full box is never a valid one.
const CAPACITY: usize = Entry::MAX_CHARS + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLong,
    SeveralLines,
}

impl Refusal {
    pub fn sentence(self) -> String {
        match self {
            Self::TooLong => round::invalid(Invalid::TooLong),
            Self::SeveralLines => "Invalid: that paste has several lines. Paste one.".into(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct TextBox {
    input: Input,
    mask: Option<char>,
}

impl TextBox {
    pub fn holding(text: String) -> Self {
        Self { input: Input::new(text), mask: None }
    }

    pub fn masked() -> Self {
        Self { input: Input::default(), mask: Some('•') }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn clear(&mut self) {
        self.input.reset();
    }

    pub fn take(&mut self) -> Entry {
        Entry::new(&self.input.value_and_reset())
    }

    pub fn press(&mut self, key: KeyEvent) -> Result<(), Refusal> {
        let Some(request) = to_input_request(&Event::Key(key)) else { return Ok(()) };
        let mut edited = self.input.clone();
        edited.handle(request);
        if edited.value().chars().count() > CAPACITY {
            return Err(Refusal::TooLong);
        }
        self.input = edited;
        Ok(())
    }

    /// Takes all of a paste or none of it, and never submits. A line end at its close stays in the
    /// box as a space, so that the next paste can't be glued to it.
    pub fn paste(&mut self, pasted: &str) -> Result<(), Refusal> {
        if self.text().chars().chain(pasted.chars()).nth(Entry::MAX_CHARS).is_some() {
            return Err(Refusal::TooLong);
        }
        if pasted.trim_end().contains(['\n', '\r']) {
            return Err(Refusal::SeveralLines);
        }
        for character in pasted.chars() {
            self.input.handle(InputRequest::InsertChar(character));
        }
        Ok(())
    }

    /// Draws the part around the cursor, and returns where the cursor is.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) -> Position {
        let shown = format::printable(self.text());
        let mut characters = shown.chars().map(|character| self.mask.unwrap_or(character));
        let mut before: String = characters.by_ref().take(self.input.cursor()).collect();
        while !before.is_empty() && before.width() >= area.width.into() {
            before.remove(0);
        }
        let cursor = Position::new(area.x.saturating_add(cells(before.width())), area.y);
        if !area.is_empty() {
            let visible: String = before.chars().chain(characters).collect();
            buffer.set_stringn(area.x, area.y, visible, area.width.into(), Style::new());
        }
        cursor
    }
}
