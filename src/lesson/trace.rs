//! The trace table: a round's log read as the dry run that students write by hand.

use crate::game::mode::Guesser;
use crate::model::{Answer, Ending, Entry, LogEntry, Move, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    /// A step that this pass didn't reach.
    Dash,
    Text(String),
    /// What the player typed, which each format must keep from being read as anything but text.
    Typed(&'a Entry),
}

impl Cell<'_> {
    fn of(value: impl std::fmt::Display) -> Self {
        Self::Text(value.to_string())
    }

    fn yes_or_no(yes: bool) -> Self {
        Self::of(if yes { "Yes" } else { "No" })
    }
}

/// What a column holds, so that a view can size it without reading every row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Pass,
    Count,
    Number,
    /// Yes or No, for the guess and the secret on either side of this operator.
    Comparison(char),
    Words,
}

/// Makes rows on demand, so a view pays only for those that it shows.
#[derive(Clone, Copy)]
pub struct Trace<'a> {
    pub round: &'a Round,
    pub guesser: Guesser,
    /// Masked while it is `None`.
    pub secret: Option<i64>,
}

impl<'a> Trace<'a> {
    pub fn columns(self) -> &'static [(&'static str, Holds)] {
        match self.guesser {
            Guesser::Player => &[
                ("Pass", Holds::Pass),
                ("secret", Holds::Number),
                ("guess", Holds::Number),
                ("guesses", Holds::Count),
                ("guess = secret?", Holds::Comparison('=')),
                ("guess > secret?", Holds::Comparison('>')),
                ("Output", Holds::Words),
            ],
            Guesser::Computer => &[
                ("Pass", Holds::Pass),
                ("low", Holds::Number),
                ("middle", Holds::Number),
                ("high", Holds::Number),
                ("Answer", Holds::Words),
            ],
        }
    }

    pub fn headings(self) -> impl Iterator<Item = &'static str> {
        self.columns().iter().map(|&(heading, _)| heading)
    }

    /// One row to start with, then one for each line of the log.
    pub fn row_count(self) -> usize {
        1 + self.round.log().len()
    }

    pub fn rows(self) -> impl Iterator<Item = Vec<Cell<'a>>> {
        (0..self.row_count()).map(move |pass| self.row(pass))
    }

    pub fn row(self, pass: usize) -> Vec<Cell<'a>> {
        let logged = pass.checked_sub(1).and_then(|index| self.round.log().get(index));
        let mut row = vec![logged.map_or_else(|| Cell::of("Init"), |_| Cell::of(pass))];
        match self.guesser {
            Guesser::Player => row.extend(self.guessing_cells(logged)),
            Guesser::Computer => row.extend(self.searching_cells(logged)),
        }
        row
    }

    fn guessing_cells(self, logged: Option<&'a LogEntry>) -> [Cell<'a>; 6] {
        let secret = self.secret.map_or_else(|| Cell::of("??"), Cell::of);
        let Some(LogEntry { played, tries, .. }) = logged else {
            return [secret, Cell::Dash, Cell::of(0), Cell::Dash, Cell::Dash, Cell::of("")];
        };
        let [guess, equal, greater, output] = match played {
            Move::Rejected(entry, _) => {
                [Cell::Typed(entry), Cell::Dash, Cell::Dash, Cell::of("Invalid")]
            }
            Move::GaveUp(rogue) => {
                [rogue.map_or(Cell::Dash, Cell::of), Cell::Dash, Cell::Dash, Cell::of("Gave up")]
            }
            Move::Guessed(guess, Answer::Correct) => {
                let guesses = if *tries == 1 { "guess" } else { "guesses" };
                let output = Cell::Text(format!("Correct in {tries} {guesses}"));
                [Cell::of(guess.number()), Cell::yes_or_no(true), Cell::Dash, output]
            }
            Move::Guessed(guess, answer) => {
                let high = *answer == Answer::TooHigh;
                let output = self.miss(if high { "Too high" } else { "Too low" }, *tries);
                [Cell::of(guess.number()), Cell::yes_or_no(false), Cell::yes_or_no(high), output]
            }
        };
        [secret, guess, Cell::of(tries), equal, greater, output]
    }

    fn searching_cells(self, logged: Option<&LogEntry>) -> [Cell<'a>; 4] {
        let Some(logged) = logged else {
            let range = self.round.rules().range;
            return [Cell::of(range.low()), Cell::Dash, Cell::of(range.high()), Cell::of("")];
        };
        let (Move::Guessed(..), Some(turn)) = (&logged.played, self.round.turn(logged.tries))
        else {
            return [Cell::Dash, Cell::Dash, Cell::Dash, Cell::of("Gave up")];
        };
        let answer = match turn.answer {
            Answer::TooLow => self.miss("Higher", turn.number),
            Answer::TooHigh => self.miss("Lower", turn.number),
            Answer::Correct => Cell::of("Correct"),
        };
        let left = turn.before.extent();
        [Cell::of(left.low()), Cell::of(turn.guess.number()), Cell::of(left.high()), answer]
    }

    /// The output for a wrong guess, which may have been the last one allowed.
    fn miss(self, output: &str, tries: usize) -> Cell<'a> {
        if tries == self.round.tries() && self.round.ending() == Some(Ending::OutOfGuesses) {
            Cell::Text(format!("{output}. Out of guesses"))
        } else {
            Cell::of(output)
        }
    }
}
