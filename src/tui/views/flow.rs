//! The Flow and Code views: the flowchart and the listing, with the last entry's path lit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, StatefulWidget};
use unicode_width::UnicodeWidthStr;

use super::flowchart::Flowchart;
use super::listing::Listing;
use crate::game::Session;
use crate::lesson::{Algorithm, Column, Step, Trace, flowchart};
use crate::text::Notation;
use crate::tui::theme::{STRONG, Theme, heading};
use crate::tui::widgets::{ScrollState, wrap};

/// The game's flowchart. A window that is too narrow for it gets the last entry's path in words.
pub struct FlowView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for FlowView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let Self { session, theme } = self;
        let width = theme.inner_width(area.width);
        let algorithm = Algorithm::new(session.round().rules());
        let path = algorithm.last_path(session.round());

        let view = theme.scroll_view(block("Flowchart", session, theme, width));
        let view = if let Some(chart) = Flowchart::new(algorithm, &path, theme, width) {
            view.lines(chart.lines()).anchor(chart.last_lit_row())
        } else {
            let steps = flowchart::path_in_words(algorithm, &path, Notation::Screen).join("\n→ ");
            let notice = vec!["The chart needs a wider window.".into()];
            view.lines(notice).pin(1).lines(wrap(&steps, STRONG, width)).anchor_to_end()
        };
        view.render(area, buf, state);
    }
}

/// The game's listing. It follows the line that printed last.
pub struct CodeView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for CodeView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let Self { session, theme } = self;
        let width = theme.inner_width(area.width);
        let algorithm = Algorithm::new(session.round().rules());
        let path = algorithm.last_path(session.round());

        let listing = Listing::new(algorithm, &path, theme, width);
        let has_printed = |step: &Step| matches!(step, Step::Output(_)) && path.contains(step);
        let last_output = listing.steps.iter().rposition(has_printed).unwrap_or(0);
        theme
            .scroll_view(block("Listing", session, theme, width))
            .lines(listing.rows)
            .anchor(last_output)
            .render(area, buf, state);
    }
}

/// The variables stand in the top border, and the title gives way to them. If they still don't
/// fit, whole ones are left out from the left, since a figure that was cut would read as another.
fn block(title: &str, session: &Session, theme: Theme, width: u16) -> Block<'static> {
    let trace = Trace::of(session);
    let value = |column: Column| {
        let cell = trace.cell(trace.row_count() - 1, column);
        format!("{} {}", column.heading(), cell.text(Notation::Screen))
    };
    let values = [Column::Secret, Column::Guess, Column::Guesses].map(value);
    let values = (0..values.len())
        .map(|first| values[first..].join("   "))
        .find(|rest| rest.width() <= width.into())
        .unwrap_or_default();
    if title.width() + values.width() + 4 < width.into() {
        theme.block(title).title(heading(&values).right_aligned())
    } else {
        theme.block(&values)
    }
}
