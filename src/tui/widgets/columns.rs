//! Lays a table out as lines. Unlike ratatui's `Table`, it folds a row that is too wide onto
//! further lines rather than cut digits off, and it can share a sheet with prose.

use ratatui::layout::HorizontalAlignment;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::tui::theme::{MUTED, STRONG};

/// From the most spacious to the tightest.
const SEPARATORS: [&str; 3] = [" │ ", "  ", " "];
const FOLD_INDENT: &str = "    ";

pub struct Column {
    /// May hold a line break.
    heading: String,
    width: usize,
    alignment: HorizontalAlignment,
}

impl Column {
    /// At least `width` wide, and wide enough for the heading.
    pub fn new(heading: &str, width: usize, alignment: HorizontalAlignment) -> Self {
        let width = heading.lines().map(UnicodeWidthStr::width).fold(width, usize::max);
        Self { heading: heading.to_owned(), width, alignment }
    }

    fn fit(&self, mut cell: Span<'static>) -> Span<'static> {
        let mut text = cell.content.into_owned();
        if text.width() > self.width {
            while text.width() >= self.width && text.pop().is_some() {}
            text.push('…');
        }
        let padding = " ".repeat(self.width.saturating_sub(text.width()));
        let text = if self.alignment == HorizontalAlignment::Right {
            padding + &text
        } else {
            text + &padding
        };
        cell.content = text.into();
        cell
    }
}

pub struct Columns {
    /// The columns on each of a row's lines.
    folds: Vec<Vec<Column>>,
    separator: &'static str,
}

impl Columns {
    pub fn new(columns: Vec<Column>, width: usize) -> Self {
        let span = |columns: &[Column], separator: &str| {
            let spaced = columns.iter().map(|column| column.width + separator.width());
            spaced.sum::<usize>().saturating_sub(separator.width())
        };
        let fitting = SEPARATORS.into_iter().find(|separator| span(&columns, separator) <= width);
        let separator = fitting.unwrap_or("  ");
        let room = if fitting.is_some() { width } else { width.saturating_sub(FOLD_INDENT.len()) };
        let mut folds: Vec<Vec<Column>> = Vec::new();
        for column in columns {
            match folds.last_mut() {
                Some(fold) if span(fold, separator) + separator.width() + column.width <= room => {
                    fold.push(column);
                }
                _ => folds.push(vec![column]),
            }
        }
        Self { folds, separator }
    }

    pub fn lines_per_row(&self) -> usize {
        self.folds.len()
    }

    pub fn heading(&self) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (index, fold) in self.folds.iter().enumerate() {
            let height = fold.iter().map(|column| column.heading.lines().count()).max();
            lines.extend((0..height.unwrap_or(0)).rev().map(|above_last| {
                let part = |column: &Column| {
                    let part = column.heading.lines().nth_back(above_last).unwrap_or_default();
                    Span::styled(part.to_owned(), STRONG)
                };
                self.join(index, fold.iter().map(part))
            }));
        }
        if let [fold] = &self.folds[..]
            && self.separator == SEPARATORS[0]
        {
            let rules: Vec<String> = fold.iter().map(|column| "─".repeat(column.width)).collect();
            lines.push(Line::styled(rules.join("─┼─"), MUTED));
        }
        lines
    }

    /// Line `index` of the table's body, where `cells` makes a row from its number.
    pub fn line(&self, index: usize, cells: impl Fn(usize) -> Vec<Span<'static>>) -> Line<'static> {
        let (row, fold) = (index / self.folds.len(), index % self.folds.len());
        let on_earlier_lines = self.folds[..fold].iter().map(Vec::len).sum();
        self.join(fold, cells(row).into_iter().skip(on_earlier_lines))
    }

    fn join(&self, fold: usize, cells: impl Iterator<Item = Span<'static>>) -> Line<'static> {
        let indent = Span::raw(if fold == 0 { "" } else { FOLD_INDENT });
        let fitted = self.folds[fold].iter().zip(cells).map(|(column, cell)| column.fit(cell));
        let separated = fitted.flat_map(|cell| [Span::styled(self.separator, MUTED), cell]).skip(1);
        [indent].into_iter().chain(separated).collect()
    }
}
