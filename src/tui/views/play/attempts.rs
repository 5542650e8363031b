//! The Attempts counter.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::model::Round;
use crate::text::format::grouped;
use crate::tui::theme::{STRONG, Theme};
use crate::tui::widgets::wrap::cells;

const BOX_WIDTH: u16 = 16;

pub struct Attempts<'a> {
    pub round: &'a Round,
    pub theme: Theme,
    /// Otherwise it is one row.
    pub is_boxed: bool,
}

impl Attempts<'_> {
    pub fn width(&self) -> u16 {
        let width = cells(self.line().width());
        if self.is_boxed {
            BOX_WIDTH.max(width + 4)
        } else {
            width + 2 * u16::from(self.theme.is_roomy)
        }
    }

    fn line(&self) -> Line<'static> {
        let title = (!self.is_boxed).then(|| Span::raw(" Attempts "));
        let used = Span::styled(grouped(self.round.tries()), STRONG);
        let limit =
            self.round.rules().limit.zip(self.round.guesses_left()).and_then(|(limit, left)| {
                if self.is_boxed {
                    Some(format!(" used, {} left", grouped(left)))
                } else {
                    // A limit that nobody will reach mustn't crowd out the input box.
                    (self.theme.is_roomy || left < 1000).then(|| format!(" of {}", grouped(limit)))
                }
            });
        title.into_iter().chain([used]).chain(limit.map(Span::raw)).collect()
    }
}

impl Widget for Attempts<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.is_boxed {
            Paragraph::new(self.line())
                .centered()
                .block(self.theme.block("Attempts"))
                .render(area, buffer);
        } else {
            self.line().render(area, buffer);
        }
    }
}
