//! Which part of the range the bars show. It is read from the log, so it needs no state.

use crate::model::{Answer, Honesty, Interval, Possible, Round};

/// The ever narrower windows on the range that a round has been drawn in.
pub struct Zoom {
    /// Each window, with the first turn that is drawn in it.
    windows: Vec<(usize, Interval)>,
    range: Interval,
}

impl Zoom {
    pub fn of(round: &Round) -> Self {
        let mut zoom = Self::none(round);
        let mut window = zoom.range;
        let is_liar = round.possible().honesty() == Honesty::MayLieOnce;
        // The liar's shape must be large to be read, so it zooms sooner.
        let never_zoomed = if is_liar { 1 } else { 128 };
        // A wider window zooms once what is left takes up less than one of so many parts.
        let parts = if is_liar { 2 } else { 16 };
        let is_narrow_in =
            |window: Interval| move |left: Possible| left.extent().count() * parts < window.count();
        while window.count() > never_zoomed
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
