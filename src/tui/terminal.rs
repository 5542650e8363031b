//! Takes the terminal over, and gives it back however the program ends.
//!
//! `ratatui::restore` reports errors with `eprintln!`, which panics once the terminal has gone.
//! This restore ignores them, and is safe to call twice.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// While this lives, the terminal is in raw mode on the alternate screen.
pub struct Guard(());

impl Guard {
    pub fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                // Before the report, or it would vanish with the alternate screen.
                restore();
                report(panic);
            }));
        });
        // Made first, so that a takeover that fails halfway is undone.
        let guard = Self(());
        take_over()?;
        Ok(guard)
    }

    /// Gives the terminal back for as long as `meanwhile` runs.
    #[expect(clippy::unused_self, reason = "only the guard's holder may lend the terminal")]
    pub fn step_aside(&self, meanwhile: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        restore();
        meanwhile()?;
        take_over()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN_OVER.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen)?;
    // Old Windows consoles refuse this, and a paste then arrives as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
