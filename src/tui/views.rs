//! The tabs. Each view turns the session into a sheet of lines.

mod flow;
pub mod play;
mod review;
mod stats;
mod trace;

use ratatui::layout::Rect;

use super::app::App;
use super::widgets::look::Look;
use super::widgets::scroll_view::ScrollView;
use crate::game::mode::View;
use crate::model::Interval;

pub fn name(view: View) -> &'static str {
    match view {
        View::Play => "Play",
        View::Trace => "Trace",
        View::Flow => "Flow",
        View::Review => "Review",
        View::Stats => "Stats",
    }
}

pub fn sheet<'a>(app: &'a App, look: Look<'a>, area: Rect) -> ScrollView<'a> {
    let (session, width) = (&app.session, look.inside(area).width.into());
    match app.view {
        View::Play => play::history::sheet(session, look, width),
        View::Trace => trace::sheet(session, look, width),
        View::Flow => flow::sheet(session.round(), look, width),
        View::Review => review::sheet(session, look, width),
        View::Stats => stats::sheet(app.stats.as_ref(), session, look, width),
    }
}

/// The columns that any number in `range` fits in. Widths come from the range, not from the log,
/// so that they cost nothing and don't shift as the round goes on.
fn number_width(range: Interval) -> usize {
    width_of(range.low()).max(width_of(range.high()))
}

fn width_of(figure: impl std::fmt::Display) -> usize {
    figure.to_string().chars().count()
}
