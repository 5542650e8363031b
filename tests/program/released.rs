//! What programs may rely on, as a release printed it. Add cases, but never change one.
//!
//! A case is `$ arguments < entries`, then the standard output, then the exit code.

use std::fs;

use serde_json::Value;

use super::Home;

/// Runs each case, and hands `check` what was printed and what the release printed.
fn replay(cases: &str, check: impl Fn(&str, &str, &str)) {
    let home = Home::new();
    fs::create_dir(home.data()).unwrap();
    let rounds = include_str!("../fixtures/v1/rounds.jsonl");
    fs::write(home.data().join("rounds.jsonl"), rounds).unwrap();
    for case in cases.strip_prefix("$ ").unwrap().split("\n$ ") {
        let (command, rest) = case.split_once('\n').unwrap();
        let (stdout, code) = rest.rsplit_once("exit ").unwrap();
        let (arguments, entries) = command.split_once(" < ").unwrap_or((command, ""));
        let ran = home.run(arguments, entries.replace(' ', "\n"));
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

#[test]
fn json_only_gains_fields() {
    replay(include_str!("../fixtures/released/json.txt"), |now, released, command| {
        let parse = |text| serde_json::from_str(text).unwrap();
        assert!(extends(&parse(now), &parse(released)), "{command}: {now}");
    });
}
