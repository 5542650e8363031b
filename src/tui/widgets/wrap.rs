//! Fits text to a width.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

/// A length in the unit that ratatui uses.
pub fn cells(length: usize) -> u16 {
    u16::try_from(length).unwrap_or(u16::MAX)
}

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

/// `Table` would cut a cell off without a sign.
pub fn shortened(mut text: String, width: u16) -> String {
    let width = usize::from(width);
    if text.width() > width {
        while text.width() >= width && text.pop().is_some() {}
        text.push('…');
    }
    text
}

/// Styled characters as a line, with a span for each run of one style.
pub fn line_of(cells: &[(char, Style)]) -> Line<'static> {
    let span = |run: &[(char, Style)]| {
        Span::styled(run.iter().map(|&(symbol, _)| symbol).collect::<String>(), run[0].1)
    };
    cells.chunk_by(|one, next| one.1 == next.1).map(span).collect()
}
