//! The Flow view: the flowchart beside its pseudocode, with the last entry's path lit in both.

mod chart;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::lesson::flow::{self, CodeLine};
use crate::model::Round;
use crate::tui::theme::STRONG;
use crate::tui::widgets::look::Look;
use crate::tui::widgets::scroll_view::{Anchor, ScrollView};

/// The longest line of the usual code, with its marker.
const CODE_WIDTH: usize = 37;

pub fn sheet(round: &Round, look: Look, width: usize) -> ScrollView<'static> {
    let mut lines = chart::lines(round, look.theme);
    let beside = width.checked_sub(chart::WIDTH + 1).filter(|&room| room >= CODE_WIDTH);
    let code = flow::pseudocode(round);
    let code = code.iter().flat_map(|line| code_lines(line, look, beside.unwrap_or(width)));
    if let Some(room) = beside {
        let gap = Span::raw(" ".repeat(1 + (room - CODE_WIDTH) / 4));
        for (index, code) in code.enumerate() {
            if index == lines.len() {
                lines.push(" ".repeat(chart::WIDTH).into());
            }
            lines[index].extend([gap.clone()].into_iter().chain(code));
        }
    } else {
        lines.push(Line::default());
        lines.extend(code);
    }
    ScrollView::new(look.frame("Flowchart and pseudocode"), Anchor::Start).lines(lines)
}

/// One line of code, wrapped if its numbers are long.
fn code_lines(line: &CodeLine, look: Look, width: usize) -> Vec<Line<'static>> {
    let (marker, style) = if line.ran { ("► ", STRONG) } else { ("  ", Style::new()) };
    let options = textwrap::Options::new(width.min(CODE_WIDTH) - 2).subsequent_indent("    ");
    let styled = |part: std::borrow::Cow<str>| {
        let (code, comment) = part.split_at(part.find("//").unwrap_or(part.len()));
        Line::from(vec![
            Span::styled(marker, look.theme.accent),
            Span::styled(code.to_owned(), style),
            Span::styled(comment.to_owned(), look.theme.accent),
        ])
    };
    textwrap::wrap(&line.text, options).into_iter().map(styled).collect()
}
