//! A line of text with a cursor. `tui-input` does the editing; this bounds it and draws it safely.

use crossterm::event::{Event, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::cells::cells;
use crate::text::printable;

/// Why the box was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    TooLong,
    SeveralLines,
}

impl EditError {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::TooLong => "Invalid: too long.",
            Self::SeveralLines => "Invalid: that paste has several lines. Paste one.",
        }
    }
}

/// A line that can be typed and pasted into, up to a length. It never holds only spaces. A
/// reference to it is its widget.
#[derive(Clone, Debug)]
pub struct TextBox {
    input: Input,
    /// Typing may go one character past this, so that a box that has refused a key is never valid.
    max_chars: usize,
    mask: Option<char>,
}

impl TextBox {
    pub fn new(max_chars: usize) -> Self {
        Self { input: Input::default(), max_chars, mask: None }
    }

    pub fn masked(self, is_masked: bool) -> Self {
        Self { mask: is_masked.then_some('•'), ..self }
    }

    pub fn set_text(&mut self, text: String) {
        self.input = Input::new(text);
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_at_start(&self) -> bool {
        self.input.cursor() == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.input.cursor() == self.text().chars().count()
    }

    pub fn clear(&mut self) {
        self.input.reset();
    }

    pub fn press(&mut self, key: KeyEvent) -> Result<(), EditError> {
        let Some(request) = to_input_request(&Event::Key(key)) else { return Ok(()) };
        let mut edited = self.input.clone();
        edited.handle(request);
        if edited.value().chars().count() > self.max_chars + 1 {
            return Err(EditError::TooLong);
        }
        self.input = edited;
        self.clear_if_blank();
        Ok(())
    }

    /// Takes all of a paste or none of it, and never submits. A line end at its close stays in the
    /// box as a space, so that the next paste can't be glued to it.
    pub fn paste(&mut self, pasted: &str) -> Result<(), EditError> {
        if self.text().chars().chain(pasted.chars()).nth(self.max_chars).is_some() {
            return Err(EditError::TooLong);
        }
        if pasted.trim_end().contains(['\n', '\r']) {
            return Err(EditError::SeveralLines);
        }
        for character in pasted.chars() {
            self.input.handle(InputRequest::InsertChar(character));
        }
        self.clear_if_blank();
        Ok(())
    }

    /// Spaces can't be seen, and keys do other things in an empty box.
    fn clear_if_blank(&mut self) {
        if self.text().trim().is_empty() {
            self.clear();
        }
    }

    /// Where the cursor is, when the box is drawn in `area`.
    pub fn cursor(&self, area: Rect) -> Position {
        let shown = self.shown();
        let column = shown.visual_cursor().saturating_sub(scroll(&shown, area));
        Position::new(area.x.saturating_add(cells(column)), area.y)
    }

    /// The same line, masked or else safe to print.
    fn shown(&self) -> Input {
        let text = printable(self.text());
        let text = text.chars().map(|character| self.mask.unwrap_or(character)).collect();
        Input::new(text).with_cursor(self.input.cursor())
    }
}

/// The columns that are out of sight on the left. The cursor needs a column of its own.
fn scroll(input: &Input, area: Rect) -> usize {
    input.visual_scroll(area.width.saturating_sub(1).into())
}

impl Widget for &TextBox {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let shown = self.shown();
        Paragraph::new(shown.value()).scroll((0, cells(scroll(&shown, area)))).render(area, buf);
    }
}
