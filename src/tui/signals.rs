//! Unix signals and job control.
//!
//! A signal doesn't wake `event::read`, so a thread deals with each one itself. The threads block
//! without a timeout, so an idle game never wakes, and they end with the process.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, process, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::terminal;

const ENDING: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// `kill %1` sends a stopped job its signal together with SIGCONT. This lets both arrive.
const GRACE: Duration = Duration::from_millis(50);

/// Signals that are caught, and held until [`Self::start_handling`] is called.
pub struct Caught {
    signals: Option<Signals>,
    is_ending: Arc<AtomicBool>,
}

impl Caught {
    pub fn new() -> io::Result<Self> {
        // `numguess &` is stopped here until `fg`, while any signal can still end it.
        rustix::termios::tcdrain(io::stdin())?;
        let is_ending = Arc::new(AtomicBool::new(false));
        for signal in ENDING {
            // A second signal ends the game at once, in case the first is waiting for the terminal.
            flag::register_conditional_default(signal, Arc::clone(&is_ending))?;
            flag::register(signal, Arc::clone(&is_ending))?;
        }
        let signals = Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT]))?;
        Ok(Self { signals: Some(signals), is_ending })
    }

    /// Does nothing after the first time.
    pub fn start_handling(&mut self) -> io::Result<()> {
        let Some(mut signals) = self.signals.take() else { return Ok(()) };
        let is_ending = Arc::clone(&self.is_ending);
        thread::Builder::new().spawn(move || {
            if signals.forever().try_for_each(|signal| handle_signal(signal, &is_ending)).is_err() {
                exit_without_a_terminal();
            }
        })?;
        #[cfg(target_os = "linux")]
        thread::Builder::new().spawn(exit_on_hang_up)?;
        Ok(())
    }
}

fn handle_signal(signal: c_int, is_ending: &AtomicBool) -> io::Result<()> {
    match signal {
        SIGTSTP => stop(),
        // After `bg` there is no terminal to draw on, so stop again until `fg`.
        SIGCONT if terminal::is_in_background() => {
            terminal::suspend();
            thread::sleep(GRACE);
            if is_ending.load(Ordering::SeqCst) {
                return Ok(());
            }
            if terminal::is_in_background() { stop() } else { low_level::raise(SIGCONT) }
        }
        SIGCONT => {
            terminal::resume()?;
            // The loop takes this for a resize, and repaints from blank.
            low_level::raise(SIGWINCH)
        }
        _ => {
            terminal::restore();
            // Dying of the signal, rather than exiting, tells the shell what happened.
            low_level::emulate_default_handler(signal)
        }
    }
}

/// Does what Ctrl-Z does outside raw mode, and returns after `fg`.
pub fn suspend() -> io::Result<()> {
    stop()?;
    terminal::wait_until_resumed();
    Ok(())
}

fn stop() -> io::Result<()> {
    // In the session's own group there is no shell with job control to bring the game back.
    if getsid(None)? != getpgrp() {
        terminal::suspend();
        // The whole group, since stopping only ourselves would hang a wrapper script.
        kill_current_process_group(Signal::STOP)?;
    }
    Ok(())
}

/// When the terminal closes without a SIGHUP, crossterm's reader retries for ever. A poll for no
/// events returns on hang-up only, but is reported to be unreliable on macOS terminals.
#[cfg(target_os = "linux")]
fn exit_on_hang_up() {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok() {
        exit_without_a_terminal();
    }
}

/// The loop may be deep in a read, so it can't be asked to return the error.
fn exit_without_a_terminal() -> ! {
    terminal::restore();
    process::exit(1)
}
