//! The full screen: draw, read an event, handle it.

mod action;
mod app;
mod handler;
#[cfg(unix)]
mod job_control;
mod keyboard;
mod keymap;
mod overlays;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod views;
mod widgets;

use std::{io, mem, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event, MouseEventKind};
use crossterm::execute;
use parking_lot::Mutex;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use self::action::Effect;
pub use self::action::Screen;
pub use self::app::App;
use self::handler::handle_event;
use self::keyboard::Burst;
pub use self::keyboard::Platform;
pub use self::screens::GameScreen;
use self::terminal::FrameWriter;
pub use self::theme::Theme;

/// Takes the terminal, and runs `app` until the player quits. The terminal is given back however
/// this ends.
///
/// A signal calls `on_signal` from another thread, which is why the app has a lock.
pub fn run(app: &Mutex<App>, on_signal: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // Made first, so dropped last: its drop would panic on a dead terminal that was still ours.
    let mut terminal = Terminal::new(CrosstermBackend::new(FrameWriter::default()))?;
    #[cfg(unix)]
    let _guard = job_control::take_the_terminal(on_signal)?;
    #[cfg(windows)]
    let _guard =
        crate::console_events::handle(on_signal).and_then(|()| terminal::Guard::enter())?;
    loop {
        let wants_the_mouse = app.lock().wants_the_mouse();
        terminal::capture_mouse(wants_the_mouse)?;
        let drawn = terminal.draw(|frame| ui::render(frame, &mut app.lock()))?.area.as_size();
        let events = read_events()?;
        // A key can overtake the news that the window has grown, and mustn't be lost for that.
        let window = if app::has_room(drawn) { drawn } else { terminal.size()? };
        for event in events {
            let effect = handle_event(&mut app.lock(), event, window);
            match effect {
                None => {}
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Copy(text)) => {
                    execute!(terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))?;
                }
                // `Terminal::clear` would wait for the terminal to say where the cursor is.
                Some(Effect::Repaint) => terminal.resize(terminal.size()?.into())?,
                #[cfg(unix)]
                Some(Effect::Suspend) => job_control::suspend()?,
            }
        }
    }
}

/// What every way out does: it leaves the round, and gives the terminal back.
pub fn leave(app: &Mutex<App>) {
    // Side by side, so that neither a stuck terminal nor a stuck disk holds the other up.
    let _restoring = thread::Builder::new().spawn(terminal::restore);
    app.lock().game.recorder().leave();
    terminal::restore();
}

/// Waits for one event that calls for a frame, and then takes what else has queued.
fn read_events() -> io::Result<Vec<Event>> {
    let mut burst = Burst::default();
    loop {
        burst.push(event::read()?);
        if !burst.patience().map_or(Ok(false), event::poll)? {
            let events = mem::take(&mut burst).into_events();
            if !events.iter().all(is_a_pointers_move) {
                return Ok(events);
            }
        }
    }
}

/// Windows reports every one while the mouse is captured.
fn is_a_pointers_move(event: &Event) -> bool {
    let kind = event.as_mouse_event().map(|mouse| mouse.kind);
    matches!(kind, Some(MouseEventKind::Moved | MouseEventKind::Drag(_)))
}
