//! Exercises to print: one HTML file in pure ASCII, with a page for each student, or their key.

use std::fmt::Write;

use super::exercise::Exercise;
use super::marking::COLUMNS;
use super::trace::{Cell, Column};
use super::{answers, flowchart, listing};
use crate::text::{Notation, escape_markup};

/// A page's content fits both A4 and Letter.
const STYLE: &str = "\
@page { margin: 14mm }
body { font: 11pt Helvetica, Arial, sans-serif; max-width: 180mm; margin: 0 auto }
section { break-inside: avoid }
.sheet + .sheet { break-before: page }
header { display: flex; justify-content: space-between; align-items: baseline }
h1 { font-size: 16pt; margin: 4mm 0 }
h2 { font-size: 10pt; margin: 3mm 0 1mm }
.program { display: flex; gap: 3mm; align-items: center; margin: 6mm 0 }
pre { font: 8pt/1.6 Menlo, Consolas, monospace; margin: 0; flex: none }
svg { flex: 1; min-width: 0; max-height: 110mm }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid; padding: 0 2mm; text-align: center; white-space: nowrap }
th:last-child { width: 28% }
.sheet td, .sheet th { height: 8.5mm }
.key { font-size: 8pt }
footer { font-size: 9pt; margin-top: 4mm }";

pub fn sheets(exercises: &[Exercise], seed: u64) -> String {
    let sheet = |(number, exercise): (usize, &Exercise)| {
        let algorithm = exercise.algorithm;
        let level = exercise.algorithm.level;
        let lines = (1..).zip(listing::until_loop(algorithm));
        let code: Vec<String> =
            lines.map(|(line, code)| format!("{line:2} {}", code.text)).collect();
        format!(
            "<section class=\"sheet\">\n\
             <header><h1>Trace table: {level}, sheet {number}</h1><span>Name: {}</span></header>\n\
             <p>The listing and the flowchart show the same guessing game.</p>\n\
             <div class=\"program\">\n<pre>{}</pre>\n{}\n</div>\n\
             <p><b>{}</b><br>{}</p>\n\
             <p>Fill in a row for each pass through the loop. Write Yes or No for a decision, \
             and a dash if the pass doesn't reach it.<br><i>Output:</i> {}</p>\n{}\n\
             <footer>numguess, seed {seed}, level {level}, sheet {number}</footer>\n</section>",
            "_".repeat(28),
            escape_markup(&code.join("\n")),
            flowchart::svg(algorithm),
            givens(exercise),
            escape_markup(&exercise.rules(Notation::Plain)),
            answers::what_to_write(Column::Output, algorithm),
            table(exercise, |pass, column| pass == 0 || !COLUMNS.contains(&column)),
        )
    };
    document(&format!("Trace tables, seed {seed}"), (1..).zip(exercises).map(sheet))
}

pub fn key(exercises: &[Exercise], seed: u64) -> String {
    let level = exercises.first().map_or("", |exercise| exercise.algorithm.level.into());
    let title = format!("Answers, seed {seed}, level {level}");
    let section = |(number, exercise): (usize, &Exercise)| {
        let givens = givens(exercise);
        let table = table(exercise, |_, _| true);
        format!("<section class=\"key\">\n<h2>Sheet {number}. {givens}</h2>\n{table}\n</section>")
    };
    let heading = format!(
        "<h1>{title}</h1>\n<p>A pass that skips <i>guess = secret?</i> still meets that test on \
         the <i>until</i> line, so No is as right as a dash.</p>"
    );
    document(&title, [heading].into_iter().chain((1..).zip(exercises).map(section)))
}

fn document(title: &str, parts: impl Iterator<Item = String>) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>\n{STYLE}\n</style>\n</head>\n<body>\n{}\n</body>\n</html>",
        parts.collect::<Vec<_>>().join("\n")
    )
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
            let cell = if is_shown(pass, column) { trace.cell(pass, column) } else { Cell::Empty };
            let or_no = pass > 0 && column == Column::Equal && cell == Cell::Dash;
            let text = escape_markup(&cell.text(Notation::Plain));
            let _ = write!(table, "<td>{text}{}</td>", if or_no { " or No" } else { "" });
        }
    }
    table + "</tr>\n</table>"
}
