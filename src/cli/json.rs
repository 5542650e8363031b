//! The `--json` outputs. Programs read these, so fields may be added but never changed.

use serde_json::{Value, json};

use crate::coach::review::{Grade, Review};
use crate::store::{Game, Summary};

pub fn review(review: &Review) -> Value {
    let turn = |grade: &Grade| {
        json!({
            "guess": grade.guess,
            "low": grade.before.low(),
            "high": grade.before.high(),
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
        "turns": review.grades.iter().map(turn).collect::<Value>(),
    })
}

pub fn stats(summary: &Summary) -> Value {
    let game = |game: &Game| {
        json!({
            "mode": game.mode.profile().name,
            "min": game.range.low(),
            "max": game.range.high(),
            "limit": game.limit,
            "played": game.played,
            "won": game.won(),
            "best": game.best(),
            "mean_tries": game.mean_tries(),
            "par": game.par,
            "current_run": game.runs().map(|runs| runs.current),
            "longest_run": game.runs().map(|runs| runs.longest),
            "wins_by_tries": game.wins_by_tries,
        })
    };
    json!({
        "played": summary.games.iter().map(|game| game.played).sum::<i64>(),
        "won": summary.games.iter().map(Game::won).sum::<i64>(),
        "skipped_lines": summary.damaged_lines + summary.newer_lines,
        "games": summary.games.iter().map(game).collect::<Value>(),
    })
}
