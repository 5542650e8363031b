//! What the Stats view shows. The record is read when the view opens, and never before.

use crate::store::{Kind, Recorder, StoreError, Summary, Tally};

pub struct Stats {
    /// Its tallies are moved to the fields below, so that a frame needn't search them.
    pub summary: Summary,
    pub in_play: Option<Tally>,
    pub others: Vec<Tally>,
}

impl Stats {
    pub fn read(recorder: &Recorder) -> Result<Self, StoreError> {
        let (mut summary, settings) = (recorder.store().summary()?, recorder.session().settings());
        let mut tallies = std::mem::take(&mut summary.tallies);
        let kind = settings.daily.is_none().then(|| Kind::of(settings));
        let in_play = kind.and_then(|kind| tallies.remove(&kind));
        let others = tallies.into_values().filter(|tally| !tally.is_only_dailies).collect();
        Ok(Self { summary, in_play, others })
    }
}
