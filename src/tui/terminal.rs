//! Takes the terminal over, and gives it back however the program ends.
//!
//! This stands in for `ratatui::init` and `ratatui::restore`, for two reasons. Their errors go to
//! `eprintln!`, which panics once the terminal has gone. And a signal may give the terminal back
//! from another thread, after which no frame may reach it.

#![cfg_attr(not(unix), allow(dead_code, reason = "only Unix suspends a job"))]

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, event, execute};
use parking_lot::{Condvar, Mutex};

/// Buttons and the wheel only. `EnableMouseCapture` would wake the game at each move of the pointer.
const CAPTURE_MOUSE: &str = "\x1b[?1000h\x1b[?1006h";
const RELEASE_MOUSE: &str = "\x1b[?1006l\x1b[?1000l";

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Closed,
    Open,
    Suspended,
}

/// Held for every write, so that a frame and a restore never interleave.
static STATE: Mutex<State> = Mutex::new(State::Closed);
static RESUMED: Condvar = Condvar::new();
/// Changed only while [`STATE`] is held.
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// While this lives, the terminal is in raw mode on the alternate screen.
pub struct Guard(());

impl Guard {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Before the report, or it would vanish with the alternate screen.
            restore();
            report(panic);
        }));
        // crossterm starts to watch for resizes on first use.
        event::poll(Duration::ZERO)?;
        // Made first, so that a takeover that fails halfway is undone.
        let guard = Self(());
        take_over(&mut STATE.lock())?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Standard output, for as long as the terminal is ours. Otherwise it discards what it is given.
#[derive(Default)]
pub struct FrameWriter {
    pending: Vec<u8>,
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let state = STATE.lock();
        let bytes = std::mem::take(&mut self.pending);
        if *state != State::Open {
            return Ok(());
        }
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }
}

/// Most terminals send the wheel as arrows, unless the mouse is captured. Then it selects no text.
pub fn capture_mouse(is_wanted: bool) -> io::Result<()> {
    let state = STATE.lock();
    if *state == State::Open { set_mouse(is_wanted) } else { Ok(()) }
}

fn set_mouse(is_wanted: bool) -> io::Result<()> {
    if HAS_MOUSE.swap(is_wanted, Ordering::SeqCst) == is_wanted {
        return Ok(());
    }
    // Windows Terminal before 1.22 never sees those codes. crossterm sets the console's mode.
    match (cfg!(windows), is_wanted) {
        (true, true) => execute!(io::stdout(), event::EnableMouseCapture),
        (true, false) => execute!(io::stdout(), event::DisableMouseCapture),
        (false, true) => execute!(io::stdout(), Print(CAPTURE_MOUSE)),
        (false, false) => execute!(io::stdout(), Print(RELEASE_MOUSE)),
    }
}

fn take_over(state: &mut State) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *state = State::Open;
    // After a stop that gave no warning, the shell may have released it already.
    set_mouse(false)?;
    // Some terminals have only one screen, and ratatui doesn't paint blank cells.
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    // On Windows crossterm makes no paste event, and this command can fail.
    #[cfg(unix)]
    execute!(io::stdout(), event::EnableBracketedPaste)?;
    Ok(())
}

/// Ignores errors, and is safe to call twice.
fn give_back(next: State) {
    // Before the lock, which a frame holds for as long as the terminal isn't reading. A job in the
    // background would be stopped as soon as it changed the terminal's modes.
    #[cfg(unix)]
    if !crate::signals::is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
    let mut state = STATE.lock();
    if *state == State::Open {
        let _ = set_mouse(false);
        #[cfg(unix)]
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ = execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
    // After the mouse, since releasing that puts back the raw mode in which it was captured.
    #[cfg(windows)]
    let _ = terminal::disable_raw_mode();
    if *state != State::Closed {
        *state = next;
    }
}

pub fn restore() {
    give_back(State::Closed);
}

pub fn suspend() {
    give_back(State::Suspended);
}

/// Takes the terminal again after any stop, even one that gave no chance to suspend.
pub fn resume() -> io::Result<()> {
    let mut state = STATE.lock();
    if *state != State::Closed {
        // The shell may have left raw mode while crossterm believes that it is on.
        terminal::disable_raw_mode()?;
        take_over(&mut state)?;
    }
    RESUMED.notify_all();
    Ok(())
}

pub fn wait_until_resumed() {
    RESUMED.wait_while(&mut STATE.lock(), |state| *state == State::Suspended);
}
