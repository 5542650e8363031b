//! Turns typed settings into ones that work. The flags and the New game form both come here.

use super::daily::Daily;
use super::mode::{Guesser, Mode};
use crate::coach::solver::worst_case::MOST_NUMBERS_WITH_A_LIE;
use crate::model::{Entry, Honesty, Interval, Invalid, Rules};

/// Every setting lies within this of zero.
pub const BOUND: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Min,
    Max,
    Limit,
    Rogue,
    Secret,
}

impl Field {
    pub fn applies_to(self, mode: Mode) -> bool {
        match self {
            Self::Min | Self::Max | Self::Limit => true,
            Self::Rogue => mode.guesser() == Guesser::Player,
            Self::Secret => mode.has_secret(),
        }
    }
}

/// Why settings can't work. It never holds the secret, which the form keeps masked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    BadNumber(Field, Invalid),
    NotInMode(Field, Mode),
    Backwards { min: i64, max: i64 },
    TooManyNumbers { mode: Mode, most: i64, count: i64 },
    RogueInRange(Interval),
}

impl Problem {
    pub fn field(self) -> Field {
        match self {
            Self::BadNumber(field, _) | Self::NotInMode(field, _) => field,
            Self::Backwards { .. } | Self::TooManyNumbers { .. } => Field::Max,
            Self::RogueInRange(_) => Field::Rogue,
        }
    }
}

/// Which game is to be played. The flags, the form and the menu each make one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub rules: Rules,
    /// The first round's number, if someone chose it.
    pub secret: Option<i64>,
    pub daily: Option<Daily>,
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
                Ok(_) => Err(Problem::BadNumber(field, Invalid::Outside(allowed))),
                Err(why) => Err(Problem::BadNumber(field, why)),
            }
        };
        let anywhere = Interval::between(-BOUND, BOUND);
        let usual = Rules::default().range;

        let min = read(Field::Min, anywhere)?.unwrap_or(usual.low());
        let max = read(Field::Max, anywhere)?.unwrap_or(usual.high());
        let range = Interval::new(min, max).ok_or(Problem::Backwards { min, max })?;
        check_size(mode, range)?;
        let limit = read(Field::Limit, Interval::between(1, BOUND))?;
        let limit = limit.map(|limit| usize::try_from(limit).unwrap_or(usize::MAX));
        let rogue = read(Field::Rogue, anywhere)?;
        if rogue.is_some_and(|rogue| range.contains(rogue)) {
            return Err(Problem::RogueInRange(range));
        }
        let secret = read(Field::Secret, range)?;
        Ok(Self { mode, rules: Rules { range, limit, rogue }, secret, daily: None })
    }

    pub fn of_daily(daily: Daily) -> Self {
        let rules = Rules { range: daily.range(), ..Rules::default() };
        Self { mode: Mode::Liar, rules, secret: None, daily: Some(daily) }
    }

    /// A plain game of `mode`, on the range in play if the player chose it and the mode takes it.
    pub fn for_mode(self, mode: Mode) -> Self {
        let keeps_range = self.daily.is_none() && check_size(mode, self.rules.range).is_ok();
        let range = if keeps_range { self.rules.range } else { Rules::default().range };
        let rules = Rules { range, ..Rules::default() };
        Self { mode, rules, ..Self::default() }.with_rogue(self.rules.rogue)
    }

    /// Carries a rogue value over from an earlier game, if it still works.
    pub fn with_rogue(mut self, rogue: Option<i64>) -> Self {
        let works =
            |&rogue: &i64| Field::Rogue.applies_to(self.mode) && !self.rules.range.contains(rogue);
        self.rules.rogue = rogue.filter(works);
        self
    }
}

/// Refuses a range that is too large for the mode's solver.
pub fn check_size(mode: Mode, range: Interval) -> Result<(), Problem> {
    let most = MOST_NUMBERS_WITH_A_LIE;
    let count = range.count();
    let is_too_large = mode.honesty() == Honesty::MayLieOnce && count > most;
    if is_too_large { Err(Problem::TooManyNumbers { mode, most, count }) } else { Ok(()) }
}
