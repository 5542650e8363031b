//! Evens out what terminals and keyboards send for the same keys.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// The codes of the keys that the game uses, without the Esc that they start with.
const CODES: [(KeyCode, &[&str]); 11] = [
    (KeyCode::Up, &["[A", "OA"]),
    (KeyCode::Down, &["[B", "OB"]),
    (KeyCode::Right, &["[C", "OC"]),
    (KeyCode::Left, &["[D", "OD"]),
    (KeyCode::Home, &["[H", "OH", "[1~", "[7~"]),
    (KeyCode::End, &["[F", "OF", "[4~", "[8~"]),
    (KeyCode::Delete, &["[3~"]),
    (KeyCode::PageUp, &["[5~"]),
    (KeyCode::PageDown, &["[6~"]),
    (KeyCode::BackTab, &["[Z"]),
    (KeyCode::F(1), &["OP", "[11~", "[[A"]),
];
const PASTE_CODE: &str = "[200~";

/// The most events handled between two frames, so that a flood can't freeze the screen.
const LONGEST_BURST: usize = 256;
/// A longer burst waits for nothing, or a slow stream of Escs could keep it waiting for seconds.
const LONGEST_WAITING_BURST: usize = 16;
/// Not zero, since with the `use-dev-tty` feature crossterm's `poll` would then never look.
const GLANCE: Duration = Duration::from_micros(5);
/// How long the rest of a key's code may take to arrive.
const PATIENCE: Duration = Duration::from_millis(20);

/// Where the keys come from, which decides what Alt means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Alt is only ever the Alt key. With Ctrl it is `AltGr`, which types a character.
    Windows,
    /// Alt and a character is sent as Esc and that character, so crossterm reads the two as Alt
    /// whenever they arrive together. tmux and slow links make them do so, and the game takes them
    /// apart again, unless they are a word key.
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
        let event = word_key(event).unwrap_or(event);
        let keys = match (self.platform, event.code, event.modifiers) {
            (Platform::LinuxConsole, KeyCode::Tab, KeyModifiers::ALT) => {
                vec![KeyCode::BackTab.into()]
            }
            (Platform::Unix | Platform::LinuxConsole, code, modifiers)
                if modifiers.contains(KeyModifiers::ALT) && is_sent_as_a_character(code) =>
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

/// Alt-Backspace, Alt-B and Alt-F edit by the word, as in a shell. `tui-input` knows them as Meta.
fn word_key(key: KeyEvent) -> Option<KeyEvent> {
    let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
    let code = match (key.code, has_ctrl) {
        (KeyCode::Backspace, false) | (KeyCode::Char('h'), true) => KeyCode::Backspace,
        (KeyCode::Char('b' | 'B'), false) => KeyCode::Char('b'),
        (KeyCode::Char('f' | 'F'), false) => KeyCode::Char('f'),
        _ => return None,
    };
    key.modifiers.contains(KeyModifiers::ALT).then(|| KeyEvent::new(code, KeyModifiers::META))
}

/// A word key as if Alt hadn't been held. Any other key stays as it is.
pub fn without_word_editing(key: KeyEvent) -> KeyEvent {
    KeyEvent::new(key.code, key.modifiers - KeyModifiers::META)
}

/// Any other key has a code, which says for itself whether Alt was held.
fn is_sent_as_a_character(key: KeyCode) -> bool {
    matches!(key, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace)
}

/// Events that arrived together.
///
/// crossterm takes an Esc and the Esc that starts a code for one key, and the rest of the code for
/// text. So Esc and Down come as Esc, `[` and `B`, which this joins again.
#[derive(Default)]
pub struct Burst {
    events: Vec<Event>,
    unfinished: Option<Unfinished>,
}

/// What has come since an Esc.
enum Unfinished {
    Code(String),
    /// crossterm drops the closing code, so a paste ends with the burst.
    Paste(String),
}

impl Burst {
    pub fn push(&mut self, event: Event) {
        match (self.unfinished.take(), event.as_key_event().map(character)) {
            (Some(Unfinished::Paste(mut text)), Some(pasted)) => {
                text.push(pasted.unwrap_or(char::REPLACEMENT_CHARACTER));
                self.unfinished = Some(Unfinished::Paste(text));
            }
            (Some(Unfinished::Code(code)), Some(Some(next)))
                if !code.is_empty() || matches!(next, '[' | 'O') =>
            {
                self.continue_code(code, next);
            }
            _ if event == Event::Key(KeyCode::Esc.into()) => {
                self.events.push(event);
                self.unfinished = Some(Unfinished::Code(String::new()));
            }
            (unfinished, key) => {
                self.events.push(event);
                // A key cuts a code short, but a resize doesn't.
                self.unfinished = unfinished.filter(|_| key.is_none());
            }
        }
    }

    fn continue_code(&mut self, mut code: String, next: char) {
        let is_last = !code.is_empty() && (next.is_ascii_alphabetic() || "~^$@".contains(next));
        code.push(next);
        if code == PASTE_CODE {
            self.unfinished = Some(Unfinished::Paste(String::new()));
        } else if is_last {
            let known = CODES.iter().find(|(_, codes)| codes.contains(&code.as_str()));
            self.events.extend(known.map(|&(key, _)| Event::Key(key.into())));
        } else {
            self.unfinished = Some(Unfinished::Code(code));
        }
    }

    /// How long to wait for another event, or `None` if a frame is due. A paste is one event.
    pub fn patience(&self) -> Option<Duration> {
        let length = match &self.unfinished {
            Some(Unfinished::Code(code)) => self.events.len() + code.len(),
            _ => self.events.len(),
        };
        let waits = self.unfinished.is_some() && length <= LONGEST_WAITING_BURST;
        (length < LONGEST_BURST).then_some(if waits { PATIENCE } else { GLANCE })
    }

    pub fn into_events(mut self) -> Vec<Event> {
        if let Some(Unfinished::Paste(text)) = self.unfinished {
            self.events.push(Event::Paste(text));
        }
        self.events
    }
}

/// The character that crossterm made this key of.
fn character(key: KeyEvent) -> Option<char> {
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char(character), KeyModifiers::NONE) => Some(character),
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Enter, _) => Some('\r'),
        (KeyCode::Tab, _) => Some('\t'),
        _ => None,
    }
}
