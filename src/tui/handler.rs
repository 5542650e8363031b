//! The event handler: decides whom a key or a paste is for.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, MouseEventKind};
use ratatui::layout::Size;

use super::action::{Action, Effect, GameAction};
use super::app::{App, has_room};
use super::keyboard;
use super::keymap::{self, Context};
use super::overlays::Overlay;
use super::widgets::Scroll;

/// Applies one event to the app, and returns what is left for the loop to do.
pub fn handle_event(app: &mut App, event: Event, window: Size) -> Option<Effect> {
    match event {
        // Windows also reports releases.
        Event::Key(key) if key.kind == KeyEventKind::Press => {
            app.game.refresh();
            let mut effect = None;
            // Of two keys the first is Esc, which leaves nothing for the loop.
            for key in app.keyboard.keys(key) {
                effect = handle_key(app, key, window);
            }
            app.game.take_news();
            return effect;
        }
        Event::Paste(text) if has_room(window) => match &mut app.overlay {
            Some(Overlay::Form(form)) => form.paste(&text),
            Some(_) => {}
            None => app.edit(|entry| entry.paste(&text)),
        },
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::ScrollUp => app.scroll_state().scroll(Scroll::LineUp),
            MouseEventKind::ScrollDown => app.scroll_state().scroll(Scroll::LineDown),
            _ => {}
        },
        // Even at the old size: the window may have shrunk and grown back.
        Event::Resize(..) => return Some(Effect::Repaint),
        _ => {}
    }
    None
}

fn handle_key(app: &mut App, key: KeyEvent, window: Size) -> Option<Effect> {
    // The question lasts for one key. A key that doesn't answer it goes on to its usual job.
    if app.game.is_asking_to_give_up() {
        app.game.notice = None;
        let answer = keymap::action(key, &[Context::GivingUp]);
        if let Some(answer) = answer.filter(|_| has_room(window)) {
            return app.update(answer);
        }
    }
    if let Some(action) = keymap::action(key, &[Context::Always]) {
        return app.update(action);
    }
    if !has_room(window) {
        return None;
    }
    let contexts = app.contexts();
    let action = keymap::action(key, &contexts);
    if let Some(overlay) = &mut app.overlay {
        let action = overlay.handle_key(key, action.filter(works_behind_an_overlay))?;
        return app.update(action);
    }
    if let Some(action) = action {
        return app.update(action);
    }
    // Where no text is taken, an attempt to type or to erase is told so.
    if matches!(key.code, KeyCode::Char(_) | KeyCode::Backspace) || keymap::takes_text(&contexts) {
        // Alt-F may have been Esc and `f`, for "false". Nothing says which, so `f` is typed.
        let key = if app.asks_yes_or_no() { keyboard::without_word_editing(key) } else { key };
        app.edit(|entry| entry.press(key));
    }
    None
}

/// The menu and the help name shortcuts, so those work while either is open. Enter and the arrows
/// don't, and nor does practice's Space, which may be the gap in an answer that is being typed.
fn works_behind_an_overlay(action: &Action) -> bool {
    use GameAction::{Answer, Submit, Undo, WriteCorrect};
    !matches!(action, Action::Game(Submit | Answer(_) | WriteCorrect | Undo) | Action::Practice(_))
}
