//! How far a daily has got, and the moves that took it there.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::game::{Daily, Session, Settings};
use crate::model::Ending;

/// What changes a daily. An invalid entry doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DailyMove {
    Guess(i64),
    Tip,
    GiveUp,
}

/// All that it takes to play a daily again to where it stood, since its date decides the answers.
/// The fields are named as in `daily.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Progress {
    pub guesses: Vec<i64>,
    /// The numbers of the turns for which a tip was given.
    pub tips: Vec<usize>,
    pub gave_up: bool,
}

impl Progress {
    pub fn of(session: &Session) -> Self {
        Self {
            guesses: session.round().turns().map(|turn| turn.guess.number()).collect(),
            tips: session.tipped().to_vec(),
            gave_up: session.round().ending() == Some(Ending::GaveUp),
        }
    }

    /// Stops at giving up. Only a session knows a win, so [`Self::restore`] stops at that.
    pub fn after(moves: impl IntoIterator<Item = DailyMove>) -> Self {
        let mut progress = Self::default();
        for made in moves {
            match made {
                DailyMove::Guess(guess) => progress.guesses.push(guess),
                DailyMove::Tip => progress.tips.push(progress.guesses.len() + 1),
                DailyMove::GiveUp => {
                    progress.gave_up = true;
                    break;
                }
            }
        }
        progress.tips.dedup();
        progress
    }

    pub fn moves(&self) -> Vec<DailyMove> {
        let mut moves = Vec::new();
        for made in 0..=self.guesses.len() {
            if self.tips.binary_search(&(made + 1)).is_ok() {
                moves.push(DailyMove::Tip);
            }
            moves.extend(self.guesses.get(made).copied().map(DailyMove::Guess));
        }
        if self.gave_up {
            moves.push(DailyMove::GiveUp);
        }
        moves
    }

    /// Whether this is the session's round, whichever turns had the tips.
    pub fn agrees_with(&self, session: &Session) -> bool {
        let Self { guesses, tips, gave_up } = Self::of(session);
        guesses == self.guesses && tips.len() == self.tips.len() && gave_up == self.gave_up
    }

    pub fn play(self, date: NaiveDate) -> Session {
        let daily = Daily::first(date);
        let mut session = Session::new(Settings::of_daily(daily), daily.seed());
        self.restore(daily, &mut session);
        session
    }

    /// Plays the daily again in `session`, up to here.
    pub fn restore(self, daily: Daily, session: &mut Session) {
        session.resume(daily, &self.guesses, self.tips);
        if self.gave_up {
            session.give_up();
        }
    }
}
