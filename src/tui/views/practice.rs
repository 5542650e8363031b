//! Practice: the table that is being filled in, then its marks, and the listing below them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::listing;
use super::trace_table::TraceTable;
use crate::lesson::algorithm::{Step, Test};
use crate::lesson::marking::{self, COLUMNS, Mark, Marking};
use crate::lesson::practice::Practice;
use crate::lesson::trace::Column;
use crate::model::Answer;
use crate::text::format::Notation;
use crate::tui::theme::{Chip, STRONG, Theme};
use crate::tui::widgets::scroll_view::{Anchor, ScrollState, ScrollView};
use crate::tui::widgets::wrap::wrap_after;

/// The table stays in place if it leaves this many rows for what scrolls below it.
const ROWS_BELOW: usize = 6;

pub struct PracticeView<'a> {
    pub practice: &'a Practice,
    pub theme: Theme,
}

impl StatefulWidget for PracticeView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ScrollState) {
        let Self { practice, theme } = self;
        let (width, marking) = (theme.inner_width(area.width), practice.marking());
        let style = |pass: usize, column| {
            let marks =
                marking.as_ref().zip(pass.checked_sub(1)).map(|(marking, row)| marking.rows[row]);
            match marks
                .zip(COLUMNS.iter().position(|&asked| asked == column))
                .map(|(marks, index)| marks[index])
            {
                Some(Mark::Wrong) => theme.alert(),
                Some(Mark::Carried) => STRONG.underlined(),
                _ if practice.next_cell() == Some((pass, column)) => theme.selected(),
                _ => Style::new(),
            }
        };
        let table = TraceTable::new(practice.exercise().trace(), width);
        let headings = table.heading_rows();
        let view = ScrollView::new(theme.block(&practice.title(Notation::Screen)));
        let view =
            table.add_to(view, |pass, column| (practice.cell(pass, column), style(pass, column)));
        let view = view.lines(vec![Line::default()]);

        let table_rows = view.height();
        let is_pinned =
            table_rows + ROWS_BELOW <= area.height.saturating_sub(theme.block_rows()).into();
        let (steps, code): (Vec<Step>, Vec<Line>) =
            listing::rows(practice.algorithm(), &[], theme, width).into_iter().unzip();
        let row_of = |step| {
            Anchor::Row(table_rows + steps.iter().position(|&other| other == step).unwrap_or(0))
        };
        // The listing shows the lines that matter to the cell in hand.
        let anchor = match practice.next_cell() {
            None => Anchor::Start,
            Some((pass, _)) if !is_pinned => Anchor::Row(headings + pass),
            Some((_, Column::Guesses)) => row_of(Step::Count),
            Some(_) => row_of(Step::Decide(Test::Greater)),
        };
        let marks = marking.as_ref().map(|marking| self.marks(marking, width)).unwrap_or_default();
        let view = view.lines(marks).lines(code).anchor(anchor);
        view.pin(if is_pinned { table_rows } else { 0 }).render(area, buffer, state);
    }
}

impl PracticeView<'_> {
    fn marks(&self, marking: &Marking, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for &mistake in &marking.mistakes {
            lines.extend(self.theme.say(Chip::Tip, &marking::diagnosis(mistake), width));
        }
        for (pass, &marks) in (1..).zip(&marking.rows) {
            let explanations = self.practice.explanations(pass, marks, Notation::Screen);
            let (sign, text) = if explanations.is_empty() {
                (Span::styled("✓", self.theme.answer(Answer::Correct)), "right.".into())
            } else {
                (Span::styled("✗", STRONG), explanations.join("\n"))
            };
            lines.extend(wrap_after(sign, &format!("Pass {pass}: {text}"), Style::new(), width));
        }
        lines.push(Line::default());
        lines
    }
}
