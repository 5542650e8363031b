//! What the store has to tell the player, beside the reply to a move.

use std::path::PathBuf;

use super::data_dir::StoreError;

/// Something that has happened outside this window's round. It is told once.
#[derive(Debug)]
pub enum News {
    NewDay,
    Resumed,
    /// Another window had made moves in the daily.
    PlayedElsewhere,
    /// Another window had ended the daily.
    FinishedElsewhere,
    /// This file holds something that can't be read or understood.
    Damaged(PathBuf),
}

/// Something that is wrong with the disk. It is shown for as long as it holds.
#[derive(Clone, Copy, Debug)]
pub enum Warning<'a> {
    Unsaved(&'a StoreError),
    Unread(&'a StoreError),
}
