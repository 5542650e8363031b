//! What line mode tells of the store, and in which order.

use parking_lot::Mutex;

use super::*;

/// An input that has nothing in it, and during which something else happens.
struct Meanwhile<F>(F);

impl<F: FnMut()> Read for Meanwhile<F> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0();
        Ok(0)
    }
}

/// What line mode prints at a terminal, where `meanwhile` happens between two lots of typing.
fn line_mode(store: DataDir, before: &str, meanwhile: impl FnMut(), after: &str) -> String {
    use crate::line_mode::{Console, LineGame, Output, Source};
    use crate::text::{Charset, Notation};

    let mut printed = Vec::new();
    let writer = Box::new(&mut printed);
    let out = Output { writer, wraps: false, notation: Notation::Plain, charset: Charset::Unicode };
    let input = before.as_bytes().chain(Meanwhile(meanwhile)).chain(after.as_bytes());
    LineGame::new(&Mutex::new(open_on(store)), Console::new(input, out, Source::Terminal))
        .run()
        .unwrap();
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
    let printed =
        line_mode(store(&directory), "196\n", || TODAY.set("2026-12-26"), "yes\n391\nno\n");
    assert_in_order(&printed, &["daily 2026-12-25", "(1-500)", "daily 2026-12-26"]);
    assert_eq!(summary(&directory).daily_streak().current, 2);
}

#[test]
fn a_new_puzzle_that_another_window_has_played_shows_its_result() {
    let directory = tempdir().unwrap();
    let next_morning = || {
        TODAY.set("2026-12-26");
        guess(&mut open(&directory), "391");
    };
    let printed = line_mode(store(&directory), "196\n", next_morning, "yes\nno\n");
    assert!(printed.contains("You have played this") && !printed.contains("(1-500)"), "{printed}");
}

#[test]
fn yesterdays_puzzle_is_not_called_todays() {
    let directory = tempdir().unwrap();
    let overnight = || {
        guess(&mut open(&directory), "196");
        TODAY.set("2026-12-26");
    };
    let printed = line_mode(store(&directory), "", overnight, "100\nno\n");
    assert_in_order(&printed, &["finished in another window", "Correct!", "a new puzzle today"]);
    assert!(!printed.contains("tomorrow"), "{printed}");
}

#[test]
fn another_windows_moves_are_told_before_what_follows_from_them() {
    let after_another_window = |typed| {
        let directory = tempdir().unwrap();
        line_mode(store(&directory), "", || _ = guess(&mut open(&directory), "100"), typed)
    };
    let tip = after_another_window("/tip\n");
    assert_in_order(&tip, &["made in another window", "after 1 try", "Tip: guess"]);
    let guess = after_another_window("150\n");
    assert_in_order(&guess, &["made in another window", "Too ", "after 2 tries"]);
}

#[test]
fn line_modes_opening_says_that_the_round_waits_only_where_it_does() {
    let directory = tempdir().unwrap();
    let opening = |typed| line_mode(store(&directory), typed, || (), "");
    assert_in_order(&opening("100\n"), &["/help", "Only your first", "waits for you", "Guess a"]);
    assert_in_order(&opening(""), &["/help", "Welcome back", "waits for you", "Guess again"]);
    opening("196\n");
    let replay = opening("yes\n");
    assert!(replay.contains("This replay") && !replay.contains("leave"), "{replay}");
}

#[test]
fn a_warning_is_told_as_it_begins_and_ends_and_by_the_status() {
    let directory = tempdir().unwrap();
    let (store, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Write, "");
    let printed = line_mode(store, "1\n2\n/status\n/help\n", || disk.mend(), "3\n/status\n");
    assert_eq!(printed.matches("Not yet saved, because").count(), 2, "{printed}");
    assert_in_order(&printed, &["Not yet saved", "you may lose", "Everything is saved now."]);
}

#[test]
fn only_a_write_that_has_come_good_is_called_saved() {
    for (access, is_mended) in [(Access::ReadOnly, false), (Access::ReadWrite, true)] {
        let directory = tempdir().unwrap();
        let record = directory.path().join(ROUNDS);
        fs::create_dir(&record).unwrap();
        let mend = || _ = is_mended && fs::remove_dir(&record).is_ok();
        let printed = line_mode(data_dir(&directory, access), "1\n", mend, "/giveup\nyes\nno\n");
        assert_in_order(&printed, &["I can't read", "You gave up"]);
        assert!(!printed.contains("saved now"), "{printed}");
    }
}

#[test]
fn line_mode_names_an_unfinished_daily_and_tomorrows_range() {
    let directory = tempdir().unwrap();
    guess(&mut open(&directory), "1");
    TODAY.set("2026-12-26");
    let printed = line_mode(store(&directory), "391\nno\n", || (), "");
    assert_in_order(&printed, &["numguess --daily 2026-12-25", "Correct!", "tomorrow: 1–1,000."]);
}
