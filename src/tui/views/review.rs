//! The Review view: each guess beside the best ones, then the sum of skill and luck.

use ratatui::layout::HorizontalAlignment::{Left, Right};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{number_width, width_of};
use crate::coach::review::{Metric, Review};
use crate::game::session::Session;
use crate::model;
use crate::text::{coach, format};
use crate::tui::theme::{Chip, MUTED, STRONG};
use crate::tui::widgets::columns::{Column, Columns};
use crate::tui::widgets::look::{Look, wrap, wrap_after};
use crate::tui::widgets::scroll_view::{Anchor, ScrollView};

pub fn sheet<'a>(session: &'a Session, look: Look<'a>, width: usize) -> ScrollView<'a> {
    let sheet = ScrollView::new(look.frame("Review"), Anchor::Start);
    let Some(review) = session.review() else {
        return sheet.lines(wrap(coach::REVIEW_NOT_YET, Style::new(), width));
    };
    let columns = Columns::new(columns(review, look), width);
    let rows = review.grades.len().max(halving(review).len());
    sheet
        .lines(columns.heading())
        .rows(rows * columns.lines_per_row(), move |index| {
            columns.line(index, |row| cells(review, row, look))
        })
        .lines(summary(review, look, width))
}

fn halving(review: &Review) -> &[i64] {
    review.baselines.as_ref().map_or(&[], |baselines| &baselines.halving)
}

fn has_notes(review: &Review) -> bool {
    review.tips > 0 || (review.metric == Metric::WorstCase && review.costliest.is_some())
}

fn columns(review: &Review, look: Look) -> Vec<Column> {
    let range = review.range;
    let near = |end| model::Interval::between(end, end + if end == range.low() { 1 } else { -1 });
    let spans = [range, near(range.low()), near(range.high())];
    let span_width =
        spans.map(|span| width_of(format::range(span))).into_iter().fold(0, usize::max);
    let (before, best) =
        if look.is_roomy() { ("Range before", "Best guesses") } else { ("Range", "Best") };
    let mut columns = vec![
        Column::new("#", width_of(review.grades.len().max(halving(review).len())), Right),
        Column::new("Guess", number_width(range), Right),
        Column::new(before, span_width, Left),
        Column::new(best, span_width, Left),
        Column::new("Cost", "<0.01".len(), Right),
    ];
    if review.baselines.is_some() {
        columns.push(Column::new("Halving", number_width(range), Right));
    }
    if has_notes(review) {
        let longest = if review.metric == Metric::WorstCase { coach::GAVE_AWAY } else { "" };
        columns.push(Column::new("Note", longest.len(), Left));
    }
    columns
}

fn cells(review: &Review, row: usize, look: Look) -> Vec<Span<'static>> {
    let mut cells = vec![Span::styled((row + 1).to_string(), MUTED)];
    let grade = review.grades.get(row);
    cells.extend(grade.map_or_else(Default::default, |grade| {
        let cost = coach::amount(review.metric, grade.cost);
        [
            Span::styled(grade.guess.to_string(), STRONG),
            Span::raw(format::range(grade.before)),
            Span::raw(format::range(grade.best)),
            if grade.is_costly() {
                Span::styled(cost, look.theme.accent.patch(STRONG))
            } else {
                Span::raw(cost)
            },
        ]
    }));
    if review.baselines.is_some() {
        cells.push(halving(review).get(row).map(i64::to_string).unwrap_or_default().into());
    }
    cells.push(Span::raw(match grade {
        Some(grade) if grade.is_costly() && review.metric == Metric::WorstCase => coach::GAVE_AWAY,
        Some(grade) if grade.tipped => "tip",
        _ => "",
    }));
    cells
}

fn summary(review: &Review, look: Look, width: usize) -> Vec<Line<'static>> {
    let asides = coach::baselines(review).into_iter().chain(coach::tips_used(review));
    let mut lines = vec![Line::default()];
    lines.extend(wrap(&coach::sum(review), STRONG, width));
    lines.extend(wrap_after(look.theme.chip(Chip::Tip), &coach::advice(review), STRONG, width));
    lines.push(Line::default());
    lines.extend(wrap(coach::glossary(review.metric), Style::new(), width));
    lines.extend(asides.flat_map(|aside| wrap(&aside, Style::new(), width)));
    lines
}
