//! Runs terminal programs at 80×24 and takes them in turn, so that all meet the same machine.
//!
//! A program is quicker straight after one that has warmed the same code, in the kernel or
//! in its binary. So every pass is in a new order, and every row runs its own copy of numguess.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use portable_pty::CommandBuilder;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::proc;
use crate::pty::{Program, Pty};

const LAUNCHES: usize = 41;
const KEYS: usize = 1000;
const IDLE: Duration = Duration::from_secs(3);
/// A first frame, and a key's paint, are over once this long passes without a byte.
const FRAME_QUIET: Duration = Duration::from_millis(100);
const KEY_QUIET: Duration = Duration::from_millis(3);

const TYPE_AND_ERASE: [&str; 2] = ["5", "\x7f"];
const SCROLL: [&str; 2] = ["\x1b[A", "\x1b[B"];
const SCROLL_DOWN: [&str; 2] = ["\x1b[B", "\x1b[A"];
const GUESS: [&str; 2] = ["\r", "5"];
const WIN: [&str; 2] = ["\r", " 1"];
/// The peer that every figure is divided by.
const PEER: &str = "ttyper";

struct Subject {
    name: String,
    command: Vec<String>,
    /// Wrong guesses to make before the keys are timed.
    history: usize,
    /// Pressed in turn. Only the first is timed; the second undoes it, or sets it up again.
    keys: [&'static str; 2],
    /// Pressed once, before the keys are timed.
    opening: &'static str,
    saved_rounds: usize,
    /// How many kinds of game the saved rounds are spread over.
    saved_kinds: usize,
}

#[derive(Default)]
struct Samples {
    first_frame: Vec<Duration>,
    key_to_paint: Vec<Duration>,
    bytes: Vec<usize>,
    resident: Vec<u32>,
}

fn subjects(numguess: &str, others: &[String]) -> Vec<Subject> {
    let subject = |name: &str, command: &[&str], history, keys| Subject {
        name: name.into(),
        command: command.iter().map(|&word| word.to_owned()).collect(),
        history,
        keys,
        opening: "",
        saved_rounds: 0,
        saved_kinds: 1,
    };
    let game = [numguess, "--secret", "100"];
    let view =
        |name, opening, history, keys| Subject { opening, ..subject(name, &game, history, keys) };
    let stats = |name, kinds| Subject {
        saved_rounds: kinds,
        saved_kinds: kinds,
        ..view(name, "\t\t", 0, SCROLL_DOWN)
    };
    let win = |name, saved_rounds| Subject {
        opening: "1",
        saved_rounds,
        ..subject(name, &[numguess, "--max", "1"], 0, WIN)
    };
    let mut subjects = vec![
        subject(
            "cat, raw (the floor)",
            &["sh", "-c", "stty raw -echo; echo; exec cat"],
            0,
            TYPE_AND_ERASE,
        ),
        subject("numguess", &game, 0, TYPE_AND_ERASE),
        subject(PEER, &[PEER], 0, TYPE_AND_ERASE),
        // The cursor may start on a given square, which takes no digit, so it is moved instead.
        subject("nudoku", &["nudoku"], 0, ["l", "h"]),
        subject("digit, 20 guesses", &game, 20, TYPE_AND_ERASE),
        subject("digit, 100,000 guesses", &game, 100_000, TYPE_AND_ERASE),
        subject("scroll, 20 guesses", &game, 20, SCROLL),
        subject("scroll, 100,000 guesses", &game, 100_000, SCROLL),
        subject("Enter", &game, 20, GUESS),
        view("Review, 20 guesses", "100\r\t", 20, SCROLL_DOWN),
        view("Review, 100,000 guesses", "100\r\t", 100_000, SCROLL_DOWN),
        stats("Stats, 20 kinds", 20),
        stats("Stats, 10,000 kinds", 10_000),
        view("Trace, 20 guesses", "\t\t\t", 20, SCROLL),
        view("Trace, 100,000 guesses", "\t\t\t", 100_000, SCROLL),
        view("Flow", "\t\t\t\t", 20, TYPE_AND_ERASE),
        view("Code", "\t\t\t\t\t", 20, TYPE_AND_ERASE),
        subject("practice", &[numguess, "practice", "--seed", "7"], 0, TYPE_AND_ERASE),
        win("win", 0),
        win("win, 5,000 more saved", 5_000),
        win("win, 20,000 more saved", 20_000),
    ];
    for other in others {
        subjects.push(subject(other, &other.split(' ').collect::<Vec<_>>(), 0, TYPE_AND_ERASE));
    }
    subjects.retain_mut(|subject| {
        // Debian puts games outside root's PATH.
        let path = env::var("PATH").unwrap_or_default() + ":/usr/games";
        let mut places = env::split_paths(&path).map(|place| place.join(&subject.command[0]));
        let found = places.find(|place| place.is_file());
        match &found {
            Some(place) => subject.command[0] = place.to_string_lossy().into(),
            None => println!("{} isn't installed, so it is left out.", subject.name),
        }
        found.is_some()
    });
    subjects
}

/// Reads until the output goes quiet. Returns when its last byte came, and how many there were.
fn settle(pty: &mut Pty, quiet: Duration) -> Option<(Instant, usize)> {
    let mut buffer = [0; 16_384];
    let mut painted = None;
    let mut patience = FRAME_QUIET * 5;
    let deadline = Instant::now() + IDLE;
    while let length @ 1.. = pty.read(&mut buffer, patience)
        && Instant::now() < deadline
    {
        painted = Some((Instant::now(), length + painted.map_or(0, |(_, bytes)| bytes)));
        patience = quiet;
    }
    painted
}

pub fn launch(words: &[String], home: &Path) -> (Pty, Program, Option<Duration>) {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env_clear();
    for (name, value) in
        [("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("PATH", "/usr/bin:/bin")]
    {
        command.env(name, value);
    }
    command.env("HOME", home);
    command.env("NUMGUESS_DATA_DIR", home);
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    let (mut pty, start) = Pty::open();
    let started = Instant::now();
    let program = start(command);
    let first_frame = settle(&mut pty, FRAME_QUIET).map(|(painted, _)| painted - started);
    (pty, program, first_frame)
}

fn fill_record(home: &Path, rounds: usize, kinds: usize) -> io::Result<()> {
    let line = |index: usize| {
        crate::seven_tries(index)
            .replace("\"max\":100", &format!("\"max\":{}", 100 + index % kinds))
            + "\n"
    };
    fs::create_dir(home)?;
    fs::write(home.join("rounds.jsonl"), (0..rounds).map(line).collect::<String>())
}

fn fill_history(pty: &mut Pty, guesses: usize) -> io::Result<()> {
    let entries: Vec<String> = (0..guesses).map(|index| format!("{}\r", index % 99 + 1)).collect();
    for batch in entries.chunks(500) {
        pty.keyboard.write_all(batch.concat().as_bytes())?;
        settle(pty, KEY_QUIET * 5);
    }
    Ok(())
}

/// Presses both keys, and returns the time and the bytes that the first took to paint.
pub fn press(keys: [&str; 2], pty: &mut Pty) -> io::Result<(Duration, usize)> {
    let pressed = Instant::now();
    pty.keyboard.write_all(keys[0].as_bytes())?;
    let (painted, bytes) = settle(pty, KEY_QUIET)
        .ok_or_else(|| io::Error::other(format!("{keys:?} painted nothing")))?;
    pty.keyboard.write_all(keys[1].as_bytes())?;
    settle(pty, KEY_QUIET);
    Ok((painted - pressed, bytes))
}

fn id(program: &Program) -> u32 {
    program.0.process_id().expect("every Unix process has an id")
}

pub fn median<T: Ord + Copy>(samples: &mut [T]) -> Option<T> {
    samples.sort_unstable();
    samples.get(samples.len() / 2).copied()
}

pub fn compare(numguess: &str, others: &[String]) -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let copies = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut subjects = subjects(numguess, others);
    for (index, subject) in subjects.iter_mut().enumerate() {
        if subject.command[0] == numguess {
            let copy = copies.path().join(index.to_string());
            fs::copy(numguess, &copy)?;
            subject.command[0] = copy.to_string_lossy().into();
        }
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut shuffled = || {
        let mut order: Vec<usize> = (0..subjects.len()).collect();
        order.shuffle(&mut rng);
        order
    };
    let mut samples: Vec<Samples> = subjects.iter().map(|_| Samples::default()).collect();
    for _ in 0..LAUNCHES {
        for index in shuffled() {
            let subject = &subjects[index];
            let samples = &mut samples[index];
            if subject.history == 0 && subject.opening.is_empty() {
                let (mut pty, program, first_frame) = launch(&subject.command, home.path());
                samples.first_frame.extend(first_frame);
                // Where the libraries land changes this by a tenth, so one launch isn't enough.
                press(subject.keys, &mut pty)?;
                samples.resident.push(proc::kibibytes(id(&program), "VmRSS")?);
            }
        }
    }

    let mut running = Vec::new();
    for subject in &subjects {
        let home = home.path().join(running.len().to_string());
        fill_record(&home, subject.saved_rounds, subject.saved_kinds)?;
        let (mut pty, program, _) = launch(&subject.command, &home);
        fill_history(&mut pty, subject.history)?;
        pty.keyboard.write_all(subject.opening.as_bytes())?;
        settle(&mut pty, FRAME_QUIET);
        running.push((pty, program));
    }
    for _ in 0..KEYS {
        for index in shuffled() {
            let (time, bytes) = press(subjects[index].keys, &mut running[index].0)?;
            samples[index].key_to_paint.push(time);
            samples[index].bytes.push(bytes);
        }
    }

    let ids: Vec<u32> = running.iter().map(|(_, program)| id(program)).collect();
    let switches =
        || ids.iter().map(|&id| proc::context_switches(id)).collect::<io::Result<Vec<_>>>();
    let before = switches()?;
    thread::sleep(IDLE);
    let after = switches()?;

    let peer = subjects.iter().position(|subject| subject.name == PEER);
    let peers_key = peer.and_then(|peer| median(&mut samples[peer].key_to_paint));
    println!("{:24} First frame  Key to paint  ÷ {PEER}  Bytes  Wake-ups  Resident", "");
    for (index, (subject, samples)) in subjects.iter().zip(&mut samples).enumerate() {
        let first_frame = median(&mut samples.first_frame).map(|time| format!("{time:.2?}"));
        let key = median(&mut samples.key_to_paint).unwrap_or_default();
        let ratio = peers_key.map(|peers| format!("{:.2}", key.div_duration_f64(peers)));
        println!(
            "{:24} {:>11}  {key:>12.1?}  {:>8}  {:>5}  {:>8}  {:>8}",
            subject.name,
            first_frame.unwrap_or_default(),
            ratio.unwrap_or_default(),
            median(&mut samples.bytes).unwrap_or_default(),
            after[index] - before[index],
            proc::megabytes(
                median(&mut samples.resident).unwrap_or(proc::kibibytes(ids[index], "VmRSS")?)
            ),
        );
    }
    Ok(())
}
