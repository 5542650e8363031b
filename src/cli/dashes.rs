//! Mends flags that were pasted from a slide, where a word processor has turned `--` into a dash.

use std::ffi::OsString;

use crate::model::is_dash;

/// What follows `--` is no flag, so it stays as it is.
pub fn restore_hyphens(mut words: Vec<OsString>) -> Vec<OsString> {
    for word in words.iter_mut().take_while(|word| *word != "--") {
        if let Some(name) = word.to_str().and_then(name_after_a_dash) {
            *word = format!("--{name}").into();
        }
    }
    words
}

/// A name starts with a letter, so `–5` is still a number.
fn name_after_a_dash(word: &str) -> Option<&str> {
    let (dashes, name) = word.split_at(word.find(char::is_alphabetic)?);
    // Plain hyphens are left to clap, for which `-h` isn't `--h`.
    (dashes.chars().all(is_dash) && !dashes.is_ascii()).then_some(name)
}
