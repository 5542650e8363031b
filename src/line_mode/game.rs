//! The game in line mode: prompt, read, reply.

use std::{io, mem};

use parking_lot::{Mutex, MutexGuard};

use super::command::{self, Command};
use super::console::{Console, Source, YES_OR_NO, is_yes, yes_or_no};
use super::output::Output;
use super::{round, views};
use crate::game::{Attempt, Phase, Session, View};
use crate::model::{Ending, Entry, Honesty, Invalid, Move};
use crate::store::{Leaving, News, Recorder, Reminder, Warning};
use crate::text::answer::{self, Unclear};
use crate::text::daily::{self, Opener};
use crate::text::round::DAILY_AT_STAKE;
use crate::text::{self, Notation, binary_search, coach, saving};

/// Why line mode stopped.
#[derive(Debug, PartialEq, Eq)]
pub enum Exit {
    Finished(Ending),
    Quit,
    /// Holds a sentence on how far the round had got.
    InputEnded(String),
}

pub struct LineGame<'a> {
    recorder: MutexGuard<'a, Recorder>,
    console: Console<'a>,
    /// The round's first line that wasn't accepted, and why.
    first_refusal: Option<String>,
    /// How to beat the liar is told only then.
    is_first_round: bool,
    /// It is told as it begins to hold, and again only by `/status`.
    warning_told: Option<String>,
    was_unsaved: bool,
    /// Each is told once.
    reminders_told: Vec<Reminder>,
}

impl<'a> LineGame<'a> {
    pub fn new(recorder: &'a Mutex<Recorder>, console: Console<'a>) -> Self {
        let recorder = recorder.lock();
        Self {
            recorder,
            console,
            first_refusal: None,
            is_first_round: true,
            warning_told: None,
            was_unsaved: false,
            reminders_told: Vec::new(),
        }
    }

    pub fn run(&mut self) -> io::Result<Exit> {
        if self.console.source == Source::Terminal {
            self.console.out.say(command::HELP_HINT)?;
        }
        loop {
            let exit = self.play_round()?;
            let may_go_on =
                self.console.source == Source::Terminal && matches!(exit, Exit::Finished(_));
            if !(may_go_on && self.offer_another()?) {
                self.console.out.writer.flush()?;
                return Ok(exit);
            }
            self.recorder.replay();
            self.is_first_round = false;
        }
    }

    /// Lets go of the recorder meanwhile, so that a signal can leave the round.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<Entry>> {
        let entry = MutexGuard::unlocked(&mut self.recorder, || self.console.ask(prompt));
        self.recorder.refresh();
        entry
    }

    fn play_round(&mut self) -> io::Result<Exit> {
        self.console.begin_round();
        self.first_refusal = None;
        let notation = self.console.out.notation;
        self.tell_reminders()?;
        // A daily that is resumed opens with its news instead.
        let is_new = self.recorder.session().is_fresh();
        let mut reply = if is_new { self.opening() } else { String::new() };
        if let Some(leaving @ (Leaving::Waits | Leaving::MayLoseMoves)) = self.recorder.leaving() {
            reply = reply + text::round::leaving(leaving) + "\n";
        }
        loop {
            if let Some(status) = self.tell_news()? {
                reply = reply + &status + "\n";
            }
            let phase = self.recorder.session().phase();
            if let Phase::Over(ending) = phase {
                self.announce()?;
                return Ok(Exit::Finished(ending));
            }
            let prompt = mem::take(&mut reply) + &round::prompt(self.recorder.session(), notation);
            let Some(entry) = self.ask(&prompt)? else {
                return Ok(Exit::InputEnded(self.progress()));
            };
            self.tell_reminders()?;
            match Command::parse(&entry) {
                Some(Command::Quit) => return Ok(Exit::Quit),
                _ if self.recorder.session().round().is_over() => {}
                Some(Command::GiveUp) if self.recorder.session().is_daily_at_stake() => {
                    let question = format!("{DAILY_AT_STAKE} Give up? (yes, no): ");
                    match self.ask(&question)? {
                        Some(entry) if is_yes(&entry) => _ = self.recorder.give_up(),
                        Some(entry) if Command::parse(&entry) != Some(Command::Quit) => {
                            self.console.out.say("The round goes on.")?;
                        }
                        _ => return Ok(Exit::Quit),
                    }
                }
                Some(command) => self.run_command(command)?,
                None if phase == Phase::Guessing => reply = self.guess(entry),
                None => self.answer(&entry)?,
            }
        }
    }

    fn opening(&self) -> String {
        let session = self.recorder.session();
        let notation = self.console.out.notation;
        let mut opening = round::greeting(session, notation);
        if let number @ 2.. = session.round_number() {
            opening.insert_str(0, &format!("Round {number}. "));
        }
        let honesty = session.mode().honesty();
        if honesty == Honesty::MayLieOnce && self.is_first_round {
            opening = opening + text::round::strategy(honesty, notation) + "\n";
        }
        opening
    }

    /// Returns what leads into the next prompt: the reply to the entry, if it was played.
    fn guess(&mut self, entry: Entry) -> String {
        if !self.recorder.enter(entry) {
            return String::new();
        }
        let round = self.recorder.session().round();
        let notation = self.console.out.notation;
        let reply = round::reply(round, notation);
        let Some(Move::Rejected(entry, why)) = round.last_move() else { return reply + " " };
        let note = || first_refusal(entry, &text::round::reason(*why, notation));
        self.first_refusal.get_or_insert_with(note);
        let is_a_word = *why == Invalid::NotANumber;
        (if is_a_word { self.console.refusal(&reply, entry) } else { reply }) + " "
    }

    fn answer(&mut self, entry: &Entry) -> io::Result<()> {
        let range = self.recorder.session().round().rules().range;
        let notation = self.console.out.notation;
        let answer = answer::read(entry).map_err(Unclear::sentence);
        let is_understood = answer.is_ok();
        let accepted = answer.and_then(|answer| {
            let refused = self.recorder.answer(answer);
            refused.map_err(|claim| text::round::contradiction(claim, range, notation))
        });
        let Err(why) = accepted else { return Ok(()) };
        self.first_refusal.get_or_insert_with(|| first_refusal(entry, why.trim_end_matches('.')));
        let reply = if is_understood { why } else { self.console.refusal(&why, entry) };
        self.console.out.say(&reply)
    }

    fn run_command(&mut self, command: Command) -> io::Result<()> {
        let session = self.recorder.session();
        let out = &mut self.console.out;
        let notation = out.notation;
        match command {
            _ if !command.is_offered(session) => out.say(command::NOT_OFFERED),
            Command::GiveUp => {
                self.recorder.give_up();
                Ok(())
            }
            Command::Undo => {
                let is_undone = self.recorder.undo();
                if is_undone { Ok(()) } else { out.say(text::round::NOTHING_TO_UNDO) }
            }
            Command::Tip => out.say_all(self.recorder.tip().map(|tip| coach::tip(tip, notation))),
            Command::Status => {
                out.say(&round::status(session, notation))?;
                out.say_all(self.recorder.warning().map(saving::warning))
            }
            Command::Show(view) => views::write(view, &self.recorder, out),
            Command::Explain => match session.review() {
                Some(review) => out.say_all(coach::explanation(review, notation)),
                None => Ok(()),
            },
            Command::Help => out.say_all(command::help(&self.recorder, notation)),
            // The first is never offered, and the caller acts on the second.
            Command::Unknown | Command::Quit => Ok(()),
        }
    }

    fn announce(&mut self) -> io::Result<()> {
        let session = self.recorder.session();
        let out = &mut self.console.out;
        if session.daily_attempt() == Some(Attempt::Revisited) {
            out.say(text::round::daily_notice(Attempt::Revisited))?;
        }
        out.say_all(text::round::ending(session, out.notation))?;
        out.say_all(session.review().and_then(|it| text::round::confession(it, out.notation)))?;
        if self.console.source == Source::Terminal {
            self.sum_up()?;
        }
        tell_daily_result(self.recorder.session(), &mut self.console.out)
    }

    /// What the full screen's panel adds to the result.
    fn sum_up(&mut self) -> io::Result<()> {
        let session = self.recorder.session();
        let invitation =
            text::invitation(&session.games_to_try(|game| self.recorder.has_won(game)));
        let out = &mut self.console.out;
        let verdict = |review| coach::verdict(review, out.notation != Notation::Spoken);
        out.say_all(session.players_review().and_then(verdict))?;
        out.say_all(saving::standing(
            session,
            self.recorder.why_not_counted(),
            self.recorder.summary(),
        ))?;
        out.say_all(
            self.recorder.tomorrows_daily().map(|next| daily::tomorrow(next, out.notation)),
        )?;
        out.say_all(invitation.map(|invitation| invitation + "."))?;
        match (session.review(), session.settings().daily) {
            (Some(review), None) => {
                out.say_all(binary_search::note(session, review.par, out.notation, false))
            }
            _ if out.notation == Notation::Spoken || session.round().tries() == 0 => Ok(()),
            _ => out.say(&format!("In your result, {}.", daily::KEY)),
        }
    }

    /// If the round goes on with moves that the player hasn't seen here, returns how it stands, to
    /// be said after any reply.
    fn tell_news(&mut self) -> io::Result<Option<String>> {
        self.tell_the_warning()?;
        let mut has_unseen_moves = false;
        for news in self.recorder.take_news() {
            self.console.out.say(&saving::news(&news, self.recorder.session(), Opener::Command))?;
            has_unseen_moves |= matches!(news, News::Resumed | News::Changed);
        }
        let session = self.recorder.session();
        let needs_status = has_unseen_moves && !session.round().is_over();
        Ok(needs_status.then(|| round::status(session, self.console.out.notation)))
    }

    fn tell_reminders(&mut self) -> io::Result<()> {
        for reminder in self.recorder.reminders() {
            if !self.reminders_told.contains(&reminder) {
                self.reminders_told.push(reminder);
                self.console.out.say(&daily::reminder(reminder, Opener::Command))?;
            }
        }
        Ok(())
    }

    fn tell_the_warning(&mut self) -> io::Result<()> {
        let is_unsaved = matches!(self.recorder.warning(), Some(Warning::Unsaved(_)));
        if mem::replace(&mut self.was_unsaved, is_unsaved) && !is_unsaved {
            self.console.out.say(saving::ALL_SAVED)?;
        }
        let warning = self.recorder.warning().map(saving::warning);
        let told = mem::replace(&mut self.warning_told, warning.clone());
        self.console.out.say_all(warning.filter(|warning| Some(warning) != told.as_ref()))
    }

    fn offer_another(&mut self) -> io::Result<bool> {
        while let Some(entry) = self.ask(&self.offer())? {
            match (Command::parse(&entry), yes_or_no(&entry)) {
                (None, Some(wanted)) => return Ok(wanted),
                (None, None) => {
                    let refusal = self.console.refusal(YES_OR_NO, &entry);
                    self.console.out.say(&refusal)?;
                }
                (Some(Command::Quit), _) => break,
                (Some(command), _) => self.run_command(command)?,
            }
        }
        Ok(false)
    }

    fn offer(&self) -> String {
        let session = self.recorder.session();
        let other = if session.has_view(View::Review) { "/review" } else { "/trace" };
        let question = match session.settings().daily {
            Some(_) if self.recorder.has_new_daily() => "Open today's puzzle?",
            Some(_) => "Replay it, unsaved?",
            None => "Play again?",
        };
        format!("{question} (yes, no, {other}): ")
    }

    fn progress(&self) -> String {
        let made = text::guesses(self.recorder.session().round().tries());
        let refusal = self.first_refusal.as_deref().unwrap_or_default();
        format!("The input ended after {made}, before the round did.{refusal}")
    }
}

/// What every way out does: it leaves the round, and says what became of it.
pub fn leave(recorder: &mut Recorder, out: &mut Output) -> io::Result<()> {
    let is_lost = recorder.session().is_lost_by_leaving();
    recorder.leave();
    if is_lost {
        out.say_all(text::round::ending(recorder.session(), out.notation))?;
        tell_daily_result(recorder.session(), out)?;
    }
    out.say_all(recorder.left_waiting().map(daily::left_waiting))?;
    out.writer.flush()
}

fn tell_daily_result(session: &Session, out: &mut Output) -> io::Result<()> {
    let finished = session.settings().daily.zip(session.review());
    let result = finished.map(|(it, review)| daily::result(it, review, out.notation, out.charset));
    out.say_all(result.into_iter().flatten())
}

fn first_refusal(entry: &Entry, why: &str) -> String {
    format!(" The first invalid entry was \"{}\": {why}.", text::echo(entry))
}
