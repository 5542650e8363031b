//! Two windows on one daily, while the disk fails, windows die and midnight passes.

use super::*;

/// The day of the daily that is played. Its number is 196.
const DAY: &str = "2026-12-25";
/// That of another day, which the record lacks.
const OLD_LOG: &str = "2026-12-01.jsonl";

#[derive(Clone, Copy, Debug)]
enum Step {
    Miss,
    Tip,
    Win,
    GiveUp,
    /// Leaves the daily for a round of another game, and comes back.
    OtherRound,
    Fail(Operation, &'static str),
    /// A fault that must cost the window nothing.
    FailHarmlessly(Operation, &'static str),
    Mend,
    Die,
    Midnight,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Operation::{List, Open, Read, ReadEnd, Tear, Write};
    use Operation::{SyncAndDrop, SyncAndKeep, SyncDirectory, SyncParent};
    let operations = [
        vec![Read, List, Open, ReadEnd, Write, Tear(1), Tear(2), Tear(40)],
        vec![SyncAndDrop, SyncAndKeep],
    ]
    .concat();
    let paths = prop::sample::select(&["", "daily", ROUNDS]);
    prop_oneof![
        12 => Just(Step::Miss),
        3 => Just(Step::Tip),
        1 => prop::sample::select(&[Step::Win, Step::GiveUp]),
        2 => Just(Step::OtherRound),
        4 => (prop::sample::select(operations), paths).prop_map(|(it, path)| Step::Fail(it, path)),
        2 => prop::sample::select(&[(SyncDirectory, ""), (SyncParent, ""), (Read, OLD_LOG)])
            .prop_map(|(it, path)| Step::FailHarmlessly(it, path)),
        2 => Just(Step::Mend),
        1 => Just(Step::Die),
        1 => Just(Step::Midnight),
    ]
}

/// Does something as if it had been done before any midnight.
fn on_the_day<T>(act: impl FnOnce() -> T) -> T {
    let today = TODAY.replace(DAY);
    let done = act();
    TODAY.set(today);
    done
}

/// What a window says of the calendar.
fn told(recorder: &Recorder) -> String {
    let streak = recorder.summary().map(Summary::daily_streak);
    format!("{:?}", (recorder.reminders(), recorder.unfinished(), streak))
}

/// A window, and all that it has accepted.
struct Window {
    recorder: Recorder,
    disk: Arc<FaultyDisk>,
    /// Whether its disk has never done it harm, so that it knows all that a new window would.
    is_sound: bool,
    guesses: Vec<i64>,
    has_tipped: bool,
    has_ended_it: bool,
    /// Each is known by its highest number.
    other_rounds: Vec<i64>,
}

impl Window {
    fn open(directory: &TempDir) -> Self {
        let (dir, disk) = FaultyDisk::under(directory.path());
        let mut recorder = on_the_day(|| open_on(dir));
        recorder.take_news();
        Self {
            recorder,
            disk,
            is_sound: true,
            guesses: vec![],
            has_tipped: false,
            has_ended_it: false,
            other_rounds: vec![],
        }
    }

    /// `number` differs from step to step, and misses.
    fn take(&mut self, step: Step, number: i64, on_disk: &Session, directory: &TempDir) {
        let recorder = &mut self.recorder;
        let seen = Progress::of(recorder.session());
        recorder.refresh();
        let taken_up = Progress::of(recorder.session());
        let is_made = match step {
            Step::Miss => recorder.enter(Entry::new(&number.to_string())),
            Step::Tip => recorder.tip().is_some(),
            Step::Win => recorder.enter(Entry::new("196")),
            Step::GiveUp => recorder.give_up(),
            _ => false,
        };
        // A disk that can be read has the last word on the position.
        let position = if self.is_sound { Progress::of(on_disk) } else { taken_up };
        assert!(!is_made || seen == position, "{step:?} in {position:?}, having seen {seen:?}");
        match step {
            Step::Miss => self.guesses.extend(guesses(recorder).iter().find(|&&it| it == number)),
            Step::Tip => self.has_tipped |= is_made,
            Step::Win | Step::GiveUp => self.has_ended_it |= is_made,
            Step::OtherRound => self.play_another_round(1000 + number, directory),
            Step::Fail(operation, path) => {
                self.disk.fail(operation, path);
                self.is_sound = false;
            }
            Step::FailHarmlessly(operation, path) => self.disk.fail(operation, path),
            Step::Mend => self.disk.mend(),
            Step::Die => *self = Self::open(directory),
            Step::Midnight if TODAY.get() == DAY => TODAY.set("2026-12-26"),
            Step::Midnight => TODAY.set("2026-12-27"),
        }
        self.recorder.take_news();
    }

    fn play_another_round(&mut self, highest: i64, directory: &TempDir) {
        self.recorder.start(session(&format!("--max {highest}")).settings());
        if self.is_sound {
            assert_eq!(
                told(&self.recorder),
                told(&Recorder::new(session(""), writable_dir(directory)))
            );
        }
        guess(&mut self.recorder, "1");
        on_the_day(|| self.recorder.open_daily());
        self.other_rounds.push(highest);
    }

    /// At its next key it must say what a new window on the same daily would.
    fn check_the_calendar(&mut self, directory: &TempDir) {
        self.recorder.refresh();
        self.recorder.take_news();
        let mut new = Recorder::new(session(""), writable_dir(directory));
        new.open_date(date(DAY));
        if self.is_sound && new.leaving() == Some(Leaving::Waits) {
            assert_eq!(told(&self.recorder), told(&new));
        }
    }

    /// Checks the disk against what this window has accepted. Returns the daily as the disk has it.
    fn check(&self, before: &Session, directory: &TempDir) -> Session {
        let now = Store::open(writable_dir(directory)).log(date(DAY)).unwrap().session;
        let (was, is) = (Progress::of(before), Progress::of(&now));
        assert!(is.moves().starts_with(&was.moves()), "a move was lost or moved");
        assert!(!before.round().is_over() || is == was, "the first ending didn't stand");
        let times = |guess| is.guesses.iter().filter(|&other| other == guess).count();
        assert!(is.guesses.iter().all(|guess| times(guess) == 1), "a guess was repeated");

        assert!(!self.is_sound || warnings(&self.recorder).is_empty(), "a needless warning");
        // Whatever it didn't call unsaved must be there, as if it died now.
        let is_saved = !has_unsaved(&self.recorder);
        if !before.round().is_over() && (is_saved || now.round().is_over()) {
            let own = is.guesses.iter().filter(|guess| self.guesses.contains(guess));
            assert!(own.eq(&self.guesses), "{:?} in {is:?}", self.guesses);
            assert!(!self.has_tipped || !is.tips.is_empty());
            assert_eq!(self.has_ended_it, now.round().is_over());
        }
        let tallies = summary(directory).games;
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
        TODAY.set("2026-12-24");
        let mut eve = open_on(FaultyDisk::under(directory.path()).0);
        while let Some(tip) = eve.tip() {
            guess(&mut eve, &tip.guess.to_string());
        }
        fs::write(directory.path().join("daily").join(OLD_LOG), "").unwrap();
        TODAY.set(DAY);
        let mut windows = [Window::open(&directory), Window::open(&directory)];
        let mut on_disk = Progress::default().play(today());
        for (number, (index, step)) in (1..).zip(steps) {
            windows[index].take(step, number, &on_disk, &directory);
            on_disk = windows[index].check(&on_disk, &directory);
            if matches!(step, Step::Midnight) {
                windows[index].check_the_calendar(&directory);
            }
        }
        for window in &mut windows {
            window.disk.mend();
            window.recorder.leave();
            prop_assert!(!has_unsaved(&window.recorder));
            on_disk = window.check(&on_disk, &directory);
        }

        let record = fs::read_to_string(directory.path().join(ROUNDS)).unwrap_or_default();
        let results = record.lines().filter_map(|line| SavedRound::parse(line).ok());
        let mut results: Vec<_> = results.filter(|it| it.daily.as_deref() == Some(DAY)).map(|it| it.progress().guesses).collect();
        // The line may have been written twice, but never in two ways.
        results.dedup();
        let result = on_disk.round().is_over().then(|| Progress::of(&on_disk).guesses);
        prop_assert_eq!(results, Vec::from_iter(result));
        let tallies = summary(&directory).games;
        prop_assert!(tallies.values().all(|tally| tally.played == 1), "a round counted twice");
    }
}
