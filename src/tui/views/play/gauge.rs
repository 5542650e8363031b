//! The Range gauge. Ratatui's `Gauge` fills from the left only, and this shrinks from both ends.
//!
//! Its area is the work that is left, so in every game a good guess cuts that area in half.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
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
const HEIGHTS: [char; 4] = [' ', '▂', '▄', FITTING];
const CUT_AWAY: char = '▒';
/// The bar gains a row for each this many rows of room.
const ROWS_PER_THICKNESS: u16 = 15;
/// With less room than this, the liar's bar has one row.
const ROOM_FOR_TWO_ROWS: u16 = 12;

pub struct RangeGauge {
    block: Block<'static>,
    above: Vec<Line<'static>>,
    /// From the top down.
    bars: Vec<Bar>,
    /// The numbers at the two ends of the bar.
    axis: Option<Interval>,
    legend: Vec<Line<'static>>,
    theme: Theme,
}

impl RangeGauge {
    /// `room` is what the gauge and the history share. It uses only what the player knows.
    pub fn new(session: &Session, typed: &str, theme: Theme, room: Size) -> Self {
        let (round, possible) = (session.round(), session.round().possible());
        let window = Zoom::of(round).window(round.tries());
        let scale = Scale { window, width: theme.inner_width(room.width) };
        let is_zoomed = window != round.rules().range;

        let thickness = (room.height / ROWS_PER_THICKNESS).max(1);
        let (figures, bars, legend) = match possible.honesty() {
            Honesty::Truthful => {
                let bars = vec![trail(round, scale, theme); thickness.into()];
                (figures(session, scale.width), bars, Vec::new())
            }
            Honesty::MayLieOnce => {
                let rows = match theme.charset {
                    _ if room.height < ROOM_FOR_TWO_ROWS => 1,
                    // In a taller bar both kinds of number would be drawn with one letter.
                    Charset::Ascii => 2,
                    Charset::Unicode => 2 * thickness,
                };
                // In a small window, the first screen needs these rows to teach the rule.
                let has_legend = theme.is_roomy || round.tries() > 0;
                let legend = has_legend.then(|| legend(possible, rows, theme, scale.width));
                (Vec::new(), weighted(possible, rows, scale, theme), legend.unwrap_or_default())
            }
        };
        // The history keeps a row, and the marker and the axis make do with what is left.
        let needed = cells(figures.len() + bars.len() + legend.len()) + 2 * theme.block_rows() + 1;
        let spare = room.height.saturating_sub(needed);
        let marker = (spare >= 1).then(|| marker(session, typed, scale));
        let axis = (spare >= 2 && (theme.is_roomy || is_zoomed)).then_some(window);
        let above = figures.into_iter().chain(marker).collect();

        let title = if is_zoomed && theme.is_roomy { "Range, zoomed in" } else { "Range" };
        let count = heading(&round::numbers_left(possible.count())).right_aligned();
        Self { block: theme.block(title).title(count), above, bars, axis, legend, theme }
    }

    pub fn height(&self) -> u16 {
        let below = usize::from(self.axis.is_some()) + self.legend.len();
        cells(self.above.len() + self.bars.len() + below) + self.theme.block_rows()
    }
}

impl Widget for RangeGauge {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut rows = self.block.inner(area).rows();
        self.block.render(area, buf);
        self.above.iter().zip(&mut rows).for_each(|(line, row)| line.render(row, buf));
        self.bars.iter().zip(&mut rows).for_each(|(bar, row)| bar.render(row, buf));
        for (window, row) in self.axis.iter().zip(&mut rows) {
            Line::styled(grouped(window.low()), MUTED).render(row, buf);
            Line::styled(grouped(window.high()), MUTED).right_aligned().render(row, buf);
        }
        self.legend.iter().zip(rows).for_each(|(line, row)| line.render(row, buf));
    }
}

fn figures(session: &Session, width: u16) -> Vec<Line<'static>> {
    let left = session.round().possible().extent();
    let text = match session.phase() {
        Phase::Answering(_) => round::search_step(left, Notation::Screen),
        _ => [grouped(left.low()), grouped(left.high())].join(text::dash(left, " – ")),
    };
    wrap(&text, STRONG, width).into_iter().map(Line::centered).collect()
}

/// What is left, beside what the last answer cut away.
fn trail(round: &Round, scale: Scale, theme: Theme) -> Bar {
    let mut bar = Bar::new(scale);
    if let Some(turn) = round.last_turn() {
        bar.paint(turn.before.intervals(), CUT_AWAY, theme.answer(turn.answer));
    }
    bar.paint(round.possible().intervals(), FITTING, theme.accent());
    bar
}

/// Only what is left. A number that fits every answer still has a lie to spend, which makes it
/// about four times the work of a doubtful one, so it stands four times as tall.
fn weighted(possible: Possible, rows: u16, scale: Scale, theme: Theme) -> Vec<Bar> {
    let bar = |rows_below: u16| {
        let mut bar = Bar::new(scale);
        bar.paint((rows_below > 0).then_some(scale.window), ' ', PLAIN);
        // In quarters of a row, a doubtful number is as tall as the bar is in rows.
        let quarters = usize::from(rows.saturating_sub(4 * rows_below));
        bar.paint(possible.doubtful(), HEIGHTS[quarters.min(3)], theme.accent());
        bar.paint(possible.fitting(), FITTING, theme.accent());
        bar
    };
    (0..rows).rev().map(bar).collect()
}

/// Points at the number that is being typed, or at the computer's guess.
fn marker(session: &Session, typed: &str, scale: Scale) -> Line<'static> {
    let (rules, possible) = (session.round().rules(), session.round().possible());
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

/// Names the numbers behind each of the liar's two shapes.
fn legend(possible: Possible, rows: u16, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let texts = round::legend(possible, Notation::Screen, !theme.is_roomy);
    let line = |(shape, text): (char, String)| {
        wrap_after(Span::styled(shape.to_string(), theme.accent()), &text, PLAIN, width)
    };
    [FITTING, HEIGHTS[usize::from(rows.min(2))]].into_iter().zip(texts).flat_map(line).collect()
}
