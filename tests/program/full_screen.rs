//! The real program on a real terminal, in play and under stress.

use rustix::process::Signal;

use super::pty::Pty;
use super::terminal::Terminal;
use super::{Home, assert_has};

const RESTORED: [bool; 4] = [true; 4];

#[test]
fn a_newcomer_wins_plays_again_and_quits() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--seed 7");
    assert!(!home.data().exists());
    terminal.send("50\r").wait_for("50 is too high.").send("abc\r").wait_for("Invalid");
    terminal.send("6\r").wait_for("Correct! You got it in 2 tries.");
    assert_eq!(home.stats()["won"], 1);
    terminal.send("r").wait_for("100 numbers left").send("72\r").wait_for("in 1 try.").send("q");
    assert!(terminal.exit().success());
    assert_eq!(terminal.as_it_was(), RESTORED);
}

#[test]
fn an_esc_that_comes_in_one_read_with_the_next_key_is_still_a_key_of_its_own() {
    let home = Home::new();
    Terminal::play(&home, "--secret 42").send("5\x1b25\r").wait_for("25 is too low.");
    Terminal::play(&home, "").send("\x1b\t").wait_for("Menu");
    let mut console = Terminal::run(&home, "TERM=linux exec numguess");
    console.wait_for("? help").send("\x1b\t").wait_for("Listing");
}

#[test]
fn an_esc_that_comes_in_one_read_with_a_code_loses_neither() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--secret 42");
    terminal.send("\x1b\x1b[B\r").wait_for("Tip: guess 50.");
    let lines = "10\r".repeat(1000);
    terminal.send(&format!("5\x1b\x1b[200~{lines}\x1b[201~")).wait_for("Invalid: too long");
    terminal.send("42\r").wait_for("in 1 try.");
}

/// With the menu open, so that the cursor is hidden too.
fn taken_over(home: &Home) -> Terminal {
    let mut terminal = Terminal::play(home, "");
    terminal.send("\x1b").wait_until("a takeover", |terminal| terminal.as_it_was() == [false; 4]);
    terminal
}

#[test]
fn ctrl_c_restores_the_terminal() {
    let home = Home::new();
    let mut terminal = taken_over(&home);
    assert!(terminal.send("\x03").exit().success());
    assert_eq!(terminal.as_it_was(), RESTORED);
}

#[test]
fn a_signal_restores_the_terminal_and_then_ends_the_program() {
    let signals = [
        (Signal::TERM, "Term"),
        (Signal::INT, "Int"),
        (Signal::QUIT, "Quit"),
        (Signal::HUP, "Hang"),
    ];
    for (signal, name) in signals {
        let home = Home::new();
        let mut terminal = taken_over(&home);
        terminal.signal(signal);
        assert_has(terminal.exit().signal().unwrap(), name);
        assert_eq!(terminal.as_it_was(), RESTORED);
    }
}

#[test]
fn the_mouse_is_captured_only_while_an_arrow_would_answer() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--mode reverse");
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    let wheel = "\x1b[<64;9;9M";
    terminal.send(&format!("{wheel}{wheel}\x1b[B")).wait_for("Is it 25?");
    assert!(!terminal.send(&format!("\x1b{wheel}")).wait_for("Menu").has_the_mouse());
    assert!(terminal.send("\r").wait_for("? help").has_the_mouse());
    assert!(!terminal.send("\x1b[C\r").wait_for("Your number is 25.").has_the_mouse());
    assert!(!Terminal::play(&home, "").has_the_mouse());
}

#[test]
fn in_practice_the_wheel_scrolls_the_listing_and_leaves_the_cell() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "practice --seed 8");
    assert!(terminal.send("1\rn\r").wait_for("Pass 1, guess > secret?").has_the_mouse());
    terminal.send(&"\x1b[<65;9;9M".repeat(9)).wait_for("17 until");
    terminal.send(&"\x1b[<64;9;9M".repeat(20)).wait_for(" 1 secret =");
    terminal.send("y\r").wait_for("Pass 1, Output");
}

#[test]
fn in_line_mode_the_dash_is_in_sight_at_the_first_cell_and_help_tells_it_again() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "numguess practice --plain --level stretch");
    let dash = "or a dash if the pass doesn't get this far";
    super::assert_has(&terminal.wait_for("Pass 1: guess is").screen().contents(), dash);
    terminal.wipe().send("/help\r").wait_for(dash);
}

#[test]
fn leaving_practice_prints_the_score_of_each_exercise_that_was_marked() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "practice --seed 8 --secret 42 42");
    terminal.send(&format!("1\ry\r-\r-\r {} 1\r\x03", "-\r".repeat(20))).exit();
    let scores = "numguess practice, level core, secret 42: 0 of 1\n\
                  numguess practice, level core, seed 8, exercise 1: 0 of 5";
    assert_eq!(terminal.screen().contents().trim(), scores);
    assert!(!home.data().exists());
}

#[test]
fn the_mouse_is_given_back_on_every_way_out() {
    let ways: [fn(&mut Terminal); 2] = [|it| _ = it.send("\x03"), |it| it.signal(Signal::TERM)];
    for leave in ways {
        let home = Home::new();
        let mut terminal = Terminal::play(&home, "--mode reverse");
        leave(&mut terminal);
        terminal.exit();
        assert!(!terminal.has_the_mouse());
    }
}

#[test]
fn two_signals_back_to_back_still_restore_the_terminal() {
    for _ in 0..10 {
        let home = Home::new();
        let mut terminal = taken_over(&home);
        terminal.signal(Signal::TERM);
        terminal.signal(Signal::HUP);
        terminal.exit();
        assert_eq!(terminal.as_it_was(), RESTORED);
    }
}

#[test]
fn a_failed_write_restores_the_line_discipline_and_names_the_error() {
    let home = Home::new();
    let (mut display, _unused) = Pty::open();
    let name = display.master.tty_name().unwrap();
    let mut terminal = Terminal::run_with(&home, r#"exec numguess > "$TTY""#, &[("TTY", &name)]);
    assert!(display.read(&mut [0; 64], super::DEADLINE) > 0);
    drop(display);
    // Another test's child may hold the display open for a moment, so one frame might get through.
    terminal.wait_until("the error", |terminal| {
        terminal.send_unread("\t");
        terminal.screen().contents().contains("numguess: Input/output error")
    });
    assert_eq!(terminal.exit().exit_code(), 1);
    assert_eq!(terminal.as_it_was(), RESTORED);
}

#[test]
fn the_program_ends_when_its_terminal_closes() {
    let traps: &[&str] = if cfg!(target_os = "linux") { &[":", "trap '' HUP"] } else { &[":"] };
    for trap in traps {
        for (flags, prompt) in [("", "? help"), ("--plain", "Guess a value")] {
            let home = Home::new();
            let mut terminal = Terminal::run(&home, &format!("{trap}; exec numguess {flags}"));
            terminal.wait_for(prompt);
            terminal.close();
        }
    }
}

/// Only a session's leader is sent SIGHUP at once, so under this shell the game gets none.
#[cfg(target_os = "linux")]
#[test]
fn the_program_ends_even_if_no_signal_comes() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "trap '' HUP; numguess; true");
    terminal.wait_for("? help");
    terminal.close();
}

#[test]
fn twenty_thousand_keys_in_one_write_all_arrive() {
    let home = Home::new();
    let keys = "1\r".repeat(9_999) + "2\r";
    Terminal::play(&home, "--secret 2").send(&keys).wait_for("You got it in 10,000 tries.");
}

#[test]
fn a_huge_paste_is_refused_and_the_round_goes_on() {
    let home = Home::new();
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let mut terminal = Terminal::play(&home, "--secret 42");
    terminal.send(&paste(&"0".repeat(10_000_000))).wait_for("Invalid: too long");
    terminal.send(&paste("4\r2")).wait_for("several lines");
    terminal.send(&paste("42")).send("\r").wait_for("in 1 try.");
}

#[test]
fn resizing_loses_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--secret 42");
    terminal.send("50\r2").wait_for("> 2").resize(30, 8).wait_for("40 by 12");
    terminal.resize(120, 40).send("5\r").wait_for("26 – 49");
}

#[test]
fn behind_the_request_for_room_only_quitting_works() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--secret 42 --limit 2");
    terminal.resize(30, 8).wait_for("40 by 12").send("1\r2\r\x07");
    // The repaint shows that the keys before it have been read.
    terminal.wipe().send("\x0c").wait_for("40 by 12");
    terminal.resize(80, 24).wait_for("0 used, 2 left").resize(30, 8).wait_for("40 by 12");
    assert!(terminal.send("\x03").exit().success());
}

#[test]
fn a_tight_window_cuts_neither_a_summary_nor_the_history() {
    let home = Home::new();
    let mut form = Terminal::play(&home, "--mode dodger");
    form.resize(60, 20).send("\x0e").wait_for("New game").wait_for("until you corner me.");
    let mut liar = Terminal::play(&home, "--mode liar --min -999999999 --max -999999000 --seed 7");
    liar.resize(40, 12).send("-999999500\r-999999750\r").wait_for("-999,999,750 too ");
}

#[test]
fn ctrl_l_repaints() {
    let home = Home::new();
    Terminal::play(&home, "").wipe().send("\x0c").wait_for("100 numbers left").wait_for("? help");
}

#[test]
fn a_new_game_over_an_untouched_round_keeps_the_seeds_number() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--seed 7");
    terminal
        .send("\x0e\r6\r")
        .wait_for("Correct!")
        .wait_for("round 1")
        .send(" ")
        .wait_for("round 2");
}

#[test]
fn a_window_that_shrank_and_grew_back_unseen_is_repainted() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "");
    terminal.signal(Signal::STOP);
    terminal.resize(20, 5).resize(80, 24).signal(Signal::CONT);
    terminal.wait_for("? help");
}

#[test]
fn a_typed_digit_costs_few_bytes() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "");
    let settled_at = |terminal: &mut Terminal, column| {
        terminal.wait_until("the cursor", |terminal| terminal.output.ends_with(column));
        terminal.output.len()
    };
    let before = settled_at(&mut terminal, b"3;5H");
    let after = settled_at(terminal.send("5"), b"3;6H");
    // The digit, and its marker on the gauge.
    assert!(after - before <= 80, "{} bytes", after - before);
}

#[test]
fn a_move_of_the_pointer_draws_no_frame() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--mode reverse");
    // Moves and drags: more than one burst, but few enough bytes to arrive whole.
    terminal.send(&"\x1b[MC**\x1b[M@**".repeat(150)).send("h").wait_for("Is it 50? h");
    // Each frame shows the cursor.
    let frames = String::from_utf8_lossy(&terminal.output).matches("\x1b[?25h").count();
    assert!(frames <= 2, "{frames} frames");
}

#[test]
fn no_color_and_ascii_reach_the_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "NO_COLOR=1 exec numguess --ascii --secret 42");
    terminal.wait_for("? help").send("50\r").wait_for("49 left");
    assert!(terminal.output.is_ascii());
    let chip = terminal.screen().cell(4, 3).unwrap();
    assert_eq!(
        (chip.contents(), chip.inverse(), chip.bgcolor()),
        ("v", true, vt100::Color::Default)
    );
}

#[test]
fn a_terminal_without_unicode_gets_ascii_and_the_linux_console_no_colour_either() {
    for (variable, has_color) in [("LC_ALL=C", true), ("LANG=", true), ("TERM=linux", false)] {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, &format!("{variable} exec numguess --secret 42"));
        terminal.wait_for("? help").send("50\r").wait_for("49 left");
        assert!(terminal.output.is_ascii(), "{variable}");
        let chip = terminal.screen().cell(4, 3).unwrap();
        assert_eq!(chip.bgcolor() != vt100::Color::Default, has_color, "{variable}");
    }
}

#[test]
fn only_the_stream_that_is_such_a_terminal_gets_ascii() {
    let home = Home::new();
    let trace = "LC_ALL=C numguess trace --secret 1 1 é";
    let mut terminal = Terminal::run(&home, &format!("{trace} >out; {trace} 2>err"));
    terminal.exit();
    assert!(terminal.output.is_ascii());
    for (file, symbol) in [("out", "–"), ("err", "é")] {
        assert_has(&std::fs::read_to_string(home.0.path().join(file)).unwrap(), symbol);
    }
}

#[test]
fn a_terminal_of_no_size_gets_line_mode() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "read -r go; numguess --secret 42");
    terminal.forget_its_size().send("\r");
    terminal.wait_for("Guess a value").send("42\r").wait_for("Correct!");
}

#[test]
fn line_mode_at_a_terminal_reviews_saves_and_offers_another_round() {
    for script in
        ["numguess --seed 7 --plain", "TERM=dumb numguess --seed 7", "numguess --seed 7 | cat"]
    {
        let home = Home::new();
        let mut terminal = Terminal::run(&home, script);
        terminal.wait_for("(1-100): ").send("6\r").wait_for("Play again?");
        terminal
            .send("/review\r")
            .wait_for("Guess 1 was 6")
            .send("/history\r")
            .wait_for("Guess 1 was 6: correct.")
            .send("y\r")
            .wait_for("Round 2.")
            .send("72\rn\r");
        assert!(terminal.exit().success());
        assert!(!terminal.output.contains(&0x1b));
        assert_eq!(home.stats()["won"], 2);
    }
}

#[test]
fn chosen_secrets_and_no_save_leave_no_record() {
    let home = Home::new();
    for flags in ["--secret 6", "--seed 7 --no-save"] {
        Terminal::play(&home, flags).send("6\r").wait_for("Correct!");
    }
    assert!(!home.data().exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_record_goes_to_the_platforms_data_directory_by_default() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "NUMGUESS_DATA_DIR= exec numguess --seed 7");
    terminal.wait_for("? help").send("6\r").wait_for("Correct!");
    assert!(home.0.path().join(".local/share/numguess/rounds.jsonl").is_file());
}

#[test]
fn a_limit_on_file_size_gets_a_notice_and_play_goes_on() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "ulimit -f 0; exec numguess --seed 7");
    terminal.wait_for("? help").send("6\r").wait_for("Not yet saved");
    terminal.send("r72\r").wait_for("Correct!");
}

#[test]
fn twenty_games_finishing_at_once_lose_nothing() {
    let home = Home::new();
    let mut games: Vec<_> = (0..20).map(|_| Terminal::play(&home, "--seed 7")).collect();
    std::thread::scope(|scope| {
        for game in &mut games {
            scope.spawn(|| game.send("6\r").wait_for("Correct!").send("q").exit());
        }
    });
    let stats = home.stats();
    assert_eq!([&stats["won"], &stats["skipped_lines"]], [20, 0]);
}

/// By chance one game in thirty is that close, and six of eight would be one run in fifty million.
#[test]
fn practice_inside_a_game_bears_no_relation_to_its_number() {
    let is_close = |seed: &u32| {
        let home = Home::new();
        let mut terminal = Terminal::play(&home, &format!("--seed {seed}"));
        let number_after = |terminal: &mut Terminal, words: &str| -> i64 {
            let screen = terminal.wait_for(words).wait_for("? help").screen().contents();
            let rest = screen.split(words).nth(1).unwrap();
            rest.split(['.', ' ']).next().unwrap().parse().unwrap()
        };
        let number = number_after(terminal.send("\x07"), "The number was ");
        terminal.send("\x1b").wait_for("Menu").send("\x1b[F\x1b[A\x1b[A\x1b[A\r");
        (number_after(terminal.wait_for("next cell"), "the secret is ") - number).abs() <= 1
    };
    assert!((0..8).filter(is_close).count() < 6);
}

#[test]
fn without_an_alternate_screen_no_old_text_shows_and_the_prompt_lands_on_a_clean_one() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "yes old old old | head -30; numguess; echo prompt");
    let playing = terminal.wait_for("? help").output.len();
    terminal.send("\x03").exit();
    let on_one_screen = |bytes: &[u8]| {
        let mut emulator = vt100::Parser::default();
        let text = String::from_utf8_lossy(bytes).replace("\x1b[?1049h", "");
        emulator.process(text.replace("\x1b[?1049l", "").as_bytes());
        emulator.screen().contents()
    };
    let screen = on_one_screen(&terminal.output[..playing]);
    assert!(screen.contains("? help") && !screen.contains("old"), "{screen}");
    assert_eq!(on_one_screen(&terminal.output), "prompt");
}
