//! The panel that closes a round: the number in large digits, the stars, and what to try next.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Widget};
use tui_big_text::{BigText, PixelSize};

use crate::coach::{Review, Stars};
use crate::game::{Daily, Session};
use crate::model::Answer;
use crate::text::{self, Charset, Notation, binary_search, coach, daily, grouped, round, saving};
use crate::tui::action::{Action, GameAction};
use crate::tui::keymap;
use crate::tui::screens::GameScreen;
use crate::tui::theme::{MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::{cells, line_of, wrap, wrap_after};

const DIGIT_ROWS: u16 = 4;
/// From the largest.
const DIGIT_SIZES: [DigitSize; 2] = [
    DigitSize { pixels: PixelSize::HalfHeight, columns: 8, for_words: 70 },
    DigitSize { pixels: PixelSize::Quadrant, columns: 4, for_words: 42 },
];
/// Where it has a frame to fill, the history keeps this many rows.
const HISTORY_ROWS: u16 = 4;
/// A blank row is added only if the history is whole, or has this many rows.
const AMPLE_HISTORY_ROWS: u16 = 9;

/// What takes the gauge's place once the round is over.
pub struct ResultPanel {
    block: Block<'static>,
    digits: Option<LargeDigits>,
    /// The words beside the digits.
    beside: Vec<Line<'static>>,
    /// The words across the whole panel.
    below: Vec<Line<'static>>,
    theme: Theme,
}

struct LargeDigits {
    text: BigText<'static>,
    /// Margins included.
    width: u16,
}

struct DigitSize {
    pixels: PixelSize,
    columns: u16,
    /// The columns that digits of this size must leave beside them.
    for_words: u16,
}

impl ResultPanel {
    /// `None` while the round is on. `room` is what the panel and the history share.
    pub fn new(game: &GameScreen, theme: Theme, room: Size) -> Option<Self> {
        let session = game.session();
        let review = session.review()?;
        let daily = session.settings().daily;
        let width = theme.inner_width(room.width);

        let digits = LargeDigits::that_fit(session, theme, width);
        let beside_width = width - digits.as_ref().map_or(0, |digits| digits.width);
        let mut panel = Self {
            block: block(session, digits.is_some(), theme),
            digits,
            beside: verdict(session, review, theme, beside_width),
            below: match daily {
                Some(daily) => daily_result(daily, review, theme, width),
                None => callout(session, review, theme, width),
            },
            theme,
        };
        let wrapped = |note: String| wrap(&note, PLAIN, beside_width);
        let tomorrow = game.tomorrows_daily.map(|next| daily::tomorrow(next, Notation::Screen));
        panel.beside.extend(tomorrow.into_iter().flat_map(wrapped));

        // The rest is said as far as there is room, the most wanted first.
        if daily.is_some() && !review.grades.is_empty() && panel.height() < room.height {
            panel.below.push(Line::styled(daily::KEY, MUTED));
        }
        let tallest = room.height.saturating_sub(if theme.is_roomy { HISTORY_ROWS } else { 0 });
        let standing = saving::standing(session, game.why_not_counted(), game.summary());
        for note in standing.into_iter().chain(next_step(game)).map(wrapped) {
            // A note that stands beside the digits may add no height at all.
            if panel.height_with(note.len()) <= tallest.max(panel.height()) {
                panel.beside.extend(note);
            }
        }
        let whole_history = cells(review.grades.len()).saturating_add(theme.block_rows());
        if panel.height().saturating_add(whole_history.min(AMPLE_HISTORY_ROWS)) < room.height {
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
        let digits_width = self.digits.as_ref().map_or(0, |digits| digits.width);
        let [left, beside] = top.layout(&Layout::horizontal([Length(digits_width), Fill(1)]));

        self.block.render(area, buf);
        if let Some(digits) = self.digits {
            digits.text.render(left.inner(Margin::new(1, 0)), buf);
        }
        Text::from(self.beside).render(beside, buf);
        Text::from(self.below).render(below, buf);
    }
}

impl LargeDigits {
    /// The round's number, in the largest size that leaves room for the words.
    fn that_fit(session: &Session, theme: Theme, room: u16) -> Option<Self> {
        // ASCII has no block characters to draw them with.
        if !theme.is_roomy || theme.charset == Charset::Ascii {
            return None;
        }
        let number = grouped(session.revealed()?);
        let width_in = |size: &DigitSize| size.columns * cells(number.len()) + 3;
        let size = DIGIT_SIZES.iter().find(|size| width_in(size) + size.for_words <= room)?;
        let width = width_in(size);
        let is_won = session.round().is_won();
        let style = if is_won { theme.answer(Answer::Correct) } else { theme.accent() };
        let lines = [number.into()];
        let text = BigText::builder().pixel_size(size.pixels).style(style).lines(lines).build();
        Some(Self { text, width })
    }
}

/// Where no large digits show the number that was found, the title does. It also owns up to a
/// daily that missed its goal.
fn block(session: &Session, has_digits: bool, theme: Theme) -> Block<'static> {
    if !session.round().is_won() {
        return theme.block("Round over");
    }
    let title = match session.revealed() {
        Some(number) if !has_digits => format!("Found it: {}", grouped(number)),
        _ => "Found it".into(),
    };
    let block = theme.block(&title).border_style(theme.answer(Answer::Correct));
    match session.settings().daily.map(|daily| daily.over_goal(session.round().tries())) {
        Some(over @ 1..) => {
            let words = format!(" {} over the goal ", grouped(over));
            block.title(Span::styled(words, theme.alert().not_dim()))
        }
        _ => block,
    }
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

fn next_step(game: &GameScreen) -> Option<String> {
    let tab = keymap::label(Action::Game(GameAction::NextView));
    let stars = game.session().players_review()?.stars?;
    Some(match (stars, text::invitation(&game.games_to_try)) {
        (_, Some(invitation)) => format!("{invitation}: {}.", keymap::label(Action::OpenForm)),
        (Stars::Three, None) => return None,
        (Stars::Two, None) => format!("{tab} shows how to earn the third star."),
        (Stars::One, None) => format!("{tab} shows how to earn more stars."),
    })
}

fn callout(session: &Session, review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let sentences = binary_search::note(session, review.par, Notation::Screen, !theme.is_roomy);
    wrap(&sentences.join(if theme.is_roomy { "\n" } else { " " }), PLAIN, width)
}

/// The two lines to share, with the stars and the squares that were earned lit.
fn daily_result(daily: Daily, review: &Review, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let [title, score] = daily::result(daily, review, Notation::Screen, theme.charset);
    let lit = |symbol| match symbol {
        '★' => (symbol, theme.stars()),
        '■' => (symbol, theme.answer(Answer::Correct)),
        _ => (symbol, PLAIN),
    };
    let score: Vec<_> = score.chars().map(lit).collect();
    let mut lines = wrap(&title, PLAIN, width);
    lines.extend(score.chunks(width.into()).map(line_of));
    lines
}
