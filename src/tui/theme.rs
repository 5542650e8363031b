//! Styles, named by role, and how much ornament the window has room for.
//!
//! Prose keeps the terminal's own colours. Colour goes on chips and bars, always beside a shape or
//! a word that says the same, and only in hues that show on both black and white.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Padding};

use super::widgets::{ScrollView, cells, wrap_after};
use crate::model::Answer;
use crate::text::Charset;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().dim();

// Palettes redefine the first sixteen colours, and some of those are faint on white. These
// are the fixed ones after them.
const SLATE: Color = Color::Indexed(66);
const DEEP_SLATE: Color = Color::Indexed(23);
const GREEN: Color = Color::Indexed(34);
const GOLD: Color = Color::Indexed(172);
const DEEP_RED: Color = Color::Indexed(160);
const DEEP_BLUE: Color = Color::Indexed(26);
const DEEP_GREEN: Color = Color::Indexed(28);
const YELLOW: Color = Color::Indexed(220);
const WHITE: Color = Color::Indexed(231);
const BLACK: Color = Color::Indexed(16);

/// Below this, boxes shrink to a rule above their content.
const ROOMY: Size = Size::new(60, 20);
/// The views fill a window of this height. Any more rows are for those that need them.
const USUAL_HEIGHT: u16 = 24;

/// What a chip announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    Answer(Answer),
    Warning,
    Tip,
    Lost,
}

impl Chip {
    pub const WIDTH: u16 = 3;

    pub fn for_result(is_success: bool) -> Self {
        if is_success { Self::Answer(Answer::Correct) } else { Self::Lost }
    }
}

/// What the terminal can show, and so the style of each role. Every widget is given one.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Without colour none is set at all, since crossterm would turn each into a full reset.
    has_color: bool,
    pub charset: Charset,
    pub is_roomy: bool,
    pub spare_rows: u16,
}

impl Theme {
    pub fn new(has_color: bool, charset: Charset) -> Self {
        Self { has_color, charset, is_roomy: true, spare_rows: 0 }
    }

    pub fn for_window(self, size: Size) -> Self {
        let is_roomy = size.width >= ROOMY.width && size.height >= ROOMY.height;
        Self { is_roomy, spare_rows: size.height.saturating_sub(USUAL_HEIGHT), ..self }
    }

    fn ink(self, color: Color) -> Style {
        if self.has_color { Style::new().fg(color) } else { PLAIN }
    }

    fn badge(self, text: Color, background: Color) -> Style {
        if self.has_color { STRONG.fg(text).bg(background) } else { STRONG.reversed() }
    }

    pub fn accent(self) -> Style {
        self.ink(SLATE)
    }

    /// For the steps that have just run too: a block of colour shows from the back of a classroom.
    pub fn selected(self) -> Style {
        self.badge(WHITE, DEEP_SLATE)
    }

    /// For the few words that must not be missed.
    pub fn alert(self) -> Style {
        self.badge(BLACK, YELLOW)
    }

    pub fn stars(self) -> Style {
        self.ink(GOLD).bold()
    }

    pub fn answer(self, answer: Answer) -> Style {
        self.ink(match answer {
            Answer::TooHigh => Color::Red,
            Answer::TooLow => Color::LightBlue,
            Answer::Correct => GREEN,
        })
    }

    pub fn chip(self, chip: Chip) -> Span<'static> {
        match chip {
            Chip::Answer(Answer::TooHigh) => Span::styled(" ↓ ", self.badge(WHITE, DEEP_RED)),
            Chip::Answer(Answer::TooLow) => Span::styled(" ↑ ", self.badge(WHITE, DEEP_BLUE)),
            Chip::Answer(Answer::Correct) => Span::styled(" ✓ ", self.badge(WHITE, DEEP_GREEN)),
            Chip::Warning => Span::styled(" ! ", self.alert()),
            Chip::Lost => Span::styled(" ✗ ", self.alert()),
            Chip::Tip => Span::styled(" → ", self.selected()),
        }
    }

    pub fn lie_mark(self) -> Span<'static> {
        Span::styled("✗ lie", self.alert())
    }

    pub fn pass_mark(self, is_earned: bool) -> Span<'static> {
        if is_earned {
            Span::styled("✓", self.answer(Answer::Correct).bold())
        } else {
            Span::styled("✗", self.alert())
        }
    }

    /// A message, wrapped beside its chip.
    pub fn say(self, chip: Chip, text: &str, width: u16) -> Vec<Line<'static>> {
        wrap_after(self.chip(chip), text, PLAIN, width)
    }

    pub fn block(self, title: &str) -> Block<'static> {
        let block = if self.is_roomy {
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1))
        } else {
            // The spare column is the scrollbar's.
            Block::new().borders(Borders::TOP).padding(Padding::right(1))
        };
        block.border_style(MUTED).title(heading(title))
    }

    pub fn scroll_view<'a>(self, block: Block<'static>) -> ScrollView<'a> {
        ScrollView::new(block).spare_rows(self.spare_rows)
    }

    /// The rows that a block adds to its content.
    pub fn block_rows(self) -> u16 {
        if self.is_roomy { 2 } else { 1 }
    }

    /// The columns that a block of this width leaves for its content.
    pub fn inner_width(self, width: u16) -> u16 {
        width.saturating_sub(if self.is_roomy { 4 } else { 1 })
    }

    /// Lines a row up with the text in the blocks below it.
    pub fn margin(self) -> u16 {
        if self.is_roomy { 2 } else { 0 }
    }

    /// The columns between those of a table.
    pub fn gap(self) -> u16 {
        if self.is_roomy { 2 } else { 1 }
    }

    pub fn popup(self, title: &str) -> Block<'static> {
        self.block(title).border_style(self.accent())
    }

    /// The middle of the screen, with room for a popup of this many lines, or all of a small one.
    pub fn popup_area(self, screen: Rect, width: u16, lines: usize) -> Rect {
        let height = cells(lines).saturating_add(self.block_rows());
        if !self.is_roomy {
            return screen;
        }
        let in_use = screen.height.saturating_sub(self.spare_rows).max(height).min(screen.height);
        Rect { height: in_use, ..screen }.centered(Length(width), Length(height))
    }
}

/// A title in a block's border, which must not take the border's style.
pub fn heading(title: &str) -> Line<'static> {
    Span::styled(format!(" {title} "), STRONG.not_dim().fg(Color::Reset)).into()
}
