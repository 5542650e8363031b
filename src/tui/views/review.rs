//! The Review view: each guess drawn against the best ones, then the sum of skill and luck.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table};

use super::scale::{Bar, Scale, figure_width, number_width};
use crate::coach::{Grade, Review};
use crate::game::Session;
use crate::model::Answer;
use crate::text::{self, Notation, coach, grouped};
use crate::tui::theme::{Chip, MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::{ScrollState, ScrollView, spare_width, wrap, wrap_after};

/// The figures beside the picture are left out before it gets narrower than this.
const NARROWEST_PICTURE: u16 = 18;

pub struct ReviewView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

/// What a grade has in one column, and that column's heading.
struct Part {
    heading: Line<'static>,
    content: Line<'static>,
}

impl StatefulWidget for ReviewView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ScrollState) {
        let (theme, width) = (self.theme, self.theme.inner_width(area.width));
        let mut view = ScrollView::new(theme.block("Review"));
        let Some(review) = self.session.review() else {
            let lines = wrap(coach::REVIEW_NOT_YET, PLAIN, width);
            return view.lines(lines).render(area, buffer, state);
        };
        view = view.lines(result(review, theme, width));
        if !review.grades.is_empty() {
            let parts = move |index: usize| parts(review, &review.grades[index], theme, width);
            let widths = parts(0).into_iter().map(|(_, width)| width);
            let table = Table::default().widths(widths).column_spacing(theme.gap());
            let row = move |index: usize| match index {
                0 => Row::new(parts(0).into_iter().map(|(part, _)| part.heading)).style(MUTED),
                _ => Row::new(parts(index - 1).into_iter().map(|(part, _)| part.content)),
            };
            view = view.table(table, 1 + review.grades.len(), row);
        }
        view.lines(summary(review, theme, width)).render(area, buffer, state);
    }
}

/// A grade's row, with the width of each part. The picture takes what the others leave.
fn parts(review: &Review, grade: &Grade, theme: Theme, width: u16) -> Vec<(Part, u16)> {
    let part = |heading: &'static str, content: Line<'static>| Part {
        heading: Line { alignment: content.alignment, ..heading.into() },
        content,
    };
    let right = |figure: String, style| Line::styled(figure, style).right_aligned();
    let (left, number) = (grade.before.extent(), number_width(review.rules.range));
    let mut parts = vec![
        (part("#", right(grouped(grade.number), MUTED)), figure_width(review.grades.len())),
        (part("Guess", right(grouped(grade.guess), STRONG)), number.max(5)),
        (part("Cost", cost(review, grade, theme)), if review.tips > 0 { 9 } else { 5 }),
    ];
    if let Some(lie) = review.lie {
        let mark = (lie.number == grade.number).then(|| theme.lie_mark());
        parts.push((part("", mark.into_iter().collect()), 5));
    }

    let best_width = (2 * number + if review.rules.range.low() < 0 { 4 } else { 1 }).max(4);
    let best = (part("Best", text::range(grade.nearest_best_run()).into()), best_width);
    let low = (part("", right(grouped(left.low()), MUTED)), number);
    let high = (part("", Line::styled(grouped(left.high()), MUTED)), number);
    let (room, mut after) = (spare_width(width, &parts, theme.gap()), Vec::new());
    if room >= NARROWEST_PICTURE + best_width + 2 * number + 3 * theme.gap() {
        parts.push(low);
        after = vec![high, best];
    } else if room >= NARROWEST_PICTURE + best_width + theme.gap() {
        after = vec![best];
    }
    let room = spare_width(spare_width(width, &parts, theme.gap()), &after, theme.gap());
    let key = if room >= 30 { "━ best guesses   ● your guess" } else { "━ best ● you" };
    parts.push((part(key, picture(grade, theme, room).centered()), room));
    parts.extend(after);
    parts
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
    bar.paint(grade.best_runs(), '━', theme.answer(Answer::Correct));
    bar.mark(grade.guess, symbol, STRONG);
    bar.line()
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
    lines.extend(wrap(&coach::asides(review, Notation::Screen).join("\n"), PLAIN, width));
    lines
}
