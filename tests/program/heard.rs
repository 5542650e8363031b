//! Line mode as a screen reader meets it.

use super::terminal::Terminal;
use super::{Home, assert_has, run};

#[test]
fn a_terminal_never_has_to_cut_a_line() {
    for (flags, keys, end) in [
        (
            "--plain --mode liar --secret 60 --seed 6",
            "50\r/status\r60\r/review\r/stats\r/help\r/quit\r",
            "/quit leaves",
        ),
        ("--verbose --daily 2026-12-22", "30\r13\r", "Replay it"),
        ("practice --plain --secret 42 42", "0\r\r\r\r-\r", "Another?"),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, &format!("stty cols 37 -echo; numguess {flags}"));
        terminal.wait_until("the first words", |terminal| !terminal.output.is_empty());
        terminal.send(keys).wait_for(end);
        // With the echo off, what follows a prompt stays on its line.
        let output = String::from_utf8_lossy(&terminal.output);
        let parts =
            output.lines().flat_map(|line| line.split(": ")).flat_map(|part| part.split("? "));
        assert_eq!(parts.into_iter().find(|part| part.chars().count() >= 37), None);
    }
}

#[test]
fn verbose_rests_nothing_on_a_symbol_and_gives_each_sentence_a_line() {
    let home = Home::new();
    let views = "/tip\r/status\r/history\r/trace\r/flow\r/help\r";
    for (flags, keys) in [
        (
            "--verbose --min -50 --max 50 --limit 3 --seed 7",
            format!("99\r-9\r{views}/giveup\r/review\r/stats\rn\r"),
        ),
        ("--verbose --seed 7", "50\r6\r/review\r/explain\r/stats\r/trace\rn\r".into()),
        ("--verbose --mode reverse --min -50", format!("h\r{views}c\rn\r")),
        ("--verbose --daily 2026-12-22", "30\r15\r13\r/review\rn\r".into()),
        ("practice --verbose --secret 42 -5 42", "/listing\r1\ry\ry\r-\r1\rn\rn\r\r-\rn\r".into()),
    ] {
        let mut terminal = Terminal::run(&home, &format!("numguess {flags}"));
        assert!(terminal.send(&keys).exit().success());
        let output = String::from_utf8_lossy(&terminal.output);
        assert!(output.is_ascii(), "{output}");
        for symbol in ["|", "??", "<", ">", "=", "*", "#", "+", "(-", "1-1", ". "] {
            assert!(!output.contains(symbol), "{symbol:?} in\n{output}");
        }
    }
}

#[test]
fn a_liar_turn_says_what_fits_and_what_else_changed() {
    let stdout =
        run("--verbose --mode liar --secret 60 --seed 6", "50\n25\n75\n50\n61\n59\n").stdout;
    assert_has(&stdout, "Too High.\nFits: 1 to 49.\nIf I lied: 51 to 100.\n1 try.\n");
    assert_has(&stdout, "Too High.\nFits: 26 to 49.\nIf I lied: 1 to 24 and 51 to 74.\n3 tries.\n");
    assert_has(&stdout, "Only 60 is left.");
    assert_eq!(stdout.matches("The lie has been told").count(), 1);
    let at_the_edge = run("--verbose --daily 2026-12-22", "30\n").stdout;
    assert_has(&at_the_edge, "Too High.\nFits: 1 to 29.\n1 try.\n");
}

#[test]
fn a_win_at_a_terminal_gives_the_stars_and_the_plain_line() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "numguess --plain --secret 17");
    terminal
        .send("10\r50\r33\r20\r15\r17\r")
        .wait_for("★★☆ 2 of 3 stars. 5 of 6 guesses were well chosen. Ordinary luck.");
}

#[test]
fn line_mode_tells_the_goal_in_each_round_and_the_rule_once() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "numguess --verbose --mode liar");
    terminal.send("/giveup\ry\r/quit\r").exit();
    let output = String::from_utf8_lossy(&terminal.output);
    assert_eq!(["The goal is 10 tries", "four times"].map(|it| output.matches(it).count()), [2, 1]);
}

#[test]
fn practice_asks_a_person_again_for_a_count_that_it_cannot_read() {
    for flag in ["--plain", "--verbose"] {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, &format!("numguess practice {flag} --secret 7 7"));
        terminal.send("1\ryes\r\rCorrect in one guess\r").wait_for("needs one number, in digits");
        terminal.send("Correct in 1\x1b[3~ guess\rCorrect in 1\r").wait_for("You scored 1 of 1.");
    }
}

#[test]
fn a_terminal_is_told_of_help_once_before_the_first_prompt() {
    for flags in ["--plain", "--verbose", "--plain --mode reverse", "--plain --daily 2026-12-22"] {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, &format!("numguess {flags}"));
        terminal.wait_for("Type /help").send("/giveup\ry\r/quit\r").exit();
        let output = String::from_utf8_lossy(&terminal.output);
        assert!(output.starts_with("Type /help") && !output.contains("waits"), "{output}");
        assert_eq!(output.matches("/help").count(), 1, "{output}");
    }
}

#[test]
fn a_pipe_is_told_of_help_only_with_verbose() {
    for flags in ["--secret 42", "--mode reverse"] {
        let hints = |verbose| {
            let ran = run(&format!("{flags} {verbose}"), "help\n?\nquit\n");
            ran.stdout.matches("/help").count()
        };
        assert_eq!(["", "--verbose"].map(hints), [0, 3], "{flags}");
    }
    assert!(!run("--secret 42 --verbose", "101\n\n2.5\n").stdout.contains("/help"));
    assert_has(&run("practice --verbose", "help\n").stdout, "Type /help");
    assert_eq!(run("--help", "").stdout.matches("/help").count(), 2);
}

#[test]
fn verbose_can_be_part_of_an_alias() {
    for command in ["--secret 1", "stats", "practice --seed 1", "review --secret 1 2 1"] {
        let spoken = run(&format!("{command} --verbose"), "1\n").stdout;
        assert_eq!(run(&format!("--verbose {command}"), "1\n").stdout, spoken);
        assert_eq!(run(&format!("--verbose {command} --verbose --verbose"), "1\n").stdout, spoken);
        assert!(!spoken.is_empty() && !spoken.contains(". "), "{spoken}");
    }
    for command in ["trace --secret 1 1", "flow", "worksheet --seed 1", "completions bash"] {
        let ran = run(&format!("--verbose {command}"), "");
        assert_eq!((ran.stdout, ran.code), (run(command, "").stdout, Some(0)));
    }
}

#[test]
fn at_a_terminal_every_refused_word_names_help_and_a_wish_to_leave_names_quit() {
    for (flags, before) in [
        ("", ""),
        ("", "/giveup\r"),
        ("--mode reverse", ""),
        ("practice", ""),
        ("practice --secret 7 7", "1\ry\r-\rCorrect in 1\r"),
    ] {
        let home = Home::new();
        let mut terminal =
            Terminal::run(&home, &format!("stty cols 500; numguess {flags} --plain"));
        terminal.send(&format!("{before}help\rten\rQuit\rexit\r/quit\r")).exit();
        let output = String::from_utf8_lossy(&terminal.output);
        let hints = [". Type /help for", ". Type /quit to leave, or /help"];
        assert_eq!(hints.map(|hint| output.matches(hint).count()), [2, 2], "{output}");
    }
}

#[test]
fn at_a_terminal_a_held_enter_hands_no_table_in() {
    for flag in ["--plain", "--verbose"] {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, &format!("numguess practice --seed 8 {flag}"));
        terminal.send(&"\r".repeat(40)).send("/quit\r").exit();
        let output = String::from_utf8_lossy(&terminal.output);
        assert!(output.contains("a dash will do") && !output.contains("Pass 2"), "{output}");
    }
    assert_has(&run("practice --seed 8", "\n".repeat(20)).stdout, "You scored");
}

#[test]
fn the_listing_between_tables_is_that_of_the_exercise_just_marked() {
    // This range is too small to deal from, so the second exercise has the default one.
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "numguess practice --plain --max 2 --secret 1 1");
    let rows = |count: usize| "-\r".repeat(4 * count);
    terminal.send(&format!("{}yes\r{}/listing\rno\r", rows(1), rows(5))).exit();
    let output = String::from_utf8_lossy(&terminal.output);
    assert_has(output.rsplit_once("You scored").unwrap().1, "random(1, 100)");
}
