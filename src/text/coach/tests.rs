use proptest::prelude::*;

use super::*;
use crate::coach::solver::worst_case::Solver;
use crate::model::{Answer, Entry, Possible};
use crate::testing::{guessing_modes, played, seeded, session};

fn said<T>(say: fn(&Review) -> T, flags: &str, entries: &str) -> T {
    let mut session = played(flags, entries);
    session.give_up();
    say(session.review().unwrap())
}

#[test]
fn the_advice_fits_the_costliest_guess() {
    let advice = |flags, entries| said(advice, flags, entries);
    assert!(advice("--secret 42", "").contains("50 is a fine first guess"));
    assert!(advice("--secret 25", "50 25").starts_with("Keep guessing"));
    assert!(
        advice("--secret 42", "10 50 80").starts_with("Guess 3 was 80, which was already ruled")
    );
    assert_eq!(
        advice("--secret 3 --max 7", "1"),
        "Guess 1 was 1. Next time split the numbers more evenly: 4 would beat it."
    );
}

#[test]
fn two_pieces_of_advice_about_one_number_each_name_their_guess() {
    let explain = |review: &Review| explanation(review, Notation::Plain);
    let told = said(explain, "--daily 2027-04-12", "11 16 19 18 17 14 13");
    assert!(told[0].starts_with("Guess 3 was 19.") && told[0].contains("after 17"), "{told:?}");
    assert!(told[1].starts_with("Guess 5 was 17, and you judged it well"), "{told:?}");
}

#[test]
fn a_costly_repeat_is_told_what_a_new_guess_would_add() {
    assert_eq!(
        said(advice, "--mode liar --secret 3 --max 3", "2 2"),
        "Guess 2 was 2 again, which only checks one answer. \
         Next time try a new number: 1 can check it and narrow the range too."
    );
    assert!(said(advice, "--daily 2026-12-31", "50 50").contains("50 again, which only checks"));
    // A true answer needs no check.
    assert!(said(advice, "--secret 3", "50 50").contains("50, which was already ruled out"));
}

#[test]
fn a_winning_guess_is_never_scolded_though_its_cost_shows() {
    assert_eq!(
        said(advice, "--daily 2027-05-26", "26 39 45"),
        "Guess 3 was 45, a bold one that paid off. For three stars, choose any of 41 to 44 there."
    );
    assert!(said(advice, "--secret 1", "65 1").starts_with("Guess 1 was 65. Next time"));
    let sum = said(sum, "--secret 7", "7");
    assert_eq!(sum, "Par 5.80 plus cost 0.65 is 6.45. Good luck saved 5.45, so you took 1 try.");
}

#[test]
fn the_plain_line_names_luck_only_where_there_is_some() {
    let line = |flags, entries| said(skill, flags, entries).unwrap();
    assert_eq!(line("--secret 7", "7"), "Right first time. Very lucky!");
    assert_eq!(
        line("--secret 17", "10 50 33 20 15 17"),
        "5 of 6 guesses were well chosen. Ordinary luck."
    );
    assert_eq!(
        line("--secret 100", "50 75 88 94 97 99 100"),
        "7 of 7 guesses were well chosen. Unlucky."
    );
    assert_eq!(line("--secret 25", "50"), "Your one guess was well chosen.");
    assert_eq!(line("--mode liar --secret 50", "50"), "Your one guess was well chosen.");
}

#[test]
fn a_cost_too_small_to_round_still_shows() {
    assert_eq!(
        [0.001, 1234.5].map(|cost| amount(Metric::Average, cost)),
        ["under 0.01", "1,234.50"]
    );
}

#[test]
fn an_even_split_against_the_liar_is_not_told_to_be_more_even() {
    let advice = said(advice, "--daily 2026-12-25", "100 150 175 188 189");
    assert!(!advice.contains("evenly") && !advice.contains("any of 191 to 192"), "{advice}");
    assert_eq!(any_of(Interval::between(191, 192)), "191 or 192");
}

#[test]
fn a_last_allowed_guess_at_a_possible_number_costs_nothing_in_any_mode() {
    for mode in guessing_modes() {
        let flags = format!("--mode {} --limit 1 --seed 7", mode.profile().name);
        assert_eq!(said(|review| review.costly_guesses, &flags, "1"), 0, "{flags}");
    }
    let advice = said(advice, "--limit 3 --secret 42", "50 25 30");
    assert!(advice.starts_with("Keep guessing"), "{advice}");
}

fn numbers(possible: Possible) -> Vec<i64> {
    possible.intervals().flat_map(|run| run.low()..=run.high()).collect()
}

/// The most secrets that so many true answers find, by trying every strategy.
fn most_found(count: usize, guesses: usize) -> usize {
    let mut found = vec![0; count + 1];
    for _ in 0..guesses {
        let best =
            |count| (0..count).map(|below| 1 + found[below] + found[count - 1 - below]).max();
        found = (0..=count).map(|count| best(count).unwrap_or(0)).collect();
    }
    found[count]
}

/// The guesses still needed after this one, at worst. The solver has its own brute force.
fn needed_after(before: Possible, guess: i64) -> i64 {
    let needed = |answer| Solver::default().needed(before.after(guess, answer));
    needed(Answer::TooLow).max(needed(Answer::TooHigh)).into()
}

/// Checks the advice from its words alone, and returns which kind it is.
fn check_advice(flags: &str, guesses: &[i64]) -> &'static str {
    let play = |guesses: &[i64]| {
        let mut session = session(flags);
        for guess in guesses {
            session.enter(Entry::new(&guess.to_string()));
        }
        session.give_up();
        session.review().unwrap().clone()
    };
    let review = play(guesses);
    let sentence = advice(&review);
    let said: Vec<i64> = sentence.split([' ', '.', ':', ',']).flat_map(str::parse).collect();
    let kinds = ["have a go", "bold", "Keep", "ruled out", "again", "evenly", "higher", "lower"];
    let kind = kinds.into_iter().find(|kind| sentence.contains(kind)).unwrap();
    let first_costly = review.grades.iter().find(|grade| grade.is_costly());
    let (number, guess, named) = match (kind, &said[..]) {
        ("have a go", &[first]) => {
            assert!(guesses.is_empty() && play(&[first]).costly_guesses == 0);
            return kind;
        }
        ("Keep", []) => {
            assert_eq!(first_costly, None);
            return kind;
        }
        ("bold" | "evenly" | "ruled out" | "again", [number, guess, named @ ..])
        | ("higher" | "lower", [number, guess, _, _, named @ .., _]) => {
            (usize::try_from(*number).unwrap(), *guess, named)
        }
        _ => panic!("{sentence}"),
    };
    let grade = &review.grades[number - 1];
    let before = grade.before;
    assert!(guesses[number - 1] == guess && grade.is_costly(), "{sentence}");
    let has_won = review.stars.is_some() && number == review.grades.len();
    assert_eq!(kind == "bold", has_won && first_costly == Some(grade), "{sentence}");
    let left = numbers(before);
    assert_eq!(left.contains(&guess), !matches!(kind, "ruled out" | "again"), "{sentence}");
    let is_in_doubt = !has_won && left[0] < guess && guess < left[left.len() - 1];
    let checks_an_answer = guesses[..number - 1].contains(&guess) && is_in_doubt;
    assert_eq!(checks_an_answer, kind == "again", "{sentence}");
    let skew = |guess: i64| left.iter().map(|number| (number - guess).signum()).sum::<i64>().abs();
    for better in named[0]..=named[named.len() - 1] {
        let instead = play(&[&guesses[..number - 1], &[better]].concat());
        assert!(left.contains(&better) && !instead.grades[number - 1].is_costly(), "{sentence}");
        if kind == "evenly" {
            assert!(skew(better) < skew(guess), "{sentence}");
        } else if matches!(kind, "higher" | "lower") {
            assert_eq!(better > guess, kind == "higher");
            assert_eq!([guess, needed_after(before, guess)], said[2..4], "{sentence}");
            assert_eq!(needed_after(before, better), said[said.len() - 1], "{sentence}");
        }
    }
    kind
}

#[test]
fn every_kind_of_advice_is_true_of_its_position() {
    let kinds = std::cell::RefCell::new(std::collections::BTreeSet::new());
    let guesses = prop::collection::vec(prop_oneof![1_i64..=24, 8_i64..=16], 0..6);
    let rounds = (prop::sample::select(guessing_modes()), 0..1000, 1..12, guesses);
    let check = |(mode, seed, limit, guesses): (crate::game::Mode, i32, i32, Vec<i64>)| {
        let flags =
            format!("--mode {} --max 24 --seed {seed} --limit {limit}", mode.profile().name);
        kinds.borrow_mut().insert(check_advice(&flags, &guesses));
        Ok(())
    };
    proptest::test_runner::TestRunner::new(seeded(1500)).run(&rounds, check).unwrap();
    assert_eq!(kinds.borrow().len(), 8, "{kinds:?}");
}

#[test]
fn only_a_win_that_lacks_nothing_else_is_told_that_a_tip_cost_the_star() {
    for (entry, is_told) in [("50", true), ("49", false)] {
        let mut session = session("--secret 50");
        session.tip();
        session.enter(Entry::new(entry));
        session.give_up();
        assert_eq!(advice(session.review().unwrap()).contains("without a tip"), is_told);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The result promises that the Review shows how to earn the missing stars.
    #[test]
    fn a_win_that_lacks_a_star_is_told_of_a_better_guess_or_of_its_tip(
        mode in prop::sample::select(guessing_modes()),
        (seed, max, limit) in (0..1000, 2..40, 3..15),
        moves in prop::collection::vec(
            (prop::option::weighted(0.3, 0_i64..40), prop::bool::weighted(0.1)),
            15,
        ),
    ) {
        let mode = mode.profile().name;
        let flags = format!("--mode {mode} --seed {seed} --max {max} --limit {limit}");
        let mut game = session(&flags);
        for (stray, takes_a_tip) in moves {
            if game.round().is_over() {
                break;
            }
            if takes_a_tip {
                game.tip();
            }
            let left = game.round().possible();
            let best = Solver::default().best_guess(left);
            let guess = stray.map_or(best, |stray| left.nth(stray % left.count()));
            game.enter(Entry::new(&guess.to_string()));
        }
        let review = game.review().unwrap();
        if matches!(review.stars, Some(Stars::One | Stars::Two)) {
            let sentence = advice(review);
            if review.cost > 0.0 {
                let guesses: Vec<i64> = review.grades.iter().map(|grade| grade.guess).collect();
                // The check plays each guess that the advice names, and finds it free.
                prop_assert!(!["Keep", "have a go"].contains(&check_advice(&flags, &guesses)));
            }
            let is_tip_to_blame = review.tips > 0 && review.costliest.is_none();
            prop_assert_eq!(sentence.contains("without a tip"), is_tip_to_blame, "{}", sentence);
        }
    }

    #[test]
    fn under_a_short_limit_a_guess_is_free_exactly_if_it_keeps_the_best_chance(
        (count, guess) in (2_usize..70).prop_flat_map(|count| (Just(count), 1..=count)),
        limit in 1_usize..7,
    ) {
        let cost = |flags: String| said(|review| review.cost, &flags, &guess.to_string());
        let limited = cost(format!("--max {count} --limit {limit}"));
        let kept = 1 + most_found(guess - 1, limit - 1) + most_found(count - guess, limit - 1);
        let is_free = most_found(count, limit) < count && kept == most_found(count, limit);
        let expected = if is_free { 0.0 } else { cost(format!("--max {count}")) };
        prop_assert_eq!(limited.to_bits(), expected.to_bits());
    }
}
