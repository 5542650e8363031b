//! The Flow view: the flowchart beside its listing, with the last entry's path lit in both.

mod chart;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use self::chart::Flowchart;
use super::listing;
use crate::game::session::Session;
use crate::lesson::algorithm::{Algorithm, Step};
use crate::lesson::trace::{Column, Trace};
use crate::text::format::Notation;
use crate::tui::theme::{MUTED, Theme, heading};
use crate::tui::widgets::scroll_view::{Anchor, ScrollState, ScrollView};

/// With less room than this beside the chart, the listing goes below it.
const NARROWEST_LISTING: u16 = 38;
/// The plain game's longest line, with its number.
const USUAL_LISTING: u16 = 48;

pub struct FlowView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for FlowView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ScrollState) {
        let algorithm = Algorithm::new(self.session.round().rules());
        let path = algorithm.last_path(self.session.round());
        let chart = Flowchart::new(algorithm, &path, self.theme);
        let view = ScrollView::new(self.block(area.width)).anchor(Anchor::Row(chart.last_lit_row));

        // A chart that scrolls leaves the last column to the scrollbar.
        let width = area.width - u16::from(chart.lines.len() >= area.height.into());
        let gap = (width.saturating_sub(chart.width + USUAL_LISTING) / 3).clamp(1, 8);
        let beside =
            width.checked_sub(chart.width + 2 * gap - 1).filter(|&room| room >= NARROWEST_LISTING);
        let code = listing::rows(algorithm, &path, self.theme, beside.unwrap_or(area.width - 1));
        let code: Vec<Line> = code.into_iter().map(|(_, line): (Step, Line)| line).collect();
        let view = if beside.is_some() {
            let columns = Layout::horizontal([Length(gap - 1), Length(chart.width + gap), Fill(1)]);
            let (chart, code) = (Text::from(chart.lines), Text::from(code));
            view.widget(chart.height().max(code.height()), move |area, buffer| {
                let [_, left, right] = area.layout(&columns);
                (&chart).render(left, buffer);
                (&code).render(right, buffer);
            })
        } else {
            view.lines(chart.lines).lines(vec![Line::default()]).lines(code)
        };
        view.render(area, buffer, state);
    }
}

impl FlowView<'_> {
    /// Only a rule, with the variables in it: at 80×24 the plain game needs every other cell.
    fn block(&self, width: u16) -> Block<'static> {
        let trace = Trace::of(self.session);
        let value = |column: Column| {
            format!(
                "{} {}",
                column.heading(),
                trace.cell(trace.row_count() - 1, column).text(Notation::Screen)
            )
        };
        let values =
            heading(&[Column::Secret, Column::Guess, Column::Guesses].map(value).join("   "));
        let name =
            Some(heading("Flowchart")).filter(|name| name.width() + values.width() < width.into());
        Block::new()
            .borders(Borders::TOP)
            .border_style(MUTED)
            .title(name.unwrap_or_default())
            .title(values.right_aligned())
    }
}
