//! The full screen: the render loop.
//!
//! The loop sleeps until something arrives, handles everything that is queued, and paints once.

mod app;
mod handler;
mod inbox;
mod keymap;
mod overlays;
mod painter;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod views;
mod widgets;

use std::io::{self, BufWriter};

use ratatui::backend::CrosstermBackend;

use self::app::{App, Reaction};
use self::inbox::{Inbox, Message};
use self::painter::Painter;
use self::terminal::Guard;
pub use self::theme::{Charset, Theme};
use crate::game::session::Session;
use crate::store::Store;

/// Holds a whole frame, so that the terminal gets it in one write.
const OUTPUT_BUFFER: usize = 1 << 15;

pub fn run(session: Session, store: Store, theme: Theme, charset: Charset) -> io::Result<()> {
    let mut app = App::new(session, store, theme);
    // Signals are caught before the terminal changes, so none can leave it changed.
    let mut inbox = Inbox::new()?;
    let guard = Guard::enter()?;
    let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
    let mut painter = Painter::new(backend, charset)?;

    painter.refresh(&mut app)?;
    inbox.start()?;

    loop {
        let mut reaction = Reaction::Nothing;
        for message in inbox.wait() {
            match message {
                Message::Event(event) => reaction = reaction.max(app.handle(event)),
                Message::Failed(error) => return Err(error),
                #[cfg(unix)]
                Message::Signal(signal) => {
                    drop(guard);
                    // Dying of the signal, rather than exiting, tells the shell what happened.
                    return signal_hook::low_level::emulate_default_handler(signal);
                }
            }
            if reaction >= Reaction::Suspend {
                break;
            }
        }
        match reaction {
            Reaction::Nothing => {}
            Reaction::RepaintEntry => painter.paint_entry(&app)?,
            Reaction::Repaint => painter.paint(&app)?,
            Reaction::Refresh => painter.refresh(&mut app)?,
            Reaction::Suspend => {
                guard.step_aside(|| inbox.stop_until_continued())?;
                painter.refresh(&mut app)?;
            }
            Reaction::Quit => return Ok(()),
        }
    }
}
