//! Best play on average, against a true host whose numbers are equally likely.

use super::{halvings, ratio, reach};
use crate::model::Interval;

/// T(n): the guesses that best play takes, added up over all `count` secrets.
fn total_guesses(count: i64) -> i64 {
    let most = halvings(count);
    i64::from(most) * (count + 1) - reach(most)
}

/// The mean tries of best play.
pub fn par(count: i64) -> f64 {
    ratio(total_guesses(count), count)
}

/// The best guesses, and the cost of this one. Where `allowed` guesses are too few for a sure win,
/// every guess that keeps the best chance is best: it leaves each side all that the rest can find.
pub fn grade(left: Interval, guess: i64, allowed: Option<usize>) -> (Interval, f64) {
    let allowed = allowed.and_then(|allowed| u32::try_from(allowed).ok());
    let best = match allowed.filter(|&allowed| allowed < halvings(left.count())) {
        Some(allowed) => {
            let side = reach(allowed.saturating_sub(1));
            Interval::between(left.low() + side, left.high() - side)
        }
        None => best_guesses(left),
    };
    (best, if best.contains(guess) { 0.0 } else { cost(left, guess) })
}

/// The expected guesses that `guess` adds to best play. Exactly 0.0 for a best guess.
fn cost(left: Interval, guess: i64) -> f64 {
    if !left.contains(guess) {
        return 1.0;
    }
    let (count, below, above) = (left.count(), guess - left.low(), left.high() - guess);
    ratio(count + total_guesses(below) + total_guesses(above) - total_guesses(count), count)
}

/// The guesses that cost nothing: they leave the search tree full on every level but its last.
fn best_guesses(left: Interval) -> Interval {
    let most = halvings(left.count());
    let fewest_on_a_side = reach(most.saturating_sub(2)).max(left.count() - 1 - reach(most - 1));
    Interval::between(left.low() + fewest_on_a_side, left.high() - fewest_on_a_side)
}

/// How many of `count` secrets best play finds on its first try, its second, and so on.
pub fn found_per_try(count: i64) -> impl Iterator<Item = i64> {
    (1..=halvings(count)).map(move |tries| reach(tries).min(count) - reach(tries - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formulas_match_a_search_of_every_strategy() {
        let mut least = vec![0_i64];
        for count in 1..=300_i64 {
            let splits = least.iter().zip(least.iter().rev());
            let totals: Vec<i64> = splits.map(|(below, above)| count + below + above).collect();
            let best = *totals.iter().min().unwrap();
            assert_eq!(total_guesses(count), best);
            let left = Interval::between(1, count);
            for (guess, total) in (1..).zip(totals) {
                assert_eq!(cost(left, guess).to_bits(), ratio(total - best, count).to_bits());
                assert_eq!(best_guesses(left).contains(guess), total == best);
            }
            least.push(best);
        }
    }

    #[test]
    fn one_to_a_hundred() {
        assert_eq!(total_guesses(100), 580);
        assert_eq!(best_guesses(Interval::between(1, 100)), Interval::between(37, 64));
        assert_eq!(found_per_try(100).collect::<Vec<_>>(), [1, 2, 4, 8, 16, 32, 37]);
    }

    #[test]
    fn two_billion_numbers_are_graded_to_the_last_one() {
        let left = Interval::between(-1_000_000_000, 1_000_000_000);
        let best = best_guesses(left);
        assert_eq!(best, Interval::between(-73_741_823, 73_741_823));
        assert_eq!(cost(left, best.high()).to_bits(), 0);
        assert_eq!(cost(left, best.high() + 1).to_bits(), ratio(1, left.count()).to_bits());
    }
}
