//! The one table of keys. The handler, the footer, the help, the menu and every sentence that
//! names a key all read it.

use crossterm::event::KeyCode::{self, BackTab, Char, Down, End, Enter, Esc, F, Home};
use crossterm::event::KeyCode::{Left, PageDown, PageUp, Right, Tab, Up};
use crossterm::event::{KeyEvent, KeyModifiers};

use self::Key::{Ctrl, Plain};
use super::action::{Action, GameAction, Motion, OverlayAction, PracticeAction};
use super::widgets::Scroll::{self, LineDown, LineUp};
use crate::lesson::Direction;
use crate::model::Answer::{TooHigh, TooLow};
use crate::text::daily::Opener;

/// When a key works. Several of these hold at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// Even behind an overlay, or in a window that is too small.
    Always,
    /// The game or practice. Its shortcuts work through the menu and the help too.
    Main,
    Game,
    InRound,
    Guessing,
    Answering,
    /// Reverse mode, with an empty box.
    EmptyBox,
    /// Reverse mode, with text in the box, in which Left and Right move the caret.
    Spelling,
    /// The player has been asked whether to give the daily up.
    GivingUp,
    Over,
    DailyOver,
    /// The round that follows this one would be a new one.
    PlayingAgain,
    /// The same in reverse mode, where `r` may be part of an answer that came too late.
    AnsweringAgain,
    /// The next round would be the same daily.
    Replaying,
    /// The next round would be today's daily, after an earlier one.
    NewDaily,
    /// The arrows aren't needed for anything else.
    Scrolling,
    /// They are, so only the page keys scroll.
    Paging,
    Filling,
    /// Left or Right has nowhere to go within practice's box.
    CaretAtStart,
    CaretAtEnd,
    Marked,
    /// The student is typing at a marked table as if to mend it, so a Space may be part of that.
    TypingAtMarks,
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

/// Of the keys that quit, the one that always does.
pub const QUIT: &str = "Ctrl-C";

/// The footer shows as many hints as fit, in this order, and always the last.
#[rustfmt::skip]
const BINDINGS: &[Binding] = {
    use Action::{Game as G, Overlay as O, Practice as P};
    use Context::{Always, Answering, AnsweringAgain, Choosing, DailyOver, EmptyBox, Filling, Form};
    use Context::{Game, GivingUp, Guessing, Help, InRound, Main, Marked, Menu, Over, PlayingAgain};
    use Context::{CaretAtEnd, CaretAtStart, NewDaily, Paging, Replaying, Scrolling, Spelling};
    use Context::TypingAtMarks;
    use GameAction::{Answer, ConfirmGivingUp, Copy, GiveUp, KeepPlaying, NextView, PreviousView};
    use GameAction::{Replay, Submit, Tip, Undo, WriteCorrect};
    use Motion::{First, Last, Next, Previous};
    use OverlayAction::{Choose, Close, Move};
    use PracticeAction::{EndTyping, NextExercise};
    const LINES: &[(Key, Action)] =
        &[(Plain(Up), Action::Scroll(LineUp)), (Plain(Down), Action::Scroll(LineDown))];
    const PAGES: &[(Key, Action)] =
        &[(Plain(PageUp), Action::Scroll(Scroll::PageUp)),
          (Plain(PageDown), Action::Scroll(Scroll::PageDown))];
    const AGAIN: &[(Key, Action)] = &[(Plain(Char(' ')), G(Replay)), (Plain(Char('r')), G(Replay))];
    const ROWS: &[(Key, Action)] = &[
        (Plain(Up), O(Move(Previous))), (Plain(BackTab), O(Move(Previous))),
        (Plain(Down), O(Move(Next))), (Plain(Tab), O(Move(Next))),
    ];
    &[
        bind(Guessing, "Enter", &[(Plain(Enter), G(Submit))])
            .hint("guess").help("Make the guess. An invalid entry isn't counted."),
        bind(Answering, "↑", &[(Plain(Up), G(Answer(TooLow)))])
            .hint("higher").help("My number is higher"),
        bind(Answering, "↓", &[(Plain(Down), G(Answer(TooHigh)))])
            .hint("lower").help("My number is lower"),
        // It lies next to Down, and a win can't be taken back, so it doesn't answer by itself.
        bind(EmptyBox, "→", &[(Plain(Right), G(WriteCorrect))])
            .hint("correct").help("That is my number. Enter then confirms it."),
        bind(EmptyBox, "←", &[(Plain(Left), G(Undo))])
            .hint("undo").help("Take the last answer back").menu("Undo"),
        bind(EmptyBox, "Enter", &[(Plain(Enter), G(Submit))])
            .help("Answer with the word in the box: higher, lower or correct"),
        bind(Spelling, "Enter", &[(Plain(Enter), G(Submit))]).hint("answer"),
        bind(DailyOver, "c", &[(Plain(Char('c')), G(Copy))])
            .hint("copy").help("Copy the daily's result").menu("Copy the result"),
        bind(Replaying, "Space", AGAIN).hint("replay").menu("Replay it, unsaved"),
        bind(NewDaily, "Space", AGAIN).hint("today's puzzle").menu("Open today's puzzle"),
        bind(PlayingAgain, "Space", AGAIN)
            .hint("play again").help("Play again, once the round is over. So does r.")
            .menu("Play again"),
        bind(AnsweringAgain, "Space", &[(Plain(Char(' ')), G(Replay))])
            .hint("play again").help("Play again, once the round is over").menu("Play again"),
        bind(Over, "q", &[(Plain(Char('q')), Action::Quit)])
            .hint("quit").help("Quit, once the round is over"),

        // Not the key that asked, which may be held down. Every layout has Space.
        bind(GivingUp, "Space", &[(Plain(Char(' ')), G(ConfirmGivingUp))]).hint("give up"),
        bind(GivingUp, "Esc", &[(Plain(Esc), G(KeepPlaying))]).hint("keep playing"),

        bind(Filling, "Enter", &[(Plain(Enter), P(PracticeAction::Submit)),
                                 (Plain(Tab), P(PracticeAction::Submit))])
            .hint("next cell")
            .help("Fill the cell in, or keep its answer, and move on. So does Tab."),
        bind(Filling, "←↑↓→", &[(Plain(Up), P(PracticeAction::Move(Direction::Up))),
                                (Plain(Down), P(PracticeAction::Move(Direction::Down)))])
            .hint("move").help("Move about the table. What you typed goes into its cell."),
        bind(CaretAtStart, "←", &[(Plain(Left), P(PracticeAction::Move(Direction::Left)))]),
        bind(CaretAtEnd, "→", &[(Plain(Right), P(PracticeAction::Move(Direction::Right)))]),
        bind(Filling, "Shift-Tab", &[(Plain(BackTab), P(PracticeAction::Move(Direction::Left)))])
            .help("Go back a cell").menu("Back a cell"),
        bind(Paging, "PgUp PgDn", PAGES).hint("scroll"),
        bind(Marked, "Space", &[(Plain(Char(' ')), P(NextExercise))])
            .hint("next exercise")
            .help("Deal the next exercise, once this one is marked. After typing, press it twice.")
            .menu("Next exercise"),
        bind(Marked, "q", &[(Plain(Char('q')), Action::Quit)]).hint("quit"),
        bind(TypingAtMarks, "Space twice", &[(Plain(Char(' ')), P(EndTyping))])
            .hint("next exercise"),
        bind(TypingAtMarks, "q", &[(Plain(Char('q')), Action::Quit)]).hint("quit"),

        bind(Game, "Tab", &[(Plain(Tab), G(NextView)), (Plain(BackTab), G(PreviousView))])
            .hint("views").help("Next view. Shift-Tab goes back."),
        bind(Scrolling, "↑↓", LINES).hint("scroll").help("Scroll a line"),
        bind(Main, "PgUp PgDn", PAGES).help("Scroll a page"),
        // Before Ctrl-N, since the menu has all that it leads to.
        bind(Main, "Esc", &[(Plain(Esc), Action::Escape)])
            .hint("menu").help("Close this, clear the box, or open the menu"),
        bind(Game, "Ctrl-N", &[(Ctrl('n'), Action::OpenForm)])
            .hint("more games").help("More games: choose a mode, a range or a limit")
            .menu("Custom game"),
        bind(Guessing, "Ctrl-T", &[(Ctrl('t'), G(Tip))])
            .hint("tip").help("Get a tip, which costs the third star")
            .menu("Tip (costs the third star)"),
        bind(InRound, "Ctrl-G", &[(Ctrl('g'), G(GiveUp))]).help("Give up").menu("Give up"),
        bind(Main, "?", &[(Plain(Char('?')), Action::OpenHelp), (Plain(F(1)), Action::OpenHelp)])
            .hint("help").help("Help. So does F1.").menu("Help"),

        bind(Menu, "↑↓", ROWS).hint("move"),
        bind(Menu, "Home", &[(Plain(Home), O(Move(First))), (Plain(PageUp), O(Move(First)))]),
        bind(Menu, "End", &[(Plain(End), O(Move(Last))), (Plain(PageDown), O(Move(Last)))]),
        bind(Menu, "Enter", &[(Plain(Enter), O(Choose))]).hint("choose"),
        bind(Menu, "Esc", &[(Plain(Esc), O(Close))]).hint("close"),

        bind(Help, "↑↓", LINES).hint("scroll"),
        bind(Help, "PgUp PgDn", PAGES),
        bind(Help, "?", &[(Plain(Char('?')), O(Close)), (Plain(F(1)), O(Close))]),
        bind(Help, "Esc", &[(Plain(Esc), O(Close)), (Plain(Enter), O(Close))]).hint("close"),

        bind(Form, "Enter", &[(Plain(Enter), O(Choose))]).hint("start"),
        bind(Choosing, "←→", &[
            (Plain(Left), O(Move(Motion::Left))),
            (Plain(Right), O(Move(Motion::Right))), (Plain(Char(' ')), O(Move(Motion::Right))),
        ]).hint("choose"),
        bind(Form, "↑↓", ROWS).hint("move"),
        bind(Form, "Esc", &[(Plain(Esc), O(Close))]).hint("cancel"),

        bind(Always, "Ctrl-L", &[(Ctrl('l'), Action::Repaint)]).help("Repaint the screen"),
        #[cfg(unix)]
        bind(Always, "Ctrl-Z", &[(Ctrl('z'), Action::Suspend)]).help("Suspend"),
        bind(Always, QUIT, &[(Ctrl('c'), Action::Quit)]).help("Quit").menu("Quit"),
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

pub fn takes_text(contexts: &[Context]) -> bool {
    [Context::Guessing, Context::Answering, Context::Filling].iter().any(|it| contexts.contains(it))
}

/// The key that does this, for a sentence to name.
pub fn label(action: Action) -> &'static str {
    BINDINGS.iter().find(|binding| binding.action() == action).map_or("", |binding| binding.label)
}

/// How a sentence sends the player to another daily.
pub fn daily_opener() -> Opener {
    Opener::Menu(label(Action::Escape))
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
