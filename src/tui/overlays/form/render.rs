//! Draws the form.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::state::{FIELDS, Form, PRESETS, Row};
use crate::game::mode::Mode;
use crate::game::settings::Field;
use crate::model::{Entry, Interval};
use crate::text::{daily, format, setup};
use crate::tui::theme::{Chip, MUTED, STRONG, Theme};
use crate::tui::widgets::wrap::wrap;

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
        let inner = theme.popup("New game", WIDTH).open(area, ROOMY_LINES, frame.buffer_mut());
        let summary = self.mode().map_or(daily::SUMMARY, |mode| mode.profile().summary);
        let gap = Length(theme.is_roomy.into());
        let [game, about, preset, fields, _, notes] = inner.layout(&Layout::vertical([
            Length(1),
            Length(2),
            Length(1),
            Length(4),
            gap,
            Fill(1),
        ]));

        let games = Mode::ALL.iter().map(|mode| mode.profile().title).chain([daily::TITLE]);
        let game = self.label(frame, game, Row::Game, "Game", theme);
        frame.render_widget(
            choices(games.map(String::from).collect(), Some(self.game), theme),
            game,
        );
        let indent =
            if usize::from(game.width) > summary.len() { CHOICE_LABEL_WIDTH + 1 } else { 2 };
        let [_, about] = about.layout(&Layout::horizontal([Length(indent), Fill(1)]));
        frame.render_widget(Text::from(wrap(summary, Style::new(), about.width)), about);

        if self.has_row(Row::Preset) {
            let ranges = PRESETS.map(|max| format::range(Interval::between(1, max)));
            let preset = self.label(frame, preset, Row::Preset, "Range", theme);
            frame.render_widget(choices(ranges.into(), self.preset(), theme), preset);
        }
        for (index, row) in
            fields.rows().enumerate().filter(|&(index, _)| self.has_row(Row::Text(index)))
        {
            self.render_field(frame, row, index, theme);
        }

        let complaint = self.complaint.as_deref().map(|complaint| (Chip::Warning, complaint));
        let leaving = self.is_round_under_way.then_some((Chip::Warning, setup::LEAVING));
        let chance = self
            .chance
            .as_deref()
            .filter(|_| complaint.is_none())
            .map(|chance| (Chip::Tip, chance));
        let lines = [complaint, leaving, chance]
            .into_iter()
            .flatten()
            .flat_map(|(chip, text)| theme.say(chip, text, notes.width));
        frame.render_widget(lines.collect::<Text>(), notes);
    }

    /// Draws a row's label, and returns the room for its value.
    fn label(&self, frame: &mut Frame, area: Rect, row: Row, name: &str, theme: Theme) -> Rect {
        let width = if matches!(row, Row::Text(_)) {
            FIELD_LABEL_WIDTH + 2 * u16::from(theme.is_roomy)
        } else {
            CHOICE_LABEL_WIDTH
        };
        let [label, value] = area.layout(&Layout::horizontal([Length(width), Fill(1)]));
        let (marker, style) =
            if row == self.focus { ("► ", STRONG) } else { ("  ", Style::new()) };
        frame
            .render_widget(Span::styled(marker, theme.accent()) + Span::styled(name, style), label);
        value
    }

    fn render_field(&self, frame: &mut Frame, area: Rect, index: usize, theme: Theme) {
        let (field, text_box, row) = (FIELDS[index], &self.boxes[index], Row::Text(index));
        let (name, placeholder) = words(field);
        let area = self.label(frame, area, row, name, theme);
        let has_focus = self.focus == row;
        // A number is grouped like the others on the screen, except while it is being edited.
        let is_at_rest = field != Field::Secret && (!has_focus || self.is_selected);
        let number = Entry::new(text_box.text()).number().ok().filter(|_| is_at_rest);
        match number.map(format::grouped).filter(|grouped| grouped.len() <= area.width.into()) {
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
fn choices(mut names: Vec<String>, chosen: Option<usize>, theme: Theme) -> Line<'static> {
    if !theme.is_roomy {
        let name = chosen.map_or_else(|| "as typed".into(), |chosen| names.swap_remove(chosen));
        return Line::styled(format!("‹ {name} ›"), STRONG);
    }
    let choice = |(index, name)| {
        Span::styled(
            format!(" {name} "),
            if Some(index) == chosen { theme.selected() } else { Style::new() },
        )
    };
    names.into_iter().enumerate().map(choice).collect()
}
