//! What the real program saves.

use std::fs;

use serde_json::{Value, json};

use super::terminal::Terminal;
use super::{Home, assert_has};

pub fn saved(home: &Home) -> Vec<Value> {
    let file = fs::read_to_string(home.data().join("rounds.jsonl")).unwrap_or_default();
    file.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn after_a_guess(home: &Home, before: &str, flags: &str) -> Terminal {
    let script = format!("{before}; exec numguess --seed 7 {flags}");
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
        assert!(after_a_guess(&home, ":", flags).send(keys).exit().success());
        assert_eq!(
            saved(&home).iter().map(|round| &round["ending"]).collect::<Vec<_>>(),
            ["gave_up"]
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_or_a_closed_terminal_saves_nothing() {
    let home = Home::new();
    for flags in ["", "--plain"] {
        let mut terminal = after_a_guess(&home, ":", flags);
        terminal.signal(rustix::process::Signal::TERM);
        terminal.exit();
        // The pty would otherwise type Ctrl-D as it closes.
        after_a_guess(&home, "trap '' HUP; stty eof undef", flags).close();
    }
    assert!(saved(&home).is_empty());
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
