//! The daily puzzle, in the real program.

use rustix::process::Signal;

use super::record::saved;
use super::terminal::Terminal;
use super::{Home, Ran, assert_has, run};

/// Of two zones, the one in which midnight is hours away. It is chosen once, for all of the tests.
static ZONE: std::sync::LazyLock<&str> = std::sync::LazyLock::new(|| {
    let hour = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    if (6..18).contains(&hour) { "TZ=UTC0" } else { "TZ=EAST-12" }
});

fn open(home: &Home, flags: &str) -> Terminal {
    Terminal::run(home, &format!("{} exec numguess --daily {flags}", *ZONE))
}

/// Today's number, and a guess that misses it.
fn number_and_miss() -> (String, &'static str) {
    let home = Home::new();
    let mut terminal = open(&home, "--plain");
    let screen = terminal.send("/giveup\ryes\r").wait_for("Replay it").screen().contents();
    let number = screen.split("number was ").nth(1).unwrap().split('.').next().unwrap();
    (format!("{number}\r"), if number == "1" { "2\r" } else { "1\r" })
}

#[test]
fn however_it_is_left_the_round_comes_back_in_either_front_end() {
    let ((number, miss), home) = (number_and_miss(), Home::new());
    let screen = |tries: usize| {
        let mut terminal = open(&home, "");
        terminal.wait_for("? help").wait_for(&format!(" {} · goal", tries - 1)).send(miss);
        terminal.wait_for(&format!(" {tries} · goal"));
        terminal
    };
    screen(1).send("\x14").wait_for("Tip:").send("\x03").exit();
    let mut killed = screen(2);
    killed.signal(Signal::KILL);
    killed.exit();
    screen(3).close();
    screen(4).send("\x0e\r").wait_for("Classic ·").send("\x03").exit();
    for (made, leave) in [(4, "/quit\r"), (5, "\x04")] {
        let mut terminal = open(&home, "--plain");
        terminal.wait_for(&format!("with {made} guesses and 1 tip")).send(miss).send(leave).exit();
        assert!(!terminal.screen().contents().contains("thinking of"));
    }
    assert!(saved(&home).is_empty());

    open(&home, "").wait_for("with 6 guesses and 1 tip").send(&number).wait_for("in 7 tries");
    assert_eq!(saved(&home).iter().map(|round| &round["tips"]).collect::<Vec<_>>(), [1]);
}

#[test]
fn line_mode_gives_the_daily_up_only_on_a_yes() {
    let home = Home::new();
    let mut terminal = open(&home, "--plain");
    terminal.send("/giveup\rno\r/giveup\rr\r/giveup\r\r/giveup\r/giveup\r/giveup\r/quit\r").exit();
    assert_eq!(String::from_utf8_lossy(&terminal.output).matches("for good").count(), 5);
    open(&home, "--plain").send("/giveup\r").wait_for("for good").send("\x04").exit();
    assert!(saved(&home).is_empty());

    // The replay isn't asked about.
    let mut terminal = open(&home, "--plain");
    terminal.send("/giveup\rYes\ry\r/giveup\rn\r").exit();
    let output = String::from_utf8_lossy(&terminal.output);
    assert_eq!(["for good", "You gave up"].map(|it| output.matches(it).count()), [1, 2]);
    assert_eq!(saved(&home).len(), 1);
}

#[test]
fn two_windows_play_one_round() {
    let ((number, miss), home) = (number_and_miss(), Home::new());
    let (mut one, mut other) = (open(&home, ""), open(&home, "--plain"));
    other.wait_for("Guess a value");
    one.wait_for("? help").send(miss).wait_for(" 1 · goal");
    other.send(miss).wait_for("wasn't made").wait_for("after 1 try").send(miss).wait_for("2 tries");
    other.send("/giveup\ry\r").wait_for("You gave up");
    one.send(&number).wait_for("The saved round is over").wait_for("Gave up after 2/");
    assert_eq!([&home.stats()["played"], &home.stats()["won"]], [1, 0]);
    assert_eq!(saved(&home).len(), 1);

    let stats = |flags| {
        let script = format!("{} numguess stats {flags}", *ZONE);
        Ran::of(home.command("sh").args(["-c", &script])).stdout
    };
    assert!(stats("").contains("[ ✗ ]") && !stats("").contains("Liar"), "{}", stats(""));
    assert_has(&stats("--verbose"), "day gave up.");
}

#[test]
fn todays_puzzle_counts_once_and_its_result_is_printed_on_the_way_out() {
    let home = Home::new();
    let (zone, play) = (*ZONE, |flags| open(&home, flags));
    let mut terminal = play("");
    terminal.wait_for("first round counts").send("1\r\x07 ").wait_for("numguess daily");
    terminal.send("c").wait_for("Sent to").send("q").exit();
    assert_has(&String::from_utf8_lossy(&terminal.output), "\x1b]52;c;bnVtZ3Vlc3MgZGFpbHkg");

    let today = home.command("sh").args(["-c", &format!("{zone} date +%F")]).output().unwrap();
    let today = String::from_utf8(today.stdout).unwrap();
    let result = terminal.screen().contents();
    assert!(result.starts_with(&format!("numguess daily {}, 1–", today.trim())), "{result}");
    play("--plain")
        .wait_for("You have played this puzzle")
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
fn a_finished_daily_writes_only_its_result_to_a_file_and_ends() {
    let home = Home::new();
    open(&home, "--plain").send("/giveup\ryes\rno\r").exit();
    assert!(open(&home, "> result.txt").exit().success());
    let result = std::fs::read_to_string(home.0.path().join("result.txt")).unwrap();
    assert!(result.starts_with("numguess daily 20"), "{result}");
    let (_, score) = result.split_once('\n').unwrap();
    assert!(score.starts_with("Gave up after 0/") && score.ends_with(" tries ☆☆☆\n"), "{result}");
}

#[test]
fn a_daily_whose_output_goes_elsewhere_is_played_only_with_plain() {
    let ((number, miss), home) = (number_and_miss(), Home::new());
    let written = || std::fs::read_to_string(home.0.path().join("result.txt")).unwrap();
    for _untouched_and_then_begun in 0..2 {
        for flags in ["", "--verbose", "2026-12-25"] {
            let mut terminal = open(&home, &format!("{flags} > result.txt"));
            assert_eq!((terminal.exit().exit_code(), written()), (1, String::new()));
            assert_has(&terminal.screen().contents(), "no result yet");
        }
        open(&home, "--plain > result.txt").send(miss).send("/quit\r").exit();
    }
    open(&home, "--plain | tee result.txt").send(&number).wait_for("in 3 tries").send("n\r").exit();
}

#[test]
fn the_result_spoils_nothing_in_any_of_its_forms() {
    for (flags, result) in [
        ("", "numguess daily 2026-12-22, 1–30, not counted\n3/8 tries ★★☆ □■■\n"),
        ("--ascii", "numguess daily 2026-12-22, 1-30, not counted\n3/8 tries, 2/3 stars [o##]\n"),
        (
            "--verbose",
            "numguess daily 2026-12-22, 1 to 30, not counted\n\
             3 tries against a goal of 8, 2 of 3 stars, all best but guess 1.\n",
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

#[test]
fn quitting_in_the_middle_prints_the_command_that_brings_the_round_back() {
    let (number, miss) = number_and_miss();
    for (flags, prompt, quit) in [("", "? help", "\x03"), ("--plain", "Guess a value", "/quit\r")] {
        let home = Home::new();
        let mut untouched = open(&home, flags);
        untouched.wait_for(prompt).send(quit).exit();
        assert!(!untouched.screen().contents().contains("is waiting"));

        let mut terminal = open(&home, flags);
        terminal.wait_for(prompt).send(miss).send(quit).exit();
        let screen = terminal.screen().contents();
        let command = screen.split_once("is waiting. To finish it, run: ").unwrap().1.trim();
        let run = |script: &str| Terminal::run(&home, &format!("{} {script}", *ZONE));
        run("numguess --plain").wait_for("You have begun today's daily");
        run(command).wait_for("Welcome back").send(&number).wait_for("in 2 tries");
        run(command)
            .wait_for("You have played")
            .wait_for("in 2 tries")
            .send(" ")
            .wait_for("replay isn't");
        run(&format!("echo {} | {command}", number.trim()))
            .wait_for("in 1 try")
            .wait_for("not counted");
    }
}

#[test]
fn quitting_from_another_game_prints_that_command_too() {
    let ((_, miss), home) = (number_and_miss(), Home::new());
    let mut terminal = open(&home, "");
    terminal.wait_for("? help").send(miss).send("\x0e\r").wait_for("Classic ·").send("\x03").exit();
    assert_has(&terminal.screen().contents(), "To finish it, run: numguess --daily 20");
}
