//! The top row: the name, the tabs and the settings in play. It keeps the tabs when room is short.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::setup;
use crate::tui::app::App;
use crate::tui::theme::STRONG;
use crate::tui::views;

const NAME: &str = " numguess  ";

pub fn draw(app: &App, area: Rect, frame: &mut Frame) {
    let tab = |&view| {
        let style = if view == app.view { app.theme.selected } else { Style::new() };
        Span::styled(format!(" {} ", views::name(view)), style)
    };
    let mut left: Line = app.views().iter().map(tab).collect();
    let width = usize::from(area.width);
    if left.width() + NAME.len() <= width {
        left.spans.insert(0, Span::styled(NAME, app.theme.accent.patch(STRONG)));
    }

    let rules = app.session.round().rules();
    let in_full = setup::title(app.session.mode(), rules.range, rules.limit, " · ");
    let titles = [in_full.as_str(), app.session.profile().title];
    let mut titles = titles.into_iter().map(|title| Line::from(format!(" {title} ")));
    if let Some(title) = titles.find(|title| left.width() + title.width() <= width) {
        frame.render_widget(title.right_aligned(), area);
    }
    frame.render_widget(left, area);
}
