//! The flowchart in text: "no" goes down the left, and "yes" goes right on its decision's row.
//!
//! Lit steps and the branches taken have a background, and lit arrows are heavy, so colour isn't
//! needed.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::lesson::flowchart::{self, Shape};
use crate::lesson::{Algorithm, Step};
use crate::tui::theme::{MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::line_of;

/// How far into a step the arrow below it starts.
const STEM: usize = 3;
/// Labels longer than this are broken in two, if the chart wouldn't fit otherwise.
const SHORT_LABEL: usize = 23;

/// The chart as a grid of styled characters, with the steps of `path` lit.
pub struct Flowchart<'a> {
    algorithm: Algorithm,
    path: &'a [Step],
    theme: Theme,
    label_width: usize,
    rows: Vec<Vec<(char, Style)>>,
    last_lit_row: usize,
    /// The rows from which an arrow leads back to the top of the loop, and whether each is lit.
    returns: Vec<(usize, bool)>,
    /// A branch that rejoins the spine further down, and the row and column where its arrow starts.
    rejoining: Option<(Step, usize, usize)>,
}

impl<'a> Flowchart<'a> {
    /// `None` if it can't be drawn in this width.
    pub fn new(algorithm: Algorithm, path: &'a [Step], theme: Theme, width: u16) -> Option<Self> {
        let draw = |label_width| {
            let mut chart = Self {
                algorithm,
                path,
                theme,
                label_width,
                rows: Vec::new(),
                last_lit_row: 0,
                returns: Vec::new(),
                rejoining: None,
            };
            chart.draw();
            chart
        };
        [usize::MAX, SHORT_LABEL].into_iter().map(draw).find(|chart| chart.width() <= width.into())
    }

    pub fn lines(&self) -> Vec<Line<'static>> {
        self.rows.iter().map(|row| line_of(row)).collect()
    }

    pub fn last_lit_row(&self) -> usize {
        self.last_lit_row
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn draw(&mut self) {
        let mut top = 0;
        for step in self.algorithm.spine() {
            let row = self.shape(step, self.rows.len(), 0);
            let is_lit = self.leads_on(step);
            if step == self.algorithm.top_of_loop() {
                top = row;
            }
            match flowchart::branch(step) {
                Some(output) => self.decide(step, output, row),
                None if self.loops_back(step) => self.returns.push((row, is_lit)),
                None => self.lead_down(row + 1, is_lit),
            }
        }
        self.close_the_loop(top);
    }

    /// Draws both ways out of the decision that ends on `row`.
    fn decide(&mut self, decision: Step, output: Step, row: usize) {
        let is_yes = self.path.windows(2).any(|pair| pair == [decision, output]);
        let start = self.rows[row].len();
        self.arrow(row, start, " ─     → ", is_yes);
        self.branch_label(row, start + 2, " yes ", is_yes);
        let column = self.rows[row].len();
        let end = self.shape(output, row, column);
        let has_run = self.leads_on(output);
        if self.algorithm.next(output) == Some(Step::Stop) {
            self.arrow(end + 1, column + STEM, "╰→", has_run);
            self.outlined("( Stop )", end + 1, column + STEM + 3, has_run);
        } else if self.loops_back(output) {
            self.returns.push((end, has_run));
        } else {
            self.rejoining = Some((output, end + 1, column + STEM));
        }

        let is_no = self.leads_on(decision);
        let last = end + 1;
        for row in row + 1..last {
            self.arrow(row, STEM, "│", is_no);
        }
        if self.loops_back(decision) {
            self.arrow(last, STEM, "│", is_no);
            self.arrow(last + 1, STEM, "╰", is_no);
            self.returns.push((last + 1, is_no));
        } else {
            self.arrow(last, STEM, "↓", is_no);
        }
        self.branch_label(last, STEM + 1, " no ", is_no);
    }

    fn lead_down(&mut self, row: usize, mut is_lit: bool) {
        if let Some((output, first, column)) = self.rejoining.take() {
            let has_run = self.leads_on(output);
            for row in first..row {
                self.arrow(row, column, "│", has_run);
            }
            self.arrow(row, STEM + 2, &format!("←{}╯", "─".repeat(column - STEM - 3)), has_run);
            is_lit |= has_run;
        }
        self.arrow(row, STEM, "↓", is_lit);
    }

    /// Joins the arrows that return to a rail on the right, and leads that up to the row `top`.
    fn close_the_loop(&mut self, top: usize) {
        let rail = self.width() + 2;
        let returns = std::mem::take(&mut self.returns);
        let bottom = returns.last().map_or(top, |&(row, _)| row);
        let lit_from = returns.iter().find(|&&(_, is_lit)| is_lit).map_or(top, |&(row, _)| row);
        for row in (top + 1..bottom).filter(|row| returns.iter().all(|(other, _)| other != row)) {
            self.arrow(row, rail, "│", row < lit_from);
        }
        for (row, is_lit) in returns {
            // A gap sets the arrow off from a step, but not from the corner that it turns.
            let start = self.rows[row].len() + usize::from(self.rows[row].len() > STEM + 1);
            self.arrow(row, start, &"─".repeat(rail - start), is_lit);
            self.arrow(row, rail, if row == bottom { "╯" } else { "┤" }, row <= lit_from);
        }
        let start = self.rows[top].len() + 1;
        self.arrow(top, start, &format!("←{}╮", "─".repeat(rail - start - 1)), lit_from > top);
    }

    fn loops_back(&self, step: Step) -> bool {
        step != Step::Initialise && self.algorithm.next(step) == Some(self.algorithm.top_of_loop())
    }

    /// Whether the last entry went from this step to the one that follows it.
    fn leads_on(&self, step: Step) -> bool {
        let next = self.algorithm.next(step);
        self.path.windows(2).any(|pair| pair[0] == step && Some(pair[1]) == next)
    }

    /// Returns the step's last row.
    fn shape(&mut self, step: Step, row: usize, column: usize) -> usize {
        let (open, close) = match Shape::of(step) {
            Shape::Terminator => ('(', ')'),
            Shape::Process => ('[', ']'),
            Shape::Decision => ('‹', '›'),
            Shape::InputOutput => ('/', '/'),
        };
        let lines = flowchart::label_lines(self.algorithm, step, self.label_width);
        let width = lines.iter().map(String::len).max().unwrap_or(0);
        let is_lit = self.path.contains(&step);
        for (row, line) in (row..).zip(&lines) {
            self.outlined(&format!("{open} {line:width$} {close}"), row, column, is_lit);
        }
        row + lines.len() - 1
    }

    fn outlined(&mut self, text: &str, row: usize, column: usize, is_lit: bool) {
        self.put(row, column, text, if is_lit { self.theme.selected() } else { PLAIN });
        if is_lit {
            self.last_lit_row = self.last_lit_row.max(row);
        }
    }

    fn branch_label(&mut self, row: usize, column: usize, text: &str, is_taken: bool) {
        self.put(row, column, text, if is_taken { self.theme.selected() } else { MUTED });
    }

    fn arrow(&mut self, row: usize, column: usize, text: &str, is_lit: bool) {
        if !is_lit {
            return self.put(row, column, text, MUTED);
        }
        let weights = || "─│╮╰╯┤↓←→".chars().zip("━┃┓┗┛┫▼◄►".chars());
        let heavy = |light| weights().find(|pair| pair.0 == light).map_or(light, |pair| pair.1);
        let text: String = text.chars().map(heavy).collect();
        self.put(row, column, &text, STRONG);
    }

    fn put(&mut self, row: usize, column: usize, text: &str, style: Style) {
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + text.chars().count()), (' ', PLAIN));
        for (cell, symbol) in cells[column..].iter_mut().zip(text.chars()) {
            *cell = (symbol, style);
        }
    }
}
