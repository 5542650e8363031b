//! Number formats, typed text, and what is said about settings.

use super::setup::chance;
use super::*;
use crate::game::Mode;
use crate::model::Interval;

#[test]
fn thousands_are_grouped() {
    let numbers = [0, 999, -999, 1000, -12_345, 123_456, -1_000_000_000];
    let texts = ["0", "999", "-999", "1,000", "-12,345", "123,456", "-1,000,000,000"];
    assert_eq!(numbers.map(grouped), texts);
}

#[test]
fn a_dash_never_stands_beside_a_minus() {
    let intervals = [(1, 100), (-10, -1), (7, 7)].map(|(low, high)| Interval::between(low, high));
    assert_eq!(intervals.map(range), ["1–100", "-10 to -1", "7"]);
}

#[test]
fn rounding_never_claims_certainty() {
    let shares = [0.0, 0.001, 0.315, 0.999, 1.0].map(percent);
    assert_eq!(shares, ["0%", "under 1%", "32%", "over 99%", "100%"]);
}

#[test]
fn typed_text_cannot_steer_a_terminal() {
    assert_eq!(printable("\u{1b}[2J\t\u{9b}\u{202e}é"), "\u{fffd}[2J \u{fffd}\u{fffd}é");
}

#[test]
fn the_chance_of_winning_depends_on_the_host() {
    let chance = |mode, limit| chance(mode, Interval::between(1, 100), limit);
    assert!(chance(Mode::Classic, 5).ends_with("with 5 guesses: 31%."));
    assert!(chance(Mode::Classic, 1_000_000_000).ends_with(": 100%."));
    assert!(chance(Mode::Dodger, 6).ends_with(": 0%."));
    assert!(chance(Mode::Dodger, 7).ends_with(": 100%."));
    assert!(chance(Mode::Liar, 9).ends_with("a sure win takes 10."));
    assert!(chance(Mode::Liar, 10).ends_with(": 100%."));
}
