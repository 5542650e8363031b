//! All that the Stats view shows. The record is read when the view opens, and never before.

use crate::coach::stars::Stars;
use crate::store::recorder::{Recorder, Saving};
use crate::store::{Kind, Tally};
use crate::text::format::Notation;
use crate::text::setup;
use crate::text::stats::{self, Histogram};

#[derive(Default)]
pub struct Stats {
    pub warnings: Vec<String>,
    pub title: String,
    pub figures: Vec<String>,
    pub chart: Option<Histogram>,
    /// The tries of the round that was just won and saved.
    pub this_round: Option<usize>,
    pub recent: Vec<Option<Stars>>,
    pub dailies: Option<String>,
    pub others: Vec<Tally>,
}

impl Stats {
    pub fn read(recorder: &Recorder) -> Self {
        let (session, is_saved) =
            (recorder.session(), matches!(recorder.saving(), Some(Saving::Saved(_))));
        let kind = Kind::of(session.settings());
        let title = setup::title(kind, Notation::Screen);
        let mut summary = match recorder.store().summary() {
            Ok(summary) => summary,
            Err(error) => {
                return Self {
                    warnings: vec![stats::cannot("read", &error)],
                    title,
                    ..Self::default()
                };
            }
        };
        let tally = summary.tallies.remove(&kind);
        Self {
            warnings: stats::skipped(&summary).collect(),
            title,
            figures: tally.as_ref().map_or_else(
                || vec![stats::NO_ROUNDS.into()],
                |tally| stats::figures(tally, Notation::Screen),
            ),
            chart: tally.as_ref().and_then(Histogram::of),
            this_round: (is_saved && session.round().is_won()).then(|| session.round().tries()),
            dailies: stats::dailies(&summary),
            recent: summary.recent.into(),
            others: summary.tallies.into_values().collect(),
        }
    }
}
