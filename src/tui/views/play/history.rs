//! The history: a row for each guess, whose bars make a funnel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table};

use super::zoom::Zoom;
use crate::game::Session;
use crate::model::{Answer, Honesty, Turn};
use crate::text::{grouped, round};
use crate::tui::theme::{Chip, MUTED, STRONG, Theme};
use crate::tui::views::scale::{Bar, Scale, figure_width, number_width};
use crate::tui::widgets::{ScrollState, cells};

/// Columns are left out before the funnel gets narrower than this.
const NARROWEST_FUNNEL: u16 = 6;
const ZOOM_MARK: &str = "zoom";

/// The round's guesses as a table, oldest first. It follows the newest until the player scrolls.
pub struct History<'a> {
    session: &'a Session,
    theme: Theme,
    zoom: Zoom,
}

/// The table's columns, from left to right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HistoryColumn {
    Number,
    Chip,
    Guess,
    Answer,
    Lie,
    Zoom,
    Funnel,
    NumbersLeft,
}

impl StatefulWidget for History<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let round = self.session.round();
        let width = self.theme.inner_width(area.width);
        let view = self.theme.scroll_view(self.theme.block("History"));
        if round.tries() == 0 {
            view.lines(vec!["No guesses.".into()]).render(area, buf, state);
            return;
        }

        let columns = self.columns_that_fit(width);
        let widths = columns.iter().map(|&(_, width)| width);
        let table = Table::default().widths(widths).column_spacing(self.theme.gap());
        // A round may have a million guesses, so the view asks only for the rows in sight.
        let row = |index: usize| match round.turn(index + 1) {
            Some(turn) => self.row(&turn, &columns),
            None => Row::default(),
        };
        view.anchor_to_end().table(table, round.tries(), row).render(area, buf, state);
    }
}

impl<'a> History<'a> {
    pub fn new(session: &'a Session, theme: Theme) -> Self {
        let round = session.round();
        // The liar's gauge zooms so often that bars which followed it would make no funnel.
        let zoom = match round.possible().honesty() {
            Honesty::Truthful => Zoom::of(round),
            Honesty::MayLieOnce => Zoom::none(round),
        };
        Self { session, theme, zoom }
    }

    /// Each with its width. The funnel takes what the others leave.
    fn columns_that_fit(&self, width: u16) -> Vec<(HistoryColumn, u16)> {
        let round = self.session.round();
        let range = round.rules().range;
        let mut columns = vec![
            (HistoryColumn::Number, figure_width(round.tries()).max(2)),
            (HistoryColumn::Chip, Chip::WIDTH),
            (HistoryColumn::Guess, number_width(range)),
            (HistoryColumn::Answer, cells(round::answer(Answer::TooHigh).len())),
        ];
        if round.is_over() && round.possible().honesty() == Honesty::MayLieOnce {
            columns.push((HistoryColumn::Lie, cells(self.theme.lie_mark().width())));
        }
        let mut optional = Vec::new();
        if self.zoom.is_used() {
            optional.push((HistoryColumn::Zoom, cells(ZOOM_MARK.len())));
        }
        optional
            .push((HistoryColumn::NumbersLeft, figure_width(range.count()) + cells(" left".len())));

        let gap = self.theme.gap();
        let mut funnel = width.saturating_sub(columns.iter().map(|(_, width)| width + gap).sum());
        for (column, width) in optional {
            if funnel >= NARROWEST_FUNNEL + width + gap {
                columns.push((column, width));
                funnel -= width + gap;
            }
        }
        columns.push((HistoryColumn::Funnel, funnel));
        columns.sort_unstable();
        columns
    }

    fn row(&self, turn: &Turn, columns: &[(HistoryColumn, u16)]) -> Row<'static> {
        Row::new(columns.iter().map(|&(column, width)| self.cell(turn, column, width)))
    }

    fn cell(&self, turn: &Turn, column: HistoryColumn, width: u16) -> Line<'static> {
        match column {
            HistoryColumn::Number => {
                Span::styled(grouped(turn.number), MUTED).into_right_aligned_line()
            }
            HistoryColumn::Chip => self.theme.chip(Chip::Answer(turn.answer)).into(),
            HistoryColumn::Guess => {
                Span::styled(grouped(turn.guess.number()), STRONG).into_right_aligned_line()
            }
            HistoryColumn::Answer => round::answer(turn.answer).into(),
            HistoryColumn::Lie if self.session.was_lie(turn) => self.theme.lie_mark().into(),
            HistoryColumn::Zoom if self.zoom.starts_at(turn.number) => {
                Span::styled(ZOOM_MARK, MUTED).into()
            }
            HistoryColumn::Lie | HistoryColumn::Zoom => Line::default(),
            HistoryColumn::Funnel => self.funnel(turn, width),
            HistoryColumn::NumbersLeft => Line::from(numbers_left(turn)).right_aligned(),
        }
    }

    /// The numbers that were still possible after this turn.
    fn funnel(&self, turn: &Turn, width: u16) -> Line<'static> {
        let style = self.theme.answer(turn.answer);
        let mut bar = Bar::new(Scale { window: self.zoom.window(turn.number), width });
        bar.paint(turn.after.doubtful(), '╌', style);
        bar.paint(turn.after.fitting(), '━', style);
        bar.line()
    }
}

fn numbers_left(turn: &Turn) -> String {
    match turn.answer {
        Answer::Correct => "found".into(),
        Answer::TooLow | Answer::TooHigh => format!("{} left", grouped(turn.after.count())),
    }
}
