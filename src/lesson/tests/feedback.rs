//! Checks every sentence of feedback, from its words alone, against the marks and the listing.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::test_runner::TestRunner;

use super::*;
use crate::lesson::{Mark, Marking, Practice, feedback};

const MESSAGES: [&str; 6] =
    ["too high", "too low", "invalid", "gave up", "out of guesses", "correct"];
/// A phrase from each kind of reason.
const REASONS: [&str; 9] = [
    "adds 1",
    "On line",
    "prints the program's count",
    "No line",
    "below the limit",
    "after the loop",
    "The program runs",
    "doesn't run",
    "runs",
];

/// A readable answer for the column, which may or may not be right.
fn slip(column: Column, pick: usize, right: &str) -> String {
    let message = |pick: usize| match MESSAGES[pick % 6] {
        "correct" => format!("correct in {}", pick % 5),
        message => message.into(),
    };
    match (column, pick % 4) {
        (Column::Output, 0) => message(pick / 4),
        (Column::Output, 1) => format!("{right} and {}", message(pick / 4)),
        (Column::Output, 2) => format!("{}, {right}", message(pick / 4)),
        (Column::Output, _) => "-".into(),
        (Column::Guesses, 0) => String::new(),
        (Column::Guesses, _) => (pick / 4 % 6).to_string(),
        _ => ["yes", "no", ""][pick % 3].into(),
    }
}

fn fill(set: &Exercise, answers: &[String]) -> (Practice, Marking) {
    let mut practice = Practice::new(Exercises::new(set.algorithm, 0), Some(set.clone()));
    for answer in answers {
        practice.answer(&Entry::new(answer)).unwrap();
    }
    let marking = practice.marking().unwrap();
    (practice, marking)
}

pub fn numbers(text: &str) -> Vec<i64> {
    text.split([' ', '.', ',', ':']).flat_map(str::parse).collect()
}

fn check_score(marking: &Marking) {
    let marks = marking.rows.concat();
    let lost: BTreeSet<_> = marking.cells_marked(Mark::Wrong).map(|(pass, _)| pass).collect();
    let passes = marking.rows.len();
    let praise = if marks.iter().all(|&mark| mark == Mark::Right) { "All right! " } else { "" };
    assert_eq!(
        feedback::score(marking),
        format!("{praise}You scored {} of {passes}.", passes - lost.len())
    );
    let named = numbers(&feedback::lost_passes(marking).unwrap_or_default());
    assert!(named.into_iter().map(|pass| usize::try_from(pass).unwrap()).eq(lost));
}

fn check_followed_through(marking: &Marking) {
    let sentence = feedback::followed_through(marking).unwrap_or_default();
    for (index, column) in COLUMNS.iter().enumerate() {
        let named = sentence
            .split(" for ")
            .find(|part| part.starts_with(&format!("{} in", column.heading())));
        let carried = (1..).zip(&marking.rows).filter(|(_, row)| row[index] == Mark::Carried);
        let carried: Vec<i64> = carried.map(|(pass, _)| pass).collect();
        assert_eq!(numbers(named.unwrap_or_default()), carried, "{sentence}");
    }
    // Nothing is followed through, and no mistake is named, before the counter has been wrong.
    let slip = marking.rows.iter().position(|row| row[0] == Mark::Wrong);
    let before = &marking.rows[..slip.unwrap_or(marking.rows.len())];
    assert!(!before.concat().contains(&Mark::Carried), "{sentence}");
    assert!(marking.mistakes.is_empty() || slip.is_some());
}

/// Returns which kind of reason it is.
fn check_reason(reason: &str, set: &Exercise, pass: usize, written: &str) -> &'static str {
    let kind = REASONS.into_iter().find(|kind| reason.contains(kind)).unwrap();
    let cell = |column| set.trace().cell(pass, column).text(Notation::Plain).to_lowercase();
    let path = set.algorithm.pass_at(&set.round, pass - 1).unwrap().path;
    let listing = listing::until_loop(set.algorithm);
    if kind == "No line" {
        let message = reason.split('"').nth(1).unwrap();
        assert!(written.contains(&message.to_lowercase()), "{reason}");
        assert!(listing.iter().all(|line| !line.text.contains(message)), "{reason}");
        return kind;
    }

    let lowercase = reason.to_lowercase();
    let line = numbers(lowercase.split_once("line ").unwrap().1)[0];
    let line = &listing[usize::try_from(line - 1).unwrap()];
    assert_eq!(path.contains(&line.step), !reason.contains("doesn't run"), "{reason}");
    if let Step::Output(message) = line.step {
        // The line is one that the student got wrong, and not one that they knew.
        let words = message.words().to_lowercase().replace(" in", "");
        let agrees = written.contains(&words) == cell(Column::Output).contains(&words);
        assert_eq!(
            agrees,
            matches!(kind, "prints the program's count" | "The program runs"),
            "{reason}"
        );
    }

    if line.step == Step::Count {
        let before = set.trace().cell(pass - 1, Column::Guesses).text(Notation::Plain);
        let told = [format!("program's count was {before},"), format!("count stays at {before}.")];
        assert!(reason.contains(&told[usize::from(kind == "doesn't run")]), "{reason}");
    }

    let guess: i64 = cell(Column::Guess).parse().unwrap();
    let counter: i64 = cell(Column::Guesses).parse().unwrap();
    let Rules { range, limit, rogue } = set.algorithm.rules;
    let limit = limit.map_or(i64::MAX, |limit| limit.try_into().unwrap());
    let claims = [
        (format!("{guess} is the secret"), guess == set.secret),
        (format!("{guess} is above the secret"), guess > set.secret),
        (format!("{guess} is below the secret"), guess < set.secret),
        (format!("{guess} is the rogue value"), rogue == Some(guess)),
        (format!("{guess} is outside"), !range.contains(guess)),
        (format!("below the limit of {limit},"), counter < limit && numbers(reason)[0] == counter),
        (format!("reached the limit of {limit},"), counter == limit && numbers(reason)[0] == limit),
        (format!("adds 1 for the guess {guess}"), line.text.contains("+ 1")),
        (format!("the program's count, which is {counter}."), line.text.contains("Correct")),
        ("once".into(), line.text.contains("print")),
    ];
    let claim = claims.iter().find(|(words, _)| reason.contains(words));
    assert!(claim.is_some_and(|&(_, is_true)| is_true), "{reason}");
    kind
}

/// There is one for each wrong cell. Returns the kinds of reason that they give.
fn check_corrections(set: &Exercise, answers: &[String]) -> Vec<&'static str> {
    let (practice, marking) = fill(set, answers);
    let marks = marking.rows.concat();
    let wrong: Vec<usize> = (0..marks.len()).filter(|&index| marks[index] == Mark::Wrong).collect();
    let corrections = feedback::corrections(&practice, &marking, Notation::Plain);
    assert_eq!(corrections.len(), wrong.len());

    let mut kinds = Vec::new();
    for (index, correction) in wrong.into_iter().zip(corrections) {
        let pass = index / 4 + 1;
        let opening = format!("Pass {pass}: {} should be ", COLUMNS[index % 4].heading());
        let rest = correction.strip_prefix(&opening).unwrap();
        let (right, reasons) = rest.split_once(if index % 4 == 3 { "\". " } else { ". " }).unwrap();
        for right in right.split(" or ") {
            let mut mended = answers.to_vec();
            mended[index] = right.replace("a dash", "-");
            assert_eq!(fill(set, &mended).1.rows.concat()[index], Mark::Right, "{correction}");
        }
        let written = answers[index].to_lowercase();
        kinds.extend(reasons.split(". ").map(|reason| check_reason(reason, set, pass, &written)));
    }
    kinds
}

#[test]
fn every_kind_of_sentence_agrees_with_the_marks() {
    let kinds = RefCell::new(BTreeSet::new());
    let level = prop::sample::select(&LEVELS);
    let slips = prop::collection::vec(prop::option::weighted(0.3, 0_usize..120), 20);
    let check = |(level, seed, slips): (Level, u64, Vec<Option<usize>>)| {
        let set = dealt(level, Rules::default(), seed, 1).remove(0);
        let answer = |index: usize| {
            let column = COLUMNS[index % 4];
            let right = set.trace().cell(index / 4 + 1, column).text(Notation::Plain);
            slips[index].map_or(right.clone(), |pick| slip(column, pick, &right))
        };
        let answers: Vec<String> = (0..4 * set.passes()).map(answer).collect();
        let (_, marking) = fill(&set, &answers);
        check_score(&marking);
        check_followed_through(&marking);
        kinds.borrow_mut().extend(check_corrections(&set, &answers));
        Ok(())
    };
    TestRunner::new(seeded(1500)).run(&(level, any::<u64>(), slips), check).unwrap();
    assert_eq!(kinds.into_inner(), BTreeSet::from(REASONS));
}
