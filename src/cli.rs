//! From the command line to an exit code.

pub mod args;
mod entries;
mod json;
mod launch;
mod pasted;
mod subcommands;

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, OutputFlags, Play};
use crate::game::Problem;
use crate::line_mode::Output;
use crate::text::{Charset, Notation, printable, setup};

const WRONG_USAGE: u8 = 2;

/// What can be expected to go wrong. Each gets one plain line; color-eyre's report is for bugs.
#[derive(Debug)]
pub enum Failure {
    /// Holds the sentence to print.
    Usage(String),
    Io(io::Error),
    /// Holds the sentence to print.
    Other(String),
}

type Outcome = Result<ExitCode, Failure>;

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Usage(setup::problem(problem))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Does what the process's arguments ask, on its standard streams.
///
/// The exit code is 0 for success, 2 for wrong usage, and 1 for an I/O error, a piped round that
/// was not won, piped practice that was not all right, or a daily with no result to write.
#[must_use]
pub fn run() -> ExitCode {
    let words = pasted::mend(env::args_os());
    let parsed = Cli::try_parse_from(&words);
    // A command line that can't be parsed is still told so in ASCII, if it asks for that.
    let has_the_word = words.iter().any(|word| word == "--ascii");
    let unparsed = OutputFlags { ascii: has_the_word, verbose: false };
    let style = parsed.as_ref().map_or(unparsed, |cli| cli.style);
    let takes_entries = parsed.as_ref().is_ok_and(Cli::takes_entries);
    let result = pasted::check(&words, takes_entries).and_then(|()| match parsed {
        Ok(Cli { subcommand: None, play, .. }) => launch::game(&play, style),
        Ok(Cli { subcommand: Some(subcommand), play, .. }) if play == Play::default() => {
            subcommands::run(subcommand, style)
        }
        Ok(_) => Err(Failure::Usage("Put a subcommand first, and its flags after it.".into())),
        Err(mistake) if mistake.use_stderr() => {
            let lines: Vec<String> = mistake.to_string().lines().map(printable).collect();
            let _ = output(io::stderr(), style).verbatim(lines.join("\n"));
            Ok(ExitCode::from(WRONG_USAGE))
        }
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Failure::Io),
    });
    let (code, sentence) = match result {
        Ok(code) => return code,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Usage(sentence)) => (ExitCode::from(WRONG_USAGE), sentence),
        Err(Failure::Io(error)) => (ExitCode::FAILURE, format!("{error}.")),
        Err(Failure::Other(sentence)) => (ExitCode::FAILURE, sentence),
    };
    print_error(&sentence, style);
    code
}

/// One write, so that nothing lands inside the line. `eprintln!` would panic on a dead terminal.
fn print_error(sentence: &str, style: OutputFlags) {
    let _ = output(io::stderr(), style).say(&format!("numguess: {sentence}"));
}

/// Buffered, and wrapped if the stream is a terminal.
fn output(stream: impl Write + IsTerminal + 'static, style: OutputFlags) -> Output<'static> {
    let wraps = stream.is_terminal();
    let charset = charset(&stream, style);
    let writer = Box::new(BufWriter::new(stream));
    Output { writer, wraps, notation: Notation::Plain, charset }
}

/// A pipe or a file gets the same bytes whatever the locale.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has a locale to ask"))]
fn charset(stream: &impl IsTerminal, style: OutputFlags) -> Charset {
    #[cfg(unix)]
    if stream.is_terminal() && !supports_unicode::supports_unicode() {
        return Charset::Ascii;
    }
    if style.ascii { Charset::Ascii } else { Charset::Unicode }
}
