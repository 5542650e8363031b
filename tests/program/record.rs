//! What the real program saves.

use std::fs;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::terminal::Terminal;
use super::{Home, assert_has};

pub fn saved(home: &Home) -> Vec<Value> {
    let file = fs::read_to_string(home.data().join("rounds.jsonl")).unwrap_or_default();
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn endings(home: &Home) -> Vec<Value> {
    saved(home).iter().map(|round| round["ending"].clone()).collect()
}

fn after_a_guess(home: &Home, flags: &str) -> Terminal {
    let script = format!("exec numguess --seed 7 {flags}");
    let mut terminal = Terminal::run(home, &script);
    let (prompt, reply) =
        if flags.is_empty() { ("? help", "49 left") } else { ("(1-100)", "Too High") };
    terminal.wait_for(prompt).send("50\r").wait_for(reply);
    terminal
}

#[test]
fn quitting_after_a_guess_is_saved_as_giving_up() {
    for (flags, keys) in [("", "\x03"), ("--plain", "/quit\r"), ("--plain", "\x04")] {
        let home = Home::new();
        assert!(after_a_guess(&home, flags).send(keys).exit().success());
        assert_eq!(endings(&home), ["gave_up"]);
    }
}

#[test]
fn a_signal_saves_the_round_as_given_up_and_still_ends_the_game() {
    for flags in ["", "--plain"] {
        for (signal, name) in [
            (Signal::TERM, "Term"),
            (Signal::INT, "Int"),
            (Signal::QUIT, "Quit"),
            (Signal::HUP, "Hang"),
        ] {
            let home = Home::new();
            let mut terminal = after_a_guess(&home, flags);
            terminal.signal(signal);
            assert_has(terminal.exit().signal().unwrap(), name);
            assert_eq!(endings(&home), ["gave_up"]);
        }
    }
}

#[test]
fn ctrl_c_in_line_mode_says_what_quitting_does() {
    let home = Home::new();
    let mut terminal = after_a_guess(&home, "--plain");
    assert_has(terminal.send("\x03").exit().signal().unwrap(), "Int");
    assert_has(&terminal.screen().contents(), "\nYou gave up. The number was 6.");
    assert_eq!(endings(&home), ["gave_up"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_terminal_saves_the_round_with_or_without_a_signal() {
    for (flags, prompt, reply) in [("", "? help", "49 left"), ("--plain", "(1-100)", "Too High")] {
        for start in ["exec", "trap '' HUP;"] {
            let home = Home::new();
            // The pty would otherwise type Ctrl-D as it closes.
            let script = format!("stty eof undef; {start} numguess --seed 7 {flags}; true");
            let mut terminal = Terminal::run(&home, &script);
            terminal.wait_for(prompt).send("50\r").wait_for(reply);
            terminal.close();
            assert_eq!(endings(&home), ["gave_up"]);
        }
    }
}

#[test]
fn every_way_out_tries_again_and_says_what_is_still_unsaved() {
    for (flags, prompt, quit) in [("", "? help", "q"), ("--plain", "(1-100)", "n\r")] {
        for (is_mended, by_signal) in [(true, true), (true, false), (false, true), (false, false)] {
            let home = Home::new();
            fs::create_dir_all(home.data().join("rounds.jsonl")).unwrap();
            let mut terminal = Terminal::run(&home, &format!("exec numguess --seed 7 {flags}"));
            terminal
                .wait_for(prompt)
                .send("6\r")
                .wait_for("Not yet saved, because")
                .wait_for("Correct!");
            if is_mended {
                fs::remove_dir(home.data().join("rounds.jsonl")).unwrap();
            }
            if by_signal {
                terminal.signal(Signal::TERM);
            } else {
                terminal.send(quit);
            }
            terminal.exit();
            let is_told = terminal.screen().contents().contains("numguess: Not yet saved");
            assert_eq!((is_told, saved(&home).len()), (!is_mended, is_mended.into()));
        }
    }
}

#[test]
fn tips_and_costly_guesses_are_saved_whatever_the_tabs() {
    let home = Home::new();
    for (mode, keys) in [("classic", "\x14100\r"), ("liar", "\x14100\r"), ("reverse", "\x14\x1b[A")]
    {
        Terminal::play(&home, &format!("--seed 7 --mode {mode}")).send(keys).send("\x07q").exit();
    }
    let counts: Vec<Value> =
        saved(&home).iter().map(|round| json!([round["tips"], round["costly"]])).collect();
    assert_eq!(counts, [json!([1, 1]), json!([1, 1]), json!([0, 0])]);
}

#[test]
fn a_fifo_in_the_records_place_gets_a_message() {
    let home = Home::new();
    fs::create_dir(home.data()).unwrap();
    home.command("mkfifo").arg(home.data().join("rounds.jsonl")).assert().success();
    assert_has(&home.run("stats", "").stderr, "it is not a regular file");
    Terminal::play(&home, "--seed 7").send("6\r").wait_for("regular file").wait_for("Correct!");
    Terminal::play(&home, "--daily").wait_for("Daily ·");
}
