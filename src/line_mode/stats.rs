//! The statistics in lines, for `/stats` and `numguess stats`.

use std::io;

use super::output::Output;
use crate::store::{Stats, Summary, Tally};
use crate::text::histogram::{Histogram, HistogramRow};
use crate::text::{Notation, calendar, saving, setup, short_percent, stats};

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
        write_chart(Histogram::of_dailies(summary), out)?;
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
    out.say_all(summary.skipped.iter().map(saving::skipped))
}

fn write_in_full(tally: &Tally, out: &mut Output) -> io::Result<()> {
    out.say(&setup::title(tally.kind, out.notation))?;
    out.say_all(stats::figures(tally, out.notation))?;
    write_chart(Histogram::of(tally, None), out)?;
    if out.notation == Notation::Spoken { Ok(()) } else { out.say("") }
}

fn write_chart(chart: Option<Histogram>, out: &mut Output) -> io::Result<()> {
    let Some(chart) = chart else { return Ok(()) };
    out.say_all(if out.notation == Notation::Spoken { chart.spoken() } else { drawn(&chart) })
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
    let line = |[tries, player, beside]: [&str; 3]| {
        let (labels, bars) = (chart.label_width(), usize::from(BAR_WIDTH) + 5);
        format!("{tries:>labels$}  {player:bars$}  {beside}").trim_end().to_owned()
    };
    let row = |row: &HistogramRow| {
        let mark = row.is_marked.then(|| format!("({})", chart.mark));
        line([&row.label, &bar(row.player), &row.perfect.map(bar).or(mark).unwrap_or_default()])
    };
    [line(chart.headings)].into_iter().chain(chart.rows.iter().map(row)).collect()
}
