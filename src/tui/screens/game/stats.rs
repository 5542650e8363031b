//! All that the Stats view shows. The record is read when the view opens, and never before.

use crate::store::{Kind, Recorder, Saving, Summary, Tally};
use crate::text::calendar::{self, Week};
use crate::text::format::Notation;
use crate::text::stats::{self, Histogram};
use crate::text::{closing, setup};

/// What leads the view: the record of whatever is in play.
pub enum Lead {
    Daily { weeks: Vec<Week>, streak: Option<String> },
    Game { title: String, figures: Vec<String>, chart: Option<Histogram> },
}

#[derive(Default)]
pub struct Stats {
    pub warnings: Vec<String>,
    pub lead: Option<Lead>,
    /// The tries of the round that was just won and saved.
    pub this_round: Option<usize>,
    pub notes: Vec<String>,
    pub others: Vec<Tally>,
}

impl Stats {
    pub fn read(recorder: &Recorder) -> Self {
        match recorder.store().summary() {
            Ok(summary) => Self::of(summary, recorder),
            Err(error) => Self { warnings: vec![stats::cannot("read", &error)], ..Self::default() },
        }
    }

    fn of(mut summary: Summary, recorder: &Recorder) -> Self {
        let (settings, round) = (recorder.session().settings(), recorder.session().round());
        let mut streak = stats::dailies(&summary);
        let lead = if settings.daily.is_some() {
            Lead::Daily { weeks: calendar::weeks(&summary), streak: streak.take() }
        } else {
            let tally = summary.tallies.remove(&Kind::of(settings));
            let figures = tally.as_ref().map(|tally| stats::figures(tally, Notation::Screen));
            Lead::Game {
                title: setup::title(Kind::of(settings), Notation::Screen),
                figures: figures.unwrap_or_else(|| vec![stats::NO_ROUNDS.into()]),
                chart: tally.as_ref().and_then(Histogram::of),
            }
        };
        let is_saved = matches!(recorder.saving(), Some(Saving::Saved(_)));
        let notes = [closing::not_counted(recorder), stats::recent(&summary), streak];
        Self {
            warnings: stats::skipped(&summary).collect(),
            lead: Some(lead),
            this_round: (is_saved && round.is_won()).then(|| round.tries()),
            notes: notes.into_iter().flatten().collect(),
            others: summary.tallies.into_values().filter(|tally| !tally.is_only_dailies).collect(),
        }
    }
}
