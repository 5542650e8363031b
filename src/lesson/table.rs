//! Writes the trace table as text, Markdown or CSV. What a player typed stays text in each.
//!
//! Cells take their ASCII stand-ins before they are escaped, since a stand-in may be markup.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::trace::{Cell, Trace};
use crate::text::{Charset, Notation};

pub fn lines(trace: Trace, charset: Charset) -> impl Iterator<Item = String> {
    aligned(trace, move |cell| shown(cell, charset)).map(|row| row.join(" | ").trim_end().into())
}

pub fn write_markdown(trace: Trace, charset: Charset, out: &mut dyn Write) -> io::Result<()> {
    for (index, row) in aligned(trace, |cell| markdown_cell(cell, charset)).enumerate() {
        writeln!(out, "| {} |", row.join(" | "))?;
        if index == 0 {
            let rules: Vec<String> = row.iter().map(|cell| "-".repeat(cell.width())).collect();
            writeln!(out, "| {} |", rules.join(" | "))?;
        }
    }
    Ok(())
}

pub fn write_csv(trace: Trace, charset: Charset, out: &mut dyn Write) -> io::Result<()> {
    // Built in memory, because the csv crate's errors hide a broken pipe.
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(trace.columns().iter().map(|column| column.heading()))?;
    for row in trace.rows() {
        sheet.write_record(row.iter().map(|cell| csv_cell(cell, charset)))?;
    }
    sheet.flush()?;
    out.write_all(sheet.get_ref())
}

fn shown(cell: &Cell, charset: Charset) -> String {
    charset.convert(cell.text(Notation::Plain))
}

/// The headings and then the rows, with each column padded to one width.
fn aligned(
    trace: Trace,
    show: impl Fn(&Cell) -> String + Copy,
) -> impl Iterator<Item = Vec<String>> {
    let table = move || {
        let headings: Vec<String> =
            trace.columns().iter().map(|column| column.heading().into()).collect();
        [headings].into_iter().chain(trace.rows().map(move |row| row.iter().map(show).collect()))
    };
    let mut widths = vec![0; trace.columns().len()];
    for row in table() {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let pad = |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width());
    table().map(move |row| row.iter().zip(&widths).map(pad).collect())
}

fn markdown_cell(cell: &Cell, charset: Charset) -> String {
    let shown = shown(cell, charset);
    if !matches!(cell, Cell::Typed(_)) {
        return shown;
    }
    let mut escaped = String::new();
    for (index, symbol) in shown.char_indices() {
        if makes_a_link(shown.split_at(index)) {
            // No backslash stops GitHub from linking an address, but a comment within it does.
            escaped += "<!-- -->";
        }
        if symbol.is_ascii_punctuation() && !"+-=,.".contains(symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}

/// Whether this is the dot of `www.`, or the `@` of an email address.
fn makes_a_link((before, after): (&str, &str)) -> bool {
    let is_web = after.starts_with('.') && before.to_lowercase().ends_with("www");
    let is_email = after.starts_with('@') && !before.is_empty() && after.contains('.');
    is_web || is_email
}

fn csv_cell(cell: &Cell, charset: Charset) -> String {
    let shown = shown(cell, charset);
    match cell {
        Cell::Dash => String::new(),
        Cell::Typed(_) if is_formula(&shown) => format!("'{shown}"),
        _ => shown,
    }
}

/// Whether a spreadsheet would compute this. A plain negative number is only a number.
fn is_formula(typed: &str) -> bool {
    let is_negative_number = typed.starts_with('-') && typed.parse::<i64>().is_ok();
    typed.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_negative_number
}
