//! The formulas, against a search of every strategy.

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
