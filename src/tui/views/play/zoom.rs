//! Which part of the range the bars show. It is read from the log, so it needs no state.

use crate::model::{Answer, Honesty, Interval, Possible, Round};

pub struct Zoom {
    /// Each window, with the first turn that is drawn in it.
    windows: Vec<(usize, Interval)>,
    range: Interval,
}

impl Zoom {
    pub fn of(round: &Round) -> Self {
        let mut zoom = Self::none(round);
        let (mut window, is_liar) = (zoom.range, round.possible().honesty() == Honesty::MayLieOnce);
        // A window of up to `legible` numbers never zooms, and a wider one does once what is left
        // takes up less than one of so many `parts`. The liar's shape must be large to be read.
        let (legible, parts) = if is_liar { (1, 2) } else { (128, 16) };
        let is_narrow_in =
            |window: Interval| move |left: Possible| left.extent().count() * parts < window.count();
        while window.count() > legible
            && let Some(turn) = round.first_turn_with(is_narrow_in(window))
            && turn.answer != Answer::Correct
        {
            // The margin keeps in sight what this answer cut away, where that is drawn.
            let left = turn.after.extent();
            let margin = if is_liar { 0 } else { (left.count() / 2).max(4) };
            let (low, high) = (left.low() - margin, left.high() + margin);
            window = Interval::between(low.max(window.low()), high.min(window.high()));
            zoom.windows.push((turn.number, window));
        }
        zoom
    }

    pub fn none(round: &Round) -> Self {
        Self { windows: Vec::new(), range: round.rules().range }
    }

    /// The window after this many turns.
    pub fn window(&self, turn: usize) -> Interval {
        let latest = self.windows.iter().rfind(|(first, _)| *first <= turn);
        latest.map_or(self.range, |&(_, window)| window)
    }

    pub fn is_used(&self) -> bool {
        !self.windows.is_empty()
    }

    pub fn starts_at(&self, turn: usize) -> bool {
        self.windows.iter().any(|&(first, _)| first == turn)
    }
}
