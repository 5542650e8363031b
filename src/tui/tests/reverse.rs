//! The keys of reverse mode, where the player answers.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn reverse(flags: &str) -> Game {
    Game::new(&format!("--mode reverse {flags}"))
}

#[test]
fn an_impossible_answer_is_refused_and_left_takes_answers_back() {
    let game = reverse("--min 41 --max 44").press("<Up><Down>");
    let game = game.shows("You said it is higher than 42 and lower than 43.").shows("Is it 43?");
    let game = game.press("<Up><Up>").shows("higher than 44, but the range ends at 44");
    game.press("<Left><Left>").shows("Is it 42?").press("<Left>").shows("no answer");
}

#[test]
fn the_footer_has_the_four_arrows_and_the_menu() {
    reverse("").shows("↑ higher   ↓ lower   → correct   ← undo   Tab views   Esc menu   ? help");
}

#[test]
fn a_typed_number_is_no_answer() {
    let game = reverse("").press("<Up>42").shows("Press ↑").press("<Enter>");
    game.shows("Invalid: not an answer.").shows("Is it 75?  ");
}

#[test]
fn no_key_answers_from_the_stats() {
    let game = reverse("").press("<Up><Tab><Down><Up><Left><Right><Enter><BackTab>");
    game.shows("Is it 75?  ");
}

#[test]
fn letters_are_read_at_enter_as_line_mode_reads_them() {
    let game = reverse("").press("h").shows("Is it 50? h").shows("Enter answer");
    let game = game.hides("secret").press("<Enter>").enter("L").shows("Is it 62?");
    let game = game.enter("help").shows("Press ? for help.");
    let game = game.enter("low").shows("is ambiguous").enter("higher").hides(" ! ");
    game.press("too high<Enter>").enter("yes").shows("Your number is 65.");
}

#[test]
fn what_is_refused_is_cleared_so_that_the_next_word_stands_alone() {
    reverse("").enter("high").shows("Say \"higher\"").enter("higher").shows("Is it 75?");
    let at_the_top = || reverse("--max 10").enter("higher higher higher");
    at_the_top().enter("higher").shows("ends at 10").enter("correct").shows("Your number is 10.");
    at_the_top().press("<Right><Up>").shows("Answer again").press("<Left>").shows("Is it 9?");
}

#[test]
fn enter_in_an_empty_box_only_says_how_to_answer() {
    let game = reverse("").enter("higher").press("<Enter>").shows("Is it 75?");
    game.shows("Press ↑, ↓ or →, or type higher, lower or correct.");
}

#[test]
fn a_held_backspace_takes_no_answer_back() {
    let game = reverse("").press("<Up><Down><Up>x").press(&"<Backspace>".repeat(9));
    assert_eq!(game.tries(), 3);
}

#[test]
fn right_writes_correct_and_only_enter_confirms_it() {
    let asked = || {
        let game = reverse("").press(&"<Right>".repeat(9)).shows("Is it 50? correct ");
        game.shows("Press Enter to confirm that your number is 50. Esc cancels.")
    };
    asked().press("<Enter>").shows("Your number is 50.");
    asked().press("<Down>").shows("Is it 25?  ").hides("confirm");
    asked().press("<Esc>").shows("Is it 50?  ").hides("confirm");
    // Stats takes no Enter.
    asked().press("<Tab>").hides("confirm").press("<Tab>").shows("confirm");
}

#[test]
fn left_and_right_move_the_caret_in_text_but_not_in_stray_spaces() {
    let game = reverse("").press("<Up>hgher").press(&"<Left>".repeat(9)).enter("<Right>i");
    let game = game.shows("Is it 88?").press(" <Left>").shows("Is it 75?");
    game.press(" <Right><Enter>").shows("Your number is 75.");
}

#[test]
fn behind_the_menu_or_the_help_no_arrow_makes_a_move() {
    for opening in ["<Esc>", "?"] {
        let game = reverse("").press("<Up>").press(opening).press("<Left><Right><Up><Down>");
        let game = game.shows("Esc close").press("<Esc>").shows("Is it 75?  ");
        game.choose("Undo").shows("Is it 50?");
    }
}

#[test]
fn a_word_too_many_leaves_the_result_in_sight() {
    let game = reverse("--limit 3").enter("higher lower higher lower").shows("Out of guesses.");
    game.press("?").hides("So does r").press("<Esc> ").shows("Is it 50?");
}

#[test]
fn the_wheel_scrolls_the_history_and_answers_nothing() {
    use crossterm::event::{MouseEvent, MouseEventKind};
    let mut game = reverse("--max 1000000").press(&"<Up>".repeat(15));
    game = game.hides("500,000 left");
    let (kind, modifiers) = (MouseEventKind::ScrollUp, KeyModifiers::NONE);
    for _ in 0..15 {
        game.send(Event::Mouse(MouseEvent { kind, column: 9, row: 9, modifiers }));
    }
    assert_eq!(game.shows("500,000 left").tries(), 15);
}

const ANSWERS: [&str; 10] =
    ["h", "higher", "too low", "l", "lower", "too high", "c", "correct", "y", "yes"];

/// A word, a character, Enter or an editing key.
fn typing() -> impl Strategy<Value = Vec<KeyEvent>> {
    let key = |script| prop::sample::select(keys_of(script)).prop_map(|key| vec![key]);
    prop_oneof![
        2 => prop::sample::select(&ANSWERS).prop_map(keys_of),
        2 => key("hlcyerH5 .😀"),
        3 => key("<Enter>"),
        3 => key("<Backspace><C-h><Delete><Left><Right><Home><End><C-u><C-w><C-k>"),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn typing_changes_the_round_only_when_a_whole_answer_is_submitted(
        limit in 2..8,
        typing in prop::collection::vec(typing(), 0..40),
    ) {
        let mut game = reverse(&format!("--limit {limit}")).press("<Up>");
        for key in typing.concat() {
            let before = game.session().round().clone();
            let words: Vec<_> = game.app.game.entry.text().split_whitespace().collect();
            let typed = words.join(" ").to_lowercase();
            let is_a_command = match key.code {
                KeyCode::Left | KeyCode::Right => typed.is_empty(),
                KeyCode::Char(' ') => before.is_over(),
                _ => false,
            };
            if is_a_command {
                continue;
            }
            game.send(Event::Key(key));
            if key.code != KeyCode::Enter || !ANSWERS.contains(&typed.as_str()) {
                prop_assert_eq!(game.session().round(), &before, "{:?} on {:?}", key, typed);
            }
        }
    }
}
