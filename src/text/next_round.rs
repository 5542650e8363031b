//! What to play next.

use crate::game::Choice;

/// What follows a round, at the key for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextRound {
    Another,
    HiddenNumber,
    DailyReplay,
    NewDaily,
}

impl NextRound {
    /// What that key does.
    pub fn words(self) -> &'static str {
        match self {
            Self::Another => "plays again",
            Self::HiddenNumber => "hides another number",
            Self::DailyReplay => "replays it, unsaved",
            Self::NewDaily => "opens today's puzzle",
        }
    }

    /// The same, for a small window.
    pub fn brief_words(self) -> &'static str {
        match self {
            Self::Another => self.words(),
            Self::HiddenNumber => "for another",
            Self::DailyReplay => "replays it",
            Self::NewDaily => "for today's",
        }
    }
}

/// Points to harder games. It has no full stop.
pub fn invitation(games: &[Choice]) -> Option<String> {
    let names: Vec<String> = games.iter().map(|game| game.words().0.to_lowercase()).collect();
    (!games.is_empty()).then(|| format!("Ready for more? Try the {}", names.join(" or the ")))
}
