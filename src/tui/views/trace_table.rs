//! A trace table that fits its width, for the Trace view and for practice.

use ratatui::layout::Constraint::Length;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::scale::{figure_width, number_width};
use crate::lesson::trace::{Cell, Column, Trace};
use crate::text::format::Notation;
use crate::tui::theme::{MUTED, STRONG};
use crate::tui::widgets::scroll_view::ScrollView;
use crate::tui::widgets::wrap::{cells, shortened, spare_width, wrap};

/// Room for "Too high", and for "Correct in" with the rest of it on the row below.
const NARROWEST_OUTPUT: u16 = 10;

/// How far the table has been cut down. Each step is taken only if the last didn't fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Full,
    /// Short headings, and no column for the secret, which never changes.
    Short,
    Essential,
}

pub struct TraceTable {
    /// Each with its width.
    columns: Vec<(Column, u16)>,
    fit: Fit,
    rows: usize,
}

impl TraceTable {
    pub fn new(trace: Trace, width: u16) -> Self {
        let table = |fit| Self::with_fit(trace, width, fit);
        let has_room = |table: &Self| table.output_width() >= NARROWEST_OUTPUT;
        [Fit::Full, Fit::Short]
            .into_iter()
            .map(table)
            .find(has_room)
            .unwrap_or_else(|| table(Fit::Essential))
    }

    fn with_fit(trace: Trace, width: u16, fit: Fit) -> Self {
        let rules = trace.round.rules();
        let number = number_width(rules.range).max(rules.rogue.map_or(0, figure_width));
        let is_kept = |column: &Column| match column {
            Column::Secret => fit == Fit::Full,
            Column::Pass | Column::Low | Column::High => fit < Fit::Essential,
            _ => true,
        };
        let sized = |column| {
            let content = match column {
                Column::Pass | Column::Guesses => figure_width(trace.row_count()),
                Column::Equal | Column::Greater | Column::Output | Column::Answer => 3,
                _ => number,
            };
            (
                column,
                heading(column, fit)
                    .map(|line| cells(line.len()))
                    .into_iter()
                    .fold(content, u16::max),
            )
        };
        let columns = trace.columns().iter().copied().filter(is_kept).map(sized).collect();
        let mut table = Self { columns, fit, rows: trace.row_count() };
        let spacing = table.spacing();
        if let Some(((_, output), others)) = table.columns.split_last_mut() {
            *output = spare_width(width, others, spacing);
        }
        table
    }

    fn spacing(&self) -> u16 {
        if self.fit == Fit::Full { 2 } else { 1 }
    }

    fn output_width(&self) -> u16 {
        self.columns.last().map_or(0, |&(_, width)| width)
    }

    pub fn shows_the_secret(&self) -> bool {
        self.columns.iter().any(|&(column, _)| column == Column::Secret)
    }

    pub fn heading_rows(&self) -> usize {
        1 + usize::from(
            self.columns.iter().any(|&(column, _)| !heading(column, self.fit)[0].is_empty()),
        )
    }

    /// Adds the table to `view`. `cell` gives each cell, with its style, for a pass and a column.
    pub fn add_to<'a>(
        self,
        view: ScrollView<'a>,
        cell: impl Fn(usize, Column) -> (Cell, Style) + 'a,
    ) -> ScrollView<'a> {
        let table = Table::default()
            .widths(self.columns.iter().map(|&(_, width)| Length(width)))
            .column_spacing(self.spacing());
        let (headings, last_column) = (self.heading_rows(), self.columns.len() - 1);
        // Only the last output can be long, and it runs on over further rows.
        let (output, style) = cell(self.rows - 1, self.columns[last_column].0);
        let last_output = wrap(&output.text(Notation::Screen), style, self.output_width());

        view.table(table, headings + self.rows + last_output.len() - 1, move |index| {
            let text = |(position, &(column, width)): (usize, &(Column, u16))| {
                let Some(pass) = index.checked_sub(headings) else {
                    return Line::styled(heading(column, self.fit)[2 - headings + index], STRONG);
                };
                let (cell, style) = match (pass + 1).checked_sub(self.rows) {
                    Some(run_on) if position == last_column && output != Cell::Empty => {
                        return last_output[run_on].clone();
                    }
                    Some(1..) => return Line::default(),
                    _ => cell(pass, column),
                };
                let text = match cell {
                    Cell::Init if self.fit > Fit::Full => "0".into(),
                    _ => shortened(cell.text(Notation::Screen), width),
                };
                let style = if cell == Cell::Dash { MUTED.patch(style) } else { style };
                Span::styled(if text.is_empty() { " ".repeat(width.into()) } else { text }, style)
                    .into()
            };
            Row::new(self.columns.iter().enumerate().map(text))
        })
    }
}

/// A heading's two rows.
fn heading(column: Column, fit: Fit) -> [&'static str; 2] {
    match (column, fit) {
        (Column::Equal, Fit::Full) => ["guess =", "secret?"],
        (Column::Greater, Fit::Full) => ["guess >", "secret?"],
        (Column::Equal, _) => ["", "equal"],
        (Column::Greater, _) => ["", "above"],
        (Column::Pass, Fit::Short) => ["", "#"],
        (Column::Guesses, Fit::Essential) => ["", "n"],
        _ => ["", column.heading()],
    }
}
