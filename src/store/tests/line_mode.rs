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
fn line_mode(dir: DataDir, before: &str, meanwhile: impl FnMut(), after: &str) -> String {
    use crate::line_mode::{Console, LineGame, Output, Source};
    use crate::text::{Charset, Notation};

    let mut printed = Vec::new();
    let writer = Box::new(&mut printed);
    let out = Output { writer, wraps: false, notation: Notation::Plain, charset: Charset::Unicode };
    let input = before.as_bytes().chain(Meanwhile(meanwhile)).chain(after.as_bytes());
    LineGame::new(&Mutex::new(open_on(dir)), Console::new(input, out, Source::Terminal))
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
        line_mode(writable_dir(&directory), "196\n", || TODAY.set("2026-12-26"), "yes\n391\nno\n");
    let told = "unsaved? (yes, no, /review): This is a new day's puzzle, and it counts.";
    assert_in_order(&printed, &["daily 2026-12-25", told, "(1-500)", "daily 2026-12-26"]);
    assert_eq!(summary(&directory).daily_streak().current, 2);
}

#[test]
fn a_new_puzzle_that_another_window_has_played_shows_its_result() {
    let directory = tempdir().unwrap();
    let next_morning = || {
        TODAY.set("2026-12-26");
        guess(&mut open(&directory), "391");
    };
    let printed = line_mode(writable_dir(&directory), "196\n", next_morning, "yes\nno\n");
    assert_in_order(&printed, &["This is a new day's puzzle.", "You have played this"]);
    assert!(!printed.contains("(1-500)"), "{printed}");
}

#[test]
fn yesterdays_puzzle_is_not_called_todays() {
    let directory = tempdir().unwrap();
    let overnight = || {
        guess(&mut open(&directory), "196");
        TODAY.set("2026-12-26");
    };
    let printed = line_mode(writable_dir(&directory), "", overnight, "100\nno\n");
    assert_in_order(
        &printed,
        &["yesterday's", "round is over", "Correct!", "Open today's puzzle?"],
    );
    assert!(!printed.contains("tomorrow"), "{printed}");
}

#[test]
fn a_move_behind_another_windows_is_asked_for_again() {
    for (typed, made) in
        [("100\n", "2 tries"), ("/tip\n", "Tip:"), ("/giveup\nyes\n", "You gave up")]
    {
        let after_another_window = |typed: &str| {
            let directory = tempdir().unwrap();
            line_mode(
                writable_dir(&directory),
                "",
                || _ = guess(&mut open(&directory), "100"),
                typed,
            )
        };
        let once = after_another_window(typed);
        assert_in_order(&once, &["has changed", "wasn't made", "after 1 try", "Guess again"]);
        assert!(!once.contains(made), "{once}");
        assert_in_order(&after_another_window(&typed.repeat(2)), &["wasn't made", made]);
    }
}

#[test]
fn the_first_entry_after_midnight_is_told_whose_puzzle_it_is_and_counts() {
    let directory = tempdir().unwrap();
    let printed =
        line_mode(writable_dir(&directory), "1\n", || TODAY.set("2026-12-26"), "2\n196\n");
    let reminder = "This is yesterday's daily. Today's is waiting. Run: numguess --daily\n";
    assert_in_order(&printed, &["1 try", reminder, "2 tries", "daily 2026-12-25, 1–200\n3/11"]);
    assert_eq!(printed.matches(reminder).count(), 1);
}

#[test]
fn line_modes_opening_says_that_the_round_waits_only_where_it_does() {
    let directory = tempdir().unwrap();
    let opening = |typed| line_mode(writable_dir(&directory), typed, || (), "");
    let waits = "after a guess, this round waits for you";
    assert_in_order(&opening("100\n"), &["/help", "Only your first", waits, "Guess a"]);
    assert_in_order(&opening(""), &["/help", "Welcome back", "waits for you", "Guess again"]);
    opening("196\n");
    let replay = opening("yes\n");
    assert!(replay.contains("This replay") && !replay.contains("leave"), "{replay}");
}

#[test]
fn a_warning_is_told_as_it_begins_and_ends_and_by_the_status() {
    let directory = tempdir().unwrap();
    let (dir, disk) = FaultyDisk::under(directory.path());
    disk.fail(Operation::Write, "");
    let printed = line_mode(dir, "1\n2\n/status\n/help\n", || disk.mend(), "3\n/status\n");
    assert_eq!(printed.matches("Not yet saved, because").count(), 2, "{printed}");
    assert_in_order(&printed, &["Not yet saved", "you may lose", "Everything is saved now."]);
}

#[test]
fn only_a_write_that_has_come_good_is_called_saved() {
    for (access, is_mended) in [(Access::ReadOnly, false), (Access::ReadWrite, true)] {
        let directory = tempdir().unwrap();
        let log = directory.path().join("daily/2026-12-25.jsonl");
        fs::create_dir_all(&log).unwrap();
        let mend = || _ = is_mended && fs::remove_dir(&log).is_ok();
        let printed = line_mode(data_dir(&directory, access), "", mend, "/giveup\nyes\nno\n");
        assert_in_order(&printed, &["I can't read", "You gave up"]);
        assert!(!printed.contains("saved now"), "{printed}");
    }
}

#[test]
fn line_mode_names_an_unfinished_daily_and_tomorrows_range() {
    let directory = tempdir().unwrap();
    guess(&mut open(&directory), "1");
    TODAY.set("2026-12-26");
    let printed = line_mode(writable_dir(&directory), "391\nno\n", || (), "");
    assert_in_order(&printed, &["numguess --daily 2026-12-25", "Correct!", "tomorrow: 1–1,000."]);
}

#[test]
fn quitting_quits_though_another_window_has_ended_the_round() {
    for (before, after) in [("", "/quit\n"), ("", ""), ("/giveup\n", "/quit\n"), ("/giveup\n", "")]
    {
        let directory = tempdir().unwrap();
        let give_up = || assert!(open(&directory).give_up());
        let printed = line_mode(writable_dir(&directory), before, give_up, after);
        assert!(!printed.contains("Replay it"), "{printed}");
    }
}
