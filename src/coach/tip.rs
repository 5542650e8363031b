//! Advice, drawn only from what the player already knows.

use super::solver::worst_case::Solver;
use super::solver::{Metric, ratio, reach};
use crate::model::{Answer, Honesty, Possible, Round};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    pub guess: i64,
    /// The most guesses still needed, this one included.
    pub needed: u32,
    /// The chance of winning by following the tips, where the limit leaves fewer than are needed.
    pub chance: Option<f64>,
}

impl Tip {
    /// `lie_chance` is how likely a host that may still lie is to do so on a wrong guess.
    pub fn of(round: &Round, metric: Metric, lie_chance: f64) -> Self {
        let possible = round.possible();
        let mut solver = Solver::default();
        let guess = solver.best_guess(possible);
        let needed = solver.needed(possible);
        let left = round.guesses_left().and_then(|left| u32::try_from(left).ok());
        let chance = left.filter(|&left| left < needed).map(|left| match possible.honesty() {
            Honesty::Truthful if metric == Metric::WorstCase => 0.0,
            Honesty::Truthful => ratio(reach(left), possible.count()),
            Honesty::MayLieOnce => {
                let belief = Belief::of(round, lie_chance);
                belief.found_within(left, &mut solver) / belief.total()
            }
        });
        Self { guess, needed, chance }
    }
}

/// How likely the answers so far are, for a secret in each of [`Possible::runs`].
#[derive(Clone, Copy)]
struct Belief {
    possible: Possible,
    likelihoods: [f64; 3],
    lie_chance: f64,
}

impl Belief {
    fn of(round: &Round, lie_chance: f64) -> Self {
        let possible = Possible::new(round.rules().range, Honesty::MayLieOnce);
        let start = Self { possible, likelihoods: [0.0, 1.0, 0.0], lie_chance };
        round.turns().fold(start, |belief, turn| belief.after(turn.guess.number(), turn.answer))
    }

    fn after(self, guess: i64, answer: Answer) -> Self {
        let [mut below, fitting, mut above] = self.likelihoods;
        // Numbers that fitted until this answer now need it to be the lie.
        match (answer, self.possible.fitting()) {
            (Answer::TooLow, Some(run)) if guess >= run.low() => below = fitting * self.lie_chance,
            (Answer::TooHigh, Some(run)) if guess <= run.high() => {
                above = fitting * self.lie_chance;
            }
            _ => {}
        }
        let likelihoods = [below, fitting * (1.0 - self.lie_chance), above];
        Self { possible: self.possible.after(guess, answer), likelihoods, ..self }
    }

    fn total(self) -> f64 {
        let runs = self.possible.runs().into_iter().zip(self.likelihoods);
        runs.filter_map(|(run, likelihood)| Some(ratio(run?.count(), 1) * likelihood)).sum()
    }

    /// The part of [`Self::total`] that the tips find within so many guesses.
    fn found_within(self, guesses: u32, solver: &mut Solver) -> f64 {
        if guesses == 0 || self.possible.count() == 0 {
            return 0.0;
        }
        let guess = solver.best_guess(self.possible);
        let run =
            self.possible.runs().iter().position(|run| run.is_some_and(|run| run.contains(guess)));
        let later = [Answer::TooLow, Answer::TooHigh]
            .map(|answer| self.after(guess, answer).found_within(guesses - 1, solver));
        run.map_or(0.0, |run| self.likelihoods[run]) + later[0] + later[1]
    }
}
