//! The `--json` outputs. Programs read these, so fields may be added but never changed.

use serde_json::{Value, json};

use crate::coach::review::{Grade, Review};
use crate::coach::stars::Stars;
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
        "stars": review.stars.map(Stars::count),
        "turns": review.grades.iter().map(turn).collect::<Value>(),
    })
}

pub fn stats(summary: &Summary) -> Value {
    let game = |game: &Game| {
        json!({
            "mode": game.kind.mode.profile().name,
            "min": game.kind.range.low(),
            "max": game.kind.range.high(),
            "limit": game.kind.limit,
            "played": game.played,
            "won": game.won(),
            "best": game.best(),
            "mean_tries": game.mean_tries(),
            "par": game.par(),
            "current_run": game.perfect_streak().map(|streak| streak.current),
            "longest_run": game.perfect_streak().map(|streak| streak.longest),
            "wins_by_tries": game.wins_by_tries,
        })
    };
    let streak = summary.daily_streak();
    json!({
        "daily": {
            "played": summary.dailies.len(),
            "won": summary.dailies_won(),
            "current_streak": streak.current,
            "longest_streak": streak.longest,
        },
        "played": summary.games.values().map(|game| game.played).sum::<i64>(),
        "won": summary.games.values().map(Game::won).sum::<i64>(),
        "skipped_lines": summary.damaged_lines + summary.newer_lines,
        "games": summary.games.values().map(game).collect::<Value>(),
    })
}
