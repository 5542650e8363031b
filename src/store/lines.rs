//! Reads a file of JSON lines, and notes what had to be left out.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::data_dir::StoreError;

/// The most bytes in a saved line. The longest round, on the widest range, takes 42 MB.
pub const MAX_LINE: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BadLine {
    Damaged,
    Newer,
}

impl BadLine {
    /// Why a line can't be used by a release that writes this version.
    pub fn of(line: &str, known_version: u64) -> Self {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        match serde_json::from_str(line) {
            Ok(Versioned { version }) if version > known_version => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

/// What a reading left out. Its file is left as it is.
#[derive(Debug)]
pub enum Skipped {
    /// `first` is a line's number, as an editor shows it.
    Lines { path: PathBuf, why: BadLine, count: usize, first: usize },
    /// A daily's log, or their directory.
    Unreadable(StoreError),
    /// Some or all of release 0.1's file.
    OldFile(PathBuf),
}

/// Gives `take` each line that isn't blank. One that is too long, or no text, is damaged.
pub fn for_each_line(
    mut file: impl BufRead,
    path: &Path,
    mut take: impl FnMut(&str) -> Result<(), BadLine>,
) -> io::Result<Vec<Skipped>> {
    let mut bad_lines = BTreeMap::new();
    let mut line = Vec::new();
    let mut number = 0;
    while (&mut file).take(MAX_LINE as u64).read_until(b'\n', &mut line)? > 0 {
        number += 1;
        let taken = if line.len() == MAX_LINE && !line.ends_with(b"\n") {
            file.skip_until(b'\n')?;
            Err(BadLine::Damaged)
        } else {
            // An editor may have added a byte-order mark or blank lines.
            match str::from_utf8(&line).map(|line| line.trim_start_matches('\u{feff}').trim()) {
                Ok("") => Ok(()),
                Ok(text) => take(text),
                Err(_) => Err(BadLine::Damaged),
            }
        };
        if let Err(why) = taken {
            let (count, _first) = bad_lines.entry(why).or_insert((0, number));
            *count += 1;
        }
        line.clear();
    }
    let skipped = |(why, (count, first))| Skipped::Lines { path: path.into(), why, count, first };
    Ok(bad_lines.into_iter().map(skipped).collect())
}
