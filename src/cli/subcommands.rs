//! What each subcommand does.

use std::io;
use std::process::ExitCode;

use clap::{Arg, CommandFactory, ValueHint};
use clap_complete::aot::{Bash, Fish, Zsh, generate};

use super::args::{
    Cli, EndingFlags, FlowFormat, Loop, OutputFlags, Shell, Subcommand, TableFormat,
};
use super::entries::{check_set, play, rejections, warn_of_a_stray_symbol};
use super::{Failure, Outcome, json, launch, output, print_error};
use crate::coach::{Metric, Review};
use crate::game::Mode;
use crate::lesson::{
    Algorithm, Exercise, Exercises, MOST_DISTINCT, Practice, flowchart, listing, table, worksheet,
};
use crate::line_mode;
use crate::model::Rules;
use crate::store::{Access, DataDir, Store};
use crate::text::{self, coach, saving};

pub fn run(subcommand: Subcommand, style: OutputFlags) -> Outcome {
    let mut out = output(io::stdout(), style);
    match subcommand {
        Subcommand::Trace { script, endings, mistake, format } => {
            let (rules, secret) = script.check(&endings)?;
            let algorithm = Algorithm { mistake, ..Algorithm::new(rules) };
            let exercise = play(algorithm, secret, &script.entries, style);
            warn_of_a_stray_symbol(&exercise, style);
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
            if let Some(exercise) = &set {
                check_set(exercise)?;
                warn_of_a_stray_symbol(exercise, style);
            } else {
                check_count(1, algorithm.rules)?;
            }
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
