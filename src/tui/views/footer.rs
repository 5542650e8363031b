//! The bottom row: the keys that work right now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::tui::keymap::{self, Binding, Context};
use crate::tui::theme::STRONG;

const GAP: usize = 2;

/// As many hints as fit, for the keys that work in these contexts.
pub struct Footer<'a> {
    pub contexts: &'a [Context],
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut hints: Vec<&Binding> =
            keymap::bindings(self.contexts).filter(|binding| !binding.hint.is_empty()).collect();
        // The last is the way to the help, or the way out, so it gets its room first.
        let Some(last) = hints.pop() else { return };
        let mut spare = usize::from(area.width).saturating_sub(width(last));
        let mut shown = Vec::new();
        for hint in hints {
            if width(hint) + GAP <= spare {
                spare -= width(hint) + GAP;
                shown.push(hint);
            }
        }
        let gap = " ".repeat(if spare > shown.len() { GAP + 1 } else { GAP });
        shown.push(last);

        let mut line = Line::from(if spare > 0 { " " } else { "" });
        for hint in shown {
            line.push_span(Span::styled(hint.label, STRONG));
            line.push_span(format!(" {}{gap}", hint.hint));
        }
        // The row may have been dimmed along with the game behind an overlay.
        line.not_dim().render(area, buf);
    }
}

fn width(binding: &Binding) -> usize {
    binding.label.width() + 1 + binding.hint.width()
}
