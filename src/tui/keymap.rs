//! The one table of keys. The handler, the footer, the help and the menu all read it.

use crossterm::event::KeyCode::{self, BackTab, Backspace, Char, Down, End, Enter, Esc, F, Home};
use crossterm::event::KeyCode::{Left, PageDown, PageUp, Right, Tab, Up};
use crossterm::event::{KeyEvent, KeyModifiers};

use self::Key::{Ctrl, Plain};
use super::widgets::scroll_view::Scroll::{self, LineDown, LineUp};
use crate::game::settings::Settings;
use crate::model::Answer::{self, Correct, TooHigh, TooLow};

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Submit,
    Answer(Answer),
    Undo,
    Tip,
    GiveUp,
    Replay,
    Copy,
    Start(Settings),
    StartDaily,
    TogglePractice,
    NextExercise,
    NextView,
    PreviousView,
    Scroll(Scroll),
    /// Clears the box, or else opens the menu.
    Escape,
    OpenForm,
    OpenHelp,
    Close,
    Move(Motion),
    Repaint,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Suspend,
    Quit,
}

/// A move within an overlay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Previous,
    Next,
    First,
    Last,
    Left,
    Right,
}

impl Motion {
    /// Where this leads from `index`, round a ring of `count`.
    pub fn step(self, index: usize, count: usize) -> usize {
        match self {
            Self::Next | Self::Right => (index + 1) % count,
            Self::Previous | Self::Left => (index + count - 1) % count,
            Self::First => 0,
            Self::Last => count - 1,
        }
    }
}

/// When a key works. Several of these hold at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// Even behind an overlay, or in a window that is too small.
    Always,
    /// The game or practice, with no overlay open.
    Main,
    Game,
    InRound,
    Guessing,
    Answering,
    /// Reverse mode, with no stray text that Enter or Backspace could be meant for.
    Confirming,
    Over,
    DailyOver,
    /// The arrows aren't needed for anything else.
    Scrolling,
    Filling,
    Marked,
    Menu,
    Help,
    Form,
    /// A row of the form that offers choices, and takes no text.
    Choosing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

pub struct Binding {
    when: Context,
    keys: &'static [(Key, Action)],
    /// The keys, as the player is told them.
    pub label: &'static str,
    /// What the footer, the help and the menu each say, or nothing if they leave it out.
    pub hint: &'static str,
    pub help: &'static str,
    pub menu: &'static str,
}

/// The footer shows as many hints as fit, in this order, and always the last.
#[rustfmt::skip]
const BINDINGS: &[Binding] = {
    use Action as A;
    use Context::{Always, Answering, Choosing, Confirming, DailyOver, Filling, Form, Game};
    use Context::{Guessing, Help, InRound, Main, Marked, Menu, Over, Scrolling};
    const LINES: &[(Key, Action)] =
        &[(Plain(Up), A::Scroll(LineUp)), (Plain(Down), A::Scroll(LineDown))];
    const PAGES: &[(Key, Action)] =
        &[(Plain(PageUp), A::Scroll(Scroll::PageUp)),
          (Plain(PageDown), A::Scroll(Scroll::PageDown))];
    const ROWS: &[(Key, Action)] = &[
        (Plain(Up), A::Move(Motion::Previous)), (Plain(BackTab), A::Move(Motion::Previous)),
        (Plain(Down), A::Move(Motion::Next)), (Plain(Tab), A::Move(Motion::Next)),
    ];
    &[
        bind(Guessing, "Enter", &[(Plain(Enter), A::Submit)])
            .hint("guess").help("Make the guess. An invalid entry isn't counted."),
        bind(Answering, "↑", &[(Plain(Up), A::Answer(TooLow))])
            .hint("higher").help("My number is higher"),
        bind(Answering, "↓", &[(Plain(Down), A::Answer(TooHigh))])
            .hint("lower").help("My number is lower"),
        bind(Confirming, "Enter", &[(Plain(Enter), A::Answer(Correct))])
            .hint("correct").help("That is my number"),
        bind(Confirming, "Backspace", &[(Plain(Backspace), A::Undo)])
            .hint("undo").help("Take the last answer back").menu("Undo"),
        bind(Answering, "Enter", &[(Plain(Enter), A::Submit)]),
        bind(DailyOver, "c", &[(Plain(Char('c')), A::Copy)])
            .hint("copy").help("Copy the daily's result").menu("Copy the result"),
        bind(Over, "Space", &[(Plain(Char(' ')), A::Replay), (Plain(Char('r')), A::Replay)])
            .hint("play again").help("Play again, once the round is over. So does r.")
            .menu("Play again"),
        bind(Over, "q", &[(Plain(Char('q')), A::Quit)])
            .hint("quit").help("Quit, once the round is over"),

        bind(Filling, "Enter", &[(Plain(Enter), A::Submit), (Plain(Tab), A::Submit)])
            .hint("next cell").help("Fill the cell in. So does Tab."),
        bind(Filling, "Shift-Tab", &[(Plain(BackTab), A::Undo)])
            .hint("back").help("Go back a cell").menu("Back a cell"),
        bind(Marked, "r", &[(Plain(Char('r')), A::NextExercise),
                            (Plain(Char(' ')), A::NextExercise)])
            .hint("next exercise").help("Deal the next exercise, once this one is marked")
            .menu("Next exercise"),
        bind(Marked, "q", &[(Plain(Char('q')), A::Quit)]).hint("quit"),

        bind(Game, "Tab", &[(Plain(Tab), A::NextView), (Plain(BackTab), A::PreviousView)])
            .hint("views").help("Next view. Shift-Tab goes back."),
        bind(Scrolling, "↑↓", LINES).hint("scroll").help("Scroll a line"),
        bind(Main, "PgUp PgDn", PAGES).help("Scroll a page"),
        bind(Game, "Ctrl-N", &[(Ctrl('n'), A::OpenForm)])
            .hint("more games").help("More games: choose a mode, a range or a limit")
            .menu("Custom game"),
        bind(Main, "Esc", &[(Plain(Esc), A::Escape)])
            .hint("menu").help("Close this, clear the box, or open the menu"),
        bind(Guessing, "Ctrl-T", &[(Ctrl('t'), A::Tip)]).hint("tip").help("Get a tip").menu("Tip"),
        bind(InRound, "Ctrl-G", &[(Ctrl('g'), A::GiveUp)]).help("Give up").menu("Give up"),
        bind(Main, "?", &[(Plain(Char('?')), A::OpenHelp), (Plain(F(1)), A::OpenHelp)])
            .hint("help").help("Help. So does F1.").menu("Help"),

        bind(Menu, "↑↓", ROWS).hint("move"),
        bind(Menu, "Home", &[(Plain(Home), A::Move(Motion::First)),
                             (Plain(PageUp), A::Move(Motion::First))]),
        bind(Menu, "End", &[(Plain(End), A::Move(Motion::Last)),
                            (Plain(PageDown), A::Move(Motion::Last))]),
        bind(Menu, "Enter", &[(Plain(Enter), A::Submit)]).hint("choose"),
        bind(Menu, "Esc", &[(Plain(Esc), A::Close)]).hint("close"),

        bind(Help, "↑↓", LINES).hint("scroll"),
        bind(Help, "PgUp PgDn", PAGES),
        bind(Help, "?", &[(Plain(Char('?')), A::Close), (Plain(F(1)), A::Close)]),
        bind(Help, "Esc", &[(Plain(Esc), A::Close), (Plain(Enter), A::Close)]).hint("close"),

        bind(Form, "Enter", &[(Plain(Enter), A::Submit)]).hint("start"),
        bind(Choosing, "←→", &[
            (Plain(Left), A::Move(Motion::Left)),
            (Plain(Right), A::Move(Motion::Right)), (Plain(Char(' ')), A::Move(Motion::Right)),
        ]).hint("choose"),
        bind(Form, "↑↓", ROWS).hint("move"),
        bind(Form, "Esc", &[(Plain(Esc), A::Close)]).hint("cancel"),

        bind(Always, "Ctrl-L", &[(Ctrl('l'), A::Repaint)]).help("Repaint the screen"),
        #[cfg(unix)]
        bind(Always, "Ctrl-Z", &[(Ctrl('z'), A::Suspend)]).help("Suspend"),
        bind(Always, "Ctrl-C", &[(Ctrl('c'), A::Quit)])
            .help("Quit. After a guess, that counts as giving up.").menu("Quit"),
    ]
};

const fn bind(when: Context, label: &'static str, keys: &'static [(Key, Action)]) -> Binding {
    Binding { when, keys, label, hint: "", help: "", menu: "" }
}

impl Binding {
    const fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    const fn menu(self, menu: &'static str) -> Self {
        Self { menu, ..self }
    }

    /// What its first key does.
    pub fn action(&self) -> Action {
        self.keys[0].1
    }

    /// Whether it acts on the round or the exercise, rather than on the program.
    pub fn is_about_play(&self) -> bool {
        !matches!(self.when, Context::Always | Context::Main | Context::Game)
    }
}

pub fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(|binding| contexts.contains(&binding.when))
}

/// `None` leaves the key to whichever box has the cursor.
pub fn action(event: KeyEvent, contexts: &[Context]) -> Option<Action> {
    let pressed = match event.code {
        Char(letter) if event.modifiers == KeyModifiers::CONTROL => Ctrl(letter),
        Char(letter) => Plain(Char(letter.to_ascii_lowercase())),
        code => Plain(code),
    };
    let mut keys = bindings(contexts).flat_map(|binding| binding.keys);
    keys.find(|(key, _)| *key == pressed).map(|&(_, action)| action)
}
