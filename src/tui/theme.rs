//! Styles, named by role.
//!
//! Prose keeps the terminal's own colours. Colour goes on chips and bars, always beside a shape or
//! a word that says the same, and only in hues that show on both black and white.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::model::Answer;
use crate::wording::text;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub accent: Style,
    pub selected: Style,
    pub success: Style,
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
        selected: Style::new().white().on_magenta().bold(),
        success: Style::new().green(),
        too_high: Hue { chip: Style::new().white().on_red().bold(), bar: Style::new().red() },
        too_low: Hue {
            chip: Style::new().white().on_blue().bold(),
            bar: Style::new().light_blue(),
        },
        correct: Hue { chip: Style::new().black().on_green(), bar: Style::new().green() },
        warning_chip: Style::new().black().on_yellow(),
    };

    /// For `NO_COLOR`. It sets no colour at all, since crossterm would turn each into a full reset.
    pub const PLAIN: Self = {
        let hue = Hue { chip: STRONG.reversed(), bar: Style::new() };
        Self {
            accent: Style::new(),
            selected: hue.chip,
            success: Style::new(),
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
            cell.set_char(cell.symbol().chars().next().map_or(' ', text::ascii));
        }
    }
}
