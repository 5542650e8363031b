//! What the store has to tell the player, beside the reply to a move.

use chrono::NaiveDate;

use super::data_dir::StoreError;
use super::lines::Skipped;

/// Something that has happened outside this window's round. It is told once.
#[derive(Debug)]
pub enum News {
    /// Today's puzzle has opened, where the player may have meant a replay.
    NewDay,
    Resumed,
    Unfinished(Puzzle),
    /// The saved round isn't what this window had, for whatever reason.
    Changed,
    /// The same, and it is over.
    Over,
    /// A move came before the player could know of either.
    MoveRefused,
    /// From the log of the daily that has been opened.
    Skipped(Skipped),
}

/// What the player should know of the calendar, for as long as it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    /// Today's puzzle is begun.
    Begun,
    /// Today's would carry on a streak of so many days.
    Streak(i64),
    Unfinished(Puzzle),
    /// The daily in play is no longer today's.
    InPlay {
        puzzle: Puzzle,
        is_todays_ready: bool,
    },
}

/// A date's daily, and what hangs on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub date: NaiveDate,
    pub is_yesterdays: bool,
    /// The streak that winning it would bring back.
    pub streak: Option<usize>,
}

/// Something that is wrong with the disk. The full screen shows it for as long as it holds.
#[derive(Clone, Copy, Debug)]
pub enum Warning<'a> {
    Unsaved(&'a StoreError),
    Unread(&'a StoreError),
}
