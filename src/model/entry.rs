//! The one parser for numbers that people type: in the box, on a line, in a flag or on the form.

use super::Interval;

/// Why an entry is not a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    Empty,
    NotUtf8,
    NotANumber,
    NotWhole,
    /// `1.000` is this number in some countries, and a thousand times it in others.
    Ambiguous(i64),
    Outside(Interval),
    TooLong,
}

/// Text as it was typed, without the spaces around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    text: Box<str>,
    too_long: bool,
}

impl Entry {
    pub const MAX_CHARS: usize = 64;

    /// Keeps only the start of a text that is too long, and remembers that it was.
    pub fn new(typed: &str) -> Self {
        let cut = typed.char_indices().nth(Self::MAX_CHARS).map(|(index, _)| index);
        Self { text: typed[..cut.unwrap_or(typed.len())].trim().into(), too_long: cut.is_some() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text with other scripts' digits, dashes and spaces in their ASCII forms.
    pub fn plain_text(&self) -> String {
        self.text.chars().map(plain_form).collect()
    }

    /// The first few characters only, marked as cut short.
    pub(super) fn abridged(self) -> Self {
        match self.text.char_indices().nth(6) {
            Some((cut, _)) => Self { text: self.text[..cut].into(), too_long: true },
            None => self,
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.too_long
    }

    /// The whole number that the text means. One too large to hold saturates, which keeps it
    /// outside every range.
    pub fn number(&self) -> Result<i64, Invalid> {
        if self.too_long {
            return Err(Invalid::TooLong);
        }
        if self.text.is_empty() {
            return Err(Invalid::Empty);
        }
        if self.text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(Invalid::NotUtf8);
        }
        let text = self.plain_text();
        match text.strip_prefix('-') {
            Some(unsigned) => parse_unsigned(unsigned, -1),
            None => parse_unsigned(text.strip_prefix('+').unwrap_or(&text), 1),
        }
    }
}

/// The zero of each script that keyboards type digits in. Unicode keeps the other nine behind it.
const ZEROS: &str = "\u{660}\u{6f0}\u{7c0}\u{966}\u{9e6}\u{a66}\u{ae6}\u{b66}\u{be6}\u{c66}\u{ce6}\
    \u{d66}\u{de6}\u{e50}\u{ed0}\u{f20}\u{1040}\u{1090}\u{17e0}\u{1810}\u{1946}\u{19d0}\u{1a80}\
    \u{1a90}\u{1b50}\u{1bb0}\u{1c40}\u{1c50}\u{a620}\u{a8d0}\u{a900}\u{a9d0}\u{a9f0}\u{aa50}\
    \u{abf0}\u{104a0}\u{10d30}\u{110f0}\u{11136}\u{1e950}";

/// The ASCII form of what keyboards, input methods and word processors put in numbers.
pub fn plain_form(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    let digit_after = |zero| char::from_digit(u32::from(typed).checked_sub(u32::from(zero))?, 10);
    match typed {
        _ if typed.is_ascii() => typed,
        '！'..='～' => char::from_u32(typed as u32 - FULL_WIDTH_OFFSET).unwrap_or(typed),
        // Hyphens, dashes, the minus sign, and the long-vowel mark that a Japanese minus key types.
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' | '\u{ff70}' => '-',
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => ' ',
        // Arabic's decimal and thousands separators.
        '\u{66b}' => '.',
        '\u{66c}' => ',',
        _ if typed.is_numeric() => ZEROS.chars().find_map(digit_after).unwrap_or(typed),
        _ => typed,
    }
}

fn parse_unsigned(text: &str, sign: i64) -> Result<i64, Invalid> {
    let Some((whole, fraction)) = text.split_once('.') else {
        return Ok(sign * parse_whole(text)?);
    };
    let number = if whole.is_empty() { 0 } else { sign * parse_whole(whole)? };
    if !is_digits(fraction) {
        Err(Invalid::NotANumber)
    } else if fraction.bytes().any(|digit| digit != b'0') {
        Err(Invalid::NotWhole)
    } else if fraction.len() == 3 && is_leading_group(whole) {
        Err(Invalid::Ambiguous(number))
    } else {
        Ok(number)
    }
}

fn parse_whole(text: &str) -> Result<i64, Invalid> {
    let grouped_by = |separator| {
        let mut groups = text.split(separator);
        groups.next().is_some_and(is_leading_group)
            && groups.all(|group| group.len() == 3 && is_digits(group))
    };
    if !is_digits(text) && ![',', ' ', '_'].into_iter().any(grouped_by) {
        return Err(Invalid::NotANumber);
    }
    let digits = text.chars().filter_map(|digit| digit.to_digit(10));
    Ok(digits.fold(0_i64, |sum, digit| sum.saturating_mul(10).saturating_add(digit.into())))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a separator of thousands could follow this text.
fn is_leading_group(text: &str) -> bool {
    is_digits(text) && text.len() <= 3 && !text.starts_with('0')
}
