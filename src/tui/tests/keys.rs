//! What each key does, told as scenarios.

use crossterm::event::KeyEventKind;
use tempfile::tempdir;

use super::*;

#[test]
fn a_finished_round_takes_nothing_but_r() {
    let game = Game::new("--seed 7").enter("6").shows("Correct! You got it in 1 try.");
    let game = game.press("<Enter>50<Enter><C-g><C-t>").paste("5").shows("in 1 try.");
    assert_eq!((game.tries(), game.app.entry.text()), (1, ""));
    let game = game.press("r").shows("1 – 100, 100 numbers left");
    assert_eq!(game.tries(), 0);
    game.enter("72").shows("Correct!");
}

#[test]
fn r_and_q_are_text_until_the_round_is_over() {
    let game = Game::new("").press("four q").shows("> four q").press("<Enter>");
    let mut game = game.shows("Invalid: not a number.").press("<C-g>").shows("You gave up.");
    assert_eq!(game.send(Event::Key(KeyCode::Char('q').into())), Reaction::Quit);
}

#[test]
fn the_box_edits_like_any_line() {
    let game = Game::new("").press("123<Left><Backspace><Home>9<End>x<C-h>");
    game.shows("> 913 ").press("<C-u>4").shows("> 4 ");
}

#[test]
fn esc_closes_then_clears_then_opens_the_menu() {
    let game = Game::new("").press("12?").shows("Help").press("<Esc>").hides("Help").shows("> 12");
    game.press("<Esc>").hides("> 12").hides("Menu").press("<Esc>").shows("Menu");
}

#[test]
fn an_arrow_key_that_arrives_in_pieces_loses_nothing() {
    let game = Game::new("--secret 42").enter("50").press("<Esc>[A<Esc>").shows("1 – 49");
    assert_eq!((game.tries(), game.app.entry.text()), (1, ""));
}

#[test]
fn the_menu_does_what_the_control_keys_do() {
    let game = Game::new("--secret 42").press("<Esc><Down><Enter>").shows("Tip: guess 50.");
    let game = game.press("<Esc><Down><Down><Enter>").shows("You gave up. The number was 42.");
    game.press("<Esc><Down><Enter>").shows("100 numbers left");
}

#[test]
fn a_line_feed_is_enter_unless_it_follows_one() {
    let game = Game::new("--secret 42").press("50<Enter><C-j>25<C-j>").shows("25 is too low.");
    assert_eq!(game.app.session.round().log().len(), 2);
}

#[test]
fn a_key_release_is_not_a_second_press() {
    let mut game = Game::new("").press("5");
    let release = KeyEvent { kind: KeyEventKind::Release, ..KeyCode::Enter.into() };
    assert_eq!((game.send(Event::Key(release)), game.tries()), (Reaction::Nothing, 0));
}

#[test]
fn a_ruled_out_guess_counts_and_is_pointed_out() {
    let game = Game::new("--secret 42").enter("50 80").shows("already ruled out").shows("1 – 49,");
    assert_eq!(game.tries(), 2);
}

#[test]
fn too_much_typing_is_never_cut_down_to_a_guess() {
    let game = Game::new("").press(&format!("{:0>64}000", 5)).shows("too long").press("<Enter>");
    assert_eq!(game.shows("Invalid: too long.").tries(), 0);
}

#[test]
fn pasted_lines_are_never_glued() {
    let game = Game::new("--max 1000");
    let game = game.paste("1\n000").shows("several lines").paste("5\r0").paste("\n5");
    assert_eq!(game.app.entry.text(), "");
    let game = game.paste("5\n").paste("0\n").press("<Enter>").shows("not a number");
    assert_eq!(game.paste("50\r\n").press("<Enter>").tries(), 1);
}

#[test]
fn pasted_control_characters_are_shown_harmlessly() {
    Game::new("").paste("5\u{1b}[2J").shows("> 5\u{fffd}[2J").press("<Enter><Tab>").hides("\u{1b}");
}

#[test]
fn the_history_scrolls_and_follows_the_next_guess() {
    let game =
        (1..=30).fold(Game::new("--secret 99"), |game, guess| game.enter(&guess.to_string()));
    let game = game.shows("70 left").hides("99 left").shows("↑↓ scroll");
    let game = game.press("<PageUp><PageUp><PageUp><Up>").shows("99 left").press("<Down>");
    game.hides("99 left").shows("98 left").enter("31").shows("69 left");
}

#[test]
fn the_trace_masks_the_secret_until_the_end() {
    Game::new("--secret 42").press("<Tab>").enter("50").hides("42").press("<C-g>").shows("│ 42 ");
}

#[test]
fn a_mode_leaves_out_the_views_that_would_mislead() {
    Game::new("--mode liar").hides("Trace").hides("Flow").press("<Tab>").shows("The review opens");
    Game::new("--mode reverse").hides("Review").hides("Flow").press("<Tab>").shows("middle");
}

#[test]
fn reverse_refuses_an_impossible_answer_and_takes_answers_back() {
    let game = Game::new("--mode reverse --min 41 --max 44").press("<Up><Down>");
    let game = game.shows("You said it is higher than 42 and lower than 43.").shows("Is it 43?");
    let game = game.press("<Up><Up>").shows("higher than 44, but the range ends at 44");
    game.press("<Backspace><Backspace>").shows("Is it 42?").press("<Backspace>").shows("no answer");
}

#[test]
fn the_liar_is_caught_but_not_marked_until_the_end() {
    let game = Game::new("--mode liar --secret 60 --seed 6").enter("50 50");
    let game = game.shows("The lie has been told").hides("✗ lie");
    game.press("<C-g>").shows("✗ lie").shows("I lied on guess");
    Game::new("--mode liar --secret 60").enter("60").shows("There was no lie").hides("✗ lie");
}

#[test]
fn the_dodger_names_no_number_that_it_never_picked() {
    Game::new("--mode dodger").enter("10").press("<C-g>").shows("11 to 100 were still possible");
}

#[test]
fn the_form_starts_the_game_that_it_shows() {
    let game = Game::new("").press("<C-n><Left><Down><Right><Enter>").shows("Liar · 1–1,000");
    let game = game.press("<C-n><Right><Up>777").shows("•••").hides("777").press("<Enter>");
    game.enter("777").shows("Correct!");
}

#[test]
fn the_form_goes_to_the_field_at_fault_and_keeps_the_secret_masked() {
    let game = Game::new("").press("<C-n><Up>777<Down><Enter>");
    let game = game.shows("The secret must be from 1 to 100.").hides("777");
    game.press("<Backspace><Enter>").enter("77").shows("Correct!");
}

#[test]
fn the_form_takes_q_as_text_and_cancelling_keeps_the_round() {
    let game = Game::new("--secret 42").enter("42").press("<C-n><Up><Up>qr").shows("qr");
    game.press("<Esc>").shows("Correct!");
}

#[test]
fn the_stats_include_the_round_that_just_ended() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "--seed 7").press("<BackTab>").shows("No rounds");
    let game = game.enter("6").shows("Played 1, won 1.").press("<Enter><C-g><Tab><BackTab>");
    game.shows("Played 1, won 1.");
}

#[test]
fn the_stats_start_with_the_mode_in_play() {
    let game = Game::new("--mode reverse").press("<BackTab>").shows("Reverse · -10 to 10");
    game.shows("PgDn scroll").hides("Dodger").press("<PageDown><PageDown><PageDown>").shows("Liar");
}

#[test]
fn a_record_that_cannot_be_written_gets_one_notice_and_play_goes_on() {
    let not_a_directory = tempfile::NamedTempFile::new().unwrap();
    let game = Game::saving_in(not_a_directory.path(), "--seed 7").enter("6");
    let game = game.shows("Can't save rounds to").shows("Correct!").press("r");
    game.enter("72").shows("Correct!").hides("Can't save");
}
