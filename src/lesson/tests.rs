mod feedback;
mod interpreter;
mod marking;
mod students;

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

const LEVELS: [Level; 3] = [Level::Basic, Level::Core, Level::Stretch];

fn exercise(algorithm: Algorithm, secret: i64, entries: &str) -> Exercise {
    Exercise::new(algorithm, secret, entries.split(' ').map(Entry::new))
}

#[test]
fn an_entry_outside_the_range_is_never_the_rogue_value() {
    for rogue in [0, 101] {
        let rules = Rules { rogue: Some(rogue), ..Rules::default() };
        assert!(dealt(Level::Core, rules, 6, 300).iter().all(|it| it.round.is_won()));
    }
}

/// A key is made from its sheets' seed, so a change here needs a line in the changelog.
#[test]
fn a_seed_deals_the_same_exercises() {
    let tenth = |level| dealt(level, Rules::default(), 7, 10)[9].inputs();
    let expected = ["96, 93, 48, 86", "-3, 25, 99, 32, 97", "1, 11, 110, 2"];
    assert_eq!(LEVELS.map(tenth), expected.map(|inputs| format!("The inputs are {inputs}.")));
}

#[test]
fn no_two_of_any_ten_sheets_in_a_row_have_the_same_answers() {
    for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..40).map(move |seed| (level, seed)))
    {
        let answers = |exercise: &Exercise| -> Vec<[Cell; 4]> {
            let row = |pass| COLUMNS.map(|column| exercise.trace().cell(pass, column));
            (1..=exercise.passes()).map(row).collect()
        };
        let class: Vec<_> = dealt(level, Rules::default(), seed, 98).iter().map(answers).collect();
        for (number, sheet) in class.iter().enumerate() {
            assert!(!class[number.saturating_sub(9)..number].contains(sheet), "{level} {seed}");
        }
    }
}

#[test]
fn rules_that_leave_few_patterns_of_answers_take_them_in_turn() {
    let class = dealt(Level::Basic, Rules { limit: Some(1), ..Rules::default() }, 7, 30);
    assert!(class.windows(2).all(|pair| pair[0].outputs() != pair[1].outputs()));
    let class = dealt(Level::Basic, Rules { limit: Some(2), ..Rules::default() }, 7, 30);
    assert!(
        class.windows(4).all(|four| four[1..].iter().all(|it| it.outputs() != four[0].outputs()))
    );
}

#[test]
fn core_sheets_end_on_different_counts() {
    let class = dealt(Level::Core, Rules::default(), 7, 30);
    let ending_on = |count| class.iter().filter(|it| it.round.tries() == count).count();
    assert!(ending_on(3) >= 8 && ending_on(4) >= 8);
}

#[test]
fn a_stretch_sheet_has_four_or_five_passes_and_meets_what_the_level_adds() {
    for exercise in (0..20).flat_map(|seed| dealt(Level::Stretch, Rules::default(), seed, 30)) {
        let tries = exercise.round.tries();
        assert!((4..=5).contains(&exercise.passes()), "{}", exercise.inputs());
        assert!(tries < exercise.passes() || tries == 4, "{}", exercise.inputs());
    }
}

fn any_algorithm() -> impl Strategy<Value = Algorithm> {
    let mistake =
        prop::sample::select(&[None, Some(Mistake::CountInBranches), Some(Mistake::ResetInLoop)]);
    let level = prop::sample::select(&LEVELS);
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
                let cells = exercise.outputs().into_iter();
                cells.filter(|cell| *cell == Cell::printed(vec![message], 0)).count()
            };
            prop_assert!(secrets.insert(exercise.secret) && exercise.round.is_won());
            prop_assert!(times(Message::TooHigh) > 0 && times(Message::TooLow) > 0);
            prop_assert!((1..=2).contains(&times(Message::Invalid)) && exercise.passes() == 5);
            prop_assert!(exercise.round.turns().all(|turn| !turn.taught_nothing()));
        }
        prop_assert!(range.contains(dealer.deal().secret));
    }
}
