//! The event handler: decides whom a key or a paste is for.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Size;

use super::app::{App, Effect};
use super::keymap::{self, Action, Context};
use super::overlays::Overlay;

pub fn handle_event(app: &mut App, event: Event) -> Option<Effect> {
    match event {
        // Windows also reports releases.
        Event::Key(key) if key.kind == KeyEventKind::Press => {
            let after_return = std::mem::replace(&mut app.after_return, key.code == KeyCode::Enter);
            return handle_key(app, normalise(key, after_return)?);
        }
        Event::Paste(text) if app.has_room() => match &mut app.overlay {
            Some(Overlay::Form(form)) => form.paste(&text),
            Some(_) => {}
            None => app.edit(|entry| entry.paste(&text)),
        },
        Event::Resize(width, height) => {
            app.size = Size::new(width, height);
            // Even at the old size: the window may have shrunk and grown back.
            app.is_screen_stale = true;
        }
        _ => {}
    }
    None
}

/// Evens out what terminals and keyboards send for the same key.
fn normalise(key: KeyEvent, after_return: bool) -> Option<KeyEvent> {
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    Some(match (key.code, modifiers) {
        // On Windows, Caps Lock makes Ctrl-C a capital.
        (KeyCode::Char(letter), KeyModifiers::CONTROL) => match letter.to_ascii_lowercase() {
            // Enter may come as LF or as CR LF, and Backspace as Ctrl-H.
            'j' if after_return => return None,
            'j' => KeyCode::Enter.into(),
            'h' => KeyCode::Backspace.into(),
            letter => KeyEvent::new(KeyCode::Char(letter), modifiers),
        },
        // Some layouts hold Shift for digits, and it may still be down for Backspace.
        (code, _) => KeyEvent::new(code, modifiers),
    })
}

fn handle_key(app: &mut App, key: KeyEvent) -> Option<Effect> {
    if let Some(action) = keymap::action(key, &[Context::Always]) {
        return app.update(action);
    }
    if !app.has_room() {
        return None;
    }
    let action = keymap::action(key, &app.contexts());
    match (&mut app.overlay, action) {
        (Some(overlay), _) => {
            // The menu and the help name shortcuts, so those work while either is open.
            let is_shortcut =
                |action: &Action| !matches!(action, Action::Submit | Action::Answer(_));
            let action = overlay.handle_key(key, action.filter(is_shortcut))?;
            app.overlay = None;
            app.update(action)
        }
        (None, Some(action)) => app.update(action),
        (None, None) => {
            if matches!(key.code, KeyCode::Char(_)) || app.takes_text() {
                app.edit(|entry| entry.press(key));
            }
            None
        }
    }
}
