//! Scripted students, each with misconceptions, and what their tables score.

use strum::VariantArray;

use self::Misconception::{CountsInvalidEntries, ForgetsTheLimit, LeavesTheWinUncounted};
use self::Misconception::{SwapsHighAndLow, WritesTheCountFromBefore};
use super::*;
use crate::lesson::Marking;
use crate::model::{Answer, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Misconception {
    CountsInvalidEntries,
    WritesTheCountFromBefore,
    LeavesTheWinUncounted,
    SwapsHighAndLow,
    ForgetsTheLimit,
}

/// Runs the program as the student believes it to be. Once their loop ends they leave dashes.
fn table(set: &Exercise, held: &[Misconception]) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut count = 0;
    for (pass, logged) in (1..).zip(set.round.log()) {
        let swaps = held.contains(&SwapsHighAndLow);
        let (message, is_counted) = match logged.made {
            Move::GaveUp(_) => (Message::GaveUp, false),
            Move::Rejected(..) => (Message::Invalid, held.contains(&CountsInvalidEntries)),
            Move::Guessed(_, Answer::Correct) => {
                (Message::Correct, !held.contains(&LeavesTheWinUncounted))
            }
            Move::Guessed(_, answer) if (answer == Answer::TooHigh) != swaps => {
                (Message::TooHigh, true)
            }
            Move::Guessed(..) => (Message::TooLow, true),
        };
        let before = count;
        count += usize::from(is_counted);
        let written = if held.contains(&WritesTheCountFromBefore) { before } else { count };
        let is_out = set.algorithm.rules.limit == Some(count)
            && message != Message::Correct
            && !held.contains(&ForgetsTheLimit);
        let messages = [message].into_iter().chain(is_out.then_some(Message::OutOfGuesses));
        cells.push(Cell::Count(written));
        cells.extend([Column::Equal, Column::Greater].map(|column| set.trace().cell(pass, column)));
        cells.push(Cell::printed(messages.collect(), count));
        if is_out {
            break;
        }
    }
    cells.resize(set.passes() * COLUMNS.len(), Cell::Dash);
    cells
}

fn score(set: &Exercise, held: &[Misconception]) -> usize {
    Marking::of(set, &table(set, held)).earned()
}

fn exercises() -> impl Iterator<Item = Exercise> {
    let first_of = |level| (0..100).flat_map(move |seed| dealt(level, Rules::default(), seed, 1));
    LEVELS.into_iter().flat_map(first_of)
}

#[test]
fn each_misconception_costs_the_passes_that_it_spoils() {
    let set = dealt(Level::Stretch, Rules::default(), 4, 1).remove(0);
    assert_eq!(set.inputs(), "The inputs are 101, 17, 98, 92, 67.");
    assert_eq!(score(&set, &[ForgetsTheLimit]), 4);
    assert_eq!(score(&set, &[CountsInvalidEntries]), 3);
    assert_eq!(score(&set, &[CountsInvalidEntries, ForgetsTheLimit]), 3);
}

#[test]
fn a_right_table_earns_every_mark_and_a_blank_one_none() {
    for set in exercises() {
        let blank = vec![Cell::Dash; set.passes() * COLUMNS.len()];
        assert_eq!((score(&set, &[]), Marking::of(&set, &blank).earned()), (set.passes(), 0));
    }
}

#[test]
fn a_second_misconception_never_beats_the_first_alone() {
    for set in exercises() {
        for &first in Misconception::VARIANTS {
            for &second in Misconception::VARIANTS {
                let (alone, both) = (score(&set, &[first]), score(&set, &[first, second]));
                assert!(both <= alone, "{first:?} and {second:?}. {}", set.inputs());
            }
        }
    }
}
