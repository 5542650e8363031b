//! The words under the input box: a notice, or else the reply to the last move.

use ratatui::style::Style;
use ratatui::text::Line;

use super::outcome;
use crate::game::mode::View;
use crate::game::session::Phase;
use crate::model::Move;
use crate::text::round;
use crate::tui::app::App;
use crate::tui::theme::Chip;
use crate::tui::widgets::look::{Look, wrap};

pub fn lines(app: &App, look: Look, width: usize) -> Vec<Line<'static>> {
    let say = |chip, text: &str| look.say(chip, text, width);
    let notice = app.notice.as_ref().map(|notice| say(notice.chip, &notice.text));
    let round = app.session.round();
    if let Phase::Over(ending) = app.session.phase() {
        // The Play view gives the ending a panel of its own.
        let headline = (app.view != View::Play)
            .then(|| outcome::headline(&app.session, ending, &app.theme, width));
        return headline.into_iter().chain(notice).flatten().collect();
    }
    notice.unwrap_or_else(|| match (round.last_move(), round.last_turn()) {
        (Some(Move::Rejected(_, why)), _) => say(Chip::Warning, &round::invalid(*why)),
        (_, Some(turn)) => {
            let (guess, answer) = (turn.guess.number(), round::answer(turn.answer));
            let remark = round::remark(&turn).unwrap_or_default();
            say(Chip::Answer(turn.answer), &format!("{guess} is {answer}. {remark}"))
        }
        (_, None) => wrap(app.session.profile().greeting, Style::new(), width),
    })
}
