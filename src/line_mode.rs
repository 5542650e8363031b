//! Line mode: the game for pipes and screen readers. It only ever appends text.

mod command;
mod lines;
pub mod views;

use std::io::{self, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use self::command::Command;
use self::lines::Lines;
use crate::game::mode::Guesser;
use crate::game::session::{Phase, Session};
use crate::model::{Answer, Ending, Entry, Move};
use crate::store::Store;
use crate::text::{coach, format, round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A person, who sees their own typing and is offered another round.
    Terminal,
    /// A pipe or a file, whose entries are echoed and which plays one round.
    Pipe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Brief,
    Verbose,
}

/// Why line mode stopped.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Finished(Ending),
    Quit,
    /// Holds a sentence on how far the round had got.
    InputEnded(String),
}

pub struct LineGame<'a, R, W> {
    session: &'a mut Session,
    store: Store,
    lines: Lines<R>,
    out: W,
    source: Source,
    detail: Detail,
    /// The round's first line that wasn't accepted, and why.
    first_refusal: Option<String>,
}

impl<'a, R: Read, W: Write> LineGame<'a, R, W> {
    pub fn new(
        session: &'a mut Session,
        store: Store,
        (input, out): (R, W),
        source: Source,
        detail: Detail,
    ) -> Self {
        Self { session, store, lines: Lines::new(input), out, source, detail, first_refusal: None }
    }

    pub fn run(mut self) -> io::Result<Outcome> {
        loop {
            let outcome = self.play_round()?;
            let may_go_on = self.source == Source::Terminal && self.session.round().is_over();
            if !(may_go_on && self.offer_another()?) {
                self.out.flush()?;
                return Ok(outcome);
            }
            self.session.replay();
            self.first_refusal = None;
        }
    }

    fn play_round(&mut self) -> io::Result<Outcome> {
        write!(self.out, "{}", views::greeting(self.session))?;
        loop {
            let phase = self.session.phase();
            if let Phase::Over(ending) = phase {
                self.announce(ending)?;
                return Ok(Outcome::Finished(ending));
            }
            let Some(entry) = self.ask(&views::prompt(self.session, self.detail))? else {
                return Ok(Outcome::InputEnded(self.progress()));
            };
            if let Some(command) = Command::parse(&entry) {
                if self.run_command(command)?.is_break() {
                    return Ok(Outcome::Quit);
                }
            } else if phase == Phase::Guessing {
                self.guess(entry)?;
            } else {
                self.answer(&entry)?;
            }
        }
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<Entry>> {
        write!(self.out, "{prompt}")?;
        let entry = self.lines.read(&mut self.out);
        match &entry {
            Ok(Some(_)) if self.source == Source::Terminal => {}
            Ok(Some(entry)) => writeln!(self.out, "{}", format::echo(entry))?,
            Ok(None) | Err(_) => writeln!(self.out)?,
        }
        entry
    }

    fn guess(&mut self, entry: Entry) -> io::Result<()> {
        self.session.enter(entry);
        let round = self.session.round();
        if let Some(Move::Rejected(entry, why)) = round.last_move() {
            self.first_refusal.get_or_insert_with(|| refusal(entry, &round::reason(*why)));
        }
        if round.is_over() {
            return Ok(());
        }
        write!(self.out, "{} ", views::feedback(round, self.detail))
    }

    fn answer(&mut self, entry: &Entry) -> io::Result<()> {
        let range = self.session.round().rules().range;
        let accepted = parse_answer(entry).and_then(|answer| {
            self.session.answer(answer).map_err(|claim| round::contradiction(claim, range))
        });
        let Err(why) = accepted else { return Ok(()) };
        self.first_refusal.get_or_insert_with(|| refusal(entry, why.trim_end_matches('.')));
        writeln!(self.out, "{why}")
    }

    fn run_command(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        let (session, out) = (&mut *self.session, &mut self.out);
        match command {
            _ if !command.is_offered(session) => {
                writeln!(out, "There is no such command here. /help lists them.")?;
            }
            Command::Quit => return Ok(Break(())),
            Command::GiveUp => session.give_up(),
            Command::Undo if session.undo() => {}
            Command::Undo => writeln!(out, "{}", round::NOTHING_TO_UNDO)?,
            Command::Tip => views::write_lines(out, session.tip().map(coach::tip))?,
            Command::Status => writeln!(out, "{}", views::status(session))?,
            Command::Show(view) => views::write(view, session, &self.store, self.detail, out)?,
            Command::Help | Command::Unknown => views::write_lines(out, command::help(session))?,
        }
        Ok(Continue(()))
    }

    fn announce(&mut self, ending: Ending) -> io::Result<()> {
        // Saved first, so that a result that was shown is never lost.
        let notice = self.store.save(self.session);
        let mut lines = vec![round::ending(self.session, ending)];
        lines.extend(round::confession(self.session));
        if self.source == Source::Terminal {
            lines.extend(self.session.review().map(coach::verdict));
            lines.extend(round::lesson(self.session, ", "));
        }
        views::write_lines(&mut self.out, lines.into_iter().chain(notice))
    }

    fn offer_another(&mut self) -> io::Result<bool> {
        let other =
            if self.session.profile().guesser == Guesser::Player { "/review" } else { "/trace" };
        while let Some(entry) = self.ask(&format!("Play again? (yes, no, {other}): "))? {
            match (Command::parse(&entry), entry.text().to_lowercase().as_str()) {
                (None, "y" | "yes" | "r") => return Ok(true),
                (None, "n" | "no" | "q") => break,
                (None, _) => writeln!(self.out, "Please answer yes or no.")?,
                (Some(command), _) => {
                    if self.run_command(command)?.is_break() {
                        break;
                    }
                }
            }
        }
        Ok(false)
    }

    fn progress(&self) -> String {
        let made = format::guesses(self.session.round().tries());
        let refusal = self.first_refusal.as_deref().unwrap_or_default();
        format!("The input ended after {made}, before the round did.{refusal}")
    }
}

fn refusal(entry: &Entry, why: &str) -> String {
    format!(" The first invalid entry was \"{}\": {why}.", format::echo(entry))
}

/// Reads the player's answer to the computer's guess. The error is a sentence for the player.
fn parse_answer(entry: &Entry) -> Result<Answer, String> {
    let lowercase = format::echo(entry).to_lowercase();
    match lowercase.split_whitespace().collect::<Vec<_>>()[..] {
        ["h" | "higher"] | ["too", "low"] => Ok(Answer::TooLow),
        ["l" | "lower"] | ["too", "high"] => Ok(Answer::TooHigh),
        ["c" | "correct" | "y" | "yes"] => Ok(Answer::Correct),
        [word @ ("high" | "low")] => Err(format!(
            "\"{word}\" is ambiguous: it could mean my guess or your number. \
             Say \"{word}er\" about your number, or \"too {word}\" about my guess."
        )),
        _ => Err("Please answer higher, lower or correct.".into()),
    }
}
