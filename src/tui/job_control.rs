//! What Unix can do to the full screen: end it, stop it, continue it, or close its terminal.

use std::ffi::c_int;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

use super::terminal::{self, Guard};
use crate::signals::{self, GRACE, is_in_background};

/// Takes the terminal, and handles signals from then on. They are held meanwhile, so that none can
/// leave it changed.
pub fn take_the_terminal(leave: impl FnOnce() + Send + 'static) -> io::Result<Guard> {
    // `numguess &` is stopped here until `fg`, while any signal can still end it. After the
    // stop Linux restarts the call, but macOS fails it as interrupted.
    rustix::io::retry_on_intr(|| rustix::termios::tcdrain(io::stdin()))?;
    let ending = signals::catch()?;
    let mut job_control = Signals::new([SIGTSTP, SIGCONT])?;
    let guard = Guard::enter()?;

    ending.handle(leave)?;
    thread::Builder::new()
        .spawn(move || job_control.forever().try_for_each(control).or_else(|_| hang_up()))?;
    #[cfg(target_os = "linux")]
    thread::Builder::new().spawn(wait_for_a_hang_up)?;
    Ok(guard)
}

fn control(signal: c_int) -> io::Result<()> {
    if signal == SIGTSTP {
        return stop();
    }
    if is_in_background() {
        terminal::suspend();
        thread::sleep(GRACE);
    }
    if signals::is_ending() {
        Ok(())
    } else if is_in_background() {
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
fn wait_for_a_hang_up() -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    rustix::io::retry_on_intr(|| poll(&mut watched, None))?;
    hang_up()
}

/// The terminal has gone, and the loop may be deep in a read, so it can't be told.
fn hang_up() -> io::Result<()> {
    low_level::raise(SIGHUP)
}
