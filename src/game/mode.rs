//! The ways to play. This is the only file that matches on the mode: the rest of the program asks
//! a mode's [`Profile`] what to say, and its host what the rules are.

use strum::VariantArray;

use super::host::HostKind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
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
    Review,
    Stats,
    Trace,
    Flow,
    Code,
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
    /// What to try after three stars.
    pub harder: &'static str,
    pub host: HostKind,
    pub views: &'static [View],
}

const CLASSIC: Profile = Profile {
    name: "classic",
    title: "Classic",
    summary: "Find my number from \"too high\" and \"too low\".",
    greeting: "I'm thinking of a number.",
    rule: "Type a guess and press Enter. I'll say whether it is too high or too low. \
           How few tries do you need?",
    harder: "the dodger or the liar",
    host: HostKind::Honest,
    views: &[View::Play, View::Review, View::Stats, View::Trace, View::Flow, View::Code],
};

const REVERSE: Profile = Profile {
    name: "reverse",
    title: "Reverse",
    summary: "You think of a number, and I find it.",
    greeting: "Think of a number, and I'll find it.",
    rule: "I always guess the middle of what is left. \
           Tell me whether your number is higher or lower, or that I am correct.",
    harder: "a wider range",
    host: HostKind::Player,
    views: &[View::Play, View::Stats, View::Trace],
};

const DODGER: Profile = Profile {
    name: "dodger",
    title: "Dodger",
    summary: "I pick no number, and dodge until you corner me.",
    greeting: "I pick no number: each answer keeps as many possible as it can. Corner me!",
    rule: "I never contradict myself, but I always give the answer that leaves you more \
           numbers, and say correct only when one is left. Luck can't help you.",
    harder: "the liar",
    host: HostKind::Dodger,
    views: &[View::Play, View::Review, View::Stats],
};

const LIAR: Profile = Profile {
    name: "liar",
    title: "Liar",
    summary: "I have a number, and I may lie to you once.",
    greeting: "I'm thinking of a number, and I may lie once.",
    rule: "One \"too high\" or \"too low\" may be false, but I never deny a correct guess. \
           Asking a number again is a fair move.",
    harder: "a wider range, or the daily",
    host: HostKind::Liar,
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

    pub fn host(self) -> HostKind {
        self.profile().host
    }
}
