//! Draws the form.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Clear;

use super::{FIELDS, Form, Row, presets};
use crate::game::{Choice, Field};
use crate::model::Entry;
use crate::text::{self, setup};
use crate::tui::theme::{Chip, MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::wrap;

const WIDTH: u16 = 66;
/// The rows, the gaps between their groups, and three lines of notes.
const ROOMY_LINES: usize = 12;
const CHOICE_LABEL_WIDTH: u16 = 9;
const FIELD_LABEL_WIDTH: u16 = 28;

/// A field's label, and what it means while it is blank.
fn words(field: Field) -> (&'static str, &'static str) {
    match field {
        Field::Min => ("Lowest number", "type one"),
        Field::Max => ("Highest number", "type one"),
        Field::Limit => ("Guesses allowed", "no limit"),
        Field::Secret | Field::Rogue => ("A friend's number, hidden", "none"),
    }
}

impl Form {
    pub fn render(&self, frame: &mut Frame, area: Rect, theme: Theme) {
        let area = theme.popup_area(area, WIDTH, ROOMY_LINES);
        let block = theme.popup("New game");
        frame.render_widget(Clear, area);
        frame.render_widget(&block, area);
        let (_, summary) = self.game.words();
        let gap = Length(theme.is_roomy.into());
        let rows = Layout::vertical([Length(1), Length(2), Length(1), Length(4), gap, Fill(1)]);
        let [game, about, preset, fields, _, notes] = block.inner(area).layout(&rows);

        let game = self.label(frame, game, Row::Game, "Game", theme);
        let title = |game: Choice| game.words().0.to_owned();
        frame.render_widget(
            choices(&Choice::all(), Some(self.game), title, theme, game.width),
            game,
        );
        let fits_under_it = summary.len() < game.width.into();
        let indent = if fits_under_it { CHOICE_LABEL_WIDTH + 1 } else { 2 };
        let [_, about] = about.layout(&Layout::horizontal([Length(indent), Fill(1)]));
        frame.render_widget(Text::from(wrap(summary, PLAIN, about.width)), about);

        if self.has_row(Row::Preset) {
            let preset = self.label(frame, preset, Row::Preset, "Range", theme);
            let ranges = choices(&presets(), self.typed_range(), text::range, theme, preset.width);
            frame.render_widget(ranges, preset);
        }
        for (field, row) in FIELDS.into_iter().zip(fields.rows()) {
            if self.has_row(Row::Text(field)) {
                self.render_field(frame, row, field, theme);
            }
        }

        let say = |chip, text: &str| theme.say(chip, text, notes.width);
        let mut lines = self.notice.as_ref().map_or(Vec::new(), |text| say(Chip::Warning, text));
        if self.is_lost_by_leaving {
            lines.extend(say(Chip::Warning, setup::LEAVING));
        }
        if let (Some(chance), None) = (self.chance(), &self.notice) {
            lines.extend(say(Chip::Tip, &chance));
        }
        frame.render_widget(Text::from(lines), notes);
    }

    /// Draws a row's label, and returns the room for its value.
    fn label(&self, frame: &mut Frame, area: Rect, row: Row, name: &str, theme: Theme) -> Rect {
        let field_width = FIELD_LABEL_WIDTH + theme.margin();
        let width = if matches!(row, Row::Text(_)) { field_width } else { CHOICE_LABEL_WIDTH };
        let [label, value] = area.layout(&Layout::horizontal([Length(width), Fill(1)]));
        let (marker, style) = if row == self.focus { ("► ", STRONG) } else { ("  ", PLAIN) };
        let line = Span::styled(marker, theme.accent()) + Span::styled(name, style);
        frame.render_widget(line, label);
        value
    }

    fn render_field(&self, frame: &mut Frame, area: Rect, field: Field, theme: Theme) {
        let row = Row::Text(field);
        let text_box = &self.boxes[&field];
        let (name, placeholder) = words(field);
        let area = self.label(frame, area, row, name, theme);
        let has_focus = self.focus == row;
        // A number is grouped like the others on the screen, except while it is being edited.
        let is_at_rest = field != Field::Secret && (!has_focus || self.is_selected);
        let number = Entry::new(text_box.text()).number().ok().filter(|_| is_at_rest);
        match number.map(text::grouped).filter(|grouped| grouped.len() <= area.width.into()) {
            Some(grouped) if has_focus => {
                return frame.render_widget(Span::styled(grouped, theme.selected()), area);
            }
            Some(grouped) => frame.render_widget(grouped, area),
            None if text_box.text().is_empty() => {
                frame.render_widget(Span::styled(placeholder, MUTED), area);
            }
            None => frame.render_widget(text_box, area),
        }
        if has_focus {
            frame.set_cursor_position(text_box.cursor(area));
        }
    }
}

/// All the choices side by side, or only the chosen one where they wouldn't fit.
fn choices<T: Copy + PartialEq>(
    all: &[T],
    chosen: Option<T>,
    name: impl Fn(T) -> String,
    theme: Theme,
    width: u16,
) -> Line<'static> {
    let chip = |&choice: &T| {
        let style = if Some(choice) == chosen { theme.selected() } else { PLAIN };
        Span::styled(format!(" {} ", name(choice)), style)
    };
    let side_by_side: Line = all.iter().map(chip).collect();
    if theme.is_roomy && side_by_side.width() <= width.into() {
        return side_by_side;
    }
    let name = chosen.filter(|chosen| all.contains(chosen)).map_or("as typed".into(), name);
    Line::styled(format!("‹ {name} ›"), STRONG)
}
