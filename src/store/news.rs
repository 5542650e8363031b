//! What the store has to tell the player, beside the reply to a move.

use std::path::PathBuf;

use super::StoreError;

/// Something that has happened outside this window's round. It is told once.
#[derive(Debug)]
pub enum News {
    NewDay,
    Resumed,
    /// Another window had made moves in the daily.
    PlayedElsewhere,
    /// Another window had ended the daily.
    FinishedElsewhere,
    /// This file holds something that can't be understood.
    Damaged(PathBuf),
}

/// Something that is wrong with the disk. It is shown for as long as it holds.
#[derive(Clone, Copy, Debug)]
pub enum Warning<'a> {
    Unsaved(&'a StoreError),
    Unread(&'a StoreError),
    Unsynced(&'a StoreError),
}

/// How the latest try at saving went wrong.
#[derive(Default)]
pub struct Failures {
    pub write: Option<StoreError>,
    pub read: Option<StoreError>,
    /// This one stays, since no later sync makes up for it.
    pub sync: Option<StoreError>,
}

impl Failures {
    pub fn warnings(&self) -> impl Iterator<Item = Warning<'_>> {
        // Where nothing can be written, that it can't be read either is no news.
        let failed = self.write.as_ref().map(Warning::Unsaved);
        let failed = failed.or(self.read.as_ref().map(Warning::Unread));
        failed.into_iter().chain(self.sync.as_ref().map(Warning::Unsynced))
    }
}
