//! Best play on average, against a true host whose numbers are equally likely.

#[cfg(test)]
mod tests;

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
    let count = left.count();
    let below = guess - left.low();
    let above = left.high() - guess;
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
