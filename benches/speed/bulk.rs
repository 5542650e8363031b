//! Large inputs and the solver, through line mode.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::proc;

/// A line-mode game that is kept running, so that its peak memory can be read.
struct Game {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Game {
    fn start(numguess: &str, flags: &str, data: &Path) -> io::Result<Self> {
        let mut command = Command::new(numguess);
        command.args(flags.split_whitespace()).env("NUMGUESS_DATA_DIR", data);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let mut game = Self { child, input, output: BufReader::new(output) };
        game.time(&b"/status\n"[..], "after 0 tries")?;
        Ok(game)
    }

    /// Sends `input`, and waits for a line that holds `reply`.
    fn time(&mut self, mut input: impl Read + Send, reply: &str) -> io::Result<(Duration, String)> {
        let started = Instant::now();
        thread::scope(|scope| {
            scope.spawn(|| io::copy(&mut input, &mut self.input));
            for line in (&mut self.output).lines() {
                let line = line?;
                if line.contains(reply) {
                    return Ok((started.elapsed(), line));
                }
            }
            Err(io::Error::other(format!("no {reply:?} came")))
        })
    }

    fn report(mut self, name: &str, input: impl Read + Send, reply: &str) -> io::Result<()> {
        let (time, _) = self.time(input, reply)?;
        let peak = proc::megabytes(proc::kibibytes(self.child.id(), "VmHWM")?);
        println!("{name}: {time:.2?}, at most {peak}");
        Ok(())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn measure(numguess: &str) -> io::Result<()> {
    let data = tempfile::tempdir()?;
    let start = |flags: &str| Game::start(numguess, flags, data.path());
    println!();

    let guesses = "50\n".repeat(1_999_990) + "/status\n";
    start("--secret 1")?.report(
        "Two million guesses",
        guesses.as_bytes(),
        "after 1999990 tries",
    )?;
    let line = io::repeat(b'9').take(64 << 20).chain(&b"\n/status\n"[..]);
    start("--secret 1")?.report("A 64 MiB line", line, "after 0 tries")?;

    for rounds in [100_000, 1_000_000] {
        let mut file = BufWriter::new(File::create(data.path().join("rounds.jsonl"))?);
        (0..rounds).try_for_each(|id| writeln!(file, "{}", crate::seven_tries(id)))?;
        file.into_inner()?.sync_all()?;
        start("")?.report(&format!("Summing {rounds} rounds"), &b"/stats\n"[..], "Played")?;
    }

    // 768 is the smallest range that takes 14 guesses, so ruling 13 out is hardest near it.
    // A limit that is one short makes each tip work out the chance of winning too.
    for (count, limit) in [(100, 10), (768, 14), (1000, 14), (1000, 13)] {
        let mut slowest = Duration::ZERO;
        for seed in 0..20 {
            let mut game =
                start(&format!("--mode liar --max {count} --limit {limit} --seed {seed}"))?;
            while let Ok((time, tip)) = game.time(&b"/tip\n"[..], "Tip: guess ") {
                slowest = slowest.max(time);
                let guess = tip.split([' ', '.']).nth(2).unwrap_or_default();
                writeln!(game.input, "{guess}")?;
            }
        }
        println!("Slowest liar tip in 20 rounds of {count} numbers, limit {limit}: {slowest:.1?}");
    }
    Ok(())
}
