//! The game in line mode: prompt, read, reply.

use std::io::{self, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use super::command::{self, Command};
use super::console::{Console, Source, yes_or_no};
use super::{round, views};
use crate::game::daily::Attempt;
use crate::game::mode::View;
use crate::game::session::{Phase, Session};
use crate::model::{Answer, Ending, Entry, Move};
use crate::store::Store;
use crate::text::closing::Closing;
use crate::text::format::{self, Notation};
use crate::text::{self, coach, daily};

/// Why line mode stopped.
#[derive(Debug, PartialEq, Eq)]
pub enum Exit {
    Finished(Ending),
    Quit,
    /// Holds a sentence on how far the round had got.
    InputEnded(String),
}

pub struct LineGame<'a, R, W> {
    session: &'a mut Session,
    store: Store,
    console: Console<R, W>,
    /// The round's first line that wasn't accepted, and why.
    first_refusal: Option<String>,
}

impl<'a, R: Read, W: Write> LineGame<'a, R, W> {
    pub fn new(session: &'a mut Session, store: Store, console: Console<R, W>) -> Self {
        Self { session, store, console, first_refusal: None }
    }

    pub fn run(&mut self) -> io::Result<Exit> {
        loop {
            let exit = self.play_round()?;
            let may_go_on =
                self.console.source == Source::Terminal && self.session.round().is_over();
            if !(may_go_on && self.offer_another()?) {
                self.console.out.writer.flush()?;
                return Ok(exit);
            }
            self.session.replay();
        }
    }

    /// Counts a round that the player has walked away from as given up.
    pub fn leave(&mut self) -> io::Result<()> {
        let out = &mut self.console.out;
        let closing = Closing::on_leaving(self.session, &mut self.store, out.notation, out.charset);
        if let Some(Closing { headline, daily_result, warning, .. }) = closing {
            out.say_all(
                [headline].into_iter().chain(daily_result.into_iter().flatten()).chain(warning),
            )?;
        }
        out.writer.flush()
    }

    fn play_round(&mut self) -> io::Result<Exit> {
        self.console.begin_round();
        self.first_refusal = None;
        let notation = self.console.out.notation;
        let mut reply = round::greeting(self.session, notation);
        if let number @ 2.. = self.session.round_number() {
            reply.insert_str(0, &format!("Round {number}. "));
        }
        loop {
            let phase = self.session.phase();
            if let Phase::Over(ending) = phase {
                self.announce()?;
                return Ok(Exit::Finished(ending));
            }
            let prompt = std::mem::take(&mut reply) + &round::prompt(self.session, notation);
            let Some(entry) = self.console.ask(&prompt)? else {
                return Ok(Exit::InputEnded(self.progress()));
            };
            if let Some(command) = Command::parse(&entry) {
                if self.run_command(command)?.is_break() {
                    return Ok(Exit::Quit);
                }
            } else if phase == Phase::Guessing {
                reply = self.guess(entry) + " ";
            } else {
                self.answer(&entry)?;
            }
        }
    }

    /// Plays the entry, and returns the reply to it.
    fn guess(&mut self, entry: Entry) -> String {
        self.session.enter(entry);
        let (round, notation) = (self.session.round(), self.console.out.notation);
        if let Some(Move::Rejected(entry, why)) = round.last_move() {
            let why = || refusal(entry, &text::round::reason(*why, notation));
            self.first_refusal.get_or_insert_with(why);
        }
        round::reply(round, notation, self.console.source)
    }

    fn answer(&mut self, entry: &Entry) -> io::Result<()> {
        let (range, notation) = (self.session.round().rules().range, self.console.out.notation);
        let accepted = parse_answer(entry).and_then(|answer| {
            let refused = self.session.answer(answer);
            refused.map_err(|claim| text::round::contradiction(claim, range, notation))
        });
        let Err(why) = accepted else { return Ok(()) };
        self.first_refusal.get_or_insert_with(|| refusal(entry, why.trim_end_matches('.')));
        self.console.out.say(&why)
    }

    fn run_command(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        let (session, out) = (&mut *self.session, &mut self.console.out);
        let notation = out.notation;
        match command {
            _ if !command.is_offered(session) => {
                out.say("There is no such command here. /help lists them.")?;
            }
            Command::Quit => return Ok(Break(())),
            Command::GiveUp => session.give_up(),
            Command::Undo if session.undo() => {}
            Command::Undo => out.say(text::round::NOTHING_TO_UNDO)?,
            Command::Tip => out.say_all(session.tip().map(|tip| coach::tip(tip, notation)))?,
            Command::Status => out.say(&round::status(session, notation))?,
            Command::Show(view) => views::write(view, session, &self.store, out)?,
            Command::Explain => {
                let explain =
                    |review| [coach::advice(review)].into_iter().chain(coach::asides(review));
                out.say_all(session.review().into_iter().flat_map(explain))?;
            }
            Command::Help | Command::Unknown => out.say_all(command::help(session, notation))?,
        }
        Ok(Continue(()))
    }

    fn announce(&mut self) -> io::Result<()> {
        let (session, out) = (&*self.session, &mut self.console.out);
        let (notation, charset, today) = (out.notation, out.charset, session.settings().daily);
        if self.console.source == Source::Pipe {
            out.say_all(text::round::ending(session, notation))?;
            out.say_all(text::round::confession(session, notation))?;
            let result = today
                .and_then(|today| Some(daily::result(today, session.review()?, notation, charset)));
            return out.say_all(result.into_iter().flatten());
        }
        let Some(closing) = Closing::after_saving(session, &mut self.store, notation, charset)
        else {
            return Ok(());
        };
        if session.daily_attempt() == Some(Attempt::Revisited) {
            out.say(daily::notice(Attempt::Revisited))?;
        }
        let stars = closing.stars.map(|stars| match notation {
            Notation::Spoken => coach::stars_in_words(Some(stars)) + ". ",
            _ => format!("{} {}. ", coach::stars(Some(stars)), coach::stars_in_words(Some(stars))),
        });
        let skill = closing.skill.map(|skill| stars.unwrap_or_default() + &skill);
        let harder = closing.invitation.map(|invitation| invitation + ".");
        let lines = [
            Some(closing.headline),
            closing.confession,
            skill,
            closing.standing,
            harder,
            closing.warning,
        ];
        out.say_all(lines.into_iter().flatten())?;
        out.say_all(closing.callout.into_iter().chain(closing.daily_result).flatten())
    }

    fn offer_another(&mut self) -> io::Result<bool> {
        let other = if self.session.has_view(View::Review) { "/review" } else { "/trace" };
        let question = if self.session.settings().daily.is_some() {
            "Replay it, unsaved?"
        } else {
            "Play again?"
        };
        while let Some(entry) = self.console.ask(&format!("{question} (yes, no, {other}): "))? {
            match (Command::parse(&entry), yes_or_no(&entry)) {
                (None, Some(wanted)) => return Ok(wanted),
                (None, None) => self.console.out.say("Please answer yes or no.")?,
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
