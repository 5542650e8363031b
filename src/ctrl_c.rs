//! Ctrl-C and Ctrl-Break on Windows. Either front end does what quitting does, and then exits.

use std::{io, process};

/// `STATUS_CONTROL_C_EXIT`, which Windows gives a program that these keys end.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

/// `leave` is called from another thread. A window that closes calls it too, but doesn't wait.
pub fn handle(leave: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut leave = Some(leave);
    let handler = move || {
        if let Some(leave) = leave.take() {
            leave();
        }
        process::exit(INTERRUPTED)
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
