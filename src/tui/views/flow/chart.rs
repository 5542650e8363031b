//! The flowchart in text: the spine down the left, and each "yes" on the row below its decision.
//!
//! A lit step is bold inside its own outline, and a lit arrow is heavy, so colour isn't needed.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::lesson::algorithm::{Algorithm, Step};
use crate::lesson::flowchart::{self, Shape};
use crate::tui::theme::{MUTED, STRONG, Theme};
use crate::tui::widgets::wrap::{cells, line_of};

/// The longest labels that stay on one row, on the spine and beside it.
const SPINE_LABEL: usize = 25;
const BRANCH_LABEL: usize = 23;
const SPINE: usize = 2;
/// The column of the line that leads back up to the top of the loop, unless labels push it out.
const RAIL: usize = 30;

pub struct Flowchart {
    pub lines: Vec<Line<'static>>,
    pub width: u16,
    pub last_lit_row: usize,
}

/// A grid of characters that grows downward.
struct Canvas<'a> {
    algorithm: Algorithm,
    path: &'a [Step],
    theme: Theme,
    rail: usize,
    rows: Vec<Vec<(char, Style)>>,
    /// For each arrow back to the top of the loop: its row, where it starts, and whether it is lit.
    returns: Vec<(usize, usize, bool)>,
    /// A branch that rejoins the spine further down, with the row below it.
    rejoining: Option<(Step, usize)>,
    last_lit_row: usize,
}

impl Flowchart {
    pub fn new(algorithm: Algorithm, path: &[Step], theme: Theme) -> Self {
        let spine = algorithm.spine();
        let labels =
            spine.iter().flat_map(|&step| flowchart::label_lines(algorithm, step, SPINE_LABEL));
        let rail = labels.map(|line| line.len() + 5).fold(RAIL, usize::max);
        let mut canvas = Canvas {
            algorithm,
            path,
            theme,
            rail,
            rows: Vec::new(),
            returns: Vec::new(),
            rejoining: None,
            last_lit_row: 0,
        };
        let mut top_of_loop = (0, 0);
        for step in spine {
            let end = canvas.spine_step(step);
            if step == algorithm.top_of_loop() {
                top_of_loop = end;
            }
        }
        canvas.close_the_loop(top_of_loop);

        Self {
            lines: canvas.rows.iter().map(|row| line_of(row)).collect(),
            width: cells(rail + 1),
            last_lit_row: canvas.last_lit_row,
        }
    }
}

impl Canvas<'_> {
    /// Draws a step and the arrows out of it. Returns the row and the column where the step ends.
    fn spine_step(&mut self, step: Step) -> (usize, usize) {
        let (row, end) = self.shape(step, self.rows.len(), 0);
        let (mut below, is_lit) = (row + 1, self.leads_on(step));
        let returns = step != Step::Initialise
            && self.algorithm.next(step) == Some(self.algorithm.top_of_loop());
        if let Some(output) = flowchart::branch(step) {
            let last = self.branch(output, row, end);
            for row in below..last {
                self.arrow(row, SPINE, "│", is_lit);
            }
            below = last;
            self.arrow(below, SPINE + 1, "no", is_lit);
        } else if let Some((output, first)) = self.rejoining.take() {
            let (column, has_run) = (self.rail - 4, self.leads_on(output));
            for row in first..below {
                self.arrow(row, column, "│", has_run);
            }
            self.arrow(below, SPINE, "├", is_lit || has_run);
            self.arrow(below, SPINE + 1, &format!("←{}╯", "─".repeat(column - SPINE - 2)), has_run);
            self.arrow(below + 1, SPINE, "↓", is_lit || has_run);
            return (row, end);
        }
        match (returns, flowchart::branch(step)) {
            (false, _) => self.arrow(below, SPINE, "↓", is_lit),
            (true, None) => self.returns.push((row, end, is_lit)),
            (true, Some(_)) => {
                self.arrow(below, SPINE, "│", is_lit);
                self.arrow(below + 1, SPINE, "╰", is_lit);
                self.returns.push((below + 1, SPINE + 1, is_lit));
            }
        }
        (row, end)
    }

    /// Draws a decision's "yes" and where it leads. Returns the last row that this takes.
    fn branch(&mut self, output: Step, decision_row: usize, decision_end: usize) -> usize {
        let is_lit = self.path.windows(2).any(|pair| pair[1] == output);
        let label = flowchart::label_lines(self.algorithm, output, BRANCH_LABEL);
        let column = self.rail - 2 - label.iter().map(String::len).max().unwrap_or(0);
        // A wide output leaves no room on its left, so its arrow comes down from above.
        if column >= SPINE + 9 {
            self.arrow(
                decision_row + 1,
                SPINE + 4,
                &format!("╰yes{}→", "─".repeat(column - SPINE - 9)),
                is_lit,
            );
        } else {
            self.arrow(decision_row, decision_end, "─yes─╮", is_lit);
        }
        let (row, end) = self.shape(output, decision_row + 1, column);
        match self.algorithm.next(output) {
            Some(Step::Stop) => {
                self.arrow(row + 1, self.rail - 12, "╰→", self.leads_on(output));
                self.outlined("( Stop )", row + 1, self.rail - 10, self.leads_on(output));
                return row + 1;
            }
            Some(next) if next == self.algorithm.top_of_loop() => {
                self.returns.push((row, end, is_lit));
            }
            _ => self.rejoining = Some((output, row + 1)),
        }
        row
    }

    /// Joins the arrows that return to the rail, and leads it up to the top of the loop.
    fn close_the_loop(&mut self, (top, top_end): (usize, usize)) {
        let returns = std::mem::take(&mut self.returns);
        let bottom = returns.last().map_or(top, |&(row, ..)| row);
        let lit_up_to = returns.iter().find(|&&(.., is_lit)| is_lit).map_or(top, |&(row, ..)| row);
        for row in top + 1..bottom {
            self.arrow(row, self.rail, "│", row < lit_up_to);
        }
        for (row, start, is_lit) in returns {
            self.arrow(row, start, &"─".repeat(self.rail - start), is_lit);
            self.arrow(row, self.rail, if row == bottom { "╯" } else { "┤" }, row <= lit_up_to);
        }
        self.arrow(
            top,
            top_end,
            &format!("←{}╮", "─".repeat(self.rail - top_end - 1)),
            lit_up_to > top,
        );
    }

    /// Whether the last entry went from this step to the one that follows it.
    fn leads_on(&self, step: Step) -> bool {
        self.path
            .windows(2)
            .any(|pair| pair[0] == step && Some(pair[1]) == self.algorithm.next(step))
    }

    /// Returns the step's last row, and the column after it.
    fn shape(&mut self, step: Step, row: usize, column: usize) -> (usize, usize) {
        let (open, close) = match Shape::of(step) {
            Shape::Terminator => ("( ", " )"),
            Shape::Process => ("[ ", " ]"),
            Shape::Decision => ("‹ ", " ›"),
            Shape::InputOutput => ("/", "/"),
        };
        let lines = flowchart::label_lines(
            self.algorithm,
            step,
            if column == 0 { SPINE_LABEL } else { BRANCH_LABEL },
        );
        let width = lines.iter().map(String::len).max().unwrap_or(0);
        for (row, line) in (row..).zip(&lines) {
            self.outlined(
                &format!("{open}{line:width$}{close}"),
                row,
                column,
                self.path.contains(&step),
            );
        }
        (row + lines.len() - 1, column + width + 2 * open.chars().count())
    }

    fn outlined(&mut self, text: &str, row: usize, column: usize, is_lit: bool) {
        if is_lit {
            self.last_lit_row = row;
        }
        self.put(row, column, text.chars(), if is_lit { STRONG } else { MUTED });
    }

    fn arrow(&mut self, row: usize, column: usize, text: &str, is_lit: bool) {
        let heavy = |light| {
            "─│╮╰╯┤├↓←→".chars().zip("━┃┓┗┛┫┣▼◄►".chars()).find(|&(known, _)| known == light)
        };
        let symbols = text
            .chars()
            .map(|light| heavy(light).filter(|_| is_lit).map_or(light, |(_, heavy)| heavy));
        self.put(row, column, symbols, if is_lit { self.theme.accent().bold() } else { MUTED });
    }

    fn put(
        &mut self,
        row: usize,
        column: usize,
        symbols: impl Iterator<Item = char>,
        style: Style,
    ) {
        self.rows.resize(self.rows.len().max(row + 1), vec![(' ', Style::new()); self.rail + 1]);
        for (cell, symbol) in self.rows[row].iter_mut().skip(column).zip(symbols) {
            *cell = (symbol, style);
        }
    }
}
