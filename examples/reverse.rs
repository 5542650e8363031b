//! A second ratatui program, with a table of keys, a widget, a popup and a snapshot test. You think
//! of a number, and the computer finds it by halving. Here, `cargo run --example reverse` plays it,
//! and `cargo test --example reverse` tests it. For a project of your own, run:
//!
//!     cargo new reverse
//!     cd reverse
//!     cargo add ratatui@0.30 crossterm@0.29 color-eyre@0.6
//!     cargo add --dev insta@1
//!
//! Then copy this file over `src/main.rs`, and use `cargo run` and `cargo test`.

use color_eyre::Result;
use crossterm::event::KeyCode::{self, Char, Esc};
use crossterm::event::{self, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Gauge, Padding, Paragraph, Widget};
use ratatui::{DefaultTerminal, Frame};

/// Change this, and the sentences and the gauge follow.
const NUMBERS: Interval = Interval { low: 1, high: 100 };
const SLATE: Color = Color::Indexed(66);

fn main() -> Result<()> {
    color_eyre::install()?;
    ratatui::run(|terminal| App::new(NUMBERS).run(terminal))
}

/// The one table of keys. The handler, the footer and the help all read it, so they can't disagree.
const BINDINGS: &[Binding] = &[
    // Not Up and Down, which many terminals also send for the mouse wheel.
    Binding { key: Char('h'), action: Action::Higher, hint: "higher", help: "My number is higher" },
    Binding { key: Char('l'), action: Action::Lower, hint: "lower", help: "My number is lower" },
    Binding { key: Char('c'), action: Action::Correct, hint: "correct", help: "That is my number" },
    Binding { key: Char('?'), action: Action::ToggleHelp, hint: "help", help: "Show or hide this" },
    Binding { key: Esc, action: Action::CloseHelp, hint: "close", help: "Close this" },
    Binding { key: Char(' '), action: Action::Restart, hint: "new game", help: "Start a new game" },
    Binding { key: Char('q'), action: Action::Quit, hint: "quit", help: "Quit" },
];

struct Binding {
    /// Never a capital: `handle_key` looks a letter up in lower case, in case Caps Lock is on.
    key: KeyCode,
    action: Action,
    hint: &'static str,
    help: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Higher,
    Lower,
    Correct,
    ToggleHelp,
    CloseHelp,
    Restart,
    Quit,
}

#[derive(PartialEq)]
enum Phase {
    Asking,
    Refused,
    Found,
}

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy)]
struct Interval {
    low: i32,
    high: i32,
}

impl Interval {
    fn count(self) -> i32 {
        self.high - self.low + 1
    }

    fn middle(self) -> i32 {
        self.low.midpoint(self.high)
    }

    /// Each miss leaves at most half of the numbers, and the last number takes a try too.
    fn most_tries(self) -> u32 {
        self.count().ilog2() + 1
    }
}

struct App {
    numbers: Interval,
    /// Those that fit every answer.
    possible: Interval,
    phase: Phase,
    shows_help: bool,
    should_quit: bool,
}

impl App {
    fn new(numbers: Interval) -> Self {
        Self {
            numbers,
            possible: numbers,
            phase: Phase::Asking,
            shows_help: false,
            should_quit: false,
        }
    }

    fn run(mut self, terminal: &mut DefaultTerminal) -> Result<()> {
        while !self.should_quit {
            terminal.draw(|frame| self.render(frame))?;
            if let Some(key) = event::read()?.as_key_press_event() {
                self.handle_key(key);
            }
        }
        Ok(())
    }

    /// The keys that work right now.
    fn bindings(&self) -> Vec<&'static Binding> {
        BINDINGS.iter().filter(|binding| self.allows(binding.action)).collect()
    }

    /// This has no `_` arm, so that the compiler asks when a new action should work.
    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Higher | Action::Lower | Action::Correct => {
                !self.shows_help && self.phase != Phase::Found
            }
            Action::Restart => !self.shows_help,
            Action::CloseHelp => self.shows_help,
            Action::ToggleHelp | Action::Quit => true,
        }
    }

    fn handle_key(&mut self, key: KeyEvent) {
        let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
        let pressed = match key.code {
            Char('c' | 'C') if has_ctrl => return self.update(Action::Quit),
            _ if has_ctrl => return,
            Char(typed) => Char(typed.to_ascii_lowercase()),
            code => code,
        };
        if let Some(binding) = self.bindings().iter().find(|binding| binding.key == pressed) {
            self.update(binding.action);
        }
    }

    fn update(&mut self, action: Action) {
        let guess = self.possible.middle();
        match action {
            Action::Higher if guess < self.possible.high => {
                self.possible.low = guess + 1;
                self.phase = Phase::Asking;
            }
            Action::Lower if guess > self.possible.low => {
                self.possible.high = guess - 1;
                self.phase = Phase::Asking;
            }
            Action::Higher | Action::Lower => self.phase = Phase::Refused,
            Action::Correct => {
                self.possible = Interval { low: guess, high: guess };
                self.phase = Phase::Found;
            }
            Action::ToggleHelp => self.shows_help = !self.shows_help,
            Action::CloseHelp => self.shows_help = false,
            Action::Restart => *self = Self::new(self.numbers),
            Action::Quit => self.should_quit = true,
        }
    }

    fn render(&self, frame: &mut Frame) {
        let rows = Layout::vertical([Fill(1), Length(4), Length(3), Fill(1), Length(1)]);
        let [_, question, range, _, footer] = frame.area().layout(&rows);

        frame.render_widget(self.question(), question);
        frame.render_widget(self.range(), range);
        frame.render_widget(Footer { bindings: self.bindings() }, footer);
        // Last, to be on top.
        if self.shows_help {
            self.render_help(frame);
        }
    }

    fn question(&self) -> Paragraph<'_> {
        let guess = self.possible.middle();
        let headline = match self.phase {
            Phase::Asking | Phase::Refused => Line::from(format!("Is it {guess}?")),
            Phase::Found => Line::from(format!("Your number is {guess}!")),
        };
        let Interval { low, high } = self.numbers;
        let remark = match self.phase {
            Phase::Asking => Line::from(format!("Keep a number from {low} to {high} in mind.")),
            Phase::Refused => Line::from("That answer would leave no number."),
            Phase::Found => Line::from("Thanks for playing."),
        };
        Paragraph::new(vec![headline.bold(), remark]).centered().block(panel(" My guess "))
    }

    fn range(&self) -> Gauge<'_> {
        let Interval { low, high } = self.possible;
        let left = self.possible.count();
        Gauge::default()
            .ratio(f64::from(left) / f64::from(self.numbers.count()))
            .label(format!("{left} left"))
            .gauge_style(SLATE)
            .block(panel(format!(" Range: {low} to {high} ")))
    }

    fn render_help(&self, frame: &mut Frame) {
        let text = self.help();
        // The panel adds a border all round, and a column of padding at each side.
        let width = u16::try_from(text.width() + 4).unwrap_or(u16::MAX);
        let height = u16::try_from(text.height() + 2).unwrap_or(u16::MAX);
        let area = frame.area().centered(Length(width), Length(height));
        // Without `Clear`, the screen shows through.
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(text).block(panel(" Help ")), area);
    }

    fn help(&self) -> Text<'_> {
        let Interval { low, high } = self.numbers;
        let mut text = Text::from(vec![
            Line::from(format!("Think of a number from {low} to {high}.")),
            Line::from(format!("I need {} tries at most.", self.numbers.most_tries())),
            Line::default(),
        ]);
        for Binding { key, help, .. } in BINDINGS {
            // A key prints as its own name, such as `Space`, but only a string can be padded.
            let name = format!("{:10}", key.to_string());
            text.push_line(Line::from(vec![Span::raw(name).bold(), Span::raw(*help)]));
        }
        text
    }
}

/// The hints that fit whole. A widget is any type that can draw itself into an area of the buffer.
struct Footer {
    bindings: Vec<&'static Binding>,
}

impl Footer {
    fn line(&self) -> Line<'static> {
        let mut line = Line::default();
        for Binding { key, hint, .. } in &self.bindings {
            line.push_span(Span::raw(format!(" {key}")).bold());
            line.push_span(Span::raw(format!(" {hint} ")));
        }
        line
    }
}

impl Widget for Footer {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        // Hints give way from the right, but the way out stays.
        while self.line().width() > usize::from(area.width)
            && let Some(last) = self.bindings.iter().rposition(|it| it.action != Action::Quit)
        {
            self.bindings.remove(last);
        }
        self.line().centered().render(area, buf);
    }
}

fn panel<'a>(title: impl Into<Line<'a>>) -> Block<'a> {
    let title = title.into().bold().fg(Color::Reset);
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(SLATE);
    block.padding(Padding::horizontal(1)).title(title)
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;

    use super::*;

    const HIGHER: KeyCode = Char('h');
    const LOWER: KeyCode = Char('l');
    const HELP: KeyCode = Char('?');
    const NEW_GAME: KeyCode = Char(' ');

    fn press(app: &mut App, keys: &[KeyCode]) {
        for &key in keys {
            app.handle_key(KeyEvent::from(key));
        }
    }

    fn screen(app: &App, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| app.render(frame)).unwrap();
        terminal.backend().to_string()
    }

    #[test]
    fn an_answer_that_would_leave_no_number_is_refused() {
        let mut app = App::new(Interval { low: 1, high: 10 });
        // Higher than 5 and lower than 8, so it can't be lower than 6.
        press(&mut app, &[HIGHER, LOWER, LOWER]);
        // Start a snapshot as `@""`, and `cargo insta test --review` offers the frame to fill it.
        assert_snapshot!(screen(&app, 40, 8), @r#"
        "╭ My guess ────────────────────────────╮"
        "│               Is it 6?               │"
        "│  That answer would leave no number.  │"
        "╰──────────────────────────────────────╯"
        "╭ Range: 6 to 7 ───────────────────────╮"
        "│ ███████        2 left                │"
        "╰──────────────────────────────────────╯"
        "  h higher  l lower  c correct  q quit  "
        "#);
    }

    #[test]
    fn the_help_covers_the_game_and_takes_no_answer() {
        let mut app = App::new(Interval { low: 1, high: 100 });
        let before = screen(&app, 50, 16);
        press(&mut app, &[HELP, LOWER]);
        assert_snapshot!(screen(&app, 50, 16), @r#"
        "                                                  "
        "                                                  "
        "       ╭ Help ────────────────────────────╮       "
        "       │ Think of a number from 1 to 100. │       "
        "╭ My gu│ I need 7 tries at most.          │──────╮"
        "│      │                                  │      │"
        "│      │ h         My number is higher    │      │"
        "╰──────│ l         My number is lower     │──────╯"
        "╭ Range│ c         That is my number      │──────╮"
        "│ █████│ ?         Show or hide this      │█████ │"
        "╰──────│ Esc       Close this             │──────╯"
        "       │ Space     Start a new game       │       "
        "       │ q         Quit                   │       "
        "       ╰──────────────────────────────────╯       "
        "                                                  "
        "            ? help  Esc close  q quit             "
        "#);
        press(&mut app, &[Esc]);
        assert_eq!(screen(&app, 50, 16), before);
    }

    #[test]
    fn a_new_game_and_its_help_keep_to_the_range() {
        let mut app = App::new(Interval { low: 0, high: 1000 });
        press(&mut app, &[HIGHER, NEW_GAME]);
        assert!(screen(&app, 80, 24).contains("Range: 0 to 1000"));
        press(&mut app, &[HELP]);
        assert!(screen(&app, 80, 24).contains("I need 10 tries"));
    }
}
