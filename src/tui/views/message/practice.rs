//! What the message bar says in practice: what to write, why an answer was refused, or the score.

use super::{MessageBar, Notice, key_for, or_the_menu};
use crate::lesson::{Algorithm, Column, Marking, answers, feedback};
use crate::tui::action::{Action, PracticeAction};
use crate::tui::keymap;
use crate::tui::screens::{Complaint, PracticeScreen};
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
        let complaint = screen.complaint.map(|complaint| complaint_notice(complaint, column));
        let Some(column) = column else {
            let score = |marks: &Marking| {
                (Some(Chip::for_result(marks.is_all_right())), feedback::score(marks))
            };
            return Self::new(complaint.or(marking.map(score)), theme, width);
        };
        let asking_for = |column, complaint: Option<Notice>| {
            let notice = complaint.unwrap_or((None, what_to_write(column, theme).into()));
            let mut bar = Self::new([notice], theme, width);
            if column == Column::Output {
                let width = width.saturating_sub(2 * bar.margin);
                bar.lines.extend(wrap_list(&possible_outputs(algorithm, theme), width));
            }
            bar
        };
        let mut bar = asking_for(column, complaint);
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

fn complaint_notice(complaint: Complaint, column: Option<Column>) -> Notice {
    let text = match (complaint, column) {
        (Complaint::Refused(refusal), _) => refusal.sentence().into(),
        (Complaint::Requested(request), _) => key_for(request),
        (Complaint::Unreadable(unreadable), Some(column)) if column != Column::Output => {
            format!("{} {}", unreadable.sentence(), answers::what_to_write(column))
        }
        // The possible outputs stand below it.
        (Complaint::Unreadable(unreadable), _) => unreadable.sentence().into(),
        (Complaint::NotReady, _) => "Finish this cell before the table is marked.".into(),
        (Complaint::AlreadyMarked, _) => {
            let key = keymap::label(Action::Practice(PracticeAction::NextExercise));
            or_the_menu(key, "deals the next exercise")
        }
    };
    (Some(Chip::Warning), text)
}
