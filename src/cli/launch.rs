//! Picks a front end for the game or for practice, and starts it.

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{LineFlags, Play};
use super::{Failure, Outcome, output, print_error};
use crate::game::{Session, Settings};
use crate::lesson::{Algorithm, Exercises, Practice};
use crate::line_mode::{self, Console, Exit, LineGame, Source};
use crate::model::{Ending, Rules};
use crate::store::{Access, Recorder, Store};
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
    if has_screen(&flags.lines) {
        let game = GameScreen::new(recorder, flags.seed.is_some());
        // Not the game's seed, from which the first exercise would give the round's number away.
        let unrelated = SysRng.try_next_u64().unwrap_or_default();
        let exercises = Exercises::new(Algorithm::new(Rules::default()), unrelated);
        let practice = Practice::new(exercises, None);
        return full_screen(game, practice, Screen::Game, charset);
    }

    let console = console(&flags.lines, charset);
    let source = console.source;
    let mut game = LineGame::new(&mut recorder, console);
    let exit = game.run()?;
    // Ctrl-D is the player leaving. A terminal that has closed no longer counts as one.
    if io::stdin().is_terminal() {
        game.leave()?;
        drop(game);
        for warning in recorder.warnings() {
            print_error(&saving::warning(warning), charset);
        }
    } else if let Exit::InputEnded(progress) = &exit {
        print_error(progress, charset);
    }
    Ok(exit_code(source == Source::Terminal || exit == Exit::Finished(Ending::Won)))
}

pub fn practice(practice: Practice, flags: &LineFlags, charset: Charset) -> Outcome {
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
    let mut app = App::new(game, practice, screen, theme(charset), platform);
    let ran = tui::run(&mut app);
    for warning in app.game.warnings() {
        print_error(&saving::warning(warning), charset);
    }
    ran?;
    let mut out = output(io::stdout(), charset);
    if let Some((today, review)) = app.game.last_daily() {
        out.say_all(daily::result(*today, review, Notation::Screen, charset))?;
    }
    out.writer.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn source() -> Source {
    if io::stdin().is_terminal() { Source::Terminal } else { Source::Pipe }
}

fn has_screen(flags: &LineFlags) -> bool {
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

fn console(flags: &LineFlags, charset: Charset) -> Console<'static> {
    let mut out = output(io::stdout(), charset);
    if flags.verbose {
        out.notation = Notation::Spoken;
    } else if source() == Source::Pipe {
        out.wraps = false;
    }
    Console::new(io::stdin().lock(), out, source())
}

fn exit_code(has_succeeded: bool) -> ExitCode {
    if has_succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
