//! The panel that closes a round: the number in large digits, the stars, and what to try next.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Widget};
use tui_big_text::{BigText, PixelSize};

use crate::coach::stars::Stars;
use crate::game::session::Session;
use crate::model::Answer;
use crate::text::charset::Charset;
use crate::text::closing::{self, Closing};
use crate::text::format::grouped;
use crate::text::{coach, daily};
use crate::tui::theme::{MUTED, STRONG, Theme};
use crate::tui::widgets::wrap::{cells, wrap, wrap_after};

const DIGIT_ROWS: u16 = 4;
/// From the largest: a size of digit, its columns, and the columns that it must leave for words.
const DIGIT_SIZES: [(PixelSize, u16, u16); 2] =
    [(PixelSize::HalfHeight, 8, 70), (PixelSize::Quadrant, 4, 42)];
/// Where it has a frame to fill, the history keeps this many rows.
const HISTORY_ROWS: u16 = 4;

pub struct ResultPanel {
    block: Block<'static>,
    /// With their width.
    digits: Option<(BigText<'static>, u16)>,
    beside: Vec<Line<'static>>,
    below: Vec<Line<'static>>,
    theme: Theme,
}

impl ResultPanel {
    /// `room` is what the panel and the history share.
    pub fn new(session: &Session, closing: &Closing, theme: Theme, room: Size) -> Self {
        let (is_won, number) = (session.round().is_won(), session.revealed().map(grouped));
        let color = if is_won { theme.answer(Answer::Correct) } else { theme.accent() };
        let width = theme.inner_width(room.width);
        let digits = number.as_deref().and_then(|number| large_digits(number, color, theme, width));
        let title = match (is_won, number) {
            (true, Some(number)) if digits.is_none() => format!("Found it: {number}"),
            (true, _) => "Found it".into(),
            (false, _) => "Round over".into(),
        };
        let block = theme.block(&title).border_style(if is_won { color } else { MUTED });

        let beside_width = width - digits.as_ref().map_or(0, |&(_, width)| width);
        let prose = |text: &String| wrap(text, Style::new(), beside_width);
        let mut beside = wrap(&closing.headline, STRONG, beside_width);
        beside.extend(closing.skill.iter().flat_map(|skill| match closing.stars {
            Some(stars) => {
                let stars = Span::styled(spaced(&coach::stars(Some(stars)), theme), theme.stars());
                wrap_after(stars, skill, Style::new(), beside_width)
            }
            None => prose(skill),
        }));
        beside.extend(closing.confession.iter().flat_map(prose));
        let mut panel =
            Self { block, digits, beside, below: footnote(closing, theme, width), theme };

        // The rest goes in as far as there is room, the most wanted first.
        let most = room.height.saturating_sub(if theme.is_roomy { HISTORY_ROWS } else { 0 });
        for lines in closing.standing.iter().chain(&next_step(closing)).map(prose) {
            if panel.height_with(lines.len()) <= most.max(panel.height()) {
                panel.beside.extend(lines);
            }
        }
        let whole_history = cells(session.round().tries()).saturating_add(theme.block_rows());
        if panel.height().saturating_add(whole_history.min(9)) < room.height {
            panel.below.insert(0, Line::default());
        }
        panel
    }

    pub fn height(&self) -> u16 {
        self.height_with(0)
    }

    fn height_with(&self, more_beside: usize) -> u16 {
        let digits = if self.digits.is_some() { DIGIT_ROWS } else { 0 };
        cells(self.beside.len() + more_beside).max(digits)
            + cells(self.below.len())
            + self.theme.block_rows()
    }
}

impl Widget for ResultPanel {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [top, below] = self
            .block
            .inner(area)
            .layout(&Layout::vertical([Fill(1), Length(cells(self.below.len()))]));
        let (digits, width) = self.digits.unzip();
        let [left, beside] = top.layout(&Layout::horizontal([Length(width.unwrap_or(0)), Fill(1)]));
        self.block.render(area, buffer);
        digits.render(Rect { x: left.x + 1, ..left }, buffer);
        Text::from(self.beside).render(beside, buffer);
        Text::from(self.below).render(below, buffer);
    }
}

/// ASCII has no block characters to draw them with.
fn large_digits(
    number: &str,
    style: Style,
    theme: Theme,
    room: u16,
) -> Option<(BigText<'static>, u16)> {
    let width = |columns: u16| columns * cells(number.len()) + 3;
    let fits =
        |&(_, columns, for_words): &(PixelSize, u16, u16)| width(columns) + for_words <= room;
    let (size, columns, _) = DIGIT_SIZES.into_iter().find(fits)?;
    let text =
        BigText::builder().pixel_size(size).style(style).lines([number.to_owned().into()]).build();
    (theme.is_roomy && theme.charset == Charset::Unicode).then_some((text, width(columns)))
}

/// Many fonts draw a star wider than its cell.
fn spaced(stars: &str, theme: Theme) -> String {
    if theme.is_roomy { stars.chars().flat_map(|star| [star, ' ']).collect() } else { stars.into() }
}

fn next_step(closing: &Closing) -> Option<String> {
    Some(match closing.stars? {
        Stars::Three => match &closing.invitation {
            Some(invitation) => format!("{invitation}: Ctrl-N."),
            None => "Come back tomorrow for a new one.".into(),
        },
        Stars::Two => "Tab shows how to earn the third star.".into(),
        Stars::One => "Tab shows how to earn more stars.".into(),
    })
}

/// The daily's result, or else the callout.
fn footnote(closing: &Closing, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let lines = |texts: &[String]| {
        texts.iter().flat_map(|text| wrap(text, Style::new(), width)).collect::<Vec<_>>()
    };
    let paint = |symbol: char| match symbol {
        daily::BEST => Span::styled(symbol.to_string(), theme.answer(Answer::Correct)),
        '★' => Span::styled("★", theme.stars()),
        _ => Span::raw(symbol.to_string()),
    };
    match (&closing.daily_result, &closing.callout) {
        (Some(result), _) => {
            lines(result).iter().map(|line| line.to_string().chars().map(paint).collect()).collect()
        }
        (None, Some(callout)) if theme.is_roomy => lines(callout),
        (None, Some(callout)) => lines(&[callout.join(" ").replace(closing::HOW, "")]),
        (None, None) => Vec::new(),
    }
}
