//! The ways to play. This is the only file that matches on the mode: the rest of the program asks
//! a mode's [`Profile`] what to do.

use crate::coach::review::Metric;
use crate::coach::solver::{average, halvings, worst_case};
use crate::game::host::{Dodger, GameRng, Honest, Host, Liar};
use crate::model::{Honesty, Interval};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    #[default]
    Classic,
    Reverse,
    Dodger,
    Liar,
}

/// A way of looking at the game: a tab on the full screen, a command in line mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Trace,
    Flow,
    Review,
    Stats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    Player,
    Computer,
}

pub struct Profile {
    /// As in `--mode` and in saved rounds, so it never changes.
    pub name: &'static str,
    pub title: &'static str,
    /// One line, for choosing a mode.
    pub summary: &'static str,
    /// What the computer says first.
    pub greeting: &'static str,
    /// The rule in full, for the help and the empty history.
    pub rule: &'static str,
    pub guesser: Guesser,
    pub honesty: Honesty,
    pub metric: Metric,
    pub has_secret: bool,
    pub most_numbers: Option<i64>,
    pub views: &'static [View],
}

const CLASSIC: Profile = Profile {
    name: "classic",
    title: "Classic",
    summary: "Find my number from \"too high\" and \"too low\".",
    greeting: "I'm thinking of a number.",
    rule: "Type a guess and press Enter. I'll say whether it is too high or too low. \
           How few tries do you need?",
    guesser: Guesser::Player,
    honesty: Honesty::Truthful,
    metric: Metric::Average,
    has_secret: true,
    most_numbers: None,
    views: &[View::Play, View::Trace, View::Flow, View::Review, View::Stats],
};

const REVERSE: Profile = Profile {
    name: "reverse",
    title: "Reverse",
    summary: "You think of a number, and I find it.",
    greeting: "Think of a number, and I'll find it.",
    rule: "I always guess the middle of what is left. \
           Tell me whether your number is higher or lower, or that I am correct.",
    guesser: Guesser::Computer,
    has_secret: false,
    views: &[View::Play, View::Trace, View::Stats],
    ..CLASSIC
};

const DODGER: Profile = Profile {
    name: "dodger",
    title: "Dodger",
    summary: "I pick no number, and dodge until you corner me.",
    greeting: "I pick no number: each answer keeps as many possible as it can. Corner me!",
    rule: "I never contradict myself, but I always give the answer that leaves you more \
           numbers, and say correct only when one is left. Luck can't help you.",
    metric: Metric::WorstCase,
    has_secret: false,
    views: &[View::Play, View::Review, View::Stats],
    ..CLASSIC
};

const LIAR: Profile = Profile {
    name: "liar",
    title: "Liar",
    summary: "I have a number, and I may lie to you once.",
    greeting: "I'm thinking of a number, and I may lie once.",
    rule: "One \"too high\" or \"too low\" may be false, but I never deny a correct guess. \
           Asking a number again is a fair move.",
    honesty: Honesty::MayLieOnce,
    metric: Metric::WorstCase,
    most_numbers: Some(worst_case::MOST_NUMBERS_WITH_A_LIE),
    views: &[View::Play, View::Review, View::Stats],
    ..CLASSIC
};

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Reverse, Self::Dodger, Self::Liar];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.profile().name == name)
    }

    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Classic => &CLASSIC,
            Self::Reverse => &REVERSE,
            Self::Dodger => &DODGER,
            Self::Liar => &LIAR,
        }
    }

    /// Who answers the guesses, unless the player does.
    pub fn host(self, secret: i64, range: Interval, rng: GameRng) -> Option<Box<dyn Host>> {
        match self {
            Self::Classic => Some(Box::new(Honest { secret })),
            Self::Reverse => None,
            Self::Dodger => Some(Box::new(Dodger { rng })),
            Self::Liar => Some(Box::new(Liar::new(secret, range, rng))),
        }
    }

    /// Out of as many rounds as the range has numbers, how many perfect play wins on its first
    /// try, its second, and so on. Against the liar that depends on when it lies.
    pub fn perfect_wins(self, range: Interval) -> Option<Vec<i64>> {
        let count = range.count();
        match self {
            Self::Classic | Self::Reverse => Some(average::found_per_try(count).collect()),
            Self::Dodger => Some((1..halvings(count)).map(|_| 0).chain([count]).collect()),
            Self::Liar => None,
        }
    }

    pub fn par(self, range: Interval) -> f64 {
        self.profile().metric.par(range, self.profile().honesty)
    }
}
