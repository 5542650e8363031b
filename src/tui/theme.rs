//! Styles, named by role.
//!
//! Prose keeps the terminal's own colours. Colour goes on chips and bars, always beside a shape or
//! a word that says the same, and only in hues that show on both black and white.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::model::Answer;
use crate::text::format;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub accent: Style,
    pub selected: Style,

    too_high: Hue,
    too_low: Hue,
    correct: Hue,
    warning_chip: Style,
}

#[derive(Clone, Copy, Debug)]
struct Hue {
    chip: Style,
    bar: Style,
}

impl Hue {
    /// A palette's colours are chosen to stand out from its background, so the chip's text takes
    /// that. White would vanish on a pastel palette.
    const fn reversed(color: Color) -> Self {
        Self { chip: STRONG.fg(color).reversed(), bar: Style::new().fg(color) }
    }

    /// For colours too light for a white background. Index 16 is a black that palettes leave alone.
    const fn under_black(color: Color) -> Self {
        Self { chip: STRONG.fg(Color::Indexed(16)).bg(color), bar: Style::new().fg(color) }
    }
}

/// What a chip announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chip {
    Answer(Answer),
    Warning,
    Tip,
    Lost,
}

pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().dim();

impl Theme {
    pub const COLOR: Self = Self {
        accent: Style::new().magenta(),
        selected: STRONG.magenta().reversed(),
        too_high: Hue::reversed(Color::Red),
        too_low: Hue::reversed(Color::LightBlue),
        correct: Hue::under_black(Color::Green),
        warning_chip: Hue::under_black(Color::Yellow).chip,
    };

    /// For `NO_COLOR`. It sets no colour at all, since crossterm would turn each into a full reset.
    pub const PLAIN: Self = {
        let hue = Hue { chip: STRONG.reversed(), bar: Style::new() };
        Self {
            accent: Style::new(),
            selected: hue.chip,

            too_high: hue,
            too_low: hue,
            correct: hue,
            warning_chip: hue.chip,
        }
    };

    fn hue(&self, answer: Answer) -> Hue {
        match answer {
            Answer::TooHigh => self.too_high,
            Answer::TooLow => self.too_low,
            Answer::Correct => self.correct,
        }
    }

    pub fn bar(&self, answer: Answer) -> Style {
        self.hue(answer).bar
    }

    /// A few words that must not be missed.
    pub fn mark(&self, words: &'static str) -> Span<'static> {
        Span::styled(words, self.warning_chip)
    }

    /// Three columns wide.
    pub fn chip(&self, chip: Chip) -> Span<'static> {
        match chip {
            Chip::Answer(Answer::TooHigh) => Span::styled(" ↓ ", self.too_high.chip),
            Chip::Answer(Answer::TooLow) => Span::styled(" ↑ ", self.too_low.chip),
            Chip::Answer(Answer::Correct) => Span::styled(" ✓ ", self.correct.chip),
            Chip::Warning => Span::styled(" ! ", self.warning_chip),
            Chip::Lost => Span::styled(" ✗ ", self.warning_chip),
            Chip::Tip => Span::styled(" → ", self.selected),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    /// Runs over the finished frame, so no view has to know about `--ascii` or can forget it.
    pub fn apply(self, buffer: &mut Buffer) {
        if self == Self::Unicode {
            return;
        }
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(cell.symbol().chars().next().map_or(' ', format::ascii));
        }
    }
}
