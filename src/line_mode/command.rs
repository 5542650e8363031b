//! Line mode's commands. They start with a slash, so that words stay invalid entries.

use crate::game::{Choice, Phase, Session, View};
use crate::model::Entry;
use crate::store::Recorder;
use crate::text::{Notation, round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Status,
    Tip,
    Undo,
    Show(View),
    Explain,
    GiveUp,
    Quit,
    Unknown,
}

pub const HELP_HINT: &str = "Type /help for the commands.";
pub const NOT_OFFERED: &str = "There is no such command here. /help lists them.";
const COMMANDS: [(&str, Command, &str); 12] = [
    ("/help", Command::Help, "lists these commands"),
    ("/status", Command::Status, "says the range and the tries"),
    ("/tip", Command::Tip, "suggests a guess, and costs the third star"),
    ("/undo", Command::Undo, "takes your last answer back"),
    ("/history", Command::Show(View::Play), "lists the guesses so far"),
    ("/trace", Command::Show(View::Trace), "prints the trace table"),
    ("/flow", Command::Show(View::Flow), "follows the last entry through the pseudocode"),
    ("/review", Command::Show(View::Review), "tells skill from luck, once the round is over"),
    ("/explain", Command::Explain, "gives advice, and explains the review's terms"),
    ("/stats", Command::Show(View::Stats), "sums your saved rounds"),
    ("/giveup", Command::GiveUp, "ends the round"),
    ("/quit", Command::Quit, "leaves"),
];

impl Command {
    /// `None` for a line that is no command at all.
    pub fn parse(entry: &Entry) -> Option<Self> {
        if !entry.text().starts_with('/') || entry.is_too_long() {
            return None;
        }
        let known = COMMANDS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(entry.text()));
        Some(known.map_or(Self::Unknown, |&(_, command, _)| command))
    }

    pub fn is_offered(self, session: &Session) -> bool {
        match self {
            Self::Help | Self::Status | Self::Quit => true,
            Self::Tip => session.phase() == Phase::Guessing,
            Self::Undo => matches!(session.phase(), Phase::Answering(_)),
            Self::Show(view) => session.has_view(view),
            Self::Explain => session.round().is_over() && session.has_view(View::Review),
            Self::GiveUp => !session.round().is_over(),
            Self::Unknown => false,
        }
    }
}

/// The rule, the commands that work right now, the idea behind the game, and the other games.
pub fn help(recorder: &Recorder, notation: Notation) -> Vec<String> {
    let session = recorder.session();
    let offered = COMMANDS.iter().filter(|(_, command, _)| command.is_offered(session));
    let mut help = vec![session.profile().rule.to_owned()];
    help.extend(round::rogue(session, notation));
    help.extend(offered.map(|(name, _, purpose)| format!("{name} {purpose}.")));
    help.extend(recorder.leaving().map(|leaving| round::leaving(leaving).into()));
    help.push(round::strategy(session.mode().honesty(), notation).into());
    help.push("For another game, start numguess with its flag.".into());
    for choice in Choice::all().into_iter().filter(|&choice| choice != session.choice()) {
        let flag = match choice {
            Choice::Mode(mode) => format!("--mode {}", mode.profile().name),
            Choice::Daily => "--daily".into(),
        };
        help.push(format!("{flag}: {}", choice.words().1));
    }
    help
}
