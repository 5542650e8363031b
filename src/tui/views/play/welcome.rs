//! What stands in the history's place until the first guess.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::game::{Choice, Phase, Session};
use crate::model::Honesty;
use crate::store::Reminder;
use crate::text::{Notation, daily, round};
use crate::tui::action::{Action, GameAction};
use crate::tui::keymap;
use crate::tui::theme::{Chip, PLAIN, STRONG, Theme};
use crate::tui::widgets::{ScrollState, wrap, wrap_after};

/// The rule, and how to beat the liar or else the other games.
pub struct Welcome<'a> {
    pub session: &'a Session,
    pub reminders: &'a [Reminder],
    pub theme: Theme,
}

impl StatefulWidget for Welcome<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let lines = self.lines(self.theme.inner_width(area.width));
        self.theme.scroll_view(self.theme.block("History")).lines(lines).render(area, buf, state);
    }
}

impl Welcome<'_> {
    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let honesty = self.session.mode().honesty();
        let key = |action, does: &str| {
            wrap_after(Span::styled(keymap::label(action), STRONG), does, PLAIN, width)
        };
        let mut lines = Vec::new();
        // These come first, since a small window shows little else.
        for &reminder in self.reminders.iter().filter(|_| self.session.choice() != Choice::Daily) {
            let reminder = daily::reminder(reminder, keymap::daily_opener());
            lines.extend(self.theme.say(Chip::Tip, &reminder, width));
        }
        if honesty == Honesty::MayLieOnce {
            lines.extend(wrap(round::strategy(honesty, Notation::Screen), STRONG, width));
            lines.push(Line::default());
        }
        lines.extend(wrap(self.session.profile().rule, PLAIN, width));
        lines.push(Line::default());
        if self.session.phase() == Phase::Guessing {
            let tip = Action::Game(GameAction::Tip);
            lines.extend(key(tip, "gives a tip, and costs the third star."));
        }
        if honesty == Honesty::MayLieOnce {
            return lines;
        }
        lines.extend(key(Action::OpenForm, "has more games:"));
        for choice in Choice::all().into_iter().filter(|&choice| choice != self.session.choice()) {
            let (name, summary) = choice.words();
            let name = Span::styled(format!("{name:8}"), self.theme.accent().bold());
            lines.extend(wrap_after(name, summary, PLAIN, width));
        }
        lines
    }
}
