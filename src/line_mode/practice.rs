//! Practice in line mode: one cell a line, row by row.

use std::io;

use super::console::{Console, Source, YES_OR_NO, yes_or_no};
use super::views::write_listing;
use crate::lesson::answers::{self, Unreadable};
use crate::lesson::{Algorithm, Column, Marking, Practice, feedback, marking};
use crate::model::Entry;
use crate::text::{self, Notation};

const HELP: &str = "Fill in the trace table, a cell at a time. \
                    /listing gives the program, /undo takes your last answer back, \
                    /help repeats this, and /quit leaves.";
const HELP_BETWEEN_TABLES: &str =
    "Yes deals the next exercise, /listing gives the program, and /quit leaves.";

/// Says whether the last table was all right. An input that ends too soon is an error.
pub fn run(mut practice: Practice, console: &mut Console) -> io::Result<bool> {
    console.out.say(HELP)?;
    // Heard, the listing is long, so it waits to be asked for.
    if console.out.notation != Notation::Spoken {
        write_listing(practice.exercise().algorithm, &[], &mut console.out)?;
    }
    // After the listing, which would push them off the screen.
    console.out.say_all(answers::instructions(practice.exercise().algorithm))?;
    loop {
        let Some(marking) = fill_in(&mut practice, console)? else { return Ok(false) };
        let algorithm = practice.exercise().algorithm;
        let out = &mut console.out;
        out.say(&feedback::score(&marking))?;
        out.say_all(feedback::lost_passes(&marking))?;
        out.say_all(feedback::stopped_following(&marking, algorithm))?;
        out.say_all(feedback::corrections(&practice, &marking, out.notation))?;
        out.say_all(feedback::followed_through(&marking))?;
        out.say_all(marking.mistakes.iter().copied().map(feedback::diagnosis))?;
        out.say_all(practice.results.last().cloned())?;
        if console.source == Source::Pipe || !offer_another(algorithm, console)? {
            return Ok(marking.is_all_right());
        }
        practice.deal_next();
    }
}

/// `None` if the student leaves.
fn fill_in(practice: &mut Practice, console: &mut Console) -> io::Result<Option<Marking>> {
    console.begin_round();
    let algorithm = practice.exercise().algorithm;
    let notation = console.out.notation;
    console.out.say(&format!("{}. {}", practice.title(notation), practice.exercise().inputs()))?;
    console.out.say(&practice.exercise().rules(notation))?;
    console.out.say(&possible_outputs(algorithm))?;
    let mut first_refusal: Option<String> = None;
    while let Some((pass, column)) = practice.current_cell() {
        let prompt = prompt(practice, pass, column, console);
        let Some(entry) = console.ask(&prompt)? else {
            let place = format!("The input ended in pass {pass}, before the table was full");
            let error = io::Error::other(place + &first_refusal.unwrap_or_default());
            return if console.source == Source::Pipe { Err(error) } else { Ok(None) };
        };
        match entry.text().to_lowercase().as_str() {
            "/quit" => return Ok(None),
            "/listing" => write_listing(algorithm, &[], &mut console.out)?,
            "/undo" if practice.undo() => {}
            "/undo" => console.out.say(text::round::NOTHING_TO_UNDO)?,
            command if command.starts_with('/') => {
                console.out.say(HELP)?;
                console.out.say_all(answers::instructions(algorithm))?;
            }
            _ => {
                // In a pipe no key is held down, so a blank line is meant.
                let is_a_dash = console.source == Source::Pipe && entry.text().is_empty();
                let entry = if is_a_dash { Entry::new("-") } else { entry };
                let Err(unreadable) = practice.answer(&entry) else { continue };
                let echo = text::echo(&entry);
                let note = format!(". The first line that couldn't be read was \"{echo}\"");
                first_refusal.get_or_insert(note);
                refuse(&entry, unreadable, column, algorithm, console)?;
            }
        }
    }
    Ok(practice.marking())
}

fn prompt(practice: &Practice, pass: usize, column: Column, console: &Console) -> String {
    let notation = console.out.notation;
    let name = column.name(notation);
    let prompt = format!("{name}{} ", if name.ends_with('?') { "" } else { ":" });
    if column == marking::COLUMNS[0] {
        let guess = practice.cell(pass, Column::Guess).text(notation);
        format!("Pass {pass}: guess is {guess}.\n{prompt}")
    } else if column == Column::Output && repeats_outputs(console) {
        format!("{}\n{prompt}", possible_outputs(practice.exercise().algorithm))
    } else {
        prompt
    }
}

fn refuse(
    entry: &Entry,
    unreadable: Unreadable,
    column: Column,
    algorithm: Algorithm,
    console: &mut Console,
) -> io::Result<()> {
    if unreadable == Unreadable::NoOutput {
        return console.out.say(unreadable.sentence());
    }
    let why = format!("{} {}", unreadable.sentence(), answers::what_to_write(column));
    console.out.say(&console.refusal(&why, entry))?;
    if column == Column::Output && !repeats_outputs(console) {
        console.out.say(&possible_outputs(algorithm))?;
    }
    Ok(())
}

/// On a screen the list would scroll away. Heard, it would be tedious on every row.
fn repeats_outputs(console: &Console) -> bool {
    console.source == Source::Terminal && console.out.notation != Notation::Spoken
}

fn possible_outputs(algorithm: Algorithm) -> String {
    answers::with_two_outputs_hint(&answers::possible_outputs(algorithm), algorithm)
}

fn offer_another(algorithm: Algorithm, console: &mut Console) -> io::Result<bool> {
    while let Some(entry) = console.ask("Another? (yes, no, /listing): ")? {
        match (yes_or_no(&entry), entry.text().to_lowercase().as_str()) {
            (Some(wanted), _) => return Ok(wanted),
            (None, "/quit") => break,
            (None, "/listing") => write_listing(algorithm, &[], &mut console.out)?,
            (None, "/help") => console.out.say(HELP_BETWEEN_TABLES)?,
            (None, _) => console.out.say(&console.refusal(YES_OR_NO, &entry))?,
        }
    }
    Ok(false)
}
