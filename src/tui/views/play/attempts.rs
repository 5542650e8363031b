//! The Attempts counter.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::game::Session;
use crate::text::grouped;
use crate::tui::theme::{STRONG, Theme};
use crate::tui::widgets::cells;

const BOX_WIDTH: u16 = 16;

/// The count of valid guesses, with the limit and the goal where there are any.
pub struct Attempts<'a> {
    pub session: &'a Session,
    pub theme: Theme,
    /// Otherwise it is one row.
    pub is_boxed: bool,
}

impl Attempts<'_> {
    pub fn width(&self) -> u16 {
        let width = cells(self.line().width());
        if self.is_boxed { BOX_WIDTH.max(width + 4) } else { width + self.theme.margin() }
    }

    fn line(&self) -> Line<'static> {
        let round = self.session.round();
        let mut line = Line::from(if self.is_boxed { "" } else { " Attempts " });
        line.push_span(Span::styled(grouped(round.tries()), STRONG));
        if let Some((limit, left)) = round.rules().limit.zip(round.guesses_left()) {
            if self.is_boxed {
                line.push_span(format!(" used, {} left", grouped(left)));
            } else if self.theme.is_roomy || left < 1000 {
                // A limit that nobody will reach mustn't crowd out the input box.
                line.push_span(format!(" of {}", grouped(limit)));
            }
        }
        if let Some(goal) = self.session.goal() {
            line.push_span(format!(" · goal {goal}"));
        }
        line
    }
}

impl Widget for Attempts<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.is_boxed {
            let count = Paragraph::new(self.line()).centered();
            count.block(self.theme.block("Attempts")).render(area, buf);
        } else {
            self.line().render(area, buf);
        }
    }
}
