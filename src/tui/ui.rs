//! Lays the screen out, and hands each part to its widget. Drawing decides no rule.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget, Wrap};

use super::app::{App, SMALLEST};
use super::keymap::Context;
use super::theme::{MUTED, Theme};
use super::views::flow::FlowView;
use super::views::footer::Footer;
use super::views::header::Header;
use super::views::play::attempts::Attempts;
use super::views::play::gauge::RangeGauge;
use super::views::play::history::History;
use super::views::play::input::InputBox;
use super::views::play::message::MessageBar;
use super::views::play::result::ResultPanel;
use super::views::practice::PracticeView;
use super::views::review::ReviewView;
use super::views::stats::StatsView;
use super::views::trace::TraceView;
use crate::game::mode::View;
use crate::text::charset::{self, Charset};

pub fn render(frame: &mut Frame, app: &mut App) {
    app.size = frame.area().as_size();
    if app.has_room() {
        render_app(frame, app, app.theme.for_window(app.size));
    } else {
        ask_for_room(frame);
    }
    if app.theme.charset == Charset::Ascii {
        convert_to_ascii(frame.buffer_mut());
    }
}

fn render_app(frame: &mut Frame, app: &mut App, theme: Theme) {
    let [stage, footer] = frame.area().layout(&Layout::vertical([Fill(1), Length(1)]));
    let is_boxed = theme.is_roomy && app.view == View::Play && !app.is_practising;
    let message = message(app, theme, stage.width);
    let rows = [Length(1), Length(if is_boxed { 3 } else { 1 }), Length(message.height()), Fill(1)];
    let [header, prompt, message_area, body] = stage.layout(&Layout::vertical(rows));

    let tabs = if app.is_practising {
        Header::for_practice(theme)
    } else {
        Header::new(&app.session, app.view, app.shows_round_numbers, theme)
    };
    frame.render_widget(tabs, header);
    render_prompt(frame, app, theme, is_boxed, prompt);
    frame.render_widget(message, message_area);
    render_view(app, theme, body, frame.buffer_mut());

    let mut contexts = app.contexts();
    contexts.retain(|&context| context != Context::Scrolling || app.scroll.overflows());
    if let Some(overlay) = &mut app.overlay {
        frame.buffer_mut().set_style(stage, MUTED.not_bold());
        overlay.render(frame, stage, theme);
        contexts = overlay.contexts().to_vec();
    }
    frame.render_widget(Footer { contexts: &contexts }, footer);
}

fn message(app: &App, theme: Theme, width: u16) -> MessageBar {
    match (&app.notice, &app.closing) {
        (Some(notice), _) => MessageBar::notice(notice, theme, width),
        _ if app.is_practising => MessageBar::for_practice(&app.practice, theme, width),
        // The Play view gives the ending a panel of its own.
        (None, Some(_)) if app.view == View::Play => MessageBar::default(),
        (None, Some(closing)) => MessageBar::ending(&app.session, closing, theme, width),
        (None, None) => MessageBar::reply(&app.session, theme, width),
    }
}

fn render_prompt(frame: &mut Frame, app: &App, theme: Theme, is_boxed: bool, area: Rect) {
    let entry = app.takes_text().then_some(&app.entry);
    let (input, area) = if app.is_practising {
        (InputBox::for_practice(&app.practice, entry, theme), area)
    } else {
        let attempts = Attempts { round: app.session.round(), theme, is_boxed };
        let [input, counter] =
            area.layout(&Layout::horizontal([Fill(1), Length(attempts.width())]));
        frame.render_widget(attempts, counter);
        (InputBox::new(&app.session, entry, theme, is_boxed), input)
    };
    if let Some(cursor) = input.cursor(area).filter(|_| app.overlay.is_none()) {
        frame.set_cursor_position(cursor);
    }
    frame.render_widget(input, area);
}

fn render_view(app: &mut App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let (session, practice, scroll) = (&app.session, &app.practice, &mut app.scroll);
    match (app.view, &app.stats) {
        _ if app.is_practising => PracticeView { practice, theme }.render(area, buffer, scroll),
        (View::Play, _) => render_play(app, theme, area, buffer),
        (View::Review, _) => ReviewView { session, theme }.render(area, buffer, scroll),
        (View::Stats, Some(stats)) => StatsView { stats, theme }.render(area, buffer, scroll),
        (View::Stats, None) => {}
        (View::Trace, _) => TraceView { session, theme }.render(area, buffer, scroll),
        (View::Flow, _) => FlowView { session, theme }.render(area, buffer, scroll),
    }
}

/// The gauge, or the result once the round is over, and the history below it.
fn render_play(app: &mut App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let split = |height| area.layout(&Layout::vertical([Length(height), Fill(1)]));
    let history = if let Some(closing) = &app.closing {
        let panel = ResultPanel::new(&app.session, closing, theme, area.as_size());
        let [top, history] = split(panel.height());
        panel.render(top, buffer);
        history
    } else {
        let gauge = RangeGauge::new(&app.session, app.entry.text(), theme, area.as_size());
        let [top, history] = split(gauge.height());
        gauge.render(top, buffer);
        history
    };
    History { session: &app.session, theme }.render(history, buffer, &mut app.scroll);
}

fn ask_for_room(frame: &mut Frame) {
    let request = format!(
        "Please make the window at least {} by {}. Your round is waiting.",
        SMALLEST.width, SMALLEST.height
    );
    let area = frame.area().centered_vertically(Length(frame.area().height.div_ceil(2).max(4)));
    frame.render_widget(Paragraph::new(request).centered().wrap(Wrap { trim: true }), area);
}

/// Runs over the finished frame, so no view can forget `--ascii`.
fn convert_to_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', charset::ascii));
    }
}
