//! A daily's first round, as its log keeps it.

use super::*;
use crate::text::calendar;

const LOG: &str = include_str!("../../../tests/fixtures/v1/daily_log.jsonl");

fn log_path(directory: &TempDir) -> PathBuf {
    directory.path().join("daily/2026-12-25.jsonl")
}

fn with_log(log: &str) -> TempDir {
    let directory = tempdir().unwrap();
    fs::create_dir(directory.path().join("daily")).unwrap();
    fs::write(log_path(&directory), log).unwrap();
    directory
}

fn open_date(directory: &TempDir, day: &str) -> Recorder {
    let mut recorder = Recorder::new(session(""), writable_dir(directory));
    recorder.open_date(date(day));
    recorder
}

#[test]
fn each_move_is_one_line_as_the_fixture_has_it_and_nothing_else_is_written() {
    let directory = tempdir().unwrap();
    let mut recorder = open(&directory);
    guess(&mut recorder, "x 100 0");
    recorder.tip();
    recorder.tip();
    recorder.give_up();
    guess(&mut recorder, "5");
    let without_ids = |log: &str| -> Vec<String> {
        log.lines().map(|line| [&line[..19], &line[35..]].concat()).collect()
    };
    assert_eq!(without_ids(&fs::read_to_string(log_path(&directory)).unwrap()), without_ids(LOG));
}

#[test]
fn a_version_1_log_opens_whole_and_its_ending_is_saved_once() {
    for log in [LOG.to_owned(), format!("\u{feff}{}", LOG.replace('\n', "\r\n")), LOG.repeat(2)] {
        let directory = with_log(&log);
        assert_eq!((summary(&directory).day(today()), saved_lines(&directory)), (Day::GaveUp, 0));
        for _ in 0..2 {
            let mut recorder = open(&directory);
            recorder.leave();
            let progress = Progress::of(recorder.session());
            assert_eq!(progress, Progress { guesses: vec![100], tips: vec![2], gave_up: true });
        }
        assert_eq!(saved_lines(&directory), 1);
    }
}

#[test]
fn the_first_ending_stands() {
    let win = r#"{"version":1,"id":"a","move":{"guess":196}}"#;
    let after = |log: String| Progress::of(open(&with_log(&log)).session());
    assert_eq!(
        after(format!("{win}\n{LOG}")),
        Progress { guesses: vec![196], ..Progress::default() }
    );
    assert_eq!(after(format!("{LOG}{win}")), after(LOG.into()));
}

#[test]
fn a_line_that_cannot_be_understood_is_reported_and_left() {
    let first = LOG.lines().next().unwrap();
    let newer = first.replace(":1,", ":2,");
    let impossible = first.replace("100", "999");
    for (line, why) in [
        (&newer[..], "from a newer version"),
        (&impossible, "damaged"),
        (&first[..50], "damaged"),
        (&format!("{}\n", &first[..9]), "damaged"),
    ] {
        let directory = with_log(line);
        guess(&mut open(&directory), "1 2");
        assert!(guess(&mut open(&directory), "").contains("Skipped"), "{line}");
        let told = format!("Skipped line 1 of {}: {why}.", log_path(&directory).display());
        assert_eq!(skipped(&summary(&directory)), told);
        assert_eq!(guesses(&open(&directory)), [1, 2]);
        assert!(fs::read_to_string(log_path(&directory)).unwrap().starts_with(line));
    }
}

#[test]
fn a_log_that_is_damaged_or_cannot_be_read_costs_only_its_own_day() {
    let (damaged, unreadable) = (with_log("{"), tempdir().unwrap());
    fs::create_dir_all(log_path(&unreadable)).unwrap();
    assert!(warnings(&open(&unreadable)).starts_with("Earlier moves may be missing"));
    TODAY.set("2026-12-26");
    for directory in [damaged, unreadable] {
        let mut today = open(&directory);
        assert_eq!((warnings(&today), guess(&mut today, "391")), (String::new(), "[]".into()));
        assert_eq!(today.summary().unwrap().daily_streak().current, 1);
        assert!(skipped(&summary(&directory)).contains("2026-12-25.jsonl"));
    }
}

#[test]
fn a_directory_of_logs_that_cannot_be_read_leaves_the_record() {
    let directory = tempdir().unwrap();
    append(directory.path(), &won());
    let (dir, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::List, "daily");
    let summary = Store::open(dir).summary().unwrap();
    assert_eq!((counts(&summary).0, skipped(&summary).contains("the disk fails")), (1, true));
}

#[test]
fn no_number_of_days_or_guesses_is_too_many() {
    let line = |id| format!("{{\"version\":1,\"id\":\"{id}\",\"move\":{{\"guess\":1}}}}\n");
    let directory = with_log(&(0..3000).map(line).collect::<String>());
    guess(&mut open(&directory), "2");
    for day in ["2026-12-26", "2026-12-27", "2026-12-28", "2026-12-29"] {
        TODAY.set(day);
        guess(&mut open(&directory), "1");
    }
    assert_eq!(guesses(&open_date(&directory, "2026-12-25")).len(), 3001);
}

#[test]
fn a_begun_daily_counts_as_played_once_its_day_is_over_and_can_be_finished_for_good() {
    let directory = tempdir().unwrap();
    guess(&mut open(&directory), "1 2 3");
    assert_eq!(summary(&directory).dailies_played(), 0);

    TODAY.set("2026-12-27");
    let before = summary(&directory);
    assert_eq!((before.dailies_played(), counts(&before).0), (1, 1));
    assert_eq!(
        calendar::this_week(&before),
        "This week: Friday unfinished, Saturday missed, Sunday still open."
    );
    assert!(calendar::how_to_finish(&before).unwrap().ends_with("numguess --daily 2026-12-25"));

    assert_eq!(guess(&mut open_date(&directory, "2026-12-25"), "196"), "[Resumed]");
    let after = summary(&directory);
    assert_eq!((after.dailies_played(), counts(&after).0, saved_lines(&directory)), (1, 1, 1));
    assert_eq!(after.dailies[&date("2026-12-25")].progress.guesses, [1, 2, 3, 196]);
}

#[test]
fn a_date_that_was_never_begun_is_unsaved_and_a_finished_one_shows_its_result() {
    let directory = with_log(LOG);
    TODAY.set("2026-12-27");
    let never_begun = open_date(&directory, "2026-12-24");
    let mut finished = open_date(&directory, "2026-12-25");
    assert_eq!((guesses(&finished), finished.results().count()), (vec![100], 1));
    finished.replay();
    for (mut recorder, why) in [(never_begun, NotSaved::ChosenDate), (finished, NotSaved::Replay)] {
        guess(&mut recorder, "7");
        recorder.give_up();
        assert_eq!((guesses(&recorder), recorder.why_not_counted()), (vec![7], Some(why)));
    }
    assert_eq!(fs::read_dir(directory.path().join("daily")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(log_path(&directory)).unwrap(), LOG);
}

#[test]
fn a_game_that_saves_nothing_neither_resumes_nor_writes() {
    let first = LOG.lines().next().unwrap();
    let directory = with_log(first);
    let mut no_save = open_on(data_dir(&directory, Access::ReadOnly));
    guess(&mut no_save, "7 196");
    assert_eq!(guesses(&no_save), [7, 196]);
    assert_eq!(fs::read_to_string(log_path(&directory)).unwrap(), first);
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}

#[test]
fn a_window_that_finds_the_round_finished_writes_nothing() {
    let directory = tempdir().unwrap();
    let mut behind = open(&directory);
    guess(&mut open(&directory), "196");
    assert_eq!(guess(&mut behind, "100"), "[Over, MoveRefused]");
    assert_eq!(fs::read_to_string(log_path(&directory)).unwrap().lines().count(), 1);
}

#[test]
fn a_log_that_has_got_shorter_is_only_said_to_have_changed() {
    let directory = tempdir().unwrap();
    let mut recorder = open(&directory);
    guess(&mut recorder, "1 2");
    fs::write(log_path(&directory), "").unwrap();
    assert_eq!(guess(&mut recorder, "3"), "[Changed, MoveRefused]");
    assert_eq!(guesses(&recorder), [3]);
}

#[test]
fn a_streak_can_be_regained_only_through_yesterdays_puzzle_and_until_todays_is_lost() {
    let directory = tempdir().unwrap();
    guess(&mut open(&directory), "196");
    TODAY.set("2026-12-26");
    guess(&mut open(&directory), "1");
    let at_stake_on = |day| {
        TODAY.set(day);
        summary(&directory).streak_to_regain(date("2026-12-26"))
    };
    assert_eq!(["2026-12-26", "2026-12-28", "2026-12-27"].map(at_stake_on), [None, None, Some(1)]);
    open(&directory).give_up();
    assert_eq!(at_stake_on("2026-12-27"), None);
}

#[test]
fn every_daily_of_a_run_is_remembered_for_the_way_out() {
    let directory = tempdir().unwrap();
    let mut recorder = open(&directory);
    guess(&mut recorder, "1");
    TODAY.set("2026-12-26");
    recorder.open_daily();
    guess(&mut recorder, "1");
    recorder.start(session("").settings());
    let waiting: Vec<_> = recorder.left_waiting().map(|it| it.date.to_string()).collect();
    assert_eq!(waiting, ["2026-12-25", "2026-12-26"]);

    for (day, number) in [("2026-12-26", "391"), ("2026-12-25", "196")] {
        recorder.open_date(date(day));
        guess(&mut recorder, number);
    }
    let results: Vec<_> = recorder.results().map(|(daily, _)| daily.date.to_string()).collect();
    assert_eq!((results, recorder.left_waiting().count()), (waiting, 0));
}

#[test]
fn a_lock_that_is_held_for_too_long_loses_no_guess() {
    let directory = tempdir().unwrap();
    let (mut one, mut other) = (open(&directory), open(&directory));
    let slow_sync = File::create(directory.path().join("rounds.lock")).unwrap();
    slow_sync.lock().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| guess(&mut one, "1"));
        scope.spawn(|| guess(&mut other, "2"));
    });
    drop(slow_sync);
    assert_eq!(guesses(&open(&directory)).iter().sum::<i64>(), 3);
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
    let file = fs::read(directory.path().join(ROUNDS)).unwrap();
    assert_eq!((counts(&read(&file)), guesses(&open(&directory)).len()), ((1, 0, 0), 13));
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
    let on = |today| calendar::this_week(&read_on(today, DAILIES.as_bytes()));
    let week = "This week: Monday 3 stars, Tuesday 2 stars, Wednesday 1 star, Thursday gave up, \
                Friday gave up, Saturday missed, Sunday 3 stars.";
    assert_eq!([on("2025-12-21"), on("2025-12-22")], [week, "This week: Monday still open."]);
}

#[test]
fn yesterdays_window_finishes_its_round_and_leaves_todays_alone() {
    let directory = tempdir().unwrap();
    let mut yesterday = open(&directory);
    guess(&mut yesterday, "100");
    TODAY.set("2026-12-26");
    assert!(guess(&mut open(&directory), "250").starts_with("[Unfinished("));
    assert_eq!(summary(&directory).dailies.len(), 0);
    assert_eq!(guess(&mut yesterday, "150 196"), "[]");
    yesterday.replay();
    assert_eq!(guess(&mut yesterday, ""), "[NewDay, Resumed]");
    assert_eq!(guesses(&yesterday), [250]);
}

#[test]
fn a_file_that_is_named_for_no_playable_date_is_no_log() {
    let directory = with_log("");
    fs::write(directory.path().join("daily/+12026-12-25.jsonl"), LOG).unwrap();
    open(&directory).leave();
    assert_eq!(saved_lines(&directory), 0);
}

#[test]
fn wins_are_charted_against_each_days_own_goal_and_kept_out_of_the_liars_figures() {
    let directory = tempdir().unwrap();
    // The goals are 11, 13 and 14.
    for (day, misses, number) in
        [("2026-12-25", 10, 196), ("2026-12-26", 19, 391), ("2026-12-27", 12, 575)]
    {
        TODAY.set(day);
        guess(&mut open(&directory), &format!("{}{number}", "1 ".repeat(misses)));
    }
    append(directory.path(), &played("--mode liar --max 200 --secret 7", "7"));
    let summary = summary(&directory);
    assert_eq!(summary.wins_by_tries_over_goal(), [(-1, 1), (0, 1), (7, 1)].into());
    assert_eq!(
        Histogram::of_dailies(&summary).unwrap().spoken(),
        [
            "Won 1 under the goal: 33%, including today.",
            "Won on the goal: 33%.",
            "Won 3 or more over the goal: 33%."
        ]
    );
    let others = summary.into_stats(None).others;
    assert_eq!(others.iter().map(|it| it.played).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_recorded_round_that_reaches_no_ending_gives_way_to_its_log() {
    let directory = tempdir().unwrap();
    guess(&mut open(&directory), "100 196");
    let record = directory.path().join(ROUNDS);
    let altered = fs::read_to_string(&record).unwrap().replace("[196,", "[195,");
    fs::write(record, altered).unwrap();
    let recorder = open(&directory);
    assert_eq!((guesses(&recorder), recorder.session().round().is_won()), (vec![100, 196], true));

    fs::remove_file(log_path(&directory)).unwrap();
    let mut recorder = open(&directory);
    assert_eq!(guess(&mut recorder, "50 196"), "[]");
    assert_eq!((guesses(&recorder), summary(&directory).dailies_played()), (vec![50, 196], 1));
}
