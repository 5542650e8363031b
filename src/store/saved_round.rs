//! One line of `rounds.jsonl`, as `docs/reference.md` describes it.
//!
//! Released lines must open in every later release. These types are separate from the game's own
//! so that renaming something there can't change the format.

use std::borrow::Cow;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::lines::BadLine;
use super::progress::Progress;
use crate::coach::solver::average;
use crate::coach::{Metric, Stars};
use crate::game::{Mode, Session};
use crate::model::{Answer, Ending, Interval};

const VERSION: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct SavedRound<'a> {
    version: u64,
    /// Lines that were saved up to release 0.2.0 have none, which reads as empty.
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    pub id: Cow<'a, str>,
    /// Seconds since 1970, UTC.
    time: u64,
    #[serde(borrow)]
    pub mode: Cow<'a, str>,
    pub min: i64,
    pub max: i64,
    pub limit: Option<usize>,
    rogue: Option<i64>,
    turns: Vec<(i64, SavedAnswer)>,
    ending: SavedEnding,
    secret: Option<i64>,
    tips: usize,
    /// The guesses that cost anything, as they were graded when the round was played.
    costly: usize,
    /// The puzzle's date, as `2026-12-25`, if the round was a daily.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedAnswer {
    Low,
    High,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedEnding {
    Won,
    OutOfGuesses,
    GaveUp,
}

impl<'a> SavedRound<'a> {
    /// The record of the session's round, if it is over.
    pub fn of(session: &Session, id: String, now: SystemTime) -> Option<Self> {
        let round = session.round();
        let ending = match round.ending()? {
            Ending::Won => SavedEnding::Won,
            Ending::OutOfGuesses => SavedEnding::OutOfGuesses,
            Ending::GaveUp => SavedEnding::GaveUp,
        };
        let saved = |answer| match answer {
            Answer::TooLow => SavedAnswer::Low,
            Answer::TooHigh => SavedAnswer::High,
            Answer::Correct => SavedAnswer::Correct,
        };
        let rules = round.rules();
        let review = session.review()?;
        Some(Self {
            version: VERSION,
            id: id.into(),
            time: now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs(),
            mode: session.profile().name.into(),
            min: rules.range.low(),
            max: rules.range.high(),
            limit: rules.limit,
            rogue: rules.rogue,
            turns: round.turns().map(|turn| (turn.guess.number(), saved(turn.answer))).collect(),
            ending,
            secret: session.revealed(),
            tips: review.tips,
            costly: review.costly_guesses,
            daily: session.settings().daily.map(|daily| daily.date.to_string()),
        })
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn parse(line: &'a str) -> Result<Self, BadLine> {
        #[derive(Deserialize)]
        struct Named {
            version: u64,
            mode: String,
        }
        if let Ok(record) = serde_json::from_str::<Self>(line)
            && Mode::named(&record.mode).is_some()
            && record.version == VERSION
            && record.ends_as_it_says()
        {
            return Ok(record);
        }
        match serde_json::from_str(line) {
            Ok(Named { version: VERSION, mode }) if Mode::named(&mode).is_none() => {
                Err(BadLine::Newer)
            }
            _ => Err(BadLine::of(line, VERSION)),
        }
    }

    fn ends_as_it_says(&self) -> bool {
        let ends_correct = matches!(self.turns.last(), Some((_, SavedAnswer::Correct)));
        ends_correct == (self.ending == SavedEnding::Won)
    }

    /// The tries that the round took, if it was won.
    pub fn won_in(&self) -> Option<usize> {
        (self.ending == SavedEnding::Won).then_some(self.turns.len())
    }

    pub fn progress(&self) -> Progress {
        Progress {
            guesses: self.turns.iter().map(|&(guess, _)| guess).collect(),
            // Which turns had the tips isn't saved, and no turn has the number 0.
            tips: vec![0; self.tips.min(self.turns.len() + 1)],
            gave_up: self.ending != SavedEnding::Won,
        }
    }

    /// The stars, if the round was won. They aren't saved, and finding them needs no search.
    pub fn stars(&self, metric: Metric, range: Interval) -> Option<Stars> {
        self.won_in()?;
        let cost = match (metric, self.costly) {
            (Metric::Average, 1..) => self.average_cost(range),
            // Against the worst case, each costly guess costs exactly 1.
            (_, costly) => u32::try_from(costly).unwrap_or(u32::MAX).into(),
        };
        Some(Stars::earned(metric, cost, self.tips))
    }

    fn average_cost(&self, mut left: Interval) -> f64 {
        let mut total = 0.0;
        for (made, &(guess, answer)) in self.turns.iter().enumerate() {
            let allowed = self.limit.map(|limit| limit.saturating_sub(made));
            total += average::grade(left, guess, allowed).1;
            let narrowed = match answer {
                _ if !left.contains(guess) => None,
                SavedAnswer::Low => Interval::new(guess + 1, left.high()),
                SavedAnswer::High | SavedAnswer::Correct => Interval::new(left.low(), guess - 1),
            };
            left = narrowed.unwrap_or(left);
        }
        total
    }
}
