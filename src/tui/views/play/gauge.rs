//! The Range gauge. Ratatui's `Gauge` fills from the left only, and this shrinks from both ends.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::zoom::Zoom;
use crate::game::session::{Phase, Session};
use crate::model::{Entry, Honesty, Possible, Round};
use crate::text::format::{self, Notation, grouped};
use crate::text::round;
use crate::tui::theme::{MUTED, STRONG, Theme, heading};
use crate::tui::views::scale::{Bar, Scale};
use crate::tui::widgets::wrap::{cells, wrap, wrap_after};

const FITTING: char = '█';
const DOUBTFUL: char = '▄';
const CUT_AWAY: char = '▒';
/// The bar gains a row for each this many rows of room.
const ROWS_PER_THICKNESS: u16 = 15;

pub struct RangeGauge {
    block: Block<'static>,
    above: Vec<Line<'static>>,
    bar: Bar,
    thickness: u16,
    below: Vec<Line<'static>>,
    theme: Theme,
}

impl RangeGauge {
    /// `room` is what the gauge and the history share. It uses only what the player knows.
    pub fn new(session: &Session, typed: &str, theme: Theme, room: Size) -> Self {
        let (round, possible) = (session.round(), session.round().possible());
        let window = Zoom::of(round).window(round.tries());
        let scale = Scale { window, width: theme.inner_width(room.width) };
        let is_zoomed = window != round.rules().range;

        let (figures, legend) = match possible.honesty() {
            Honesty::Truthful => (figures(session, scale.width), Vec::new()),
            Honesty::MayLieOnce => (Vec::new(), legend(possible, theme, scale.width)),
        };
        let thickness = (room.height / ROWS_PER_THICKNESS).max(1);
        // The history keeps a row, and the marker and the axis make do with what is left.
        let needed = cells(figures.len() + legend.len()) + thickness + 2 * theme.block_rows() + 1;
        let spare = room.height.saturating_sub(needed);
        let marker = (spare >= 1).then(|| marker(session, typed, scale));
        let axis = (spare >= 2 && (theme.is_roomy || is_zoomed)).then(|| axis(scale));
        let above = figures.into_iter().chain(marker).collect();
        let below = axis.into_iter().chain(legend).collect();

        let title = if is_zoomed && theme.is_roomy { "Range, zoomed in" } else { "Range" };
        let count = heading(&round::numbers_left(possible.count())).right_aligned();
        Self {
            block: theme.block(title).title(count),
            above,
            bar: bar(round, scale, theme),
            thickness,
            below,
            theme,
        }
    }

    pub fn height(&self) -> u16 {
        cells(self.above.len() + self.below.len()) + self.thickness + self.theme.block_rows()
    }
}

impl Widget for RangeGauge {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut rows = self.block.inner(area).rows();
        self.block.render(area, buffer);
        self.above.iter().zip(&mut rows).for_each(|(line, row)| line.render(row, buffer));
        (&mut rows).take(self.thickness.into()).for_each(|row| self.bar.render(row, buffer));
        self.below.iter().zip(rows).for_each(|(line, row)| line.render(row, buffer));
    }
}

fn figures(session: &Session, width: u16) -> Vec<Line<'static>> {
    let left = session.round().possible().extent();
    let text = match session.phase() {
        Phase::Answering(_) => round::search_step(left, Notation::Screen),
        _ => {
            format!("{}{}{}", grouped(left.low()), format::dash(left, " – "), grouped(left.high()))
        }
    };
    wrap(&text, STRONG, width).into_iter().map(Line::centered).collect()
}

fn bar(round: &Round, scale: Scale, theme: Theme) -> Bar {
    let (mut bar, possible) = (Bar::new(scale), round.possible());
    let mut fresh_doubt = None;
    if let Some(turn) = round.last_turn() {
        bar.paint(turn.before.intervals(), CUT_AWAY, theme.answer(turn.answer));
        let was_fitting = |number| turn.before.fitting().is_some_and(|run| run.contains(number));
        fresh_doubt = possible.doubtful().find(|run| was_fitting(run.low())).zip(Some(turn.answer));
    }
    bar.paint(possible.doubtful(), DOUBTFUL, theme.accent());
    // An answer that may be a lie cuts numbers down rather than away.
    if let Some((run, answer)) = fresh_doubt {
        bar.paint([run], DOUBTFUL, theme.answer(answer));
    }
    bar.paint(possible.fitting(), FITTING, theme.accent());
    bar
}

/// Points at the number that is being typed, or at the computer's guess.
fn marker(session: &Session, typed: &str, scale: Scale) -> Line<'static> {
    let (rules, possible) = (session.round().rules(), session.round().possible());
    let number = match (session.phase(), Entry::new(typed).number()) {
        (Phase::Answering(guess), _) => guess.number(),
        (_, Ok(number)) => number,
        (_, Err(_)) => return Line::default(),
    };
    let (label, style) = match number {
        _ if possible.contains(number) => (grouped(number), STRONG),
        _ if rules.rogue == Some(number) => (format!("{} gives up", grouped(number)), Style::new()),
        _ if rules.range.contains(number) => {
            (format!("{} is ruled out", grouped(number)), Style::new())
        }
        _ => ("outside the range".into(), Style::new()),
    };
    let pointer = match number {
        _ if number < scale.window.low() => '◄',
        _ if number > scale.window.high() => '►',
        _ if possible.contains(number) => '▼',
        _ => '▽',
    };
    let cell = match pointer {
        '◄' => 0,
        '►' => usize::from(scale.width).saturating_sub(1),
        _ => scale.cell_of(number),
    };
    let text = if cell + label.len() + 2 <= scale.width.into() {
        format!("{:cell$}{pointer} {label}", "")
    } else if label.len() < cell {
        format!("{:>cell$}{pointer}", label + " ")
    } else {
        format!(
            "{:cell$}{pointer} {}",
            "",
            if possible.contains(number) { "" } else { "ruled out" }
        )
    };
    Span::styled(text, style).into()
}

fn axis(scale: Scale) -> Line<'static> {
    let (low, high) = (grouped(scale.window.low()), grouped(scale.window.high()));
    let rest = usize::from(scale.width).saturating_sub(low.len());
    Span::styled(format!("{low}{high:>rest$}"), MUTED).into()
}

/// Names the numbers behind each of the liar's two shapes.
fn legend(possible: Possible, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let state = |shape: char, meaning: &str, runs: Vec<String>| {
        let runs = if runs.is_empty() { "none".into() } else { runs.join(" and ") };
        let shape = Span::styled(shape.to_string(), theme.accent());
        wrap_after(shape, &format!("{meaning}: {runs}"), Style::new(), width)
    };
    let (fits, doubtful) =
        if theme.is_roomy { (round::FITS, round::DOUBTFUL) } else { ("Fits", "If I lied") };
    let mut lines =
        state(FITTING, fits, possible.fitting().into_iter().map(format::range).collect());
    lines.extend(state(DOUBTFUL, doubtful, possible.doubtful().map(format::range).collect()));
    lines
}
