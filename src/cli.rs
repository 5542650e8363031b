//! From the command line to an exit code: checks the settings once, and picks a front end.

pub mod args;
mod json;
mod subcommands;

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use rand::TryRng;
use rand::rngs::SysRng;

use self::args::{Cli, Play};
use crate::game::session::Session;
use crate::game::settings::Problem;
use crate::line_mode::{Detail, LineGame, Outcome, Source};
use crate::model::Ending;
use crate::store::{Access, Store};
use crate::text::{format, setup};
use crate::tui::{self, Charset, Theme};

const WRONG_USAGE: u8 = 2;

/// What can be expected to go wrong. Each gets one plain line; color-eyre's report is for bugs.
enum Failure {
    Usage(Problem),
    Io(io::Error),
    /// Holds the sentence to print.
    Other(String),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Usage(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Does what the process's arguments ask, on its standard streams.
///
/// The exit code is 0 for success, 1 for an I/O error or a piped round that was not won, and 2
/// for wrong usage.
#[must_use]
pub fn run() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(Cli { subcommand: Some(subcommand), .. }) => {
            subcommands::run(subcommand).map(|()| ExitCode::SUCCESS)
        }
        Ok(Cli { play: flags, .. }) => play(&flags),
        Err(mistake) if mistake.use_stderr() => {
            let _ = mistake.print();
            Ok(ExitCode::from(WRONG_USAGE))
        }
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Failure::Io),
    };
    let (code, sentence) = match result {
        Ok(code) => return code,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Usage(problem)) => (ExitCode::from(WRONG_USAGE), setup::problem(problem)),
        Err(Failure::Io(error)) => (ExitCode::FAILURE, format!("{error}.")),
        Err(Failure::Other(sentence)) => (ExitCode::FAILURE, sentence),
    };
    print_error(&sentence);
    code
}

/// One write, so that nothing lands inside the line. `eprintln!` would panic on a dead terminal.
fn print_error(sentence: &str) {
    let _ = io::stderr().write_all(format!("numguess: {sentence}\n").as_bytes());
}

fn play(flags: &Play) -> Result<ExitCode, Failure> {
    let settings = flags.settings()?;
    let seed = flags.seed.map_or_else(|| SysRng.try_next_u64(), Ok).map_err(|error| {
        Failure::Other(format!("Can't get a random number ({error}), so give --seed."))
    })?;
    let session = Session::new(settings, seed);

    let source = if io::stdin().is_terminal() { Source::Terminal } else { Source::Pipe };
    let saves = source == Source::Terminal && !flags.no_save;
    let store = Store::locate(if saves { Access::ReadWrite } else { Access::ReadOnly });
    let has_screen = source == Source::Terminal
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb");
    if flags.plain || flags.verbose || !has_screen {
        return play_lines(session, store, source, flags);
    }

    let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = if no_color { Theme::PLAIN } else { Theme::COLOR };
    let charset = if flags.ascii { Charset::Ascii } else { Charset::Unicode };
    tui::run(session, store, theme, charset)?;
    Ok(ExitCode::SUCCESS)
}

fn play_lines(
    mut session: Session,
    store: Store,
    source: Source,
    flags: &Play,
) -> Result<ExitCode, Failure> {
    let stdout = BufWriter::new(io::stdout().lock());
    let out: Box<dyn Write> = if flags.ascii { Box::new(Ascii(stdout)) } else { Box::new(stdout) };
    let detail = if flags.verbose { Detail::Verbose } else { Detail::Brief };
    let outcome =
        LineGame::new(&mut session, store, (io::stdin().lock(), out), source, detail).run()?;
    if let Outcome::InputEnded(progress) = &outcome {
        print_error(progress);
    }
    let succeeded = source == Source::Terminal || outcome == Outcome::Finished(Ending::Won);
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Swaps each character for its ASCII stand-in. `write!` never splits one across two writes.
struct Ascii<W>(W);

impl<W: Write> Write for Ascii<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let ascii: String = String::from_utf8_lossy(bytes).chars().map(format::ascii).collect();
        self.0.write_all(ascii.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
