//! The history: a row for each guess, whose bars make a funnel. Until then, the rule.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::zoom::Zoom;
use crate::game::{Mode, Phase, Session};
use crate::model::{Answer, Honesty, Turn};
use crate::text::format::{Notation, grouped};
use crate::text::{daily, round};
use crate::tui::action::{Action, GameAction};
use crate::tui::keymap;
use crate::tui::theme::{Chip, MUTED, STRONG, Theme};
use crate::tui::views::scale::{Bar, Scale, figure_width, number_width};
use crate::tui::widgets::{Anchor, ScrollState, ScrollView, spare_width, wrap, wrap_after};

const SHORTEST_BAR: u16 = 6;

#[derive(Clone, Copy)]
pub struct History<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    Chip,
    Guess,
    Answer,
    Lie,
    Zoom,
    Bar,
    Left,
}

impl StatefulWidget for History<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ScrollState) {
        let (round, width) = (self.session.round(), self.theme.inner_width(area.width));
        let view = ScrollView::new(self.theme.block("History"));
        if round.tries() == 0 {
            return view.lines(self.invitation(width)).render(area, buffer, state);
        }
        // The liar's gauge zooms so often that bars which followed it would make no funnel.
        let zoom = match round.possible().honesty() {
            Honesty::Truthful => Zoom::of(round),
            Honesty::MayLieOnce => Zoom::none(round),
        };
        let spacing = 1 + u16::from(self.theme.is_roomy);
        let columns = self.columns(&zoom, width, spacing);
        let layout =
            Layout::horizontal(columns.iter().map(|&(_, width)| Length(width))).spacing(spacing);
        let places = layout.split(Rect { x: 0, y: 0, width, height: 1 });
        // Not a `Table`, for speed alone: this is on the screen for every key of a round, and with
        // a `Table` of these rows a key took about 1.4 times ttyper's.
        let row = |index: usize, row: Rect, buffer: &mut Buffer| {
            let Some(turn) = round.turn(index + 1) else { return };
            for (&(column, _), place) in columns.iter().zip(places.iter()) {
                self.render_cell(
                    column,
                    &turn,
                    &zoom,
                    Rect { x: row.x + place.x, y: row.y, ..*place },
                    buffer,
                );
            }
        };
        view.anchor(Anchor::End).rows(round.tries(), row).render(area, buffer, state);
    }
}

impl History<'_> {
    /// The columns that fit, each with its width. The bar takes what the others leave.
    fn columns(self, zoom: &Zoom, width: u16, spacing: u16) -> Vec<(Column, u16)> {
        let round = self.session.round();
        let range = round.rules().range;
        let shows_the_lie = round.is_over() && round.possible().honesty() == Honesty::MayLieOnce;
        let mut columns = vec![
            (Column::Number, figure_width(round.tries()).max(2)),
            (Column::Chip, 3),
            (Column::Guess, number_width(range)),
            (Column::Answer, 8),
        ];
        columns.extend(shows_the_lie.then_some((Column::Lie, 5)));
        let spare = |columns: &[(Column, u16)]| spare_width(width, columns, spacing);
        let left = figure_width(range.count()) + 5;
        let extras = [(zoom.is_used(), Column::Zoom, 4), (true, Column::Left, left)];
        for (_, column, width) in extras.into_iter().filter(|&(is_wanted, ..)| is_wanted) {
            if spare(&columns) >= width + spacing + SHORTEST_BAR {
                columns.push((column, width));
            }
        }
        let place =
            columns.iter().position(|&(column, _)| column == Column::Left).unwrap_or(columns.len());
        if let bar @ 1.. = spare(&columns) {
            columns.insert(place, (Column::Bar, bar));
        }
        columns
    }

    fn render_cell(
        self,
        column: Column,
        turn: &Turn,
        zoom: &Zoom,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let (theme, width) = (self.theme, usize::from(area.width));
        let right = |text: String, style| Span::styled(format!("{text:>width$}"), style);
        let span = match column {
            Column::Number => right(grouped(turn.number), MUTED),
            Column::Chip => theme.chip(Chip::Answer(turn.answer)),
            Column::Guess => right(grouped(turn.guess.number()), STRONG),
            Column::Answer => round::answer(turn.answer).into(),
            Column::Lie if self.session.was_lie(turn) => theme.lie_mark(),
            Column::Zoom if zoom.starts_at(turn.number) => Span::styled("zoom", MUTED),
            Column::Lie | Column::Zoom => return,
            Column::Bar => {
                let mut bar =
                    Bar::new(Scale { window: zoom.window(turn.number), width: area.width });
                bar.paint(turn.after.doubtful(), '╌', theme.answer(turn.answer));
                bar.paint(turn.after.fitting(), '━', theme.answer(turn.answer));
                return bar.render(area, buffer);
            }
            Column::Left if turn.answer == Answer::Correct => right("found".into(), Style::new()),
            Column::Left => right(format!("{} left", grouped(turn.after.count())), Style::new()),
        };
        buffer.set_span(area.x, area.y, &span, area.width);
    }

    /// The rule, and how to beat the liar or else the other games.
    fn invitation(self, width: u16) -> Vec<Line<'static>> {
        if self.session.round().is_over() {
            return vec!["No guesses.".into()];
        }
        let (rule, honesty) = (self.session.profile().rule, self.session.mode().honesty());
        let key = |action, does: &str| {
            wrap_after(Span::styled(keymap::label(action), STRONG), does, Style::new(), width)
        };
        let mut lines = Vec::new();
        // First, since a small window shows little else.
        if honesty == Honesty::MayLieOnce {
            lines.extend(wrap(round::strategy(honesty, Notation::Screen), STRONG, width));
            lines.push(Line::default());
        }
        lines.extend(wrap(rule, Style::new(), width));
        lines.push(Line::default());
        if self.session.phase() == Phase::Guessing {
            lines.extend(key(
                Action::Game(GameAction::Tip),
                "gives a tip, and costs the third star.",
            ));
        }
        if honesty == Honesty::MayLieOnce {
            return lines;
        }
        lines.extend(key(Action::OpenForm, "has more games:"));
        let others = Mode::ALL
            .iter()
            .filter(|&&mode| mode != self.session.mode())
            .map(|mode| mode.profile());
        let others = others.map(|profile| (profile.title, profile.summary));
        for (name, summary) in others.chain([(daily::TITLE, daily::SUMMARY)]) {
            let name = Span::styled(format!("{name:8}"), self.theme.accent().bold());
            lines.extend(wrap_after(name, summary, Style::new(), width));
        }
        lines
    }
}
