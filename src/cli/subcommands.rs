//! The subcommands, which print something and play nothing.

use std::io::{self, BufWriter, Write};

use clap::CommandFactory;
use clap_complete::aot::{Bash, Fish, Zsh, generate};

use super::args::{Cli, EndingFlags, Format, Script, Shell, Subcommand};
use super::{Failure, json, print_error};
use crate::coach::review::Review;
use crate::game::mode::Mode;
use crate::game::session::Session;
use crate::lesson::table;
use crate::lesson::trace::Trace;
use crate::line_mode::{Detail, views};
use crate::model::{Entry, Move};
use crate::store::{Access, Store};
use crate::text::{coach, format, round};

pub fn run(subcommand: Subcommand) -> Result<(), Failure> {
    let out = &mut BufWriter::new(io::stdout().lock());
    match subcommand {
        Subcommand::Trace { script, endings, format } => {
            let (session, secret) = play(&script, &endings)?;
            let trace = Trace { secret, ..session.trace() };
            match format {
                Format::Table => table::write_table(trace, out)?,
                Format::Markdown => table::write_markdown(trace, out)?,
                Format::Csv => table::write_csv(trace, out)?,
            }
        }
        Subcommand::Review { script, json } => {
            let (session, secret) = play(&script, &EndingFlags::default())?;
            for logged in session.round().log() {
                if let Move::Rejected(entry, why) = &logged.played {
                    let (entry, why) = (format::echo(entry), round::reason(*why));
                    print_error(&format!("\"{entry}\" is invalid ({why}), so it isn't counted."));
                }
            }
            let review = Review::of(session.round(), session.profile().metric, secret, &[]);
            if json {
                writeln!(out, "{}", json::review(&review))?;
            } else {
                views::write_lines(out, coach::report(&review))?;
            }
        }
        Subcommand::Stats { json } => {
            let summary = Store::locate(Access::ReadOnly).summary().map_err(Failure::Other)?;
            if json {
                writeln!(out, "{}", json::stats(&summary))?;
            } else {
                views::write_stats(&summary, Detail::Brief, out)?;
            }
        }
        Subcommand::Completions { shell } => out.write_all(&completions(shell))?,
    }
    Ok(out.flush()?)
}

/// Built in memory, because the generator panics if a write fails.
fn completions(shell: Shell) -> Vec<u8> {
    let (command, mut script) = (&mut Cli::command(), Vec::new());
    match shell {
        Shell::Bash => generate(Bash, command, "numguess", &mut script),
        Shell::Zsh => generate(Zsh, command, "numguess", &mut script),
        Shell::Fish => {
            generate(Fish, command, "numguess", &mut script);
            // The generated rule's condition fails while `--mode` still lacks its value.
            let modes = Mode::ALL.map(|mode| mode.profile().name).join(" ");
            script.extend(format!("complete -c numguess -l mode -x -a '{modes}'\n").bytes());
        }
    }
    script
}

/// Plays the entries, and returns the session with the secret that the caller chose.
fn play(script: &Script, endings: &EndingFlags) -> Result<(Session, Option<i64>), Failure> {
    let settings = script.settings(endings)?;
    let mut session = Session::new(settings, 0);
    let mut left_over = Vec::new();
    for entry in script.entries.iter().map(|entry| Entry::new(&entry.to_string_lossy())) {
        if session.round().is_over() {
            left_over.push(format::echo(&entry));
        } else {
            session.enter(entry);
        }
    }
    if !left_over.is_empty() {
        let count = format::count_of(left_over.len(), "entry was", "entries were");
        print_error(&format!(
            "Warning: {count} left over after the round: {}",
            left_over.join(" ")
        ));
    }
    Ok((session, settings.secret))
}
