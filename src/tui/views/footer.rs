//! The bottom row: the keys that work right now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::keymap::{self, Binding, Context};
use crate::tui::theme::STRONG;

pub struct Footer<'a> {
    pub contexts: &'a [Context],
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = |binding: &Binding| binding.label.chars().count() + 1 + binding.hint.len();
        let mut hints: Vec<&Binding> =
            keymap::bindings(self.contexts).filter(|binding| !binding.hint.is_empty()).collect();
        // The last is the way to the help, or the way out, so it gets its room first.
        let Some(last) = hints.pop() else { return };
        let mut spare = usize::from(area.width).saturating_sub(width(last));
        hints.retain(|hint| spare.checked_sub(width(hint) + 2).map(|left| spare = left).is_some());
        let gap = if spare > hints.len() { "   " } else { "  " };
        hints.push(last);

        let mut line = Line::from(if spare > 0 { " " } else { "" });
        for hint in hints {
            line.extend([
                Span::styled(hint.label, STRONG),
                " ".into(),
                hint.hint.into(),
                gap.into(),
            ]);
        }
        line.render(area, buffer);
    }
}
