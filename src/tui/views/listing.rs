//! The listing with its line numbers, for the Code view and for practice.

use ratatui::text::{Line, Span};

use crate::lesson::{Algorithm, Step, listing};
use crate::tui::theme::{MUTED, PLAIN, STRONG, Theme};

const GUTTER: u16 = 3;

/// The rows, each with its step. Those on `path` are lit, and a line that is too long runs on
/// over rows that have no number.
pub fn rows(
    algorithm: Algorithm,
    path: &[Step],
    theme: Theme,
    width: u16,
) -> Vec<(Step, Line<'static>)> {
    let options =
        textwrap::Options::new(width.saturating_sub(GUTTER).into()).subsequent_indent("        ");
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(listing::until_loop(algorithm)) {
        let (marker, style) =
            if path.contains(&line.step) { ("►", STRONG) } else { (" ", PLAIN) };
        for (index, part) in textwrap::wrap(&line.text, &options).iter().enumerate() {
            let (code, comment) = part.split_at(part.find("//").unwrap_or(part.len()));
            let row = Line::from(vec![
                Span::styled(if index == 0 { format!("{number:2}") } else { "  ".into() }, MUTED),
                Span::styled(marker, theme.accent()),
                Span::styled(code.to_owned(), style),
                Span::styled(comment.to_owned(), theme.accent()),
            ]);
            rows.push((line.step, row));
        }
    }
    rows
}
