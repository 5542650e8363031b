//! What the message bar says in practice: what to write, why an answer was refused, or the score.

use super::{MessageBar, explain};
use crate::lesson::{Algorithm, Column, Marking, answers, feedback};
use crate::tui::screens::PracticeScreen;
use crate::tui::theme::{Chip, Theme};
use crate::tui::widgets::wrap_list;

impl MessageBar {
    pub fn for_practice(
        screen: &PracticeScreen,
        marking: Option<&Marking>,
        theme: Theme,
        width: u16,
    ) -> Self {
        let algorithm = screen.practice.exercise().algorithm;
        let column = screen.practice.current_cell().map(|(_, column)| column);
        let notice = screen.notice.map(explain);
        let Some(column) = column else {
            let score = |marks: &Marking| {
                (Some(Chip::for_result(marks.is_all_right())), feedback::score(marks))
            };
            return Self::new(notice.or(marking.map(score)), theme, width);
        };
        let asking_for = |column, notice: Option<_>| {
            let message = notice.unwrap_or((None, what_to_write(column, theme).into()));
            let mut bar = Self::new([message], theme, width);
            if column == Column::Output {
                let width = width.saturating_sub(2 * bar.margin);
                bar.lines.extend(wrap_list(&possible_outputs(algorithm, theme), width));
            }
            bar
        };
        let mut bar = asking_for(column, notice);
        if theme.is_roomy {
            // Room for the longest prompt, so that the table holds still from cell to cell.
            bar.min_height = asking_for(Column::Output, None).height();
        }
        bar
    }
}

/// A small window needs its rows for the possible outputs, and for the table.
fn what_to_write(column: Column, theme: Theme) -> &'static str {
    match column {
        Column::Output if !theme.is_roomy => "Write all that is printed.",
        _ => answers::what_to_write(column),
    }
}

fn possible_outputs(algorithm: Algorithm, theme: Theme) -> String {
    let outputs = answers::possible_outputs(algorithm);
    if theme.is_roomy { answers::with_two_outputs_hint(&outputs, algorithm) } else { outputs }
}
