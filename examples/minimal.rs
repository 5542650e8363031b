//! A first ratatui program: guess a number from 1 to 100. Here, `cargo run --example minimal` plays
//! it, and `cargo test --example minimal` tests it. For a project of your own, run:
//!
//!     cargo new guess
//!     cd guess
//!     cargo add ratatui@0.30 crossterm@0.29 rand@0.10 color-eyre@0.6
//!
//! Then copy this file over `src/main.rs`, and use `cargo run` and `cargo test`.

use std::cmp::Ordering;

use color_eyre::Result;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
// `Stylize` is what gives strings `.bold()` and `.bg()`.
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Gauge, List, Padding, Paragraph};
use ratatui::{DefaultTerminal, Frame};

use self::model::{Game, Invalid, NUMBERS};

// Of the 256 colours, these show on a dark theme and on a light one.
const SLATE: Color = Color::Indexed(66);
const BLUE: Color = Color::Indexed(26);
const RED: Color = Color::Indexed(160);
const GREEN: Color = Color::Indexed(28);
/// One more than a guess needs, so that 1000 is refused, and not cut down to 100.
const MAX_INPUT: usize = 4;

fn main() -> Result<()> {
    color_eyre::install()?;
    // This takes the terminal over, and gives it back even after an error or a panic.
    ratatui::run(|terminal| App::new(rand::random_range(NUMBERS)).run(terminal))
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
    fn new(secret: i32) -> Self {
        Self { game: Game::new(secret), input: String::new(), invalid: None, should_quit: false }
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
            KeyCode::Char(' ') if self.game.is_won() => {
                *self = Self::new(rand::random_range(NUMBERS));
            }
            _ if has_ctrl || self.game.is_won() => {}
            KeyCode::Char(typed) if has_room => self.input.push(typed),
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
        match (self.invalid, self.game.history().last()) {
            (Some(Invalid::NotANumber), _) => "That isn't a whole number from 1 to 100.".into(),
            (Some(Invalid::OutOfRange(number)), _) => {
                format!("{number} is outside 1 to 100.").into()
            }
            (None, Some(&(guess, answer))) => reply(guess, answer),
            (None, None) => "I'm thinking of a number from 1 to 100.".into(),
        }
    }

    fn range(&self) -> Gauge<'_> {
        let (low, high) = self.game.possible();
        let left = high - low + 1;
        Gauge::default()
            .ratio(f64::from(left) / f64::from(*NUMBERS.end()))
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
    Line::from(vec![chip.white().bold(), format!(" {guess} is {words}").into()])
}

/// The rules: validation, comparison and counting. Nothing here knows of a terminal.
mod model {
    use std::cmp::Ordering;
    use std::ops::RangeInclusive;

    pub const NUMBERS: RangeInclusive<i32> = 1..=100;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Invalid {
        NotANumber,
        OutOfRange(i32),
    }

    pub struct Game {
        secret: i32,
        history: Vec<(i32, Ordering)>,
    }

    impl Game {
        pub fn new(secret: i32) -> Self {
            Self { secret, history: Vec::new() }
        }

        /// Only a valid entry is compared with the secret, and counted.
        pub fn guess(&mut self, entry: &str) -> Result<(), Invalid> {
            let guess = validate(entry)?;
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

        /// The lowest and the highest number that fit every answer.
        pub fn possible(&self) -> (i32, i32) {
            let (mut low, mut high) = NUMBERS.into_inner();
            for &(guess, answer) in &self.history {
                match answer {
                    Ordering::Less => low = low.max(guess + 1),
                    Ordering::Greater => high = high.min(guess - 1),
                    Ordering::Equal => (low, high) = (guess, guess),
                }
            }
            (low, high)
        }
    }

    fn validate(entry: &str) -> Result<i32, Invalid> {
        let Ok(number) = entry.trim().parse() else { return Err(Invalid::NotANumber) };
        if NUMBERS.contains(&number) { Ok(number) } else { Err(Invalid::OutOfRange(number)) }
    }
}

#[test]
fn valid_guesses_are_answered_and_counted_and_an_invalid_one_is_told_why() {
    let mut app = App::new(42);
    for entry in ["50", "25", "100000"] {
        for typed in entry.chars() {
            app.handle_key(KeyCode::Char(typed).into());
        }
        app.handle_key(KeyCode::Enter.into());
    }
    assert_eq!(app.invalid, Some(Invalid::OutOfRange(1000)));
    let mut terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(40, 12)).unwrap();
    terminal.draw(|frame| app.render(frame)).unwrap();

    let frame = terminal.backend().to_string();
    for expected in ["│       2      │", "1000 is outside", "26 to 49", "↓  50 is too high"] {
        assert!(frame.contains(expected), "no {expected:?} in\n{frame}");
    }
}
