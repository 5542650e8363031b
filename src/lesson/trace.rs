//! The trace table: a round's log read as the dry run that students write by hand.

use super::algorithm::{Algorithm, Message, Test};
use crate::game::{Guesser, Session};
use crate::model::{Answer, Ending, Entry, Interval, Move, Round};
use crate::text::{self, Notation, speech};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Pass,
    Secret,
    Guess,
    Guesses,
    Equal,
    Greater,
    Output,
    Low,
    Middle,
    High,
    Answer,
}

impl Column {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Pass => "Pass",
            Self::Secret => "secret",
            Self::Guess => "guess",
            Self::Guesses => "guesses",
            Self::Equal => "guess = secret?",
            Self::Greater => "guess > secret?",
            Self::Output => "Output",
            Self::Low => "low",
            Self::Middle => "middle",
            Self::High => "high",
            Self::Answer => "Answer",
        }
    }

    /// The heading, for use in a sentence.
    pub fn name(self, notation: Notation) -> String {
        let heading = self.heading();
        if notation == Notation::Spoken { speech::label(heading) } else { heading.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    /// A step that this pass didn't reach.
    Dash,
    /// The row before the first pass.
    Init,
    /// The secret, while the round is on.
    Hidden,
    Number(i64),
    Count(usize),
    Decision(bool),
    /// What the player typed, which each format must keep from being read as anything but text.
    Typed(Entry),
    /// What the program printed, and the count that goes into `Correct`.
    Printed(Vec<Message>, usize),
    /// The player's answer to the computer's guess, and the message if that used up the limit.
    Answered(Answer, Option<Message>),
}

impl Cell {
    /// Keeps the count only where it is printed, so that outputs that read the same are equal.
    pub fn printed(messages: Vec<Message>, guesses: usize) -> Self {
        let guesses = if messages.contains(&Message::Correct) { guesses } else { 0 };
        Self::Printed(messages, guesses)
    }

    pub fn text(&self, notation: Notation) -> String {
        self.joined_by(". ", notation)
    }

    /// As a student is asked to write it, with a comma between two outputs.
    pub fn as_answer(&self, notation: Notation) -> String {
        self.joined_by(", ", notation)
    }

    fn joined_by(&self, between_outputs: &str, notation: Notation) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Dash => "–".into(),
            Self::Init => "Init".into(),
            Self::Hidden => "??".into(),
            Self::Number(number) => notation.number(number),
            Self::Count(count) => notation.number(count),
            Self::Decision(yes) => if *yes { "Yes" } else { "No" }.into(),
            Self::Typed(entry) => text::echo(entry),
            Self::Printed(messages, guesses) => {
                let words = |message: &Message| match message {
                    Message::Correct => {
                        let noun = if *guesses == 1 { "guess" } else { "guesses" };
                        format!("{} {} {noun}", message.words(), notation.number(guesses))
                    }
                    _ => message.words().into(),
                };
                messages.iter().map(words).collect::<Vec<_>>().join(between_outputs)
            }
            Self::Answered(answer, ending) => {
                let said = match answer {
                    Answer::TooLow => "Higher",
                    Answer::TooHigh => "Lower",
                    Answer::Correct => "Correct",
                };
                ending.map_or(said.into(), |ending| format!("{said}. {}", ending.words()))
            }
        }
    }
}

/// Makes cells on demand, so a view pays only for those that it shows.
#[derive(Clone, Copy)]
pub struct Trace<'a> {
    pub round: &'a Round,
    pub algorithm: Algorithm,
    pub guesser: Guesser,
    /// Masked while it is `None`.
    pub secret: Option<i64>,
}

impl<'a> Trace<'a> {
    pub fn of(session: &'a Session) -> Self {
        let round = session.round();
        let guesser = session.mode().guesser();
        let algorithm = Algorithm::new(round.rules());
        let secret = session.revealed();
        Self { round, algorithm, guesser, secret }
    }

    pub fn columns(self) -> &'static [Column] {
        use Column::{Equal, Greater, Guess, Guesses, High, Low, Middle, Output, Pass, Secret};
        match self.guesser {
            Guesser::Player => &[Pass, Secret, Guess, Guesses, Equal, Greater, Output],
            Guesser::Computer => &[Pass, Low, Middle, High, Column::Answer],
        }
    }

    /// One row to start with, then one for each line of the log.
    pub fn row_count(self) -> usize {
        1 + self.round.log().len()
    }

    pub fn rows(self) -> impl Iterator<Item = Vec<Cell>> {
        let row =
            move |pass| self.columns().iter().map(|&column| self.cell(pass, column)).collect();
        (0..self.row_count()).map(row)
    }

    pub fn cell(self, pass: usize, column: Column) -> Cell {
        let Some(index) = pass.checked_sub(1) else { return self.initial(column) };
        let Some(logged) = self.round.log().get(index) else { return Cell::Empty };
        let end_before = |end: fn(Interval) -> i64| {
            let turn = self.round.turn(logged.tries);
            turn.map_or(Cell::Dash, |turn| Cell::Number(end(turn.before.extent())))
        };
        match (column, &logged.made) {
            (Column::Pass, _) => Cell::Count(pass),
            (Column::Secret, _) => self.initial(column),
            (Column::Guess | Column::Middle, Move::Guessed(it, _)) => Cell::Number(it.number()),
            (Column::Guess, Move::Rejected(entry, _)) => Cell::Typed(entry.clone()),
            (Column::Guess, Move::GaveUp(Some(rogue))) => Cell::Number(*rogue),
            (Column::Low, Move::Guessed(..)) => end_before(Interval::low),
            (Column::High, Move::Guessed(..)) => end_before(Interval::high),
            (Column::Guess | Column::Low | Column::Middle | Column::High, _) => Cell::Dash,
            (Column::Answer, Move::Guessed(_, answer)) => {
                let is_out = self.round.ending() == Some(Ending::OutOfGuesses);
                let is_last = pass + 1 == self.row_count();
                Cell::Answered(*answer, (is_out && is_last).then_some(Message::OutOfGuesses))
            }
            _ => self.decided(index, column).unwrap_or(Cell::Dash),
        }
    }

    /// What the pass at this line of the log leaves in a column, if it gets that far.
    fn decided(self, index: usize, column: Column) -> Option<Cell> {
        let pass = self.algorithm.pass_at(self.round, index)?;
        Some(match column {
            Column::Guesses => Cell::Count(pass.guesses),
            Column::Equal => Cell::Decision(pass.decided(Test::Equal)?),
            Column::Greater => Cell::Decision(pass.decided(Test::Greater)?),
            _ => Cell::printed(pass.messages().collect(), pass.guesses),
        })
    }

    fn initial(self, column: Column) -> Cell {
        let range = self.round.rules().range;
        match column {
            Column::Pass => Cell::Init,
            Column::Secret => self.secret.map_or(Cell::Hidden, Cell::Number),
            Column::Guesses => Cell::Count(0),
            Column::Low => Cell::Number(range.low()),
            Column::High => Cell::Number(range.high()),
            Column::Guess | Column::Middle | Column::Equal | Column::Greater => Cell::Dash,
            Column::Output | Column::Answer => Cell::Empty,
        }
    }

    /// A pass as a sentence, with no symbol for a screen reader to skip.
    pub fn sentence(self, pass: usize) -> String {
        let phrase = |&column: &Column| {
            let cell = self.cell(pass, column);
            let text = cell.text(Notation::Spoken);
            Some(match (column, cell) {
                (Column::Pass | Column::Secret, _) | (_, Cell::Dash) => return None,
                (Column::Guess, _) if text.is_empty() => "an empty guess".into(),
                (Column::Equal, Cell::Decision(true)) => "equal to the secret".into(),
                (Column::Equal, _) => "not equal".into(),
                (Column::Greater, Cell::Decision(true)) => "greater".into(),
                (Column::Greater, _) => "not greater".into(),
                _ => format!("{} {text}", column.heading().to_lowercase()),
            })
        };
        let phrases: Vec<String> = self.columns().iter().filter_map(phrase).collect();
        format!("Pass {pass}: {}.", phrases.join(", "))
    }
}
