//! The flags and subcommands, and their help.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};

use crate::game::mode::Mode;
use crate::game::settings::{Field, Problem, Settings};

const EXAMPLES: &str = "\
Examples:
  numguess                             Guess a number from 1 to 100
  numguess --max 1000 --limit 10       A harder round
  numguess --mode liar                 The host may lie once
  numguess --plain --verbose           For a screen reader
  numguess trace --secret 42 50 25 42  A trace table for a lesson";

/// Guess the number, and learn binary search on the way
#[derive(Debug, Parser)]
#[command(name = "numguess", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Cli {
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub struct Play {
    /// classic (default), reverse, dodger or liar
    #[arg(long, value_parser = mode_parser(), hide_possible_values = true)]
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
    /// Play line by line, without the full screen
    #[arg(long)]
    pub plain: bool,
    /// Play line by line, with the range and tries each turn
    #[arg(long)]
    pub verbose: bool,
    /// Use ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Keep these rounds out of the statistics
    #[arg(long)]
    pub no_save: bool,
}

// Numbers stay text here, so that `Settings::check` judges them just as it judges the form's.
#[derive(Debug, Args)]
pub struct RangeFlags {
    /// The lowest number [default: 1]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    min: Option<String>,
    /// The highest number [default: 100]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    max: Option<String>,
}

#[derive(Debug, Default, Args)]
pub struct EndingFlags {
    /// Allow only N guesses
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    limit: Option<String>,
    /// Make the entry N, which lies outside the range, give up
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    rogue: Option<String>,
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
        /// How to write the table
        #[arg(long, value_enum, default_value_t = Format::Table)]
        format: Format,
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
pub enum Format {
    Table,
    Markdown,
    Csv,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    let names = Mode::ALL.map(|mode| PossibleValue::new(mode.profile().name));
    PossibleValuesParser::new(names).try_map(|name| Mode::named(&name).ok_or("no such mode"))
}

impl Play {
    pub fn settings(&self) -> Result<Settings, Problem> {
        check(self.mode.unwrap_or_default(), &self.range, &self.endings, self.secret.as_deref())
    }
}

impl Script {
    pub fn settings(&self, endings: &EndingFlags) -> Result<Settings, Problem> {
        check(Mode::Classic, &self.range, endings, Some(&self.secret))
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
