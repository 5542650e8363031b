//! The flags, and `trace`, `review`, `stats` and `completions`.

use std::fs;

use serde_json::{Value, json};

use super::{Home, NUMGUESS, Ran, assert_has, run};

#[test]
fn the_trace_table() {
    let expected = "\
Pass | secret | guess | guesses | guess = secret? | guess > secret? | Output
Init | 42     | –     | 0       | –               | –               |
1    | 42     | 50    | 1       | No              | Yes             | Too high
2    | 42     | 25    | 2       | No              | No              | Too low
3    | 42     | 42    | 3       | Yes             | –               | Correct in 3 guesses
";
    assert_eq!(run("trace --secret 42 50 25 42", "").stdout, expected);
}

#[test]
fn csv_has_empty_cells_for_dashes_and_no_formulas() {
    let expected = "\
Pass,secret,guess,guesses,guess = secret?,guess > secret?,Output
Init,42,,0,,,
1,42,-14,0,,,Invalid
2,42,'=1+1,0,,,Invalid
3,42,\"'@a,\"\"b\",0,,,Invalid
4,42,'-1+1,0,,,Invalid
5,42,42,1,Yes,,Correct in 1 guess
";
    assert_eq!(
        run("trace --format csv --secret 42 -14 =1+1 @a,\"b -- -1+1 42", "").stdout,
        expected
    );
}

#[test]
fn markdown_keeps_typed_text_as_text() {
    let expected = r"| Pass | secret | guess     | guesses | guess = secret? | guess > secret? | Output  |
| ---- | ------ | --------- | ------- | --------------- | --------------- | ------- |
| Init | 42     | –         | 0       | –               | –               |         |
| 1    | 42     | a\|b      | 0       | –               | –               | Invalid |
| 2    | 42     | \<b\>\*\\ | 0       | –               | –               | Invalid |
| 3    | 42     | x y�      | 0       | –               | –               | Invalid |
";
    let arguments = ["trace", "--secret=42", "a|b", "<b>*\\", "x\ny\u{1b}", "--format", "markdown"];
    assert_eq!(Ran::of(Home::new().command(NUMGUESS).args(arguments)).stdout, expected);
}

#[test]
fn the_limit_and_the_rogue_value_are_endings_and_left_overs_get_a_warning() {
    let ran = run("trace --secret 42 --limit 1 --format csv 50 25 42", "");
    assert!(ran.stdout.ends_with("1,42,50,1,No,Yes,Too high. Out of guesses\n"));
    assert_has(&ran.stderr, "2 entries were left over after the round: 25 42");
    let ran = run("trace --secret 42 --rogue -1 --format csv 50 -1", "");
    assert!(ran.stdout.ends_with("2,42,-1,1,,,Gave up\n"));
}

fn review(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("review --json {arguments}"), "").stdout).unwrap()
}

#[test]
fn the_review_as_json_is_unrounded() {
    let review = review("--secret 42 50 25 42");
    let last = json!({"guess": 42, "low": 26, "high": 49, "best_low": 34, "best_high": 41, "cost": 1.0 / 24.0});
    assert_eq!((&review["tries"], &review["par"]), (&json!(3), &json!(5.8)));
    assert_eq!((&review["turns"][2], &review["cost"]), (&last, &last["cost"]));
    assert_eq!(review["stars"], 2);
    assert!((review["luck"].as_f64().unwrap() - (2.8 + 1.0 / 24.0)).abs() < 1e-12);
}

#[test]
fn a_round_that_was_not_won_has_costs_but_no_luck() {
    let review = review("--secret 42 50 a 80");
    assert_eq!(
        [&review["tries"], &review["cost"], &review["luck"]],
        [&json!(2), &json!(1.0), &Value::Null]
    );
    assert_eq!(review.get("stars"), Some(&Value::Null));
    assert_has(&run("review --secret 42 50 a 80", "").stderr, "\"a\" is invalid (not a number)");
}

#[test]
fn the_review_in_words() {
    let stdout = run("review --secret 17 10 50 33 20 15 17", "").stdout;
    assert_has(&stdout, "Guess 1 was 10: range 1 to 100, best 37 to 64, cost 0.55.");
    assert_has(&stdout, "Par 5.80 plus cost 0.55 is 6.35. Good luck saved 0.35, so you took 6");
    assert_has(&stdout, "Halving would guess 50, 25, 12, 18, 15, 16, 17.");
    assert_has(&stdout, "counting up from 1 would take 17.");
    assert_has(&run("review --secret 100 50 75 88 94 97 99 100", "").stdout, "Bad luck added 1.20");
}

#[test]
fn stats_sum_a_version_1_file() {
    let home = Home::new();
    let daily = json!({"played": 0, "won": 0, "current_streak": 0, "longest_streak": 0, "wins_by_tries_over_goal": {}});
    assert_eq!(
        home.stats(),
        json!({"played": 0, "won": 0, "skipped_lines": 0, "games": [], "daily": daily})
    );
    assert_has(&home.run("stats", "").stdout, "No rounds yet.");

    fs::create_dir(home.data()).unwrap();
    let rounds =
        format!("{}{{\"version\":9}}\n{{\"vers", include_str!("../fixtures/v1/rounds.jsonl"));
    fs::write(home.data().join("rounds.jsonl"), rounds).unwrap();
    let stats = home.stats();
    assert_eq!([&stats["played"], &stats["won"], &stats["skipped_lines"]], [10, 8, 2]);
    assert_eq!(stats["games"].as_array().unwrap().len(), 5);
    let classic = json!({
        "mode": "classic", "min": 1, "max": 100, "limit": null, "played": 6, "won": 5, "best": 2,
        "mean_tries": 5.0, "par": 5.8, "current_run": 1, "longest_run": 2,
        "wins_by_tries": {"2": 1, "3": 1, "6": 1, "7": 2},
    });
    assert_eq!(stats["games"][1], classic);

    let stdout = home.run("stats", "").stdout;
    assert_has(&stdout, "    7   33% ###################    37% ####################\n");
    let path = home.data().join("rounds.jsonl");
    for told in [&stdout, &home.run("stats --json", "").stderr] {
        assert_has(told, &format!("Skipped line 11 of {}: from a newer version.", path.display()));
        assert_has(told, &format!("Skipped line 12 of {}: damaged.", path.display()));
    }
    let spoken = home.run("--verbose", "/stats\n").stdout;
    assert_has(&spoken, "Won in 7: 33%, perfect play 37%.");
}

#[test]
fn a_record_that_cannot_be_read_is_an_error() {
    let home = Home::new();
    fs::create_dir_all(home.data().join("rounds.jsonl")).unwrap();
    let ran = home.run("stats", "");
    assert_has(&ran.stderr, "I can't read");
    assert_eq!(ran.code, Some(1));
}

#[test]
fn settings_that_cannot_work_get_one_sentence() {
    for (flags, sentence) in [
        ("--min 200", "The lowest number, 200, is above the highest, 100."),
        ("--max 1000000001", "The highest number must be from -1,000,000,000 to 1,000,000,000."),
        ("--min x", "The lowest number is not a number."),
        (
            "--max 1.000",
            "The dot in the highest number could mark decimals or thousands, so leave it out.",
        ),
        ("--limit 0", "The limit must be from 1 to 1,000,000,000."),
        ("--secret 101", "The secret must be from 1 to 100."),
        ("--rogue 5", "The rogue value must lie outside 1 to 100, or it couldn't be guessed."),
        ("--mode dodger --secret 5", "Dodger mode has no secret."),
        ("--mode reverse --rogue 0", "Reverse mode has no rogue value."),
        (
            "--mode liar --min 0 --max 1,000",
            "Liar mode takes up to 1,000 numbers, and this range has 1,001.",
        ),
        ("trace --secret 0 5", "The secret must be from 1 to 100."),
    ] {
        let ran = run(flags, "");
        assert_eq!(ran.stderr, format!("numguess: {sentence}\n"));
        assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(2)));
    }
    for flags in ["--mode easy", "--seed -1", "--limit 5 stats", "trace 5", "completions"] {
        assert_eq!(run(flags, "").code, Some(2), "{flags}");
    }
}

#[test]
fn help_version_and_completions() {
    let help = run("--help", "").stdout;
    assert_has(&help, "Examples:");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    assert_eq!(run("--version", "").stdout, concat!("numguess ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish"] {
        assert_has(&run(&format!("completions {shell}"), "").stdout, "dodger");
    }
}

#[test]
fn help_is_a_command_too() {
    for (command, flag) in [("help", "--help"), ("help practice", "practice --help")] {
        let ran = run(command, "");
        assert_eq!((ran.stdout, ran.code), (run(flag, "").stdout, Some(0)), "{command}");
    }
}

#[test]
fn a_number_is_never_completed_with_file_names() {
    let script = |shell| run(&format!("completions {shell}"), "").stdout;
    assert!(!script("bash").contains("compgen -f"));
    assert!(!script("zsh").contains("_default"));
    assert!(
        script("fish")
            .lines()
            .filter(|line| line.contains("-l max"))
            .all(|line| line.ends_with("-r -f"))
    );
}

#[test]
fn ascii_is_accepted_everywhere_and_covers_stderr() {
    for (arguments, code) in [
        ("trace --ascii --secret 42 é 42 é", 0),
        ("--ascii review --secret 42 é 42", 0),
        ("stats --ascii", 0),
        ("flow --ascii", 0),
        ("worksheet --ascii", 0),
        ("completions bash --ascii", 0),
        ("practice --ascii", 1),
        ("--ascii", 1),
        ("--ascii --mode é", 2),
    ] {
        let ran = run(arguments, "é\n");
        assert!(ran.stdout.is_ascii() && ran.stderr.is_ascii(), "{arguments}");
        assert_eq!(ran.code, Some(code), "{arguments}");
    }
}

#[test]
fn an_ascii_stand_in_never_becomes_markup() {
    assert_has(&run("trace --ascii --secret 1 --format csv ━1", "").stdout, "'=1");
    assert_has(&run("trace --ascii --secret 1 --format markdown a│b", "").stdout, r"a\|b");
}

#[test]
fn every_mode_is_in_the_help_and_has_its_piped_rounds_pinned() {
    let refusal = run("--mode none", "").stderr;
    let modes = refusal.split("possible values: ").nth(1).unwrap().split(']').next().unwrap();
    for mode in modes.split(", ") {
        assert_has(&run("--help", "").stdout, mode);
        let greeting = run(&format!("--mode {mode}"), "").stdout;
        assert_has(
            include_str!("../fixtures/released/rounds.txt"),
            greeting.split('.').next().unwrap(),
        );
    }
}

#[test]
fn a_review_groups_its_thousands_in_every_sentence() {
    let stdout = run("review --max 2000 --secret 1500 1000 1001 1500", "").stdout;
    let numbers = stdout.split(|symbol: char| !symbol.is_ascii_digit());
    assert_eq!(numbers.map(str::len).max(), Some(3), "{stdout}");
    assert_has(&stdout, "Halving would guess 1,000; 1,500.");
}
