//! The New game form: its state and its keys. `Settings::check` judges it, as it does the flags.

mod render;

use std::collections::BTreeMap;

use crossterm::event::{KeyCode, KeyEvent};

use crate::game::{Choice, Field, Mode, Problem, Session, Settings};
use crate::model::{Entry, Interval};
use crate::text::setup;
use crate::tui::action::{Action, GameAction, Motion, OverlayAction};
use crate::tui::keymap::Context;
use crate::tui::widgets::{EditError, TextBox};

const FIELDS: [Field; 4] = [Field::Min, Field::Max, Field::Limit, Field::Secret];

fn presets() -> [Interval; 3] {
    [10, 100, 1000].map(|highest| Interval::between(1, highest))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Game,
    Preset,
    Text(Field),
}

/// The settings of a new game, as they are being typed.
pub struct Form {
    game: Choice,
    boxes: BTreeMap<Field, TextBox>,
    focus: Row,
    /// Whether the text in focus is selected, so that typing replaces it.
    is_selected: bool,
    /// Why the last key was refused.
    notice: Option<String>,
    is_lost_by_leaving: bool,
    /// It has no row, but one that was given by its flag is kept.
    rogue: Option<i64>,
}

impl Form {
    /// Starts from the settings in play, unless they are the daily's.
    pub fn new(session: &Session) -> Self {
        let settings = Some(session.settings()).filter(|settings| settings.daily.is_none());
        let Settings { mode, rules, .. } = settings.unwrap_or_default();
        let empty = |field| (field, TextBox::new(Entry::MAX_CHARS).masked(field == Field::Secret));
        let mut form = Self {
            game: Choice::Mode(mode),
            boxes: FIELDS.map(empty).into(),
            focus: Row::Game,
            is_selected: true,
            notice: None,
            is_lost_by_leaving: session.is_lost_by_leaving(),
            rogue: rules.rogue,
        };
        form.set_range(rules.range);
        form.set_text(Field::Limit, rules.limit.map(|limit| limit.to_string()).unwrap_or_default());
        form
    }

    pub fn at_the_secret(self) -> Self {
        Self { focus: Row::Text(Field::Secret), ..self }
    }

    pub fn contexts(&self) -> &'static [Context] {
        match self.focus {
            Row::Text(_) => &[Context::Form],
            Row::Game | Row::Preset => &[Context::Form, Context::Choosing],
        }
    }

    /// `action` is what the key is bound to here. Any other key is text.
    pub fn handle_key(&mut self, key: KeyEvent, action: Option<Action>) -> Option<Action> {
        self.notice = None;
        match action {
            Some(Action::Overlay(OverlayAction::Choose)) => return self.submit().map(Action::Game),
            Some(Action::Overlay(OverlayAction::Move(motion))) => self.move_by(motion),
            Some(action) => return Some(action),
            None => {
                let is_typing = matches!(key.code, KeyCode::Char(_)) && key.modifiers.is_empty();
                self.edit(is_typing, |text_box| text_box.press(key));
            }
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.edit(true, |text_box| text_box.paste(text));
    }

    fn edit(
        &mut self,
        is_typing: bool,
        change: impl FnOnce(&mut TextBox) -> Result<(), EditError>,
    ) {
        let Row::Text(field) = self.focus else { return };
        let Some(text_box) = self.boxes.get_mut(&field) else { return };
        let mut edited = text_box.clone();
        let replaces = self.is_selected && is_typing;
        if replaces {
            edited.clear();
        }
        match change(&mut edited) {
            // A box never holds only spaces, so they would replace the selected text with nothing.
            Ok(()) if replaces && edited.text().is_empty() => {}
            Ok(()) => {
                *text_box = edited;
                self.is_selected = false;
                self.notice = None;
            }
            Err(error) => self.notice = Some(error.sentence().into()),
        }
    }

    fn move_by(&mut self, motion: Motion) {
        match (motion, self.focus) {
            (Motion::Left | Motion::Right, Row::Game) => {
                self.game = motion.among(&Choice::all(), Some(self.game));
            }
            (Motion::Left | Motion::Right, _) => {
                self.set_range(motion.among(&presets(), self.typed_range()));
            }
            _ => {
                let rows = [Row::Game, Row::Preset].into_iter().chain(FIELDS.map(Row::Text));
                let rows: Vec<Row> = rows.filter(|&row| self.has_row(row)).collect();
                self.focus = motion.among(&rows, Some(self.focus));
                self.is_selected = true;
            }
        }
    }

    /// Starts the game if its settings work. If not, says why and moves to the field at fault.
    fn submit(&mut self) -> Option<GameAction> {
        let Choice::Mode(mode) = self.game else { return Some(GameAction::StartDaily) };
        match self.check(mode, |_| true) {
            Ok(settings) => return Some(GameAction::Start(settings.with_rogue(self.rogue))),
            Err(problem) => {
                self.focus = Row::Text(problem.field());
                self.is_selected = true;
                self.notice = Some(setup::problem(problem));
            }
        }
        None
    }

    /// A blank field isn't set, but a range needs both its ends.
    fn check(&self, mode: Mode, is_wanted: fn(Field) -> bool) -> Result<Settings, Problem> {
        Settings::check(mode, |field| {
            let text = self.boxes.get(&field)?.text();
            let is_set = matches!(field, Field::Min | Field::Max) || !text.is_empty();
            (is_set && is_wanted(field) && field.applies_to(mode)).then_some(text)
        })
    }

    fn chance(&self) -> Option<String> {
        let Choice::Mode(mode) = self.game else { return None };
        let rules = self.check(mode, |field| field != Field::Secret).ok()?.rules;
        Some(setup::chance(mode, rules.range, rules.limit?))
    }

    fn has_row(&self, row: Row) -> bool {
        match (row, self.game) {
            (Row::Game, _) | (Row::Preset, Choice::Mode(_)) => true,
            (Row::Text(field), Choice::Mode(mode)) => field.applies_to(mode),
            (_, Choice::Daily) => false,
        }
    }

    fn typed_range(&self) -> Option<Interval> {
        let number = |field| Entry::new(self.boxes[&field].text()).number().ok();
        Interval::new(number(Field::Min)?, number(Field::Max)?)
    }

    fn set_range(&mut self, range: Interval) {
        self.set_text(Field::Min, range.low().to_string());
        self.set_text(Field::Max, range.high().to_string());
    }

    fn set_text(&mut self, field: Field, text: String) {
        self.boxes.entry(field).and_modify(|text_box| text_box.set_text(text));
    }
}
