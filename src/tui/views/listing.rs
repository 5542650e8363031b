//! The listing with its line numbers, for the Code view and for practice.

use ratatui::text::{Line, Span};

use crate::lesson::{Algorithm, Step, listing};
use crate::tui::theme::{MUTED, PLAIN, STRONG, Theme};

const GUTTER: u16 = 3;

type Rows = (Vec<Line<'static>>, Vec<Step>);

/// The rows, and the step that each belongs to. Those on `path` are lit, and a line that is too
/// long runs on over rows that have no number.
pub fn rows(algorithm: Algorithm, path: &[Step], theme: Theme, width: u16) -> Rows {
    let room = width.saturating_sub(GUTTER).into();
    let options = textwrap::Options::new(room).subsequent_indent("        ");
    let (mut rows, mut steps) = Rows::default();
    for (number, line) in (1..).zip(listing::until_loop(algorithm)) {
        let (marker, style) =
            if path.contains(&line.step) { ("►", STRONG) } else { (" ", PLAIN) };
        for (index, part) in textwrap::wrap(&line.text, &options).iter().enumerate() {
            let (code, comment) = part.split_at(part.find("//").unwrap_or(part.len()));
            rows.push(Line::from(vec![
                Span::styled(if index == 0 { format!("{number:2}") } else { "  ".into() }, MUTED),
                Span::styled(marker, theme.accent()),
                Span::styled(code.to_owned(), style),
                Span::styled(comment.to_owned(), theme.accent()),
            ]));
            steps.push(line.step);
        }
    }
    (rows, steps)
}
