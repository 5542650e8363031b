mod interpreter;

use proptest::prelude::*;

use super::algorithm::{Algorithm, Message, Mistake, Step};
use super::exercise::{Exercise, Exercises};
use super::marking::{COLUMNS, Mark, Marking};
use super::practice::Practice;
use super::trace::{Cell, Column};
use super::{flowchart, listing};
use crate::model::{Entry, Interval, Rules};
use crate::testing::seeded;
use crate::text::format::Notation;

fn exercise(algorithm: Algorithm, secret: i64, entries: &str) -> Exercise {
    Exercise::new(algorithm, secret, entries.split(' ').map(Entry::new))
}

/// Fills in the table for secret 42. Rows are separated by `|`, and cells by commas.
fn filled(entries: &str, table: &str) -> (Practice, Marking) {
    let set = exercise(Algorithm::new(Rules::default()), 42, entries);
    let mut practice = Practice::new(Exercises::new(Rules::default(), 0), Some(set));
    for cell in table.split(['|', ',']) {
        practice.answer(&Entry::new(cell)).unwrap();
    }
    let marking = practice.marking().unwrap();
    (practice, marking)
}

/// A letter for each cell: a dot if it is right, `c` if it was carried, and `X` if it is wrong.
fn marks(entries: &str, table: &str) -> String {
    let letter = |mark| match mark {
        Mark::Right => '.',
        Mark::Carried => 'c',
        Mark::Wrong => 'X',
    };
    let rows = filled(entries, table).1.rows;
    rows.iter().map(|row| String::from_iter(row.map(letter))).collect::<Vec<_>>().join(" ")
}

#[test]
fn answers_count_as_students_write_them() {
    for table in [
        "1,No,Yes,Too high|1,-,-,Invalid|2,No,No,Too low|3,Yes,-,Correct in 3 guesses",
        "1,n,Y,\"too high\"|,,,INVALID.|２,false,FALSE,“Too  low.”|3.,true,–,'correct in 3 guesses'!",
        " 1 ,no,yes,too high.|-,—,--,invalid|2,N,F,Too Low|3,T,,Correct in ３",
    ] {
        assert_eq!(marks("50 -14 25 42", table), ".... .... .... ....", "{table}");
    }
}

#[test]
fn what_cannot_be_read_fills_nothing() {
    let mut practice = Practice::new(Exercises::new(Rules::default(), 0), None);
    for (unreadable, readable) in [("one", "1"), ("maybe", "no"), ("1", "no"), ("correct", "-")] {
        let cell = practice.next_cell();
        assert!(practice.answer(&Entry::new(unreadable)).is_err());
        assert_eq!(practice.next_cell(), cell);
        practice.answer(&Entry::new(readable)).unwrap();
    }
}

#[test]
fn a_slip_that_is_carried_forward_costs_one_mark() {
    let marks = |table| marks("50 -14 25 42", table);
    let counts_invalid = "1,n,y,too high|2,,,invalid|3,n,n,too low|4,y,,correct in 4 guesses";
    assert_eq!(marks(counts_invalid), ".... X... c... c..c");
    let misses_the_check = "1,n,y,too high|2,n,n,too low|3,n,n,too low|4,y,,correct in 4 guesses";
    assert_eq!(marks(misses_the_check), ".... Xccc c... c..c");
    let compares_wrongly = "1,n,n,too low|1,,,invalid|2,n,n,too low|3,y,,correct in 3 guesses";
    assert_eq!(marks(compares_wrongly), "..Xc .... .... ....");
}

#[test]
fn a_carried_counter_excuses_no_new_slip() {
    let table = "2,n,y,too low|,,,invalid|3,n,y,too high|5,y,n,correct in 4 guesses";
    assert_eq!(marks("50 -14 25 42", table), "X..X c... c.Xc X.XX");
}

#[test]
fn a_classic_mistake_is_named_only_where_the_whole_table_shows_it() {
    let named = |table| filled("50 25 42", table).1.mistakes;
    let late = "1,n,y,too high|2,n,n,too low|2,y,,correct in 2 guesses";
    assert_eq!(named(late), [Mistake::CountInBranches]);
    assert_eq!(named("1,n,y,too high|,n,n,too low|,y,,correct in 1 guess"), [Mistake::ResetInLoop]);
    assert_eq!(named("1,n,y,too high|2,n,n,too low|2,y,,correct in 3 guesses"), []);
    assert_eq!(filled("42", "1,y,,correct in 1 guess").1.mistakes, []);
}

#[test]
fn a_wrong_cell_is_explained_by_the_line_that_decides_it() {
    let (practice, marking) = filled("0 42", "1,,,too low|1,y,n,correct in 1 guess");
    let told = |pass: usize| practice.explanations(pass, marking.rows[pass - 1], Notation::Plain);
    assert_eq!(
        [told(1), told(2)].concat(),
        [
            "guesses is 0, not 1. Line 5 is true, so that step is skipped: guess < 1 OR guess > 100.",
            "Output is \"Invalid\", not \"Too low\". Line 6 prints it: print(\"Invalid\").",
            "guess > secret? is blank, not No. Line 9 is true, so that step is skipped: guess == secret.",
        ]
    );
}

/// Printed sheets rely on these.
#[test]
fn a_seed_deals_the_same_exercises_for_ever() {
    let mut dealer = Exercises::new(Rules::default(), 7);
    let dealt = [(); 3].map(|()| dealer.deal().inputs());
    let expected = ["-6, 99, 2, 47, 7", "62, 23, 4, 104, 13", "98, 103, 85, 14, 68"];
    assert_eq!(dealt, expected.map(|inputs| format!("The inputs are {inputs}.")));
}

fn any_algorithm() -> impl Strategy<Value = Algorithm> {
    let mistake =
        prop::sample::select(&[None, Some(Mistake::CountInBranches), Some(Mistake::ResetInLoop)]);
    (-3_i64..3, prop::option::of(1_usize..5), prop::option::of(8_i64..10), mistake).prop_map(
        |(low, limit, rogue, mistake)| Algorithm {
            rules: Rules { range: Interval::between(low, 7), limit, rogue },
            mistake,
        },
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_printed_listing_gives_the_trace_table(
        algorithm in any_algorithm(),
        secret in 3_i64..=7,
        mut inputs in prop::collection::vec(-4_i64..10, 0..10),
    ) {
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
        inputs in prop::collection::vec("[0-9]", 1..6),
    ) {
        let exercise = exercise(algorithm, 5, &inputs.join(" "));
        let (svg, mermaid) = (flowchart::svg(algorithm), flowchart::mermaid(algorithm));
        let svg = svg.replace("&lt;", "<").replace("&gt;", ">");
        let mermaid = mermaid.replace("#lt;", "<").replace("#gt;", ">").replace("#quot;", "\"");
        let steps: Vec<Step> = algorithm.last_path(&exercise.round);
        for line in steps.iter().flat_map(|&step| flowchart::label_lines(algorithm, step, 23)) {
            prop_assert!(svg.contains(&line) && mermaid.contains(&line), "{line}");
        }
    }

    #[test]
    fn dealt_exercises_differ_in_secret_and_are_alike_in_kind(
        seed: u64,
        low in -50_i64..50,
        count in 3_i64..40,
    ) {
        let range = Interval::between(low, low + count - 1);
        let mut dealer = Exercises::new(Rules { range, ..Rules::default() }, seed);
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
