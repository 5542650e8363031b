mod feedback;
mod interpreter;
mod marking;

use proptest::prelude::*;

use super::algorithm::{Algorithm, Level, Message, Mistake, Step};
use super::deal::Exercises;
use super::exercise::Exercise;
use super::marking::COLUMNS;
use super::trace::{Cell, Column};
use super::{flowchart, listing};
use crate::model::{Ending, Entry, Interval, Rules};
use crate::testing::seeded;
use crate::text::Notation;

fn exercise(algorithm: Algorithm, secret: i64, entries: &str) -> Exercise {
    Exercise::new(algorithm, secret, entries.split(' ').map(Entry::new))
}

#[test]
fn the_entry_outside_the_range_is_never_the_rogue_value() {
    let deal = |rogue, seed| {
        Exercises::new(Algorithm::new(Rules { rogue, ..Rules::default() }), seed).deal()
    };
    assert!(deal(None, 6).inputs().starts_with("The inputs are 0, "));
    assert_eq!(deal(Some(0), 6).inputs(), deal(None, 6).inputs().replace("are 0", "are -1"));
    assert!((0..300).all(|seed| deal(Some(101), seed).round.is_won()));
}

/// Printed sheets rely on these.
#[test]
fn a_seed_deals_the_same_exercises_for_ever() {
    let mut dealer = Exercises::new(Algorithm::new(Rules::default()), 7);
    let dealt = [(); 3].map(|()| dealer.deal().inputs());
    let expected = ["-6, 99, 2, 47, 7", "62, 23, 4, 104, 13", "98, 103, 85, 14, 68"];
    assert_eq!(dealt, expected.map(|inputs| format!("The inputs are {inputs}.")));
}

fn any_algorithm() -> impl Strategy<Value = Algorithm> {
    let mistake =
        prop::sample::select(&[None, Some(Mistake::CountInBranches), Some(Mistake::ResetInLoop)]);
    let level = prop::sample::select(&[Level::Basic, Level::Core, Level::Stretch]);
    let endings = (prop::option::of(1_usize..5), prop::option::of(8_i64..10));
    (-3_i64..3, endings, level, mistake).prop_map(|(low, (limit, rogue), level, mistake)| {
        let rules = Rules { range: Interval::between(low, 7), limit, rogue };
        Algorithm { mistake, ..Algorithm::at_level(rules, level) }
    })
}

/// The basic level is given only entries that need no range test.
fn suits(algorithm: Algorithm, input: i64) -> bool {
    let Rules { range, rogue, .. } = algorithm.rules;
    algorithm.level != Level::Basic || range.contains(input) || rogue == Some(input)
}

fn dealt(level: Level, rules: Rules, seed: u64, count: usize) -> Vec<Exercise> {
    let mut dealer = Exercises::new(Algorithm::at_level(rules, level), seed);
    (0..count).map(|_| dealer.deal()).collect()
}

#[test]
fn stretch_exercises_end_in_every_way_equally_often() {
    let ending = |exercise: &Exercise| match exercise.round.ending().unwrap() {
        Ending::Won => usize::from(exercise.round.tries() == 4),
        Ending::OutOfGuesses => 2,
        Ending::GaveUp => 3,
    };
    for seed in 0..20 {
        let mut counts = [0; 4];
        for exercise in dealt(Level::Stretch, Rules::default(), seed, 32) {
            counts[ending(&exercise)] += 1;
        }
        assert_eq!(counts, [8; 4]);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_printed_listing_gives_the_trace_table(
        algorithm in any_algorithm(),
        secret in 3_i64..=7,
        mut inputs in prop::collection::vec(-4_i64..10, 0..10),
    ) {
        inputs.retain(|&input| suits(algorithm, input));
        inputs.push(secret);
        let entries = inputs.iter().map(|input| Entry::new(&input.to_string()));
        let exercise = Exercise::new(algorithm, secret, entries);
        let row = |pass| {
            let [guesses, .., output] =
                COLUMNS.map(|column| exercise.trace().cell(pass, column).text(Notation::Plain));
            // The table words one guess as a person would.
            (guesses.parse().unwrap(), output.replace(" 1 guess", " 1 guesses"))
        };
        let table: Vec<(i64, String)> = (1..=exercise.passes()).map(row).collect();
        for lines in [Some(listing::until_loop(algorithm)), listing::while_loop(algorithm)]
            .into_iter()
            .flatten()
        {
            let program: Vec<String> = lines.into_iter().map(|line| line.text).collect();
            prop_assert_eq!(&interpreter::run(&program, secret, &inputs), &table, "{:#?}", program);
        }
    }

    #[test]
    fn both_charts_hold_every_step_that_a_pass_takes(
        algorithm in any_algorithm(),
        inputs in prop::collection::vec(0_i64..10, 1..6),
    ) {
        let inputs = inputs.into_iter().filter(|&input| suits(algorithm, input));
        let exercise = Exercise::new(algorithm, 5, inputs.map(|it| Entry::new(&it.to_string())));
        let (svg, mermaid) = (flowchart::svg(algorithm), flowchart::mermaid(algorithm));
        let svg = svg.replace("&lt;", "<").replace("&gt;", ">");
        let mermaid = mermaid.replace("#lt;", "<").replace("#gt;", ">").replace("#quot;", "\"");
        let steps: Vec<Step> = algorithm.last_path(&exercise.round);
        for line in steps.iter().flat_map(|&step| flowchart::label_lines(algorithm, step, 20)) {
            prop_assert!(svg.contains(&line) && mermaid.contains(&line), "{line}");
        }
    }

    #[test]
    fn basic_deals_only_valid_guesses_and_stretch_always_a_boundary(
        seed: u64,
        high in 3_i64..40,
        limit in prop::option::of(1_usize..9),
        is_rogue_above: bool,
    ) {
        let rogue = is_rogue_above.then_some(high + 1);
        let rules = Rules { range: Interval::between(1, high), limit, rogue };
        for exercise in dealt(Level::Basic, rules, seed, 4) {
            prop_assert!(exercise.round.is_over() && exercise.round.tries() == exercise.passes());
        }
        let boundaries = [1, high, if is_rogue_above { 0 } else { high + 1 }];
        for exercise in dealt(Level::Stretch, rules, seed, 4) {
            let input = |pass| exercise.trace().cell(pass, Column::Guess).text(Notation::Plain);
            let mut inputs = (1..=exercise.passes()).map(|pass| input(pass).parse().unwrap());
            prop_assert!(inputs.any(|it| boundaries.contains(&it)), "{}", exercise.inputs());
            prop_assert!(exercise.round.is_over() && exercise.passes() <= 8);
            prop_assert!(exercise.round.turns().all(|turn| !turn.taught_nothing()));
        }
    }

    #[test]
    fn dealt_exercises_differ_in_secret_and_are_alike_in_kind(
        seed: u64,
        low in -50_i64..50,
        count in 3_i64..40,
    ) {
        let range = Interval::between(low, low + count - 1);
        let mut dealer = Exercises::new(Algorithm::new(Rules { range, ..Rules::default() }), seed);
        let mut secrets = std::collections::BTreeSet::new();
        for _ in 0..Exercises::secrets_in(range) {
            let exercise = dealer.deal();
            let times = |message| {
                let cells =
                    (1..=exercise.passes()).map(|pass| exercise.trace().cell(pass, Column::Output));
                cells.filter(|cell| *cell == Cell::printed(vec![message], 0)).count()
            };
            prop_assert!(secrets.insert(exercise.secret) && exercise.round.is_won());
            prop_assert!(times(Message::TooHigh) > 0 && times(Message::TooLow) > 0);
            prop_assert_eq!(
                (times(Message::Invalid), exercise.passes()),
                (1, if count == 3 { 4 } else { 5 })
            );
            prop_assert!(exercise.round.turns().all(|turn| !turn.taught_nothing()));
        }
        prop_assert!(range.contains(dealer.deal().secret));
    }
}
