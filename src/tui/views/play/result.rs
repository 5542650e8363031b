//! The panel that closes a round: the number in large digits, the stars, and what to try next.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Widget};
use tui_big_text::{BigText, PixelSize};

use crate::coach::{Review, Stars};
use crate::game::{Daily, Session};
use crate::model::Answer;
use crate::store::Recorder;
use crate::text::{Charset, Notation, closing, coach, daily, grouped, round};
use crate::tui::action::{Action, GameAction};
use crate::tui::keymap;
use crate::tui::theme::{MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::{cells, line_of, wrap, wrap_after};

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
    /// `None` while the round is on. `room` is what the panel and the history share.
    pub fn new(recorder: &Recorder, theme: Theme, room: Size) -> Option<Self> {
        let (session, review) = (recorder.session(), recorder.session().review()?);
        let (is_won, number) = (session.round().is_won(), session.revealed().map(grouped));
        let color = if is_won { theme.answer(Answer::Correct) } else { theme.accent() };
        let width = theme.inner_width(room.width);
        // ASCII has no block characters to draw large digits with.
        let large = number.as_ref().filter(|_| theme.is_roomy && theme.charset == Charset::Unicode);
        let digits = large.and_then(|number| large_digits(number, color, width));
        let title = match (is_won, number) {
            (true, Some(number)) if digits.is_none() => format!("Found it: {number}"),
            (true, _) => "Found it".into(),
            (false, _) => "Round over".into(),
        };
        let block = theme.block(&title).border_style(if is_won { color } else { MUTED });

        let beside_width = width - digits.as_ref().map_or(0, |&(_, width)| width);
        let beside = verdict(session, review, theme, beside_width);
        let below = match session.settings().daily {
            Some(daily) => daily_result(daily, review, theme, width),
            None => callout(session, review, theme, width),
        };
        let mut panel = Self { block, digits, beside, below, theme };

        // The rest goes in as far as there is room, the most wanted first.
        let most = room.height.saturating_sub(if theme.is_roomy { HISTORY_ROWS } else { 0 });
        let has_squares = session.settings().daily.is_some() && !review.grades.is_empty();
        if has_squares && panel.height() < room.height {
            panel.below.push(Line::styled(daily::KEY, MUTED));
        }
        for text in closing::standing(recorder).into_iter().chain(next_step(recorder)) {
            let lines = wrap(&text, PLAIN, beside_width);
            if panel.height_with(lines.len()) <= most.max(panel.height()) {
                panel.beside.extend(lines);
            }
        }
        let whole_history = cells(session.round().tries()).saturating_add(theme.block_rows());
        if panel.height().saturating_add(whole_history.min(9)) < room.height {
            panel.below.insert(0, Line::default());
        }
        Some(panel)
    }

    pub fn height(&self) -> u16 {
        self.height_with(0)
    }

    fn height_with(&self, more_beside: usize) -> u16 {
        let digits = if self.digits.is_some() { DIGIT_ROWS } else { 0 };
        let top = cells(self.beside.len() + more_beside).max(digits);
        top + cells(self.below.len()) + self.theme.block_rows()
    }
}

impl Widget for ResultPanel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = Layout::vertical([Fill(1), Length(cells(self.below.len()))]);
        let [top, below] = self.block.inner(area).layout(&rows);
        let (digits, width) = self.digits.unzip();
        let [left, beside] = top.layout(&Layout::horizontal([Length(width.unwrap_or(0)), Fill(1)]));
        self.block.render(area, buf);
        digits.render(Rect { x: left.x + 1, ..left }, buf);
        Text::from(self.beside).render(beside, buf);
        Text::from(self.below).render(below, buf);
    }
}

/// The largest that leave room for the words, with their width.
fn large_digits(number: &str, style: Style, room: u16) -> Option<(BigText<'static>, u16)> {
    DIGIT_SIZES.into_iter().find_map(|(size, columns, for_words)| {
        let (width, lines) = (columns * cells(number.len()) + 3, [number.to_owned().into()]);
        let digits = BigText::builder().pixel_size(size).style(style).lines(lines).build();
        (width + for_words <= room).then_some((digits, width))
    })
}

/// The ending, the stars beside the plain line, and the lie.
fn verdict(session: &Session, review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let ending = round::ending(session, Notation::Screen).unwrap_or_default();
    let mut lines = wrap(&ending, STRONG, width);
    if let Some(skill) = session.players_review().and_then(coach::skill) {
        // Many fonts draw a star wider than its cell.
        let gap = if theme.is_roomy { " " } else { "" };
        let stars = review.stars.map(|stars| coach::stars(Some(stars), gap));
        let stars = Span::styled(stars.unwrap_or_default(), theme.stars());
        lines.extend(wrap_after(stars, &skill, PLAIN, width));
    }
    if let Some(confession) = round::confession(review, Notation::Screen) {
        lines.extend(wrap(&confession, PLAIN, width));
    }
    lines
}

fn next_step(recorder: &Recorder) -> Option<String> {
    let session = recorder.session();
    let tab = keymap::label(Action::Game(GameAction::NextView));
    Some(match (session.players_review()?.stars?, closing::invitation(session)) {
        (_, Some(invitation)) => format!("{invitation}: {}.", keymap::label(Action::OpenForm)),
        (Stars::Three, None) if recorder.has_new_daily() => return None,
        (Stars::Three, None) => "Come back tomorrow for a new one.".into(),
        (Stars::Two, None) => format!("{tab} shows how to earn the third star."),
        (Stars::One, None) => format!("{tab} shows how to earn more stars."),
    })
}

fn callout(session: &Session, review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let sentences = closing::callout(session, review.par, Notation::Screen, !theme.is_roomy);
    wrap(&sentences.join(if theme.is_roomy { "\n" } else { " " }), PLAIN, width)
}

/// The two lines to share. In Unicode, the stars and the squares that were earned are lit.
fn daily_result(daily: Daily, review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let [title, score] = daily::result(daily, review, Notation::Screen, theme.charset);
    let mut lines = wrap(&title, PLAIN, width);
    if theme.charset == Charset::Ascii {
        lines.extend(wrap(&score, PLAIN, width));
        return lines;
    }
    let tries = daily::tries_taken(review, Notation::Screen) + " ";
    let mut score: Vec<_> = tries.chars().map(|letter| (letter, PLAIN)).collect();
    let lit = |is_earned, style| if is_earned { style } else { PLAIN };
    for (place, star) in (1..).zip(coach::stars(review.stars, "").chars()) {
        score.push((star, lit(place <= review.stars.map_or(0, Stars::count), theme.stars())));
    }
    score.push((' ', PLAIN));
    for (symbol, is_earned) in daily::squares(review) {
        score.push((symbol, lit(is_earned, theme.answer(Answer::Correct))));
    }
    lines.extend(score.chunks(width.into()).map(line_of));
    lines
}
