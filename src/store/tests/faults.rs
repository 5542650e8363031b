//! A disk that fails for a while.

use super::*;

#[test]
fn rounds_wait_for_a_full_disk_and_are_saved_at_any_move_or_way_out() {
    let later: [fn(&mut Recorder); 4] =
        [Recorder::leave, Recorder::replay, |it| _ = it.enter(Entry::new("x")), |it| _ = it.tip()];
    for (later, fault) in later.into_iter().zip([Operation::Write, Operation::Tear(30)].repeat(2)) {
        let directory = tempdir().unwrap();
        let (dir, disk) = FaultyDisk::under(directory.path());
        let mut recorder = Recorder::new(session("--seed 7"), dir);
        disk.fail(fault, "");
        guess(&mut recorder, "6");
        recorder.replay();
        guess(&mut recorder, "72");
        assert!(has_unsaved(&recorder) && counts(&summary(&directory)).0 == 0);
        assert_eq!(recorder.stats().unwrap().in_play.unwrap().played, 2);
        disk.mend();
        later(&mut recorder);
        assert_eq!((counts(&summary(&directory)), warnings(&recorder)), ((2, 0, 0), String::new()));
    }
}

#[test]
fn a_line_is_owed_until_it_is_synced_even_if_it_can_be_read() {
    use Operation::{SyncAndDrop, SyncAndKeep, Tear};
    for (fault, lines) in [(SyncAndDrop, 1), (SyncAndKeep, 2), (Tear(1), 2)] {
        let directory = tempdir().unwrap();
        let (dir, disk) = FaultyDisk::under(directory.path());
        let mut recorder = Recorder::new(session("--seed 7"), dir);
        disk.fail(fault, "");
        guess(&mut recorder, "6");
        assert!(has_unsaved(&recorder));
        assert_eq!(recorder.stats().unwrap().in_play.unwrap().played, 1);
        disk.mend();
        disk.synced.lock().clear();
        recorder.leave();
        assert_eq!((counts(&summary(&directory)), saved_lines(&directory)), ((1, 0, 0), lines));
        assert!(disk.synced.lock().contains(&(directory.path().into(), true)));
        assert_eq!(warnings(&recorder), "");
    }
}

#[test]
fn a_directory_that_cannot_be_synced_holds_nothing_up() {
    let directory = tempdir().unwrap();
    let (dir, disk) = FaultyDisk::under(directory.path());
    let mut recorder = Recorder::new(session("--seed 7"), dir);
    disk.fail(Operation::SyncParent, "");
    guess(&mut recorder, "6");
    recorder.replay();
    guess(&mut recorder, "72");
    assert_eq!((counts(&summary(&directory)).0, saved_lines(&directory)), (2, 2));
    assert_eq!(warnings(&recorder), "");
}

#[test]
fn guesses_that_a_full_quota_drops_are_kept_and_blamed_on_nobody() {
    let directory = tempdir().unwrap();
    let (dir, disk) = FaultyDisk::under(directory.path());
    let mut recorder = open_on(dir);
    disk.fail(Operation::SyncAndDrop, "");
    assert_eq!((guess(&mut recorder, "1 2"), has_unsaved(&recorder)), ("[]".into(), true));
    disk.mend();
    assert_eq!(guess(&mut recorder, "3"), "[]");
    assert_eq!(guesses(&open(&directory)), [1, 2, 3]);
}

#[test]
fn a_move_takes_the_lock_once_and_a_win_sums_once_and_summing_only_reads() {
    let directory = tempdir().unwrap();
    let (dir, disk) = FaultyDisk::under(directory.path());
    let openings = || ["rounds.lock", ROUNDS].map(|name| disk.take_openings(name));
    let mut recorder = Recorder::new(session("--daily"), dir);
    recorder.open_daily();
    assert_eq!(openings(), [0, 1]);
    guess(&mut recorder, "1");
    assert_eq!(openings(), [1, 0]);
    // The record is opened for the round's line, and for the sum.
    guess(&mut recorder, "196");
    assert_eq!(openings(), [1, 2]);
    fs::remove_file(directory.path().join(ROUNDS)).unwrap();
    assert_eq!(recorder.stats().unwrap().summary.dailies_won(), 1);
    assert_eq!(openings(), [0, 1]);
}

#[test]
fn a_line_is_synced_under_the_lock_and_so_are_the_directories_of_a_new_file() {
    let directory = tempdir().unwrap();
    let (dir, disk) = FaultyDisk::under(&directory.path().join("data"));
    guess(&mut open_on(dir), "1 2");
    let log = "data/daily/2026-12-25.jsonl";
    let expected = [log, "data/daily", "data", "", log].map(|it| (directory.path().join(it), true));
    assert_eq!(*disk.synced.lock(), expected);
}

#[test]
fn a_daily_that_only_the_record_has_comes_back_once_that_can_be_read() {
    let directory = tempdir().unwrap();
    open(&directory).give_up();
    fs::remove_dir_all(directory.path().join("daily")).unwrap();
    let (dir, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Read, ROUNDS);
    let mut recorder = open_on(dir);
    assert!(warnings(&recorder).contains("I can't read"));
    disk.mend();
    assert_eq!(guess(&mut recorder, "196"), "[Over, MoveRefused]");
    assert_eq!(recorder.results().next().unwrap().1.stars, None);
    assert_eq!((warnings(&recorder), saved_lines(&directory)), (String::new(), 1));
}

#[test]
fn a_chosen_date_is_resumed_once_its_log_can_be_read() {
    let directory = tempdir().unwrap();
    guess(&mut open(&directory), "1");
    let (dir, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Read, "daily");
    let mut recorder = Recorder::new(session(""), dir);
    recorder.open_date(today());
    assert!(warnings(&recorder).contains("I can't read"));
    disk.mend();
    assert_eq!(guess(&mut recorder, "2"), "[Changed, MoveRefused]");
    assert_eq!(guesses(&open(&directory)), [1, 2]);
}

#[test]
fn wins_that_the_record_refuses_for_days_all_count_and_all_reach_it() {
    let directory = tempdir().unwrap();
    for day in ["2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28"] {
        TODAY.set(day);
        let (dir, disk) = FaultyDisk::under(directory.path());
        disk.fail(Operation::Write, ROUNDS);
        let mut recorder = open_on(dir);
        while let Some(tip) = recorder.tip() {
            guess(&mut recorder, &tip.guess.to_string());
        }
        assert!(has_unsaved(&recorder));
    }
    assert_eq!((summary(&directory).daily_streak().current, saved_lines(&directory)), (4, 0));
    let mut recorder = Recorder::new(session("--seed 7"), writable_dir(&directory));
    guess(&mut recorder, "6");
    recorder.leave();
    assert_eq!((summary(&directory).daily_streak().current, saved_lines(&directory)), (4, 5));
}
