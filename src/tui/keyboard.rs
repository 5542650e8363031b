//! Evens out what terminals and keyboards send for the same keys.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// Where the keys come from, which decides what Alt means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Alt is only ever the Alt key. With Ctrl it is `AltGr`, which types a character.
    Windows,
    /// Alt and a key is sent as Esc and that key, so crossterm reads the two as Alt whenever they
    /// arrive together. tmux and slow links make them do so, and the game binds no Alt key.
    Unix,
    /// The same, except that Esc and Tab is how it sends Shift-Tab.
    LinuxConsole,
}

impl Platform {
    /// `term` is the value of `TERM`.
    pub fn of(term: &str) -> Self {
        if cfg!(windows) {
            Self::Windows
        } else if term.starts_with("linux") {
            Self::LinuxConsole
        } else {
            Self::Unix
        }
    }
}

/// Turns each key event into the keys that the player pressed.
pub struct Keyboard {
    platform: Platform,
    /// Whether the last key was a carriage return, whose line feed may still come.
    after_return: bool,
}

impl Keyboard {
    pub fn new(platform: Platform) -> Self {
        Self { platform, after_return: false }
    }

    pub fn keys(&mut self, event: KeyEvent) -> Vec<KeyEvent> {
        let keys = match (self.platform, event.code, event.modifiers) {
            (Platform::LinuxConsole, KeyCode::Tab, KeyModifiers::ALT) => {
                vec![KeyCode::BackTab.into()]
            }
            (Platform::Unix | Platform::LinuxConsole, code, modifiers)
                if modifiers.contains(KeyModifiers::ALT) =>
            {
                vec![KeyCode::Esc.into(), KeyEvent::new(code, modifiers - KeyModifiers::ALT)]
            }
            _ => vec![event],
        };
        keys.into_iter().filter_map(|key| self.normalise(key)).collect()
    }

    fn normalise(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let after_return = std::mem::replace(&mut self.after_return, key.code == KeyCode::Enter);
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
}
