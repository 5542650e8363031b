//! The statistics in lines, for `/stats` and `numguess stats`.

use std::io;

use super::output::Output;
use crate::store::{Stats, Summary, Tally};
use crate::text::stats::{self, Histogram, HistogramRow};
use crate::text::{Notation, calendar, percent, setup, short_percent};

const BAR_WIDTH: u16 = 20;

/// Whatever is in play comes first. Spoken in a game, it is the only thing that is told in full.
pub fn write(stats: &Stats, is_in_a_game: bool, out: &mut Output) -> io::Result<()> {
    let Stats { summary, in_play, others } = stats;
    let is_spoken = out.notation == Notation::Spoken;
    if in_play.is_none() && others.is_empty() && summary.dailies_played() == 0 {
        out.say(stats::NO_ROUNDS)?;
    }
    if let Some(tally) = in_play {
        write_in_full(tally, out)?;
    }
    if let Some(streak) = stats::dailies(summary) {
        out.say(&streak)?;
        out.say_all(if is_spoken { vec![calendar::this_week(summary)] } else { weeks(summary) })?;
        out.say_all(calendar::how_to_finish(summary))?;
        if !is_spoken {
            out.say("")?;
        }
    }
    for tally in others {
        if is_spoken && is_in_a_game {
            let title = setup::title(tally.kind, out.notation);
            out.say(&format!("{title}: {}", stats::played(tally)))?;
        } else {
            write_in_full(tally, out)?;
        }
    }
    if let Some(stars) = stats::recent(summary, out.notation) {
        out.say(stats::RECENT)?;
        out.say(&stars)?;
    }
    out.say_all(stats::skipped(summary))
}

fn write_in_full(tally: &Tally, out: &mut Output) -> io::Result<()> {
    out.say(&setup::title(tally.kind, out.notation))?;
    out.say_all(stats::figures(tally, out.notation))?;
    let is_spoken = out.notation == Notation::Spoken;
    if let Some(chart) = Histogram::of(tally) {
        out.say_all(if is_spoken { spoken(&chart) } else { drawn(&chart) })?;
    }
    if is_spoken { Ok(()) } else { out.say("") }
}

fn weeks(summary: &Summary) -> Vec<String> {
    let mut lines = vec![format!("{:7}{}", "", calendar::WEEKDAYS)];
    for week in calendar::weeks(summary) {
        lines.push(week.days.into_iter().fold(week.label, |line, (_, cell)| line + &cell));
    }
    lines.push(calendar::key(summary).into());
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
        let tries = row.tries.start();
        let share = percent(row.player);
        format!("Won in {tries}{more}: {share}{}.", perfect.unwrap_or_default())
    };
    chart.rows.iter().filter(|row| row.player > 0.0).map(told).collect()
}
