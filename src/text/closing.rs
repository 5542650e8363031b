//! The end of a round, for both front ends: it is saved, and then summed up.

use super::charset::Charset;
use super::format::{Notation, grouped, guesses};
use super::{coach, daily, round, stats};
use crate::coach::solver::halvings;
use crate::coach::stars::Stars;
use crate::game::daily::Attempt;
use crate::game::host::Guesser;
use crate::game::session::Session;
use crate::model::Honesty;
use crate::store::{Kind, NotSaved, Store, Summary};

/// The part of the callout that a small screen leaves out.
pub const HOW: &str = ", guessing the middle each time,";

pub struct Closing {
    pub headline: String,
    pub confession: Option<String>,
    /// `None` unless the player won.
    pub stars: Option<Stars>,
    pub skill: Option<String>,
    pub is_saved: bool,
    /// Where the round stands in the record, or why it isn't there.
    pub standing: Option<String>,
    /// Points to a harder game after three stars, except in the daily. It has no full stop.
    pub invitation: Option<String>,
    /// What the game has to do with binary search. The daily gives its result instead.
    pub callout: Option<[String; 2]>,
    pub daily_result: Option<[String; 2]>,
    /// Why saving failed, the first time that it does.
    pub warning: Option<String>,
}

impl Closing {
    /// Saves first, so that a result that was shown is never lost. `None` while the round is on.
    pub fn after_saving(
        session: &Session,
        store: &mut Store,
        notation: Notation,
        charset: Charset,
    ) -> Option<Self> {
        let review = session.review()?;
        let saved = store.save(session);
        let (is_graded, today) =
            (session.host_kind().guesser() == Guesser::Player, session.settings().daily);
        let stars = review.stars.filter(|_| is_graded);
        Some(Self {
            headline: round::ending(session, notation)?,
            confession: round::confession(session, notation),
            stars,
            invitation: (stars == Some(Stars::Three) && today.is_none())
                .then(|| format!("Ready for more? Try {}", session.profile().harder)),
            skill: coach::skill(review).filter(|_| is_graded),
            is_saved: saved.is_ok(),
            standing: match &saved {
                Ok(()) => store.summary().ok().and_then(|summary| standing(session, &summary)),
                Err(why) => Some(not_saved(why).into()),
            },
            callout: today.is_none().then(|| callout(session, review.par, notation)),
            daily_result: today.map(|today| daily::result(today, review, notation, charset)),
            warning: match saved {
                Err(NotSaved::Failed(Some(error))) => Some(stats::cannot("save rounds to", &error)),
                _ => None,
            },
        })
    }

    /// Ends a round that the player is walking away from, which after a guess is giving up.
    pub fn on_leaving(
        session: &mut Session,
        store: &mut Store,
        notation: Notation,
        charset: Charset,
    ) -> Option<Self> {
        session.is_under_way().then(|| session.give_up())?;
        Self::after_saving(session, store, notation, charset)
    }
}

fn not_saved(why: &NotSaved) -> &'static str {
    match why {
        NotSaved::ReadOnly => "Not saved: saving is off.",
        NotSaved::ChosenSecret => "Not saved: someone chose the number.",
        NotSaved::NoGuess => "Not saved: there was no guess.",
        NotSaved::Daily(Attempt::Replay) => "Not saved: this was a replay.",
        NotSaved::Daily(_) => "Not saved: the date was chosen.",
        NotSaved::Failed(_) => "Not saved: the file can't be written.",
    }
}

fn standing(session: &Session, summary: &Summary) -> Option<String> {
    if session.settings().daily.is_some() {
        return Some(stats::streak("Daily streak", summary.daily_streak()));
    }
    let tally = summary.tallies.get(&Kind::of(session.settings()))?;
    let (streak, best) = (tally.perfect_streak()?, tally.best()?);
    let sets_best = session.round().is_won()
        && session.round().tries() == best
        && tally.wins_by_tries.get(&best) == Some(&1);
    let best = match tally.won() {
        1 if sets_best => "Your first win at this game!".into(),
        _ if sets_best => "New best!".into(),
        _ => format!("Your best is {}.", grouped(best)),
    };
    let streak = (streak.longest > 0).then(|| stats::streak("Perfect streak", streak));
    Some([best].into_iter().chain(streak).collect::<Vec<_>>().join(" "))
}

fn callout(session: &Session, par: f64, notation: Notation) -> [String; 2] {
    if session.host_kind().honesty() == Honesty::MayLieOnce {
        return [
            "One lie leads plain binary search astray.".into(),
            format!("Allowing for it, you need at most {}.", guesses(par)),
        ];
    }
    let count = session.round().rules().range.count();
    let most = halvings(count);
    let point = format!("Binary search{HOW} needs at most {}", guesses(most));
    let twice = format!("Twice as many numbers need just {}.", most + 1);
    if notation == Notation::Spoken {
        let chain = halves(count).join(", ").replace("…,", "and so on to");
        return [point + ".", format!("It leaves {chain}. {twice}")];
    }
    [point + ":", format!("{} left. {twice}", halves(count).join(" → "))]
}

/// 100, 50, 25 and so on down to 1, with as much of its middle left out as it takes to be short.
fn halves(count: i64) -> Vec<String> {
    const ROOM: usize = 35;
    let mut halves: Vec<String> = (0..halvings(count)).map(|step| grouped(count >> step)).collect();
    let width = |halves: &[String]| halves.join(" → ").chars().count();
    if width(&halves) > ROOM {
        let gap = halves.len() - 3;
        halves[gap] = "…".into();
        while width(&halves) > ROOM {
            halves.remove(halves.len() - 4);
        }
    }
    halves
}
