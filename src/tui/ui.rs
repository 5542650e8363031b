//! Draws a frame: a screen, any overlay, and the footer. Drawing decides no rule.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use super::action::Screen;
use super::app::{App, SMALLEST, has_room};
use super::keymap::Context;
use super::theme::MUTED;
use super::views::footer::Footer;
use super::views::{game, practice};
use super::widgets::cells;
use crate::text::{self, Charset};

/// In a wider window, what belongs together would be too far apart.
const WIDEST: u16 = 120;

/// Draws the whole frame. It changes only what the next key must know of this frame, such as how
/// long a page is.
pub fn render(frame: &mut Frame, app: &mut App) {
    if has_room(frame.area().as_size()) {
        render_app(frame, app);
    } else {
        ask_for_room(frame);
    }
    if app.theme.charset == Charset::Ascii {
        convert_to_ascii(frame.buffer_mut());
    }
}

fn render_app(frame: &mut Frame, app: &mut App) {
    let theme = app.theme.for_window(frame.area().as_size());
    let column = frame.area().centered_horizontally(Max(WIDEST));
    let [stage, footer] = column.layout(&Layout::vertical([Fill(1), Length(1)]));
    let buf = frame.buffer_mut();
    let cursor = match app.screen {
        Screen::Game => game::render(&mut app.game, theme, stage, buf),
        Screen::Practice => practice::render(&mut app.practice, theme, stage, buf),
    };
    let mut contexts = app.contexts();
    if !app.scroll_state().overflows {
        contexts.retain(|context| !matches!(context, Context::Scrolling | Context::Paging));
    }
    if app.game.is_asking_to_give_up() {
        contexts = vec![Context::GivingUp];
    }
    if let Some(overlay) = &mut app.overlay {
        buf.set_style(stage, MUTED.not_bold());
        overlay.render(frame, stage, theme);
        contexts = overlay.contexts().to_vec();
    } else if let Some(cursor) = cursor {
        frame.set_cursor_position(cursor);
    }
    let spare_rows = blank_rows_at_the_foot(stage, frame.buffer_mut()).min(theme.spare_rows);
    frame
        .render_widget(Footer { contexts: &contexts }, Rect { y: footer.y - spare_rows, ..footer });
}

/// In a tall window the footer moves up by these, to stay with the game.
fn blank_rows_at_the_foot(area: Rect, buf: &Buffer) -> u16 {
    let is_blank = |row: &Rect| row.positions().all(|cell| buf[cell].symbol() == " ");
    cells(area.rows().rev().take_while(is_blank).count())
}

fn ask_for_room(frame: &mut Frame) {
    let Size { width, height } = SMALLEST;
    let request =
        format!("Please make the window at least {width} by {height}. Your round is waiting.");
    let area = frame.area().centered_vertically(Length(frame.area().height.div_ceil(2).max(4)));
    frame.render_widget(Paragraph::new(request).centered().wrap(Wrap { trim: true }), area);
}

/// Runs over the finished frame, so no view can forget `--ascii`.
fn convert_to_ascii(buf: &mut Buffer) {
    for cell in buf.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', text::ascii));
    }
}
