//! What a student is told of a marked table, on the full screen and in line mode.

use proptest::prelude::*;

use super::practice::{miscounted, practising};
use super::*;
use crate::lesson::marking::{COLUMNS, also_right};
use crate::lesson::{self, Column, Exercise, Level, Message, feedback};
use crate::line_mode::{self, Console, Output, Source};
use crate::testing::seeded;
use crate::text::Notation;

fn practice(level: Level, seed: u64) -> Practice {
    Practice::new(Exercises::new(Algorithm::at_level(Rules::default(), level), seed), None)
}

/// `table` has a line for each cell.
fn on_the_screen(practice: Practice, table: &str) -> Game {
    practising(practice).press_unseen(&table.replace('\n', "<Enter>")).press("<C-l>")
}

/// A frame's words on one line, without its sides.
fn unwrapped(frame: &str) -> String {
    frame.replace(['│', '┃'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn in_line_mode(practice: Practice, table: &str) -> String {
    let mut printed = Vec::new();
    let writer = Box::new(&mut printed);
    let out = Output { writer, wraps: false, notation: Notation::Plain, charset: Charset::Unicode };
    line_mode::practice::run(practice, &mut Console::new(table.as_bytes(), out, Source::Pipe))
        .unwrap();
    String::from_utf8(printed).unwrap()
}

#[test]
fn a_student_who_stops_at_their_own_limit_is_told_so_before_the_corrections() {
    let table = "1,n,y,too high,2,n,n,too low,3,-,-,invalid,4,n,y,too high and out of guesses,\
                 -,-,-,-,"
        .replace(',', "\n");
    let stretch = || practice(Level::Stretch, 8);
    for told in [on_the_screen(stretch(), &table).text(), in_line_mode(stretch(), &table)] {
        let (before, _) = told.split_once("Pass 3: guesses should be").unwrap();
        let sentence = "Your count reached the limit of 4 in pass 4, but the program's was only";
        assert!(before.contains(sentence), "{told}");
    }
}

#[test]
fn the_frame_counts_the_corrections_that_are_hidden() {
    let blank = || on_the_screen(practice(Level::Core, 8), &"-\n".repeat(20));
    let game = blank().shows("8 more corrections below").hides("lines of code");
    let game = game.press(&"<Down>".repeat(11)).shows("1 more correction below");
    let game = game.press("<PageDown><PageDown><PageDown>");
    game.shows("13 corrections above. Lines 10 to 17 of 17").sized(80, 70).hides("corrections");
    let small = blank().sized(40, 12).shows(" 13 corrections below");
    small.press(&"<PageDown>".repeat(20)).shows(" 13 corrections above");
}

#[test]
fn however_it_is_scrolled_the_frame_tells_of_any_correction_that_is_cut() {
    for (width, height) in [(80, 24), (60, 20), (120, 30), (40, 12)] {
        let mut game = miscounted().sized(width, height);
        let practice = &game.app.practice.practice;
        let all = feedback::corrections(practice, &practice.marking().unwrap(), Notation::Screen);
        for _ in 0..40 {
            let screen = unwrapped(&game.text());
            let is_any_hidden = all.iter().any(|correction| !screen.contains(correction));
            assert_eq!(screen.contains(" correction"), is_any_hidden, "{}", game.text());
            game = game.press("<Down>");
        }
    }
}

/// How a student's pass differs from what their own count leads to.
#[derive(Clone, Copy, Debug)]
struct Slips {
    count: Option<usize>,
    /// Which of the four cells is a dash.
    skipped: Option<usize>,
}

fn any_slips() -> impl Strategy<Value = Slips> {
    (prop::option::weighted(0.3, 0_usize..6), prop::option::weighted(0.3, 0_usize..4))
        .prop_map(|(count, skipped)| Slips { count, skipped })
}

/// The table of a student who carries their own count on, and prints by it.
fn table(exercise: &Exercise, slips: &[Slips]) -> Vec<[lesson::Cell; 4]> {
    let key = exercise.trace();
    let mut count = 0;
    let row = |(pass, slips): (usize, &Slips)| {
        let is_counted = key.cell(pass, Column::Guesses) != key.cell(pass - 1, Column::Guesses);
        count = slips.count.unwrap_or(count + usize::from(is_counted));
        let [_, equal, greater, lesson::Cell::Printed(mut messages, _)] =
            COLUMNS.map(|column| key.cell(pass, column))
        else {
            panic!("pass {pass} prints nothing");
        };
        messages.truncate(1);
        if exercise.algorithm.rules.limit == Some(count) && messages != [Message::Correct] {
            messages.push(Message::OutOfGuesses);
        }
        let output = lesson::Cell::printed(messages, count);
        let mut row = [lesson::Cell::Count(count), equal, greater, output];
        if let Some(index) = slips.skipped {
            row[index] = lesson::Cell::Dash;
        }
        row
    };
    (1..=exercise.passes()).zip(slips).map(row).collect()
}

/// Whether the sentence that starts with `opening` has this pass's number in `part` of it.
fn names(told: &str, opening: &str, part: &str, pass: usize) -> bool {
    let sentence = told.split(opening).nth(1).unwrap_or_default().split('.').next().unwrap();
    let part = sentence.split("for ").find(|it| it.starts_with(part)).unwrap_or_default();
    part.split([' ', ',']).any(|word| word == pass.to_string())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_cell_that_is_not_right_is_corrected_or_else_followed_through_in_a_ticked_pass(
        level in prop::sample::select(&[Level::Basic, Level::Core, Level::Stretch]),
        seed: u64,
        slips in prop::collection::vec(any_slips(), 5),
    ) {
        let exercise = practice(level, seed).exercise().clone();
        let key = exercise.trace();
        let table = table(&exercise, &slips);
        let typed: String =
            table.concat().iter().map(|cell| cell.as_answer(Notation::Plain) + "\n").collect();

        let screen = unwrapped(&on_the_screen(practice(level, seed), &typed).sized(80, 70).text());
        let lines = in_line_mode(practice(level, seed), &typed);

        for (pass, row) in (1..).zip(table) {
            let is_ticked = screen.contains(&format!(" {pass} ✓ {} ", exercise.secret));
            prop_assert_ne!(is_ticked, names(&lines, "You lost the mark", "pass", pass));
            for (column, cell) in COLUMNS.into_iter().zip(row) {
                let is_right =
                    cell == key.cell(pass, column) || Some(cell) == also_right(key, pass, column);
                let name = column.heading();
                for told in [&screen, &lines] {
                    let is_corrected = told.contains(&format!("Pass {pass}: {name} should be"));
                    let is_followed =
                        names(told, "Your own count was followed", &format!("{name} in"), pass);
                    prop_assert_eq!(
                        (is_corrected, is_followed),
                        (!is_right && !is_ticked, !is_right && is_ticked),
                        "pass {}, {} in\n{}", pass, name, told
                    );
                }
            }
        }
    }
}
