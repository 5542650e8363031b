//! Picks a front end for the game or for practice, and starts it.

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::Arc;

use parking_lot::Mutex;
use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{OutputFlags, Play};
use super::{Failure, Outcome, charset, output, print_error};
use crate::game::{Session, Settings};
use crate::lesson::{Algorithm, Exercises, Practice};
use crate::line_mode::{self, Console, Exit, LineGame, Output, Source};
use crate::model::{Ending, Rules};
#[cfg(unix)]
use crate::signals;
use crate::store::{Access, DataDir, Recorder, Warning};
use crate::text::{Notation, daily, saving};
use crate::tui::{self, App, GameScreen, Platform, Screen, Theme};

pub fn game(flags: &Play, style: OutputFlags) -> Outcome {
    let dir = data_dir(flags.no_save);
    let session = Session::new(flags.settings(dir.today)?, seed_or_random(flags.seed)?);
    let mut recorder = Recorder::new(session, dir);
    if let Some(daily) = recorder.session().settings().daily
        && source() == Source::Terminal
    {
        if flags.wants_todays_daily() {
            recorder.open_daily();
        } else {
            recorder.open_date(daily.date);
        }
        // Nobody would see a prompt, and an ending would give the number away.
        let is_over = recorder.session().round().is_over();
        if !io::stdout().is_terminal() && (is_over || !flags.plain) {
            return write_the_result(&recorder, style);
        }
    }
    if has_screen(flags.plain, style) {
        let game = GameScreen::new(recorder, flags.seed.is_some());
        // Not the game's seed, from which the first exercise would give the round's number away.
        let unrelated = short_seed_or(None).unwrap_or_default();
        let exercises = Exercises::new(Algorithm::new(Rules::default()), unrelated);
        let practice = Practice::new(exercises, None);
        return full_screen(game, practice, Screen::Game, style);
    }
    match source() {
        Source::Terminal => lines_at_a_terminal(recorder, style),
        Source::Pipe => lines_from_a_pipe(recorder, style),
    }
}

fn write_the_result(recorder: &Recorder, style: OutputFlags) -> Outcome {
    if !recorder.session().round().is_over() {
        print_warning(recorder.warning(), style);
        return Err(Failure::Other(daily::NO_RESULT.into()));
    }
    print_parting_words(recorder, line_output(style), style)?;
    Ok(ExitCode::SUCCESS)
}

fn lines_from_a_pipe(recorder: Recorder, style: OutputFlags) -> Outcome {
    let exit = LineGame::new(&Mutex::new(recorder), console(style)).run()?;
    if let Exit::InputEnded(progress) = &exit {
        print_error(progress, style);
    }
    Ok(exit_code(exit == Exit::Finished(Ending::Won)))
}

fn lines_at_a_terminal(recorder: Recorder, style: OutputFlags) -> Outcome {
    let recorder = Arc::new(Mutex::new(recorder));
    let leave = move |recorder: &Mutex<Recorder>, out: &mut Output| {
        let mut recorder = recorder.lock();
        let told = line_mode::leave(&mut recorder, out);
        print_warning(recorder.warning(), style);
        told
    };
    let shared = Arc::clone(&recorder);
    let on_signal = move || {
        let mut out = line_output(style);
        // It ends the prompt's line, and waits in the buffer until the round is saved.
        let _ = out.say("").and(leave(&shared, &mut out));
    };
    #[cfg(unix)]
    {
        signals::put_off_the_stop_for_reading()?;
        signals::catch()?.handle(on_signal)?;
    }
    #[cfg(windows)]
    crate::console_events::handle(on_signal)?;
    let played = LineGame::new(&recorder, console(style)).run();
    let left = leave(&recorder, &mut line_output(style));
    #[cfg(unix)]
    signals::die_of_any()?;
    played.and(left)?;
    Ok(ExitCode::SUCCESS)
}

pub fn practice(practice: Practice, plain: bool, style: OutputFlags) -> Outcome {
    if has_screen(plain, style) {
        let session = Session::new(Settings::default(), seed_or_random(None)?);
        let game = GameScreen::new(Recorder::new(session, data_dir(false)), false);
        return full_screen(game, practice, Screen::Practice, style);
    }
    let mut console = console(style);
    let is_all_right = line_mode::practice::run(practice, &mut console)?;
    console.out.writer.flush()?;
    Ok(exit_code(console.source == Source::Terminal || is_all_right))
}

fn seed_or_random(seed: Option<u64>) -> Result<u64, Failure> {
    seed.map_or_else(|| SysRng.try_next_u64(), Ok).map_err(|error| {
        Failure::Other(format!("Can't get a random number ({error}), so give --seed."))
    })
}

/// A new seed for exercises is short, since someone may type it in again.
pub fn short_seed_or(seed: Option<u64>) -> Result<u64, Failure> {
    seed.map_or_else(|| Ok(seed_or_random(None)? % 1_000_000), Ok)
}

fn full_screen(
    game: GameScreen,
    practice: Practice,
    screen: Screen,
    style: OutputFlags,
) -> Outcome {
    let platform = Platform::of(&env::var("TERM").unwrap_or_default());
    let app =
        Arc::new(Mutex::new(App::new(game, practice, screen, theme(platform, style), platform)));
    let shared = Arc::clone(&app);
    let played = tui::run(&app, move || _ = leave_the_full_screen(&shared, style));
    let left = leave_the_full_screen(&app, style);
    #[cfg(unix)]
    signals::die_of_any()?;
    played.and(left)?;
    Ok(ExitCode::SUCCESS)
}

/// Prints what should outlast the screen.
fn leave_the_full_screen(app: &Mutex<App>, style: OutputFlags) -> io::Result<()> {
    tui::leave(app);
    let App { game, practice, .. } = &mut *app.lock();
    let mut out = Output { notation: Notation::Screen, ..output(io::stdout(), style) };
    out.say_all(practice.practice.results.clone())?;
    print_parting_words(game.recorder(), out, style)
}

fn print_parting_words(recorder: &Recorder, mut out: Output, style: OutputFlags) -> io::Result<()> {
    print_warning(recorder.warning(), style);
    for (daily, review) in recorder.results() {
        out.say_all(daily::result(*daily, review, out.notation, out.charset))?;
    }
    out.say_all(recorder.left_waiting().map(daily::left_waiting))?;
    out.writer.flush()
}

fn print_warning(warning: Option<Warning>, style: OutputFlags) {
    if let Some(warning) = warning {
        print_error(&saving::warning(warning), style);
    }
}

fn source() -> Source {
    if io::stdin().is_terminal() { Source::Terminal } else { Source::Pipe }
}

fn has_screen(plain: bool, style: OutputFlags) -> bool {
    !(plain || style.verbose)
        && source() == Source::Terminal
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
        // A terminal that was never given a size says 0.
        && crossterm::terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
}

fn data_dir(no_save: bool) -> DataDir {
    let saves = source() == Source::Terminal && !no_save;
    DataDir::locate(if saves { Access::ReadWrite } else { Access::ReadOnly })
}

fn theme(platform: Platform, style: OutputFlags) -> Theme {
    let wants_color = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    // That console paints the highlights' dark backgrounds black.
    let has_color = wants_color && platform != Platform::LinuxConsole;
    Theme::new(has_color, charset(&io::stdout(), style))
}

fn console(style: OutputFlags) -> Console<'static> {
    Console::new(io::stdin().lock(), line_output(style), source())
}

fn line_output(style: OutputFlags) -> Output<'static> {
    let mut out = output(io::stdout(), style);
    out.notation = style.notation();
    if source() == Source::Pipe && !style.verbose {
        out.wraps = false;
    }
    out
}

fn exit_code(has_succeeded: bool) -> ExitCode {
    if has_succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
