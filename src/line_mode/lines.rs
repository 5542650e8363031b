//! Splits input into entries, however the file was saved.

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs::{Decoder, UTF_8};

use crate::model::Entry;

/// One character too many, so that a line that is cut here is always too long.
const KEPT_CHARS: usize = Entry::MAX_CHARS + 1;
/// Without a limit, an input that has no line end would be read for ever.
const MAX_MEBIBYTES: usize = 64;

pub struct Lines<R> {
    input: BufReader<R>,
    /// Reads UTF-8, or UTF-16 after its byte-order mark. It is gone once the input has ended.
    decoder: Option<Decoder>,
    decoded: String,
    /// How much of `decoded` has been handed out.
    position: usize,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        let decoder = Some(UTF_8.new_decoder());
        Self { input, decoder, decoded: String::new(), position: 0, after_cr: false }
    }

    /// The next entry, or `None` at the end of input. `prompts` is flushed before each read from
    /// the system, since a flush before each line would slow a long script down.
    pub fn read(&mut self, prompts: &mut impl Write) -> io::Result<Option<Entry>> {
        let mut line = String::new();
        let mut length = 0;
        loop {
            while self.position == self.decoded.len() {
                prompts.flush()?;
                if !self.decode_more()? {
                    return Ok((!line.is_empty()).then(|| Entry::new(&line)));
                }
            }
            let rest = &self.decoded[self.position..];
            if std::mem::take(&mut self.after_cr) && rest.starts_with('\n') {
                self.position += 1;
                continue;
            }
            let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (part, line_end) = rest.split_at(end.unwrap_or(rest.len()));
            length += part.len();
            if length > MAX_MEBIBYTES << 20 {
                return Err(io::Error::other(format!("A line takes at most {MAX_MEBIBYTES} MiB")));
            }
            line.extend(part.chars().take(KEPT_CHARS - line.chars().count()));
            self.after_cr = line_end.starts_with('\r');
            self.position += part.len() + usize::from(end.is_some());
            if end.is_some() {
                return Ok(Some(Entry::new(&line)));
            }
        }
    }

    /// Decodes whatever has arrived, without waiting for more. False after the end of input.
    fn decode_more(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let bytes = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        let is_last = bytes.is_empty();
        self.decoded.clear();
        self.decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        self.position = 0;
        let (_, used, _) = decoder.decode_to_string(bytes, &mut self.decoded, is_last);
        self.input.consume(used);
        if is_last {
            self.decoder = None;
        }
        Ok(true)
    }
}
