//! The caption in practice's frame, which says what has scrolled out of sight.

use std::ops::Range;

use crate::text::count_of;

/// Which rows of the scrolling view hold what.
pub struct Contents {
    /// The rows of each correction.
    pub corrections: Vec<Range<usize>>,
    /// Each row of the listing, and the number of its line.
    pub listing: Vec<(usize, usize)>,
}

impl Contents {
    /// A correction counts as hidden if any of its rows is. Those below are told first.
    pub fn caption(&self, in_sight: &Range<usize>, is_roomy: bool) -> Option<String> {
        let above = self.corrections.iter().filter(|rows| rows.start < in_sight.start).count();
        let below = self.corrections.iter().filter(|rows| rows.end > in_sight.end).count();
        let corrections = |count| count_of(count, "correction", "corrections");
        match (above, below, self.lines_showing(in_sight)) {
            (0, 0, lines) => lines,
            (_, 0, Some(lines)) if is_roomy => {
                Some(format!("{} above. {lines}", corrections(above)))
            }
            (_, 0, _) => Some(format!("{} above", corrections(above))),
            _ if below == self.corrections.len() => Some(format!("{} below", corrections(below))),
            _ => Some(count_of(below, "more correction below", "more corrections below")),
        }
    }

    /// Which lines of the listing are showing, unless they all are.
    fn lines_showing(&self, in_sight: &Range<usize>) -> Option<String> {
        let rows = self.listing.iter().filter(|(row, _)| in_sight.contains(row));
        let shown: Vec<usize> = rows.map(|&(_, line)| line).collect();
        let (_, total) = self.listing.last().filter(|_| shown.len() < self.listing.len())?;
        Some(match (shown.first(), shown.last()) {
            (Some(first), Some(last)) if first < last => {
                format!("Lines {first} to {last} of {total}")
            }
            (Some(only), _) => format!("Line {only} of {total}"),
            _ => format!("{total} lines of code below"),
        })
    }
}
