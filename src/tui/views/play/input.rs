//! The input box and the Attempts counter: boxed on the Play view, one row where room is needed.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::mode::{Guesser, View};
use crate::game::session::Phase;
use crate::model::Round;
use crate::tui::app::App;
use crate::tui::theme::{MUTED, STRONG};
use crate::tui::widgets::look::{Look, cells};

const COUNTER_BOX_WIDTH: u16 = 16;

fn is_boxed(app: &App, look: Look) -> bool {
    look.is_roomy() && app.view == View::Play
}

pub fn height(app: &App, look: Look) -> u16 {
    if is_boxed(app, look) { 3 } else { 1 }
}

/// Draws all but the typed text, and returns where that goes if the box takes any.
pub fn draw(app: &App, look: Look, area: Rect, frame: &mut Frame) -> Option<Rect> {
    let phase = app.session.phase();
    let mut lead = match phase {
        Phase::Guessing => Line::from(Span::styled("> ", look.theme.accent.patch(STRONG))),
        Phase::Answering(guess) => Line::styled(format!("Is it {}?", guess.number()), STRONG),
        Phase::Over(_) if look.is_roomy() => {
            Line::styled("Round over. Press r to play again.", MUTED)
        }
        Phase::Over(_) => Line::styled("Round over.", MUTED),
    };
    let mut counter = counter(app.session.round());
    let title = match app.session.profile().guesser {
        Guesser::Player => "Your guess",
        Guesser::Computer => "My guess",
    };

    let (field, counter_area) = if is_boxed(app, look) {
        let (field, counter_area) = split(area, COUNTER_BOX_WIDTH.max(cells(counter.width() + 4)));
        let border = if matches!(phase, Phase::Over(_)) { MUTED } else { look.theme.accent };
        frame.render_widget(look.frame(title).border_style(border), field);
        frame.render_widget(look.frame("Attempts"), counter_area);
        (look.inside(field), look.inside(counter_area))
    } else {
        counter.spans.insert(0, Span::raw(" Attempts "));
        if look.is_roomy() && phase == Phase::Guessing {
            lead.spans.insert(0, Span::styled(format!("{title} "), STRONG));
        }
        let row = Rect { y: area.y, height: 1, ..look.inside(area) };
        split(row, cells(counter.width()))
    };
    let (_, text) = split(field, field.width.saturating_sub(cells(lead.width())));
    frame.render_widget(counter.centered(), counter_area);
    frame.render_widget(lead, field);
    (phase == Phase::Guessing).then_some(text)
}

fn counter(round: &Round) -> Line<'static> {
    let left = round.guesses_left().map(|left| Span::raw(format!(" · {left} left")));
    [Span::styled(round.tries().to_string(), STRONG)].into_iter().chain(left).collect()
}

/// Cuts `columns` off the right of `area`.
fn split(area: Rect, columns: u16) -> (Rect, Rect) {
    let left = Rect { width: area.width.saturating_sub(columns), ..area };
    (left, Rect { x: left.right(), width: area.width - left.width, ..area })
}
