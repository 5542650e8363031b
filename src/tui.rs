//! The full screen: draw, read an event, handle it.

mod action;
mod app;
mod handler;
mod keyboard;
mod keymap;
mod overlays;
mod screens;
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
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use self::action::Effect;
pub use self::action::Screen;
pub use self::app::App;
use self::handler::handle_event;
pub use self::keyboard::Platform;
pub use self::screens::GameScreen;
use self::terminal::{FrameWriter, Guard};
pub use self::theme::Theme;

/// The most events handled between two frames, so that a flood can't freeze the screen.
const BURST: usize = 256;
/// Not zero, since with the `use-dev-tty` feature crossterm's `poll` would then never look.
const GLANCE: Duration = Duration::from_micros(5);

/// Takes the terminal, and runs `app` until the player quits. The terminal is given back however
/// this ends.
pub fn run(app: &mut App) -> io::Result<()> {
    // Made first, so dropped last: its drop would panic on a dead terminal that was still ours.
    let mut terminal = Terminal::new(CrosstermBackend::new(FrameWriter::default()))?;
    #[cfg(unix)]
    let _guard = signals::handle_around(Guard::enter)?;
    #[cfg(not(unix))]
    let _guard = Guard::enter()?;
    loop {
        let drawn = terminal.draw(|frame| ui::render(frame, app))?.area.as_size();
        let events = read_events()?;
        // A key can overtake the news that the window has grown, and mustn't be lost for that.
        let window = if app::has_room(drawn) { drawn } else { terminal.size()? };
        for event in events {
            match handle_event(app, event, window) {
                None => {}
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Copy(text)) => {
                    execute!(terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))?;
                }
                // `Terminal::clear` would wait for the terminal to say where the cursor is.
                Some(Effect::Repaint) => terminal.resize(terminal.size()?.into())?,
                #[cfg(unix)]
                Some(Effect::Suspend) => signals::suspend()?,
            }
        }
    }
}

/// Waits for one event, and then takes what else has queued.
fn read_events() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while events.len() < BURST && event::poll(GLANCE)? {
        events.push(event::read()?);
    }
    Ok(events)
}
