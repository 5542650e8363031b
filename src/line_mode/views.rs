//! The full screen's views, told in words.

use std::io;

use super::output::Output;
use super::stats;
use crate::game::{Session, View};
use crate::lesson::{Algorithm, Step, Trace, flowchart, listing, table};
use crate::model::{Answer, Round, Turn};
use crate::store::Recorder;
use crate::text::{Notation, coach, round, saving, speech};

pub fn write(view: View, recorder: &Recorder, out: &mut Output) -> io::Result<()> {
    let session = recorder.session();
    let notation = out.notation;
    match view {
        View::Play if session.round().tries() == 0 => out.say("No guesses yet."),
        View::Play => out.say_all(session.round().turns().map(|turn| told(session, &turn))),
        View::Trace => write_trace(Trace::of(session), out),
        View::Flow | View::Code => write_flow(session.round(), out),
        View::Review => match session.review() {
            Some(review) => out.say_all(coach::report(review, notation)),
            None => out.say(coach::REVIEW_NOT_YET),
        },
        View::Stats => match recorder.stats() {
            Ok(read) => {
                stats::write(&read, true, out)?;
                out.say_all(recorder.why_not_counted().map(saving::not_counted))
            }
            Err(error) => out.say(&saving::cannot_read(&error)),
        },
    }
}

fn told(session: &Session, turn: &Turn) -> String {
    let guess = turn.guess.number();
    let answer = round::answer(turn.answer);
    let lie = if session.was_lie(turn) { " That was the lie." } else { "" };
    let left = match turn.answer {
        Answer::Correct => String::new(),
        _ => format!(", {}", round::numbers_left(turn.after.count())),
    };
    format!("Guess {} was {guess}: {answer}{left}.{lie}", turn.number)
}

fn write_trace(trace: Trace, out: &mut Output) -> io::Result<()> {
    if out.notation != Notation::Spoken {
        return out.say_all(table::lines(trace, out.charset));
    }
    if let Some(secret) = trace.secret {
        out.say(&format!("The secret is {secret}."))?;
    }
    if trace.row_count() == 1 {
        out.say("No passes yet.")?;
    }
    out.say_all((1..trace.row_count()).map(|pass| trace.sentence(pass)))
}

fn write_flow(round: &Round, out: &mut Output) -> io::Result<()> {
    let algorithm = Algorithm::new(round.rules());
    let path = algorithm.last_path(round);
    let steps = flowchart::path_in_words(algorithm, &path, out.notation);
    out.say(&format!("The path: {}.", steps.join("; ")))?;
    if out.notation != Notation::Spoken {
        out.say("The lines that ran start with a star.")?;
    }
    write_listing(algorithm, &path, out)
}

/// Numbers the lines, and marks those whose step is on `path`.
pub fn write_listing(algorithm: Algorithm, path: &[Step], out: &mut Output) -> io::Result<()> {
    for (number, line) in (1..).zip(listing::until_loop(algorithm)) {
        let has_run = path.contains(&line.step);
        out.say(&match out.notation {
            Notation::Spoken if has_run => {
                format!("Line {number} ran: {}", speech::code(&line.text))
            }
            Notation::Spoken => format!("Line {number}: {}", speech::code(&line.text)),
            _ if has_run => format!("* {number:2} {}", line.text),
            _ => format!("  {number:2} {}", line.text),
        })?;
    }
    Ok(())
}
