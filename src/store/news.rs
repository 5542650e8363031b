//! What the store has to tell the player, beside the reply to a move.

use std::collections::BTreeSet;
use std::mem;

use super::StoreError;

/// Something that happened outside the round, and that the player must be told.
#[derive(Debug)]
pub enum News {
    Failed(Task, StoreError),
    NewDay,
    Resumed,
    /// Another window had made moves in the daily.
    PlayedElsewhere,
    /// Another window had ended the daily.
    FinishedElsewhere,
}

impl News {
    /// A warning is still worth telling late. The rest are greetings, which a move makes untrue.
    pub fn is_warning(&self) -> bool {
        match self {
            Self::Failed(..) | Self::PlayedElsewhere | Self::FinishedElsewhere => true,
            Self::NewDay | Self::Resumed => false,
        }
    }
}

/// Something that the store does for the player, and that can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    SaveRound,
    SyncRound,
    ResumeDaily,
    KeepDaily,
}

/// The news that no front end has taken yet.
#[derive(Default)]
pub struct NewsQueue {
    waiting: Vec<News>,
    failed: BTreeSet<Task>,
}

impl NewsQueue {
    pub fn push(&mut self, news: News) {
        self.waiting.push(news);
    }

    /// Only a task's first failure is news.
    pub fn report(&mut self, task: Task, error: StoreError) {
        if self.failed.insert(task) {
            self.push(News::Failed(task, error));
        }
    }

    /// A round's write and its sync each have a first failure.
    pub fn report_saving(&mut self, error: StoreError) {
        let is_written = matches!(error, StoreError::NotSynced(..));
        self.report(if is_written { Task::SyncRound } else { Task::SaveRound }, error);
    }

    pub fn take(&mut self) -> Vec<News> {
        mem::take(&mut self.waiting)
    }
}
