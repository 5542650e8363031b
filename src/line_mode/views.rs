//! Everything that the full screen shows, told in words.

use std::fmt::Display;
use std::io::{self, Write};

use super::Detail;
use crate::game::mode::View;
use crate::game::session::{Phase, Session};
use crate::lesson::{flow, table};
use crate::model::{Answer, Honesty, Move, Possible, Round, Turn};
use crate::store::{Store, Summary};
use crate::text::format::{dash, guesses, spoken, tries};
use crate::text::stats::{self, Chart, Share};
use crate::text::{coach, round, setup};

const BAR_WIDTH: usize = 20;

pub fn write_lines(
    out: &mut dyn Write,
    lines: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// What comes before the first prompt, with the space or line end between them.
pub fn greeting(session: &Session) -> String {
    let (greeting, range) = (session.profile().greeting, session.round().rules().range);
    match session.phase() {
        Phase::Answering(_) => format!("{greeting} Choose from {}.\n", spoken(range)),
        Phase::Guessing | Phase::Over(_) => format!("{greeting} "),
    }
}

pub fn prompt(session: &Session, detail: Detail) -> String {
    let round = session.round();
    if let Phase::Answering(guess) = session.phase() {
        let status = if detail == Detail::Verbose { status(session) + " " } else { String::new() };
        return format!("{status}Is it {}? (higher, lower, correct): ", guess.number());
    }
    if round.last_move().is_some() {
        return "Guess again: ".into();
    }
    let range = round.rules().range;
    format!("Guess a value ({}{}{}): ", range.low(), dash(range, "-"), range.high())
}

/// The reply to the last entry.
pub fn feedback(round: &Round, detail: Detail) -> String {
    let turn = match (round.last_move(), round.last_turn()) {
        (Some(Move::Rejected(_, why)), _) if detail == Detail::Verbose => {
            return round::invalid(*why);
        }
        (Some(Move::Guessed(..)), Some(turn)) => turn,
        _ => return "Invalid.".into(),
    };
    let answer = if turn.answer == Answer::TooLow { "Too Low." } else { "Too High." };
    let mut sentences = vec![answer.to_owned()];
    // Nobody can be expected to keep the books on a lie in their head.
    if detail == Detail::Verbose || turn.after.honesty() == Honesty::MayLieOnce {
        sentences.extend(round::remark(&turn).map(str::to_owned));
        sentences.push(standing(round));
    }
    sentences.join(" ")
}

/// What is possible, and the tries.
fn standing(round: &Round) -> String {
    format!("{}, {}.", possibilities(round.possible()), attempts(round))
}

fn attempts(round: &Round) -> String {
    let left = round.guesses_left().map(|left| format!(", with {} left", guesses(left)));
    format!("after {}{}", tries(round.tries()), left.unwrap_or_default())
}

fn possibilities(possible: Possible) -> String {
    if possible.honesty() == Honesty::Truthful {
        return format!("The range is {}", spoken(possible.extent()));
    }
    let doubtful: Vec<String> = possible.doubtful().map(spoken).collect();
    let fits = possible.fitting().map(|interval| format!("{}: {}", round::FITS, spoken(interval)));
    let doubtful =
        (!doubtful.is_empty()).then(|| format!("{}: {}", round::DOUBTFUL, doubtful.join(" and ")));
    let count = round::numbers_left(possible.count());
    fits.into_iter().chain(doubtful).chain([count]).collect::<Vec<_>>().join(". ")
}

pub fn status(session: &Session) -> String {
    let (round, possible) = (session.round(), session.round().possible());
    match session.phase() {
        Phase::Over(ending) => round::ending(session, ending),
        Phase::Answering(_) => {
            format!("Now {}, {}.", round::search_step(possible.extent()), attempts(round))
        }
        Phase::Guessing if possible.proves_a_lie() => {
            format!("{} {}", round::LIE_PROVED, standing(round))
        }
        Phase::Guessing => standing(round),
    }
}

pub fn write(
    view: View,
    session: &Session,
    store: &Store,
    detail: Detail,
    out: &mut dyn Write,
) -> io::Result<()> {
    match view {
        View::Play if session.round().tries() == 0 => writeln!(out, "No guesses yet."),
        View::Play => write_lines(out, session.round().turns().map(|turn| told(session, &turn))),
        View::Trace => table::write_table(session.trace(), out),
        View::Flow => write_flow(session.round(), out),
        View::Review => match session.review() {
            Some(review) => write_lines(out, coach::report(review)),
            None => writeln!(out, "{}", coach::REVIEW_NOT_YET),
        },
        View::Stats => match store.summary() {
            Ok(summary) => write_stats(&summary, detail, out),
            Err(problem) => writeln!(out, "{problem}"),
        },
    }
}

fn told(session: &Session, turn: &Turn) -> String {
    let (guess, answer) = (turn.guess.number(), round::answer(turn.answer));
    let lie = if session.was_lie(turn) { " That was the lie." } else { "" };
    let left = round::numbers_left(turn.after.count());
    format!("Guess {} was {guess}: {answer}, {left}.{lie}", turn.number)
}

fn write_flow(round: &Round, out: &mut dyn Write) -> io::Result<()> {
    let steps: Vec<&str> = flow::path(round).into_iter().map(flow::Step::label).collect();
    writeln!(out, "The path: {}.", steps.join("; "))?;
    writeln!(out, "The lines that ran start with a star.")?;
    let marked =
        |line: flow::CodeLine| format!("{} {}", if line.ran { '*' } else { ' ' }, line.text);
    write_lines(out, flow::pseudocode(round).into_iter().map(marked))
}

pub fn write_stats(summary: &Summary, detail: Detail, out: &mut dyn Write) -> io::Result<()> {
    if summary.games.is_empty() {
        writeln!(out, "{}", stats::NO_ROUNDS)?;
    }
    for (index, game) in summary.games.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{}", setup::title(game.mode, game.range, game.limit, ", "))?;
        write_lines(out, stats::figures(game))?;
        match detail {
            Detail::Brief => write_lines(out, drawn_chart(&Chart::of(game)))?,
            Detail::Verbose => write_lines(out, spoken_chart(&Chart::of(game)))?,
        }
    }
    write_lines(out, stats::skipped(summary))
}

fn drawn_chart(chart: &Chart) -> Vec<String> {
    let bar = |share: Share| {
        format!("{:>4} {:BAR_WIDTH$}", share.percent(), "#".repeat(chart.bar(share, BAR_WIDTH)))
    };
    let line = |tries: &str, player: &str, perfect: &str| {
        format!("{tries:>5}  {player:0$}  {perfect}", BAR_WIDTH + 5).trim_end().to_owned()
    };
    let perfect = if chart.has_perfect_play() { "Perfect play" } else { "" };
    let heading = (!chart.rows.is_empty()).then(|| line("Tries", "Your rounds", perfect));
    let rows = chart.rows.iter();
    let rows = rows
        .map(|row| line(&row.label, &bar(row.player), &row.perfect.map(bar).unwrap_or_default()));
    heading.into_iter().chain(rows).collect()
}

fn spoken_chart(chart: &Chart) -> impl Iterator<Item = String> {
    chart.rows.iter().map(|row| {
        let perfect = row.perfect.map(|share| format!(", {} for perfect play", share.percent()));
        let (tries, share) = (&row.label, row.player.percent());
        format!("Won in {tries}: {share} of your rounds{}.", perfect.unwrap_or_default())
    })
}
