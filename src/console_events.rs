//! Ctrl-C, Ctrl-Break and a closing window, on Windows. Either front end does what quitting does,
//! and then exits.

use std::task::Poll;
use std::{future, io, process, thread};

use tokio::runtime;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

/// `STATUS_CONTROL_C_EXIT`, which Windows gives a program that these events end.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

/// `leave` is called from another thread.
///
/// Windows ends the process as soon as the handler of a closing window returns, or else after five
/// seconds. tokio's doesn't return while there is a listener, so these must outlive `leave`.
pub fn handle(leave: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let (mut on_c, mut on_break, mut on_close) = {
        let _context = runtime.enter();
        (ctrl_c()?, ctrl_break()?, ctrl_close()?)
    };
    let wait = move || {
        runtime.block_on(future::poll_fn(|task| {
            let events = [on_c.poll_recv(task), on_break.poll_recv(task), on_close.poll_recv(task)];
            events.into_iter().find(Poll::is_ready).unwrap_or(Poll::Pending)
        }));
        leave();
        process::exit(INTERRUPTED)
    };
    thread::Builder::new().spawn(wait).map(drop)
}
