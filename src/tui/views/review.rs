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
use crate::tui::widgets::{ScrollState, ScrollView, wrap, wrap_after};

/// The figures beside the picture are left out before it gets narrower than this.
const NARROWEST_PICTURE: u16 = 18;

pub struct ReviewView<'a> {
    pub session: &'a Session,
    pub theme: Theme,
}

/// A column, with what one grade has in it.
struct Part {
    heading: &'static str,
    width: u16,
    content: Line<'static>,
}

impl StatefulWidget for ReviewView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let (theme, width) = (self.theme, self.theme.inner_width(area.width));
        let mut view = ScrollView::new(theme.block("Review"));
        let Some(review) = self.session.review() else {
            let lines = wrap(coach::REVIEW_NOT_YET, PLAIN, width);
            return view.lines(lines).render(area, buf, state);
        };
        view = view.lines(result(review, theme, width));
        if !review.grades.is_empty() {
            let parts = move |index: usize| parts(review, &review.grades[index], theme, width);
            let heading =
                |part: Part| Line { alignment: part.content.alignment, ..part.heading.into() };
            let row = move |index: usize| match index {
                0 => Row::new(parts(0).into_iter().map(heading)).style(MUTED),
                _ => Row::new(parts(index - 1).into_iter().map(|part| part.content)),
            };
            let table = Table::default().widths(parts(0).iter().map(|part| part.width));
            view = view.table(table.column_spacing(theme.gap()), 1 + review.grades.len(), row);
        }
        let advice = wrap_after(theme.chip(Chip::Tip), &coach::advice(review), STRONG, width);
        let sum = wrap(&coach::sum(review, Notation::Screen), STRONG, width);
        let asides = wrap(&coach::asides(review, Notation::Screen).join("\n"), PLAIN, width);
        view.blank().lines(advice).blank().lines(sum).lines(asides).render(area, buf, state);
    }
}

/// A grade's row. The picture takes the width that the other parts leave.
fn parts(review: &Review, grade: &Grade, theme: Theme, width: u16) -> Vec<Part> {
    let part = |heading, width, content| Part { heading, width, content };
    let right = |figure: String, style| Line::styled(figure, style).right_aligned();
    let (range, left) = (review.rules.range, grade.before.extent());
    let (number, gap) = (number_width(range), theme.gap());
    let mut parts = vec![
        part("#", figure_width(review.grades.len()), right(grouped(grade.number), MUTED)),
        part("Guess", number.max(5), right(grouped(grade.guess), STRONG)),
        part("Cost", if review.tips > 0 { 9 } else { 5 }, cost(review, grade, theme)),
    ];
    if let Some(lie) = review.lie {
        let mark = (lie.number == grade.number).then(|| theme.lie_mark());
        parts.push(part("", 5, mark.into_iter().collect()));
    }

    let room = width.saturating_sub(parts.iter().map(|part| part.width + gap).sum());
    let best = (2 * number + if range.low() < 0 { 4 } else { 1 }).max(4);
    let (for_best, for_ends) = (best + gap, 2 * (number + gap));
    let (room, has_best, has_ends) = match room.checked_sub(NARROWEST_PICTURE + for_best) {
        Some(spare) if spare >= for_ends => (room - for_best - for_ends, true, true),
        Some(_) => (room - for_best, true, false),
        None => (room, false, false),
    };
    let key = if room >= 30 { "━ best guesses   ● your guess" } else { "━ best ● you" };
    parts.extend(has_ends.then(|| part("", number, right(grouped(left.low()), MUTED))));
    parts.push(part(key, room, picture(grade, theme, room).centered()));
    parts.extend(has_ends.then(|| part("", number, Line::styled(grouped(left.high()), MUTED))));
    let nearest = text::range(grade.nearest_best_run());
    parts.extend(has_best.then(|| part("Best", best, nearest.into())));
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
    let stars = review.stars.map(|stars| coach::stars(Some(stars), "") + " ");
    let stars = Span::styled(stars.unwrap_or_default(), theme.stars());
    let skill = coach::skill(review).unwrap_or_else(|| "You made no guesses.".into());
    let mut lines = wrap_after(stars, &skill, STRONG, width);
    lines.extend(theme.is_roomy.then(Line::default));
    lines
}
