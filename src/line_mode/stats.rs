//! The statistics in lines, for `/stats` and `numguess stats`.

use std::io::{self, Write};

use super::output::Output;
use crate::coach::stars::Stars;
use crate::store::{Kind, Summary, Tally};
use crate::text::format::{Notation, percent, short_percent};
use crate::text::setup;
use crate::text::stats::{self, Histogram, HistogramRow};

const BAR_WIDTH: u16 = 20;

/// The game in play comes first. Spoken, it is the only one that is told in full.
pub fn write(
    summary: &Summary,
    in_play: Option<Kind>,
    out: &mut Output<impl Write>,
) -> io::Result<()> {
    let is_spoken = out.notation == Notation::Spoken;
    if summary.tallies.is_empty() {
        out.say(&format!("{} {}", stats::NO_ROUNDS, stats::NOT_COUNTED))?;
    }
    let mut tallies: Vec<&Tally> = summary.tallies.values().collect();
    tallies.sort_by_key(|tally| Some(tally.kind) != in_play);
    for tally in tallies {
        let title = setup::title(tally.kind, out.notation);
        if is_spoken && Some(tally.kind) != in_play {
            out.say(&format!("{title}: {}", stats::played(tally)))?;
            continue;
        }
        out.say(&title)?;
        out.say_all(stats::figures(tally, out.notation))?;
        let chart = Histogram::of(tally)
            .map(|chart| if is_spoken { spoken(&chart) } else { drawn(&chart) });
        out.say_all(chart.into_iter().flatten().chain((!is_spoken).then(String::new)))?;
    }
    out.say_all(
        recent(summary).into_iter().chain(stats::dailies(summary)).chain(stats::skipped(summary)),
    )
}

fn recent(summary: &Summary) -> Option<String> {
    let count = |stars: &Option<Stars>| stars.map_or(0, Stars::count).to_string();
    let counts: Vec<String> = summary.recent.iter().map(count).collect();
    let has_a_win = summary.recent.iter().any(Option::is_some);
    has_a_win.then(|| format!("Stars in your last rounds, oldest first: {}.", counts.join(", ")))
}

fn drawn(chart: &Histogram) -> Vec<String> {
    let bar = |share| {
        let bar = "#".repeat(chart.bar(share, BAR_WIDTH).into());
        format!("{} {bar}", short_percent(share))
    };
    let line = |tries: &str, player: &str, perfect: &str| {
        format!("{tries:>5}  {player:0$}  {perfect}", usize::from(BAR_WIDTH) + 5)
            .trim_end()
            .to_owned()
    };
    let perfect = if chart.has_perfect_play() { "Perfect play" } else { "" };
    let row = |row: &HistogramRow| {
        line(&row.label(), &bar(row.player), &row.perfect.map(bar).unwrap_or_default())
    };
    [line("Tries", "Your rounds", perfect)].into_iter().chain(chart.rows.iter().map(row)).collect()
}

/// Only the rows in which the player has a win.
fn spoken(chart: &Histogram) -> Vec<String> {
    let told = |row: &HistogramRow| {
        let more = if row.gathers() { " or more" } else { "" };
        let perfect = row.perfect.map(|share| format!(", perfect play {}", percent(share)));
        let (tries, share) = (row.tries.start(), percent(row.player));
        format!("Won in {tries}{more}: {share}{}.", perfect.unwrap_or_default())
    };
    chart.rows.iter().filter(|row| row.player > 0.0).map(told).collect()
}
