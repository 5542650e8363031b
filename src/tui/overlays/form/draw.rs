//! Draws the New game form.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::{Form, PRESETS, Row};
use crate::game::mode::Mode;
use crate::game::settings::Field;
use crate::model;
use crate::text::format;
use crate::tui::overlays::{open, place};
use crate::tui::theme::{Chip, MUTED, STRONG};
use crate::tui::widgets::look::{Look, cells, wrap};

const WIDTH: u16 = 66;
/// The rows, the gaps between their groups, and two lines of note.
const ROOMY_LINES: usize = 13;
const LABEL_WIDTH: usize = 11;

impl Row {
    fn label(self) -> &'static str {
        match self {
            Self::Mode => "Mode",
            Self::Preset => "Range",
            Self::Text(Field::Min) => "Lowest",
            Self::Text(Field::Max) => "Highest",
            Self::Text(Field::Limit) => "Limit",
            Self::Text(Field::Rogue) => "Rogue",
            Self::Text(Field::Secret) => "Secret",
        }
    }
}

/// What a field means while it is blank.
fn placeholder(field: Field) -> &'static str {
    match field {
        Field::Min | Field::Max => "type a number",
        Field::Limit => "guesses allowed: any number",
        Field::Rogue => "an entry that gives up: none",
        Field::Secret => "random, or type it unseen",
    }
}

impl Form {
    pub fn draw(&self, look: Look, stage: Rect, frame: &mut Frame) {
        let inside = open(look, "New game", place(look, stage, WIDTH, ROOMY_LINES), frame);
        let mut lines = Vec::new();
        let mut text_rows = Vec::new();
        for row in [Row::Mode, Row::Preset].into_iter().chain(Field::ALL.map(Row::Text)) {
            if look.is_roomy() && matches!(row, Row::Preset | Row::Text(Field::Limit)) {
                lines.push(Line::default());
            }
            if let Row::Text(field) = row
                && field.applies_to(self.mode)
            {
                text_rows.push((field, cells(lines.len())));
            }
            lines.push(self.line(row, look));
            if look.is_roomy() && row == Row::Mode {
                lines.push(format!("{:LABEL_WIDTH$}{}", "", self.mode.profile().summary).into());
            }
        }
        if look.is_roomy() {
            lines.push(Line::default());
        }
        lines.extend(self.note(look, inside.width.into()));
        frame.render_widget(Text::from(lines), inside);

        for (field, line) in text_rows {
            let area = Rect::new(inside.x + cells(LABEL_WIDTH), inside.y + line, inside.width, 1);
            let cursor =
                self.boxes[field as usize].render(area.intersection(inside), frame.buffer_mut());
            if self.focus == Row::Text(field) {
                frame.set_cursor_position(cursor);
            }
        }
    }

    /// A row, all but the text that was typed in it.
    fn line(&self, row: Row, look: Look) -> Line<'static> {
        let (marker, style) =
            if row == self.focus { ("► ", STRONG) } else { ("  ", Style::new()) };
        let label = Span::styled(format!("{:1$}", row.label(), LABEL_WIDTH - 2), style);
        let mut line = Line::from(vec![Span::styled(marker, look.theme.accent), label]);
        match row {
            Row::Mode => {
                let names = Mode::ALL.map(|mode| mode.profile().title.to_owned());
                line.extend(choices(&names, Some(self.mode_index()), look));
            }
            Row::Preset => {
                let names = PRESETS.map(|max| format::range(model::Interval::between(1, max)));
                line.extend(choices(&names, self.preset(), look));
            }
            Row::Text(field) if !field.applies_to(self.mode) => {
                line.push_span(Span::styled("not in this mode", MUTED));
            }
            Row::Text(field) if self.boxes[field as usize].text().is_empty() => {
                line.push_span(Span::styled(placeholder(field), MUTED));
            }
            Row::Text(_) => {}
        }
        line
    }

    fn note(&self, look: Look, width: usize) -> Vec<Line<'static>> {
        match &self.complaint {
            Some(complaint) => look.say(Chip::Warning, complaint, width),
            None if self.focus == Row::Mode && !look.is_roomy() => {
                wrap(self.mode.profile().summary, Style::new(), width)
            }
            None => {
                self.chance().map(|chance| look.say(Chip::Tip, &chance, width)).unwrap_or_default()
            }
        }
    }
}

/// All the choices side by side, or only the chosen one where they wouldn't fit.
fn choices(names: &[String], chosen: Option<usize>, look: Look) -> Vec<Span<'static>> {
    if !look.is_roomy() {
        let name = chosen.map_or("as typed", |chosen| &names[chosen]);
        return vec![Span::styled(format!("‹ {name} ›"), STRONG)];
    }
    let choice = |(index, name)| {
        let style = if Some(index) == chosen { look.theme.selected } else { Style::new() };
        [Span::styled(format!(" {name} "), style), Span::raw(" ")]
    };
    names.iter().enumerate().flat_map(choice).collect()
}
