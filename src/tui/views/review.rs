//! The Review view: each guess drawn against the best ones, then the sum of skill and luck.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table};

use super::scale::{Bar, Scale, figure_width, number_width};
use crate::coach::{Grade, Review};
use crate::game::Session;
use crate::model::Answer;
use crate::text::coach;
use crate::text::format::{self, Notation, grouped};
use crate::tui::theme::{Chip, MUTED, STRONG, Theme};
use crate::tui::widgets::{ScrollState, ScrollView, spare_width, wrap, wrap_after};

/// The figures beside the picture are left out before it gets narrower than this.
const NARROWEST_PICTURE: u16 = 18;

pub struct ReviewView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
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

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ScrollState) {
        let (theme, width) = (self.theme, self.theme.inner_width(area.width));
        let view = ScrollView::new(theme.block("Review"));
        let Some(review) = self.session.review() else {
            return view
                .lines(wrap(coach::REVIEW_NOT_YET, Style::new(), width))
                .render(area, buffer, state);
        };
        let spacing = 1 + u16::from(theme.is_roomy);
        let columns = columns(review, width, spacing);
        let table = Table::default()
            .widths(columns.iter().map(|&(_, width)| Length(width)))
            .column_spacing(spacing);
        let row = |index: usize| match index.checked_sub(1) {
            None => Row::new(columns.iter().map(|&column| heading(column))).style(MUTED),
            Some(index) => Row::new(
                columns.iter().map(|&column| cell(column, review, &review.grades[index], theme)),
            ),
        };
        let rows = if review.grades.is_empty() { 0 } else { 1 + review.grades.len() };
        let view = view.lines(result(review, theme, width)).table(table, rows, row);
        view.lines(summary(review, theme, width)).render(area, buffer, state);
    }
}

fn columns(review: &Review, width: u16, spacing: u16) -> Vec<(Column, u16)> {
    let number = number_width(review.rules.range);
    let cost = 5 + 4 * u16::from(review.tips > 0);
    let best = (2 * number + if review.rules.range.low() < 0 { 4 } else { 1 }).max(4);
    let mut columns = vec![
        (Column::Number, figure_width(review.grades.len())),
        (Column::Guess, number.max(5)),
        (Column::Cost, cost),
        (Column::Lie, 5),
        (Column::Low, number),
        (Column::Picture, 0),
        (Column::High, number),
        (Column::Best, best),
    ];
    columns.retain(|&(column, _)| column != Column::Lie || review.lie.is_some());
    // The picture is among the columns already, so its gap mustn't count twice.
    let spare = |columns: &[(Column, u16)]| spare_width(width + spacing, columns, spacing);
    for unneeded in [&[Column::Low, Column::High][..], &[Column::Best]] {
        if spare(&columns) < NARROWEST_PICTURE {
            columns.retain(|(column, _)| !unneeded.contains(column));
        }
    }
    let picture = spare(&columns);
    columns
        .into_iter()
        .map(|(column, width)| (column, if column == Column::Picture { picture } else { width }))
        .collect()
}

fn heading((column, width): (Column, u16)) -> Line<'static> {
    match column {
        Column::Number => Line::from("#").right_aligned(),
        Column::Guess => Line::from("Guess").right_aligned(),
        Column::Cost => "Cost".into(),
        Column::Picture if width >= 30 => Line::from("━ best guesses   ● your guess").centered(),
        Column::Picture => Line::from("━ best ● you").centered(),
        Column::Best => "Best".into(),
        Column::Lie | Column::Low | Column::High => Line::default(),
    }
}

fn cell(
    (column, width): (Column, u16),
    review: &Review,
    grade: &Grade,
    theme: Theme,
) -> Line<'static> {
    let good = theme.answer(Answer::Correct);
    match column {
        Column::Number => Line::styled(grouped(grade.number), MUTED).right_aligned(),
        Column::Guess => Line::styled(grouped(grade.guess), STRONG).right_aligned(),
        Column::Cost => {
            let cost = if grade.is_costly() {
                Span::styled(coach::short_cost(review.metric, grade.cost), STRONG)
            } else {
                Span::styled("✓", good.bold())
            };
            cost + Span::raw(if grade.tipped { " tip" } else { "" })
        }
        Column::Lie if review.lie.is_some_and(|lie| lie.number == grade.number) => {
            theme.lie_mark().into()
        }
        Column::Lie => Line::default(),
        Column::Low => Line::styled(grouped(grade.before.extent().low()), MUTED).right_aligned(),
        Column::High => Line::styled(grouped(grade.before.extent().high()), MUTED),
        Column::Best => format::range(grade.nearest_best_run()).into(),
        Column::Picture => {
            let mut bar = Bar::new(Scale { window: grade.before.extent(), width });
            let symbol = match grade.guess {
                guess if guess < grade.before.extent().low() => '◄',
                guess if guess > grade.before.extent().high() => '►',
                _ => '●',
            };
            bar.paint(grade.best_runs(), '━', good);
            bar.mark(grade.guess, symbol, STRONG);
            bar.line()
        }
    }
}

fn result(review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let stars =
        review.stars.map(|stars| Span::styled(coach::stars(Some(stars), "") + " ", theme.stars()));
    let skill = coach::skill(review).unwrap_or_else(|| "You made no guesses.".into());
    let mut lines = wrap_after(stars.unwrap_or_default(), &skill, STRONG, width);
    lines.extend(theme.is_roomy.then(Line::default));
    lines
}

fn summary(review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    lines.extend(wrap_after(theme.chip(Chip::Tip), &coach::advice(review), STRONG, width));
    lines.push(Line::default());
    lines.extend(wrap(&coach::sum(review, Notation::Screen), STRONG, width));
    lines.extend(wrap(&coach::asides(review, Notation::Screen).join("\n"), Style::new(), width));
    lines
}
