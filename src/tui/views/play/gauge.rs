//! The Range gauge. Ratatui's `Gauge` fills from the left only, and this shrinks from both ends.
//!
//! Its area is the work that is left, so in every game a good guess cuts that area in half.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Widget};

use super::zoom::Zoom;
use crate::game::{Phase, Session};
use crate::model::{Entry, Honesty, Interval, Possible, Round};
use crate::text::{self, Charset, Notation, grouped, round};
use crate::tui::theme::{MUTED, PLAIN, STRONG, Theme, heading};
use crate::tui::views::scale::{Bar, Scale};
use crate::tui::widgets::{cells, wrap, wrap_after};

const FITTING: char = '█';
/// A cell that is filled to no quarter of its height, to one, to two, or to more.
const FILLS: [char; 4] = [' ', '▂', '▄', FITTING];
const CUT_AWAY: char = '▒';
/// The bar gains a row for each this many rows of room.
const ROWS_PER_THICKNESS: u16 = 15;
/// With less room than this, the liar's bar has one row.
const ROOM_FOR_TWO_ROWS: u16 = 12;

/// A bar of the numbers that are still possible, drawn only from what the player knows.
///
/// Its parts are made first, so that the layout can ask for its [`height`](Self::height).
pub struct RangeGauge {
    block: Block<'static>,
    figures: Text<'static>,
    marker: Line<'static>,
    bar: Text<'static>,
    /// The numbers at the two ends of the bar.
    axis: Interval,
    legend: Text<'static>,
    heights: Heights,
    theme: Theme,
}

/// How many rows each part of the gauge gets. One that is left out gets none.
struct Heights {
    figures: u16,
    marker: u16,
    bar: u16,
    axis: u16,
    legend: u16,
}

impl RangeGauge {
    /// `room` is what the gauge and the history share.
    pub fn new(session: &Session, typed: &str, theme: Theme, room: Size) -> Self {
        let round = session.round();
        let possible = round.possible();
        let window = Zoom::of(round).window(round.tries());
        let scale = Scale { window, width: theme.inner_width(room.width) };
        let is_zoomed = window != round.rules().range;

        let bar_rows = bar_rows(possible.honesty(), theme, room.height);
        let bar = match possible.honesty() {
            Honesty::Truthful => vec![trail(round, scale, theme); bar_rows.into()].into(),
            Honesty::MayLieOnce => weighted(possible, bar_rows, scale, theme),
        };
        let figures = figures(session, scale.width);
        let legend = legend(round, bar_rows, theme, scale.width);
        let heights = Heights::of(&figures, &bar, &legend, is_zoomed, theme, room.height);

        let title = if is_zoomed && theme.is_roomy { "Range, zoomed in" } else { "Range" };
        let count = heading(&round::numbers_left(possible.count())).right_aligned();
        let block = theme.block(title).title(count);
        let marker = marker(session, typed, scale);
        Self { block, figures, marker, bar, axis: window, legend, heights, theme }
    }

    pub fn height(&self) -> u16 {
        self.heights.height() + self.theme.block_rows()
    }
}

impl Widget for RangeGauge {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = Layout::vertical([
            Length(self.heights.figures),
            Length(self.heights.marker),
            Length(self.heights.bar),
            Length(self.heights.axis),
            // In a window that is too small for everything, it is the legend that gives way.
            Fill(1),
        ]);
        let [figures, marker, bar, axis, legend] = self.block.inner(area).layout(&rows);

        self.block.render(area, buf);
        self.figures.render(figures, buf);
        self.marker.render(marker, buf);
        self.bar.render(bar, buf);
        Line::styled(grouped(self.axis.low()), MUTED).render(axis, buf);
        Line::styled(grouped(self.axis.high()), MUTED).right_aligned().render(axis, buf);
        self.legend.render(legend, buf);
    }
}

impl Heights {
    /// The words and the bar are always shown, and the history keeps a row. What is left goes to
    /// the marker, and then to the axis.
    fn of(
        figures: &Text,
        bar: &Text,
        legend: &Text,
        is_zoomed: bool,
        theme: Theme,
        room: u16,
    ) -> Self {
        let essential = Self {
            figures: cells(figures.height()),
            marker: 0,
            bar: cells(bar.height()),
            axis: 0,
            legend: cells(legend.height()),
        };
        let history = 1 + theme.block_rows();
        let spare = room.saturating_sub(essential.height() + theme.block_rows() + history);
        let has_marker = spare >= 1;
        let has_axis = spare >= 2 && (theme.is_roomy || is_zoomed);
        Self { marker: has_marker.into(), axis: has_axis.into(), ..essential }
    }

    fn height(&self) -> u16 {
        self.figures + self.marker + self.bar + self.axis + self.legend
    }
}

/// The bar grows with the room. The liar's has two heights to show, so it is twice as thick.
fn bar_rows(honesty: Honesty, theme: Theme, room: u16) -> u16 {
    let thickness = (room / ROWS_PER_THICKNESS).max(1);
    match (honesty, theme.charset) {
        (Honesty::Truthful, _) => thickness,
        (Honesty::MayLieOnce, _) if room < ROOM_FOR_TWO_ROWS => 1,
        // In a taller bar both kinds of number would be drawn with one letter.
        (Honesty::MayLieOnce, Charset::Ascii) => 2,
        (Honesty::MayLieOnce, Charset::Unicode) => 2 * thickness,
    }
}

/// The two ends of what is left. Against the liar, the legend says that instead.
fn figures(session: &Session, width: u16) -> Text<'static> {
    if session.mode().honesty() == Honesty::MayLieOnce {
        return Text::default();
    }
    let left = session.round().possible().extent();
    let text = match session.phase() {
        Phase::Answering(_) => round::search_step(left, Notation::Screen),
        _ => [grouped(left.low()), grouped(left.high())].join(text::dash(left, " – ")),
    };
    Text::from(wrap(&text, STRONG, width)).centered()
}

/// What is left, beside what the last answer cut away.
fn trail(round: &Round, scale: Scale, theme: Theme) -> Line<'static> {
    let mut bar = Bar::new(scale);
    if let Some(turn) = round.last_turn() {
        bar.paint(turn.before.intervals(), CUT_AWAY, theme.answer(turn.answer));
    }
    bar.paint(round.possible().intervals(), FITTING, theme.accent());
    bar.line()
}

/// Only what is left. A number that fits every answer still has a lie to spend, which makes it
/// about four times the work of a doubtful one, so it stands four times as tall.
fn weighted(possible: Possible, rows: u16, scale: Scale, theme: Theme) -> Text<'static> {
    let row = |rows_below: u16| {
        let mut bar = Bar::new(scale);
        // Only the bottom row has dots where nothing is left.
        if rows_below > 0 {
            bar.paint([scale.window], ' ', PLAIN);
        }
        // In quarters of a row, a doubtful number is as tall as the bar is in rows.
        let quarters = usize::from(rows.saturating_sub(4 * rows_below));
        bar.paint(possible.doubtful(), FILLS[quarters.min(3)], theme.accent());
        bar.paint(possible.fitting(), FITTING, theme.accent());
        bar.line()
    };
    (0..rows).rev().map(row).collect()
}

/// Points at the number that is being typed, or at the computer's guess.
fn marker(session: &Session, typed: &str, scale: Scale) -> Line<'static> {
    let rules = session.round().rules();
    let possible = session.round().possible();
    let number = match (session.phase(), Entry::new(typed).number()) {
        (Phase::Answering(guess), _) => guess.number(),
        (_, Ok(number)) => number,
        (_, Err(_)) => return Line::default(),
    };
    let is_possible = possible.contains(number);
    let label = match number {
        _ if is_possible => grouped(number),
        _ if rules.rogue == Some(number) => format!("{} gives up", grouped(number)),
        _ if rules.range.contains(number) => format!("{} is ruled out", grouped(number)),
        _ => "outside the range".into(),
    };
    let (pointer, cell) = match number {
        _ if number < scale.window.low() => ('◄', 0),
        _ if number > scale.window.high() => ('►', usize::from(scale.width).saturating_sub(1)),
        _ => (if is_possible { '▼' } else { '▽' }, scale.cell_of(number)),
    };
    let text = if cell + label.len() + 2 <= scale.width.into() {
        format!("{:cell$}{pointer} {label}", "")
    } else if label.len() < cell {
        format!("{:>cell$}{pointer}", label + " ")
    } else {
        format!("{:cell$}{pointer} {}", "", if is_possible { "" } else { "ruled out" })
    };
    Span::styled(text, if is_possible { STRONG } else { PLAIN }).into()
}

/// Names the numbers behind each of the liar's two shapes. A row that names none has no shape,
/// since a tall bar draws the other kind with `█` too.
fn legend(round: &Round, bar_rows: u16, theme: Theme, width: u16) -> Text<'static> {
    let possible = round.possible();
    // In a small window, the first screen needs these rows to teach the rule.
    let is_crowded_out = !theme.is_roomy && round.tries() == 0;
    if possible.honesty() == Honesty::Truthful || is_crowded_out {
        return Text::default();
    }
    let entry = |shape: char, has_numbers: bool, text: &str| {
        let shape = if has_numbers { shape } else { ' ' };
        wrap_after(Span::styled(shape.to_string(), theme.accent()), text, PLAIN, width)
    };
    let [fitting, doubtful] = round::legend(possible, Notation::Screen, !theme.is_roomy);
    let low_shape = FILLS[usize::from(bar_rows.min(2))];
    let mut lines = entry(FITTING, possible.fitting().is_some(), &fitting);
    lines.extend(entry(low_shape, possible.doubtful().next().is_some(), &doubtful));
    lines.into()
}
