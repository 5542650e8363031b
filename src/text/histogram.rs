//! The rows of a bar chart of wins, which the full screen draws and line mode draws or tells.

use super::percent;
use crate::coach::ratio;
use crate::store::{Summary, Tally};

/// Wins this far past perfect play's last try, or to either side of a goal, share a row.
const EXTRA_ROWS: u8 = 3;

/// The share of all rounds that were won in so many tries.
pub struct HistogramRow {
    /// Such as `7`, `10+` or `2 under`.
    pub label: String,
    spoken: String,
    pub player: f64,
    pub perfect: Option<f64>,
    /// Whether it holds the round that the chart points out.
    pub is_marked: bool,
}

pub struct Histogram {
    pub rows: Vec<HistogramRow>,
    /// Over the labels, the player's bars and perfect play's.
    pub headings: [&'static str; 3],
    /// What the marked round is called.
    pub mark: &'static str,
}

impl Histogram {
    /// Wins by their tries, beside perfect play's where those are known. `None` until the player
    /// has a win to show.
    pub fn of(tally: &Tally, marked: Option<usize>) -> Option<Self> {
        let longest = *tally.wins_by_tries.keys().next_back().filter(|_| tally.kind.is_graded())?;
        let perfect = tally.perfect_wins();
        let tries_up_to = |par| (1..u32::MAX).take_while(|&tries| f64::from(tries) <= par).count();
        let usual = perfect.as_ref().map_or_else(|| tries_up_to(tally.par()), Vec::len);
        let last = longest.clamp(usual, usual + usize::from(EXTRA_ROWS));
        let row = |first: usize| {
            let gathers = first == last && longest > last;
            let tries = first..=if gathers { longest } else { first };
            let wins = tally.wins_by_tries.range(tries.clone()).map(|(_, wins)| wins).sum();
            let perfect = perfect.as_ref().map(|wins| wins.get(first - 1).copied().unwrap_or(0));
            HistogramRow {
                label: format!("{first}{}", if gathers { "+" } else { "" }),
                spoken: format!("in {first}{}", if gathers { " or more" } else { "" }),
                player: ratio(wins, tally.played),
                perfect: perfect.map(|wins| ratio(wins, tally.kind.range.count())),
                is_marked: marked.is_some_and(|marked| tries.contains(&marked)),
            }
        };
        // On a wide range, perfect play's first rows are too small to see.
        let is_empty = |row: &HistogramRow| row.player == 0.0 && row.perfect.unwrap_or(0.0) < 0.005;
        let rows = (1..=last).map(row).skip_while(is_empty).collect();
        let beside = if perfect.is_some() { "Perfect play" } else { "" };
        Some(Self { rows, headings: ["Tries", "Your rounds", beside], mark: "this one" })
    }

    /// The dailies' wins, each against its own day's goal. `None` until there is one.
    pub fn of_dailies(summary: &Summary) -> Option<Self> {
        let most = i64::from(EXTRA_ROWS);
        let wins = Some(summary.wins_by_tries_over_goal()).filter(|wins| !wins.is_empty())?;
        let today = summary.tries_over_goal(summary.today);
        let row = |over: i64| {
            let is_in_row = |other: i64| other.clamp(-most, most) == over;
            let won = wins.iter().filter(|(other, _)| is_in_row(**other)).map(|(_, won)| won).sum();
            let side = if over < 0 { "under" } else { "over" };
            let (label, spoken) = match over.abs() {
                0 => ("on goal".into(), "on the goal".into()),
                by if by == most => {
                    (format!("{by}+ {side}"), format!("{by} or more {side} the goal"))
                }
                by => (format!("{by} {side}"), format!("{by} {side} the goal")),
            };
            let player = ratio(won, summary.dailies_played());
            HistogramRow {
                label,
                spoken,
                player,
                perfect: None,
                is_marked: today.is_some_and(is_in_row),
            }
        };
        let rows = (-most..=most).map(row).collect();
        Some(Self { rows, headings: ["Tries", "against the goal", ""], mark: "today" })
    }

    /// A share's bar, where the longest is `width`. Rounded up, so that none disappears.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 0 to width")]
    pub fn bar(&self, share: f64, width: u16) -> u16 {
        let shares = self.rows.iter().flat_map(|row| [row.player, row.perfect.unwrap_or(0.0)]);
        (share / shares.fold(0.0, f64::max) * f64::from(width)).ceil() as u16
    }

    pub fn label_width(&self) -> usize {
        self.rows.iter().map(|row| row.label.len()).fold(self.headings[0].len(), usize::max)
    }

    /// A sentence for each row in which the player has a win.
    pub fn spoken(&self) -> Vec<String> {
        let told = |row: &HistogramRow| {
            let mark =
                if row.is_marked { format!(", including {}", self.mark) } else { String::new() };
            let perfect = row.perfect.map(|share| format!(", perfect play {}", percent(share)));
            format!(
                "Won {}: {}{mark}{}.",
                row.spoken,
                percent(row.player),
                perfect.unwrap_or_default()
            )
        };
        self.rows.iter().filter(|row| row.player > 0.0).map(told).collect()
    }
}
