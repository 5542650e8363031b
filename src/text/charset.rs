//! The stand-ins that `--ascii` uses.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    pub fn convert(self, text: String) -> String {
        let needs_stand_ins = self == Self::Ascii && !text.is_ascii();
        if needs_stand_ins { text.chars().map(ascii).collect() } else { text }
    }
}

/// Always one column wide.
pub fn ascii(symbol: char) -> char {
    const STAND_INS: [(&str, char); 17] = [
        ("–−─", '-'),
        ("━", '='),
        ("│", '|'),
        ("╭╮╰╯┤┓┗┛┫", '+'),
        ("█┃■", '#'),
        ("▄▂╌…", '~'),
        ("▒", ':'),
        ("·☆", '.'),
        ("□", 'o'),
        ("●", 'O'),
        ("↑", '^'),
        ("↓▽", 'v'),
        ("▼", 'V'),
        ("←◄‹", '<'),
        ("→►›", '>'),
        ("✓•★", '*'),
        ("✗", 'x'),
    ];
    let stand_in = || STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol));
    if symbol.is_ascii() { symbol } else { stand_in().map_or('?', |&(_, ascii)| ascii) }
}
