//! `cargo bench` measures numguess beside its peers. `docs/performance.md` has the method.
//!
//! `cargo bench -- 'vi' 'less README.md'` adds any other terminal programs to the comparison.

#[cfg(target_os = "linux")]
mod bulk;
#[cfg(target_os = "linux")]
mod daily;
#[cfg(target_os = "linux")]
mod proc;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod screen;

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    let numguess = env!("CARGO_BIN_EXE_numguess");
    let others: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    screen::compare(numguess, &others)?;
    daily::measure(numguess)?;
    bulk::measure(numguess)?;
    println!("Binary: {} kB", std::fs::metadata(numguess)?.len() / 1000);
    Ok(())
}

/// A saved classic round.
#[cfg(target_os = "linux")]
fn seven_tries(id: usize) -> String {
    let line = include_str!("../../tests/fixtures/v1/rounds.jsonl").lines().nth(2);
    with_id(line.expect("the fixture has it"), &format!("{id:016x}"))
}

#[cfg(target_os = "linux")]
fn with_id(line: &str, id: &str) -> String {
    line.replacen(',', &format!(",\"id\":\"{id}\","), 1)
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmark reads /proc, so it runs on Linux only.");
}
