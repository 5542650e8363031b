//! Runs a program on a real pseudo-terminal. The tests and the benchmark share this.

use std::io::{Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

pub const SIZE: PtySize = PtySize { rows: 24, cols: 80, pixel_width: 0, pixel_height: 0 };
const OPENING_DEADLINE: Duration = Duration::from_secs(10);
const BETWEEN_TRIES: Duration = Duration::from_millis(10);

/// The terminal's side. Dropping it closes the terminal.
pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub keyboard: Box<dyn Write + Send>,
    screen: Box<dyn Read + Send>,
}

/// Ends the program when it is dropped.
pub struct Program(pub Box<dyn Child + Send + Sync>);

impl Pty {
    /// Opens a terminal, and returns it with a way to start one program on it.
    pub fn open() -> (Self, impl FnOnce(CommandBuilder) -> Program) {
        let pair = open_pair();
        let (keyboard, screen) = (pair.master.take_writer(), pair.master.try_clone_reader());
        let pty =
            Self { master: pair.master, keyboard: keyboard.unwrap(), screen: screen.unwrap() };
        (pty, move |command| Program(pair.slave.spawn_command(command).unwrap()))
    }

    /// Reads what the program has written, waiting up to `patience` for the first byte.
    pub fn read(&mut self, buffer: &mut [u8], patience: Duration) -> usize {
        let fd = self.master.as_raw_fd().unwrap();
        match poll(&mut [pollfd { fd, events: POLLIN, revents: 0 }], Some(patience)) {
            Ok(1..) => self.screen.read(buffer).unwrap_or(0),
            Ok(0) | Err(_) => 0,
        }
    }
}

/// On macOS this can fail with `ENXIO` while other threads open and close their own.
fn open_pair() -> PtyPair {
    let deadline = Instant::now() + OPENING_DEADLINE;
    loop {
        match native_pty_system().openpty(SIZE) {
            Ok(pair) => return pair,
            Err(error) => assert!(Instant::now() < deadline, "never got a pty: {error:#}"),
        }
        thread::sleep(BETWEEN_TRIES);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}
