//! Stopping, continuing and killing the game under a shell. Linux tells a process's state in /proc.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use super::Home;
use super::record::endings;
use super::terminal::{Terminal, eventually};

/// A game that writes its process id down first.
const GAME: &str = "sh -c 'echo $$ > id; exec numguess --secret 42'";
const SHELLS: [&str; 2] = ["sh -i", "bash --norc -i"];

fn shell(home: &Home, shell: &str) -> Terminal {
    // A child inherits an ignored signal but not a caught one, and our parent may ignore these.
    for signal in [Signal::TSTP, Signal::TTIN, Signal::TTOU] {
        signal_hook::flag::register(signal.as_raw(), std::sync::Arc::default()).unwrap();
    }
    // Bash would turn bracketed paste on at each prompt, and hide whether the game left it on.
    fs::write(home.0.path().join(".inputrc"), "set enable-bracketed-paste off\n").unwrap();
    let mut terminal = Terminal::run(home, &format!("PS1='ready: ' exec {shell}"));
    terminal.wait_for("ready:");
    terminal
}

fn is_at_a_prompt(terminal: &mut Terminal) -> bool {
    terminal.screen().contents().trim_end().ends_with("ready:")
}

fn id(home: &Home) -> Pid {
    let read = || fs::read_to_string(home.0.path().join("id")).ok()?.trim().parse().ok();
    eventually("a process id", || read().is_some());
    Pid::from_raw(read().unwrap()).unwrap()
}

fn is_in_state(game: Pid, state: &str) -> bool {
    let status = fs::read_to_string(format!("/proc/{game}/status"));
    status.map_or(state == "Z", |status| status.contains(&format!("State:\t{state}")))
}

fn wait_for_stop(game: Pid) {
    eventually("a stop", || is_in_state(game, "T"));
}

fn wait_for_end(game: Pid) {
    eventually("the game's end", || is_in_state(game, "Z"));
}

/// Plays a little, lets `stop` stop the game, and checks that `fg` brings the same round back.
fn comes_back(shell_command: &str, command: &str, stop: impl Fn(&mut Terminal, &Home)) {
    let home = Home::new();
    let mut terminal = shell(&home, shell_command);
    terminal.send(&format!("{command}\r")).wait_for("? help");
    terminal.send("50\r").wait_for("49 left").send("2").wait_for("> 2");
    stop(&mut terminal, &home);
    terminal.wipe().send("fg\n").wait_for("49 left").wait_for("> 2").wait_for("? help");
    assert!(terminal.screen().alternate_screen() && terminal.screen().bracketed_paste());
    // Only raw mode passes a key on before Enter.
    terminal.send("?").wait_for("Help").send("\r5\r").wait_for("25 is too low.");
}

#[test]
fn ctrl_z_then_fg_repaints_the_same_round() {
    for command in ["numguess --secret 42", "sh -c 'numguess --secret 42; true'"] {
        comes_back("sh -i", command, |terminal, _| {
            terminal.send("\x1a").wait_for("Stopped").wait_until("the next prompt", is_at_a_prompt);
            assert_eq!(terminal.as_it_was()[1..], [true; 3]);
        });
    }
}

#[test]
fn ctrl_z_gives_the_mouse_back_until_fg() {
    let home = Home::new();
    let mut terminal = shell(&home, "sh -i");
    terminal.send("numguess --mode reverse\r").wait_for("? help");
    assert!(!terminal.send("\x1a").wait_for("Stopped").has_the_mouse());
    assert!(terminal.wipe().send("fg\n").wait_for("? help").has_the_mouse());
}

#[test]
fn a_stop_from_outside_comes_back_as_ctrl_z_does() {
    for shell in SHELLS {
        for signal in [Signal::TSTP, Signal::STOP] {
            comes_back(shell, GAME, |terminal, home| {
                kill_process(id(home), signal).unwrap();
                terminal.wait_for("Stopped");
                assert_eq!(terminal.screen().alternate_screen(), signal == Signal::STOP);
            });
        }
    }
}

#[test]
fn fg_works_after_bg_even_under_a_wrapper() {
    for (shell, command) in [("sh -i", GAME.into()), (SHELLS[1], format!("({GAME}; echo x)"))] {
        comes_back(shell, &command, |terminal, home| {
            // The shell's `wait` returns once it has seen the job stop again.
            terminal.send("\x1a").wait_for("Stopped").send("bg; wait %1; echo $((6 * 7))nd\r");
            terminal.wait_for("42nd");
            wait_for_stop(id(home));
        });
    }
}

#[test]
fn a_stop_from_outside_stops_a_wrapper_too() {
    comes_back(SHELLS[1], &format!("({GAME}; echo x)"), |terminal, home| {
        kill_process(id(home), Signal::TSTP).unwrap();
        terminal.wait_for("Stopped");
    });
}

#[test]
fn a_game_started_in_the_background_can_be_killed() {
    let home = Home::new();
    let mut terminal = shell(&home, "bash --norc -i");
    terminal.send(&format!("{GAME} &\r"));
    wait_for_stop(id(&home));
    terminal.send("jobs; kill %1\r");
    wait_for_end(id(&home));
}

#[test]
fn a_stopped_game_can_be_killed_even_after_bg() {
    for before in [":", "bg; sleep 0.2"] {
        let home = Home::new();
        let mut terminal = shell(&home, "bash --norc -i");
        terminal.send(&format!("{GAME}\r")).wait_for("? help").send("\x1a").wait_for("Stopped");
        terminal.send(&format!("{before}; jobs; kill %1\r"));
        wait_for_end(id(&home));
    }
}

#[test]
fn line_mode_comes_back_from_a_stop_and_saves_its_round_when_it_is_killed_in_one() {
    let home = Home::new();
    let mut terminal = shell(&home, "bash --norc -i");
    terminal.send(&format!("{}\r", GAME.replace("--secret 42", "--seed 7 --plain")));
    terminal.wait_for("(1-100)").send("\x1a").wait_for("Stopped");
    terminal.send("bg; wait %1; echo $((6 * 7))nd\r").wait_for("42nd");
    wait_for_stop(id(&home));
    terminal.send("fg\r50\r").wait_for("Too High").wipe().send("\x1a").wait_for("Stopped");
    terminal.send("kill %1\r");
    wait_for_end(id(&home));
    assert_eq!(endings(&home), ["gave_up"]);
}

#[test]
fn ctrl_z_does_no_harm_where_no_shell_could_resume() {
    let home = Home::new();
    Terminal::play(&home, "--secret 42").send("\x1a42\r").wait_for("Correct!");
}

#[test]
fn a_second_signal_ends_a_game_whose_terminal_is_not_reading() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, "--seed 7");
    let game = terminal.send("50\r").wait_for("49 left").id();
    // Each Tab draws a new view, until the terminal's buffer is full and the game reads no more.
    let bytes_read = || {
        let counts = fs::read_to_string(format!("/proc/{game}/io")).unwrap();
        counts.lines().next().map(String::from)
    };
    let (mut last, mut unread) = (None, 0);
    eventually("a stalled write", || {
        let now = bytes_read();
        unread = if now == last { unread + 1 } else { 0 };
        last = now;
        terminal.send_unread("\t");
        unread > 20
    });
    eventually("the game's end", || {
        terminal.signal(Signal::TERM);
        is_in_state(game, "Z")
    });
    assert!(terminal.as_it_was()[0], "raw mode was left on");
    assert_eq!(endings(&home), ["gave_up"]);
}
