//! Code in words. A screen reader skips `>` and `|`, and drops a minus that follows a bracket.

/// A line of the listing.
pub fn code(line: &str) -> String {
    let words = [
        (" == ", " equals "),
        (" != ", " does not equal "),
        (" = ", " becomes "),
        (" < ", " is less than "),
        (" > ", " is greater than "),
        (" + ", " plus "),
        (" // ", ", which is "),
        ("(", " "),
        (")", ""),
    ];
    words.iter().fold(line.trim().to_owned(), |line, (symbol, words)| line.replace(symbol, words))
}

/// A flowchart's label or a table's heading, where `=` in a question compares.
pub fn label(label: &str) -> String {
    if label.ends_with('?') { code(&label.replace(" = ", " == ")) } else { code(label) }
}
