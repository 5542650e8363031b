//! The `--json` outputs. Programs read these, so fields may be added but never changed.

use serde_json::{Value, json};

use crate::coach::{Grade, Review, Stars};
use crate::store::{Summary, Tally};

pub fn review(review: &Review) -> Value {
    let turn = |grade: &Grade| {
        json!({
            "guess": grade.guess,
            "low": grade.before.extent().low(),
            "high": grade.before.extent().high(),
            "best_low": grade.best.low(),
            "best_high": grade.best.high(),
            "cost": grade.cost,
        })
    };
    json!({
        "tries": review.grades.len(),
        "par": review.par,
        "cost": review.cost,
        "luck": review.luck,
        "stars": review.stars.map(Stars::count),
        "turns": review.grades.iter().map(turn).collect::<Value>(),
    })
}

pub fn stats(summary: &Summary) -> Value {
    let tally = |tally: &Tally| {
        json!({
            "mode": tally.kind.mode.profile().name,
            "min": tally.kind.range.low(),
            "max": tally.kind.range.high(),
            "limit": tally.kind.limit,
            "played": tally.played,
            "won": tally.won(),
            "best": tally.best(),
            "mean_tries": tally.mean_tries(),
            "par": tally.par(),
            "current_run": tally.perfect_streak().map(|streak| streak.current),
            "longest_run": tally.perfect_streak().map(|streak| streak.longest),
            "wins_by_tries": tally.wins_by_tries,
        })
    };
    let games = || summary.games.values();
    let streak = summary.daily_streak();
    json!({
        "daily": {
            "played": summary.dailies_played(),
            "won": summary.dailies_won(),
            "current_streak": streak.current,
            "longest_streak": streak.longest,
            "wins_by_tries_over_goal": summary.wins_by_tries_over_goal(),
        },
        "played": games().map(|tally| tally.played).sum::<i64>() + summary.dailies_played(),
        "won": games().map(Tally::won).sum::<i64>() + summary.dailies_won(),
        "skipped_lines": summary.skipped_lines(),
        "games": games().map(tally).collect::<Value>(),
    })
}
