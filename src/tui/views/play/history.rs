//! The history: a row for each guess, whose bars make a funnel. Until then, the rule.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Offset, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::zoom::Zoom;
use crate::game::{Choice, Phase, Session};
use crate::model::{Answer, Honesty, Turn};
use crate::text::{Notation, grouped, round};
use crate::tui::action::{Action, GameAction};
use crate::tui::keymap;
use crate::tui::theme::{Chip, MUTED, PLAIN, STRONG, Theme};
use crate::tui::views::scale::{Bar, Scale, figure_width, number_width};
use crate::tui::widgets::{ScrollState, ScrollView, cells, wrap, wrap_after};

const SHORTEST_BAR: u16 = 6;

#[derive(Clone, Copy)]
pub struct History<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

impl StatefulWidget for History<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let (round, width) = (self.session.round(), self.theme.inner_width(area.width));
        let view = ScrollView::new(self.theme.block("History"));
        if round.tries() == 0 {
            return view.lines(self.invitation(width)).render(area, buf, state);
        }
        // The liar's gauge zooms so often that bars which followed it would make no funnel.
        let zoom = match round.possible().honesty() {
            Honesty::Truthful => Zoom::of(round),
            Honesty::MayLieOnce => Zoom::none(round),
        };
        let columns = self.columns(&zoom, width);
        // Not a `Table`, for speed alone: this is on the screen for every key of a round, and with
        // a `Table` of these rows a key took about 1.4 times ttyper's.
        let row = |index: usize, row: Rect, buf: &mut Buffer| {
            let Some(turn) = round.turn(index + 1) else { return };
            let cells = columns.map(|column| column + Offset::new(row.x.into(), row.y.into()));
            self.render_turn(&turn, &zoom, cells, buf);
        };
        view.anchor_to_end().rows(round.tries(), row).render(area, buf, state);
    }
}

impl History<'_> {
    /// A column that is left out has no width. The bar takes what the others and their gaps leave.
    fn columns(self, zoom: &Zoom, width: u16) -> [Rect; 8] {
        let (round, gap) = (self.session.round(), self.theme.gap());
        let range = round.rules().range;
        let (number, guess) = (figure_width(round.tries()).max(2), number_width(range));
        let [number, chip, guess, answer] = [number, 3, guess, 8].map(|width| width + gap);
        let shows_the_lie = round.is_over() && round.possible().honesty() == Honesty::MayLieOnce;
        let lie = if shows_the_lie { 5 + gap } else { 0 };

        let spare = width.saturating_sub(number + chip + guess + answer + lie + SHORTEST_BAR);
        let zoomed = if zoom.is_used() && 4 + gap <= spare { 4 + gap } else { 0 };
        let left = gap + figure_width(range.count()) + 5;
        let left = if zoomed + left <= spare { left } else { 0 };
        let words = [number, chip, guess, answer, lie, zoomed].map(Length);
        let layout = Layout::horizontal(words.into_iter().chain([Fill(1), Length(left)]));
        Rect::new(0, 0, width, 1).layout(&layout)
    }

    fn render_turn(self, turn: &Turn, zoom: &Zoom, cells: [Rect; 8], buf: &mut Buffer) {
        let [number, chip, guess, answer, lie, zoomed, funnel, left] = cells;
        let gap = self.theme.gap();
        render_right(Span::styled(grouped(turn.number), MUTED), number, gap, buf);
        self.theme.chip(Chip::Answer(turn.answer)).render(chip, buf);
        render_right(Span::styled(grouped(turn.guess.number()), STRONG), guess, gap, buf);
        round::answer(turn.answer).render(answer, buf);
        self.session.was_lie(turn).then(|| self.theme.lie_mark()).render(lie, buf);
        zoom.starts_at(turn.number).then(|| Span::styled("zoom", MUTED)).render(zoomed, buf);

        let mut bar = Bar::new(Scale { window: zoom.window(turn.number), width: funnel.width });
        bar.paint(turn.after.doubtful(), '╌', self.theme.answer(turn.answer));
        bar.paint(turn.after.fitting(), '━', self.theme.answer(turn.answer));
        bar.render(funnel, buf);
        let count = match turn.answer {
            Answer::Correct => "found".into(),
            _ => grouped(turn.after.count()) + " left",
        };
        render_right(count.into(), left, 0, buf);
    }

    /// The rule, and how to beat the liar or else the other games.
    fn invitation(self, width: u16) -> Vec<Line<'static>> {
        if self.session.round().is_over() {
            return vec!["No guesses.".into()];
        }
        let (rule, honesty) = (self.session.profile().rule, self.session.mode().honesty());
        let key = |action, does: &str| {
            wrap_after(Span::styled(keymap::label(action), STRONG), does, PLAIN, width)
        };
        let mut lines = Vec::new();
        // First, since a small window shows little else.
        if honesty == Honesty::MayLieOnce {
            lines.extend(wrap(round::strategy(honesty, Notation::Screen), STRONG, width));
            lines.push(Line::default());
        }
        lines.extend(wrap(rule, PLAIN, width));
        lines.push(Line::default());
        if self.session.phase() == Phase::Guessing {
            let tip = Action::Game(GameAction::Tip);
            lines.extend(key(tip, "gives a tip, and costs the third star."));
        }
        if honesty == Honesty::MayLieOnce {
            return lines;
        }
        lines.extend(key(Action::OpenForm, "has more games:"));
        let in_play = Choice::Mode(self.session.mode());
        for choice in Choice::all().into_iter().filter(|&choice| choice != in_play) {
            let (name, summary) = choice.words();
            let name = Span::styled(format!("{name:8}"), self.theme.accent().bold());
            lines.extend(wrap_after(name, summary, PLAIN, width));
        }
        lines
    }
}

/// Draws `span` against the right of `cell`, short of the gap that follows it.
fn render_right(span: Span, cell: Rect, gap: u16, buf: &mut Buffer) {
    let indent = cell.width.saturating_sub(gap + cells(span.content.len()));
    span.render(Rect { x: cell.x + indent, width: cell.width - indent, ..cell }, buf);
}
