//! Line mode through pipes.

use std::io::Write;
use std::process::{Command, Stdio};

use super::{Home, NUMGUESS, assert_has, run};

const ENTRIES: &str = "10\n50\n33\n-14\na\n20\n15\n17\n";
const TRANSCRIPT: &str = "\
I'm thinking of a number. Guess a value (1-100): 10
Too Low. Guess again: 50
Too High. Guess again: 33
Too High. Guess again: -14
Invalid. Guess again: a
Invalid. Guess again: 20
Too High. Guess again: 15
Too Low. Guess again: 17
Correct! You got it in 6 tries.
";

#[test]
fn the_transcript_is_the_same_however_the_input_was_saved() {
    for input in [
        ENTRIES.to_owned(),
        ENTRIES.replace('\n', "\r\n"),
        ENTRIES.replace('\n', "\r"),
        ENTRIES.replace('\n', " \t\n "),
        ENTRIES.trim_end().to_owned(),
        format!("\u{feff}{ENTRIES}"),
        format!("{ENTRIES}y\n50\n"),
    ] {
        let ran = run("--secret 17", input);
        assert_eq!((ran.stdout.as_str(), ran.stderr.as_str(), ran.code), (TRANSCRIPT, "", Some(0)));
    }
}

#[test]
fn a_round_that_is_not_won_exits_with_1() {
    for (flags, input, last_line) in [
        ("--limit 2", "50\n25\n", "Out of guesses. The number was 42."),
        ("--rogue 0", "50\n0\n", "You gave up. The number was 42."),
        ("", "/giveup\n", "You gave up. The number was 42."),
        ("", "50\n/quit\n", "Too High. Guess again: /quit"),
    ] {
        let ran = run(&format!("--secret 42 {flags}"), input);
        assert_eq!((ran.stdout.lines().last(), ran.code), (Some(last_line), Some(1)));
        assert_eq!(ran.stderr, "");
    }
}

#[test]
fn the_end_of_input_gets_one_line_with_the_first_reason() {
    let ran = run("--secret 42", "50\n2.5\nx\n25\n");
    let expected = "numguess: The input ended after 2 guesses, before the round did. \
                    The first invalid entry was \"2.5\": not a whole number.\n";
    assert_eq!((ran.stderr.as_str(), ran.code), (expected, Some(1)));
    assert_has(&run("", "").stderr, "after 0 guesses");
}

#[test]
fn blank_lines_bad_bytes_and_long_lines_are_one_invalid_entry_each() {
    let input = [b"\n\xff\xc3\n\x1b[2J\n".as_slice(), &vec![b'0'; 1_000_000], b"42\n42\n"].concat();
    let stdout = run("--secret 42", input).stdout;
    assert_eq!(stdout.matches("Invalid.").count(), 4);
    assert_has(&stdout, &format!(": {}...\n", "0".repeat(64)));
    assert_has(&stdout, "in 1 try.");
    assert!(stdout.chars().all(|symbol| symbol == '\n' || !symbol.is_control()));
}

#[test]
fn utf_16_plays_after_its_mark_and_is_never_misread_without_one() {
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: String| text.encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>();
        assert_eq!(run("--secret 17", wide(format!("\u{feff}{ENTRIES}"))).stdout, TRANSCRIPT);
        let ran = run("--secret 17", wide(ENTRIES.into()));
        assert_has(&ran.stderr, "after 0 guesses");
        assert_has(&ran.stderr, "not UTF-8 text");
    }
}

/// In any other locale glibc maps the whole locale archive, which can be larger than the cap.
#[cfg(target_os = "linux")]
fn shell_with_memory_cap(home: &Home, kibibytes: u32, script: &str) -> assert_cmd::Command {
    let mut shell = home.command("sh");
    shell.env("LC_ALL", "C").args(["-c", &format!("ulimit -v {kibibytes}; {script}")]);
    shell
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_ends_with_one_sentence_in_bounded_memory() {
    let wide = "😀".repeat(64);
    for (line, flags) in
        [("1", "--secret 42"), (&wide, "--limit 5"), ("x", "--mode reverse"), ("x", "practice")]
    {
        let script = format!("yes {line} | numguess {flags} > /dev/null");
        let ran = super::Ran::of(
            shell_with_memory_cap(&Home::new(), 500_000, &script).timeout(4 * super::DEADLINE),
        );
        let sentence = "numguess: A round takes at most 2,000,000 entries.";
        assert_eq!((ran.stderr.lines().next(), ran.code), (Some(sentence), Some(1)), "{flags}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_of_up_to_64_mib_is_one_invalid_entry_and_an_endless_one_is_refused() {
    let fed = |input: &str| {
        let script = format!("({input}) | numguess --secret 42");
        super::Ran::of(&mut shell_with_memory_cap(&Home::new(), 50_000, &script))
    };
    let longest = fed("head -c 67108864 /dev/zero; echo; echo 42");
    assert_has(&longest.stdout, "...\nInvalid. Guess again: 42\nCorrect! You got it in 1 try.");
    let endless = fed("cat /dev/zero");
    assert_has(&endless.stderr, "numguess: A line takes at most 64 MiB.\n");
    assert_eq!(endless.code, Some(1));
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let commands = ["--secret 1", "trace --secret 1 1 --format csv", "completions zsh", "--help"];
    for arguments in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::new();
        let mut command = Command::new(NUMGUESS);
        command.args(arguments.split(' ')).envs(home.variables());
        let mut child =
            command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"2\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn verbose_adds_the_range_and_the_tries_or_the_reason() {
    let stdout = run("--secret 42 --verbose --limit 5", "50\n101\n80\n42\n").stdout;
    assert_has(
        &stdout,
        "Too High.\nThe range is 1 to 49, after 1 try, with 4 guesses left.\nGuess",
    );
    assert_has(&stdout, "Invalid: outside 1 to 100.\nGuess again: ");
    assert_has(&stdout, "Too High.\nIt was already ruled out.");
    assert_has(&run("--verbose --secret 1 --max 2", "2\n").stdout, "Only 1 is left, after 1 try.");
    assert!(run("--verbose --ascii", "101\n/trace\né\n").stdout.is_ascii());
}

#[test]
fn commands_tell_everything_and_count_for_nothing() {
    let input =
        "50\nhelp\n/HELP\n/status\n/tip\n/history\n/trace\n/flow\n/review\n/stats\n/x\n42\n";
    let stdout = run("--secret 42", input).stdout;
    for told in [
        "Guess again: help\nInvalid.",
        "/giveup ends the round.",
        "its flag.\n--mode reverse: You think of a number",
        "--daily: One liar puzzle a day",
        "The range is 1 to 49, after 1 try.",
        "Tip: guess 25. You need at most 6 more guesses.",
        "Guess 1 was 50: too high, 49 numbers left.",
        "2    | ??     | help  | 1 ",
        "The path: input guess; guess < 1 OR guess > 100? Yes; output \"Invalid\"; input guess.",
        "*  6     print(\"Invalid\")",
        "The review opens when the round is over.",
        "No rounds yet.",
        "no such command",
        "in 2 tries.",
    ] {
        assert_has(&stdout, told);
    }
}

#[test]
fn piped_rounds_are_not_saved() {
    let home = Home::new();
    assert_eq!(home.run("--seed 7", "6\n").code, Some(0));
    assert!(!home.data().exists());
}

#[test]
fn reverse_counts_only_the_answers_that_it_understands() {
    let ran = run("--mode reverse", "high\n50\nToo  High\nH\n/undo\ntoo low\nlow\nL\nyes\n");
    let question = "? (higher, lower, correct): ";
    let asked: Vec<_> = ran.stdout.lines().filter_map(|line| line.split_once(question)).collect();
    let asked: Vec<_> = asked.iter().map(|(guess, _)| guess.trim_start_matches("Is it ")).collect();
    assert_eq!(asked, ["50", "50", "50", "25", "37", "25", "37", "37", "31"]);
    assert_eq!(ran.stdout.matches("is ambiguous").count(), 2);
    assert_has(&ran.stdout, "Your number is 31. I got it in 4 tries.");
    assert_eq!(ran.code, Some(0));
}

#[test]
fn reverse_names_what_an_impossible_answer_contradicts() {
    let stdout = run("--mode reverse --min 42 --max 43 --verbose", "l\nh\nl\n/trace\nc\n").stdout;
    assert_has(&stdout, "You said it is lower than 42, but the range starts at 42.");
    assert_has(&stdout, "You said it is higher than 42 and lower than 43.");
    assert_has(&stdout, "low 43, middle 43, high 43");
    assert_has(&stdout, "Pass 1: low 42, middle 42, high 43, answer Higher.");
    assert_has(
        &run("--mode reverse --limit 1", "h\n").stdout,
        "Out of guesses. Your number is from 51",
    );
}

#[test]
fn the_dodger_states_its_rule_and_the_liar_keeps_the_books() {
    assert!(run("--mode dodger", "").stdout.starts_with("I pick no number"));
    let stdout = run("--mode liar --secret 60 --seed 6", "50\n50\n60\n").stdout;
    assert_has(
        &stdout,
        "\nToo High. Fits: 1 to 49. If I lied: 51 to 100. 1 try. Guess again: 50\n",
    );
    assert_has(&stdout, "The lie has been told");
    assert_has(&stdout, "I lied on guess 1: 50 was not too high.");
}

#[test]
fn every_reply_of_the_liars_says_what_fits_while_anything_does() {
    let stdout = run("--daily 2027-01-10", "500\n688\n821\n894\n938\n915\n898\n871\n1\n").stdout;
    assert_eq!(stdout.matches("Fits: ").count(), 9, "{stdout}");
    assert_eq!(stdout.matches("Fits: 895 to 897.").count(), 3, "{stdout}");
}
