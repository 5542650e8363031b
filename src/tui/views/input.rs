//! The input box: boxed on the Play view, and one row where the room is needed.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Widget};

use crate::game::{Guesser, Phase};
use crate::lesson::Cell;
use crate::text::{Notation, grouped};
use crate::tui::action::{Action, GameAction, PracticeAction};
use crate::tui::keymap;
use crate::tui::screens::{GameScreen, PracticeScreen};
use crate::tui::theme::{MUTED, STRONG, Theme};
use crate::tui::widgets::{TextBox, cells, shortened};

/// A prompt, and the text that is being typed after it.
pub struct InputBox<'a> {
    block: Block<'static>,
    prompt: Line<'static>,
    /// `None` while typing would do nothing.
    entry: Option<&'a TextBox>,
    /// Stands in the box while that is empty.
    placeholder: String,
}

impl<'a> InputBox<'a> {
    /// `area` is where it will be drawn, which decides how many words the prompt has.
    pub fn for_game(game: &'a GameScreen, theme: Theme, is_boxed: bool, area: Rect) -> Self {
        let session = game.session();
        let entry = keymap::takes_text(game.contexts()).then_some(&game.entry);
        let title = match session.mode().guesser() {
            Guesser::Player => "Your guess",
            Guesser::Computer => "My guess",
        };
        let border = if entry.is_some() { theme.accent() } else { MUTED };
        let block = if is_boxed { theme.block(title).border_style(border) } else { bare(theme) };
        let room = block.inner(area).width;
        let label = if theme.is_roomy && !is_boxed { format!("{title} ") } else { String::new() };
        let prompt = match (session.phase(), entry) {
            (Phase::Guessing, _) => caret(label, theme),
            (Phase::Answering(guess), Some(_)) => {
                Line::styled(format!("Is it {}? ", grouped(guess.number())), STRONG)
            }
            (Phase::Answering(_), None) => {
                first_that_fits(&["Answer on the Play view.", "Answer on Play."], room)
            }
            (Phase::Over(_), _) => {
                let key = keymap::label(Action::Game(GameAction::Replay));
                let full = format!("{key} {}.", game.next_round.words());
                let brief = format!("{key} {}.", game.next_round.brief_words());
                let (press, key_alone) = (format!("Press {key}."), format!("{key}."));
                first_that_fits(&[&full, &brief, &press, &key_alone], room)
            }
        };
        Self { block, prompt, entry, placeholder: String::new() }
    }

    pub fn for_practice(screen: &'a PracticeScreen, theme: Theme) -> Self {
        let cell = screen.practice.current_cell();
        let prompt = match cell {
            Some((pass, column)) if theme.is_roomy => {
                caret(format!("Pass {pass}, {} ", column.heading()), theme)
            }
            Some((_, column)) => caret(format!("{} ", column.heading()), theme),
            None => {
                let action = if screen.is_typing_at_marks() {
                    PracticeAction::EndTyping
                } else {
                    PracticeAction::NextExercise
                };
                let key = keymap::label(Action::Practice(action));
                Line::styled(format!("{key} deals the next exercise."), MUTED)
            }
        };
        let placeholder = screen.practice.current_answer().map(what_is_kept).unwrap_or_default();
        Self { block: bare(theme), prompt, entry: cell.map(|_| &screen.entry), placeholder }
    }

    pub fn cursor(&self, area: Rect) -> Option<Position> {
        let [_, text] = self.split(area);
        self.entry.map(|entry| entry.cursor(text))
    }

    fn split(&self, area: Rect) -> [Rect; 2] {
        let parts = Layout::horizontal([Length(cells(self.prompt.width())), Fill(1)]);
        self.block.inner(area).layout(&parts)
    }
}

fn first_that_fits(prompts: &[&str], room: u16) -> Line<'static> {
    let mut lines = prompts.iter().map(|&prompt| Line::styled(prompt.to_owned(), MUTED));
    lines.find(|line| cells(line.width()) <= room).unwrap_or_default()
}

fn what_is_kept(answer: &Cell) -> String {
    let key = keymap::label(Action::Practice(PracticeAction::Submit));
    match answer {
        Cell::Dash => format!("{key} keeps the dash"),
        _ => format!("{key} keeps \"{}\"", answer.as_answer(Notation::Screen)),
    }
}

fn caret(label: String, theme: Theme) -> Line<'static> {
    Span::styled(label, STRONG) + Span::styled("> ", theme.accent().bold())
}

fn bare(theme: Theme) -> Block<'static> {
    Block::new().padding(Padding::left(theme.margin()))
}

impl Widget for InputBox<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [prompt, text] = self.split(area);
        self.block.render(area, buf);
        self.prompt.render(prompt, buf);
        if self.entry.is_some_and(|entry| !entry.text().is_empty()) {
            self.entry.render(text, buf);
        } else {
            Span::styled(shortened(self.placeholder, text.width), MUTED).render(text, buf);
        }
    }
}
