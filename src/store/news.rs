//! What the store has to tell the player, beside the reply to a move.

use std::path::PathBuf;

use chrono::NaiveDate;

use super::data_dir::StoreError;

/// Something that has happened outside this window's round. It is told once.
#[derive(Debug)]
pub enum News {
    Resumed,
    /// This earlier daily was begun, and can still be finished.
    Unfinished(NaiveDate),
    /// Another window had made moves in the daily.
    PlayedElsewhere,
    /// Another window had ended the daily.
    FinishedElsewhere,
    /// This file holds something that can't be read or understood.
    Damaged(PathBuf),
}

/// How today's puzzle stands for a player who has yet to finish it.
#[derive(Clone, Copy, Debug)]
pub enum Waiting {
    Begun,
    /// It would carry on a streak of so many days.
    Streak(i64),
}

/// Something that is wrong with the disk. It is shown for as long as it holds.
#[derive(Clone, Copy, Debug)]
pub enum Warning<'a> {
    Unsaved(&'a StoreError),
    Unread(&'a StoreError),
}
