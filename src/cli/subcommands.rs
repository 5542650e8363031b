//! What each subcommand does.

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{Arg, CommandFactory, ValueHint};
use clap_complete::aot::{Bash, Fish, Zsh, generate};

use super::args::{
    Cli, EndingFlags, FlowFormat, Loop, OutputFlags, Shell, Subcommand, TableFormat,
};
use super::{Failure, Outcome, json, launch, output, print_error};
use crate::coach::{Metric, Review};
use crate::game::Mode;
use crate::lesson::{
    Algorithm, Exercise, Exercises, Level, MOST_DISTINCT, Practice, flowchart, listing, table,
    worksheet,
};
use crate::line_mode;
use crate::model::{Entry, Move, Rules};
use crate::store::{Access, DataDir, Store};
use crate::text::{self, Notation, coach, round, saving};

pub fn run(subcommand: Subcommand, style: OutputFlags) -> Outcome {
    let mut out = output(io::stdout(), style);
    match subcommand {
        Subcommand::Trace { script, endings, mistake, format } => {
            let (rules, secret) = script.check(&endings)?;
            let algorithm = Algorithm { mistake, ..Algorithm::new(rules) };
            let exercise = play(algorithm, secret, &script.entries, style);
            let trace = exercise.trace();
            let charset = out.charset;
            match format {
                TableFormat::Table => {
                    table::lines(trace, charset).try_for_each(|line| out.verbatim(line))?;
                }
                TableFormat::Markdown => table::write_markdown(trace, charset, &mut out.writer)?,
                TableFormat::Csv => table::write_csv(trace, charset, &mut out.writer)?,
            }
        }
        Subcommand::Review { script, json } => {
            let (rules, secret) = script.check(&EndingFlags::default())?;
            let exercise = play(Algorithm::new(rules), secret, &script.entries, style);
            for rejection in rejections(&exercise) {
                print_error(&format!("{rejection}, so it isn't counted."), style);
            }
            let review = Review::of(&exercise.round, Metric::Average, Some(secret), &[]);
            if json {
                out.verbatim(json::review(&review).to_string())?;
            } else {
                out.notation = style.notation();
                out.say_all(coach::report(&review, out.notation))?;
            }
        }
        Subcommand::Flow { program, mistake, format, loop_form } => {
            let (algorithm, _) = program.check(None)?;
            out.verbatim(flow(Algorithm { mistake, ..algorithm }, format, loop_form)?)?;
        }
        Subcommand::Practice { secret, program, seed, plain, entries } => {
            let (algorithm, secret) = program.check(secret.as_deref())?;
            let set = secret.map(|secret| play(algorithm, secret, &entries, style));
            set.as_ref().map_or_else(|| check_count(1, algorithm.rules), check_set)?;
            let dealer = Exercises::new(algorithm, launch::short_seed_or(seed)?);
            return launch::practice(Practice::new(dealer, set), plain, style);
        }
        Subcommand::Worksheet { count, seed, key, program } => {
            let (algorithm, _) = program.check(None)?;
            check_count(count, algorithm.rules)?;
            if key && seed.is_none() {
                let refusal = "The key needs the --seed that is printed on its sheets.";
                return Err(Failure::Usage(refusal.into()));
            }
            let seed = launch::short_seed_or(seed)?;
            let mut dealer = Exercises::new(algorithm, seed);
            let exercises: Vec<Exercise> = (0..count).map(|_| dealer.deal()).collect();
            let write = if key { worksheet::key } else { worksheet::sheets };
            out.verbatim(write(&exercises, seed))?;
        }
        Subcommand::Stats { json } => {
            out.notation = style.notation();
            let summary = Store::open(DataDir::locate(Access::ReadOnly)).summary();
            let summary = summary.map_err(|error| Failure::Other(saving::cannot_read(&error)))?;
            if json {
                for skipped in &summary.skipped {
                    print_error(&saving::skipped(skipped), style);
                }
                out.verbatim(json::stats(&summary).to_string())?;
            } else {
                line_mode::stats::write(&summary.into_stats(None), false, &mut out)?;
            }
        }
        Subcommand::Completions { shell } => out.writer.write_all(&completions(shell))?,
    }
    out.writer.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Plays entries from the command line, and warns of any that look like slips.
fn play(algorithm: Algorithm, secret: i64, entries: &[OsString], style: OutputFlags) -> Exercise {
    let entries: Vec<Entry> =
        entries.iter().map(|entry| Entry::new(&entry.to_string_lossy())).collect();
    let exercise = Exercise::new(algorithm, secret, entries.iter().cloned());
    let (used, left_over) = entries.split_at(exercise.passes());
    if let Some(entry) = used.iter().find(|entry| looks_like_a_list(entry, algorithm.rules)) {
        let warning = format!("Warning: \"{}\" looks like part of a list.", text::echo(entry));
        let advice = "Put only spaces between entries, and no quotes around them.";
        print_error(&format!("{warning} {advice}"), style);
    }
    if !left_over.is_empty() {
        let count = text::count_of(left_over.len(), "entry was", "entries were");
        let left_over = left_over.iter().map(text::echo).collect::<Vec<_>>().join(" ");
        print_error(&format!("Warning: {count} left over after the round: {left_over}"), style);
    }
    exercise
}

/// A program with no range test would take an invalid entry for a guess, unlike the game.
fn check_set(exercise: &Exercise) -> Result<(), Failure> {
    match (exercise.algorithm.level, rejections(exercise).next()) {
        (Level::Basic, Some(rejection)) => Err(Failure::Usage(format!(
            "The basic level has no range test, so it takes only valid guesses. {rejection}."
        ))),
        _ => Ok(()),
    }
}

fn rejections(exercise: &Exercise) -> impl Iterator<Item = String> {
    exercise.round.log().iter().filter_map(|logged| {
        let Move::Rejected(entry, why) = &logged.made else { return None };
        let entry = text::echo(entry);
        let why = round::reason(*why, Notation::Spoken);
        Some(format!("\"{entry}\" is invalid ({why})"))
    })
}

/// Such as `50,` or `[50` or `50 25`, and `50,100` too where that is no guess.
fn looks_like_a_list(entry: &Entry, rules: Rules) -> bool {
    let is_gap = |symbol| ",;[](){}、 ".contains(symbol);
    let text = entry.plain_text();
    let is_meant = |number| rules.range.contains(number) || rules.rogue == Some(number);
    let is_item = |part: &str| part.is_empty() || Entry::new(part).number().is_ok();
    // A group such as the 000 in 1,000 is no item of a list.
    let is_padded = |part: &str| part.len() > 1 && part.starts_with('0');
    !entry.number().is_ok_and(is_meant)
        && text.contains(is_gap)
        && text.split(is_gap).all(|part| is_item(part) && !is_padded(part))
}

fn flow(algorithm: Algorithm, format: FlowFormat, loop_form: Loop) -> Result<String, Failure> {
    let lines = match (format, loop_form) {
        (FlowFormat::Mermaid, Loop::Until) => return Ok(flowchart::mermaid(algorithm)),
        (FlowFormat::Svg, Loop::Until) => return Ok(flowchart::svg(algorithm)),
        (FlowFormat::Text, Loop::Until) => Some(listing::until_loop(algorithm)),
        (FlowFormat::Text, Loop::While) => listing::while_loop(algorithm),
        (_, Loop::While) => None,
    };
    let refusal =
        "The while loop comes only as text, and without --limit, --mistake or --level stretch.";
    let lines = lines.ok_or_else(|| Failure::Usage(refusal.into()))?;
    Ok(lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n"))
}

/// Refuses more exercises than can be dealt with different secrets.
fn check_count(count: usize, rules: Rules) -> Result<(), Failure> {
    let most = Exercises::secrets_in(rules.range);
    if !(1..=MOST_DISTINCT).contains(&count) {
        return Err(Failure::Usage(format!("The count must be from 1 to {MOST_DISTINCT} sheets.")));
    }
    if count > most {
        let range = text::spoken(rules.range);
        let exercises = text::count_of(most, "exercise", "exercises");
        return Err(Failure::Usage(format!(
            "The range {range} gives {exercises}: \
             each needs a secret of its own, with a number on either side."
        )));
    }
    Ok(())
}

/// Built in memory, because the generator panics if a write fails.
fn completions(shell: Shell) -> Vec<u8> {
    // No value is a file's name, which is what shells offer unless they are told otherwise.
    let no_file = |arg: Arg| {
        if arg.get_action().takes_values() { arg.value_hint(ValueHint::Other) } else { arg }
    };
    let command = &mut Cli::command().mut_args(no_file).mut_subcommands(|it| it.mut_args(no_file));
    let mut script = Vec::new();
    match shell {
        Shell::Bash => generate(Bash, command, "numguess", &mut script),
        Shell::Zsh => generate(Zsh, command, "numguess", &mut script),
        Shell::Fish => {
            generate(Fish, command, "numguess", &mut script);
            // The generated rules' condition fails while a flag still lacks its value.
            let modes: Vec<&str> = Mode::ALL.iter().map(|mode| mode.profile().name).collect();
            let rule = format!("complete -c numguess -l mode -x -a '{}'\n", modes.join(" "));
            script.extend(["complete -c numguess -f\n", &rule].concat().bytes());
        }
    }
    script
}
