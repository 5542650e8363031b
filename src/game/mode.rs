//! The ways to play. Only this file and the host match on the mode: the rest of the program asks a
//! mode what its rules are, and its [`Profile`] what to say. Every match names every mode, so that
//! a new one doesn't compile until it has answered them all.

use clap::ValueEnum;
use strum::{Display, VariantArray};

use crate::coach::solver::{Metric, average, halvings};
use crate::model::{Honesty, Interval};

/// Who guesses, and how the other side answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum, VariantArray)]
pub enum Mode {
    #[default]
    Classic,
    Reverse,
    Dodger,
    Liar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    Player,
    Computer,
}

/// A game that the full screen offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    /// It has nothing to set.
    Daily,
}

/// A way of looking at the game: a tab on the full screen, a command in line mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum View {
    Play,
    Review,
    Stats,
    Trace,
    Flow,
    Code,
}

/// A mode's words, and its views.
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
    /// What to try after three stars.
    pub harder: &'static [Choice],
    pub views: &'static [View],
}

const CLASSIC: Profile = Profile {
    name: "classic",
    title: "Classic",
    summary: "Find my number from \"too high\" and \"too low\".",
    greeting: "I'm thinking of a number.",
    rule: "Type a guess and press Enter. I'll say whether it is too high or too low. \
           How few tries do you need?",
    harder: &[Choice::Mode(Mode::Dodger), Choice::Mode(Mode::Liar)],
    views: &[View::Play, View::Review, View::Stats, View::Trace, View::Flow, View::Code],
};

const REVERSE: Profile = Profile {
    name: "reverse",
    title: "Reverse",
    summary: "You think of a number, and I find it.",
    greeting: "Think of a number, and I'll find it.",
    rule: "I always guess the middle of what is left. \
           Tell me whether your number is higher or lower, or that I am correct.",
    harder: &[],
    views: &[View::Play, View::Stats, View::Trace],
};

const DODGER: Profile = Profile {
    name: "dodger",
    title: "Dodger",
    summary: "I pick no number, and dodge until you corner me.",
    greeting: "I pick no number: each answer keeps as many possible as it can. Corner me!",
    rule: "I never contradict myself, but I always give the answer that leaves you more \
           numbers, and say correct only when one is left. Luck can't help you.",
    harder: &[Choice::Mode(Mode::Liar)],
    views: &[View::Play, View::Review, View::Stats],
};

const LIAR: Profile = Profile {
    name: "liar",
    title: "Liar",
    summary: "I have a number, and I may lie to you once.",
    greeting: "I'm thinking of a number, and I may lie once.",
    rule: "One \"too high\" or \"too low\" may be false, but I never deny a correct guess. \
           Asking a number again is allowed, but a new guess usually tells you more.",
    harder: &[Choice::Daily],
    views: &[View::Play, View::Review, View::Stats],
};

impl Mode {
    /// Derived, so that no mode can be left out.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.profile().name == name)
    }

    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Classic => &CLASSIC,
            Self::Reverse => &REVERSE,
            Self::Dodger => &DODGER,
            Self::Liar => &LIAR,
        }
    }

    pub fn guesser(self) -> Guesser {
        match self {
            Self::Classic | Self::Dodger | Self::Liar => Guesser::Player,
            Self::Reverse => Guesser::Computer,
        }
    }

    pub fn honesty(self) -> Honesty {
        match self {
            Self::Classic | Self::Reverse | Self::Dodger => Honesty::Truthful,
            Self::Liar => Honesty::MayLieOnce,
        }
    }

    /// Whether the computer picks a number before the round begins.
    pub fn has_secret(self) -> bool {
        match self {
            Self::Classic | Self::Liar => true,
            Self::Reverse | Self::Dodger => false,
        }
    }

    pub fn metric(self) -> Metric {
        match self {
            Self::Classic | Self::Reverse => Metric::Average,
            Self::Dodger | Self::Liar => Metric::WorstCase,
        }
    }

    pub fn par(self, range: Interval) -> f64 {
        self.metric().par(range, self.honesty())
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
}

impl Choice {
    pub fn all() -> Vec<Self> {
        Mode::ALL.iter().copied().map(Self::Mode).chain([Self::Daily]).collect()
    }

    /// The title and the summary.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Mode(mode) => (mode.profile().title, mode.profile().summary),
            Self::Daily => ("Daily", "One liar puzzle a day, the same for everyone."),
        }
    }
}
