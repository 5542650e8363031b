//! Exercises to print: one HTML file in pure ASCII, with a page for each student, or their key.

use std::fmt::Write;

use super::exercise::Exercise;
use super::marking::{COLUMNS, also_right};
use super::trace::Column;
use super::{answers, flowchart, listing};
use crate::text::{Notation, count_of, escape_markup};

/// A sheet fits both A4 and Letter, in portrait. The chart takes all the width that the listing
/// leaves, unless it would then push the table's `--rows` off a Letter page, which is the shorter.
/// It leaves a spare millimetre for each row, since a long list of inputs wraps. The line height is
/// set, because fonts differ in theirs by enough to spill a sheet.
const STYLE: &str = "\
@page { size: portrait; margin: 12mm }
body { font: 11pt/1.15 Helvetica, Arial, 'Nimbus Sans', sans-serif }
body { max-width: 192mm; margin: 0 auto }
section { break-inside: avoid }
.sheet + .sheet { break-before: page }
header { display: flex; justify-content: space-between; align-items: baseline }
h1 { font-size: 16pt; margin: 0 0 3mm }
h2 { font-size: 10pt; margin: 3mm 0 1mm }
p { margin: 3mm 0 }
.program { display: flex; gap: 2mm; align-items: start }
.program div { flex: none; max-width: 97mm }
.program p { width: 0; min-width: 100%; font-size: 9pt; margin: 1.5mm 0 }
pre { font: 8pt/1.45 Menlo, Consolas, monospace; margin: 0; white-space: pre-wrap }
svg { flex: 1; min-width: 0; max-height: calc(216mm - var(--rows) * 8mm) }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid; padding: 0 2mm; text-align: center; white-space: nowrap }
th:last-child { width: 28% }
.sheet tr { height: 7mm }
.key { font-size: 8pt }
footer { display: flex; justify-content: space-between; font-size: 9pt; margin-top: 2mm }";

/// Students mark each other's sheets by the key, and never see the guide.
const FOLLOWING: &str = "A count follows if it is the student's last count plus what this pass \
    adds, so a dash on a pass that counts never does. An Output follows if the program would print \
    it with the student's count for that pass.";

pub fn sheets(exercises: &[Exercise], seed: u64) -> String {
    let sheets = (1..).zip(exercises).map(|(number, exercise)| sheet(exercise, number, seed));
    document(&format!("Trace tables, seed {seed}"), sheets)
}

fn sheet(exercise: &Exercise, number: usize, seed: u64) -> String {
    let algorithm = exercise.algorithm;
    let level = algorithm.level;
    let name = "_".repeat(28);
    let lines = (1..).zip(listing::until_loop(algorithm));
    let code: Vec<String> = lines.map(|(line, code)| format!("{line:2} {}", code.text)).collect();
    let code = escape_markup(&code.join("\n"));
    let [counter, decisions, output, marking] = answers::instructions(algorithm);
    let output = answers::with_two_outputs_hint(&output, algorithm);
    let marks = marks(exercise);
    let chart = flowchart::svg(algorithm);
    let givens = givens(exercise);
    let rules = escape_markup(&exercise.rules(Notation::Plain));
    let table = table(exercise, |pass, column| pass == 0 || !COLUMNS.contains(&column));
    let rows = 1 + exercise.trace().row_count();
    format!(
        "<section class=\"sheet\" style=\"--rows: {rows}\">\n\
         <header><h1>Trace table: {level}, sheet {number}</h1><span>Name: {name}</span></header>\n\
         <div class=\"program\">\n<div>\n\
         <p>The listing and the flowchart show the same game.</p>\n\
         <pre>{code}</pre>\n\
         <p>Fill in a row for each pass through the loop. {marking}</p>\n\
         <p>{counter}<br>{decisions}<br>{output}</p>\n\
         </div>\n{chart}\n</div>\n\
         <p><b>{givens}</b><br>{rules}</p>\n\
         {table}\n\
         <footer>numguess, seed {seed}, level {level}, sheet {number}\
         <b>____ of {marks}</b></footer>\n</section>"
    )
}

pub fn key(exercises: &[Exercise], seed: u64) -> String {
    let program =
        |first: &Exercise| format!("{}. {}", first.algorithm.level, first.rules_in_brief());
    let program = exercises.first().map(program).unwrap_or_default();
    let title = escape_markup(&format!("Answers, seed {seed}, level {program}"));
    let section = |(number, exercise): (usize, &Exercise)| {
        let givens = givens(exercise);
        let table = table(exercise, |_, _| true);
        let heading = format!("<h2>Sheet {number}, out of {}. {givens}</h2>", marks(exercise));
        format!("<section class=\"key\">\n{heading}\n{table}\n</section>")
    };
    let rule = exercises.first().map(|it| answers::marking_rule(it.algorithm)).unwrap_or_default();
    let mut heading =
        format!("<h1>{title}</h1>\n<p>{rule} A blank counts as a dash.</p>\n<p>{FOLLOWING}</p>");
    // Only an entry that isn't a guess skips the comparison.
    if exercises.iter().any(|exercise| exercise.round.tries() < exercise.passes()) {
        heading += "\n<p>A pass that skips <i>guess = secret?</i> still meets that test on the \
                    <i>until</i> line, so No is as right as a dash. A dash also does for a \
                    counter that is unchanged.</p>";
    }
    document(&title, [heading].into_iter().chain((1..).zip(exercises).map(section)))
}

fn document(title: &str, parts: impl Iterator<Item = String>) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>\n{STYLE}\n</style>\n</head>\n<body>\n{}\n</body>\n</html>",
        parts.collect::<Vec<_>>().join("\n")
    )
}

fn marks(exercise: &Exercise) -> String {
    count_of(exercise.passes(), "mark", "marks")
}

fn givens(exercise: &Exercise) -> String {
    format!("The secret is {}. {}", exercise.secret, escape_markup(&exercise.inputs()))
}

fn table(exercise: &Exercise, is_shown: impl Fn(usize, Column) -> bool) -> String {
    let trace = exercise.trace();
    let mut table = "<table>\n<tr>".to_owned();
    for column in trace.columns() {
        let _ = write!(table, "<th>{}</th>", escape_markup(column.heading()));
    }
    for pass in 0..trace.row_count() {
        table += "</tr>\n<tr>";
        for &column in trace.columns() {
            let answers = [Some(trace.cell(pass, column)), also_right(trace, pass, column)];
            let shown = answers.iter().flatten().filter(|_| is_shown(pass, column));
            let texts: Vec<String> = shown.map(|cell| cell.as_answer(Notation::Plain)).collect();
            let _ = write!(table, "<td>{}</td>", escape_markup(&texts.join(" or ")));
        }
    }
    table + "</tr>\n</table>"
}
