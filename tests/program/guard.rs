//! The terminal guard under a panic and an error, which no input can make the program itself have.
//! Each test starts itself again on a terminal, and that copy is the one to fail.

#[path = "../../src/tui/terminal.rs"]
#[expect(dead_code, reason = "suspending is tested on the real program")]
mod source;

use std::{env, io};

use super::Home;
use super::terminal::Terminal;

fn restores_after(test: &str, fail: fn() -> io::Result<()>, report: &str) -> io::Result<()> {
    if env::var_os("ON_A_TERMINAL").is_some() {
        let _guard = source::Guard::enter()?;
        crossterm::execute!(io::stdout(), crossterm::cursor::Hide)?;
        crossterm::event::read()?;
        return fail();
    }
    let (home, tests) = (Home::new(), env::current_exe()?);
    let script = format!(r#"ON_A_TERMINAL=1 "$TESTS" --exact guard::{test} --nocapture"#);
    let mut terminal = Terminal::run_with(&home, &script, &[("TESTS", &tests)]);
    terminal.wait_until("a takeover", |terminal| terminal.as_it_was() == [false; 4]);
    assert!(!terminal.send("x").exit().success());
    assert_eq!(terminal.as_it_was(), [true; 4]);
    terminal.wait_for(report);
    Ok(())
}

#[test]
fn a_panic_is_reported_on_the_main_screen() -> io::Result<()> {
    restores_after("a_panic_is_reported_on_the_main_screen", || panic!("a bug"), "a bug")
}

#[test]
fn an_error_restores_the_terminal() -> io::Result<()> {
    restores_after("an_error_restores_the_terminal", || Err(io::Error::other("no ink")), "no ink")
}
