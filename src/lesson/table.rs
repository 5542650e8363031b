//! Writes the trace table as text, Markdown or CSV. What a player typed stays text in each.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::lesson::trace::{Cell, Trace};
use crate::text::format;

pub fn write_table(trace: Trace, out: &mut dyn Write) -> io::Result<()> {
    for row in aligned(trace, format::cell) {
        writeln!(out, "{}", row.join(" | ").trim_end())?;
    }
    Ok(())
}

pub fn write_markdown(trace: Trace, out: &mut dyn Write) -> io::Result<()> {
    for (index, row) in aligned(trace, markdown_cell).enumerate() {
        writeln!(out, "| {} |", row.join(" | "))?;
        if index == 0 {
            let rules: Vec<String> = row.iter().map(|cell| "-".repeat(cell.width())).collect();
            writeln!(out, "| {} |", rules.join(" | "))?;
        }
    }
    Ok(())
}

pub fn write_csv(trace: Trace, out: &mut dyn Write) -> io::Result<()> {
    // Built in memory, because the csv crate's errors hide a broken pipe.
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(trace.headings())?;
    for row in trace.rows() {
        sheet.write_record(row.iter().map(csv_cell))?;
    }
    sheet.flush()?;
    out.write_all(sheet.get_ref())
}

/// The headings and then the rows, with each column padded to one width.
fn aligned(trace: Trace, show: fn(&Cell) -> String) -> impl Iterator<Item = Vec<String>> {
    let table = move || {
        let headings: Vec<String> = trace.headings().map(String::from).collect();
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

fn markdown_cell(cell: &Cell) -> String {
    let mut escaped = String::new();
    for symbol in format::cell(cell).chars() {
        let is_markup = symbol.is_ascii_punctuation() && !"+-=,.".contains(symbol);
        if is_markup && matches!(cell, Cell::Typed(_)) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}

fn csv_cell(cell: &Cell) -> String {
    let shown = format::cell(cell);
    match cell {
        Cell::Dash => String::new(),
        Cell::Typed(_) if is_formula(&shown) => format!("'{shown}"),
        Cell::Typed(_) | Cell::Text(_) => shown,
    }
}

/// Whether a spreadsheet would compute this. A plain negative number is only a number.
fn is_formula(typed: &str) -> bool {
    let is_negative_number = typed.starts_with('-') && typed.parse::<i64>().is_ok();
    typed.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_negative_number
}
