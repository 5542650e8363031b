//! A dry run to set: a secret and some entries, given by a teacher or dealt from a seed.

use super::algorithm::{Algorithm, Message, Mistake};
use super::trace::{Cell, Column, Trace};
use crate::game::Guesser;
use crate::model::{Entry, Honesty, Round, Rules};
use crate::text::{self, Notation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub secret: i64,
    pub round: Round,
    pub algorithm: Algorithm,
}

impl Exercise {
    /// Plays the entries until the program stops. Any after that are ignored.
    pub fn new(algorithm: Algorithm, secret: i64, entries: impl Iterator<Item = Entry>) -> Self {
        // A counter that is reset on every pass never gets past 1.
        let resets = algorithm.mistake == Some(Mistake::ResetInLoop);
        let limit = algorithm.rules.limit.filter(|&limit| !resets || limit == 1);
        let mut round = Round::new(Rules { limit, ..algorithm.rules }, Honesty::Truthful);
        for entry in entries {
            round.enter(entry, |guess, _| guess.compare(secret));
        }
        Self { secret, round, algorithm }
    }

    pub fn trace(&self) -> Trace<'_> {
        let round = &self.round;
        let algorithm = self.algorithm;
        Trace { round, algorithm, guesser: Guesser::Player, secret: Some(self.secret) }
    }

    pub fn inputs(&self) -> String {
        let input = |pass| self.trace().cell(pass, Column::Guess).text(Notation::Plain);
        format!("The inputs are {}.", (1..=self.passes()).map(input).collect::<Vec<_>>().join(", "))
    }

    pub fn outputs(&self) -> Vec<Cell> {
        (1..=self.passes()).map(|pass| self.trace().cell(pass, Column::Output)).collect()
    }

    /// The rules that a student is marked on, which the listing spreads over many lines.
    pub fn rules(&self, notation: Notation) -> String {
        let Rules { range, limit, rogue } = self.algorithm.rules;
        let range =
            if notation == Notation::Screen { text::range(range) } else { text::spoken(range) };
        let mut sentences = vec![format!("Range {range}.")];
        if let Some(rogue) = rogue {
            sentences.push(format!("Rogue value {} gives up.", notation.number(rogue)));
        }
        if let Some(limit) = limit {
            let misses = text::count_of(limit, "miss", "misses");
            sentences.push(format!("Limit: {misses}, then \"{}\".", Message::OutOfGuesses.words()));
        }
        sentences.join(" ")
    }

    /// The same in brief.
    pub fn rules_in_brief(&self) -> String {
        let Rules { range, limit, rogue } = self.algorithm.rules;
        let mut parts = vec![format!("Range {}", text::range(range))];
        if let Some(rogue) = rogue {
            parts.push(format!("rogue value {}", text::grouped(rogue)));
        }
        if let Some(limit) = limit {
            parts.push(format!("limit {}", text::grouped(limit)));
        }
        parts.join(", ")
    }

    /// The level, and each rule that isn't the level's own.
    pub fn program(&self) -> String {
        let Algorithm { rules: Rules { range, limit, rogue }, level, .. } = self.algorithm;
        let usual = Algorithm::at_level(Rules { range, ..Rules::default() }, level).rules;
        let mut parts = vec![format!("level {level}")];
        if range != Rules::default().range {
            parts.push(format!("range {}", text::spoken(range)));
        }
        parts.extend(rogue.filter(|_| rogue != usual.rogue).map(|it| format!("rogue value {it}")));
        parts.extend(limit.filter(|_| limit != usual.limit).map(|it| format!("limit {it}")));
        parts.join(", ")
    }

    pub fn passes(&self) -> usize {
        self.round.log().len()
    }
}
