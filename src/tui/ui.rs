//! Lays the screen out and draws it. Drawing reads the app, changes nothing and decides no rule.

mod footer;
mod header;

use ratatui::Frame;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, Wrap};

use super::app::App;
use super::overlays::{Overlay, help};
use super::theme::MUTED;
use super::views;
use super::views::play::{gauge, input, message, outcome};
use super::widgets::look::{Look, cells};
use super::widgets::panel::Panel;
use super::widgets::scroll_view::Extent;
use crate::game::mode::View;
use crate::game::session::Phase;

const SMALLEST: Size = Size::new(40, 12);
/// On a larger terminal the game stays this size, in the centre.
const LARGEST: Size = Size::new(96, 32);

/// Where everything goes. The parts whose height depends on their words are made here too.
struct Plan<'a> {
    look: Look<'a>,
    header: Rect,
    prompt: Rect,
    message: (Text<'static>, Rect),
    /// What the Play view shows above the history.
    panel: Option<(Panel, Rect)>,
    body: Rect,
    footer: Rect,
    /// Everything above the footer, which an overlay may cover.
    stage: Rect,
}

impl<'a> Plan<'a> {
    fn new(app: &'a App, screen: Rect) -> Option<Self> {
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            return None;
        }
        let mut rest = centered(screen, LARGEST);
        let look = Look::new(&app.theme, rest.as_size());
        let width = usize::from(look.inside(rest).width);
        let footer = Rect { y: rest.bottom() - 1, height: 1, ..rest };
        rest.height -= 1;
        let stage = rest;

        let header = take_rows(&mut rest, 1);
        let prompt = take_rows(&mut rest, input::height(app, look));
        let message = Text::from(message::lines(app, look, width));
        let message_area = take_rows(&mut rest, cells(message.height()));
        let message_area = message_area.inner(Margin::new(look.inside(rest).x - rest.x, 0));
        let panel = (app.view == View::Play).then(|| {
            let panel = match app.session.phase() {
                Phase::Over(ending) => outcome::panel(&app.session, ending, look, rest),
                Phase::Guessing | Phase::Answering(_) => gauge::panel(&app.session, look, width),
            };
            let area = take_rows(&mut rest, panel.height());
            (panel, area)
        });
        let message = (message, message_area);
        Some(Self { look, header, prompt, message, panel, body: rest, footer, stage })
    }
}

/// Cuts rows off the top of `area`, so that each part can be sized to what is left.
fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

/// As much of `size` as fits, in the middle of `area`.
pub fn centered(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Draws a frame, and returns where the input box's text is if keys go there.
pub fn draw(app: &App, frame: &mut Frame) -> Option<Rect> {
    let Some(plan) = Plan::new(app, frame.area()) else {
        ask_for_room(frame);
        return None;
    };
    let look = plan.look;
    header::draw(app, plan.header, frame);
    let entry = input::draw(app, look, plan.prompt, frame);
    frame.render_widget(plan.message.0, plan.message.1);
    if let Some((panel, area)) = plan.panel {
        frame.render_widget(panel, area);
    }
    let sheet = views::sheet(app, look, plan.body);
    sheet.render(plan.body, frame.buffer_mut(), app.scroll);
    frame.render_widget(footer::line(app, sheet.extent(plan.body), plan.footer.width), plan.footer);

    let entry = entry.map(|area| (area, app.entry.render(area, frame.buffer_mut())));
    if let Some(overlay) = &app.overlay {
        frame.buffer_mut().set_style(plan.stage, MUTED.not_bold());
        overlay.draw(&app.session, look, plan.stage, frame);
        return None;
    }
    let (area, cursor) = entry?;
    frame.set_cursor_position(cursor);
    Some(area)
}

/// How far the help, or else the view, can scroll at the terminal's present size.
pub fn scroll_extent(app: &App) -> Option<Extent> {
    let Plan { look, body, stage, .. } = Plan::new(app, app.size.into())?;
    let (sheet, area) = match app.overlay {
        Some(Overlay::Help(_)) => help::sheet(&app.session, look, stage),
        _ => (views::sheet(app, look, body), body),
    };
    Some(sheet.extent(area))
}

fn ask_for_room(frame: &mut Frame) {
    let request = format!(
        "Please make the window at least {} by {}. Your round is waiting.",
        SMALLEST.width, SMALLEST.height
    );
    let area = frame.area();
    let area = centered(area, Size::new(area.width, area.height.div_ceil(2).max(4)));
    frame.render_widget(Paragraph::new(request).centered().wrap(Wrap { trim: true }), area);
}
