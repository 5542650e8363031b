//! The flags and subcommands, and their help.

use std::ffi::OsString;

use chrono::NaiveDate;
use clap::{Args, Parser, ValueEnum};

use super::Failure;
use crate::game::{Attempt, Daily, Field, Mode, Problem, Settings, daily};
use crate::lesson::{Algorithm, Level, Mistake};
use crate::model::Rules;
use crate::text::Notation;

const EXAMPLES: &str = "\
Examples:
  numguess                             Guess a number from 1 to 100
  numguess --max 1000 --limit 10       A harder round
  numguess --mode liar                 The host may lie once
  numguess --daily                     Today's puzzle, the same for everyone
  numguess --verbose                   For a screen reader
  numguess trace --secret 42 50 25 42  A trace table for a lesson
  numguess practice                    A trace table to fill in";

/// Guess the number, and learn binary search on the way
#[derive(Debug, Parser)]
#[command(name = "numguess", version, after_help = EXAMPLES)]
#[command(override_usage = "numguess [OPTIONS]\n       numguess <COMMAND>")]
pub struct Cli {
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub style: OutputFlags,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

// Each of our commands takes these, before it or after it, and twice, so they can go in an alias.
#[derive(Clone, Copy, Debug, Args)]
pub struct OutputFlags {
    /// For a screen reader; in a game, /help lists commands
    #[arg(long, global = true, overrides_with = "verbose", display_order = 100)]
    pub verbose: bool,
    /// Use ASCII characters only
    #[arg(long, global = true, overrides_with = "ascii", display_order = 101)]
    pub ascii: bool,
}

impl OutputFlags {
    pub fn notation(self) -> Notation {
        if self.verbose { Notation::Spoken } else { Notation::Plain }
    }
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct Play {
    /// Play today's puzzle, or a date's, such as 2026-12-25
    #[arg(long, value_name = "DATE")]
    #[expect(clippy::option_option, reason = "this is how clap spells an optional value")]
    daily: Option<Option<String>>,
    /// classic (default), reverse, dodger or liar
    #[arg(long, hide_possible_values = true)]
    mode: Option<Mode>,
    #[command(flatten)]
    range: RangeFlags,
    #[command(flatten)]
    endings: EndingFlags,
    /// Fix the first round's number
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    secret: Option<String>,
    /// Get the same run of numbers on every machine
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Line by line, with no full screen; /help lists commands
    #[arg(long, overrides_with = "plain")]
    pub plain: bool,
    /// Keep these rounds out of the statistics
    #[arg(long)]
    pub no_save: bool,
}

// Numbers stay text here, so that `Settings::check` judges them just as it judges the form's.
#[derive(Debug, Default, PartialEq, Args)]
pub struct RangeFlags {
    /// The lowest number [default: 1]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    min: Option<String>,
    /// The highest number [default: 100]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    max: Option<String>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct EndingFlags {
    /// Allow only N guesses
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    limit: Option<String>,
    /// Make the entry N, which lies outside the range, give up
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    rogue: Option<String>,
}

/// Which program a lesson is about.
#[derive(Debug, Args)]
pub struct ProgramFlags {
    /// basic has no range test, and stretch has a limit and a rogue value
    #[arg(long, default_value = "core")]
    level: Level,
    #[command(flatten)]
    range: RangeFlags,
    #[command(flatten)]
    endings: EndingFlags,
}

/// A classic round whose entries are given on the command line.
#[derive(Debug, Args)]
pub struct Script {
    /// The number to be guessed
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    secret: String,
    #[command(flatten)]
    range: RangeFlags,
    /// What the player enters, in order
    #[arg(value_name = "ENTRY", required = true, allow_negative_numbers = true)]
    pub entries: Vec<OsString>,
}

#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    /// Print the trace table of a round
    Trace {
        #[command(flatten)]
        script: Script,
        #[command(flatten)]
        endings: EndingFlags,
        /// Trace a faulty program instead
        #[arg(long)]
        mistake: Option<Mistake>,
        /// How to write the table
        #[arg(long, value_enum, default_value_t = TableFormat::Table)]
        format: TableFormat,
    },
    /// Print the game's listing or flowchart
    Flow {
        #[command(flatten)]
        program: ProgramFlags,
        /// Show a faulty program instead
        #[arg(long)]
        mistake: Option<Mistake>,
        /// The listing as text, or the chart for editing or for a slide
        #[arg(long, value_enum, default_value_t = FlowFormat::Text)]
        format: FlowFormat,
        /// The kind of loop in the listing
        #[arg(long = "loop", value_name = "LOOP", value_enum, default_value_t = Loop::Until)]
        loop_form: Loop,
    },
    /// Fill in a trace table, and have it marked
    Practice {
        /// Set the exercise's number, rather than have one dealt
        #[arg(long, value_name = "N", allow_hyphen_values = true, requires = "entries")]
        secret: Option<String>,
        #[command(flatten)]
        program: ProgramFlags,
        /// Get the same exercises on every machine
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        seed: Option<u64>,
        /// Line by line, with no full screen; /help lists commands
        #[arg(long, overrides_with = "plain")]
        plain: bool,
        /// The inputs of the exercise that is set, in order
        #[arg(value_name = "ENTRY", allow_negative_numbers = true, requires = "secret")]
        entries: Vec<OsString>,
    },
    /// Print trace tables to hand out, as HTML
    Worksheet {
        /// How many sheets, up to 200
        #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
        count: usize,
        /// Get the same sheets again
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        seed: Option<u64>,
        /// Print the answers to those sheets
        #[arg(long)]
        key: bool,
        #[command(flatten)]
        program: ProgramFlags,
    },
    /// Tell skill from luck in a round
    Review {
        #[command(flatten)]
        script: Script,
        /// Print JSON, unrounded
        #[arg(long)]
        json: bool,
    },
    /// Sum your saved rounds
    Stats {
        /// Print JSON, unrounded
        #[arg(long)]
        json: bool,
    },
    /// Print a completion script for bash, zsh or fish
    Completions { shell: Shell },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum TableFormat {
    Table,
    Markdown,
    Csv,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum FlowFormat {
    Text,
    Mermaid,
    Svg,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Loop {
    Until,
    While,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl Cli {
    pub fn takes_entries(&self) -> bool {
        use Subcommand::{Practice, Review, Trace};
        matches!(self.subcommand, Some(Trace { .. } | Review { .. } | Practice { .. }))
    }
}

impl Play {
    /// A daily starts out unsaved, since it is the record that says whether today's counts.
    pub fn settings(&self, today: fn() -> NaiveDate) -> Result<Settings, Failure> {
        let Some(date) = &self.daily else {
            let mode = self.mode.unwrap_or_default();
            return Ok(check(mode, &self.range, &self.endings, self.secret.as_deref())?);
        };
        if let Some(flag) = self.flag_that_changes_the_round() {
            return Err(Failure::Usage(format!(
                "The daily puzzle is the same for everyone, so it takes no {flag}."
            )));
        }
        let form = "The date must be a real one, written as year-month-day, such as 2026-12-25.";
        let date = date.as_deref().map_or_else(|| Some(today()), daily::parse_date);
        let date = date.ok_or_else(|| Failure::Usage(form.into()))?;
        Ok(Settings::of_daily(Daily { date, attempt: Attempt::Unsaved }))
    }

    pub fn wants_todays_daily(&self) -> bool {
        self.daily == Some(None)
    }

    fn flag_that_changes_the_round(&self) -> Option<&'static str> {
        let flags = [
            ("--mode", self.mode.is_some()),
            ("--min", self.range.min.is_some()),
            ("--max", self.range.max.is_some()),
            ("--limit", self.endings.limit.is_some()),
            ("--rogue", self.endings.rogue.is_some()),
            ("--secret", self.secret.is_some()),
            ("--seed", self.seed.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

impl Script {
    /// The rules and the secret.
    pub fn check(&self, endings: &EndingFlags) -> Result<(Rules, i64), Problem> {
        let settings = check(Mode::Classic, &self.range, endings, Some(&self.secret))?;
        Ok((settings.rules, settings.secret.unwrap_or_default()))
    }
}

impl ProgramFlags {
    /// The program, and the secret if one was given.
    pub fn check(&self, secret: Option<&str>) -> Result<(Algorithm, Option<i64>), Problem> {
        let settings = check(Mode::Classic, &self.range, &self.endings, secret)?;
        Ok((Algorithm::at_level(settings.rules, self.level), settings.secret))
    }
}

fn check(
    mode: Mode,
    range: &RangeFlags,
    endings: &EndingFlags,
    secret: Option<&str>,
) -> Result<Settings, Problem> {
    Settings::check(mode, |field| match field {
        Field::Min => range.min.as_deref(),
        Field::Max => range.max.as_deref(),
        Field::Limit => endings.limit.as_deref(),
        Field::Rogue => endings.rogue.as_deref(),
        Field::Secret => secret,
    })
}
