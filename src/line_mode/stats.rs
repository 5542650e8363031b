//! The statistics in lines, for `/stats` and `numguess stats`.

use std::io;

use super::output::Output;
use crate::game::Settings;
use crate::store::{Kind, Summary, Tally};
use crate::text::format::{Notation, percent, short_percent};
use crate::text::stats::{self, Histogram, HistogramRow};
use crate::text::{calendar, setup};

const BAR_WIDTH: u16 = 20;

/// Whatever is in play comes first. Spoken, it is the only thing that is told in full.
pub fn write(summary: &Summary, in_play: Option<Settings>, out: &mut Output) -> io::Result<()> {
    let is_spoken = out.notation == Notation::Spoken;
    let kind_in_play = in_play.filter(|settings| settings.daily.is_none()).map(Kind::of);
    if summary.tallies.is_empty() {
        out.say(stats::NO_ROUNDS)?;
    }
    let tally_in_play = kind_in_play.and_then(|kind| summary.tallies.get(&kind));
    tally_in_play.map_or(Ok(()), |tally| write_in_full(tally, out))?;
    if let Some(streak) = stats::dailies(summary) {
        out.say(&streak)?;
        out.say_all(if is_spoken { vec![calendar::this_week(summary)] } else { weeks(summary) })?;
    }
    let is_other = |tally: &&Tally| Some(tally.kind) != kind_in_play && !tally.is_only_dailies;
    for tally in summary.tallies.values().filter(is_other) {
        if is_spoken && in_play.is_some() {
            let title = setup::title(tally.kind, out.notation);
            out.say(&format!("{title}: {}", stats::played(tally)))?;
        } else {
            write_in_full(tally, out)?;
        }
    }
    out.say_all(stats::recent(summary).into_iter().chain(stats::skipped(summary)))
}

fn write_in_full(tally: &Tally, out: &mut Output) -> io::Result<()> {
    out.say(&setup::title(tally.kind, out.notation))?;
    out.say_all(stats::figures(tally, out.notation))?;
    let chart = Histogram::of(tally);
    if out.notation == Notation::Spoken {
        return out.say_all(chart.iter().flat_map(spoken));
    }
    out.say_all(chart.iter().flat_map(drawn).chain([String::new()]))
}

fn weeks(summary: &Summary) -> Vec<String> {
    let mut lines = vec![format!("{:7}{}", "", calendar::WEEKDAYS)];
    for week in calendar::weeks(summary) {
        lines.push(week.days.into_iter().fold(week.label, |line, (_, cell)| line + &cell));
    }
    lines.extend([calendar::KEY.into(), String::new()]);
    lines.iter().map(|line| line.trim_end().into()).collect()
}

fn drawn(chart: &Histogram) -> Vec<String> {
    let bar = |share| {
        let bar = "#".repeat(chart.bar(share, BAR_WIDTH).into());
        format!("{} {bar}", short_percent(share))
    };
    let line = |tries: &str, player: &str, perfect: &str| {
        let line = format!("{tries:>5}  {player:0$}  {perfect}", usize::from(BAR_WIDTH) + 5);
        line.trim_end().to_owned()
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
