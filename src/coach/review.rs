//! The coach: reads a round's log, and separates the player's choices from their luck.

use super::solver::worst_case::Solver;
use super::solver::{Metric, average};
use super::stars::Stars;
use crate::model::{Honesty, Interval, Possible, Round, Rules, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The turn's number, counted from 1.
    pub number: usize,
    pub guess: i64,
    pub before: Possible,
    /// Every number in this that was possible would have cost nothing.
    pub best: Interval,
    /// So would some of the [`gaps`], though no guess there could have won.
    is_gap_best: [bool; 2],
    /// The guesses that were sure to win before this one, whatever the limit.
    pub needed: u32,
    pub cost: f64,
    pub tipped: bool,
}

impl Grade {
    pub fn is_costly(&self) -> bool {
        self.cost > 0.0
    }

    /// Every guess that would have cost nothing.
    pub fn best_runs(&self) -> Vec<Interval> {
        let gaps = gaps(self.before).zip(self.is_gap_best);
        let gaps = gaps.filter_map(|(gap, is_best)| is_best.then_some(gap));
        let mut runs: Vec<Interval> = self.possible_best_runs().chain(gaps).collect();
        runs.sort_unstable();
        let touching = runs.chunk_by(|run, next| run.high() + 1 == next.low());
        touching.map(|all| Interval::between(all[0].low(), all[all.len() - 1].high())).collect()
    }

    fn possible_best_runs(&self) -> impl Iterator<Item = Interval> {
        self.before.intervals().filter_map(|run| run.overlap(self.best))
    }

    /// Whether the guess left at most half of the liar's gauge on each side of it. There a number
    /// that fits every answer has four times the area of a doubtful one.
    fn halves_the_area(&self) -> bool {
        let area_of = |low, high| -> i64 {
            let Some(part) = Interval::new(low, high) else { return 0 };
            let runs = self.before.runs().into_iter().zip([1, 4, 1]);
            runs.filter_map(|(run, height)| Some(run?.overlap(part)?.count() * height)).sum()
        };
        let left = self.before.extent();
        let below = area_of(left.low(), self.guess - 1);
        let above = area_of(self.guess + 1, left.high());
        self.before.contains(self.guess) && 2 * below.max(above) <= area_of(left.low(), left.high())
    }

    pub fn nearest_best_run(&self) -> Interval {
        self.nearest_of(self.best_runs())
    }

    /// The same among the numbers that could have won, which are the ones to advise.
    pub fn advised_run(&self) -> Interval {
        self.nearest_of(self.possible_best_runs())
    }

    fn nearest_of(&self, runs: impl IntoIterator<Item = Interval>) -> Interval {
        let distance = |run: &Interval| (run.low() - self.guess).max(self.guess - run.high());
        runs.into_iter().min_by_key(distance).unwrap_or(self.best)
    }
}

/// What a liar's answers rule out between the possible runs. Within one, all guesses cost the same.
fn gaps(possible: Possible) -> impl Iterator<Item = Interval> {
    let pairs = possible.intervals().zip(possible.intervals().skip(1));
    pairs.filter_map(|(run, next)| Interval::new(run.high() + 1, next.low() - 1))
}

/// A finished round, graded: what each guess cost, and the luck and the stars that follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub metric: Metric,
    pub rules: Rules,
    pub honesty: Honesty,
    pub grades: Vec<Grade>,
    pub costly_guesses: usize,
    /// The turn whose answer was false.
    pub lie: Option<Turn>,
    pub par: f64,
    pub cost: f64,
    /// tries = par + cost − luck. A round that wasn't won has none.
    pub luck: Option<f64>,
    /// `None` unless the round was won.
    pub stars: Option<Stars>,
    /// The wrong guess that cost most, and of those the first. A winning guess is never blamed.
    pub costliest: Option<Grade>,
    /// The first guess against the liar that followed the rule of thumb, and cost a turn even so.
    pub misled: Option<Grade>,
    pub tips: usize,
    /// How halving would have found the same secret, unless the answers depend on the guesses.
    pub halving: Option<Vec<i64>>,
}

impl Review {
    /// `tipped` holds, in order, the numbers of the turns for which a tip was given.
    pub fn of(round: &Round, metric: Metric, secret: Option<i64>, tipped: &[usize]) -> Self {
        let rules = round.rules();
        let honesty = round.possible().honesty();
        let range = rules.range;
        let mut solver = Solver::default();
        let grade = |turn: Turn| {
            let number = turn.number;
            let guess = turn.guess.number();
            let before = turn.before;
            let allowed = rules.limit.map(|limit| limit - (number - 1));
            let mut is_gap_best = [false; 2];
            let (best, cost) = match metric {
                Metric::Average => average::grade(before.extent(), guess, allowed),
                // On the last guess, only hitting the number matters.
                Metric::WorstCase if allowed == Some(1) => {
                    (before.extent(), f64::from(!before.contains(guess)))
                }
                Metric::WorstCase => {
                    for (is_best, gap) in is_gap_best.iter_mut().zip(gaps(before)) {
                        *is_best = solver.cost(before, gap.low()) == 0;
                    }
                    (solver.best_guesses(before), solver.cost(before, guess).into())
                }
            };
            let needed = solver.needed(before);
            let tipped = tipped.binary_search(&number).is_ok();
            Grade { number, guess, before, best, is_gap_best, needed, cost, tipped }
        };
        let grades: Vec<Grade> = round.turns().map(grade).collect();

        let par = metric.par(range, honesty);
        let cost = grades.iter().fold(0.0, |sum, grade| sum + grade.cost);
        let tries = f64::from(u32::try_from(grades.len()).unwrap_or(u32::MAX));
        let wrong = grades.iter().take(grades.len() - usize::from(round.is_won()));
        let costly = wrong.copied().filter(Grade::is_costly);
        let misled = match honesty {
            Honesty::Truthful => None,
            Honesty::MayLieOnce => {
                grades.iter().copied().find(|grade| grade.is_costly() && grade.halves_the_area())
            }
        };
        let is_lie = |turn: &Turn| secret.is_some_and(|it| turn.guess.compare(it) != turn.answer);
        let lie = round.turns().find(is_lie);
        let secret = secret.filter(|_| metric == Metric::Average);
        Self {
            metric,
            rules,
            honesty,
            costly_guesses: grades.iter().filter(|grade| grade.is_costly()).count(),
            lie,
            par,
            cost,
            luck: round.is_won().then_some(par + cost - tries),
            stars: round.is_won().then(|| Stars::earned(metric, cost, tipped.len())),
            costliest: costly.min_by(|one, other| other.cost.total_cmp(&one.cost)),
            misled,
            tips: tipped.len(),
            halving: secret.map(|secret| halving_path(range, secret)),
            grades,
        }
    }

    /// Whether a guess asked a number again while its first answer could still have been the lie.
    pub fn checks_an_answer(&self, grade: &Grade) -> bool {
        let mut earlier = self.grades.iter().take(grade.number - 1);
        let left = grade.before.extent();
        let is_in_doubt = left.low() < grade.guess && grade.guess < left.high();
        is_in_doubt && earlier.any(|earlier| earlier.guess == grade.guess)
    }
}

fn halving_path(range: Interval, secret: i64) -> Vec<i64> {
    let mut round = Round::new(Rules { range, ..Rules::default() }, Honesty::Truthful);
    while let Some(guess) = round.next_halving()
        && round.answer_halving(guess.compare(secret)).is_ok()
    {}
    round.turns().map(|turn| turn.guess.number()).collect()
}
