//! The daily puzzle on the full screen, told as scenarios.

use std::sync::Arc;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::store::tests::{FaultyDisk, Operation};
use crate::text::{Notation, daily};

/// The puzzle of 2026-12-21, whose number is 20.
fn open(directory: &TempDir) -> Game {
    Game::saving_in(directory.path(), "").choose("Daily")
}

#[test]
fn the_daily_is_played_once_and_its_result_can_be_copied() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "").choose("Daily");
    let mut game = game.shows("Daily · 2026-12-21 · 1–20").shows("first round counts");
    let mut guesses = 1..;
    while !game.session().round().is_over() {
        game = game.enter(&guesses.next().unwrap().to_string());
    }
    let (today, review) = game.app.game.recorder().results().next().cloned().unwrap();
    let result = daily::result(today, &review, Notation::Screen, Charset::Unicode);
    assert_eq!(
        game.send(Event::Key(KeyCode::Char('c').into())),
        Some(Effect::Copy(result.join("\n")))
    );
    game.shows(&result[0]).shows(&result[1]).shows("Daily streak 1.").shows("Sent to");

    let again = Game::saving_in(directory.path(), "").press("<C-n><Left><Enter>");
    let again = again
        .shows("You have played this puzzle")
        .shows(&result[1])
        .press(" ")
        .shows("isn't saved");
    let mut again = again.enter("1").press("<C-g>").shows("Not saved: it is a replay.");
    assert_eq!(
        again.app.game.recorder().results().next().map(|(_, review)| &review.grades).map(Vec::len),
        Some(review.grades.len())
    );
}

#[test]
fn the_daily_waits_while_other_games_are_played() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "").choose("Daily").enter("10").press("<C-t>");
    let mut game = game.press("<Esc>").hides("giving up").press("?").hides("giving up");
    game = game.press("<C-n>").hides("giving up").press("<Esc>");
    let before = game.text();
    game = game.choose("Daily");
    assert_eq!(game.text(), before);

    game.choose("Classic").choose("Daily").shows("with 1 guess and 1 tip.");
}

#[test]
fn only_space_confirms_giving_the_daily_up() {
    let held = "<C-g>".repeat(20);
    for ask in [held.as_str(), "<Esc><Down><Down><Enter>"] {
        let directory = tempdir().unwrap();
        let game = open(&directory).enter("10").press(ask);
        let game = game.shows("Giving up loses this day's puzzle for good.");
        let game = game.shows(" Space give up   Esc keep playing\n");
        game.press(" ").shows("You gave up");
    }
}

#[test]
fn any_other_key_withdraws_the_question() {
    let directory = tempdir().unwrap();
    let asked = || open(&directory).press("1<C-g>").shows("for good");
    for key in keys_of("5yr<Esc><Enter><Tab><Up><PageDown><Left><C-l><C-z><C-t><C-n><F(1)>") {
        let mut game = asked();
        game.send(Event::Key(key));
        let game = game.hides("for good").press(" ");
        assert!(!game.session().round().is_over(), "{key:?}");
    }
    // Esc does no more than that, and a digit isn't lost.
    asked().press("<Esc>").hides("Menu").shows("> 1 ");
    asked().press("5").shows("> 15 ");
}

#[test]
fn three_stars_on_a_chosen_date_send_nobody_away_until_tomorrow() {
    let game = Game::new("--daily 2026-12-21").enter("10 7 11 15 18 19 20");
    game.shows("★ ★ ★").hides("tomorrow");
}

#[test]
fn the_next_morning_space_opens_the_new_puzzle() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "").choose("Daily").enter("10 7 11 15 18 19 20");
    let game = game.shows("tomorrow: 1–30.");
    TODAY.set("2026-12-22");
    let game = game.press("<C-l>").hides("tomorrow");
    let game = game.shows("This is yesterday's daily. Today's is waiting in the menu: Esc.");
    let game = game.shows("Space opens today's puzzle.").shows("Space today's puzzle ");
    game.press(" ").shows("Daily · 2026-12-22").hides("Today's is").shows("first round counts");

    let chosen = Game::new("--daily 2026-12-01").press("<C-g>").hides("Today's is");
    chosen.press(" ").shows("Daily · 2026-12-01");
}

#[test]
fn a_replay_that_midnight_overtook_says_that_it_is_a_new_puzzle_and_whether_it_counts() {
    for (access, told) in [
        (Access::ReadWrite, "This is a new day's puzzle, and it counts."),
        (Access::ReadOnly, "This is a new day's puzzle."),
    ] {
        for (ready, key) in [("", "  "), ("<Esc><Down><Down>", "<Enter>")] {
            let directory = tempdir().unwrap();
            let game = Game::on("2026-12-21", "", DataDir::new(Some(directory.path()), access));
            let game = game.choose("Daily").enter("20").press(" ").hides("new day").enter("20");
            let game = game.press(ready).shows("it, unsaved");
            TODAY.set("2026-12-22");
            game.press(key).shows("Daily · 2026-12-22").shows(told).enter("1").hides("new day");
        }
    }
}

#[test]
fn a_damaged_daily_is_named_once_and_the_round_is_played() {
    let directory = tempdir().unwrap();
    std::fs::create_dir(directory.path().join("daily")).unwrap();
    std::fs::write(directory.path().join("daily/2026-12-21.jsonl"), "x").unwrap();
    let game = Game::saving_in(directory.path(), "").choose("Daily").shows("Skipped line 1 of");
    game.enter("10").shows("10 is too").hides("Skipped");
}

#[test]
fn in_a_small_window_the_key_to_the_squares_gives_way_to_the_lie() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "");
    TODAY.set("2026-12-27");
    let game = game.choose("Daily").enter("1 1 1 1 1 1 500 575").choose("Daily");
    game.sized(40, 12).shows("500 was not too\nhigh.").shows("□□□");
}

#[test]
fn during_a_replay_the_menus_daily_brings_the_result_back() {
    let directory = tempdir().unwrap();
    let game = open(&directory).enter("10 20").press(" ").enter("1").shows("1 is too");
    game.choose("Daily").shows("You have played this puzzle").shows("in 2 tries");
}

/// The daily, on a disk that is full.
fn on_a_full_disk(directory: &TempDir) -> (Game, Arc<FaultyDisk>) {
    let (dir, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Write, "");
    (Game::on("2026-12-21", "", dir).choose("Daily"), disk)
}

#[test]
fn what_is_not_yet_saved_is_shown_for_as_long_as_that_holds() {
    let directory = tempdir().unwrap();
    let (game, disk) = on_a_full_disk(&directory);
    let mut game = game.hides("Not yet").press_unseen("1<Enter>2<Enter>");
    for keys in ["3", "<Enter>", "<Tab>", "<Tab>", "<Tab>", "<C-n><Enter>"] {
        game = game.press(keys).shows("Not yet saved, because I can't write");
    }
    let game = game.sized(40, 12).shows("Not yet saved: the disk fails.").shows("1 – 100");
    disk.mend();
    game.enter("x").hides("Not yet");
    open(&directory).shows("with 3 guesses");
}

#[test]
fn the_calendar_calls_a_begun_daily_unfinished_and_says_how_to_finish_it() {
    let directory = tempdir().unwrap();
    let game = open(&directory).enter("10");
    TODAY.set("2026-12-23");
    let game = game.choose("Daily").press("<BackTab>").shows("Dec 21   …    ·  [   ]");
    game.shows("Won 0 of 1 daily.").shows("… unfinished").shows("numguess --daily 2026-12-21");
}

#[test]
fn a_greeting_that_a_move_overtook_is_not_shown_late() {
    let directory = tempdir().unwrap();
    open(&directory).enter("10");
    let game = Game::saving_in(directory.path(), "").press_unseen("<C-n><Left><Enter>11<Enter>");
    game.press("<C-l>").shows("11 is too").hides("Welcome back");
}

#[test]
fn the_help_promises_that_the_round_waits_only_while_it_is_saved() {
    let directory = tempdir().unwrap();
    let (game, disk) = on_a_full_disk(&directory);
    let game = game.enter("1").press("?").hides("waits for you").shows("you may lose");
    disk.mend();
    game.press("<Esc>").enter("2").press("?").shows("waits for you");
}

#[test]
fn another_games_stats_say_that_the_wins_are_dailies_and_draw_the_latest_stars() {
    let directory = tempdir().unwrap();
    let game = open(&directory).enter("10 20").choose("Classic").enter("50").press("<C-g>");
    game.press("<Tab><Tab>").shows("Won 1 of 1 daily.").shows("│ ★★☆  ☆☆☆ ");
}

#[test]
fn the_first_screen_says_so_for_as_long_as_todays_daily_is_begun_and_unfinished() {
    let directory = tempdir().unwrap();
    let open = || Game::saving_in(directory.path(), "");
    let waiting = "You have begun today's daily";
    let one = open().choose("Daily").choose("Classic").hides(waiting);
    let one = one.choose("Daily").enter("10").choose("Classic").shows(waiting);
    // A record that can't be read is no hindrance.
    std::fs::create_dir(directory.path().join("rounds.jsonl")).unwrap();
    let other = open().shows(waiting);
    TODAY.set("2026-12-22");
    other.press("5").hides(waiting);
    open().choose("Daily").press("<C-g> ");
    one.press("5").hides(waiting);
}

#[test]
fn going_over_the_goal_is_plain_to_see_and_is_still_a_win() {
    let directory = tempdir().unwrap();
    let game = open(&directory).enter("1 2 3 4 5 6 7 8 20").shows(" 2 over the goal ");
    let game = game.shows("9/7 tries, 2 over ★").shows("Daily streak 1.").hides("not counted");
    let game = game.sized(40, 12).shows("2 over the goal").sized(80, 24);
    game.press("<BackTab>").shows("► 2 over 100% ■■■").shows("(► today)");
    let on_the_goal = Game::new("--daily 2026-12-21").enter("1 2 3 4 5 6 20");
    on_the_goal.shows("7/7 tries ★").hides(" over").shows("1–20, not counted");
}

#[test]
fn the_first_screen_tells_of_a_live_streak_until_todays_puzzle_is_played() {
    let directory = tempdir().unwrap();
    let on = |day| Game::on(day, "", DataDir::new(Some(directory.path()), Access::ReadWrite));
    on("2026-12-21")
        .hides("waiting")
        .choose("Daily")
        .enter("20")
        .choose("Classic")
        .hides("waiting");
    on("2026-12-23").hides("waiting");
    let game = on("2026-12-22")
        .shows("Your daily streak is 1. Today's puzzle is waiting in the menu: Esc.");
    let game = game.shows("Classic · 1–100").sized(40, 12).shows("streak is 1");
    on("2026-12-22").choose("Daily").hides("waiting").enter("13");
    game.press("5").hides("streak");
}

#[test]
fn any_result_of_todays_names_tomorrows_range_in_any_window() {
    for ending in ["<C-g> ", "20<Enter>", "10<Enter>1<Enter>20<Enter>"] {
        let directory = tempdir().unwrap();
        let game = open(&directory).press(ending).shows("tomorrow: 1–30.");
        game.sized(40, 12).shows("tomorrow: 1–30.").shows("/7 tries");
    }
}

#[test]
fn todays_daily_names_the_latest_that_is_unfinished_and_the_menu_opens_it() {
    let directory = tempdir().unwrap();
    let game = open(&directory).enter("10");
    TODAY.set("2026-12-22");
    let game = game.choose("Daily").enter("1");
    TODAY.set("2026-12-23");
    let game = game.choose("Daily").shows("You haven't finished yesterday's daily.");
    let game = game.choose("Finish yesterday's daily").shows("with 1 guess").enter("13");
    let game = game.hides("not counted").hides("tomorrow").choose("Finish the daily of 2026-12-21");
    game.enter("20").choose("Daily").hides("unfinished").press("<Esc>").hides("Finish");
}

#[test]
fn a_move_behind_another_windows_is_not_made_and_the_box_keeps_its_text() {
    for (ready, key) in [("10", "<Enter>"), ("10", "<C-t>"), ("10<C-g>", " ")] {
        let directory = tempdir().unwrap();
        let behind = open(&directory).press(ready);
        open(&directory).enter("10");
        let behind = behind.press(key).shows("has changed").shows("wasn't made").shows("> 10 ");
        let behind = behind.shows("1 · goal").hides("Tip:").hides("gave up");
        behind.press("<Enter>").shows("2 · goal").hides("has changed");
    }
}

#[test]
fn any_key_shows_another_windows_moves_and_takes_back_what_they_made_untrue() {
    for key in ["1", "<Tab>", "<C-l>"] {
        let directory = tempdir().unwrap();
        open(&directory).enter("10");
        let behind = open(&directory).shows("Welcome back").press("<C-t>");
        let ahead = open(&directory).enter("5");
        let behind = behind.press(key).shows("2 · goal").shows("has changed").hides("Tip:");
        ahead.enter("20");
        let behind = behind.hides("wasn't made").press(" ").shows("The saved round is over.");
        behind.hides("has changed").shows("You have played this puzzle.");
    }
}

#[test]
fn after_midnight_the_next_key_finds_the_streak_and_the_unfinished_daily() {
    let directory = tempdir().unwrap();
    let won = open(&directory).enter("20").choose("Classic").enter("50").press("<C-g>");
    TODAY.set("2026-12-22");
    let begun = won.press(" ").shows("Your daily streak is 1.").choose("Daily").enter("1");
    let stats = begun.choose("Classic").press("<Tab><Tab>").shows("Daily streak 1.");
    TODAY.set("2026-12-23");
    let game = stats.press("<Down>").shows("Daily streak 0");
    game.press("<Esc>").shows("Finish yesterday's daily");
}

#[test]
fn a_streak_that_hangs_on_yesterdays_daily_is_told_wherever_that_is_named() {
    let directory = tempdir().unwrap();
    let game = open(&directory).enter("20");
    TODAY.set("2026-12-22");
    let overnight = game.press(" ").enter("1").press("2");
    let stake = "your streak of 1";
    let on = |day| Game::on(day, "", DataDir::new(Some(directory.path()), Access::ReadWrite));
    on("2026-12-24").hides("daily.").press("<Esc>").shows("Finish the daily").hides(stake);
    on("2026-12-23").shows(stake).press("<Tab><Tab>").shows("Win it").choose("Daily").shows(stake);
    on("2026-12-23").enter("50").hides(stake).press("<Esc>").shows(stake);
    let overnight = overnight.press("<Enter>").shows("This is yesterday's daily.").shows(stake);
    let overnight =
        overnight.sized(40, 12).shows("Today's is ready.").shows("If I lied").sized(80, 24);
    overnight.shows("2 · goal").enter("13").hides(stake).shows("Daily streak 2.");
}

#[test]
fn the_legend_gives_no_shape_to_a_kind_of_number_that_is_not_in_the_bar() {
    let game = Game::new("--daily 2027-01-07").sized(100, 40);
    let game = game.shows("│ █ Fits every answer: 1–100 ");
    let game = game.shows("│   Possible only if one answer was the lie: none ");
    let game = game.enter("50 69 57 42").shows("│   Fits every answer: none ");
    game.shows("│ ▄ Possible only if one answer was the lie: ");
}
