//! The full screen: draw, read an event, handle it.

mod app;
mod handler;
mod keymap;
mod overlays;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod views;
mod widgets;

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event};
use ratatui::Terminal;
use ratatui::backend::{Backend, CrosstermBackend};

use self::app::{App, Reaction};
use self::terminal::{Guard, Screen};
pub use self::theme::{Charset, Theme};
use crate::game::session::Session;
use crate::store::Store;

/// The most events handled between two frames, so that a flood can't freeze the screen.
const BURST: usize = 256;
/// With a timeout of zero, crossterm's `poll` never looks.
const GLANCE: Duration = Duration::from_micros(5);

pub fn run(session: Session, store: Store, theme: Theme, charset: Charset) -> io::Result<()> {
    let mut app = App::new(session, store, theme);
    // Signals are caught before the terminal changes, so none can leave it changed.
    #[cfg(unix)]
    let signals = signals::Caught::new()?;
    // crossterm starts to watch for resizes on first use.
    event::poll(Duration::ZERO)?;
    let mut terminal = Terminal::new(CrosstermBackend::new(Screen::default()))?;
    let _guard = Guard::enter()?;
    #[cfg(unix)]
    signals.handle()?;

    let mut is_stale = true;
    loop {
        draw(&mut terminal, &mut app, charset, std::mem::take(&mut is_stale))?;
        for event in read_events()? {
            match app.handle(event) {
                Reaction::Refresh => is_stale = true,
                #[cfg(unix)]
                Reaction::Suspend => signals::suspend()?,
                Reaction::Quit => return Ok(()),
                _ => {}
            }
        }
    }
}

fn draw<B: Backend>(
    terminal: &mut Terminal<B>,
    app: &mut App,
    charset: Charset,
    is_stale: bool,
) -> Result<(), B::Error> {
    if is_stale {
        app.size = terminal.size()?;
        // `Terminal::clear` would wait for the terminal to say where the cursor is.
        terminal.resize(app.size.into())?;
    }
    terminal.draw(|frame| {
        ui::draw(app, frame);
        charset.apply(frame.buffer_mut());
    })?;
    Ok(())
}

/// Waits for an event, and takes those that are queued behind it too.
fn read_events() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while events.len() < BURST && event::poll(GLANCE)? {
        events.push(event::read()?);
    }
    Ok(events)
}
