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

/// `timeout` and a closing terminal send two signals at once. The first gets this long to work.
const MOMENT: Duration = Duration::from_millis(500);

/// Handles signals from now on. They are held while `take_over` changes the terminal, so that none
/// can leave it changed.
pub fn handle_around<T>(take_over: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    // `numguess &` is stopped here until `fg`, while any signal can still end it.
    rustix::termios::tcdrain(io::stdin())?;
    let is_ending = Arc::new(AtomicBool::new(false));
    for signal in ENDING {
        flag::register(signal, Arc::clone(&is_ending))?;
    }
    let ending = Signals::new(ENDING)?;
    let mut job_control = Signals::new([SIGTSTP, SIGCONT])?;
    let taken = take_over()?;

    thread::Builder::new().spawn(|| end_on(ending))?;
    thread::Builder::new().spawn(move || {
        if job_control.forever().try_for_each(|signal| control(signal, &is_ending)).is_err() {
            exit_without_a_terminal();
        }
    })?;
    #[cfg(target_os = "linux")]
    thread::Builder::new().spawn(exit_on_hang_up)?;
    Ok(taken)
}

/// Dying of the signal, rather than exiting, tells the shell what happened.
fn end_on(mut signals: Signals) -> io::Result<()> {
    let mut signals = signals.forever();
    let Some(first) = signals.next() else { return Ok(()) };
    let _restoring = thread::Builder::new().spawn(move || {
        terminal::restore();
        low_level::emulate_default_handler(first)
    });
    // That waits for ever on a terminal that isn't reading, so a second signal cuts it short.
    thread::sleep(MOMENT);
    signals.try_for_each(low_level::emulate_default_handler)
}

fn control(signal: c_int, is_ending: &AtomicBool) -> io::Result<()> {
    if signal == SIGTSTP {
        return stop();
    }
    if terminal::is_in_background() {
        terminal::suspend();
        thread::sleep(GRACE);
    }
    if is_ending.load(Ordering::SeqCst) {
        Ok(())
    } else if terminal::is_in_background() {
        // After `bg` there is no terminal to draw on, so stop again until `fg`.
        stop()
    } else {
        terminal::resume()?;
        // The loop takes this for a resize, and repaints from blank.
        low_level::raise(SIGWINCH)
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
