//! Writes lines so that a screen reader says them properly.
//!
//! A terminal cuts a long line wherever it ends, and "51 to 100" is then heard as "5", "1 to 100".

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use textwrap::{Options, WordSplitter};

use crate::text::{Charset, Notation};

pub struct Output<'a> {
    pub writer: Box<dyn Write + 'a>,
    /// At spaces, to the width that the terminal has at the time.
    pub wraps: bool,
    pub notation: Notation,
    pub charset: Charset,
}

impl Output<'_> {
    /// Sentences. Spoken, each gets a line of its own.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.prompt(text)?;
        self.writer.write_all(b"\n")
    }

    pub fn say_all(&mut self, texts: impl IntoIterator<Item = String>) -> io::Result<()> {
        texts.into_iter().try_for_each(|text| self.say(&text))
    }

    /// Sentences that leave the cursor after them.
    pub fn prompt(&mut self, text: &str) -> io::Result<()> {
        let text = match self.notation {
            Notation::Spoken => text.replace(". ", ".\n").replace("! ", "!\n"),
            _ => text.to_owned(),
        };
        let text = if let Some(columns) = self.columns() { wrapped(&text, columns) } else { text };
        self.writer.write_all(self.charset.convert(text).as_bytes())
    }

    /// A line that is laid out already, or that someone typed.
    pub fn verbatim(&mut self, line: String) -> io::Result<()> {
        writeln!(self.writer, "{}", self.charset.convert(line))
    }

    fn columns(&self) -> Option<usize> {
        let size = self.wraps.then(crossterm::terminal::size)?;
        // A terminal that doesn't know its size says 0.
        size.ok().map(|(columns, _)| columns.into()).filter(|&columns| columns > 1)
    }
}

/// Leaves the last column free, since some terminals wrap as soon as it is filled. A prompt keeps
/// its closing space, and moves to a line of its own if an entry would be cut after it.
fn wrapped(text: &str, columns: usize) -> String {
    const ENTRY_ROOM: usize = "-1000000000 ".len();
    let options =
        |width| Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let filled = textwrap::fill(text, options(columns - 1));
    if !text.ends_with(' ') {
        return filled;
    }
    let (earlier, last) = filled.split_at(filled.rfind('\n').map_or(0, |end| end + 1));
    let last = textwrap::fill(last, options(columns.saturating_sub(ENTRY_ROOM + 1).max(1)));
    format!("{earlier}{last} ")
}
