//! The Review view: advice, each guess drawn against the best ones, and the sum of skill and luck.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table};

use super::scale::{Bar, Scale, figure_width, number_width};
use crate::coach::{Grade, Review};
use crate::game::Session;
use crate::model::{Answer, Honesty};
use crate::text::{self, Notation, coach, grouped};
use crate::tui::theme::{Chip, MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::{ScrollState, cells, wrap, wrap_after};

/// The figures beside the picture are left out before it gets narrower than this.
const NARROWEST_PICTURE: u16 = 18;
/// A picture this wide has room for its key in full.
const WIDE_PICTURE: u16 = 30;

/// How well each guess of a finished round was chosen, and what to do differently.
pub struct ReviewView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

/// The table's columns, from left to right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ReviewColumn {
    Number,
    Guess,
    Cost,
    Lie,
    Low,
    Picture,
    High,
    Best,
}

impl StatefulWidget for ReviewView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let theme = self.theme;
        let width = theme.inner_width(area.width);
        let mut view = theme.scroll_view(theme.block("Review"));
        let Some(review) = self.session.review() else {
            view.lines(wrap(coach::REVIEW_NOT_YET, PLAIN, width)).render(area, buf, state);
            return;
        };
        view = view.lines(result(review, theme, width)).lines(advice(review, theme, width));
        if !review.grades.is_empty() {
            let columns = columns_that_fit(review, theme, width);
            let widths = columns.iter().map(|&(_, width)| width);
            let table = Table::default().widths(widths).column_spacing(theme.gap());
            let row = move |index: usize| match index {
                0 => heading_row(review, &columns),
                _ => grade_row(review, &review.grades[index - 1], &columns, theme),
            };
            if theme.is_roomy {
                view = view.blank();
            }
            view = view.table(table, 1 + review.grades.len(), row);
        }
        let sum = wrap(&coach::sum(review), STRONG, width);
        let asides = wrap(&coach::asides(review, Notation::Screen).join("\n"), PLAIN, width);
        view.blank().lines(sum).lines(asides).render(area, buf, state);
    }
}

/// Each with its width. The picture takes what the others leave.
fn columns_that_fit(review: &Review, theme: Theme, width: u16) -> Vec<(ReviewColumn, u16)> {
    let range = review.rules.range;
    let number = number_width(range);
    let cost = if review.tips > 0 { "+0.00 tip" } else { "+0.00" };
    let mut columns = vec![
        (ReviewColumn::Number, figure_width(review.grades.len())),
        (ReviewColumn::Guess, number.max(cells("Guess".len()))),
        (ReviewColumn::Cost, cells(cost.len())),
    ];
    if review.lie.is_some() {
        columns.push((ReviewColumn::Lie, cells(theme.lie_mark().width())));
    }

    let gap = theme.gap();
    let mut picture = width.saturating_sub(columns.iter().map(|(_, width)| width + gap).sum());
    let dash = cells(text::dash(range, "-").len());
    let best = (number + dash + number).max(cells(best_heading(review).len()));
    if picture >= NARROWEST_PICTURE + best + gap {
        columns.push((ReviewColumn::Best, best));
        picture -= best + gap;

        let ends = 2 * (number + gap);
        if picture >= NARROWEST_PICTURE + ends {
            columns.extend([(ReviewColumn::Low, number), (ReviewColumn::High, number)]);
            picture -= ends;
        }
    }
    columns.push((ReviewColumn::Picture, picture));
    columns.sort_unstable();
    columns
}

impl ReviewColumn {
    fn heading(self, review: &Review, width: u16) -> &'static str {
        match self {
            Self::Number => "#",
            Self::Guess => "Guess",
            Self::Cost => "Cost",
            Self::Picture if width >= WIDE_PICTURE => "━ best guesses   ● your guess",
            Self::Picture => "━ best ● you",
            Self::Best => best_heading(review),
            Self::Lie | Self::Low | Self::High => "",
        }
    }

    fn alignment(self) -> Alignment {
        match self {
            Self::Number | Self::Guess | Self::Low => Alignment::Right,
            Self::Picture => Alignment::Center,
            Self::Cost | Self::Lie | Self::High | Self::Best => Alignment::Left,
        }
    }
}

/// A liar's answers can leave several runs of best guesses, and the column has room for one.
fn best_heading(review: &Review) -> &'static str {
    match review.honesty {
        Honesty::Truthful => "Best",
        Honesty::MayLieOnce => "Nearest best",
    }
}

fn heading_row(review: &Review, columns: &[(ReviewColumn, u16)]) -> Row<'static> {
    let heading = |&(column, width): &(ReviewColumn, u16)| {
        Line::from(column.heading(review, width)).alignment(column.alignment())
    };
    Row::new(columns.iter().map(heading)).style(MUTED)
}

fn grade_row(
    review: &Review,
    grade: &Grade,
    columns: &[(ReviewColumn, u16)],
    theme: Theme,
) -> Row<'static> {
    let left = grade.before.extent();
    let was_lie = review.lie.is_some_and(|lie| lie.number == grade.number);
    let cell = |&(column, width): &(ReviewColumn, u16)| {
        let line = match column {
            ReviewColumn::Number => Line::styled(grouped(grade.number), MUTED),
            ReviewColumn::Guess => Line::styled(grouped(grade.guess), STRONG),
            ReviewColumn::Cost => cost(review, grade, theme),
            ReviewColumn::Lie if was_lie => theme.lie_mark().into(),
            ReviewColumn::Lie => Line::default(),
            ReviewColumn::Low => Line::styled(grouped(left.low()), MUTED),
            ReviewColumn::Picture => picture(grade, theme, width),
            ReviewColumn::High => Line::styled(grouped(left.high()), MUTED),
            ReviewColumn::Best => text::range(grade.nearest_best_run()).into(),
        };
        line.alignment(column.alignment())
    };
    Row::new(columns.iter().map(cell))
}

fn cost(review: &Review, grade: &Grade, theme: Theme) -> Line<'static> {
    let cost = if grade.is_costly() {
        Span::styled(coach::short_cost(review.metric, grade.cost), STRONG)
    } else {
        Span::styled("✓", theme.answer(Answer::Correct).bold())
    };
    cost + Span::raw(if grade.tipped { " tip" } else { "" })
}

fn picture(grade: &Grade, theme: Theme, width: u16) -> Line<'static> {
    let window = grade.before.extent();
    let symbol = match grade.guess {
        guess if guess < window.low() => '◄',
        guess if guess > window.high() => '►',
        _ => '●',
    };
    let mut bar = Bar::new(Scale { window, width });
    let best = theme.answer(Answer::Correct);
    bar.paint(grade.best_runs(), '━', best);
    // A cell may stand for many numbers, so the mark's own colour says whether it is among them.
    bar.mark(grade.guess, symbol, if grade.is_costly() { STRONG } else { best.bold() });
    bar.line()
}

fn result(review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let stars = review.stars.map(|stars| coach::stars(Some(stars), "") + " ");
    let stars = Span::styled(stars.unwrap_or_default(), theme.stars());
    let skill = coach::skill(review).unwrap_or_else(|| "You made no guesses.".into());
    wrap_after(stars, &skill, STRONG, width)
}

/// The most useful sentence, which stands above the table so that no long round can hide it.
fn advice(review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap_after(theme.chip(Chip::Tip), &coach::advice(review), STRONG, width);
    if let Some(admission) = coach::rule_failed(review, Notation::Screen) {
        let indent = " ".repeat(Chip::WIDTH.into());
        lines.extend(wrap_after(indent.into(), &admission, PLAIN, width));
    }
    lines
}
