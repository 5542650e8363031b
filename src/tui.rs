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

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event};
use crossterm::execute;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::{Terminal, TerminalOptions, Viewport};

pub use self::app::App;
use self::app::Effect;
use self::handler::handle_event;
use self::terminal::{FrameWriter, Guard};
pub use self::theme::Theme;

/// The most events handled between two frames, so that a flood can't freeze the screen.
const BURST: usize = 256;
/// With a timeout of zero, crossterm's `poll` never looks.
const GLANCE: Duration = Duration::from_micros(5);

pub fn run(app: &mut App) -> io::Result<()> {
    // Signals are caught before the terminal changes, so none can leave it changed.
    #[cfg(unix)]
    let mut signals = signals::Caught::new()?;
    // crossterm starts to watch for resizes on first use.
    event::poll(Duration::ZERO)?;
    let mut terminal = new_terminal(CrosstermBackend::new(FrameWriter::default()))?;
    let _guard = Guard::enter()?;

    loop {
        draw(&mut terminal, app)?;
        // Here, so that the first frame needn't wait for their threads to start.
        #[cfg(unix)]
        signals.start_handling()?;
        for event in read_events()? {
            // A key can overtake the news that the window has grown, and mustn't be lost for that.
            if !app.has_room() {
                app.size = terminal.size()?;
            }
            match handle_event(app, event) {
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Copy(text)) => {
                    // Old Windows consoles refuse this, and the result is printed on exit anyway.
                    let _ =
                        execute!(terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text));
                }
                #[cfg(unix)]
                Some(Effect::Suspend) => signals::suspend()?,
                _ => {}
            }
        }
    }
}

/// The viewport is resized by `draw` after a resize event, so no other frame asks for the size.
fn new_terminal<B: Backend>(backend: B) -> Result<Terminal<B>, B::Error> {
    let viewport = Viewport::Fixed(backend.size()?.into());
    Terminal::with_options(backend, TerminalOptions { viewport })
}

fn draw<B: Backend>(terminal: &mut Terminal<B>, app: &mut App) -> Result<(), B::Error> {
    if std::mem::take(&mut app.is_screen_stale) {
        // `Terminal::clear` would wait for the terminal to say where the cursor is.
        terminal.resize(terminal.size()?.into())?;
    }
    terminal.draw(|frame| ui::render(frame, app))?;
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
