//! The Trace view: the trace table, growing as the round goes on.

use ratatui::layout::HorizontalAlignment;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{number_width, width_of};
use crate::game::session::Session;
use crate::lesson::trace::{Cell, Holds, Trace};
use crate::text::format;
use crate::tui::theme::{MUTED, STRONG};
use crate::tui::widgets::columns::{Column, Columns};
use crate::tui::widgets::look::Look;
use crate::tui::widgets::scroll_view::{Anchor, ScrollView};

/// Room for the output of any pass but the last, which is measured.
const USUAL_OUTPUT: &str = "Too high";
/// Room for a short word where a number was expected.
const TYPED_WIDTH: usize = 6;

pub fn sheet<'a>(session: &'a Session, look: Look<'a>, width: usize) -> ScrollView<'a> {
    let trace = session.trace();
    let columns = Columns::new(columns(trace, look), width);
    let cells = move |pass: usize| {
        let newest = if pass + 1 == trace.row_count() { STRONG } else { Style::new() };
        let span = |cell: &Cell| {
            Span::styled(format::cell(cell), if *cell == Cell::Dash { MUTED } else { newest })
        };
        trace.row(pass).iter().map(span).collect()
    };
    ScrollView::new(look.frame("Trace table"), Anchor::End)
        .heading(columns.heading())
        .rows(trace.row_count() * columns.lines_per_row(), move |index| columns.line(index, cells))
}

fn columns(trace: Trace, look: Look) -> Vec<Column> {
    let rules = trace.round.rules();
    let numbers = number_width(rules.range).max(rules.rogue.map_or(0, width_of));
    let last_row = trace.row(trace.row_count() - 1);
    let last_output = last_row.last().map_or(0, |cell| width_of(format::cell(cell)));
    let column = |heading: &str, width| Column::new(heading, width, HorizontalAlignment::Left);
    let sized = |&(heading, holds): &(&str, Holds)| match holds {
        Holds::Count if !look.is_roomy() => column("n", width_of(trace.row_count())),
        Holds::Pass | Holds::Count => column(heading, width_of(trace.row_count())),
        Holds::Number if look.is_roomy() => column(heading, numbers.max(TYPED_WIDTH)),
        Holds::Number => column(heading, numbers),
        Holds::Comparison(sign) if look.is_roomy() => column(&format!("guess {sign}\nsecret?"), 0),
        Holds::Comparison(sign) => column(&format!("{sign}?"), "Yes".len()),
        Holds::Words => column(heading, last_output.max(USUAL_OUTPUT.len())),
    };
    trace.columns().iter().map(sized).collect()
}
