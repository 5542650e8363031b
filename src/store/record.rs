//! One line of `rounds.jsonl`, as `docs/reference.md` describes it.
//!
//! Released lines must open in every later release. These types are separate from the game's own
//! so that renaming something there can't change the format.

use std::borrow::Cow;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::game::session::Session;
use crate::model::{Answer, Ending};

const VERSION: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Record<'a> {
    version: u64,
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
    /// Saved, though it follows from the turns, so that summing needn't grade each round again.
    costly: usize,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl<'a> Record<'a> {
    /// The record of the session's round, if it is over.
    pub fn of(session: &Session, now: SystemTime) -> Option<Self> {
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
        let (rules, review) = (round.rules(), session.review());
        let grades = review.iter().flat_map(|review| &review.grades);
        Some(Self {
            version: VERSION,
            time: now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs(),
            mode: session.profile().name.into(),
            min: rules.range.low(),
            max: rules.range.high(),
            limit: rules.limit,
            rogue: rules.rogue,
            turns: round.turns().map(|turn| (turn.guess.number(), saved(turn.answer))).collect(),
            ending,
            secret: session.revealed(),
            tips: review.map_or(0, |review| review.tips),
            costly: grades.filter(|grade| grade.is_costly()).count(),
        })
    }

    pub fn parse(line: &'a str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u64,
        }
        match serde_json::from_str::<Self>(line) {
            Ok(record) if record.version == VERSION && record.ends_as_it_says() => Ok(record),
            _ => match serde_json::from_str(line) {
                Ok(AnyVersion { version }) if version > VERSION => Err(Unreadable::Newer),
                _ => Err(Unreadable::Damaged),
            },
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

    /// Won without a costly guess or a tip.
    pub fn is_flawless(&self) -> bool {
        self.ending == SavedEnding::Won && self.costly == 0 && self.tips == 0
    }
}
