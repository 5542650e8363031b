//! How much ornament there is room for, and the frames and paragraphs that follow from it.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Padding};

use crate::tui::theme::{Chip, MUTED, STRONG, Theme};

const ROOMY: Size = Size::new(60, 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Density {
    Roomy,
    /// Boxes shrink to a rule above their content.
    Compact,
}

#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub theme: &'a Theme,
    density: Density,
}

impl<'a> Look<'a> {
    pub fn new(theme: &'a Theme, size: Size) -> Self {
        let is_roomy = size.width >= ROOMY.width && size.height >= ROOMY.height;
        Self { theme, density: if is_roomy { Density::Roomy } else { Density::Compact } }
    }

    pub fn is_roomy(self) -> bool {
        self.density == Density::Roomy
    }

    pub fn frame(self, title: &str) -> Block<'static> {
        let title = Span::styled(format!(" {title} "), STRONG.not_dim().fg(Color::Reset));
        self.untitled_frame().border_style(MUTED).title(title)
    }

    fn untitled_frame(self) -> Block<'static> {
        match self.density {
            Density::Roomy => {
                Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1))
            }
            // The spare column is the scrollbar's.
            Density::Compact => Block::new().borders(Borders::TOP).padding(Padding::right(1)),
        }
    }

    /// What a frame leaves for its content.
    pub fn inside(self, area: Rect) -> Rect {
        self.untitled_frame().inner(area)
    }

    /// A message, wrapped beside its chip.
    pub fn say(self, chip: Chip, text: &str, width: usize) -> Vec<Line<'static>> {
        wrap_after(self.theme.chip(chip), text, Style::new(), width)
    }

    /// The height of a frame around this many lines.
    pub fn framed_height(self, lines: usize) -> u16 {
        cells(lines).saturating_add(if self.is_roomy() { 2 } else { 1 })
    }
}

/// A length in the unit that ratatui uses.
pub fn cells(length: usize) -> u16 {
    u16::try_from(length).unwrap_or(u16::MAX)
}

/// Wrapping here, rather than in a `Paragraph`, lets the layout know the height beforehand.
pub fn wrap(text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
    wrap_after(Span::raw(""), text, style, width)
}

/// Wraps `text` in a column of its own, to the right of `lead`.
pub fn wrap_after(
    lead: Span<'static>,
    text: &str,
    style: Style,
    width: usize,
) -> Vec<Line<'static>> {
    let indent = lead.width() + usize::from(!lead.content.is_empty());
    let options = textwrap::Options::new(width.saturating_sub(indent).max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lead = Some(lead);
    let line = |part: std::borrow::Cow<str>| {
        let lead = lead.take().unwrap_or_default();
        let gap = Span::raw(" ".repeat(indent - lead.width()));
        Line::from(vec![lead, gap, Span::styled(part.into_owned(), style)])
    };
    textwrap::wrap(text, options).into_iter().map(line).collect()
}
