//! What programs may rely on. A case that has to change needs an upgrade step in the changelog.
//!
//! A case is `$ arguments < entries`, then the standard output, then the exit code. Spaces divide
//! the entries, and `_` stands for a space within one.

use std::fs;

use serde_json::Value;

use super::Home;

fn replay(cases: &str, check: impl Fn(&str, &str, &str)) {
    replay_with(include_str!("../fixtures/v1/rounds.jsonl"), cases, check);
}

/// Runs each case, and hands `check` what was printed and what was expected.
fn replay_with(rounds: &str, cases: &str, check: impl Fn(&str, &str, &str)) {
    let home = Home::new();
    fs::create_dir(home.data()).unwrap();
    fs::write(home.data().join("rounds.jsonl"), rounds).unwrap();
    for case in cases.strip_prefix("$ ").unwrap().split("\n$ ") {
        let (command, rest) = case.split_once('\n').unwrap();
        let (stdout, code) = rest.rsplit_once("exit ").unwrap();
        let (arguments, entries) = command.split_once(" < ").unwrap_or((command, ""));
        let ran = home.run(arguments, entries.replace(' ', "\n").replace('_', " "));
        check(&ran.stdout, stdout, command);
        assert_eq!(ran.code, code.trim().parse().ok(), "{command}");
    }
}

fn is_the_same(now: &str, released: &str, command: &str) {
    assert_eq!(now, released, "{command}");
}

#[test]
fn piped_rounds_in_every_mode() {
    replay(include_str!("../fixtures/released/rounds.txt"), is_the_same);
}

#[test]
fn piped_dailies() {
    replay(include_str!("../fixtures/released/dailies.txt"), is_the_same);
}

/// Its marks may be reworded, so these cases hold only the exit code.
#[test]
fn what_piped_practice_reads() {
    replay(include_str!("../fixtures/released/practice.txt"), |_, _, _| {});
}

#[test]
fn trace_tables_in_every_format() {
    replay(include_str!("../fixtures/released/tables.txt"), is_the_same);
}

/// Whether `now` differs from `released` by new fields alone.
fn extends(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(name, old)| now.get(name).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(a, b)| extends(a, b))
        }
        _ => now == released,
    }
}

fn only_gains_fields(now: &str, released: &str, command: &str) {
    let parse = |text| serde_json::from_str(text).unwrap();
    assert!(extends(&parse(now), &parse(released)), "{command}: {now}");
}

#[test]
fn json_only_gains_fields() {
    replay(include_str!("../fixtures/released/json.txt"), only_gains_fields);
    let dailies = include_str!("../fixtures/v1/dailies.jsonl");
    replay_with(dailies, include_str!("../fixtures/released/daily_json.txt"), only_gains_fields);
}

#[test]
fn fixtures_are_checked_out_as_they_were_written() {
    assert!(!include_str!("../fixtures/released/rounds.txt").contains('\r'));
}
