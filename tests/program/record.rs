//! What the real program saves, and the daily puzzle.

use std::fs;

use serde_json::{Value, json};

use super::terminal::Terminal;
use super::{Home, assert_has, run};

fn saved(home: &Home) -> Vec<Value> {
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

#[test]
fn todays_puzzle_counts_once_and_its_result_is_printed_on_the_way_out() {
    let home = Home::new();
    // Of these two zones, take one in which midnight is hours away.
    let hour = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    let zone = if (6..18).contains(&hour) { "TZ=UTC0" } else { "TZ=EAST-12" };
    let play = |flags: &str| Terminal::run(&home, &format!("{zone} exec numguess --daily {flags}"));
    let mut terminal = play("");
    terminal.wait_for("first round today counts").send("1\r\x07").wait_for("numguess daily");
    terminal.send("c").wait_for("Sent to").send("q").exit();
    assert_has(&String::from_utf8_lossy(&terminal.output), "\x1b]52;c;bnVtZ3Vlc3MgZGFpbHkg");

    let today = home.command("sh").args(["-c", &format!("{zone} date +%F")]).output().unwrap();
    let today = String::from_utf8(today.stdout).unwrap();
    let result = terminal.screen().contents();
    assert!(result.starts_with(&format!("numguess daily {}, 1–", today.trim())), "{result}");
    play("--plain")
        .wait_for("You have played today's")
        .wait_for(result.trim())
        .send("y\r1\r/quit\r")
        .exit();
    assert_eq!(
        saved(&home).iter().map(|round| &round["daily"]).collect::<Vec<_>>(),
        [today.trim()]
    );
    assert_eq!(home.stats()["daily"]["played"], 1);
}

#[test]
fn the_result_spoils_nothing_in_any_of_its_forms() {
    for (flags, result) in [
        ("", "numguess daily 2026-12-22, 1–30\n3 tries ★★☆ □■■\n"),
        ("--ascii", "numguess daily 2026-12-22, 1-30\n3 tries, 2/3 stars [o##]\n"),
        (
            "--verbose",
            "numguess daily 2026-12-22, 1 to 30\n3 tries, 2 of 3 stars, all best but guess 1.\n",
        ),
    ] {
        let stdout = run(&format!("--daily 2026-12-22 {flags}"), "30\n15\n13\n").stdout;
        assert!(stdout.ends_with(result), "{stdout}");
    }
}

#[test]
fn a_daily_that_cannot_be_played_gets_a_sentence() {
    for date in ["tomorrow", "25-12-26", "12/25/2026", "2026-02-30"] {
        let ran = run(&format!("--daily {date}"), "");
        assert_eq!(
            (ran.stderr.contains("such as 2026-12-25"), ran.code),
            (true, Some(2)),
            "{date}"
        );
    }
    for flag in
        ["--mode liar", "--min 2", "--max 9", "--limit 3", "--rogue 0", "--secret 5", "--seed 1"]
    {
        let ran = run(&format!("--daily {flag}"), "");
        assert_has(&ran.stderr, &format!("it takes no {}.", flag.split(' ').next().unwrap()));
        assert_eq!(ran.code, Some(2));
    }
}
