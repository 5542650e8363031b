//! Runs the commands that the manual shows.

use super::terminal::Terminal;
use super::{Home, Ran};

const CLASSROOM: &str = include_str!("../../docs/classroom.md");
const REFERENCE: &str = include_str!("../../docs/reference.md");
const README: &str = include_str!("../../README.md");

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn each_transcript_is_what_its_command_prints() {
    let transcripts =
        [CLASSROOM, REFERENCE, README].into_iter().flat_map(|page| blocks(page, "console"));
    let examples: Vec<_> = transcripts.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let home = Home::new();
        let ran = Ran::of(home.command("sh").args(["-c", command]));
        assert_eq!((ran.stdout.trim_end(), ran.code), (expected.trim_end(), Some(0)), "{command}");
    }
}

#[test]
fn each_game_on_the_classroom_page_starts() {
    let commands: Vec<_> = blocks(CLASSROOM, "sh\n").flat_map(str::lines).collect();
    assert!(commands.len() >= 5);
    for command in commands {
        let home = Home::new();
        let prompt = if command.contains("--verbose") { "Guess a value" } else { "? help" };
        Terminal::run(&home, command).wait_for(prompt);
    }
}

#[test]
fn the_documented_record_is_the_fixtures_first_line() {
    let first = include_str!("../fixtures/v1/rounds_with_ids.jsonl").lines().next().unwrap();
    super::assert_has(REFERENCE, first);
    super::assert_has(REFERENCE, include_str!("../fixtures/v1/daily_log.jsonl"));
}

#[test]
fn the_classrooms_picture_is_the_chart_that_flow_prints() {
    assert_eq!(
        super::run("flow --format svg", "").stdout,
        include_str!("../../docs/flowchart.svg")
    );
}

#[test]
fn the_classrooms_key_to_binary_search_is_the_games_own_trace() {
    let rows = |text: &str| -> Vec<String> {
        let cells = text.lines().map(|line| line.replace(' ', "").trim_matches('|').to_owned());
        cells
            .filter(|row| row.starts_with(char::is_numeric) && row.split('|').count() == 5)
            .collect()
    };
    let home = Home::new();
    let mut terminal = Terminal::run(&home, "numguess --mode reverse --plain");
    terminal.send("l\rh\rl\rh\rc\r/trace\rn\r").exit();
    let traced = rows(&terminal.screen().contents());
    assert_eq!((traced.len(), traced), (5, rows(CLASSROOM)));
}

#[test]
fn every_name_in_the_reading_list_is_in_the_file_that_was_last_named() {
    let page = include_str!("../../docs/architecture.md");
    let list = page.split("\n## ").find(|section| section.starts_with("Read these first")).unwrap();
    let steps: Vec<_> = list.lines().filter(|row| row.contains(".rs` |")).collect();
    assert!(steps.len() >= 6);
    for step in steps {
        let mut code = String::new();
        for name in step.split('`').skip(1).step_by(2) {
            if name.contains('/') {
                let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
                code = std::fs::read_to_string(file).unwrap();
            } else {
                super::assert_has(&code, name);
            }
        }
    }
}
