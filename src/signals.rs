//! The Unix signals that end the game. Either front end does what quitting does, and then dies.
//!
//! A signal doesn't wake a read, so a thread deals with it. The threads block without a timeout, so
//! an idle game never wakes, and they end with the process.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTTIN};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

const ENDING: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// `kill %1` sends a stopped job its signal together with SIGCONT. This lets both arrive.
pub const GRACE: Duration = Duration::from_millis(50);
/// `timeout` and a closing terminal send two signals at once. The first gets this long to work,
/// which is longer than a save waits for its lock.
const MOMENT: Duration = Duration::from_millis(1500);

/// The number of the ending signal that has come, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// The ending signals, which wait from when they are caught until they are handled.
pub struct Caught(Signals);

pub fn catch() -> io::Result<Caught> {
    for signal in ENDING {
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal.unsigned_abs() as usize)?;
    }
    Ok(Caught(Signals::new(ENDING)?))
}

impl Caught {
    pub fn handle(mut self, leave: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let wait = move || {
            let mut signals = self.0.forever();
            let Some(first) = signals.next() else { return Ok(()) };
            let _leaving = thread::Builder::new().spawn(move || {
                leave();
                low_level::emulate_default_handler(first)
            });
            // That waits for ever on a terminal that isn't reading, so a second signal cuts it short.
            thread::sleep(MOMENT);
            signals.try_for_each(low_level::emulate_default_handler)
        };
        thread::Builder::new().spawn(wait).map(drop)
    }
}

pub fn is_ending() -> bool {
    RECEIVED.load(Ordering::SeqCst) != 0
}

/// For a front end that has ended first. Dying of the signal tells the shell what happened.
pub fn die_of_any() -> io::Result<()> {
    match c_int::try_from(RECEIVED.load(Ordering::SeqCst)) {
        Ok(signal @ 1..) => low_level::emulate_default_handler(signal),
        _ => Ok(()),
    }
}

/// A job that reads in the background is stopped at once, before it could act on `kill %1`. From
/// now on that stop comes only if the game isn't ending.
pub fn put_off_the_stop_for_reading() -> io::Result<()> {
    let mut reads = Signals::new([SIGTTIN])?;
    let stop = |_| {
        thread::sleep(GRACE);
        if is_in_background() && !is_ending() { low_level::raise(SIGSTOP) } else { Ok(()) }
    };
    thread::Builder::new().spawn(move || reads.forever().try_for_each(stop)).map(drop)
}

pub fn is_in_background() -> bool {
    let foreground = rustix::termios::tcgetpgrp(io::stdin());
    foreground.is_ok_and(|foreground| foreground != rustix::process::getpgrp())
}
