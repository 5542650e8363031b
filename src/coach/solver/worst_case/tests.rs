//! The search, against brute force and known figures.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn fresh(count: i64, honesty: Honesty) -> Possible {
    Possible::new(Interval::between(1, count), honesty)
}

/// Minimax over every guess, repeats too, on the lies that each number has left (-1: out).
#[derive(Default)]
struct BruteForce(HashMap<Vec<i8>, u32>);

impl BruteForce {
    fn after(lies_left: &[i8], guess: usize, too_low: bool) -> Vec<i8> {
        let update = |(index, &left): (usize, &i8)| match index {
            _ if index == guess => -1,
            _ if (index > guess) == too_low => left,
            _ => (left - 1).max(-1),
        };
        lies_left.iter().enumerate().map(update).collect()
    }

    fn needed_with(&mut self, lies_left: &[i8], guess: usize) -> Option<u32> {
        let outcomes = [true, false].map(|too_low| Self::after(lies_left, guess, too_low));
        let stalls = outcomes.iter().any(|outcome| outcome == lies_left);
        (!stalls).then(|| 1 + self.needed(&outcomes[0]).max(self.needed(&outcomes[1])))
    }

    fn needed(&mut self, lies_left: &[i8]) -> u32 {
        if let Some(&known) = self.0.get(lies_left) {
            return known;
        }
        let guesses = 0..lies_left.len();
        let best = guesses.filter_map(|guess| self.needed_with(lies_left, guess)).min();
        self.0.insert(lies_left.to_vec(), best.unwrap_or(0));
        best.unwrap_or(0)
    }
}

#[test]
fn the_largest_ranges_that_can_be_won_despite_a_lie() {
    let mut solver = Solver::default();
    let needed: Vec<u32> =
        (1..=1000).map(|count| solver.needed(fresh(count, Honesty::MayLieOnce))).collect();
    let largest = |guesses| needed.iter().filter(|&&needed| needed <= guesses).count();
    let figures: Vec<_> = (1..=11).map(largest).collect();
    assert_eq!(figures, [1, 2, 3, 5, 9, 15, 25, 43, 75, 133, 235]);
    assert_eq!((needed[99], needed[999]), (10, 14));
}

#[test]
fn the_widest_true_range_needs_no_search() {
    let mut solver = Solver::default();
    let possible = fresh(2_000_000_001, Honesty::Truthful);
    assert_eq!((solver.needed(possible), solver.best_guess(possible)), (31, 1_000_000_001));
    assert_eq!(solver.best_guesses(fresh(100, Honesty::Truthful)), Interval::between(37, 64));
    assert!(solver.settled.is_empty());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_solver_agrees_with_brute_force(
        count in 1_usize..=17,
        lies in 0_i8..=1,
        answers in prop::collection::vec((0_usize..17, any::<bool>()), 0..4),
    ) {
        let number = |index: usize| i64::try_from(index + 1).unwrap();
        let honesty = if lies == 0 { Honesty::Truthful } else { Honesty::MayLieOnce };
        let mut possible = fresh(number(count - 1), honesty);
        let mut lies_left = vec![lies; count];
        for (guess, too_low) in answers {
            let answer = if too_low { Answer::TooLow } else { Answer::TooHigh };
            let after = possible.after(number(guess % count), answer);
            if after.count() > 0 {
                possible = after;
                lies_left = BruteForce::after(&lies_left, guess % count, too_low);
            }
        }

        let (mut solver, mut brute) = (Solver::default(), BruteForce::default());
        let needed = brute.needed(&lies_left);
        prop_assert_eq!(solver.needed(possible), needed);
        let (best, tip) = (solver.best_guesses(possible), solver.best_guess(possible));
        prop_assert!(best.contains(tip) && possible.contains(tip));
        for guess in 0..count {
            let is_best = brute.needed_with(&lies_left, guess) == Some(needed);
            prop_assert_eq!(solver.cost(possible, number(guess)), u32::from(!is_best));
            if possible.contains(number(guess)) {
                prop_assert_eq!(best.contains(number(guess)), is_best);
            }
        }
    }
}
