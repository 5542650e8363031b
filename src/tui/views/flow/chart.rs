//! The flowchart. A lit step is a solid block and a lit arrow is heavy, so colour isn't needed.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::lesson::flow::{self, Step};
use crate::model::{Round, Rules};
use crate::tui::theme::{STRONG, Theme};

pub const WIDTH: usize = 38;
const HEIGHT: usize = 18;

/// Some text and the row and column where it starts. A line break continues in the same column.
type Stroke = (usize, usize, String);

struct Arrow {
    from: Step,
    to: Step,
    strokes: Vec<Stroke>,
}

/// Each step in play, with its row and the column of its middle.
fn boxes(rules: Rules) -> Vec<(Step, usize, usize)> {
    let mut boxes = vec![
        (Step::Start, 0, 13),
        (Step::Set, 2, 13),
        (Step::Read, 4, 13),
        (Step::Invalid, 4, 29),
        (Step::IsValid, 6, 13),
        (Step::Count, 8, 13),
        (Step::IsEqual, 10, 13),
        (Step::IsGreater, 12, 13),
        (Step::TooHigh, 14, 7),
        (Step::TooLow, 14, 19),
        (Step::Correct, 14, 30),
        (Step::Stop, 17, 30),
    ];
    boxes.extend(rules.rogue.map(|_| (Step::IsRogue, 6, 28)));
    boxes.extend(rules.limit.map(|_| (Step::IsAtLimit, 17, 13)));
    boxes
}

/// The label inside the outline that flowcharts give its kind of step.
fn outlined(step: Step) -> String {
    use Step::{Correct, Count, Invalid, Read, Set, Start, Stop, TooHigh, TooLow};
    let label = step.label();
    match step {
        Start | Stop => format!("( {label} )"),
        Set | Count => format!("[ {label} ]"),
        Read | Invalid | Correct | TooHigh | TooLow => format!("/{label}/"),
        _ => format!("‹ {label} ›"),
    }
}

fn arrows(rules: Rules) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    let mut add = |from, to, strokes: &[(usize, usize, &str)]| {
        let strokes = strokes.iter().map(|&(row, column, text)| (row, column, text.into()));
        arrows.push(Arrow { from, to, strokes: strokes.collect() });
    };
    add(Step::Start, Step::Set, &[(1, 13, "↓")]);
    add(Step::Set, Step::Read, &[(3, 13, "↓")]);
    add(Step::Read, Step::IsValid, &[(5, 13, "↓")]);
    add(Step::IsValid, Step::Count, &[(7, 13, "↓ yes")]);
    add(Step::Count, Step::IsEqual, &[(9, 13, "↓")]);
    add(Step::IsEqual, Step::Correct, &[(10, 23, "──yes──╮"), (11, 30, "│\n│\n↓")]);
    add(Step::IsEqual, Step::IsGreater, &[(11, 13, "↓ no")]);
    add(Step::IsGreater, Step::TooHigh, &[(13, 7, "↓ yes")]);
    add(Step::IsGreater, Step::TooLow, &[(13, 19, "↓ no")]);
    add(Step::Correct, Step::Stop, &[(15, 30, "│\n↓")]);
    add(Step::Invalid, Step::Read, &[(4, 20, "←────")]);

    let rail = |rows| "│\n".repeat(rows);
    if rules.rogue.is_some() {
        add(Step::IsValid, Step::IsRogue, &[(6, 19, "─no─→")]);
        add(Step::IsRogue, Step::Invalid, &[(5, 29, "↑ no")]);
        add(Step::IsRogue, Step::Stop, &[(6, 34, "yes╮"), (7, 37, &rail(10)), (17, 35, "←─╯")]);
    } else {
        add(Step::IsValid, Step::Invalid, &[(6, 19, "─no───────╯"), (5, 29, "↑")]);
    }

    let into_read = (4, 0, "╭──────→");
    for (output, merge) in
        [(Step::TooHigh, (15, 7, "╰─────┬")), (Step::TooLow, (15, 13, "┬─────╯"))]
    {
        if rules.limit.is_some() {
            add(output, Step::IsAtLimit, &[merge, (16, 13, "↓")]);
        } else {
            let back = (16, 0, "╰────────────╯");
            add(output, Step::Read, &[merge, back, (5, 0, &rail(11)), into_read]);
        }
    }
    if rules.limit.is_some() {
        add(Step::IsAtLimit, Step::Read, &[(17, 0, "╰──no──"), (5, 0, &rail(12)), into_read]);
        add(Step::IsAtLimit, Step::Stop, &[(17, 21, "─yes─→")]);
    }
    arrows
}

fn heavy(light: char) -> char {
    let mut pairs = "─│╭╮╰╯┬↑↓←→".chars().zip("━┃┏┓┗┛┳▲▼◄►".chars());
    pairs.find(|&(known, _)| known == light).map_or(light, |(_, heavy)| heavy)
}

pub fn lines(round: &Round, theme: &Theme) -> Vec<Line<'static>> {
    let path = flow::path(round);
    let mut grid = [[(' ', Style::new()); WIDTH]; HEIGHT];
    let mut put = |row: usize, column: usize, text: &str, style| {
        for (cells, text) in grid.iter_mut().skip(row).zip(text.lines()) {
            for (cell, symbol) in cells.iter_mut().skip(column).zip(text.chars()) {
                *cell = (symbol, style);
            }
        }
    };

    // Lit arrows go last, over the stretches that they share with unlit ones.
    let is_lit = |arrow: &Arrow| path.windows(2).any(|pair| pair == [arrow.from, arrow.to]);
    let (lit, unlit): (Vec<_>, Vec<_>) = arrows(round.rules()).into_iter().partition(is_lit);
    for (row, column, text) in unlit.iter().flat_map(|arrow| &arrow.strokes) {
        put(*row, *column, text, Style::new());
    }
    for (row, column, text) in lit.iter().flat_map(|arrow| &arrow.strokes) {
        let text: String = text.chars().map(heavy).collect();
        put(*row, *column, &text, theme.accent.patch(STRONG));
    }
    for (step, row, middle) in boxes(round.rules()) {
        let text = outlined(step);
        let style = if path.contains(&step) { theme.selected } else { Style::new() };
        put(row, middle - (text.chars().count() - 1) / 2, &text, style);
    }

    let span = |same: &[(char, Style)]| {
        Span::styled(same.iter().map(|&(symbol, _)| symbol).collect::<String>(), same[0].1)
    };
    grid.iter().map(|row| row.chunk_by(|one, next| one.1 == next.1).map(span).collect()).collect()
}
