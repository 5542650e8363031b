//! The statistics in sentences, for both front ends.

use super::coach::{amount, stars};
use super::{Notation, count_of, daily, grouped, tries};
use crate::coach::Stars;
use crate::store::{Streak, Summary, Tally};

pub const NO_ROUNDS: &str = "No rounds yet.";
pub const RECENT: &str = "Your latest rounds in all games, newest last:";

fn streak(name: &str, Streak { current, longest }: Streak) -> String {
    if longest > current {
        format!("{name} {}, longest {}.", grouped(current), grouped(longest))
    } else {
        format!("{name} {}.", grouped(current))
    }
}

pub fn daily_streak(summary: &Summary) -> String {
    let at_stake = summary.unfinished.last().and_then(|&date| summary.streak_to_regain(date));
    let unfinished = if at_stake.is_some() { " Yesterday's daily is unfinished." } else { "" };
    streak("Daily streak", summary.daily_streak()) + unfinished + &daily::stake(at_stake)
}

pub fn perfect_streak(tally: &Tally) -> Option<String> {
    Some(streak("Perfect streak", tally.perfect_streak().filter(|it| it.longest > 0)?))
}

pub fn dailies(summary: &Summary) -> Option<String> {
    if summary.dailies_played() == 0 {
        return None;
    }
    let won = grouped(summary.dailies_won());
    let played = count_of(summary.dailies_played(), "daily", "dailies");
    Some(format!("{}\nWon {won} of {played}.", daily_streak(summary)))
}

/// The stars of the latest rounds, to follow [`RECENT`]. `None` until one of them has any.
pub fn recent(summary: &Summary, notation: Notation) -> Option<String> {
    if summary.recent.iter().all(Option::is_none) {
        return None;
    }
    let rounds = summary.recent.iter().copied();
    Some(if notation == Notation::Spoken {
        let told =
            |earned: Option<Stars>| count_of(earned.map_or(0, Stars::count), "star", "stars");
        rounds.map(told).collect::<Vec<_>>().join(", ") + "."
    } else {
        rounds.map(|earned| stars(earned, "")).collect::<Vec<_>>().join("  ")
    })
}

/// Where the computer guesses, the results are not the player's.
pub fn played(tally: &Tally) -> String {
    if tally.kind.is_graded() {
        format!("Played {}, won {}.", grouped(tally.played), grouped(tally.won()))
    } else {
        format!("Played {}.", grouped(tally.played))
    }
}

/// The figures of a game, without those that are still empty.
pub fn figures(tally: &Tally, notation: Notation) -> Vec<String> {
    let best = tally.best().filter(|_| tally.kind.is_graded());
    let Some((best, mean)) = best.zip(tally.mean_tries()) else { return vec![played(tally)] };
    let par = amount(tally.kind.mode.metric(), tally.par());
    let best = tries(best, notation);
    let results = format!("{} Best {best}. Mean {mean:.2} against par {par}.", played(tally));
    let mut figures = vec![results];
    if let Some(par) = tally.par_of_wins() {
        figures.push(format!("Within this limit, perfect play's wins take {par:.2} on average."));
    }
    figures.extend(perfect_streak(tally));
    figures
}
