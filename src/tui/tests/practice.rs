//! Practice on the full screen, told as scenarios.

use super::*;
use crate::lesson::{Exercise, Level};
use crate::model::Entry;
use crate::tui::screens::PracticeScreen;

/// An exercise whose last pass prints "Too low" and then "Out of guesses".
pub fn stretch() -> Game {
    let algorithm = Algorithm::at_level(Rules::default(), Level::Stretch);
    let set = Exercise::new(algorithm, 7, ["1", "2", "101", "24", "3"].map(Entry::new).into_iter());
    let mut game = Game::new("");
    game.app.practice = PracticeScreen::new(Practice::new(Exercises::new(algorithm, 7), Some(set)));
    game.choose("Practice")
}

#[test]
fn practice_is_marked_and_neither_it_nor_the_round_is_lost() {
    let game = Game::new("--secret 42").enter("50").choose("Practice").shows("Exercise 1");
    let game = game.enter("one").shows("I can't read that").shows("> one").press("<Esc>");
    let game = game.enter("7").shows("guess = secret? >").press("<BackTab>").shows("guesses >");
    let game = game.enter("0").choose("Leave practice").shows("1 – 49").choose("Practice");
    let game =
        game.press(&"<Enter>".repeat(19)).shows("You scored").shows("✗ Pass 1: Output should be");
    let mut game = game.press("x");
    assert_eq!(game.text().matches("Space deals the next").count(), 2);
    game.press("r").shows("Exercise 2");
}

#[test]
fn the_rules_are_in_sight_for_every_cell_however_it_is_scrolled() {
    for (width, height) in [(80, 24), (60, 20), (40, 12)] {
        let mut game = stretch().sized(width, height);
        for _ in 0..=20 {
            for keys in ["", "<PageDown><PageDown>"] {
                game = game.press(keys);
                let text = game.text().to_lowercase();
                let has_all =
                    ["1–100", "rogue value 0", "limit", " 4"].iter().all(|it| text.contains(it));
                assert!(has_all, "{text}");
            }
            game = game.press("<Enter>");
        }
    }
}

#[test]
fn the_listing_stays_where_the_student_put_it_until_the_marks_come() {
    let mut game = stretch().shows("guesses = guesses + 1").press("<PageDown><PageDown><Up>");
    for _ in 0..19 {
        game = game.press("<Enter>").shows("21   print(").hides("22 endif");
    }
    let game = game.press("<BackTab><Enter>").shows("21   print(");
    let game = game.press("<Enter>").shows("✗ Pass 1: guesses should be");
    // The next exercise's listing follows the cell again.
    game.press("<PageDown> ").shows("guesses = guesses + 1").enter("1").shows("Too low");
}

#[test]
fn a_table_that_scrolls_with_the_listing_comes_back_for_the_next_cell() {
    let game = stretch().sized(40, 12).press("<PageDown><PageDown>").hides("\n1 1 ");
    game.enter("1").shows("\n1 1 ");
}

#[test]
fn every_row_asks_for_its_output_in_the_same_words_and_the_table_holds_still() {
    let mut game = stretch();
    let top = |game: &mut Game| game.text().lines().position(|row| row.starts_with('╭'));
    let first = top(&mut game);
    for _ in 0..5 {
        game = game.press("<Enter><Enter><Enter>").shows("before the next input, or the end");
        game = game.shows("first output, second output");
        assert_eq!(top(&mut game), first);
        game = game.press("<Enter>");
    }
}
