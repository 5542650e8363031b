mod daily;
mod faults;
mod faulty_disk;
mod line_mode;
mod migration;
mod two_windows;

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;
use std::sync::{Arc, Barrier};
use std::thread;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

pub use self::faulty_disk::{FaultyDisk, Operation};
use super::data_dir::{LOCK_PATIENCE, local_date};
use super::disk::{Disk, RealDisk};
use super::lines::MAX_LINE;
use super::progress::Progress;
use super::saved_round::SavedRound;
use super::*;
use crate::game::{Mode, Session};
use crate::model::{Ending, Entry};
use crate::testing::{TODAY, date, guessing_modes, played, seeded, session, today};
use crate::text::histogram::Histogram;
use crate::text::saving;

const FIXTURE: &str = include_str!("../../tests/fixtures/v1/rounds.jsonl");
const WITH_IDS: &str = include_str!("../../tests/fixtures/v1/rounds_with_ids.jsonl");
const DAILIES: &str = include_str!("../../tests/fixtures/v1/dailies.jsonl");

fn data_dir(directory: &TempDir, access: Access) -> DataDir {
    let mut dir = DataDir::new(Some(directory.path()), access);
    dir.today = today;
    dir
}

fn writable_dir(directory: &TempDir) -> DataDir {
    data_dir(directory, Access::ReadWrite)
}

fn append(directory: &Path, session: &Session) {
    let mut store = Store::open(DataDir::new(Some(directory), Access::ReadWrite));
    store.add_round(session);
    store.save();
    assert!(store.unsaved.is_none());
}

/// What `numguess stats` would sum.
fn summary(directory: &TempDir) -> Summary {
    Store::open(data_dir(directory, Access::ReadOnly)).summary().unwrap()
}

fn line_of(session: &Session) -> String {
    SavedRound::of(session, new_id(), SystemTime::now()).unwrap().line()
}

fn saved_lines(directory: &TempDir) -> usize {
    fs::read_to_string(directory.path().join(ROUNDS)).unwrap_or_default().lines().count()
}

/// A window on today's daily. Until a test changes the date, its number is 196.
fn open_on(dir: DataDir) -> Recorder {
    let mut recorder = Recorder::new(session(""), dir);
    recorder.open_daily();
    recorder
}

fn open(directory: &TempDir) -> Recorder {
    open_on(writable_dir(directory))
}

/// Enters each as a player does, who reads the news and tries again if it was refused.
fn guess(recorder: &mut Recorder, guesses: &str) -> String {
    let mut news = recorder.take_news();
    for guess in guesses.split_whitespace() {
        recorder.refresh();
        while !recorder.enter(Entry::new(guess)) {
            news.extend(recorder.take_news());
        }
    }
    news.extend(recorder.take_news());
    format!("{news:?}")
}

fn guesses(recorder: &Recorder) -> Vec<i64> {
    Progress::of(recorder.session()).guesses
}

fn warnings(recorder: &Recorder) -> String {
    recorder.warning().map(saving::warning).unwrap_or_default()
}

fn has_unsaved(recorder: &Recorder) -> bool {
    warnings(recorder).starts_with("Not yet saved, because")
}

fn read(file: &[u8]) -> Summary {
    read_on("2026-12-25", file)
}

fn read_on(today: &str, file: impl io::BufRead) -> Summary {
    Summary::read(file, Path::new(ROUNDS), date(today)).unwrap()
}

/// All that Stats says of what it left out.
fn skipped(summary: &Summary) -> String {
    summary.skipped.iter().map(saving::skipped).collect()
}

fn won() -> Session {
    played("--seed 7", "50 6")
}

/// The rounds played, the damaged lines and the newer ones.
fn counts(summary: &Summary) -> (i64, usize, usize) {
    let lines = |kind| {
        let count = |skipped: &Skipped| match *skipped {
            Skipped::Lines { why, count, .. } if why == kind => count,
            _ => 0,
        };
        summary.skipped.iter().map(count).sum()
    };
    let played: i64 = summary.games.values().map(|tally| tally.played).sum();
    (played + summary.dailies_played(), lines(BadLine::Damaged), lines(BadLine::Newer))
}

#[test]
fn a_round_is_written_as_the_fixture_has_it() {
    let session = played("--secret 17", "10 50 33 -14 a 20 15 17");
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_189_200);
    let line = SavedRound::of(&session, "5be0c41d7a39f268".into(), time).unwrap().line();
    assert_eq!(Some(line.as_str()), WITH_IDS.lines().next());
}

#[test]
fn a_record_that_is_joined_to_its_copy_counts_each_round_with_an_id_once() {
    assert_eq!(counts(&read(WITH_IDS.repeat(2).as_bytes())), (2, 0, 0));
    assert_eq!(counts(&read(FIXTURE.repeat(2).as_bytes())), (20, 0, 0));
}

#[test]
fn a_damaged_line_does_not_use_its_id_up() {
    let damaged = WITH_IDS.replace("\"limit\":null", "\"limit\":0");
    assert_eq!(counts(&read((damaged + WITH_IDS).as_bytes())), (2, 2, 0));
}

#[test]
fn a_clock_before_1970_still_gives_a_date_and_a_record() {
    let midsummer = SystemTime::UNIX_EPOCH - Duration::from_secs(200 * 24 * 3600);
    assert!(local_date(midsummer).to_string().starts_with("1969-06-1"));
    let line = SavedRound::of(&won(), new_id(), midsummer).unwrap().line();
    assert_eq!(counts(&read(line.as_bytes())), (1, 0, 0));
}

#[test]
fn every_version_1_round_opens_whole() {
    for line in FIXTURE.lines().chain(DAILIES.lines()).chain(WITH_IDS.lines()) {
        assert_eq!(SavedRound::parse(line).unwrap().line(), line);
    }
}

#[test]
fn a_file_that_an_editor_saved_still_opens() {
    let edited = format!("\u{feff}{}\r\n", FIXTURE.replace('\n', "\r\n"));
    assert_eq!(counts(&read(edited.as_bytes())), (10, 0, 0));
}

#[test]
fn lines_that_could_not_have_been_played_are_skipped() {
    let good = FIXTURE.lines().next().unwrap();
    let bad = [
        good.replace("\"min\":1,", "\"min\":101,"),
        good.replace("\"min\":1,", "\"min\":-9223372036854775808,"),
        good.replace("classic", "liar").replace("\"max\":100", "\"max\":1000000"),
        good.replace("\"limit\":null", "\"limit\":0"),
        good.replace("correct", "low"),
        good.replace("\"version\":1", "\"version\":0"),
        good.replace('}', ",\"daily\":\"2026/12/22\"}"),
        "[".repeat(10_000),
    ];
    let file = [bad.join("\n").as_bytes(), b"\n\xff\0\n", good.as_bytes()].concat();
    assert_eq!(counts(&read(&file)), (1, 9, 0));
}

#[test]
fn a_torn_line_and_a_newer_one_are_kept_and_spoil_nothing() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(ROUNDS);
    let before = format!("{{\"version\":2,\"turns\":\"?\"}}\n{}", &FIXTURE[..70]);
    fs::write(&path, &before).unwrap();
    append(directory.path(), &won());
    assert!(fs::read_to_string(path).unwrap().starts_with(&before));
    assert_eq!(counts(&summary(&directory)), (1, 1, 1));
}

#[test]
fn a_damaged_line_is_named_as_an_editor_numbers_it_until_it_is_removed() {
    let good = FIXTURE.lines().next().unwrap();
    let told = |lines: &[&str]| skipped(&read(lines.join("\r\n").as_bytes()));
    assert_eq!(
        told(&[good, "", "{", good, "x"]),
        "Skipped 2 lines, starting with line 3, of rounds.jsonl: damaged."
    );
    assert_eq!(told(&[good, "", good, "x"]), "Skipped line 4 of rounds.jsonl: damaged.");
    assert_eq!(told(&[good, "", good]), "");
}

#[test]
fn twenty_writers_at_once_lose_nothing() {
    let (directory, start) = (tempdir().unwrap(), Barrier::new(20));
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| {
                start.wait();
                for _ in 0..10 {
                    append(directory.path(), &won());
                }
            });
        }
    });
    assert_eq!(counts(&summary(&directory)), (200, 0, 0));
}

#[test]
fn a_writer_waits_for_the_lock_and_then_writes_all_the_same() {
    let directory = tempdir().unwrap();
    let holder = File::create(directory.path().join("rounds.lock")).unwrap();
    holder.lock().unwrap();
    let started = Instant::now();
    append(directory.path(), &won());
    assert!(started.elapsed() >= LOCK_PATIENCE, "the lock was ignored");
    assert_eq!(counts(&summary(&directory)), (1, 0, 0));
}

#[test]
fn a_sync_may_fail_in_silence_only_by_being_unsupported() {
    let passes = |kind: ErrorKind| disk::unless_unsupported(Err(kind.into())).is_ok();
    assert_eq!([ErrorKind::Unsupported, ErrorKind::InvalidInput].map(passes), [true; 2]);
    let failures = [ErrorKind::Other, ErrorKind::StorageFull, ErrorKind::StaleNetworkFileHandle];
    assert_eq!(failures.map(passes), [false; 3]);
}

#[cfg(unix)]
#[test]
fn an_io_error_in_a_sync_is_a_failure() {
    use rustix::io::Errno;
    let passes = |error: Errno| disk::unless_unsupported(Err(error.into())).is_ok();
    assert_eq!([Errno::IO, Errno::DQUOT].map(passes), [false; 2]);
    assert_eq!([Errno::INVAL, Errno::NOTSUP].map(passes), [true; 2]);
}

#[cfg(unix)]
#[test]
fn the_directory_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let parent = tempdir().unwrap();
    let directory = parent.path().join("numguess");
    append(&directory, &won());
    assert_eq!(fs::metadata(directory).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn some_rounds_are_not_saved_and_say_why() {
    let directory = tempdir().unwrap();
    let why = |flags, entries, access| {
        let dir = DataDir::new(Some(directory.path()), access);
        let mut recorder = Recorder::new(played(flags, entries), dir);
        recorder.give_up();
        recorder.why_not_counted().unwrap()
    };
    assert_eq!(why("--secret 42", "42", Access::ReadWrite), NotSaved::ChosenSecret);
    assert_eq!(why("", "abc", Access::ReadWrite), NotSaved::NoGuess);
    assert_eq!(why("--daily 2026-12-25", "50", Access::ReadWrite), NotSaved::ChosenDate);
    assert_eq!(why("", "50", Access::ReadOnly), NotSaved::ReadOnly);
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 0);
}

#[test]
fn whatever_follows_its_end_a_round_is_saved_once() {
    let directory = tempdir().unwrap();
    let mut recorder = Recorder::new(session("--seed 7"), writable_dir(&directory));
    recorder.enter(Entry::new("6"));
    recorder.enter(Entry::new("6"));
    recorder.give_up();
    recorder.leave();
    recorder.replay();
    assert_eq!(counts(&summary(&directory)), (1, 0, 0));
}

#[cfg(unix)]
#[test]
fn a_failed_write_is_told_with_the_path_and_the_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let directory = file.path().join("data");
    let mut recorder =
        Recorder::new(session("--seed 7"), DataDir::new(Some(&directory), Access::ReadWrite));
    guess(&mut recorder, "6");
    let notice = warnings(&recorder);
    assert!(
        notice.contains(directory.to_str().unwrap()) && notice.contains("Not a directory"),
        "{notice}"
    );
}

#[test]
fn an_unknown_mode_is_from_a_newer_version() {
    let line = FIXTURE.lines().next().unwrap().replace("classic", "duel");
    let file = format!("{line}\n{}", r#"{"version":1,"mode":"duel","turns":7}"#);
    assert_eq!(counts(&read(file.as_bytes())), (0, 0, 2));
}

#[test]
fn the_longest_round_fits_a_line_and_a_longer_line_is_skipped() {
    let widest_turn = r#"[-1000000000,"high"],"#.len();
    assert!(crate::model::MAX_ENTRIES * widest_turn + 1000 < MAX_LINE);
    // Only its length is wrong with this line.
    let padding = io::repeat(b' ').take(MAX_LINE as u64);
    let summary = read_on("2026-12-25", BufReader::new(padding.chain(FIXTURE.as_bytes())));
    assert_eq!(counts(&summary), (9, 1, 0));
}

#[test]
fn very_long_rounds_share_the_last_row_of_the_chart() {
    let directory = tempdir().unwrap();
    for repeats in [9, 500] {
        append(directory.path(), &played("--seed 7", &format!("{} 6", "50 ".repeat(repeats))));
    }
    let chart = Histogram::of(summary(&directory).games.values().next().unwrap(), None).unwrap();
    let last = chart.rows.last().unwrap();
    assert_eq!(format!("{} {}", last.label, last.player), "10+ 1");
}

#[test]
fn the_days_first_round_counts_and_comes_back_as_it_was() {
    let directory = tempdir().unwrap();
    let mut first = open(&directory);
    first.enter(Entry::new("7"));
    // Midnight passes before the round is saved.
    TODAY.set("2026-12-26");
    while let Some(tip) = first.tip() {
        first.enter(Entry::new(&tip.guess.to_string()));
    }
    let line = fs::read_to_string(directory.path().join(ROUNDS)).unwrap();
    assert!(
        line.starts_with("{\"version\":1,") && line.ends_with(",\"daily\":\"2026-12-25\"}\n"),
        "{line}"
    );

    TODAY.set("2026-12-25");
    let (first, mut later) = (first.session(), open(&directory));
    assert_eq!(later.session().round(), first.round());
    assert_eq!(
        later.session().review().map(|review| (review.stars, review.tips)),
        first.review().map(|review| (review.stars, review.tips))
    );
    later.replay();
    later.enter(Entry::new(&first.revealed().unwrap().to_string()));
    assert_eq!(later.why_not_counted(), Some(NotSaved::Replay));
    assert_eq!(counts(&summary(&directory)), (1, 0, 0));
}

#[test]
fn the_daily_streak_counts_calendar_days_in_any_order() {
    // Days of December 2026, negative for a loss. Today is the 25th.
    let streak = |days: &[i32]| {
        let line = |&day: &i32| {
            let round = FIXTURE.lines().nth(if day > 0 { 9 } else { 3 }).unwrap();
            round.replace('}', &format!(",\"daily\":\"2026-12-{:02}\"}}\n", day.abs()))
        };
        let streak = read(days.iter().map(line).collect::<String>().as_bytes()).daily_streak();
        (streak.current, streak.longest)
    };
    assert_eq!(streak(&[20, 21, 22, 24, 25]), (2, 3));
    assert_eq!(streak(&[23, 24]), (2, 2));
    assert_eq!(streak(&[22, 23]), (0, 2));
    assert_eq!(streak(&[23, 24, -25, 25]), (0, 2));
    assert_eq!(streak(&[24, 26, 25, 25, 24, 31]), (3, 3));
}

#[test]
fn tips_and_costly_guesses_are_saved_in_every_mode() {
    for &mode in Mode::ALL {
        let mut session = played(&format!("--mode {} --seed 7", mode.profile().name), "100");
        let tips = usize::from(session.tip().is_some());
        session.give_up();
        let line = line_of(&session);
        let costly = session.review().unwrap().costly_guesses;
        assert!(line.ends_with(&format!("\"tips\":{tips},\"costly\":{costly}}}")), "{line}");
        assert_eq!(costly, session.round().tries());
    }
}

#[test]
fn a_round_that_was_graded_without_its_limit_opens_and_is_graded_with_it() {
    let today = played("--secret 30 --limit 3", "4 100 30");
    let line = line_of(&today);
    let saved = line.replace("\"costly\":1", "\"costly\":3");
    assert_ne!(saved, line);
    assert_eq!(read(saved.as_bytes()).recent[0].unwrap().count(), 2);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_saved_round_has_the_stars_that_it_was_shown_with(
        mode in prop::sample::select(guessing_modes()),
        seed: u64,
        limit in 1..9,
        offsets in prop::collection::vec(-9_i64..=9, 0..5),
    ) {
        let mode = mode.profile().name;
        let mut session = session(&format!("--mode {mode} --max 30 --limit {limit} --seed {seed}"));
        let mut offsets = offsets.into_iter();
        while !session.round().is_over() {
            let possible = session.round().possible();
            let guess = possible.nth(possible.count() / 2) + offsets.next().unwrap_or(0);
            session.enter(Entry::new(&guess.to_string()));
        }
        let line = line_of(&session);
        prop_assert_eq!(read(line.as_bytes()).recent, [session.review().unwrap().stars]);
    }
}
