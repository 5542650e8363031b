//! Practice on the full screen, told as scenarios.

use proptest::prelude::*;

use super::*;
use crate::lesson::marking::COLUMNS;
use crate::lesson::{self, Exercise, Level, feedback};
use crate::model::{Entry, Interval};
use crate::testing::seeded;
use crate::tui::screens::PracticeScreen;

fn set(level: Level, secret: i64, entries: &str) -> Game {
    set_in(Algorithm::at_level(Rules::default(), level), secret, entries)
}

fn set_in(algorithm: Algorithm, secret: i64, entries: &str) -> Game {
    let set = Exercise::new(algorithm, secret, entries.split(' ').map(Entry::new));
    practising(Practice::new(Exercises::new(algorithm, 7), Some(set)))
}

pub fn practising(practice: Practice) -> Game {
    let mut game = Game::new("");
    game.app.practice = PracticeScreen::new(practice);
    game.choose("Practice")
}

fn core() -> Game {
    set(Level::Core, 42, "50 25 42")
}

/// An exercise whose last pass prints "Too low" and then "Out of guesses".
pub fn stretch() -> Game {
    set(Level::Stretch, 7, "1 2 101 24 3")
}

#[test]
fn practice_is_marked_and_neither_it_nor_the_round_is_lost() {
    let game = Game::new("--secret 42").enter("50").choose("Practice").shows("Exercise 1");
    let game = game.enter("one").shows("I can't read that").shows("> one").press("<Esc>");
    let game = game.enter("7").shows("guess = secret? >").press("<BackTab>").shows("guesses >");
    let game = game.enter("0").choose("Leave practice").shows("1 – 49").choose("Practice");
    let game =
        game.press(&"-<Enter>".repeat(19)).shows("You scored").shows("✗ Pass 1: Output should be");
    game.shows("Space deals the next exercise.").press(" ").shows("Exercise 2");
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
            game = game.press("-<Enter>");
        }
    }
}

#[test]
fn the_listing_stays_where_the_student_put_it_until_the_marks_come() {
    let mut game = stretch().shows("guesses = guesses + 1").press("<PageDown><PageDown><PageDown>");
    for _ in 0..19 {
        game = game.press("-<Enter>").shows("22 endif");
    }
    let game = game.press("<BackTab><Up><Down><Enter>").shows("22 endif");
    let game = game.press("-<Enter>").shows("✗ Pass 1: guesses should be");
    // The next exercise's listing follows the cell again.
    game.press("<PageDown> ").shows("guesses = guesses + 1").enter("1").shows("Too low");
}

#[test]
fn the_lines_that_are_showing_are_named_and_are_the_same_for_every_pass() {
    let mut game = stretch();
    for _ in 0..5 {
        game = game.shows("Lines 6 to 11 of 22").shows("│  6 ").shows("│ 11 ").hides("│ 12 ");
        game = game.enter("- - -").shows("Lines 11 to 16 of 22").enter("-");
    }
    stretch()
        .press("<PageDown><PageDown><PageDown>")
        .shows("Lines 17 to 22 of 22")
        .shows("22 endif");
    stretch().sized(80, 50).hides(" of 22");
    let small = stretch().sized(40, 12).shows("22 lines of code below");
    small.press(&"<PageDown>".repeat(9)).shows("to 22 of 22");
}

#[test]
fn a_rule_sets_the_listing_apart_from_the_table_at_every_level() {
    for level in [Level::Basic, Level::Core, Level::Stretch] {
        for keys in ["", "<PageDown>", "<Enter><Enter><Enter>"] {
            let text = set(level, 7, "1 2 3 7").press(keys).text();
            let mut rows = text.lines().skip_while(|row| !row.starts_with("│ 4 "));
            assert!(rows.nth(1).unwrap().contains(" Listing ───"), "{text}");
        }
    }
}

#[test]
fn a_table_that_scrolls_with_the_listing_comes_back_for_the_current_cell() {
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
        game = game.shows("a comma between two outputs");
        assert_eq!(top(&mut game), first);
        game = game.press("-<Enter>");
    }
}

#[test]
fn every_possible_output_is_in_sight_beside_each_output_cell_and_after_a_refusal() {
    let outputs =
        ["Correct in N guesses", "Too high", "Too low", "Invalid", "Gave up", "Out of guesses"];
    for (level, entries, possible) in
        [(Level::Basic, "1 2 7", 3), (Level::Core, "1 101 7", 4), (Level::Stretch, "1 101 0", 6)]
    {
        for (width, height) in [(80, 24), (60, 20), (40, 12)] {
            let mut game = set(level, 7, entries).sized(width, height);
            for _ in 0..3 {
                for keys in ["<Enter><Enter><Enter>", "to high<Enter>", "<PageDown>"] {
                    game = game.press(keys);
                    let text = game.text();
                    let list = text.split_once("Possible outputs:").unwrap().1;
                    let list = list.split_once("\".").unwrap().0;
                    let listed = outputs.iter().filter(|&output| list.contains(output));
                    assert!(listed.eq(&outputs[..possible]), "{text}");
                    assert!(text.contains('►') || keys == "<PageDown>", "{text}");
                }
                game = game.shows("I can't read that.").press("<Esc>-<Enter>").hides("Possible");
            }
        }
    }
}

#[test]
fn a_count_in_words_is_asked_again_and_costs_nothing() {
    for (width, height) in [(80, 24), (40, 12)] {
        let game = set(Level::Stretch, 7, "7").sized(width, height).enter("1 yes -");
        let game = game.press("Correct in one<Enter>").shows("needs one number").shows("►");
        game.press("<C-w>1<Enter>").shows("You scored 1 of 1.");
    }
}

#[test]
fn going_back_to_mend_one_cell_keeps_every_other_answer() {
    let game = core().press("7<Tab>n<Tab>y<Tab>too high<Tab>2<Tab>n<Tab>n<Tab>too low<Tab>");
    let game = game.enter("3 y -").press("correct in 3").press(&"<BackTab>".repeat(15));
    let game = game.shows("Pass 1, guesses > Enter keeps \"7\"").shows("Too low");
    let game = game.press("1").hides("keeps").press(&"<Enter>".repeat(10)).shows("keeps the dash");
    game.press("<Tab>").shows("keeps \"Correct in 3").press("<Enter>").shows("You scored 3 of 3.");
}

#[test]
fn a_dash_blanks_an_answer_and_what_cannot_be_read_leaves_it() {
    let game = core().enter("1 yes").press("<BackTab>").enter("maybe").shows("can't read");
    let game = game.press("<Esc>").shows("keeps \"Yes\"").enter("-");
    game.press("<BackTab>").shows("keeps the dash").hides("Yes");
}

#[test]
fn a_held_enter_stops_at_the_first_output_that_has_no_answer() {
    let game = core().enter("1 n y").press("too high<Enter><BackTab><BackTab>n");
    let game = game.press(&"<Enter>".repeat(99)).hides("You scored").shows("Pass 2, Output >");
    game.shows("a dash will do").enter("-").shows("Pass 3, guesses >");
}

#[test]
fn the_arrows_move_about_the_table_and_leave_what_was_typed_in_its_cell() {
    let game = core().press("1<Down>2<Down>3<Down>").shows("Pass 3, guesses > Enter keeps \"3\"");
    let game = game.press("<Up><Up><Up><Right>n<Right>y<Right>too hgh<Left><Left>i<End><Right>");
    let game = game.shows("50     1        No       Yes      Too high").shows("Pass 2, guesses >");
    game.press("<Left>").shows("Pass 1, Output >").press("<Esc><Left>").shows("Menu");
}

#[test]
fn what_cannot_be_read_stays_in_its_cell_as_a_draft() {
    let game = core().press("1<Enter>ye<Down>").hides("> ye").shows("1        ye");
    let game = game.press("fal<BackTab><Right>").shows("> fal\n").press("se<Up>").shows("> ye\n");
    game.enter("s").shows("1        Yes      ►").shows("25              No");
}

#[test]
fn only_entering_the_last_cell_marks_the_table_and_only_when_it_is_ready() {
    let game = core().press("one<Right><Right><Right>-<Down><Down>-<Down><Right>");
    let game = game.hides("You scored").press("<Enter>").shows("Pass 1, guesses > one");
    let last = format!("{}<Enter>", "<Right>".repeat(12));
    let game = game.shows("Finish this cell").press("<Esc>").press(&last).shows("Pass 2, Output >");
    game.enter("-").press(&last).shows("You scored 0 of 3.");
}

#[test]
fn finishing_a_cell_that_was_asked_for_leads_to_the_next_that_is_needed_or_else_to_the_last() {
    let game = core().press("<Down><Down><Right><Right><Right>-<Enter>").shows("Pass 1, Output >");
    let game = game.enter("-").shows("Pass 2, Output >").shows("Finish this cell");
    let game = game.enter("-").shows("Pass 3, Output > Enter keeps").hides("Finish this cell");
    game.press("<Enter>").shows("You scored");
}

#[test]
fn the_current_cell_has_a_mark_at_every_size_and_in_ascii() {
    for (width, height) in [(80, 24), (60, 20), (40, 12)] {
        let mut game = stretch().sized(width, height);
        for _ in 0..19 {
            game = game.shows("►").press("-<Enter><BackTab>").shows("► –").press("<Enter>");
            assert_eq!(game.text().matches('►').count(), 1);
        }
    }
    let mut game = core();
    game.app.theme = Theme::new(false, Charset::Ascii);
    game.press("<C-l>").shows("50     >").enter("1").shows("50     1        >");
}

/// Counts the invalid entry, and so runs into the limit.
pub fn miscounted() -> Game {
    let table = "1,-,-,invalid,2,n,y,too high,3,n,y,too high,4,n,n,too low,5,y,-,correct in 5,";
    set(Level::Stretch, 13, "101 62 23 4 13").press(&table.replace(',', "<Enter>"))
}

/// The number and the mark that start each row of the table.
fn pass_marks(game: &mut Game) -> Vec<String> {
    let start = |row: &str| row.chars().filter(|&it| !"│ ".contains(it)).take(2).collect();
    let is_marked = |start: &String| {
        start.starts_with(char::is_numeric) && start.ends_with(['✓', '✗', '*', 'x'])
    };
    game.text().lines().map(start).filter(is_marked).collect()
}

#[test]
fn every_pass_has_its_tick_or_its_cross_in_sight_at_every_size() {
    let mut game = miscounted();
    // A wider table has two rows of headings, and so needs a thirteenth.
    let sizes = (40..=81).flat_map(|width| [13, 19, 20, 24].map(|height| (width, height)));
    for (width, height) in sizes.chain([(40, 12)]) {
        game = game.sized(width, height);
        assert_eq!(pass_marks(&mut game), ["1✗", "2✓", "3✓", "4✓", "5✗"], "{}", game.text());
    }
    game.app.theme = Theme::new(false, Charset::Ascii);
    assert_eq!(pass_marks(&mut game.sized(40, 12)), ["1x", "2*", "3*", "4*", "5x"]);
}

#[test]
fn a_table_with_no_room_for_pass_numbers_gets_them_with_its_marks() {
    let rules = Rules { range: Interval::new(1, 1_000_000_000).unwrap(), ..Rules::default() };
    let game = set_in(Algorithm::new(rules), 42, "50 42").sized(40, 12).hides("# ");
    let mut game = game.enter("1 n y - 2 y - correct:2").shows("# ");
    assert_eq!(pass_marks(&mut game), ["1✗", "2✓"]);
}

/// Skips what has no answer until the table is marked, and returns the student's cells and their score.
fn hand_in(mut game: Game) -> (Vec<lesson::Cell>, String) {
    while game.app.practice.practice.current_cell().is_some() {
        let screen = &game.app.practice;
        let is_blank = screen.entry.text().is_empty() && screen.practice.current_answer().is_none();
        game = game.press_unseen(if is_blank { "-<Enter>" } else { "<Enter>" });
    }
    let practice = &game.app.practice.practice;
    let row = |pass| COLUMNS.map(|column| practice.cell(pass, column));
    let cells = (1..=practice.exercise().passes()).flat_map(row).collect();
    (cells, feedback::score(&practice.marking().unwrap()))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn moves_without_typing_change_neither_the_table_nor_the_score(
        picks in prop::collection::vec(0_usize..4, 1..=12),
        moves in prop::collection::vec(
            prop::sample::select(&["<BackTab>", "<Enter>", "<Tab>", "<Up>", "<Down>", "<Left>", "<Right>"]),
            0..40,
        ),
    ) {
        let answer = |(index, &pick): (usize, &usize)| match index % 4 {
            0 => ["1", "2", "3", ""][pick],
            1 | 2 => ["yes", "no", "-", ""][pick],
            _ => ["too high", "too low", "correct in 3", "-"][pick],
        };
        // The last answer is typed, and not entered.
        let typing = picks.iter().enumerate().map(answer).collect::<Vec<_>>().join("<Enter>");
        let filled = || core().press_unseen(&typing);
        prop_assert_eq!(hand_in(filled().press_unseen(&moves.concat())), hand_in(filled()));
    }
}
