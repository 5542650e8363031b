//! Text as a row of the terminal's cells.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

/// A length in the unit that ratatui uses.
pub fn cells(length: usize) -> u16 {
    u16::try_from(length).unwrap_or(u16::MAX)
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
