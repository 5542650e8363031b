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
use crossterm::event::{self, KeyCode, KeyCode::Char, KeyEvent, KeyModifiers};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::{Buffer, Color, Frame, Layout, Line, Rect, Stylize, Text, Widget};
use ratatui::widgets::{Block, BorderType, Clear, Gauge, Padding, Paragraph, Wrap};

const SLATE: Color = Color::Indexed(66);

fn main() -> Result<()> {
    color_eyre::install()?;
    ratatui::run(|terminal| App::new(1, 100).run(terminal))
}

/// The one table of keys. The handler, the footer and the help all read it, so they can't disagree.
const BINDINGS: &[Binding] = &[
    // Not Up and Down, which many terminals also send for the mouse wheel.
    Binding { key: Char('h'), action: Action::Higher, hint: "higher", help: "My number is higher" },
    Binding { key: Char('l'), action: Action::Lower, hint: "lower", help: "My number is lower" },
    Binding { key: Char('c'), action: Action::Correct, hint: "correct", help: "That is my number" },
    Binding { key: Char('?'), action: Action::ToggleHelp, hint: "help", help: "Show or hide this" },
    Binding { key: KeyCode::Esc, action: Action::CloseHelp, hint: "close", help: "Close this" },
    Binding { key: Char(' '), action: Action::Restart, hint: "new game", help: "Start a new game" },
    Binding { key: Char('q'), action: Action::Quit, hint: "quit", help: "Quit" },
];

struct Binding {
    /// It prints as its own name, such as `Esc` or `Space`, so it needs no label.
    key: KeyCode,
    action: Action,
    hint: &'static str,
    help: &'static str,
}

#[derive(Clone, Copy)]
enum Action {
    Higher,
    Lower,
    Correct,
    ToggleHelp,
    CloseHelp,
    Restart,
    Quit,
}

enum Phase {
    Asking,
    Refused,
    Found,
}

struct App {
    /// The lowest and the highest number that fit every answer.
    possible: (u16, u16),
    phase: Phase,
    shows_help: bool,
    should_quit: bool,
}

impl App {
    fn new(low: u16, high: u16) -> Self {
        Self { possible: (low, high), phase: Phase::Asking, shows_help: false, should_quit: false }
    }

    fn run(mut self, terminal: &mut ratatui::DefaultTerminal) -> Result<()> {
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
        let works = |binding: &&Binding| match binding.action {
            Action::ToggleHelp | Action::Quit => true,
            Action::CloseHelp => self.shows_help,
            Action::Restart => !self.shows_help,
            _ => !self.shows_help && !matches!(self.phase, Phase::Found),
        };
        BINDINGS.iter().filter(works).collect()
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
        let (low, high) = self.possible;
        let guess = low.midpoint(high);
        match action {
            Action::Higher if guess < high => *self = Self::new(guess + 1, high),
            Action::Lower if guess > low => *self = Self::new(low, guess - 1),
            Action::Higher | Action::Lower => self.phase = Phase::Refused,
            Action::Correct => *self = Self { phase: Phase::Found, ..Self::new(guess, guess) },
            Action::ToggleHelp => self.shows_help = !self.shows_help,
            Action::CloseHelp => self.shows_help = false,
            Action::Restart => *self = Self::new(1, 100),
            Action::Quit => self.should_quit = true,
        }
    }

    fn render(&self, frame: &mut Frame) {
        let rows = Layout::vertical([Fill(1), Length(4), Length(3), Fill(1), Length(1)]);
        let [_, question, range, _, footer] = frame.area().layout(&rows);
        let (low, high) = self.possible;
        let (guess, left) = (low.midpoint(high), high - low + 1);
        let (headline, remark) = match self.phase {
            Phase::Asking => (format!("Is it {guess}?"), "Keep a number from 1 to 100 in mind."),
            Phase::Refused => (format!("Is it {guess}?"), "That answer would leave no number."),
            Phase::Found => (format!("Your number is {guess}!"), "Thanks for playing."),
        };
        let words = Paragraph::new(vec![headline.bold().into(), remark.into()]).centered();
        let gauge = Gauge::default().percent(left).label(format!("{left} left")).gauge_style(SLATE);
        frame.render_widget(words.block(panel(" My guess ")), question);
        frame.render_widget(gauge.block(panel(format!(" Range: {low} to {high} "))), range);
        frame.render_widget(Footer { bindings: self.bindings() }, footer);
        // Last, to be on top. A cursor would show on top of a popup, so place none meanwhile.
        if self.shows_help {
            render_help(frame);
        }
    }
}

/// The hints that fit whole. A widget is any type that can draw itself into an area of the buffer.
struct Footer {
    bindings: Vec<&'static Binding>,
}

impl Widget for Footer {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut line = Line::default();
        for Binding { key, hint, .. } in self.bindings {
            let entry = format!(" {key}").bold() + format!(" {hint} ").into();
            if line.width() + entry.width() <= area.width.into() {
                line.extend(entry);
            }
        }
        line.centered().render(area, buf);
    }
}

fn render_help(frame: &mut Frame) {
    let mut text = Text::from("Think of a number from 1 to 100. I need 7 tries at most.\n\n");
    for Binding { key, help, .. } in BINDINGS {
        text.push_line(format!("{:7}", key.to_string()).bold() + (*help).into());
    }
    let area = frame.area().centered(Length(40), Length(12));
    // Without `Clear` the screen shows through, and without `Wrap` a long line is cut.
    let popup = Paragraph::new(text).wrap(Wrap { trim: true });
    frame.render_widget(Clear, area);
    frame.render_widget(popup.block(panel(" Help ")), area);
}

fn panel<'a>(title: impl Into<Line<'a>>) -> Block<'a> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(SLATE);
    block.padding(Padding::horizontal(1)).title(title.into().bold().fg(Color::Reset))
}

#[test]
fn an_answer_that_would_leave_no_number_is_refused() {
    let mut app = App::new(1, 100);
    for typed in "l?l?hllll".chars() {
        app.handle_key(Char(typed).into());
    }
    let mut terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(60, 8)).unwrap();
    terminal.draw(|frame| app.render(frame)).unwrap();
    // Start a snapshot as `@""`, and `cargo insta test --review` offers the frame to fill it with.
    insta::assert_snapshot!(terminal.backend(), @r#"
    "╭ My guess ────────────────────────────────────────────────╮"
    "│                         Is it 26?                        │"
    "│            That answer would leave no number.            │"
    "╰──────────────────────────────────────────────────────────╯"
    "╭ Range: 26 to 27 ─────────────────────────────────────────╮"
    "│ █                        2 left                          │"
    "╰──────────────────────────────────────────────────────────╯"
    "    h higher  l lower  c correct  ? help  Space new game    "
    "#);
}
