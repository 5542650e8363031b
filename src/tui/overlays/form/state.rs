//! What the form holds, and what its keys do.

use crossterm::event::{KeyCode, KeyEvent};

use crate::game::mode::Mode;
use crate::game::session::Session;
use crate::game::settings::{Field, Problem, Settings};
use crate::model::Entry;
use crate::text::setup;
use crate::tui::keymap::{Action, Context, Motion};
use crate::tui::widgets::text_box::{Refusal, TextBox};

/// The highest numbers of the preset ranges, which all start at 1.
pub const PRESETS: [i64; 3] = [10, 100, 1000];
pub const FIELDS: [Field; 4] = [Field::Min, Field::Max, Field::Limit, Field::Secret];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Game,
    Preset,
    /// An index into [`FIELDS`].
    Text(usize),
}

pub struct Form {
    /// An index into `Mode::ALL`. One past its end is the daily.
    pub(super) game: usize,
    pub(super) boxes: [TextBox; 4],
    pub(super) focus: Row,
    /// Whether the text in focus is selected, so that typing replaces it.
    pub(super) is_selected: bool,
    /// Why the last key was refused.
    pub(super) complaint: Option<String>,
    /// Worked out after each key, since against the liar it takes a search.
    pub(super) chance: Option<String>,
    pub(super) is_round_under_way: bool,
    /// It has no row, but one that was given by its flag is kept.
    rogue: Option<i64>,
}

impl Form {
    /// Starts from the settings in play, unless they are the daily's.
    pub fn new(session: &Session) -> Self {
        let settings = Some(session.settings()).filter(|settings| settings.daily.is_none());
        let Settings { mode, rules, .. } = settings.unwrap_or_default();
        let holding = |text: String| {
            let mut text_box = TextBox::new(Entry::MAX_CHARS);
            text_box.set_text(text);
            text_box
        };
        let mut form = Self {
            game: Mode::ALL.iter().position(|&other| other == mode).unwrap_or(0),
            boxes: [
                holding(rules.range.low().to_string()),
                holding(rules.range.high().to_string()),
                holding(rules.limit.map(|limit| limit.to_string()).unwrap_or_default()),
                holding(String::new()).masked(),
            ],
            focus: Row::Game,
            is_selected: true,
            complaint: None,
            chance: None,
            is_round_under_way: session.is_under_way(),
            rogue: rules.rogue,
        };
        form.work_out_chance();
        form
    }

    pub fn contexts(&self) -> &'static [Context] {
        match self.focus {
            Row::Text(_) => &[Context::Form],
            Row::Game | Row::Preset => &[Context::Form, Context::Choosing],
        }
    }

    /// `action` is what the key is bound to here. Any other key is text.
    pub fn handle_key(&mut self, key: KeyEvent, action: Option<Action>) -> Option<Action> {
        self.complaint = None;
        match action {
            Some(Action::Submit) => return self.submit(),
            Some(Action::Move(motion @ (Motion::Left | Motion::Right))) => self.choose(motion),
            Some(Action::Move(motion)) => self.move_focus(motion),
            Some(action) => return Some(action),
            None => {
                let is_typing = matches!(key.code, KeyCode::Char(_)) && key.modifiers.is_empty();
                self.edit(is_typing, |text_box| text_box.press(key));
            }
        }
        self.work_out_chance();
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.edit(true, |text_box| text_box.paste(text));
        self.work_out_chance();
    }

    fn edit(&mut self, is_typing: bool, change: impl FnOnce(&mut TextBox) -> Result<(), Refusal>) {
        let Row::Text(index) = self.focus else { return };
        let mut edited = self.boxes[index].clone();
        if self.is_selected && is_typing {
            edited.clear();
        }
        match change(&mut edited) {
            Ok(()) => (self.boxes[index], self.is_selected, self.complaint) = (edited, false, None),
            Err(refusal) => self.complaint = Some(refusal.sentence().into()),
        }
    }

    /// Starts the game if its settings work. If not, says why and moves to the field at fault.
    fn submit(&mut self) -> Option<Action> {
        let Some(mode) = self.mode() else { return Some(Action::StartDaily) };
        let problem = match self.check(mode, &FIELDS) {
            Ok(settings) => return Some(Action::Start(settings.with_rogue(self.rogue))),
            Err(problem) => problem,
        };
        self.focus =
            FIELDS.iter().position(|&field| field == problem.field()).map_or(self.focus, Row::Text);
        (self.is_selected, self.complaint) = (true, Some(setup::problem(problem)));
        None
    }

    /// Checks `fields`, a leading part of [`FIELDS`]. A blank one isn't set, but a range needs
    /// both its ends.
    fn check(&self, mode: Mode, fields: &[Field]) -> Result<Settings, Problem> {
        Settings::check(mode, |field| {
            let text = self.boxes[fields.iter().position(|&other| other == field)?].text();
            let is_set = matches!(field, Field::Min | Field::Max) || !text.trim().is_empty();
            (is_set && field.applies_to(mode)).then_some(text)
        })
    }

    fn work_out_chance(&mut self) {
        let settings = self.mode().and_then(|mode| self.check(mode, &FIELDS[..3]).ok());
        self.chance = settings.and_then(|Settings { mode, rules, .. }| {
            Some(setup::chance(mode, rules.range, rules.limit?))
        });
    }

    /// `None` for the daily, which has nothing to set.
    pub(super) fn mode(&self) -> Option<Mode> {
        Mode::ALL.get(self.game).copied()
    }

    pub(super) fn has_row(&self, row: Row) -> bool {
        match row {
            Row::Game => true,
            Row::Preset => self.mode().is_some(),
            Row::Text(index) => self.mode().is_some_and(|mode| FIELDS[index].applies_to(mode)),
        }
    }

    fn move_focus(&mut self, motion: Motion) {
        let rows = [Row::Game, Row::Preset].into_iter().chain((0..FIELDS.len()).map(Row::Text));
        let rows: Vec<Row> = rows.filter(|&row| self.has_row(row)).collect();
        let index = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        (self.focus, self.is_selected) = (rows[motion.step(index, rows.len())], true);
    }

    fn choose(&mut self, motion: Motion) {
        if self.focus == Row::Game {
            self.game = motion.step(self.game, Mode::ALL.len() + 1);
        } else {
            let preset = self.preset().map_or(0, |preset| motion.step(preset, PRESETS.len()));
            self.boxes[0].set_text("1".into());
            self.boxes[1].set_text(PRESETS[preset].to_string());
        }
    }

    /// The preset that the typed bounds amount to, if any.
    pub(super) fn preset(&self) -> Option<usize> {
        let typed = [0, 1].map(|index| Entry::new(self.boxes[index].text()).number());
        PRESETS.iter().position(|&max| typed == [Ok(1), Ok(max)])
    }
}
