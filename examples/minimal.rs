//! A first ratatui program: guess a number from 1 to 100. Here, `cargo run --example minimal` plays
//! it, and `cargo test --example minimal` tests it. For a project of your own, run:
//!
//!     cargo new guess
//!     cd guess
//!     cargo add ratatui@0.30 crossterm@0.29 rand@0.10 color-eyre@0.6
//!
//! Then copy this file over `src/main.rs`, and use `cargo run` and `cargo test`.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use color_eyre::Result;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
// `Stylize` is what gives strings `.bold()` and `.bg()`.
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Gauge, List, Padding, Paragraph};
use ratatui::{DefaultTerminal, Frame};

use self::model::{Game, Invalid};

/// Change this, and the sentences and the gauge follow.
const NUMBERS: RangeInclusive<i32> = 1..=100;
/// Longer than any `i32`, so that no number is cut down to a valid guess, whatever the range.
const MAX_INPUT: usize = 12;

// Of the 256 colours, these show on a dark theme and on a light one.
const SLATE: Color = Color::Indexed(66);
const BLUE: Color = Color::Indexed(26);
const RED: Color = Color::Indexed(160);
const GREEN: Color = Color::Indexed(28);

fn main() -> Result<()> {
    color_eyre::install()?;
    // This takes the terminal over, and gives it back even after an error or a panic.
    ratatui::run(|terminal| App::new(new_game()).run(terminal))
}

fn new_game() -> Game {
    Game::new(NUMBERS, rand::random_range(NUMBERS))
}

/// All of the program's state. Keys change it, and each frame is drawn from it.
struct App {
    game: Game,
    input: String,
    /// Why the last entry wasn't counted.
    invalid: Option<Invalid>,
    should_quit: bool,
}

impl App {
    fn new(game: Game) -> Self {
        Self { game, input: String::new(), invalid: None, should_quit: false }
    }

    fn run(mut self, terminal: &mut DefaultTerminal) -> Result<()> {
        while !self.should_quit {
            terminal.draw(|frame| self.render(frame))?;
            // Windows reports releases too. Any other event, such as a resize, only redraws.
            if let Some(key) = event::read()?.as_key_press_event() {
                self.handle_key(key);
            }
        }
        Ok(())
    }

    fn handle_key(&mut self, key: KeyEvent) {
        let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
        let has_room = self.input.chars().count() < MAX_INPUT;
        match key.code {
            KeyCode::Esc => self.should_quit = true,
            // In raw mode, Ctrl-C is a key like any other.
            KeyCode::Char('c' | 'C') if has_ctrl => self.should_quit = true,
            KeyCode::Char(' ') if self.game.is_won() => self.game = new_game(),
            _ if has_ctrl || self.game.is_won() => {}
            KeyCode::Char(_) if !has_room => {}
            KeyCode::Char(typed) => self.input.push(typed),
            KeyCode::Backspace => {
                self.input.pop();
            }
            KeyCode::Enter => {
                self.invalid = self.game.guess(&self.input).err();
                self.input.clear();
            }
            _ => {}
        }
    }

    /// Describes the whole screen. Ratatui sends the terminal only the cells that have changed.
    fn render(&self, frame: &mut Frame) {
        // `Length` takes that many rows or columns, and `Fill` takes what is left.
        let rows = Layout::vertical([Length(3), Length(1), Length(3), Fill(1), Length(1)]);
        let [top, message, range, history, footer] = frame.area().layout(&rows);
        let [input, attempts] = top.layout(&Layout::horizontal([Fill(1), Length(16)]));

        self.render_input(frame, input);
        frame.render_widget(self.attempts(), attempts);
        frame.render_widget(self.message().centered(), message);
        frame.render_widget(self.range(), range);
        frame.render_widget(self.history(), history);
        let keys = if self.game.is_won() { "Space plays again" } else { "Enter guesses" };
        frame.render_widget(Line::from(format!("{keys} · Esc quits")).centered(), footer);
    }

    fn render_input(&self, frame: &mut Frame, area: Rect) {
        let block = panel(" Your guess ");
        let text = Line::from(self.input.as_str());
        // The cursor is hidden unless a frame places it.
        if !self.game.is_won() {
            let inside = block.inner(area);
            let typed_width = u16::try_from(text.width()).unwrap_or(0);
            frame.set_cursor_position((inside.x + typed_width, inside.y));
        }
        frame.render_widget(Paragraph::new(text).block(block), area);
    }

    fn attempts(&self) -> Paragraph<'_> {
        let count = self.game.history().len().to_string();
        Paragraph::new(count.bold()).centered().block(panel(" Attempts "))
    }

    fn message(&self) -> Line<'_> {
        let (lowest, highest) = self.game.bounds();
        let range = format!("{lowest} to {highest}");
        match (self.invalid, self.game.history().last()) {
            (Some(Invalid::NotANumber), _) => {
                Line::from(format!("That isn't a whole number from {range}."))
            }
            (Some(Invalid::OutOfRange(number)), _) => {
                Line::from(format!("{number} is outside {range}."))
            }
            (None, Some(&(guess, answer))) => reply(guess, answer),
            (None, None) => Line::from(format!("I'm thinking of a number from {range}.")),
        }
    }

    fn range(&self) -> Gauge<'_> {
        let (lowest, highest) = self.game.bounds();
        let (low, high) = self.game.possible();
        let left = high - low + 1;
        Gauge::default()
            .ratio(f64::from(left) / f64::from(highest - lowest + 1))
            .label(format!("{left} left").bold())
            .gauge_style(SLATE)
            .block(panel(format!(" Range: {low} to {high} ")))
    }

    /// The newest guess comes first, so that it is always in sight.
    fn history(&self) -> List<'_> {
        let replies = self.game.history().iter().map(|&(guess, answer)| reply(guess, answer));
        List::new(replies.rev()).block(panel(" History "))
    }
}

fn panel<'a>(title: impl Into<Line<'a>>) -> Block<'a> {
    let title = title.into().bold().fg(Color::Reset);
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(SLATE);
    block.padding(Padding::horizontal(1)).title(title)
}

fn reply(guess: i32, answer: Ordering) -> Line<'static> {
    let (chip, words) = match answer {
        Ordering::Less => (" ↑ ".bg(BLUE), "too low."),
        Ordering::Greater => (" ↓ ".bg(RED), "too high."),
        Ordering::Equal => (" ✓ ".bg(GREEN), "correct!"),
    };
    Line::from(vec![chip.white().bold(), Span::raw(format!(" {guess} is {words}"))])
}

/// The rules: validation, comparison and counting. Nothing here knows of a terminal.
mod model {
    use std::cmp::Ordering;
    use std::ops::RangeInclusive;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Invalid {
        NotANumber,
        OutOfRange(i32),
    }

    pub struct Game {
        numbers: RangeInclusive<i32>,
        secret: i32,
        history: Vec<(i32, Ordering)>,
    }

    impl Game {
        pub fn new(numbers: RangeInclusive<i32>, secret: i32) -> Self {
            Self { numbers, secret, history: Vec::new() }
        }

        /// Only a valid entry is compared with the secret, and counted.
        pub fn guess(&mut self, entry: &str) -> Result<(), Invalid> {
            let guess = self.validate(entry)?;
            self.history.push((guess, guess.cmp(&self.secret)));
            Ok(())
        }

        /// Each guess, and how it compared with the secret.
        pub fn history(&self) -> &[(i32, Ordering)] {
            &self.history
        }

        pub fn is_won(&self) -> bool {
            matches!(self.history.last(), Some((_, Ordering::Equal)))
        }

        /// The lowest and the highest valid guess.
        pub fn bounds(&self) -> (i32, i32) {
            (*self.numbers.start(), *self.numbers.end())
        }

        /// The lowest and the highest number that fit every answer.
        pub fn possible(&self) -> (i32, i32) {
            let (mut low, mut high) = self.bounds();
            for &(guess, answer) in &self.history {
                match answer {
                    Ordering::Less => low = low.max(guess + 1),
                    Ordering::Greater => high = high.min(guess - 1),
                    Ordering::Equal => (low, high) = (guess, guess),
                }
            }
            (low, high)
        }

        fn validate(&self, entry: &str) -> Result<i32, Invalid> {
            let Ok(number) = entry.trim().parse() else { return Err(Invalid::NotANumber) };
            if self.numbers.contains(&number) {
                Ok(number)
            } else {
                Err(Invalid::OutOfRange(number))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;

    use super::*;

    fn enter(app: &mut App, entry: &str) {
        for typed in entry.chars() {
            app.handle_key(KeyEvent::from(KeyCode::Char(typed)));
        }
        app.handle_key(KeyEvent::from(KeyCode::Enter));
    }

    fn assert_shows(app: &App, expected: &str) {
        let mut terminal = Terminal::new(TestBackend::new(40, 12)).unwrap();
        terminal.draw(|frame| app.render(frame)).unwrap();
        let screen = terminal.backend().to_string();
        assert!(screen.contains(expected), "no {expected:?} in\n{screen}");
    }

    #[test]
    fn only_valid_guesses_are_answered_and_counted() {
        let mut app = App::new(Game::new(1..=100, 42));
        for entry in ["50", "25", "101"] {
            enter(&mut app, entry);
        }
        assert_eq!(app.invalid, Some(Invalid::OutOfRange(101)));
        assert_shows(&app, "101 is outside 1 to 100.");
        assert_shows(&app, "↓  50 is too high.");
        assert_shows(&app, "Range: 26 to 49");
        assert_shows(&app, "│       2      │");
    }

    #[test]
    fn an_invalid_entry_is_told_the_range() {
        let mut app = App::new(Game::new(0..=1000, 42));
        enter(&mut app, "10000");
        assert_shows(&app, "10000 is outside 0 to 1000.");
    }

    #[test]
    fn space_after_a_win_starts_a_new_game() {
        let mut app = App::new(Game::new(1..=100, 42));
        enter(&mut app, "42");
        assert_shows(&app, "Space plays again");
        app.handle_key(KeyEvent::from(KeyCode::Char(' ')));
        assert_shows(&app, "Enter guesses");
        assert_shows(&app, "│       0      │");
        assert_eq!(app.input, "");
    }

    #[test]
    fn a_held_key_stops_when_the_box_is_full() {
        let mut app = App::new(Game::new(1..=100, 42));
        for _ in 0..50 {
            app.handle_key(KeyEvent::from(KeyCode::Char('1')));
        }
        assert_eq!(app.input.len(), MAX_INPUT);
    }
}
