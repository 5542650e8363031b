//! What is said about saving, and once a round is over.

use super::{Notation, count_of, grouped, guesses, stats};
use crate::coach::{Stars, halvings};
use crate::game::Session;
use crate::model::Honesty;
use crate::store::{Kind, News, NotSaved, Saving, Summary, Task};

pub const NEW_DAILY: &str = "Today's puzzle is ready.";

pub fn news(news: &News, session: &Session) -> String {
    match news {
        News::Failed(Task::SaveRound, error) => stats::cannot("save rounds to", error),
        News::Failed(Task::SyncRound, error) => {
            stats::cannot("sync", error) + " Rounds may not be safe on disk."
        }
        News::Failed(Task::ResumeDaily, error) => stats::cannot("resume a daily from", error),
        News::Failed(Task::KeepDaily, error) => {
            stats::cannot("keep the unfinished daily in", error)
        }
        News::NewDay => NEW_DAILY.into(),
        News::Resumed => {
            let made = guesses(session.round().tries());
            let tips = count_of(session.tipped().len(), "tip", "tips");
            format!("Welcome back. Your round is as you left it, with {made} and {tips}.")
        }
        News::PlayedElsewhere => {
            "Another window has played on in the daily. Its moves count too.".into()
        }
        News::FinishedElsewhere => {
            "Another window has finished the daily, so that move didn't count.".into()
        }
    }
}

/// What the key for another round does.
pub fn replay(has_new_daily: bool) -> &'static str {
    if has_new_daily { "opens today's puzzle" } else { "plays again" }
}

/// Where the round stands in the record, or why it isn't there.
pub fn standing(session: &Session, saving: &Saving) -> Option<String> {
    match saving {
        Saving::Saved(summary) => against_the_record(session, summary.as_ref()?),
        Saving::NotSynced => Some("Saved, but it may not be safe on disk: the sync failed.".into()),
        Saving::NotSaved(why) => Some(format!("Not saved: {}.", not_saved(*why))),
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
        NotSaved::Failed => "the file can't be written",
    }
}

fn against_the_record(session: &Session, summary: &Summary) -> Option<String> {
    if session.settings().daily.is_some() {
        return Some(stats::daily_streak(summary));
    }
    let tally = summary.tallies.get(&Kind::of(session.settings()))?;
    let best = tally.best().filter(|_| tally.is_graded())?;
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

/// Points to a harder game after three stars, except in the daily. It has no full stop.
pub fn invitation(session: &Session) -> Option<String> {
    let is_perfect = session.players_review()?.stars == Some(Stars::Three);
    if !is_perfect || session.settings().daily.is_some() {
        return None;
    }
    Some(format!("Ready for more? Try {}", session.profile().harder?))
}

/// What the game has to do with binary search, where best play takes `par` tries.
pub fn callout(session: &Session, par: f64, notation: Notation, is_brief: bool) -> [String; 2] {
    if session.mode().honesty() == Honesty::MayLieOnce {
        return [
            "One lie leads plain binary search astray.".into(),
            format!("Allowing for it, you need at most {}.", guesses(par)),
        ];
    }
    let count = session.round().rules().range.count();
    let most = halvings(count);
    let needs = guesses(most);
    let point = if is_brief {
        format!("Binary search needs at most {needs}")
    } else {
        format!("Binary search, guessing the middle each time, needs at most {needs}")
    };
    let twice = format!("Twice as many numbers need just {}.", most + 1);
    if notation == Notation::Spoken {
        let chain = halves(count, ", ", ", and so on to ");
        return [point + ".", format!("It leaves {chain}. {twice}")];
    }
    let chain = halves(count, " → ", " → … → ");
    [point + ":", format!("{chain} left. {twice}")]
}

/// 100, 50, 25 and so on down to 1, with `gap` for as much of its middle as wouldn't fit.
fn halves(count: i64, then: &str, gap: &str) -> String {
    const ROOM: usize = 35;
    let halves: Vec<String> = (0..halvings(count)).map(|step| grouped(count >> step)).collect();
    // Each takes three columns more for its arrow.
    let width = |halves: &[String]| halves.iter().map(|half| half.len() + 3).sum::<usize>();
    if width(&halves) - 3 <= ROOM {
        return halves.join(then);
    }
    let (mut first, last) = halves.split_at(halves.len() - 2);
    while width(first) + 1 + width(last) > ROOM {
        first = &first[..first.len() - 1];
    }
    [first.join(then), last.join(then)].join(gap)
}
