//! Picks a front end for the game or for practice, and starts it.

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::Arc;

use parking_lot::Mutex;
use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{LineFlags, Play};
use super::{Failure, Outcome, output, print_error};
use crate::game::{Session, Settings};
use crate::lesson::{Algorithm, Exercises, Practice};
use crate::line_mode::{self, Console, Exit, LineGame, Output, Source};
use crate::model::{Ending, Rules};
#[cfg(unix)]
use crate::signals;
use crate::store::{Access, Recorder, Store, Warning};
use crate::text::{Charset, Notation, daily, saving};
use crate::tui::{self, App, GameScreen, Platform, Screen, Theme};

pub fn game(flags: &Play, charset: Charset) -> Outcome {
    let store = store(flags.no_save);
    let session = Session::new(flags.settings(store.today)?, seed_or_random(flags.seed)?);
    let mut recorder = Recorder::new(session, store);
    if let Some(daily) = recorder.session().settings().daily
        && source() == Source::Terminal
    {
        if flags.wants_todays_daily() {
            recorder.open_daily();
        } else {
            recorder.open_date(daily.date);
        }
    }
    if has_screen(flags.lines) {
        let game = GameScreen::new(recorder, flags.seed.is_some());
        // Not the game's seed, from which the first exercise would give the round's number away.
        let unrelated = SysRng.try_next_u64().unwrap_or_default();
        let exercises = Exercises::new(Algorithm::new(Rules::default()), unrelated);
        let practice = Practice::new(exercises, None);
        return full_screen(game, practice, Screen::Game, charset);
    }
    match source() {
        Source::Terminal => lines_at_a_terminal(recorder, flags.lines, charset),
        Source::Pipe => lines_from_a_pipe(recorder, flags.lines, charset),
    }
}

fn lines_from_a_pipe(recorder: Recorder, flags: LineFlags, charset: Charset) -> Outcome {
    let exit = LineGame::new(&Mutex::new(recorder), console(flags, charset)).run()?;
    if let Exit::InputEnded(progress) = &exit {
        print_error(progress, charset);
    }
    Ok(exit_code(exit == Exit::Finished(Ending::Won)))
}

fn lines_at_a_terminal(recorder: Recorder, flags: LineFlags, charset: Charset) -> Outcome {
    let recorder = Arc::new(Mutex::new(recorder));
    let leave = move |recorder: &Mutex<Recorder>, out: &mut Output| {
        let mut recorder = recorder.lock();
        let told = line_mode::leave(&mut recorder, out);
        print_warnings(recorder.warnings(), charset);
        told
    };
    #[cfg(unix)]
    {
        let recorder = Arc::clone(&recorder);
        signals::put_off_the_stop_for_reading()?;
        signals::catch()?.handle(move || {
            let mut out = line_output(flags, charset);
            // It ends the prompt's line, and waits in the buffer until the round is saved.
            let _ = out.say("").and(leave(&recorder, &mut out));
        })?;
    }
    let played = LineGame::new(&recorder, console(flags, charset)).run();
    let left = leave(&recorder, &mut line_output(flags, charset));
    #[cfg(unix)]
    signals::die_of_any()?;
    played.and(left)?;
    Ok(ExitCode::SUCCESS)
}

pub fn practice(practice: Practice, flags: LineFlags, charset: Charset) -> Outcome {
    if has_screen(flags) {
        let session = Session::new(Settings::default(), seed_or_random(None)?);
        let game = GameScreen::new(Recorder::new(session, store(false)), false);
        return full_screen(game, practice, Screen::Practice, charset);
    }
    let mut console = console(flags, charset);
    let is_all_right = line_mode::practice::run(practice, &mut console)?;
    console.out.writer.flush()?;
    Ok(exit_code(console.source == Source::Terminal || is_all_right))
}

pub fn seed_or_random(seed: Option<u64>) -> Result<u64, Failure> {
    seed.map_or_else(|| SysRng.try_next_u64(), Ok).map_err(|error| {
        Failure::Other(format!("Can't get a random number ({error}), so give --seed."))
    })
}

fn full_screen(game: GameScreen, practice: Practice, screen: Screen, charset: Charset) -> Outcome {
    let platform = Platform::of(&env::var("TERM").unwrap_or_default());
    let app = Arc::new(Mutex::new(App::new(game, practice, screen, theme(charset), platform)));
    let shared = Arc::clone(&app);
    let played = tui::run(&app, move || _ = leave_the_full_screen(&shared, charset));
    let left = leave_the_full_screen(&app, charset);
    #[cfg(unix)]
    signals::die_of_any()?;
    played.and(left)?;
    Ok(ExitCode::SUCCESS)
}

/// Prints what should outlast the screen.
fn leave_the_full_screen(app: &Mutex<App>, charset: Charset) -> io::Result<()> {
    tui::leave(app);
    let game = &app.lock().game;
    print_warnings(game.warnings(), charset);
    let mut out = output(io::stdout(), charset);
    if let Some((today, review)) = game.last_daily() {
        out.say_all(daily::result(*today, review, Notation::Screen, charset))?;
    }
    out.writer.flush()
}

fn print_warnings<'a>(warnings: impl Iterator<Item = Warning<'a>>, charset: Charset) {
    for warning in warnings {
        print_error(&saving::warning(warning), charset);
    }
}

fn source() -> Source {
    if io::stdin().is_terminal() { Source::Terminal } else { Source::Pipe }
}

fn has_screen(flags: LineFlags) -> bool {
    !(flags.plain || flags.verbose)
        && source() == Source::Terminal
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn store(no_save: bool) -> Store {
    let saves = source() == Source::Terminal && !no_save;
    Store::locate(if saves { Access::ReadWrite } else { Access::ReadOnly })
}

fn theme(charset: Charset) -> Theme {
    Theme::new(env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()), charset)
}

fn console(flags: LineFlags, charset: Charset) -> Console<'static> {
    Console::new(io::stdin().lock(), line_output(flags, charset), source())
}

fn line_output(flags: LineFlags, charset: Charset) -> Output<'static> {
    let mut out = output(io::stdout(), charset);
    if flags.verbose {
        out.notation = Notation::Spoken;
    } else if source() == Source::Pipe {
        out.wraps = false;
    }
    out
}

fn exit_code(has_succeeded: bool) -> ExitCode {
    if has_succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
