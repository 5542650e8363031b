//! The Stats view: the game in play in full, or the daily's calendar, and a row for the rest.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Row, StatefulWidget, Table, Widget};

use crate::game::Session;
use crate::store::{Day, Kind, NotSaved, Stats, StoreError, Summary, Tally};
use crate::text::histogram::Histogram;
use crate::text::{Notation, calendar, grouped, saving, setup, short_percent, stats};
use crate::tui::theme::{Chip, MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::{ScrollState, cells, shortened, wrap};

const FIGURE_WIDTH: u16 = 7;
/// In a wide window, a row's figures stay near its title.
const TITLE_WIDTH: u16 = 60;

/// The player's saved rounds, summed.
pub struct StatsView<'a> {
    pub stats: &'a Result<Stats, StoreError>,
    pub session: &'a Session,
    pub why_not_counted: Option<NotSaved>,
    pub theme: Theme,
}

impl StatefulWidget for StatsView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ScrollState) {
        let theme = self.theme;
        let settings = self.session.settings();
        let width = theme.inner_width(area.width);
        let warn = |text: String| theme.say(Chip::Warning, &text, width);
        let mut view = theme.scroll_view(theme.block("Your record"));
        let Stats { summary, in_play, others } = match self.stats {
            Ok(read) => read,
            Err(error) => {
                return view.lines(warn(saving::cannot_read(error))).render(area, buf, state);
            }
        };
        view = view.lines(summary.skipped.iter().map(saving::skipped).flat_map(warn).collect());
        let mut notes = Vec::from_iter(self.why_not_counted.map(saving::not_counted));
        let chart = if settings.daily.is_some() {
            view = view.lines(self.calendar(summary, width));
            Histogram::of_dailies(summary)
        } else {
            let title = setup::title(Kind::of(settings), Notation::Screen);
            let figures =
                in_play.as_ref().map(|it| stats::figures(it, Notation::Screen).join("\n"));
            view = view.lines(wrap(&title, theme.accent().bold(), width));
            view = view.lines(wrap(figures.as_deref().unwrap_or(stats::NO_ROUNDS), PLAIN, width));
            notes.extend(stats::dailies(summary));
            let round = self.session.round();
            let marked = (round.is_won() && self.why_not_counted.is_none()).then(|| round.tries());
            in_play.as_ref().and_then(|tally| Histogram::of(tally, marked))
        };
        notes.extend(calendar::how_to_finish(summary));
        if let Some(chart) = chart {
            view = view.rows(1 + chart.rows.len(), move |index, area, buf| {
                render_chart_row(&chart, index, theme, area, buf);
            });
        }
        if !notes.is_empty() {
            view = view.blank().lines(wrap(&notes.join("\n"), PLAIN, width));
        }
        if let Some(stars) = stats::recent(summary, Notation::Screen) {
            view = view.blank().lines(wrap(stats::RECENT, PLAIN, width));
            view = view.lines(wrap(&stars, theme.stars(), width));
        }
        if !others.is_empty() {
            let figures = if theme.is_roomy { 4 } else { 2 };
            let title_width = (width - figures * (FIGURE_WIDTH + 1)).min(TITLE_WIDTH);
            let widths = [title_width].into_iter().chain((0..figures).map(|_| FIGURE_WIDTH));
            let row = move |index: usize| match index {
                0 => heading_row(theme),
                _ => other_game(&others[index - 1], title_width),
            };
            view = view.blank().table(Table::default().widths(widths), 1 + others.len(), row);
        }
        view.render(area, buf, state);
    }
}

impl StatsView<'_> {
    /// The streak and the key stand beside the weeks, or below them where there is no room.
    fn calendar(&self, summary: &Summary, width: u16) -> Vec<Line<'static>> {
        let label_width = if self.theme.is_roomy { 7 } else { 0 };
        let label = |text: &str| Span::styled(format!("{text:label_width$.label_width$}"), MUTED);
        let color = |day| if let Day::Won(_) = day { self.theme.stars() } else { PLAIN };
        let cell = |(day, text): (Day, String)| Span::styled(text, color(day));
        let mut lines = vec![label("") + Span::styled(calendar::WEEKDAYS, STRONG)];
        for week in calendar::weeks(summary) {
            let days = week.days.into_iter().map(cell);
            lines.push([label(&week.label)].into_iter().chain(days).collect());
        }
        let key = Line::from(calendar::key(summary));
        let spare = width.saturating_sub(cells(lines[0].width()) + 3);
        let is_beside = usize::from(spare) >= key.width();
        let room = if is_beside { spare } else { width };
        let streak = stats::dailies(summary).unwrap_or_else(|| "No dailies yet.".into());
        let mut words = wrap(&streak, STRONG, room);
        words.push(key);
        if !is_beside {
            return [lines, words].concat();
        }
        lines.resize(lines.len().max(words.len()), " ".repeat(lines[0].width()).into());
        for (line, words) in lines.iter_mut().zip(words) {
            line.push_span("   ");
            line.extend(words);
        }
        lines
    }
}

/// The headings, or the player's bar with perfect play's beside it on the same scale.
fn render_chart_row(chart: &Histogram, index: usize, theme: Theme, area: Rect, buf: &mut Buffer) {
    let beside = if chart.headings[2].is_empty() { Length(0) } else { Fill(1) };
    let columns = Layout::horizontal([Length(cells(chart.label_width() + 2)), Fill(1), beside]);
    let [tries, player, perfect] = area.layout(&columns.spacing(1));
    let Some(row) = index.checked_sub(1).map(|index| &chart.rows[index]) else {
        let has_key = chart.rows.iter().any(|row| row.is_marked) && theme.is_roomy;
        let key = if has_key { format!(" (► {})", chart.mark) } else { String::new() };
        Line::styled(chart.headings[0], MUTED).right_aligned().render(tries, buf);
        Span::styled(format!("{}{key}", chart.headings[1]), MUTED).render(player, buf);
        Span::styled(chart.headings[2], MUTED).render(perfect, buf);
        return;
    };
    let (marker, style, color) =
        if row.is_marked { ("► ", STRONG, theme.stars()) } else { ("", PLAIN, theme.accent()) };
    Line::styled(format!("{marker}{}", row.label), style).right_aligned().render(tries, buf);
    // One more than the percentages take, since the two columns may differ by one.
    let longest = player.width.saturating_sub(6);
    bar(chart, row.player, color, longest).render(player, buf);
    if let Some(share) = row.perfect {
        bar(chart, share, MUTED, longest).render(perfect, buf);
    }
}

fn heading_row(theme: Theme) -> Row<'static> {
    let title = Line::styled("Other games", theme.accent().bold());
    let names = ["Played", "Won", "Best", "Mean"].map(|name| Line::styled(name, MUTED));
    Row::new([title].into_iter().chain(names.map(Line::right_aligned)))
}

fn other_game(tally: &Tally, title_width: u16) -> Row<'static> {
    let title = shortened(setup::title(tally.kind, Notation::Screen), title_width);
    let mut figures = vec![grouped(tally.played)];
    if tally.kind.is_graded() {
        figures.push(grouped(tally.won()));
        figures.extend(tally.best().map(grouped));
        figures.extend(tally.mean_tries().map(|mean| format!("{mean:.2}")));
    }
    let figures = figures.into_iter().map(|figure| Line::from(figure).right_aligned());
    Row::new([title.into()].into_iter().chain(figures))
}

/// Its length is in cells, since `BarChart` would round a small share down to nothing.
fn bar(chart: &Histogram, share: f64, style: Style, longest: u16) -> BarChart<'static> {
    let bar = Bar::with_label(short_percent(share), chart.bar(share, longest).into());
    let squares = symbols::bar::Set { full: "■", ..symbols::bar::THREE_LEVELS };
    BarChart::horizontal([bar.text_value("").style(style)]).bar_set(squares).max(longest.into())
}
