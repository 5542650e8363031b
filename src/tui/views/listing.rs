//! The listing with its line numbers, for the Code view and for practice.

use ratatui::text::{Line, Span};

use crate::lesson::{Algorithm, Step, listing};
use crate::tui::theme::{MUTED, PLAIN, Theme};

const GUTTER: u16 = 3;

/// A line that is too long runs on over rows that have no number.
pub struct Listing {
    pub rows: Vec<Line<'static>>,
    /// The step that each row belongs to.
    pub steps: Vec<Step>,
    /// The number of the line that each row belongs to.
    pub numbers: Vec<usize>,
}

impl Listing {
    /// The steps on `path` are lit.
    pub fn new(algorithm: Algorithm, path: &[Step], theme: Theme, width: u16) -> Self {
        let room = width.saturating_sub(GUTTER).into();
        let options = textwrap::Options::new(room).subsequent_indent("        ");
        let mut rows = Vec::new();
        let mut steps = Vec::new();
        let mut numbers = Vec::new();
        for (number, line) in (1..).zip(listing::until_loop(algorithm)) {
            let is_lit = path.contains(&line.step);
            for (index, part) in textwrap::wrap(&line.text, &options).iter().enumerate() {
                numbers.push(number);
                let number = if index == 0 { format!("{number:2}") } else { "  ".into() };
                rows.push(row(number, part, is_lit, theme));
                steps.push(line.step);
            }
        }
        Self { rows, steps, numbers }
    }
}

fn row(number: String, text: &str, is_lit: bool, theme: Theme) -> Line<'static> {
    let (code, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
    let marker = if is_lit { '►' } else { ' ' };
    Line::from(vec![
        Span::styled(number, MUTED),
        Span::styled(format!("{marker}{code}"), if is_lit { theme.selected() } else { PLAIN }),
        Span::styled(comment.to_owned(), theme.accent()),
    ])
}
