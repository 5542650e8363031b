//! Plays the app with real key events, and paints it on ratatui's `TestBackend`.

mod by_eye;
mod corrections;
mod daily;
mod keyboard;
mod keys;
mod marked;
mod practice;
mod prompts;
mod reverse;
mod snapshots;
mod stress;

use std::fmt::Write;
use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::*;
use crate::game::{Mode, Session};
use crate::lesson::{Algorithm, Exercises, Practice};
use crate::model::Rules;
use crate::store::{Access, DataDir, Recorder};
use crate::testing::{TODAY, date, session, today};
use crate::text::Charset;

struct Game {
    app: App,
    terminal: Terminal<TestBackend>,
}

impl Game {
    /// At 80×24, with the fixture for a record, which it can't change.
    fn new(flags: &str) -> Self {
        Self::styled(flags, Theme::new(true, Charset::Unicode))
    }

    fn styled(flags: &str, theme: Theme) -> Self {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
        let mut game =
            Self::on("2026-12-21", flags, DataDir::new(Some(&fixtures), Access::ReadOnly));
        game.app.theme = theme;
        game.sized(80, 24)
    }

    fn saving_in(directory: &Path, flags: &str) -> Self {
        Self::on("2026-12-21", flags, DataDir::new(Some(directory), Access::ReadWrite))
    }

    fn on(day: &'static str, flags: &str, mut dir: DataDir) -> Self {
        TODAY.set(day);
        dir.today = today;
        let game = GameScreen::new(Recorder::new(session(flags), dir), false);
        let practice = Practice::new(Exercises::new(Algorithm::new(Rules::default()), 7), None);
        let app = App::new(
            game,
            practice,
            Screen::Game,
            Theme::new(true, Charset::Unicode),
            Platform::Unix,
        );
        Self { app, terminal: Terminal::new(TestBackend::new(0, 0)).unwrap() }.sized(80, 24)
    }

    /// One turn of the loop.
    fn send(&mut self, event: Event) -> Option<Effect> {
        if let Event::Resize(width, height) = event {
            self.terminal.backend_mut().resize(width, height);
        }
        let window = self.terminal.size().unwrap();
        let effect = handle_event(&mut self.app, event, window);
        if effect == Some(Effect::Repaint) {
            self.terminal.resize(window.into()).unwrap();
        }
        self.terminal.draw(|frame| ui::render(frame, &mut self.app)).unwrap();
        effect
    }

    fn session(&self) -> &Session {
        self.app.game.session()
    }

    /// Opens the menu, and chooses the row that holds `name`.
    fn choose(self, name: &str) -> Self {
        let mut game = self.press("<Esc>");
        for _ in 0..20 {
            if game.text().contains(&format!("► {name}")) {
                return game.press("<Enter>");
            }
            game = game.press("<Down>");
        }
        panic!("no {name} in\n{}", game.text());
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.send(Event::Resize(width, height));
        self
    }

    /// Presses the keys of a script such as `50<Enter><C-t>`.
    fn press(mut self, script: &str) -> Self {
        for key in keys_of(script) {
            self.send(Event::Key(key));
        }
        self
    }

    /// The same, with no frame between the keys or after them.
    fn press_unseen(mut self, script: &str) -> Self {
        let window = self.terminal.size().unwrap();
        for key in keys_of(script) {
            handle_event(&mut self.app, Event::Key(key), window);
        }
        self
    }

    /// Types each word, and Enter after it.
    fn enter(self, entries: &str) -> Self {
        entries.split_whitespace().fold(self, |game, entry| game.press(entry).press("<Enter>"))
    }

    fn paste(mut self, text: &str) -> Self {
        self.send(Event::Paste(text.into()));
        self
    }

    fn tries(&self) -> usize {
        self.session().round().tries()
    }

    /// The number that the counter shows, in its box or on its row.
    fn drawn_tries(&mut self) -> Option<usize> {
        let text = self.text();
        let (_, after) = text.split_once("Attempts ")?;
        let counter = if after.starts_with('─') {
            after.lines().nth(1)?.split("││").nth(1)?
        } else {
            after
        };
        counter.split_whitespace().next()?.replace(',', "").parse().ok()
    }

    fn buffer(&mut self) -> &Buffer {
        self.terminal.backend_mut().buffer()
    }

    fn text(&mut self) -> String {
        rows(self.buffer(), |cell| cell.symbol().to_owned())
    }

    #[track_caller]
    fn shows(mut self, expected: &str) -> Self {
        let text = self.text();
        assert!(text.contains(expected), "no {expected:?} in\n{text}");
        self
    }

    #[track_caller]
    fn hides(mut self, unexpected: &str) -> Self {
        let text = self.text();
        assert!(!text.contains(unexpected), "{unexpected:?} in\n{text}");
        self
    }

    /// The text, then the same grid with a letter for each style, since `TestBackend` prints none.
    fn picture(mut self) -> String {
        let mut styles = Vec::new();
        let letters = rows(self.buffer(), |cell| {
            let style = (cell.fg, cell.bg, cell.modifier);
            if style == (Color::Reset, Color::Reset, Modifier::empty()) {
                return " ".into();
            }
            if !styles.contains(&style) {
                styles.push(style);
            }
            ('a'..)
                .zip(&styles)
                .filter(|(_, known)| **known == style)
                .map(|(name, _)| name)
                .collect()
        });
        let mut picture = format!("{}\n{letters}\n", self.text());
        for (name, (fg, bg, modifier)) in ('a'..).zip(styles) {
            writeln!(picture, "{name}: {fg} on {bg}, {modifier:?}").unwrap();
        }
        let backend = self.terminal.backend_mut();
        let cursor = backend.cursor_visible().then(|| backend.cursor_position().to_string());
        picture + "cursor: " + cursor.as_deref().unwrap_or("hidden")
    }
}

fn rows(buffer: &Buffer, mut show: impl FnMut(&Cell) -> String) -> String {
    let row =
        |cells: &[Cell]| cells.iter().map(&mut show).collect::<String>().trim_end().to_owned();
    let rows = buffer.content.chunks(buffer.area.width.max(1).into()).map(row);
    rows.map(|row| row + "\n").collect()
}

fn keys_of(script: &str) -> Vec<KeyEvent> {
    let mut keys = Vec::new();
    for part in script.split_inclusive('>') {
        let (typed, name) = part.split_once('<').unwrap_or((part, ""));
        keys.extend(typed.chars().map(|letter| KeyEvent::from(KeyCode::Char(letter))));
        keys.extend(name.strip_suffix('>').map(named_key));
    }
    keys
}

fn named_key(name: &str) -> KeyEvent {
    use KeyCode::{BackTab, Backspace, Delete, Down, End, Enter, Esc, F, Home, Left};
    use KeyCode::{PageDown, PageUp, Right, Tab, Up};
    if let Some(letter) = name.strip_prefix("C-") {
        return KeyEvent::new(KeyCode::Char(letter.parse().unwrap()), KeyModifiers::CONTROL);
    }
    let editing = [Backspace, Delete, Home, End, Left, Right];
    let others = [Enter, Esc, Tab, BackTab, Up, Down, PageUp, PageDown, F(1)];
    editing.into_iter().chain(others).find(|code| format!("{code:?}") == name).unwrap().into()
}
