//! Lays practice's screen out: the table that is being filled in, its marks, and the listing.

mod caption;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use self::caption::Contents;
use super::header::Header;
use super::input::InputBox;
use super::listing::Listing;
use super::message::MessageBar;
use super::trace::TraceTable;
use crate::lesson::{Column, Mark, Marking, Message, Practice, Step, feedback};
use crate::text::Notation;
use crate::tui::screens::{ExerciseState, PracticeScreen};
use crate::tui::theme::{Chip, MUTED, PLAIN, STRONG, Theme, heading};
use crate::tui::widgets::{ScrollView, wrap, wrap_after};

/// The table stays in place if it leaves this many rows for what scrolls below it.
const ROWS_BELOW: usize = 4;

/// Returns where the cursor belongs, if typing does anything.
pub fn render(
    screen: &mut PracticeScreen,
    theme: Theme,
    area: Rect,
    buf: &mut Buffer,
) -> Option<Position> {
    let marking = screen.practice.marking();
    let message = MessageBar::for_practice(screen, marking.as_ref(), theme, area.width);
    // Once marked, the prompt only repeats the footer, and a small window needs its row for a pass.
    // But a student who is typing must see what Space will do.
    let has_prompt = theme.is_roomy || marking.is_none() || screen.is_typing_at_marks();
    let rows = [Length(1), Length(has_prompt.into()), Length(message.height()), Fill(1)];
    let [header, prompt, message_area, body] = area.layout(&Layout::vertical(rows));
    let input = InputBox::for_practice(screen, theme);
    let cursor = input.cursor(prompt);

    Header::for_practice(theme).render(header, buf);
    input.render(prompt, buf);
    message.render(message_area, buf);
    let view = ExerciseView { practice: &screen.practice, marking, theme };
    view.render(body, buf, &mut screen.view);
    if let Some(caption) = &screen.view.caption {
        // In the bottom border, or else beside the tab.
        let row = body.rows().next_back().filter(|_| theme.is_roomy).unwrap_or(header);
        heading(caption).right_aligned().render(row.inner(Margin::new(theme.margin(), 0)), buf);
    }
    cursor
}

/// The rules, which never scroll away, and then the student's table, its marks and the listing.
struct ExerciseView<'a> {
    practice: &'a Practice,
    marking: Option<Marking>,
    theme: Theme,
}

impl StatefulWidget for ExerciseView<'_> {
    type State = ExerciseState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ExerciseState) {
        let practice = self.practice;
        let theme = self.theme;
        let width = theme.inner_width(area.width);
        let exercise = practice.exercise();
        let rules = if theme.is_roomy {
            exercise.rules(Notation::Screen)
        } else {
            exercise.rules_in_brief()
        };
        let view = theme.scroll_view(theme.block(&practice.title(Notation::Screen)));
        let view = view.lines(wrap(&rules, PLAIN, width));
        let below_the_rules = view.height();

        let table = TraceTable::new(exercise.trace(), &self.pass_marks(), width);
        let table = table.cursor(practice.current_cell());
        let cell = |pass, column| (practice.cell(pass, column), self.cell_style(pass, column));
        let view = table.add_to(view, cell);
        let listing = Listing::new(exercise.algorithm, &[], theme, width);
        let room = usize::from(area.height.saturating_sub(theme.block_rows()));
        // The row after the table stays with it: a blank above the marks, or the listing's rule.
        let below_the_table = view.height() + 1;

        let is_pinned = below_the_table + ROWS_BELOW <= room;
        let anchor = match practice.current_cell() {
            None => 0,
            Some((_, column)) if is_pinned => below_the_table + row_for(column, &listing.steps),
            Some((pass, _)) => below_the_rules + table.heading_rows() + pass,
        };
        let (view, corrections) = self.add_feedback(view, width);
        // Without a rule, the listing's numbers would read as more passes.
        let view = view.rows(1, |_, row, buf| {
            let rule = Block::new().borders(Borders::TOP).border_style(MUTED);
            rule.title(heading("Listing")).render(row, buf);
        });
        let contents =
            Contents { corrections, listing: (view.height()..).zip(listing.numbers).collect() };
        view.lines(listing.rows)
            .anchor(anchor)
            .pin(if is_pinned { below_the_table } else { below_the_rules })
            .render(area, buf, &mut state.scroll);
        state.is_table_pinned = is_pinned;
        state.caption = contents.caption(&state.scroll.rows_in_sight(), theme.is_roomy);
    }
}

/// The row of the listing that matters most to a column.
fn row_for(column: Column, steps: &[Step]) -> usize {
    let wanted =
        if column == Column::Guesses { Step::Count } else { Step::Output(Message::TooHigh) };
    steps.iter().position(|&step| step == wanted).unwrap_or(0)
}

impl ExerciseView<'_> {
    fn cell_style(&self, pass: usize, column: Column) -> Style {
        match self.marking.as_ref().and_then(|marking| marking.mark(pass, column)) {
            Some(Mark::Wrong) => self.theme.alert(),
            Some(Mark::Carried) => STRONG.underlined(),
            _ if self.practice.current_cell() == Some((pass, column)) => self.theme.selected(),
            _ if self.practice.has_draft(pass, column) => self.theme.alert(),
            _ => PLAIN,
        }
    }

    fn pass_marks(&self) -> Vec<Span<'static>> {
        let Some(marking) = &self.marking else { return Vec::new() };
        marking.passes().map(|pass| self.theme.pass_mark(marking.has_earned(pass))).collect()
    }

    /// Adds what is said of the marks, and returns the rows that each correction takes.
    fn add_feedback<'a>(
        &self,
        view: ScrollView<'a>,
        width: u16,
    ) -> (ScrollView<'a>, Vec<Range<usize>>) {
        let Some(marking) = self.marking.as_ref().filter(|marking| !marking.is_all_right()) else {
            return (view, Vec::new());
        };
        let after = |mark, text: &str| wrap_after(Span::styled(mark, STRONG), text, PLAIN, width);
        let mut view = view.blank();
        // The corrections come last, since there may be too many to see at once.
        let stopped = feedback::stopped_following(marking, self.practice.exercise().algorithm);
        let mistakes = marking.mistakes.iter().copied().map(feedback::diagnosis);
        for text in stopped.into_iter().chain(mistakes) {
            view = view.lines(self.theme.say(Chip::Tip, &text, width));
        }
        if let Some(text) = feedback::followed_through(marking) {
            view = view.lines(after("✓", &text));
        }
        let mut corrections = Vec::new();
        for text in feedback::corrections(self.practice, marking, Notation::Screen) {
            let first_row = view.height();
            view = view.lines(after("✗", &text));
            corrections.push(first_row..view.height());
        }
        (view.blank(), corrections)
    }
}
