//! The New game form: its state and its keys. `Settings::check` judges it, as it does the flags.

mod draw;

use crossterm::event::KeyCode;

use super::{next_in_ring, previous_in_ring};
use crate::game::mode::Mode;
use crate::game::session::Session;
use crate::game::settings::{Field, Problem, Settings};
use crate::model::Entry;
use crate::text::setup;
use crate::tui::widgets::text_box::{Refusal, TextBox};

/// The highest numbers of the preset ranges, which all start at 1.
const PRESETS: [i64; 3] = [10, 100, 1000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Mode,
    Preset,
    Text(Field),
}

pub struct Form {
    mode: Mode,
    /// In the order of `Field::ALL`.
    boxes: [TextBox; 5],
    focus: Row,
    /// Why the last key was refused.
    complaint: Option<String>,
}

impl Form {
    /// Starts from the settings in play.
    pub fn new(session: &Session) -> Self {
        let rules = session.round().rules();
        let holding = |text: Option<String>| TextBox::holding(text.unwrap_or_default());
        let boxes = Field::ALL.map(|field| match field {
            Field::Min => TextBox::holding(rules.range.low().to_string()),
            Field::Max => TextBox::holding(rules.range.high().to_string()),
            Field::Limit => holding(rules.limit.map(|limit| limit.to_string())),
            Field::Rogue => holding(rules.rogue.map(|rogue| rogue.to_string())),
            Field::Secret => TextBox::masked(),
        });
        Self { mode: session.mode(), boxes, focus: Row::Mode, complaint: None }
    }

    /// Moves the focus or changes a choice, and says whether the key was one for that.
    pub fn navigate(&mut self, code: KeyCode) -> bool {
        match (code, self.focus) {
            (KeyCode::Down | KeyCode::Tab, _) => self.move_focus(next_in_ring),
            (KeyCode::Up | KeyCode::BackTab, _) => self.move_focus(previous_in_ring),
            (_, Row::Text(_)) => return false,
            (KeyCode::Right | KeyCode::Char(' '), _) => self.choose(next_in_ring),
            (KeyCode::Left, _) => self.choose(previous_in_ring),
            _ => return false,
        }
        self.complaint = None;
        true
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut TextBox) -> Result<(), Refusal>) {
        if let Row::Text(field) = self.focus {
            self.complaint = change(&mut self.boxes[field as usize]).err().map(Refusal::sentence);
        }
    }

    /// The settings, if they work. If not, the form says why and moves to the field at fault.
    pub fn submit(&mut self) -> Option<Settings> {
        let checked = self.check(|_| true);
        if let Err(problem) = checked {
            self.focus = Row::Text(problem.field());
            self.complaint = Some(setup::problem(problem));
        }
        checked.ok()
    }

    /// Checks the `wanted` fields. A blank one isn't set, except that a range needs both its ends.
    fn check(&self, wanted: impl Fn(Field) -> bool) -> Result<Settings, Problem> {
        Settings::check(self.mode, |field| {
            let text = self.boxes[field as usize].text();
            let is_set = matches!(field, Field::Min | Field::Max) || !text.trim().is_empty();
            (is_set && field.applies_to(self.mode) && wanted(field)).then_some(text)
        })
    }

    /// The best chance of winning, once there is a range and a limit to work it out from.
    fn chance(&self) -> Option<String> {
        let matters = |field| matches!(field, Field::Min | Field::Max | Field::Limit);
        let rules = self.check(matters).ok()?.rules;
        Some(setup::chance(self.mode, rules.range, rules.limit?))
    }

    /// The rows that the focus can rest on in the chosen mode.
    fn rows(&self) -> Vec<Row> {
        let fields = Field::ALL.into_iter().filter(|field| field.applies_to(self.mode));
        [Row::Mode, Row::Preset].into_iter().chain(fields.map(Row::Text)).collect()
    }

    fn move_focus(&mut self, step: fn(usize, usize) -> usize) {
        let rows = self.rows();
        let index = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        self.focus = rows[step(index, rows.len())];
    }

    fn choose(&mut self, step: fn(usize, usize) -> usize) {
        if self.focus == Row::Mode {
            self.mode = Mode::ALL[step(self.mode_index(), Mode::ALL.len())];
        } else {
            let preset = self.preset().map_or(0, |preset| step(preset, PRESETS.len()));
            self.boxes[Field::Min as usize] = TextBox::holding("1".into());
            self.boxes[Field::Max as usize] = TextBox::holding(PRESETS[preset].to_string());
        }
    }

    fn mode_index(&self) -> usize {
        Mode::ALL.iter().position(|&mode| mode == self.mode).unwrap_or(0)
    }

    /// The preset that the typed bounds amount to, if any.
    fn preset(&self) -> Option<usize> {
        let typed = |field: Field| Entry::new(self.boxes[field as usize].text()).number();
        PRESETS.iter().position(|&max| (typed(Field::Min), typed(Field::Max)) == (Ok(1), Ok(max)))
    }
}
