//! What each key does, told as scenarios.

use tempfile::tempdir;

use super::*;

#[test]
fn a_finished_round_takes_only_the_keys_that_it_names() {
    let game = Game::new("--seed 7").enter("6").shows("Correct! You got it in 1 try.");
    let game = game.press("<Enter>50<Enter><C-g><C-t>").paste("5").press("к");
    let game = game.shows("in 1 try.").shows("Space plays again, and Esc opens the menu.");
    assert_eq!((game.tries(), game.app.game.entry.text()), (1, ""));
    let game = game.press("r").shows("1 – 100").shows("100 numbers left");
    assert_eq!(game.tries(), 0);
    game.enter("72").shows("Correct!").press(" ").enter("97").shows("Correct!");
}

#[test]
fn r_and_q_are_text_until_the_round_is_over() {
    let game = Game::new("").press("four q").shows("> four q").press("<Enter>");
    let mut game = game.shows("Invalid: not a number.").press("<C-g>").shows("You gave up.");
    assert_eq!(game.send(Event::Key(KeyCode::Char('q').into())), Some(Effect::Quit));
}

#[test]
fn a_word_for_quitting_or_for_help_is_invalid_and_is_told_its_key() {
    for word in ["q", "quit", "EXIT"] {
        for game in [Game::new(""), Game::new("--mode reverse"), Game::new("").choose("Practice")] {
            assert_eq!(game.enter(word).shows("Press Ctrl-C to quit.").tries(), 0);
        }
    }
    Game::new("").enter("help").shows("Invalid: not a number. Press ? for help.");
    Game::new("").enter("quite").hides("Press Ctrl-C");
}

#[test]
fn the_box_edits_like_any_line() {
    let game = Game::new("").press("123<Left><Backspace><Home>9<End>x<C-h>");
    game.shows("> 913 ").press("<C-u>4").shows("> 4 ");
}

#[test]
fn no_box_holds_only_spaces() {
    let boxes: [fn() -> Game; 3] =
        [|| Game::new(""), || Game::new("--mode reverse"), || Game::new("").choose("Practice")];
    for open in boxes {
        for keys in [" ", "\u{3000}\u{a0}", "a <Home><Delete>", "a  b<C-w><Home><Delete>"] {
            open().press(keys).press("<Esc>").shows("Menu");
        }
        open().paste(" \t\r\n").press("<Esc>").shows("Menu");
    }
    Game::new("").press("<C-n><Up>7 <Home><Delete>").hides("•").paste("  ").hides("•");
}

#[test]
fn a_held_space_plays_again_and_spoils_no_guess() {
    let game = Game::new("--seed 7").enter("6").press(&" ".repeat(99));
    game.enter("72").shows("You got it in 1 try.");
    Game::new("--max 5000 --secret 1000").press(" 1 000 <Enter>").shows("You got it in 1 try.");
}

#[test]
fn a_space_leaves_a_selected_field_as_it_is() {
    let highest = || Game::new("").press("<C-n><Down><Down><Down>");
    for space in [" ", "\u{3000}", "\u{a0}"] {
        for mut game in [highest().press(space), highest().paste(space)] {
            assert_eq!(game.buffer(), highest().buffer(), "{space:?}");
            game.press("50<Enter>").hides("New game").shows("Classic · 1–50\n");
        }
    }
}

#[test]
fn a_long_entry_scrolls_to_keep_the_cursor_in_the_box() {
    let game = || Game::new("").sized(40, 12).press(&format!("1{}9", "５".repeat(20)));
    assert!(game().shows("５9 ").hides("> 1").picture().ends_with("cursor: (27, 1)"));
    assert!(game().press("<Home>").shows("> 1５").picture().ends_with("cursor: (2, 1)"));
}

#[test]
fn esc_closes_then_clears_then_opens_the_menu() {
    let game = Game::new("").press("12?").shows("Help").press("<Esc>").hides("Help").shows("> 12");
    game.press("<Esc>").hides("> 12").hides("Menu").press("<Esc>").shows("Menu");
}

#[test]
fn an_overlay_outlasts_a_repaint_but_not_a_shortcut() {
    Game::new("").press("<Esc><C-l><C-z>").shows("Menu").press("<C-t>").hides("Menu");
}

#[test]
fn after_a_game_space_plays_again_from_the_menu() {
    Game::new("--secret 42").enter("42").press("<Esc> ").hides("Menu").shows("100 numbers left");
}

#[test]
fn an_arrow_key_that_arrives_in_pieces_loses_nothing() {
    let game = Game::new("--secret 42").enter("50").press("<Esc>[A<Esc>").shows("1 – 49");
    assert_eq!((game.tries(), game.app.game.entry.text()), (1, ""));
}

#[test]
fn the_menu_does_what_the_control_keys_do() {
    let game = Game::new("--secret 42").press("<Esc><Down><Enter>").shows("Tip: guess 50.");
    let game = game.press("<Esc><Down><Down><Enter>").shows("You gave up. The number was 42.");
    game.press("<Esc><Down><Enter>").shows("100 numbers left");
}

#[test]
fn a_ruled_out_guess_counts_and_is_pointed_out() {
    let game = Game::new("--secret 42").enter("50 80").shows("already ruled out").shows("1 – 49");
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
    assert_eq!(game.app.game.entry.text(), "");
    let game = game.paste("5\n").paste("0\n").press("<Enter>").shows("not a number");
    assert_eq!(game.paste("50\r\n").press("<Enter>").tries(), 1);
}

#[test]
fn pasted_control_characters_are_shown_harmlessly() {
    Game::new("")
        .paste("5\u{1b}[2J")
        .shows("> 5\u{fffd}[2J")
        .press("<Enter><Tab><Tab><Tab>")
        .shows("Trace table")
        .shows("5\u{fffd}[2J  0");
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
    Game::new("--secret 42")
        .press("<Tab><Tab><Tab>")
        .enter("50")
        .hides("42")
        .press("<C-g>")
        .shows("Init  42 ");
}

#[test]
fn a_mode_leaves_out_the_views_that_would_mislead() {
    Game::new("--mode liar").hides("Trace").hides("Flow").press("<Tab>").shows("The review opens");
    Game::new("--mode reverse")
        .hides("Review")
        .hides("Flow")
        .press("<BackTab>")
        .shows("low  middle  high");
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
    let game = Game::new("")
        .press("<C-n><Right><Right><Right><Down><Right><Enter>")
        .shows("Liar · 1–1,000");
    let game =
        game.press("<C-n><Left><Left><Left><Up>777").shows("•••").hides("777").press("<Enter>");
    game.enter("777").shows("Correct!");
}

#[test]
fn the_form_goes_to_the_field_at_fault_and_keeps_the_secret_masked() {
    let game = Game::new("").press("<C-n><Up>777<Down><Enter>");
    let game = game.shows("The secret must be from 1 to 100.").hides("777");
    game.press("<Backspace><Enter>").enter("77").shows("Correct!");
}

#[test]
fn after_a_friends_number_space_hides_the_next_friends() {
    let won = || Game::new("--max 50").press("<C-n><Up>7<Enter>").enter("7");
    let game = won().shows("Space hides another number.").press(&" ".repeat(99)).press("33");
    let game = game.shows("•• ").hides("•••").hides("33").press("<Enter>").shows("Someone has");
    game.shows("1 – 50").enter("33").shows("in 1 try.");
    won().press(" <Enter><C-g>").shows("Space plays again.");
    Game::new("--secret 7").enter("7").press(" ").shows("I'm thinking of a number.");
}

#[test]
fn a_finished_daily_offers_an_unsaved_replay() {
    let game = Game::new("--daily 2026-12-25").press("<C-g>").shows("Space replays it, unsaved.");
    game.hides("again").press("<Esc>").shows("Replay it, unsaved");
}

#[test]
fn the_form_takes_q_as_text_and_cancelling_keeps_the_round() {
    let game = Game::new("--secret 42").enter("42").press("<C-n><Up><Up>qr").shows("qr");
    game.press("<Esc>").shows("Correct!");
}

#[test]
fn the_stats_include_the_round_that_just_ended() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "--seed 7").press("<Tab><Tab>").shows("No rounds");
    let game = game
        .enter("6")
        .shows("Played 1, won 1.")
        .shows("► 1 100%")
        .press("<Enter><C-g><Tab><BackTab>");
    game.shows("Played 1, won 1.");
}

#[test]
fn the_stats_start_with_the_game_in_play_and_draw_no_chart_without_a_win() {
    let game = Game::new("--max 10 --limit 2").press("<Tab><Tab>");
    game.shows("│ Classic · 1–10 · limit 2  ")
        .shows("Played 1, won 0.")
        .hides("%")
        .shows("Other games");
    let reverse = Game::new("--mode reverse --min -10 --max 10").press("<Tab>");
    reverse.shows("Played 1. ").hides("Your rounds");
}

#[test]
fn the_stats_say_which_rounds_are_not_counted() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "--secret 6").shows("Someone has chosen");
    let game = game.enter("6").shows("Not saved: someone chose the number.").press("<Tab><Tab>");
    let game = game.shows("This round isn't counted: someone chose the number.");
    game.press(" <Tab><Tab>").shows("Your record").hides("counted");
}

#[test]
fn a_record_that_cannot_be_written_gets_a_warning_and_play_goes_on() {
    let not_a_directory = tempfile::NamedTempFile::new().unwrap();
    let game = Game::saving_in(not_a_directory.path(), "--seed 7").enter("6");
    let game = game.shows("Not yet saved").shows("Correct!").press("r");
    game.enter("72").shows("Correct!").shows("Not yet saved");
}

#[test]
fn the_marker_says_where_the_typed_number_falls() {
    let typing = |text| Game::new("--secret 42 --rogue -1").enter("68 20").press(text);
    typing("51").shows(&format!("│ {}▼ 51", " ".repeat(38)));
    typing("80").shows("80 is ruled out ▽");
    typing("0").shows("│ ◄ outside the range");
    typing("101").shows("outside the range ► │");
    typing("-1").shows("◄ -1 gives up");
    typing("42").shows(&format!("│ {}▼ 42", " ".repeat(31)));
}

#[test]
fn the_gauge_zooms_so_that_what_is_left_is_always_wide_enough_to_see() {
    let mut game = Game::new("--max 1000000 --secret 1");
    while game.session().round().possible().count() > 8 {
        let middle = game.session().round().possible().extent().middle();
        game = game.enter(&middle.to_string());
        let text = game.text();
        assert!(text.matches('█').count() >= 4 && text.contains('▒'), "{text}");
    }
    game.shows("zoomed in").hides("1,000,000 │");
}

#[test]
fn a_win_is_rated_by_skill_and_set_against_the_record() {
    let directory = tempdir().unwrap();
    let game = Game::saving_in(directory.path(), "--seed 7").enter("50 25 12 6");
    let game = game
        .shows("★ ★ ★")
        .shows("Your first win")
        .shows("Perfect streak 1.")
        .shows("Try the dodger");
    let game = game.press(" <C-t>").enter("50 75 62 68 72").shows("★ ★ ☆").shows("with 1 tip");
    let game = game.shows("Your best is 4. Perfect streak 0, longest 1.");
    game.press(" ").enter("1 97").shows("★ ☆ ☆").shows("New best!").shows("at most 7 guesses");
}

#[test]
fn leaving_after_a_guess_counts_as_giving_up() {
    for leave in ["<C-n><Enter>", "<Esc><Down><Down><Down><Enter>"] {
        let directory = tempdir().unwrap();
        let saved =
            || std::fs::read_to_string(directory.path().join("rounds.jsonl")).unwrap_or_default();
        Game::saving_in(directory.path(), "--seed 7").enter("abc").press(leave);
        assert_eq!(saved(), "");
        let game = Game::saving_in(directory.path(), "--seed 7").enter("50");
        let game = game
            .press("<Esc>")
            .shows("counts as giving up")
            .press("<C-n>")
            .shows("counts as giving up");
        game.press("<Esc>").press(leave);
        assert_eq!((saved().lines().count(), saved().contains("gave_up")), (1, true));
    }
}

#[test]
fn the_menu_starts_each_mode_at_once() {
    for mode in Mode::ALL {
        let title = mode.profile().title;
        Game::new("--max 500 --limit 3").choose(title).shows(&format!("{title} · 1–500\n"));
    }
    Game::new("--max 5000").choose("Liar").shows("Liar · 1–100\n");
}

#[test]
fn the_first_digit_typed_into_a_field_replaces_it() {
    let highest = || Game::new("--rogue 0").press("<C-n><Down><Down><Down>");
    highest().press("500<Enter>").shows("Classic · 1–500\n").enter("0").shows("You gave up");
    highest().paste("500").press("<Enter>").shows("Classic · 1–500\n");
    highest().press("<Backspace>5<Enter>").shows("Classic · 1–105\n");
}

#[test]
fn a_tip_stays_in_its_own_round() {
    let tipped = || Game::new("--seed 7").press("<C-t>");
    let won = tipped().enter("50 25 12 6").shows("★ ★ ☆").shows("with 1 tip");
    won.press(" ").enter("50 75 62 68 72").hides("tip");
    let by_way_of = |other| tipped().choose(other).choose("Classic");
    let hidden = tipped().press("<C-n><Up>6<Enter>");
    for game in [hidden, tipped().press("<C-n><Enter>"), by_way_of("Reverse"), by_way_of("Daily")] {
        game.enter("50 25 12 6").shows("★ ★ ★").hides("tip");
    }
    for other in ["Liar", "Dodger", "Daily"] {
        assert_eq!(tipped().choose(other).session().tipped(), [0; 0], "{other}");
    }
    tipped().choose("Daily").enter("10").press("<C-g>").hides("tip");
}

#[test]
fn a_notice_ends_when_it_stops_being_true() {
    let reverse = || Game::new("--mode reverse");
    reverse().press("<Tab>x").shows("Tab leads back").press("<Tab>").hides("Tab leads back");
    reverse().press("4").shows("Keep your number").press("<Esc>").hides("Keep your number");
    Game::new("").paste("3\n0").shows("Invalid").press("30").hides("Invalid");
    Game::new("--secret 42").enter("50 x").shows("Invalid").press("30").shows("50 is too high");
    let practice = Game::new("").choose("Practice").enter("one").shows("can't read");
    practice.press("<Esc>1").hides("can't read");
}

#[test]
fn no_label_in_the_menu_touches_its_key_or_is_cut() {
    use crate::tui::keymap;
    let practice = || Game::new("").choose("Practice");
    let daily = Game::new("--daily 2026-12-25").press("<C-g>");
    let marked = practice().press(&"-<Enter>".repeat(20));
    for game in [Game::new(""), Game::new("--mode reverse"), daily, practice(), marked] {
        let contexts = game.app.contexts();
        let mut game = game.press("<Esc>");
        for width in 40..=80 {
            game = game.sized(width, 12).press("<Home>");
            let top = game.text();
            game = game.press("<End>");
            let menu = top + &game.text();
            for command in keymap::bindings(&contexts).filter(|binding| !binding.menu.is_empty()) {
                let is_its_row = |row: &str| {
                    let after = row.split_once(&format!("{}  ", command.menu));
                    after.is_some_and(|(_, rest)| rest.trim_start().starts_with(command.label))
                };
                assert!(menu.lines().any(is_its_row), "{} in\n{menu}", command.menu);
            }
        }
    }
}

#[test]
fn the_menu_holds_still_until_the_selection_nears_its_edge() {
    let mut game = Game::new("").sized(40, 12).press("<Esc><End>");
    let before = game.text().replace('►', " ");
    assert_eq!(game.press("<Up><Up><Up>").text().replace('►', " "), before);
}

#[test]
fn the_liar_is_taught_on_its_first_screen_and_in_its_help() {
    for flags in ["--mode liar", "--daily 2026-12-25"] {
        Game::new(flags).sized(40, 12).shows("area in half");
        let game = Game::new(flags).shows("area in half").shows("costs the third star");
        game.enter("1").hides("area in half").press("?").shows("area in half").hides("O(log n)");
    }
}

#[test]
fn the_goal_stands_beside_the_counter_where_play_is_graded_against_it() {
    Game::new("--daily 2026-12-26").shows("0 · goal 13").enter("250").shows("1 · goal 13");
    Game::new("--mode dodger --limit 9").sized(40, 12).shows("Attempts 0 of 9 · goal 7");
    Game::new("").hides("goal");
}

#[test]
fn the_review_marks_the_lie_and_the_dailys_panel_explains_its_squares() {
    let mut game = Game::new("--daily 2026-12-22").enter("30 15 13").shows("■ well chosen, □");
    game = game.press("<Tab>").shows("area in half");
    let marked: Vec<_> =
        game.text().lines().filter(|row| row.contains("✗ lie")).map(String::from).collect();
    assert!(marked.len() == 1 && marked[0].starts_with("│ 2     15"), "{marked:?}");
}

#[test]
fn the_reviews_advice_is_in_sight_however_long_the_round() {
    let game = Game::new("--secret 99").enter(&"1 ".repeat(30)).enter("99").press("<Tab>");
    game.shows("Next time").sized(40, 12).shows("Next time");
}

#[test]
fn the_review_owns_up_where_the_exact_cut_cost_a_turn() {
    let review = |last| {
        let game = Game::new("--daily 2027-01-01").enter("100 135 165 150 140").enter(last);
        game.press("<C-g><Tab>").shows("Next time")
    };
    review("130")
        .shows("Guess 6 was 130, and you judged it well")
        .shows("exact.")
        .hides("A good rule");
    for off_the_cut in ["129", "110"] {
        review(off_the_cut).hides("you judged").press("<PageDown>").shows("not a perfect one");
    }
}

#[test]
fn the_steps_and_branches_that_ran_have_a_background_with_or_without_colour() {
    for has_color in [true, false] {
        let lit = |keys| {
            let game = Game::styled("--secret 42", Theme::new(has_color, Charset::Unicode));
            let is_lit =
                |cell: &Cell| cell.bg != Color::Reset || cell.modifier.contains(Modifier::REVERSED);
            let show =
                |cell: &Cell| if is_lit(cell) { cell.symbol().into() } else { String::new() };
            rows(game.press(keys).enter("50").buffer(), show)
        };
        let chart = lit("<BackTab><BackTab>");
        assert!(chart.contains("‹ guess > secret? › yes / output \"Too high\" /"), "{chart}");
        assert_eq!(["yes", "no", "Invalid"].map(|it| chart.matches(it).count()), [1, 2, 0]);
        let listing = lit("<BackTab>");
        assert!(listing.contains("Too high") && !listing.contains("Too low"), "{listing}");
    }
}

#[test]
fn a_player_is_invited_only_to_games_that_they_have_yet_to_win() {
    let directory = tempdir().unwrap();
    let three_stars = |game: Game| game.press("<C-n><Up>50<Enter>").enter("50").shows("★ ★ ★");
    let beat_the_dodger = |game: Game| game.choose("Dodger").enter("1 2 3").shows("Correct!");
    let open = |flags| Game::saving_in(directory.path(), flags);
    three_stars(open("")).shows("Try the dodger or the liar:");

    let dir = DataDir::new(Some(directory.path()), Access::ReadOnly);
    let unsaved = beat_the_dodger(Game::on("2026-12-21", "--max 3", dir));
    unsaved.choose("Classic").press("<C-n><Up>2<Enter>").enter("2").shows("Try the liar:");
    beat_the_dodger(open("--max 3"));
    three_stars(open("")).shows("Try the liar:");
    three_stars(Game::new("")).hides("Ready for more?");
}

#[test]
fn the_help_says_nothing_of_leaving_once_the_round_is_over() {
    let daily = || Game::new("--daily 2026-12-25");
    daily().press("?").shows("Leaving");
    daily().press("<C-g>?").hides("Leaving");
}

#[test]
fn the_liars_review_says_that_it_names_only_the_nearest_best_run() {
    let game = Game::new("--daily 2026-12-29").enter("15 10 20").press("<C-g><Tab>");
    game.shows("Nearest best");
    Game::new("").enter("15").press("<C-g><Tab>").shows("Best").hides("Nearest");
}
