//! A terminal to test on: a real pty, and an emulator that keeps its screen.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, ExitStatus, PtySize};
use rustix::process::{Pid, Signal, kill_process};

use super::pty::{Program, Pty, SIZE};
use super::{DEADLINE, Home};

const GLANCE: Duration = Duration::from_millis(10);

pub struct Terminal {
    pty: Pty,
    program: Program,
    emulator: vt100::Parser,
    modes_at_start: String,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
}

impl Terminal {
    /// Runs a shell script, in which `numguess` is the program under test.
    pub fn run(home: &Home, script: &str) -> Self {
        Self::run_with(home, script, &[])
    }

    /// The same, with paths in variables, since the shell would misread some in the script itself.
    pub fn run_with(home: &Home, script: &str, paths: &[(&str, &Path)]) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        command.cwd(home.0.path());
        for (name, value) in home.variables() {
            command.env(name, value);
        }
        for (name, path) in paths {
            command.env(name, path);
        }
        let (pty, start) = Pty::open();
        let modes_at_start = line_discipline(&pty);
        let emulator =
            vt100::Parser::new(SIZE.rows.try_into().unwrap(), SIZE.cols.try_into().unwrap(), 0);
        Self { pty, program: start(command), emulator, modes_at_start, output: Vec::new() }
    }

    /// Starts the full screen, and waits for its first frame.
    pub fn play(home: &Home, flags: &str) -> Self {
        let mut terminal = Self::run(home, &format!("exec numguess {flags}"));
        terminal.wait_for("? help");
        terminal
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    fn read(&mut self) -> usize {
        let mut buffer = [0; 4096];
        let length = self.pty.read(&mut buffer, GLANCE);
        self.emulator.process(&buffer[..length]);
        self.output.extend(&buffer[..length]);
        length
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut is_ready: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + DEADLINE;
        while !is_ready(self) {
            assert!(Instant::now() < deadline, "never got {what:?}:\n{}", self.screen().contents());
            self.read();
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.screen().contents().contains(text));
        self
    }

    /// Sends keys in one write, reading meanwhile so that neither side's buffer can fill.
    #[track_caller]
    pub fn send(&mut self, keys: &str) -> &mut Self {
        let mut keyboard = std::mem::replace(&mut self.pty.keyboard, Box::new(std::io::sink()));
        let keys = keys.to_owned();
        let typist = thread::spawn(move || keyboard.write_all(keys.as_bytes()).map(|()| keyboard));
        self.wait_until("room for the keys", |_| typist.is_finished());
        self.pty.keyboard = typist.join().unwrap().unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.pty.master.resize(PtySize { rows, cols, ..SIZE }).unwrap();
        self
    }

    /// Makes the pty report 0×0, which not every `stty` can do. The emulator keeps its size.
    pub fn forget_its_size(&mut self) -> &mut Self {
        self.pty.master.resize(PtySize { rows: 0, cols: 0, ..SIZE }).unwrap();
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.id(), signal).unwrap();
    }

    pub fn id(&self) -> Pid {
        Pid::from_raw(self.program.0.process_id().unwrap().try_into().unwrap()).unwrap()
    }

    /// Presses keys without reading the screen, as a terminal that has stalled would.
    pub fn send_unread(&mut self, keys: &str) {
        self.pty.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Wipes the screen, unknown to the program.
    pub fn wipe(&mut self) -> &mut Self {
        self.emulator.process(b"\x1b[2J");
        self
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until("an exit", |terminal| terminal.program.0.try_wait().unwrap().is_some());
        while self.read() > 0 {}
        self.program.0.wait().unwrap()
    }

    /// Closes the terminal under the program, and waits for the program to end.
    #[track_caller]
    pub fn close(self) {
        let Self { pty, mut program, .. } = self;
        drop(pty);
        eventually("the program's end", || program.0.try_wait().unwrap().is_some());
    }

    pub fn has_the_mouse(&self) -> bool {
        self.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    /// The line discipline, the main screen, the cursor and the paste mode: each as it was?
    pub fn as_it_was(&self) -> [bool; 4] {
        [
            line_discipline(&self.pty) == self.modes_at_start,
            !self.screen().alternate_screen(),
            !self.screen().hide_cursor(),
            !self.screen().bracketed_paste(),
        ]
    }
}

/// Waits for something that isn't on the screen, without reading the screen.
#[track_caller]
pub fn eventually(what: &str, mut is_ready: impl FnMut() -> bool) {
    let deadline = Instant::now() + DEADLINE;
    while !is_ready() {
        assert!(Instant::now() < deadline, "never got {what}");
        thread::park_timeout(GLANCE);
    }
}

fn line_discipline(pty: &Pty) -> String {
    format!("{:?}", pty.master.get_termios().unwrap())
}
