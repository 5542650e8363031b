//! `daily.json` version 1.

use super::*;

const KEPT: &str = include_str!("../../../tests/fixtures/v1/daily.json");
/// Two endings that couldn't be saved, a loss and a win, and then a round that is still on.
const THREE_DAYS: &str = include_str!("../../../tests/fixtures/v1/daily_three_days.json");

fn with_old_file(contents: &str) -> TempDir {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("daily.json"), contents).unwrap();
    directory
}

#[test]
fn every_day_opens_whole_and_no_longer_needs_the_file() {
    let directory = with_old_file(THREE_DAYS);
    assert_eq!(summary(&directory).dailies.len(), 2);
    open(&directory);
    let (dir, disk) = FaultyDisk::under(directory.path());
    guess(&mut open_on(dir), "1");
    assert_eq!(disk.take_openings("daily.json"), 0);
    for (day, made, tips, ending) in [
        ("2026-12-25", &[100][..], &[][..], Some(Ending::GaveUp)),
        ("2026-12-26", &[250, 391], &[2], Some(Ending::Won)),
        ("2026-12-27", &[500, 750], &[1], None),
    ] {
        TODAY.set(day);
        let recorder = open(&directory);
        assert_eq!((&guesses(&recorder)[..], recorder.session().tipped()), (made, tips));
        assert_eq!(recorder.session().round().ending(), ending);
    }
    assert_eq!(saved_lines(&directory), 2);
}

#[test]
fn it_may_be_interrupted_at_any_byte() {
    let whole = with_old_file(KEPT);
    open(&whole);
    let log = fs::read(whole.path().join("daily/2026-12-25.jsonl")).unwrap();
    for length in 0..=log.len() {
        let directory = with_old_file(KEPT);
        fs::create_dir(directory.path().join("daily")).unwrap();
        fs::write(directory.path().join("daily/2026-12-25.jsonl"), &log[..length]).unwrap();
        let reopen = || open_on(FaultyDisk::under(directory.path()).0);
        assert!(guess(&mut reopen(), "175").starts_with("[Resumed"));
        let expected = Progress { guesses: vec![100, 150, 175], tips: vec![3], gave_up: false };
        assert_eq!(Progress::of(reopen().session()), expected);
    }
}

#[test]
fn windows_that_open_together_bring_it_in_once() {
    for _ in 0..10 {
        let (directory, start) = (with_old_file(THREE_DAYS), Barrier::new(4));
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    start.wait();
                    open(&directory);
                });
            }
        });
        TODAY.set("2026-12-27");
        let record = read(&fs::read(directory.path().join(ROUNDS)).unwrap());
        assert_eq!((counts(&record), guesses(&open(&directory))), ((2, 0, 0), vec![500, 750]));
    }
}

#[test]
fn one_that_cannot_be_understood_is_reported_and_left_alone() {
    let spoilt = [("100", "999"), ("[3]", "[9]"), ("[3]", "[2,1]"), (":1,", ":2,"), ("}}}", "")];
    for contents in spoilt.map(|(good, bad)| KEPT.replace(good, bad)) {
        let directory = with_old_file(&contents);
        assert_eq!(guess(&mut open(&directory), "1 196"), "[]", "{contents}");
        assert_eq!((guesses(&open(&directory)), saved_lines(&directory)), (vec![1, 196], 1));
        assert!(skipped(&summary(&directory)).ends_with("daily.json."), "{contents}");
        assert_eq!(fs::read_to_string(directory.path().join("daily.json")).unwrap(), contents);
    }
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    assert_eq!(guesses(&open(&with_old_file(&format!("\u{feff}{KEPT}")))), [100, 150]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_stays_a_link() {
    let (elsewhere, directory) = (with_old_file(KEPT), tempdir().unwrap());
    let link = directory.path().join("daily.json");
    std::os::unix::fs::symlink(elsewhere.path().join("daily.json"), &link).unwrap();
    guess(&mut open(&directory), "196");
    assert_eq!((guesses(&open(&directory)), link.is_symlink()), (vec![100, 150, 196], true));
}

#[test]
fn its_moves_come_first_however_late_it_can_be_read() {
    let directory = with_old_file(KEPT);
    let (dir, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Read, "daily.json");
    let mut unread = open_on(dir);
    guess(&mut unread, "1");
    assert!(skipped(&unread.stats().unwrap().summary).contains("daily.json"));
    guess(&mut open(&directory), "196");
    assert_eq!(summary(&directory).dailies[&today()].progress.guesses, [100, 150, 1, 196]);
}

#[test]
fn one_that_cannot_be_read_stops_neither_a_sum_nor_an_ending() {
    let directory = tempdir().unwrap();
    fs::create_dir(directory.path().join("daily.json")).unwrap();
    guess(&mut open(&directory), "196");
    assert_eq!((summary(&directory).dailies_won(), saved_lines(&directory)), (1, 1));
}

#[test]
fn it_is_not_finished_until_its_moves_are_synced() {
    let directory = with_old_file(KEPT);
    let (dir, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::SyncAndDrop, ".jsonl");
    assert_eq!(guesses(&open_on(dir)), [100, 150]);
    assert_eq!(guesses(&open(&directory)), [100, 150]);
}
