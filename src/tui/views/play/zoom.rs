//! Which part of the range the bars show. It is read from the log, so it needs no state.

use crate::model::{Answer, Interval, Possible, Round};

/// A window of up to this many numbers gives each about a cell, so it never zooms.
const LEGIBLE: i64 = 128;
/// It zooms once what is left takes up less than one part in this.
const NARROWEST: i64 = 16;

pub struct Zoom {
    /// Each window, with the first turn that is drawn in it.
    windows: Vec<(usize, Interval)>,
    range: Interval,
}

impl Zoom {
    pub fn of(round: &Round) -> Self {
        let range = round.rules().range;
        let (mut windows, mut window) = (Vec::new(), range);
        let is_narrow_in = |window: Interval| {
            move |left: Possible| left.extent().count() * NARROWEST < window.count()
        };
        while window.count() > LEGIBLE
            && let Some(turn) = round.first_turn_with(is_narrow_in(window))
            && turn.answer != Answer::Correct
        {
            // The margin keeps in sight what this answer cut away.
            let left = turn.after.extent();
            let margin = (left.count() / 2).max(4);
            window = Interval::between(
                (left.low() - margin).max(window.low()),
                (left.high() + margin).min(window.high()),
            );
            windows.push((turn.number, window));
        }
        Self { windows, range }
    }

    /// The window after this many turns.
    pub fn window(&self, turn: usize) -> Interval {
        self.windows
            .iter()
            .rfind(|(first, _)| *first <= turn)
            .map_or(self.range, |&(_, window)| window)
    }

    pub fn is_used(&self) -> bool {
        !self.windows.is_empty()
    }

    pub fn starts_at(&self, turn: usize) -> bool {
        self.windows.iter().any(|&(first, _)| first == turn)
    }
}
