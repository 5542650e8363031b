//! A disk that fails for a while, and windows that die.

use super::*;

fn has_unsaved(recorder: &Recorder) -> bool {
    warnings(recorder).starts_with("Not yet saved, because")
}

#[test]
fn rounds_wait_for_a_full_disk_and_are_saved_at_any_move_or_way_out() {
    let later: [fn(&mut Recorder); 4] =
        [Recorder::leave, Recorder::replay, |it| it.enter(Entry::new("x")), |it| _ = it.tip()];
    for (later, fault) in later.into_iter().zip([Operation::Write, Operation::Tear(30)].repeat(2)) {
        let directory = tempdir().unwrap();
        let (store, disk) = FaultyDisk::under(directory.path());
        let mut recorder = Recorder::new(session("--seed 7"), store);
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
    use Operation::{SyncAndDrop, SyncAndKeep, SyncDirectory, Tear};
    for (fault, lines) in [(SyncAndDrop, 1), (SyncAndKeep, 2), (SyncDirectory, 2), (Tear(1), 2)] {
        let directory = tempdir().unwrap();
        let (store, disk) = FaultyDisk::under(directory.path());
        let mut recorder = Recorder::new(session("--seed 7"), store);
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
fn guesses_that_a_full_quota_drops_are_kept_and_blamed_on_nobody() {
    let directory = tempdir().unwrap();
    let (store, disk) = FaultyDisk::under(directory.path());
    let mut recorder = open_on(store);
    disk.fail(Operation::SyncAndDrop, "");
    assert_eq!((guess(&mut recorder, "1 2"), has_unsaved(&recorder)), ("[]".into(), true));
    disk.mend();
    assert_eq!(guess(&mut recorder, "3"), "[]");
    assert_eq!(guesses(&open(&directory)), [1, 2, 3]);
}

#[test]
fn a_move_takes_the_lock_once_and_a_win_sums_once_and_summing_only_reads() {
    let directory = tempdir().unwrap();
    let (store, disk) = FaultyDisk::under(directory.path());
    let openings = || ["rounds.lock", ROUNDS].map(|name| disk.take_openings(name));
    let mut recorder = Recorder::new(session("--daily"), store);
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
    let (store, disk) = FaultyDisk::under(&directory.path().join("data"));
    guess(&mut open_on(store), "1 2");
    let log = "data/daily/2026-12-25.jsonl";
    let expected = [log, "data/daily", "data", "", log].map(|it| (directory.path().join(it), true));
    assert_eq!(*disk.synced.lock(), expected);
}

#[test]
fn a_daily_that_only_the_record_has_comes_back_once_that_can_be_read() {
    let directory = tempdir().unwrap();
    open(&directory).give_up();
    fs::remove_dir_all(directory.path().join("daily")).unwrap();
    let (store, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Read, ROUNDS);
    let mut recorder = open_on(store);
    assert!(warnings(&recorder).contains("I can't read"));
    disk.mend();
    assert_eq!(guess(&mut recorder, "196"), "[FinishedElsewhere]");
    assert_eq!(recorder.last_daily().unwrap().1.stars, None);
    assert_eq!((warnings(&recorder), saved_lines(&directory)), (String::new(), 1));
}

#[test]
fn a_chosen_date_is_resumed_once_its_log_can_be_read() {
    let directory = tempdir().unwrap();
    guess(&mut open(&directory), "1");
    let (store, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Read, "daily");
    let mut recorder = Recorder::new(session(""), store);
    recorder.open_date(today());
    assert!(warnings(&recorder).contains("I can't read"));
    disk.mend();
    guess(&mut recorder, "2");
    assert_eq!(guesses(&open(&directory)), [1, 2]);
}

#[test]
fn wins_that_the_record_refuses_for_days_all_count_and_all_reach_it() {
    let directory = tempdir().unwrap();
    for day in ["2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28"] {
        TODAY.set(day);
        let (store, disk) = FaultyDisk::under(directory.path());
        disk.fail(Operation::Write, ROUNDS);
        let mut recorder = open_on(store);
        while let Some(tip) = recorder.tip() {
            guess(&mut recorder, &tip.guess.to_string());
        }
        assert!(has_unsaved(&recorder));
    }
    assert_eq!((summary(&directory).daily_streak().current, saved_lines(&directory)), (4, 0));
    let mut recorder = Recorder::new(session("--seed 7"), store(&directory));
    guess(&mut recorder, "6");
    recorder.leave();
    assert_eq!((summary(&directory).daily_streak().current, saved_lines(&directory)), (4, 5));
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Miss,
    Tip,
    Win,
    GiveUp,
    /// Leaves the daily for a round of another game, and comes back.
    OtherRound,
    Fail(Operation, &'static str),
    Mend,
    Die,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Operation::{List, Open, Read, ReadEnd, Tear, Write};
    use Operation::{SyncAndDrop, SyncAndKeep, SyncDirectory};
    let operations = [
        vec![Read, List, Open, ReadEnd, Write, Tear(1), Tear(2), Tear(40)],
        vec![SyncAndDrop, SyncAndKeep, SyncDirectory],
    ]
    .concat();
    let paths = prop::sample::select(&["", "daily", ROUNDS]);
    prop_oneof![
        12 => Just(Step::Miss),
        3 => Just(Step::Tip),
        1 => prop::sample::select(&[Step::Win, Step::GiveUp]),
        2 => Just(Step::OtherRound),
        4 => (prop::sample::select(operations), paths).prop_map(|(it, path)| Step::Fail(it, path)),
        2 => Just(Step::Mend),
        1 => Just(Step::Die),
    ]
}

/// A window, and all that it has accepted.
struct Window {
    recorder: Recorder,
    disk: Arc<FaultyDisk>,
    guesses: Vec<i64>,
    has_tipped: bool,
    has_ended_it: bool,
    /// Each is known by its highest number.
    other_rounds: Vec<i64>,
}

impl Window {
    fn open(directory: &TempDir) -> Self {
        let (store, disk) = FaultyDisk::under(directory.path());
        let recorder = open_on(store);
        Self {
            recorder,
            disk,
            guesses: vec![],
            has_tipped: false,
            has_ended_it: false,
            other_rounds: vec![],
        }
    }

    /// `number` differs from step to step, and misses.
    fn take(&mut self, step: Step, number: i64, directory: &TempDir) {
        let recorder = &mut self.recorder;
        match step {
            Step::Miss => {
                guess(recorder, &number.to_string());
                self.guesses.extend(guesses(recorder).into_iter().find(|&it| it == number));
            }
            Step::Tip => self.has_tipped |= recorder.tip().is_some(),
            Step::Win => _ = guess(recorder, "196"),
            Step::GiveUp => recorder.give_up(),
            Step::OtherRound => {
                recorder.start(session(&format!("--max {}", 1000 + number)).settings());
                guess(recorder, "1");
                recorder.open_daily();
                self.other_rounds.push(1000 + number);
            }
            Step::Fail(operation, path) => self.disk.fail(operation, path),
            Step::Mend => self.disk.mend(),
            Step::Die => *self = Self::open(directory),
        }
        self.has_ended_it |= matches!(step, Step::Win | Step::GiveUp);
    }

    /// Checks the disk against what this window has accepted. Returns the daily as the disk has it.
    fn check(&self, before: &Session, directory: &TempDir) -> Session {
        let now = Store::open(store(directory)).log(today()).unwrap().session;
        let (was, is) = (Progress::of(before), Progress::of(&now));
        assert!(is.moves().starts_with(&was.moves()), "a move was lost or moved");
        assert!(!before.round().is_over() || is == was, "the first ending didn't stand");
        let times = |guess| is.guesses.iter().filter(|&other| other == guess).count();
        assert!(is.guesses.iter().all(|guess| times(guess) == 1), "a guess was repeated");

        // Whatever it didn't call unsaved must be there, as if it died now.
        let is_saved = !has_unsaved(&self.recorder);
        if !before.round().is_over() && (is_saved || now.round().is_over()) {
            let own = is.guesses.iter().filter(|guess| self.guesses.contains(guess));
            assert!(own.eq(&self.guesses), "{:?} in {is:?}", self.guesses);
            assert!(!self.has_tipped || !is.tips.is_empty());
            assert_eq!(self.has_ended_it, now.round().is_over());
        }
        let tallies = summary(directory).tallies;
        for &highest in &self.other_rounds {
            let tally = tallies.values().find(|tally| tally.kind.range.high() == highest);
            assert!(tally.map_or(!is_saved, |tally| tally.played == 1), "{highest}");
        }
        now
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn two_windows_on_a_failing_disk_lose_nothing_and_repeat_nothing(
        steps in prop::collection::vec((0_usize..2, any_step()), 0..40),
    ) {
        let directory = tempdir().unwrap();
        let mut windows = [Window::open(&directory), Window::open(&directory)];
        let mut on_disk = Progress::default().play(today());
        for (number, (index, step)) in (1..).zip(steps) {
            windows[index].take(step, number, &directory);
            on_disk = windows[index].check(&on_disk, &directory);
        }
        for window in &mut windows {
            window.disk.mend();
            window.recorder.leave();
            prop_assert!(!has_unsaved(&window.recorder));
            on_disk = window.check(&on_disk, &directory);
        }

        let record = fs::read_to_string(directory.path().join(ROUNDS)).unwrap_or_default();
        let results = record.lines().filter_map(|line| SavedRound::parse(line).ok());
        let mut results: Vec<_> = results.filter(|it| it.daily.is_some()).map(|it| it.progress().guesses).collect();
        // The line may have been written twice, but never in two ways.
        results.dedup();
        let result = on_disk.round().is_over().then(|| Progress::of(&on_disk).guesses);
        prop_assert_eq!(results, Vec::from_iter(result));
        let tallies = summary(&directory).tallies;
        prop_assert!(tallies.values().all(|tally| tally.played == 1), "a round counted twice");
    }
}
