//! The coach: reads a round's log, and separates the player's choices from their luck.

use super::metric::Metric;
use super::solver::average;
use super::solver::worst_case::Solver;
use super::stars::Stars;
use crate::model::{Honesty, Interval, Round, Rules, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The turn's number, counted from 1.
    pub number: usize,
    pub guess: i64,
    /// From the lowest to the highest number that was possible before the guess.
    pub before: Interval,
    pub best: Interval,
    pub cost: f64,
    /// Whether earlier answers had made this one certain.
    pub wasted: bool,
    pub tipped: bool,
}

impl Grade {
    pub fn is_costly(&self) -> bool {
        self.cost > 0.0
    }
}

/// How two fixed strategies would have found the same secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baselines {
    pub halving: Vec<i64>,
    /// The tries that counting up from the lowest number takes.
    pub counting_up: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub metric: Metric,
    pub range: Interval,
    pub grades: Vec<Grade>,
    pub par: f64,
    pub cost: f64,
    /// tries = par + cost − luck. A round that wasn't won has none.
    pub luck: Option<f64>,
    /// `None` unless the round was won.
    pub stars: Option<Stars>,
    /// The wrong guess that cost most, and of those the first. A winning guess is never blamed.
    pub costliest: Option<Grade>,
    pub tips: usize,
    /// Left out where the host's answers depend on the guesses.
    pub baselines: Option<Baselines>,
}

impl Review {
    /// `tipped` holds, in order, the numbers of the turns for which a tip was given.
    pub fn of(round: &Round, metric: Metric, secret: Option<i64>, tipped: &[usize]) -> Self {
        let range = round.rules().range;
        let mut solver = Solver::default();
        let grade = |turn: Turn| {
            let (guess, before) = (turn.guess.number(), turn.before.extent());
            let (best, cost) = match metric {
                Metric::Average => (average::best_guesses(before), average::cost(before, guess)),
                Metric::WorstCase => {
                    (solver.best_guesses(turn.before), solver.cost(turn.before, guess).into())
                }
            };
            let (number, wasted) = (turn.number, turn.taught_nothing());
            let tipped = tipped.binary_search(&number).is_ok();
            Grade { number, guess, before, best, cost, wasted, tipped }
        };
        let grades: Vec<Grade> = round.turns().map(grade).collect();

        let par = metric.par(range, round.possible().honesty());
        let cost = grades.iter().fold(0.0, |sum, grade| sum + grade.cost);
        let tries = f64::from(u32::try_from(grades.len()).unwrap_or(u32::MAX));
        let wrong = grades.iter().take(grades.len() - usize::from(round.is_won()));
        let costly = wrong.copied().filter(Grade::is_costly);
        let secret = secret.filter(|_| metric == Metric::Average);
        Self {
            metric,
            range,
            par,
            cost,
            luck: round.is_won().then_some(par + cost - tries),
            stars: round.is_won().then(|| Stars::earned(metric, cost, tipped.len())),
            costliest: costly.min_by(|one, other| other.cost.total_cmp(&one.cost)),
            tips: tipped.len(),
            baselines: secret.map(|secret| Baselines {
                halving: halving_path(range, secret),
                counting_up: secret - range.low() + 1,
            }),
            grades,
        }
    }

    pub fn costly_guesses(&self) -> usize {
        self.grades.iter().filter(|grade| grade.is_costly()).count()
    }
}

fn halving_path(range: Interval, secret: i64) -> Vec<i64> {
    let mut round = Round::new(Rules { range, ..Rules::default() }, Honesty::Truthful);
    while let Some(guess) = round.next_halving()
        && round.answer_halving(guess.compare(secret)).is_ok()
    {}
    round.turns().map(|turn| turn.guess.number()).collect()
}
