//! Lays the game's screen out, and hands each part to its widget.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::flow::{CodeView, FlowView};
use super::header::Header;
use super::input::InputBox;
use super::message::MessageBar;
use super::play::attempts::Attempts;
use super::play::gauge::RangeGauge;
use super::play::history::History;
use super::play::result::ResultPanel;
use super::play::welcome::Welcome;
use super::review::ReviewView;
use super::stats::StatsView;
use super::trace::TraceView;
use crate::game::View;
use crate::tui::screens::{GameScreen, Tab};
use crate::tui::theme::Theme;
use crate::tui::widgets::ScrollState;

/// Returns where the cursor belongs, if typing does anything.
pub fn render(
    game: &mut GameScreen,
    theme: Theme,
    area: Rect,
    buf: &mut Buffer,
) -> Option<Position> {
    let is_boxed = theme.is_roomy && game.view() == View::Play;
    let message = MessageBar::for_game(game, theme, area.width);
    let rows = [Length(1), Length(if is_boxed { 3 } else { 1 }), Length(message.height()), Fill(1)];
    let [header, prompt, message_area, body] = area.layout(&Layout::vertical(rows));
    let attempts = Attempts { session: game.session(), theme, is_boxed };
    let [input_area, counter] =
        prompt.layout(&Layout::horizontal([Fill(1), Length(attempts.width())]));
    let input = InputBox::for_game(game, theme, is_boxed, input_area);
    let cursor = input.cursor(input_area);

    Header::for_game(game, theme).render(header, buf);
    input.render(input_area, buf);
    attempts.render(counter, buf);
    message.render(message_area, buf);
    // A copy, since the views borrow the rest of the game meanwhile.
    let mut scroll = game.scroll;
    render_tab(game, theme, body, buf, &mut scroll);
    game.scroll = scroll;
    cursor
}

fn render_tab(
    game: &GameScreen,
    theme: Theme,
    area: Rect,
    buf: &mut Buffer,
    scroll: &mut ScrollState,
) {
    let session = game.session();
    match &game.tab {
        Tab::Play => render_play(game, theme, area, buf, scroll),
        Tab::Review => ReviewView { session, theme }.render(area, buf, scroll),
        Tab::Stats(stats) => {
            let why_not_counted = game.why_not_counted();
            StatsView { stats, session, why_not_counted, theme }.render(area, buf, scroll);
        }
        Tab::Trace => TraceView { session, theme }.render(area, buf, scroll),
        Tab::Flow => FlowView { session, theme }.render(area, buf, scroll),
        Tab::Code => CodeView { session, theme }.render(area, buf, scroll),
    }
}

/// The gauge, or the result once the round is over, and the history below it.
fn render_play(
    game: &GameScreen,
    theme: Theme,
    area: Rect,
    buf: &mut Buffer,
    scroll: &mut ScrollState,
) {
    let session = game.session();
    let room = area.as_size();
    let split = |height| area.layout(&Layout::vertical([Length(height), Fill(1)]));
    let history = if let Some(panel) = ResultPanel::new(game, theme, room) {
        let [top, history] = split(panel.height());
        panel.render(top, buf);
        history
    } else {
        let gauge = RangeGauge::new(session, game.entry.text(), theme, room);
        let [top, history] = split(gauge.height());
        gauge.render(top, buf);
        history
    };
    if session.is_untouched() {
        Welcome { session, reminders: &game.reminders, theme }.render(history, buf, scroll);
    } else {
        History::new(session, theme).render(history, buf, scroll);
    }
}
