use std::sync::Barrier;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::testing::played;
use crate::text::stats::Chart;

const FIXTURE: &str = include_str!("../../tests/fixtures/v1/rounds.jsonl");

fn store(directory: &TempDir) -> Store {
    Store::new(Some(directory.path()), Access::ReadWrite)
}

fn won() -> Session {
    played("--seed 7", "50 6")
}

fn counts(summary: &Summary) -> (i64, i64, i64) {
    (summary.games.iter().map(|game| game.played).sum(), summary.damaged_lines, summary.newer_lines)
}

#[test]
fn a_round_is_written_as_the_fixture_has_it() {
    let session = played("--secret 17", "10 50 33 -14 a 20 15 17");
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_189_200);
    let line = serde_json::to_string(&Record::of(&session, time).unwrap()).unwrap();
    assert_eq!(Some(line.as_str()), FIXTURE.lines().next());
}

#[test]
fn every_version_1_round_opens_whole() {
    for line in FIXTURE.lines() {
        assert_eq!(serde_json::to_string(&Record::parse(line).unwrap()).unwrap(), line);
    }
}

#[test]
fn a_file_that_an_editor_saved_still_opens() {
    let edited = format!("\u{feff}{}\r\n", FIXTURE.replace('\n', "\r\n"));
    assert_eq!(counts(&Summary::read(edited.as_bytes()).unwrap()), (10, 0, 0));
}

#[test]
fn lines_that_could_not_have_been_played_are_skipped() {
    let good = FIXTURE.lines().next().unwrap();
    let bad = [
        good.replace("\"min\":1,", "\"min\":101,"),
        good.replace("\"min\":1,", "\"min\":-9223372036854775808,"),
        good.replace("classic", "liar").replace("\"max\":100", "\"max\":1000000"),
        good.replace("classic", "other"),
        good.replace("\"limit\":null", "\"limit\":0"),
        good.replace("correct", "low"),
        good.replace("\"version\":1", "\"version\":0"),
        "[".repeat(10_000),
    ];
    let file = [bad.join("\n").as_bytes(), b"\n\xff\0\n", good.as_bytes()].concat();
    assert_eq!(counts(&Summary::read(file.as_slice()).unwrap()), (1, 9, 0));
}

#[test]
fn a_torn_line_and_a_newer_one_are_kept_and_spoil_nothing() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(FILE_NAME);
    let before = format!("{{\"version\":2,\"turns\":\"?\"}}\n{}", &FIXTURE[..70]);
    fs::write(&path, &before).unwrap();
    assert_eq!(store(&directory).save(&won()), None);
    assert!(fs::read_to_string(path).unwrap().starts_with(&before));
    assert_eq!(counts(&store(&directory).summary().unwrap()), (1, 1, 1));
}

#[test]
fn twenty_writers_at_once_lose_nothing() {
    let (directory, start) = (tempdir().unwrap(), Barrier::new(20));
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| {
                start.wait();
                (0..10).for_each(|_| assert_eq!(store(&directory).save(&won()), None));
            });
        }
    });
    assert_eq!(counts(&store(&directory).summary().unwrap()), (200, 0, 0));
}

#[cfg(unix)]
#[test]
fn a_lock_that_is_never_released_loses_nothing() {
    let directory = tempdir().unwrap();
    let holder = File::create(directory.path().join(FILE_NAME)).unwrap();
    holder.lock().unwrap();
    assert_eq!(store(&directory).save(&won()), None);
    assert_eq!(counts(&store(&directory).summary().unwrap()), (1, 0, 0));
}

#[test]
fn some_rounds_are_not_saved() {
    let directory = tempdir().unwrap();
    store(&directory).save(&played("--secret 42", "42"));
    store(&directory).save(&played("--seed 7", "50"));
    Store::new(Some(directory.path()), Access::ReadOnly).save(&won());
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gets_one_notice_with_the_path_and_the_cause() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(FILE_NAME);
    std::os::unix::fs::symlink("/dev/full", &path).unwrap();
    let mut store = store(&directory);
    let notice = store.save(&won()).unwrap();
    assert!(notice.contains(path.to_str().unwrap()) && notice.contains("No space"), "{notice}");
    assert_eq!(store.save(&won()), None);
    assert_eq!(counts(&store.summary().unwrap()), (0, 0, 0));
}

#[test]
fn very_long_rounds_share_the_last_row_of_the_chart() {
    let directory = tempdir().unwrap();
    for repeats in [9, 500] {
        store(&directory).save(&played("--seed 7", &format!("{} 6", "50 ".repeat(repeats))));
    }
    let chart = Chart::of(&store(&directory).summary().unwrap().games[0]);
    let last = chart.rows.last().unwrap();
    assert_eq!((last.label.as_str(), last.player.percent().as_str()), ("10+", "100%"));
}
