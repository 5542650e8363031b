//! Runs the real program as people and scripts do. Each test has a home directory of its own.

#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod guard;
#[cfg(unix)]
mod heard;
#[cfg(target_os = "linux")]
mod job_control;
mod layers;
mod lesson;
mod line_mode;
mod pasted;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
#[cfg(unix)]
mod record;
mod released;
#[cfg(unix)]
#[path = "../../src/signals.rs"]
#[expect(dead_code, reason = "only the guard that `guard.rs` tests needs it")]
mod signals;
mod subcommands;
#[cfg(unix)]
mod terminal;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

const NUMGUESS: &str = env!("CARGO_BIN_EXE_numguess");
/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

struct Home(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    stdout: String,
    stderr: String,
    code: Option<i32>,
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    fn variables(&self) -> [(&'static str, OsString); 3] {
        [
            ("HOME", self.0.path().into()),
            ("NUMGUESS_DATA_DIR", self.data().into()),
            ("PATH", search_path()),
        ]
    }

    fn command(&self, program: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(program);
        command.envs(self.variables()).current_dir(self.0.path()).timeout(DEADLINE);
        command
    }

    /// Runs numguess with arguments that are separated by spaces.
    fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        Ran::of(self.command(NUMGUESS).args(arguments.split_whitespace()).write_stdin(input))
    }

    fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&self.run("stats --json", "").stdout).unwrap()
    }
}

impl Ran {
    fn of(command: &mut assert_cmd::Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            stdout: text(output.stdout),
            stderr: text(output.stderr),
            code: output.status.code(),
        }
    }
}

/// Makes `numguess` in a script the program under test, whatever characters its path holds.
fn search_path() -> OsString {
    let ours = Path::new(NUMGUESS).parent().unwrap().to_owned();
    let others = env::var_os("PATH").unwrap();
    env::join_paths([ours].into_iter().chain(env::split_paths(&others))).unwrap()
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    Home::new().run(arguments, input)
}

#[track_caller]
fn assert_has(text: &str, expected: &str) {
    assert!(text.contains(expected), "no {expected:?} in\n{text}");
}
