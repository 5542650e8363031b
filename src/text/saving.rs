//! What is said about saving.

use std::path::Path;

use super::daily::{self, Opener};
use super::{count_of, grouped, guesses, printable, stats};
use crate::game::Session;
use crate::store::{
    BadLine, Kind, News, NotSaved, Reminder, Skipped, StoreError, Summary, Warning,
};

pub const ALL_SAVED: &str = "Everything is saved now.";

pub fn news(news: &News, session: &Session, opener: Opener) -> String {
    match news {
        News::NewDay if session.is_daily_at_stake() => {
            "This is a new day's puzzle, and it counts.".into()
        }
        News::NewDay => "This is a new day's puzzle.".into(),
        News::Resumed => {
            let made = guesses(session.round().tries());
            let tips = count_of(session.tipped().len(), "tip", "tips");
            format!("Welcome back. Your round is as you left it, with {made} and {tips}.")
        }
        News::Unfinished(puzzle) => daily::reminder(Reminder::Unfinished(*puzzle), opener),
        News::Changed => "The saved round has changed.".into(),
        News::Over => "The saved round is over.".into(),
        News::MoveRefused => "So your move wasn't made.".into(),
        News::Skipped(what) => skipped(what),
    }
}

pub fn warning(warning: Warning) -> String {
    match warning {
        Warning::Unsaved(error) => {
            format!("Not yet saved, because {}.", failed("write", error))
        }
        Warning::Unread(error) => {
            format!("Earlier moves may be missing, because {}.", failed("read", error))
        }
    }
}

/// For a small window, where the path would crowd the game out.
pub fn brief_warning(warning: Warning) -> String {
    let (state, error) = match warning {
        Warning::Unsaved(error) => ("Not yet saved", error),
        Warning::Unread(error) => ("Can't read saved moves", error),
    };
    match error {
        StoreError::NoDirectory => format!("{state}: {error}."),
        StoreError::Io(_, cause) => format!("{state}: {cause}."),
    }
}

pub fn skipped(skipped: &Skipped) -> String {
    let name = |path: &Path| printable(&path.to_string_lossy());
    match skipped {
        Skipped::Lines { path, why, count, first } => {
            let why = if *why == BadLine::Damaged { "damaged" } else { "from a newer version" };
            let lines = match count {
                1 => format!("line {first}"),
                _ => format!("{} lines, starting with line {first},", grouped(count)),
            };
            format!("Skipped {lines} of {}: {why}.", name(path))
        }
        Skipped::Unreadable(error) => {
            format!("A daily may be left out, because {}.", failed("read", error))
        }
        Skipped::OldFile(path) => {
            format!("Skipped what is damaged, unreadable or too new in {}.", name(path))
        }
    }
}

pub fn cannot_read(error: &StoreError) -> String {
    format!("There are no statistics, because {}.", failed("read", error))
}

fn failed(action: &str, error: &StoreError) -> String {
    match error {
        StoreError::NoDirectory => error.to_string(),
        StoreError::Io(..) => format!("I can't {action} {}", printable(&error.to_string())),
    }
}

/// Where the round stands in the record, or why it isn't there.
pub fn standing(
    session: &Session,
    why_not_counted: Option<NotSaved>,
    summary: Option<&Summary>,
) -> Option<String> {
    match (why_not_counted, summary) {
        (Some(why), _) => Some(format!("Not saved: {}.", not_saved(why))),
        (None, Some(summary)) => against_the_record(session, summary),
        (None, None) => Some("Your record can't be read. Stats says why.".into()),
    }
}

pub fn not_counted(why: NotSaved) -> String {
    format!("This round isn't counted: {}.", not_saved(why))
}

fn not_saved(why: NotSaved) -> &'static str {
    match why {
        NotSaved::ReadOnly => "saving is off",
        NotSaved::ChosenSecret => "someone chose the number",
        NotSaved::ChosenDate => "the date was chosen",
        NotSaved::Replay => "it is a replay",
        NotSaved::NoGuess => "there was no guess",
    }
}

fn against_the_record(session: &Session, summary: &Summary) -> Option<String> {
    if session.settings().daily.is_some() {
        return Some(stats::daily_streak(summary));
    }
    let tally = summary.games.get(&Kind::of(session.settings()))?;
    let best = tally.best().filter(|_| tally.kind.is_graded())?;
    let round = session.round();
    let wins_at_best = tally.wins_by_tries[&best];
    let sets_best = round.is_won() && round.tries() == best && wins_at_best == 1;
    let best = match tally.won() {
        1 if sets_best => "Your first win at this game!".into(),
        _ if sets_best => "New best!".into(),
        _ => format!("Your best is {}.", grouped(best)),
    };
    Some(stats::perfect_streak(tally).map_or(best.clone(), |streak| format!("{best} {streak}")))
}
