//! The Trace view: the trace table, growing as the round goes on.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::trace_table::TraceTable;
use crate::game::{Guesser, Session};
use crate::lesson::{Column, Trace};
use crate::text::format::Notation;
use crate::tui::theme::{PLAIN, STRONG, Theme, heading};
use crate::tui::widgets::{ScrollState, ScrollView};

pub struct TraceView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for TraceView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ScrollState) {
        let trace = Trace::of(self.session);
        let table = TraceTable::new(trace, self.theme.inner_width(area.width));
        let mut block = self.theme.block("Trace table");
        if trace.guesser == Guesser::Player && !table.shows_the_secret() {
            let secret = trace.cell(0, Column::Secret).text(Notation::Screen);
            block = block.title(heading(&format!("secret {secret}")).right_aligned());
        }
        let view = ScrollView::new(block).anchor_to_end().pin(table.heading_rows());
        let style = |pass| if pass + 1 == trace.row_count() { STRONG } else { PLAIN };
        let cell = |pass, column| (trace.cell(pass, column), style(pass));
        table.add_to(view, cell).render(area, buffer, state);
    }
}
