//! The help: the rule of what is being played, the idea behind it, and every key.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use crate::game::Guesser;
use crate::lesson::{Practice, answers};
use crate::store::Recorder;
use crate::text::{Notation, round};
use crate::tui::action::{Action, Screen};
use crate::tui::keymap::{self, Context};
use crate::tui::theme::{PLAIN, STRONG, Theme};
use crate::tui::widgets::{ScrollState, ScrollView, wrap, wrap_after};

const WIDTH: u16 = 76;
const TASK: &str = "Run the listing in your head, and fill in a row for each pass.";
const MOVING_ABOUT: &str = "In a new cell an empty box counts as a dash, except for an Output. In a \
    cell that you have come back to, it keeps your answer. Entering the last cell marks the table.";

/// The rule and the keys of the screen from which it was opened.
pub struct Help {
    paragraphs: Vec<String>,
    contexts: Vec<Context>,
    scroll: ScrollState,
}

impl Help {
    pub fn new(screen: Screen, recorder: &Recorder, practice: &Practice) -> Self {
        use Context::{Always, Answering, AnsweringAgain, DailyOver, EmptyBox, Filling, Game};
        use Context::{Guessing, InRound, Main, Marked, Over, PlayingAgain, Scrolling};
        let session = recorder.session();
        let mut contexts = vec![Main, Always];
        let paragraphs = match screen {
            Screen::Practice => {
                contexts.extend([Filling, Marked]);
                let instructions = answers::instructions(practice.exercise().algorithm);
                vec![TASK.into(), instructions.join(" "), MOVING_ABOUT.into()]
            }
            Screen::Game => {
                contexts.extend([Game, InRound, Over]);
                contexts.extend(match session.mode().guesser() {
                    Guesser::Player => [Guessing, PlayingAgain, Scrolling],
                    Guesser::Computer => [Answering, EmptyBox, AnsweringAgain],
                });
                if session.settings().daily.is_some() {
                    contexts.push(DailyOver);
                }
                let strategy = round::strategy(session.mode().honesty(), Notation::Screen);
                let goal = round::goal(session).unwrap_or_default();
                let mut rules = vec![session.profile().rule.to_owned()];
                rules.extend(recorder.leaving().map(|leaving| round::leaving(leaving).into()));
                rules.extend(round::rogue(session, Notation::Screen));
                vec![rules.join(" "), format!("{strategy} {goal}")]
            }
        };
        Self { paragraphs, contexts, scroll: ScrollState::default() }
    }

    pub fn update(&mut self, action: Action) -> Option<Action> {
        let Action::Scroll(scroll) = action else { return Some(action) };
        self.scroll.scroll(scroll);
        None
    }

    pub fn render(&mut self, frame: &mut Frame, area: Rect, theme: Theme) {
        let width = theme.inner_width(theme.popup_area(area, WIDTH, 0).width);
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            lines.extend(wrap(paragraph, PLAIN, width));
            lines.push(Line::default());
        }
        for binding in keymap::bindings(&self.contexts).filter(|binding| !binding.help.is_empty()) {
            let keys = Span::styled(format!("{:10}", binding.label), STRONG);
            lines.extend(wrap_after(keys, binding.help, PLAIN, width));
        }
        let area = theme.popup_area(area, WIDTH, lines.len());
        frame.render_widget(Clear, area);
        let view = ScrollView::new(theme.popup("Help")).lines(lines);
        frame.render_stateful_widget(view, area, &mut self.scroll);
    }
}
