//! Turns typed settings into ones that work. The flags and the New game form both come here.

use crate::game::mode::{Guesser, Mode};
use crate::model::{Entry, Interval, Invalid, Rules};

/// Every setting lies within this of zero.
pub const BOUND: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Min,
    Max,
    Limit,
    Rogue,
    Secret,
}

impl Field {
    pub const ALL: [Self; 5] = [Self::Min, Self::Max, Self::Limit, Self::Rogue, Self::Secret];

    pub fn applies_to(self, mode: Mode) -> bool {
        match self {
            Self::Min | Self::Max | Self::Limit => true,
            Self::Rogue => mode.profile().guesser == Guesser::Player,
            Self::Secret => mode.profile().has_secret,
        }
    }
}

/// Why settings can't work. It never holds the secret, which the form keeps masked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Unreadable(Field, Invalid),
    NotInMode(Field, Mode),
    Backwards { min: i64, max: i64 },
    TooManyNumbers { mode: Mode, most: i64, count: i64 },
    RogueInRange(Interval),
}

impl Problem {
    pub fn field(self) -> Field {
        match self {
            Self::Unreadable(field, _) | Self::NotInMode(field, _) => field,
            Self::Backwards { .. } | Self::TooManyNumbers { .. } => Field::Max,
            Self::RogueInRange(_) => Field::Rogue,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub rules: Rules,
    /// The first round's number, if someone chose it.
    pub secret: Option<i64>,
}

impl Settings {
    /// Checks the text given for each field. A field without any takes its default.
    pub fn check<'a>(
        mode: Mode,
        typed: impl Fn(Field) -> Option<&'a str>,
    ) -> Result<Self, Problem> {
        let read = |field: Field, allowed: Interval| {
            let Some(text) = typed(field) else { return Ok(None) };
            if !field.applies_to(mode) {
                return Err(Problem::NotInMode(field, mode));
            }
            match Entry::new(text).number() {
                Ok(number) if allowed.contains(number) => Ok(Some(number)),
                Ok(_) => Err(Problem::Unreadable(field, Invalid::Outside(allowed))),
                Err(why) => Err(Problem::Unreadable(field, why)),
            }
        };
        let anywhere = Interval::between(-BOUND, BOUND);

        let min = read(Field::Min, anywhere)?.unwrap_or(1);
        let max = read(Field::Max, anywhere)?.unwrap_or(100);
        let range = Interval::new(min, max).ok_or(Problem::Backwards { min, max })?;
        check_size(mode, range)?;
        let limit = read(Field::Limit, Interval::between(1, BOUND))?;
        let limit = limit.map(|limit| usize::try_from(limit).unwrap_or(usize::MAX));
        let rogue = read(Field::Rogue, anywhere)?;
        if rogue.is_some_and(|rogue| range.contains(rogue)) {
            return Err(Problem::RogueInRange(range));
        }
        let secret = read(Field::Secret, range)?;
        Ok(Self { mode, rules: Rules { range, limit, rogue }, secret })
    }
}

/// Refuses a range that is too large for the mode's solver.
pub fn check_size(mode: Mode, range: Interval) -> Result<(), Problem> {
    match (mode.profile().most_numbers, range.count()) {
        (Some(most), count) if count > most => Err(Problem::TooManyNumbers { mode, most, count }),
        _ => Ok(()),
    }
}
