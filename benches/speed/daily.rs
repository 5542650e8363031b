//! A move in the daily, with years of dailies behind it, beside the sync that it must wait for.

use std::fs::{self, File};
use std::io::{self, Write};
use std::iter;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use chrono::{Local, NaiveDate};

use crate::screen::{launch, median, press};

const YEARS: [usize; 3] = [0, 10, 100];
const MOVES: usize = 101;
const LOG: &str = include_str!("../../tests/fixtures/v1/daily_log.jsonl");

/// A guess that misses today's daily, as a game without any environment has it.
fn miss_of_the_daily(numguess: &str) -> io::Result<&'static str> {
    let mut game = Command::new(numguess);
    game.arg("--daily").env_clear().stdin(Stdio::piped()).stdout(Stdio::null());
    let mut game = game.stderr(Stdio::null()).spawn()?;
    game.stdin.take().expect("it is piped").write_all(b"1\n")?;
    let is_won = game.wait()?.success();
    Ok(if is_won { "2" } else { "1" })
}

/// A saved round and a log for each day before yesterday.
fn fill(home: &Path, years: usize) -> io::Result<()> {
    fs::create_dir_all(home.join("daily"))?;
    let mut rounds = String::new();
    let line = include_str!("../../tests/fixtures/v1/dailies.jsonl").lines().next();
    let days = iter::successors(Some(Local::now().date_naive()), NaiveDate::pred_opt);
    for date in days.skip(2).take(365 * years) {
        let line = line.expect("the fixture has it").replace("2025-12-15", &date.to_string());
        rounds += &crate::with_id(&line, &format!("daily-{date}"));
        rounds += "\n";
        fs::write(home.join(format!("daily/{date}.jsonl")), LOG)?;
    }
    fs::write(home.join("rounds.jsonl"), rounds)?;
    Command::new("sync").status().map(drop)
}

pub fn measure(numguess: &str) -> io::Result<()> {
    let data = tempfile::tempdir()?;
    let miss = miss_of_the_daily(numguess)?;
    let mut games = Vec::new();
    for years in YEARS {
        let home = data.path().join(years.to_string());
        fill(&home, years)?;
        let (mut pty, program, opening) = launch(&[numguess.into(), "--daily".into()], &home);
        press([miss, "\x0c"], &mut pty)?;
        games.push((pty, program, opening.unwrap_or_default(), [Vec::new(), Vec::new()]));
    }

    let mut bare = File::create(data.path().join("bare"))?;
    let mut syncs = Vec::new();
    for _ in 0..MOVES {
        let started = Instant::now();
        writeln!(bare, "{}", LOG.lines().next().unwrap_or_default())?;
        bare.sync_data()?;
        syncs.push(started.elapsed());
        for (pty, _, _, [digits, guesses]) in &mut games {
            digits.push(press(["5", "\x7f"], pty)?.0);
            guesses.push(press(["\r", miss], pty)?.0);
        }
    }

    println!("\nA bare append and sync: {:.2?}", median(&mut syncs).unwrap_or_default());
    for (years, (mut pty, _program, opening, times)) in YEARS.into_iter().zip(games) {
        let [digit, guess] = times.map(|mut times| median(&mut times).unwrap_or_default());
        press(["\x0c", "\x07"], &mut pty)?;
        let (ending, _) = press([" ", "\x0c"], &mut pty)?;
        print!("{years} years: a digit {digit:.2?}, a guess {guess:.2?}, ");
        println!("opening {opening:.2?}, ending {ending:.2?}");
    }
    Ok(())
}
