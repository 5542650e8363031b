//! What keeps an endless input from filling the memory.

use super::{Entry, Round};

/// The most entries, valid or not, that a round takes.
pub const MAX_ENTRIES: usize = 2_000_000;
/// After this many entries, the log keeps only the start of an invalid one.
const ENTRIES_KEPT_WHOLE: usize = 200_000;

impl Round {
    /// Whether the round takes no more entries, so that it can only be given up.
    pub fn is_full(&self) -> bool {
        self.log.len() >= MAX_ENTRIES
    }

    pub(super) fn as_kept(&self, invalid: Entry) -> Entry {
        if self.log.len() < ENTRIES_KEPT_WHOLE { invalid } else { invalid.abridged() }
    }
}
