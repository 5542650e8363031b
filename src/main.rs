//! The `numguess` program.

use std::process::ExitCode;

fn main() -> color_eyre::Result<ExitCode> {
    // First, so that the terminal's panic hook wraps this one and restores the screen before it.
    color_eyre::install()?;
    Ok(numguess::run())
}
