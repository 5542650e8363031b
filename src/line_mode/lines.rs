//! Splits input into entries, however the file was saved and however long a line is.

use std::io::{self, BufRead, BufReader, Read, Write};

use crate::model::Entry;

const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();
/// Enough to hold one character too many, so that a cut line is always too long.
const KEPT_BYTES: usize = UTF8_MARK.len() + (Entry::MAX_CHARS + 1) * 4;

pub struct Lines<R> {
    input: BufReader<R>,
    at_start: bool,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), at_start: true, after_cr: false }
    }

    /// The next entry, or `None` at the end of input. `prompts` is flushed before each read from
    /// the system, rather than before each line, which would make a long script several times slower.
    pub fn read(&mut self, prompts: &mut impl Write) -> io::Result<Option<Entry>> {
        let mut line = Vec::new();
        let has_line_end = self.read_line(&mut line, prompts)?;
        let mut line = line.as_slice();
        if std::mem::take(&mut self.at_start) {
            if let Some(encoding) = wide_encoding(line) {
                let advice = format!("The input is {encoding}. Save it as UTF-8 and try again");
                return Err(io::Error::new(io::ErrorKind::InvalidData, advice));
            }
            line = line.strip_prefix(UTF8_MARK).unwrap_or(line);
        }
        Ok((has_line_end || !line.is_empty()).then(|| Entry::new(&String::from_utf8_lossy(line))))
    }

    /// Keeps the start of the next line, and says whether a line end closed it.
    fn read_line(&mut self, line: &mut Vec<u8>, prompts: &mut impl Write) -> io::Result<bool> {
        loop {
            if self.input.buffer().is_empty() {
                prompts.flush()?;
            }
            let chunk = match self.input.fill_buf() {
                Ok([]) => return Ok(false),
                Ok(chunk) => chunk,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_cr) && chunk.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            line.extend_from_slice(&chunk[..length.min(KEPT_BYTES - line.len())]);
            self.after_cr = chunk.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

/// Recognises an encoding by its byte-order mark, or by the zero bytes beside ASCII text.
fn wide_encoding(first_line: &[u8]) -> Option<&'static str> {
    match first_line {
        [0xFF, 0xFE, 0, 0, ..]
        | [0, 0, 0xFE, 0xFF, ..]
        | [b' '..=b'~', 0, 0, 0, ..]
        | [0, 0, 0, b' '..=b'~', ..] => Some("UTF-32"),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b' '..=b'~', 0, ..] | [0, b' '..=b'~', ..] => {
            Some("UTF-16")
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::model::Invalid;

    fn entries(input: impl Read) -> Vec<Entry> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.read(&mut io::sink()).unwrap()).collect()
    }

    #[test]
    fn line_ends_may_be_mixed_and_split_across_reads() {
        let input = "\u{feff}1\r\n2\r3\n\r\n\r５".as_bytes();
        for split in 0..input.len() {
            let input = input[..split].chain(&input[split..]);
            assert_eq!(entries(input), ["1", "2", "3", "", "", "５"].map(Entry::new));
        }
    }

    #[test]
    fn the_prompt_is_flushed_even_when_part_of_a_line_is_waiting() {
        let (mut lines, mut prompts) = (Lines::new(&b"1\n2"[..]), io::BufWriter::new(Vec::new()));
        for _ in 0..2 {
            write!(prompts, "?").unwrap();
            lines.read(&mut prompts).unwrap();
            assert_eq!(prompts.buffer(), b"");
        }
    }

    #[test]
    fn a_huge_line_is_one_entry_of_which_little_is_kept() {
        let input = || io::repeat(b'0').take(20_000_000).chain(&b"7\n8\n"[..]);
        let numbers: Vec<_> = entries(input()).iter().map(Entry::number).collect();
        assert_eq!(numbers, [Err(Invalid::TooLong), Ok(8)]);

        let mut line = Vec::new();
        Lines::new(input()).read_line(&mut line, &mut io::sink()).unwrap();
        assert_eq!(line.len(), KEPT_BYTES);
    }

    #[test]
    fn the_widest_characters_are_still_counted() {
        let line = |count| format!("\u{feff}{}", "😀".repeat(count));
        assert!(!entries(line(64).as_bytes())[0].is_too_long());
        assert!(entries(line(65).as_bytes())[0].is_too_long());
    }
}
