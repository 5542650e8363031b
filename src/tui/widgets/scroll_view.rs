//! A block whose content scrolls: lines, tables and other rows, one below another.
//!
//! Only the visible rows are made, so a frame costs the same with twenty guesses as with a million.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Row, Scrollbar, ScrollbarOrientation, ScrollbarState};
use ratatui::widgets::{StatefulWidget, Table, Widget};

use super::cells::cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    LineUp,
    LineDown,
    PageUp,
    PageDown,
}

/// Remembers the extent of the last frame, so that a key needs no layout of its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScrollState {
    /// The first row in sight, once the player has scrolled. Until then the anchor decides it.
    chosen_top: Option<usize>,
    /// Rows scrolled since the last frame. Only drawing knows where the content ends.
    pending: isize,
    /// The first row that was in sight below those that are pinned, and how many there were.
    first: usize,
    page: usize,
    pub overflows: bool,
}

impl ScrollState {
    pub fn scroll(&mut self, scroll: Scroll) {
        let page = self.page.cast_signed();
        self.pending = self.pending.saturating_add(match scroll {
            Scroll::LineUp => -1,
            Scroll::LineDown => 1,
            Scroll::PageUp => -page,
            Scroll::PageDown => page,
        });
    }

    pub fn return_to_anchor(&mut self) {
        self.chosen_top = None;
        self.pending = 0;
    }

    pub fn rows_in_sight(&self) -> Range<usize> {
        self.first..self.first + self.page
    }

    /// Settles on the first row in sight, which is no lower than `last_top`.
    fn settle(&mut self, anchored_top: usize, last_top: usize, page: usize) -> usize {
        let before = self.chosen_top.unwrap_or(anchored_top).min(last_top);
        let top = before.saturating_add_signed(self.pending).min(last_top);
        if top != before {
            self.chosen_top = Some(top);
        }
        self.pending = 0;
        self.page = page;
        self.overflows = last_top > 0 && page > 0;
        top
    }
}

/// Draws a section from the given row on, until the area is full.
type Draw<'a> = Box<dyn Fn(usize, Rect, &mut Buffer) + 'a>;

/// Built a section at a time, from the top down, and drawn with a [`ScrollState`].
pub struct ScrollView<'a> {
    block: Block<'static>,
    anchor: usize,
    pinned: usize,
    spare_rows: u16,
    /// Each with its height.
    sections: Vec<(usize, Draw<'a>)>,
}

impl<'a> ScrollView<'a> {
    pub fn new(block: Block<'static>) -> Self {
        Self { block, anchor: 0, pinned: 0, spare_rows: 0, sections: Vec::new() }
    }

    /// Until the player scrolls, keeps this row as near the middle as it can.
    pub fn anchor(self, row: usize) -> Self {
        Self { anchor: row, ..self }
    }

    /// Follows a log as it grows.
    pub fn anchor_to_end(self) -> Self {
        self.anchor(usize::MAX)
    }

    /// Keeps the first rows in place, above those that scroll.
    pub fn pin(self, rows: usize) -> Self {
        Self { pinned: rows, ..self }
    }

    /// Lets the block end up to this many rows short of its area, if the content does.
    pub fn spare_rows(self, rows: u16) -> Self {
        Self { spare_rows: rows, ..self }
    }

    pub fn lines(self, lines: Vec<Line<'a>>) -> Self {
        self.rows(lines.len(), move |index, area, buf| {
            buf.set_line(area.x, area.y, &lines[index], area.width);
        })
    }

    pub fn blank(self) -> Self {
        self.rows(1, |_, _, _| {})
    }

    /// `draw` is asked for each row that is in sight.
    pub fn rows(self, rows: usize, draw: impl Fn(usize, Rect, &mut Buffer) + 'a) -> Self {
        self.section(rows, move |first, area, buf| {
            for (index, row) in (first..).zip(area.rows()) {
                draw(index, row, buf);
            }
        })
    }

    /// `table` gives the columns, and `row` is asked for each row that is in sight.
    pub fn table(self, table: Table<'a>, rows: usize, row: impl Fn(usize) -> Row<'a> + 'a) -> Self {
        self.section(rows, move |first, area, buf| {
            let visible = (first..).take(area.height.into()).map(&row);
            Widget::render(table.clone().rows(visible), area, buf);
        })
    }

    fn section(mut self, height: usize, draw: impl Fn(usize, Rect, &mut Buffer) + 'a) -> Self {
        self.sections.push((height, Box::new(draw)));
        self
    }

    pub fn height(&self) -> usize {
        self.sections.iter().map(|(height, _)| height).sum()
    }

    fn render_from(&self, mut first: usize, mut area: Rect, buf: &mut Buffer) {
        for (height, draw) in &self.sections {
            let shown = cells(height.saturating_sub(first)).min(area.height);
            if shown > 0 {
                draw(first, Rect { height: shown, ..area }, buf);
            }
            area = Rect { y: area.y + shown, height: area.height - shown, ..area };
            first = first.saturating_sub(*height);
        }
    }
}

impl StatefulWidget for ScrollView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let empty_rows = self.block.inner(area).height.saturating_sub(cells(self.height()));
        let area = Rect { height: area.height - empty_rows.min(self.spare_rows), ..area };
        let inner = self.block.inner(area);
        let pinned = Rect { height: cells(self.pinned).min(inner.height), ..inner };
        let window = Rect { y: pinned.bottom(), height: inner.height - pinned.height, ..inner };
        let page = usize::from(window.height);
        let last_top = self.height().saturating_sub(self.pinned + page);
        let anchored_top = self.anchor.saturating_sub(self.pinned + page / 2);
        let top = state.settle(anchored_top, last_top, page);
        state.first = self.pinned + top;
        if inner.is_empty() {
            return;
        }

        (&self.block).render(area, buf);
        self.render_from(0, pinned, buf);
        self.render_from(state.first, window, buf);
        if state.overflows {
            let mut thumb =
                ScrollbarState::new(last_top + 1).position(top).viewport_content_length(page);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None)
                .thumb_symbol("┃")
                .thumb_style(Style::new().bold().not_dim())
                .render(Rect { y: window.y, height: window.height, ..area }, buf, &mut thumb);
        }
    }
}
