//! The Stats view: the figures and a bar chart for each kind of game, the present one first.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::session::Session;
use crate::store::{Game, Summary};
use crate::text::setup;
use crate::text::stats::{self, Chart, Share};
use crate::tui::theme::{Chip, MUTED, STRONG};
use crate::tui::widgets::look::{Look, wrap};
use crate::tui::widgets::scroll_view::{Anchor, ScrollView};

const LABEL_WIDTH: usize = "Tries".len();
const PERCENT_WIDTH: usize = "  100% ".len();

pub fn sheet(
    stats: Option<&Result<Summary, String>>,
    session: &Session,
    look: Look,
    width: usize,
) -> ScrollView<'static> {
    let warn = |text: &str| look.say(Chip::Warning, text, width);
    let lines = match stats {
        Some(Ok(summary)) => {
            let skipped = stats::skipped(summary).flat_map(|sentence| warn(&sentence));
            skipped.chain(games(summary, session, look, width)).collect()
        }
        Some(Err(problem)) => warn(problem),
        None => Vec::new(),
    };
    ScrollView::new(look.frame("Your record"), Anchor::Start).lines(lines)
}

fn games(summary: &Summary, session: &Session, look: Look, width: usize) -> Vec<Line<'static>> {
    if summary.games.is_empty() {
        return wrap(stats::NO_ROUNDS, Style::new(), width);
    }
    let rules = session.round().rules();
    let mut games: Vec<&Game> = summary.games.iter().collect();
    games.sort_by_key(|game| {
        (game.mode != session.mode(), game.range != rules.range, game.limit != rules.limit)
    });
    let section = |game: &Game| {
        let title = setup::title(game.mode, game.range, game.limit, " · ");
        let mut lines = wrap(&title, look.theme.accent.patch(STRONG), width);
        lines.extend(stats::figures(game).iter().flat_map(|text| wrap(text, Style::new(), width)));
        lines.extend(chart(&Chart::of(game), look, width));
        lines
    };
    games.into_iter().map(section).collect::<Vec<_>>().join(&Line::default())
}

fn chart(chart: &Chart, look: Look, width: usize) -> Vec<Line<'static>> {
    if chart.rows.is_empty() {
        return Vec::new();
    }
    let side = width.saturating_sub(LABEL_WIDTH) / 2;
    let longest = side.saturating_sub(PERCENT_WIDTH);
    let bar = |share: Share, style| {
        let bar = "■".repeat(chart.bar(share, longest));
        [
            Span::raw(format!("  {:>4} ", share.percent())),
            Span::styled(format!("{bar:longest$}"), style),
        ]
    };
    let perfect = if chart.has_perfect_play() { "  Perfect play" } else { "" };
    let heading = Line::styled(format!("Tries{:side$}{perfect}", "  Your rounds"), STRONG);
    let rows = chart.rows.iter().map(|row| {
        let mut line = Line::from(format!("{:>LABEL_WIDTH$}", row.label));
        line.extend(bar(row.player, look.theme.accent));
        line.extend(row.perfect.into_iter().flat_map(|share| bar(share, MUTED)));
        line
    });
    [Line::default(), heading].into_iter().chain(rows).collect()
}
