//! The day's first round, as it is kept on disk.

use super::*;
use crate::model::Ending;
use crate::store::progress::Progress;

fn open(directory: &TempDir) -> Recorder {
    let mut recorder = Recorder::new(session(""), store(directory));
    recorder.open_daily();
    recorder
}

fn guess(recorder: &mut Recorder, guesses: &str) -> String {
    for guess in guesses.split_whitespace() {
        recorder.enter(Entry::new(guess));
    }
    format!("{:?}", recorder.take_news())
}

fn guesses(recorder: &Recorder) -> Vec<i64> {
    Progress::of(recorder.session()).guesses
}

const KEPT: &str = include_str!("../../../tests/fixtures/v1/daily.json");
/// Two endings that couldn't be saved, a loss and a win, and then a round that is still on.
const THREE_DAYS: &str = include_str!("../../../tests/fixtures/v1/daily_three_days.json");

#[test]
fn every_day_of_a_version_1_file_opens_whole() {
    for (day, made, tips, ending) in [
        ("2026-12-25", &[100][..], 0, Some(Ending::GaveUp)),
        ("2026-12-26", &[250, 391], 1, Some(Ending::Won)),
        ("2026-12-27", &[500, 750], 1, None),
    ] {
        let directory = tempdir().unwrap();
        fs::write(directory.path().join(PROGRESS), THREE_DAYS).unwrap();
        TODAY.set(day);
        let recorder = open(&directory);
        assert_eq!(guesses(&recorder), made);
        assert_eq!(recorder.session().tipped().len(), tips);
        assert_eq!(recorder.session().round().ending(), ending);
    }
}

#[test]
fn guesses_and_tips_are_written_as_the_fixture_has_them_and_come_back() {
    let directory = tempdir().unwrap();
    let mut first = open(&directory);
    guess(&mut first, "100 x 150");
    first.tip();
    first.start(session("").settings());
    assert_eq!(fs::read_to_string(directory.path().join(PROGRESS)).unwrap(), KEPT);
    assert_eq!(counts(&store(&directory).summary().unwrap()), (0, 0, 0));

    let mut later = open(&directory);
    assert_eq!(guess(&mut later, ""), "[Resumed]");
    assert_eq!((guesses(&later), later.session().tipped()), (vec![100, 150], &[3][..]));
    guess(&mut later, "196");
    assert_eq!(counts(&store(&directory).summary().unwrap()), (1, 0, 0));
    assert!(!fs::read_to_string(directory.path().join(PROGRESS)).unwrap().contains("2026"));
}

#[test]
fn a_crash_in_mid_write_loses_no_earlier_guess() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join(PROGRESS), KEPT).unwrap();
    fs::write(directory.path().join("daily.new"), &KEPT[..30]).unwrap();
    assert_eq!(guess(&mut open(&directory), "175"), "[Resumed]");
    assert_eq!(guesses(&open(&directory)), [100, 150, 175]);
}

#[test]
fn a_damaged_file_is_reported_once_and_replaced() {
    let spoilt = [("100", "999"), ("[3]", "[9]"), ("[3]", "[2,1]"), (":1,", ":2,"), ("}}}", "")];
    for (good, bad) in spoilt {
        let directory = tempdir().unwrap();
        fs::write(directory.path().join(PROGRESS), KEPT.replace(good, bad)).unwrap();
        assert_eq!(guess(&mut open(&directory), "1 2").matches("Damaged").count(), 1, "{bad}");
        assert_eq!(guesses(&open(&directory)), [1, 2]);
    }
}

#[test]
fn a_failed_read_and_a_failed_write_are_each_told_once_and_the_round_is_played() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join(PROGRESS), "{").unwrap();
    fs::create_dir(directory.path().join("daily.new")).unwrap();
    let news = guess(&mut open(&directory), "1 2 196");
    assert_eq!(["ResumeDaily", "KeepDaily"].map(|task| news.matches(task).count()), [1, 1]);
    assert_eq!(guesses(&open(&directory)), [1, 2, 196]);
}

fn kept_days(directory: &TempDir) -> Vec<String> {
    let kept = fs::read_to_string(directory.path().join(PROGRESS)).unwrap();
    let kept: serde_json::Value = serde_json::from_str(&kept).unwrap();
    kept["days"].as_object().unwrap().keys().cloned().collect()
}

#[test]
fn an_ending_that_could_not_be_saved_is_saved_at_the_next_opening() {
    let directory = tempdir().unwrap();
    fs::create_dir(directory.path().join(ROUNDS)).unwrap();
    open(&directory).give_up();
    assert_eq!(why_not_saved(&open(&directory)), Some(NotSaved::Failed));
    fs::remove_dir(directory.path().join(ROUNDS)).unwrap();
    assert!(open(&directory).session().round().is_over());
    assert_eq!(store(&directory).summary().unwrap().day(today()), Day::GaveUp);
    assert!(kept_days(&directory).is_empty());
}

#[test]
fn an_ending_whose_sync_failed_is_kept_too_and_never_saved_twice() {
    let directory = tempdir().unwrap();
    let mut recorder = Recorder::new(session(""), failing_to_sync(&directory));
    recorder.open_daily();
    recorder.give_up();
    assert_eq!(kept_days(&directory), ["2026-12-25"]);
    open(&directory);
    assert!(kept_days(&directory).is_empty());
    assert_eq!(fs::read_to_string(directory.path().join(ROUNDS)).unwrap().lines().count(), 1);
}

#[test]
fn the_next_opening_may_be_on_a_later_day() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join(PROGRESS), THREE_DAYS).unwrap();
    TODAY.set("2026-12-27");
    guess(&mut open(&directory), "575");
    let summary = store(&directory).summary().unwrap();
    assert_eq!(summary.day(date("2026-12-25")), Day::GaveUp);
    assert_eq!(summary.daily_streak().current, 2);
    assert!(kept_days(&directory).is_empty());
}

#[test]
fn windows_that_open_together_save_an_ending_once() {
    for _ in 0..10 {
        let directory = tempdir().unwrap();
        fs::write(directory.path().join(PROGRESS), THREE_DAYS).unwrap();
        let start = Barrier::new(4);
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    start.wait();
                    open(&directory);
                });
            }
        });
        let file = fs::read_to_string(directory.path().join(ROUNDS)).unwrap();
        assert_eq!(file.matches("2026-12-25").count(), 1);
    }
}

#[test]
fn an_entry_that_changes_nothing_writes_nothing() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(PROGRESS);
    guess(&mut open(&directory), "x");
    assert!(!path.exists());

    // Any write would drop the spaces.
    let spaced = KEPT.replace(':', ": ");
    fs::write(&path, &spaced).unwrap();
    let mut recorder = open(&directory);
    guess(&mut recorder, "x 0");
    recorder.tip();
    assert_eq!(fs::read_to_string(path).unwrap(), spaced);
}

#[test]
fn a_window_that_finds_the_round_finished_writes_nothing() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(PROGRESS);
    let mut behind = open(&directory);
    guess(&mut open(&directory), "196");
    fs::remove_file(&path).unwrap();
    assert_eq!(guess(&mut behind, "100"), "[FinishedElsewhere]");
    assert!(!path.exists());
}

#[test]
fn the_file_stays_small_whatever_is_played() {
    let directory = tempdir().unwrap();
    let path = directory.path().join(PROGRESS);
    fs::write(&path, KEPT.replace("100,150", &vec!["100"; 1999].join(","))).unwrap();
    let mut recorder = open(&directory);
    assert_eq!(guess(&mut recorder, "1 2 3").matches("TooManyGuesses").count(), 1);
    assert_eq!((guesses(&recorder).len(), guesses(&open(&directory)).len()), (2002, 2000));
    for day in ["2026-12-26", "2026-12-27", "2026-12-28"] {
        TODAY.set(day);
        guess(&mut open(&directory), "1");
    }
    assert!(fs::metadata(path).unwrap().len() < 300);
}

#[test]
fn a_game_that_saves_nothing_neither_reads_nor_writes_it() {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join(PROGRESS), KEPT).unwrap();
    let mut no_save =
        Recorder::new(session(""), Store { access: Access::ReadOnly, ..store(&directory) });
    no_save.open_daily();
    for mut recorder in [no_save, Recorder::new(session("--daily 2026-12-25"), store(&directory))] {
        guess(&mut recorder, "7");
        assert_eq!(guesses(&recorder), [7]);
    }
    assert_eq!(fs::read_to_string(directory.path().join(PROGRESS)).unwrap(), KEPT);
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}

#[test]
fn windows_that_race_make_one_round() {
    let (directory, start) = (tempdir().unwrap(), Barrier::new(4));
    thread::scope(|scope| {
        for own in ["1 2 3", "4 5 6", "7 8 9", "10 11 12"] {
            scope.spawn(|| {
                let mut recorder = open(&directory);
                start.wait();
                guess(&mut recorder, own);
                start.wait();
                guess(&mut recorder, "196");
            });
        }
    });
    let file = fs::read_to_string(directory.path().join(ROUNDS)).unwrap();
    assert_eq!((file.lines().count(), guesses(&open(&directory)).len()), (1, 13));
}

#[test]
fn yesterdays_window_finishes_its_round_and_leaves_todays_alone() {
    let directory = tempdir().unwrap();
    let mut yesterday = open(&directory);
    guess(&mut yesterday, "100");
    TODAY.set("2026-12-26");
    assert_eq!(guess(&mut open(&directory), "250"), "[]");
    assert_eq!(store(&directory).summary().unwrap().dailies.len(), 0);
    assert_eq!(guess(&mut yesterday, "150 196"), "[]");
    yesterday.replay();
    assert_eq!((guess(&mut yesterday, ""), guesses(&yesterday)), ("[Resumed]".into(), vec![250]));
}

#[test]
fn of_two_lines_for_a_date_only_the_first_counts() {
    let (won, lost) = (DAILIES.lines().next().unwrap(), DAILIES.lines().nth(3).unwrap());
    let summary = read(format!("{lost}\n{}", won.replace("12-15", "12-18")).as_bytes());
    assert_eq!((counts(&summary), summary.dailies_won()), ((1, 0, 0), 0));
    assert_eq!(summary.recent, [None]);
}

#[test]
fn a_week_is_told_in_a_sentence() {
    let on = |today| {
        crate::text::calendar::this_week(&Summary::read(DAILIES.as_bytes(), date(today)).unwrap())
    };
    let week = "This week: Monday 3 stars, Tuesday 2 stars, Wednesday 1 star, Thursday gave up, \
                Friday gave up, Saturday missed, Sunday 3 stars.";
    assert_eq!([on("2025-12-21"), on("2025-12-22")], [week, "This week: Monday still open."]);
}

/// An input that has nothing in it, and during which something else happens.
struct Meanwhile<F>(F);

impl<F: FnMut()> Read for Meanwhile<F> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0();
        Ok(0)
    }
}

/// What line mode prints at a terminal, where `meanwhile` happens between two lots of typing.
fn line_mode(directory: &TempDir, before: &str, meanwhile: impl FnMut(), after: &str) -> String {
    use crate::line_mode::{Console, LineGame, Output, Source};
    use crate::text::{Charset, Notation};

    let mut printed = Vec::new();
    let writer = Box::new(&mut printed);
    let out = Output { writer, wraps: false, notation: Notation::Plain, charset: Charset::Unicode };
    let input = before.as_bytes().chain(Meanwhile(meanwhile)).chain(after.as_bytes());
    LineGame::new(&mut open(directory), Console::new(input, out, Source::Terminal)).run().unwrap();
    String::from_utf8(printed).unwrap()
}

#[track_caller]
fn assert_in_order(printed: &str, phrases: &[&str]) {
    let places: Vec<_> = phrases.iter().map(|phrase| printed.find(phrase)).collect();
    assert!(places[0].is_some() && places.is_sorted(), "{phrases:?} in\n{printed}");
}

#[test]
fn in_line_mode_a_yes_on_the_next_morning_opens_the_new_puzzle() {
    let directory = tempdir().unwrap();
    let printed = line_mode(&directory, "196\n", || TODAY.set("2026-12-26"), "yes\n391\nno\n");
    assert!(printed.contains("Today's puzzle is ready."));
    assert_eq!(store(&directory).summary().unwrap().daily_streak().current, 2);
}

#[test]
fn a_puzzle_that_has_been_played_is_not_announced_as_ready() {
    let directory = tempdir().unwrap();
    let next_morning = || {
        TODAY.set("2026-12-26");
        guess(&mut open(&directory), "391");
    };
    let printed = line_mode(&directory, "196\n", next_morning, "yes\nno\n");
    assert!(printed.contains("You have played today's") && !printed.contains("ready"), "{printed}");
}

#[test]
fn yesterdays_puzzle_is_not_called_todays() {
    let directory = tempdir().unwrap();
    let overnight = || {
        guess(&mut open(&directory), "196");
        TODAY.set("2026-12-26");
    };
    let printed = line_mode(&directory, "", overnight, "100\nno\n");
    assert_in_order(&printed, &["Another window has finished", "Correct!", "a new puzzle today"]);
    assert!(!printed.contains("played today's"), "{printed}");
}

#[test]
fn another_windows_moves_are_told_before_what_follows_from_them() {
    let after_another_window = |typed| {
        let directory = tempdir().unwrap();
        line_mode(&directory, "", || _ = guess(&mut open(&directory), "100"), typed)
    };
    let tip = after_another_window("/tip\n");
    assert_in_order(&tip, &["Another window has played on", "after 1 try", "Tip: guess"]);
    let guess = after_another_window("150\n");
    assert_in_order(&guess, &["Another window has played on", "Too ", "after 2 tries"]);
}

#[test]
fn line_modes_opening_says_that_the_round_waits_only_where_it_does() {
    let directory = tempdir().unwrap();
    let opening = |typed| line_mode(&directory, typed, || (), "");
    assert_in_order(&opening("100\n"), &["/help", "Only your first", "waits for you", "Guess a"]);
    assert_in_order(&opening(""), &["/help", "Welcome back", "waits for you", "Guess again"]);
    fs::create_dir(directory.path().join("daily.new")).unwrap();
    assert_in_order(&opening("196\n"), &["can't be kept", "Correct!"]);
    let replay = opening("yes\n");
    assert!(replay.contains("This replay") && !replay.contains("leave"), "{replay}");
}
