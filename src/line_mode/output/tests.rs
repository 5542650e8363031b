//! Wrapping, at every width.

use super::*;

#[test]
fn no_width_cuts_a_number_or_loses_a_word() {
    let text =
        "Possible only if one answer was the lie: -1,000 to -51 and 51 to 100. Guess again: ";
    for columns in 10..100 {
        let wrapped = wrapped(text, columns);
        assert_eq!(wrapped.replace('\n', " "), text);
        assert!(wrapped.lines().all(|line| line.len() < columns), "{wrapped}");
    }
}
