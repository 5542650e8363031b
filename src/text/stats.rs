//! The statistics as both front ends present them: sentences, and the rows of a bar chart.

use std::ops::RangeInclusive;
use std::path::Path;

use super::coach::{amount, stars};
use super::{Notation, count_of, grouped, printable, tries};
use crate::coach::{Stars, ratio};
use crate::store::{Streak, Summary, Tally};

pub const NO_ROUNDS: &str = "No rounds yet.";
pub const RECENT: &str = "Your latest rounds in all games, newest last:";

/// Wins this far past perfect play's last try share the chart's last row.
const EXTRA_ROWS: usize = 3;

/// What was skipped while reading, and why.
pub fn skipped(summary: &Summary) -> impl Iterator<Item = String> {
    [(summary.damaged_lines, "damaged"), (summary.newer_lines, "from a newer version")]
        .into_iter()
        .filter(|&(lines, _)| lines > 0)
        .map(|(lines, why)| format!("Skipped {}: {why}.", count_of(lines, "line", "lines")))
        .chain(summary.damaged_files.iter().map(|path| skipped_in(path)))
}

pub fn skipped_in(path: &Path) -> String {
    let path = printable(&path.to_string_lossy());
    format!("Skipped what is damaged, unreadable or too new in {path}. The file is left alone.")
}

fn streak(name: &str, Streak { current, longest }: Streak) -> String {
    if longest > current {
        format!("{name} {}, longest {}.", grouped(current), grouped(longest))
    } else {
        format!("{name} {}.", grouped(current))
    }
}

pub fn daily_streak(summary: &Summary) -> String {
    streak("Daily streak", summary.daily_streak())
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
    if tally.is_graded() {
        format!("Played {}, won {}.", grouped(tally.played), grouped(tally.won()))
    } else {
        format!("Played {}.", grouped(tally.played))
    }
}

/// The figures of a game, without those that are still empty.
pub fn figures(tally: &Tally, notation: Notation) -> Vec<String> {
    let best = tally.best().filter(|_| tally.is_graded());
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

/// The shares of all rounds that were won in so many tries.
pub struct HistogramRow {
    /// More than one number only on a last row that gathers longer rounds.
    pub tries: RangeInclusive<usize>,
    pub player: f64,
    pub perfect: Option<f64>,
}

impl HistogramRow {
    /// `7`, or `10+`.
    pub fn label(&self) -> String {
        format!("{}{}", self.tries.start(), if self.gathers() { "+" } else { "" })
    }

    pub fn gathers(&self) -> bool {
        self.tries.end() > self.tries.start()
    }
}

/// The share of rounds won on each try, beside perfect play's where that is known.
pub struct Histogram {
    pub rows: Vec<HistogramRow>,
    tallest: f64,
}

impl Histogram {
    /// `None` until the player has a win to show.
    pub fn of(tally: &Tally) -> Option<Self> {
        let longest = *tally.wins_by_tries.keys().next_back().filter(|_| tally.is_graded())?;
        let perfect = tally.perfect_wins();
        let tries_up_to = |par| (1..u32::MAX).take_while(|&tries| f64::from(tries) <= par).count();
        let usual = perfect.as_ref().map_or_else(|| tries_up_to(tally.par()), Vec::len);
        let last = longest.clamp(usual, usual + EXTRA_ROWS);
        let row = |first: usize| {
            let tries = first..=if first == last { longest.max(last) } else { first };
            let wins = tally.wins_by_tries.range(tries.clone()).map(|(_, wins)| wins).sum();
            let perfect = perfect.as_ref().map(|wins| wins.get(first - 1).copied().unwrap_or(0));
            let perfect = perfect.map(|wins| ratio(wins, tally.kind.range.count()));
            HistogramRow { tries, player: ratio(wins, tally.played), perfect }
        };
        // On a wide range, perfect play's first rows are too small to see.
        let is_empty = |row: &HistogramRow| row.player == 0.0 && row.perfect.unwrap_or(0.0) < 0.005;
        let rows: Vec<HistogramRow> = (1..=last).map(row).skip_while(is_empty).collect();
        let shares = rows.iter().flat_map(|row| [row.player, row.perfect.unwrap_or(0.0)]);
        Some(Self { tallest: shares.fold(0.0, f64::max), rows })
    }

    pub fn has_perfect_play(&self) -> bool {
        self.rows.iter().any(|row| row.perfect.is_some())
    }

    /// A share's bar, where the longest is `width`. Rounded up, so that none disappears.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 0 to width")]
    pub fn bar(&self, share: f64, width: u16) -> u16 {
        (share / self.tallest * f64::from(width)).ceil() as u16
    }
}
