//! The Trace view, and its table, which fits any width and which practice shows too.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table};

use super::scale::{figure_width, number_width};
use crate::game::{Guesser, Session};
use crate::lesson::{Cell, Column, Trace};
use crate::text::Notation;
use crate::tui::theme::{self, MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::{ScrollState, ScrollView, cells, shortened, wrap};

/// Room for "Too high", and for "Correct in" with the rest of it on the row below.
const NARROWEST_OUTPUT: u16 = 10;

/// The round so far as a trace table, with the latest pass in bold.
pub struct TraceView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for TraceView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let trace = Trace::of(self.session);
        let table = TraceTable::new(trace, &[], self.theme.inner_width(area.width));
        let mut block = self.theme.block("Trace table");
        if trace.guesser == Guesser::Player && !table.fit.keeps(Column::Secret) {
            let secret = trace.cell(0, Column::Secret).text(Notation::Screen);
            block = block.title(theme::heading(&format!("secret {secret}")).right_aligned());
        }
        let view = self.theme.scroll_view(block).anchor_to_end().pin(table.heading_rows());
        let style = |pass| if pass + 1 == trace.row_count() { STRONG } else { PLAIN };
        let cell = |pass, column| (trace.cell(pass, column), style(pass));
        table.add_to(view, cell).render(area, buf, state);
    }
}

/// How far the table has been cut down. Each step is taken only if the last didn't fit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Full,
    /// Short headings, and no column for the secret, which never changes.
    Short,
    Essential,
}

impl Fit {
    fn keeps(self, column: Column) -> bool {
        match column {
            Column::Secret => self == Self::Full,
            Column::Pass | Column::Low | Column::High => self != Self::Essential,
            _ => true,
        }
    }

    fn spacing(self) -> u16 {
        if self == Self::Full { 2 } else { 1 }
    }
}

/// The columns of a trace table that fit a width, ready to be added to a [`ScrollView`].
pub struct TraceTable {
    /// Each with its width. The last is the output, which takes the width that the others leave.
    columns: Vec<(Column, u16)>,
    output: (Column, u16),
    fit: Fit,
    rows: usize,
    /// A tick or a cross for each pass, once a student's table is marked. It stands by the number.
    marks: Vec<Span<'static>>,
    /// The pass and the column of the cell that is being filled in.
    cursor: Option<(usize, Column)>,
}

impl TraceTable {
    pub fn new(trace: Trace, marks: &[Span<'static>], width: u16) -> Self {
        let with_fit = |fit| Self::with_fit(trace, marks, width, fit);
        let fitted = [Fit::Full, Fit::Short].map(with_fit);
        let roomy = fitted.into_iter().find(|table| table.output.1 >= NARROWEST_OUTPUT);
        roomy.unwrap_or_else(|| with_fit(Fit::Essential))
    }

    fn with_fit(trace: Trace, marks: &[Span<'static>], width: u16, fit: Fit) -> Self {
        let with_width = |&column: &Column| {
            let width = column_width(trace, column, fit);
            if column == Column::Pass && !marks.is_empty() {
                Some((column, width.max(figure_width(marks.len()) + 1)))
            } else {
                fit.keeps(column).then_some((column, width))
            }
        };
        let mut columns: Vec<_> = trace.columns().iter().filter_map(with_width).collect();
        let (last, _) = columns.pop().unwrap_or((Column::Output, 0));
        let used = columns.iter().map(|(_, width)| width + fit.spacing()).sum();
        let output = (last, width.saturating_sub(used));
        columns.push(output);
        Self { columns, output, fit, rows: trace.row_count(), marks: marks.to_vec(), cursor: None }
    }

    pub fn cursor(self, cursor: Option<(usize, Column)>) -> Self {
        Self { cursor, ..self }
    }

    pub fn heading_rows(&self) -> usize {
        self.columns.iter().map(|&(column, _)| heading(column, self.fit).len()).max().unwrap_or(0)
    }

    /// Adds the table to `view`. `cell` gives each cell, with its style, for a pass and a column.
    pub fn add_to<'a>(
        &'a self,
        view: ScrollView<'a>,
        cell: impl Fn(usize, Column) -> (Cell, Style) + 'a,
    ) -> ScrollView<'a> {
        let widths = self.columns.iter().map(|&(_, width)| width);
        let table = Table::default().widths(widths).column_spacing(self.fit.spacing());
        // Only the last output can be long, and it runs on over further rows.
        let (last_output, style) = cell(self.rows - 1, self.output.0);
        let wrapped = wrap(&last_output.text(Notation::Screen), style, self.output.1);
        let run_on = wrapped.len() - 1;

        let row = move |index: usize| {
            let mut cells = vec![Line::default(); self.columns.len()];
            if index < self.rows {
                let draw = |&(column, width): &_| {
                    if self.cursor == Some((index, column)) {
                        draw_current_cell(cell(index, column), width)
                    } else if let (Column::Pass, Some(mark)) = (column, self.mark(index)) {
                        Span::raw(format!("{index:<0$}", usize::from(width) - 1)) + mark.clone()
                    } else {
                        self.draw_cell(cell(index, column), width)
                    }
                };
                cells = self.columns.iter().map(draw).collect();
            }
            if run_on > 0 && index + 1 >= self.rows {
                cells[self.columns.len() - 1] = wrapped[index + 1 - self.rows].clone();
            }
            Row::new(cells)
        };
        let view = view.table(table.clone(), self.heading_rows(), |index| self.heading_row(index));
        view.table(table, self.rows + run_on, row)
    }

    fn mark(&self, pass: usize) -> Option<&Span<'static>> {
        self.marks.get(pass.checked_sub(1)?)
    }

    /// A heading with fewer rows than the others stands at the bottom.
    fn heading_row(&self, index: usize) -> Row<'static> {
        let from_the_bottom = self.heading_rows() - 1 - index;
        Row::new(self.columns.iter().map(|&(column, _)| {
            let words = heading(column, self.fit).into_iter().nth_back(from_the_bottom);
            Line::styled(words.unwrap_or_default(), STRONG)
        }))
    }

    fn draw_cell(&self, (cell, style): (Cell, Style), width: u16) -> Line<'static> {
        let text = match cell {
            Cell::Init if self.fit != Fit::Full => "0".into(),
            _ => shortened(cell.text(Notation::Screen), width),
        };
        Span::styled(text, if cell == Cell::Dash { MUTED.patch(style) } else { style }).into()
    }
}

/// The highlight fills the cell, and has a mark too, since some terminals draw no background.
fn draw_current_cell((cell, style): (Cell, Style), width: u16) -> Line<'static> {
    let answer = shortened(cell.text(Notation::Screen), width.saturating_sub(2));
    Span::styled(format!("► {answer:0$}", width.into()), style).into()
}

/// Room for the heading, and for anything that the column can hold.
fn column_width(trace: Trace, column: Column, fit: Fit) -> u16 {
    let rules = trace.round.rules();
    let content = match column {
        Column::Pass | Column::Guesses => figure_width(trace.row_count()),
        Column::Equal | Column::Greater => cells("Yes".len()),
        _ => number_width(rules.range).max(rules.rogue.map_or(0, figure_width)),
    };
    heading(column, fit).iter().map(|words| cells(words.len())).fold(content, u16::max)
}

fn heading(column: Column, fit: Fit) -> Vec<&'static str> {
    match (column, fit) {
        (Column::Equal, Fit::Full) => vec!["guess =", "secret?"],
        (Column::Greater, Fit::Full) => vec!["guess >", "secret?"],
        (Column::Equal, _) => vec!["equal"],
        (Column::Greater, _) => vec!["above"],
        (Column::Pass, Fit::Short | Fit::Essential) => vec!["#"],
        (Column::Guesses, Fit::Essential) => vec!["n"],
        _ => vec![column.heading()],
    }
}
