//! Line ends, encodings and very long lines.

use super::*;
use crate::model::Invalid;

fn entries(input: impl Read) -> Vec<Entry> {
    let mut lines = Lines::new(input);
    std::iter::from_fn(|| lines.read(&mut io::sink()).unwrap()).collect()
}

#[test]
fn line_ends_may_be_mixed_and_split_across_reads() {
    let text = "\u{feff}1\r\n2\r3\n\r\n\r５";
    let wide = |bytes_of: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes_of).collect();
    for input in [text.as_bytes().to_vec(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        for split in 0..input.len() {
            let input = input[..split].chain(&input[split..]);
            assert_eq!(entries(input), ["1", "2", "3", "", "", "５"].map(Entry::new));
        }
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
fn a_huge_line_is_one_entry() {
    let input = || io::repeat(b'0').take(20_000_000).chain(&b"7\n8\n"[..]);
    let numbers: Vec<_> = entries(input()).iter().map(Entry::number).collect();
    assert_eq!(numbers, [Err(Invalid::TooLong), Ok(8)]);
}

#[test]
fn the_widest_characters_are_still_counted() {
    let line = |count| format!("\u{feff}{}", "😀".repeat(count));
    assert!(!entries(line(64).as_bytes())[0].is_too_long());
    assert!(entries(line(65).as_bytes())[0].is_too_long());
}
