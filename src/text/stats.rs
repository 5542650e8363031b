//! The statistics as both front ends present them: sentences, and the rows of a bar chart.

use crate::store::{Game, Summary};
use crate::text::coach::amount;
use crate::text::format::{count_of, grouped, percent, tries};

pub const NO_ROUNDS: &str = "No rounds yet. Finish one, and your record starts here.";

/// Wins this far past perfect play's last try share the chart's last row.
const EXTRA_ROWS: usize = 3;

/// What was skipped while reading, and why.
pub fn skipped(summary: &Summary) -> impl Iterator<Item = String> {
    [(summary.damaged_lines, "damaged"), (summary.newer_lines, "from a newer numguess")]
        .into_iter()
        .filter(|&(lines, _)| lines > 0)
        .map(|(lines, why)| format!("Skipped {}: {why}.", count_of(lines, "line", "lines")))
}

pub fn figures(game: &Game) -> Vec<String> {
    let par = amount(game.mode.profile().metric, game.par);
    let results = match game.best().zip(game.mean_tries()) {
        Some((best, mean)) => format!("Best {}. Mean {mean:.2} against par {par}.", tries(best)),
        None => format!("Par is {par}."),
    };
    let played = format!("Played {}, won {}. {results}", grouped(game.played), grouped(game.won()));
    let within_limit = game
        .par_of_wins()
        .map(|par| format!("Within this limit, perfect play's wins take {par:.2} on average."));
    let runs = game.runs().map(|runs| {
        let (current, longest) = (grouped(runs.current), grouped(runs.longest));
        format!("Run of wins without a costly guess or a tip: {current} now, {longest} at best.")
    });
    [played].into_iter().chain(within_limit).chain(runs).collect()
}

/// A fraction of the rounds played.
#[derive(Clone, Copy)]
pub struct Share {
    part: i64,
    whole: i64,
}

impl Share {
    const STEPS: i64 = 10_000;

    pub fn percent(self) -> String {
        percent(self.part, self.whole)
    }

    /// Rounded up, so that no share above nothing disappears.
    fn steps(self) -> usize {
        usize::try_from((self.part * Self::STEPS + self.whole - 1) / self.whole).unwrap_or(0)
    }
}

pub struct ChartRow {
    /// The tries: `7`, or `10+` on a last row that gathers longer rounds.
    pub label: String,
    pub player: Share,
    pub perfect: Option<Share>,
}

/// The share of rounds won on each try, beside perfect play's where that is known.
pub struct Chart {
    pub rows: Vec<ChartRow>,
    tallest: usize,
}

impl Chart {
    pub fn of(game: &Game) -> Self {
        let perfect = game.perfect_wins();
        let usual = perfect.as_ref().map_or_else(
            || (1..u32::MAX).take_while(|&tries| f64::from(tries) <= game.par).count(),
            Vec::len,
        );
        let longest = game.wins_by_tries.keys().next_back().copied().unwrap_or(0);
        let last = longest.clamp(usual, usual + EXTRA_ROWS);
        let row = |tries: usize| {
            let up_to = if tries == last { longest.max(last) } else { tries };
            let wins = game.wins_by_tries.range(tries..=up_to).map(|(_, wins)| wins).sum();
            ChartRow {
                label: format!("{tries}{}", if up_to > tries { "+" } else { "" }),
                player: Share { part: wins, whole: game.played },
                perfect: perfect.as_ref().map(|wins| Share {
                    part: wins.get(tries - 1).copied().unwrap_or(0),
                    whole: game.range.count(),
                }),
            }
        };
        let shares = |row: &ChartRow| [row.player].into_iter().chain(row.perfect).map(Share::steps);
        let is_empty = |row: &ChartRow| shares(row).all(|steps| steps == 0);
        let rows: Vec<ChartRow> = (1..=last).map(row).skip_while(is_empty).collect();
        Self { tallest: rows.iter().flat_map(shares).max().unwrap_or(0).max(1), rows }
    }

    pub fn has_perfect_play(&self) -> bool {
        self.rows.iter().any(|row| row.perfect.is_some())
    }

    /// The length of a share's bar, where the longest bar is `width`.
    pub fn bar(&self, share: Share, width: usize) -> usize {
        (share.steps() * width).div_ceil(self.tallest)
    }
}
