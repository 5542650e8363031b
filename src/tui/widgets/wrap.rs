//! Breaks text into lines.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Wrapping here, rather than in a `Paragraph`, lets the layout know the height beforehand.
pub fn wrap(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    wrap_after(Span::raw(""), text, style, width)
}

/// Breaks lines only after commas, so that each item of a list stays whole.
pub fn wrap_list(text: &str, width: u16) -> Vec<Line<'static>> {
    let items = WordSeparator::Custom(|line| Box::new(line.split_inclusive(", ").map(Word::from)));
    let options = Options::new(usize::from(width).max(1)).word_separator(items);
    textwrap::wrap(text, options).into_iter().map(|line| Line::raw(line.into_owned())).collect()
}

/// Wraps `text` in a column of its own, to the right of `lead`.
pub fn wrap_after(lead: Span<'static>, text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let indent = lead.width() + usize::from(!lead.content.is_empty());
    let options = Options::new(usize::from(width).saturating_sub(indent).max(1))
        .word_splitter(WordSplitter::NoHyphenation);
    let mut lead = Some(lead);
    let line = |part: std::borrow::Cow<str>| {
        let lead = lead.take().unwrap_or_default();
        let gap = Span::raw(" ".repeat(indent - lead.width()));
        Line::from(vec![lead, gap, Span::styled(part.into_owned(), style)])
    };
    textwrap::wrap(text, options).into_iter().map(line).collect()
}
