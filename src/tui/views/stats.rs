//! The Stats view: the game in play in full, or the daily's calendar, and a row for the rest.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Row, StatefulWidget, Table, Widget};

use crate::store::Day;
use crate::text::calendar::{self, Week};
use crate::text::format::{Notation, grouped, short_percent};
use crate::text::setup;
use crate::text::stats::{Histogram, HistogramRow};
use crate::tui::screens::game::stats::{Lead, Stats};
use crate::tui::theme::{Chip, MUTED, PLAIN, STRONG, Theme};
use crate::tui::widgets::{ScrollState, ScrollView, cells, shortened, wrap};

const FIGURE_WIDTH: u16 = 7;
/// In a wide window, a row's figures stay near its title.
const TITLE_WIDTH: u16 = 60;

#[derive(Clone, Copy)]
pub struct StatsView<'a> {
    pub stats: &'a Stats,
    pub theme: Theme,
}

impl StatefulWidget for StatsView<'_> {
    type State = ScrollState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ScrollState) {
        let Self { stats, theme } = self;
        let width = theme.inner_width(area.width);
        let warnings = stats.warnings.iter().flat_map(|text| theme.say(Chip::Warning, text, width));
        let mut view = ScrollView::new(theme.block("Your record")).lines(warnings.collect());
        let prose = |texts: &[String]| wrap(&texts.join("\n"), PLAIN, width);
        match &stats.lead {
            Some(Lead::Daily { weeks, streak }) => {
                view = view.lines(self.calendar(weeks, streak.as_deref(), width));
            }
            Some(Lead::Game { title, figures, chart }) => {
                view = view.lines(wrap(title, theme.accent().bold(), width)).lines(prose(figures));
                if let Some(chart) = chart {
                    view = view.widget(1 + chart.rows.len(), move |area, buffer| {
                        self.render_chart(chart, area, buffer);
                    });
                }
            }
            None => {}
        }
        if !stats.notes.is_empty() {
            view = view.lines(vec![Line::default()]).lines(prose(&stats.notes));
        }
        if !stats.others.is_empty() {
            let figures = if theme.is_roomy { 4 } else { 2 };
            let title_width = (width - figures * (FIGURE_WIDTH + 1)).min(TITLE_WIDTH);
            let table = Table::default().widths(
                [Length(title_width)].into_iter().chain((0..figures).map(|_| Length(FIGURE_WIDTH))),
            );
            let row = move |index| self.other_game(index, title_width);
            view = view.lines(vec![Line::default()]).table(table, 1 + stats.others.len(), row);
        }
        view.render(area, buffer, state);
    }
}

impl StatsView<'_> {
    /// The player's bars, and perfect play's beside them on the same scale.
    fn render_chart(self, chart: &Histogram, area: Rect, buffer: &mut Buffer) {
        let [heading, rows] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let columns = Layout::horizontal([Length(6), Fill(1), Fill(1)]).spacing(1);
        let ([tries, player, perfect], titles) =
            (rows.layout(&columns), heading.layout::<3>(&columns));
        let perfect_title = if chart.has_perfect_play() { "Perfect play" } else { "" };
        let player_title = if self.stats.this_round.is_some() && self.theme.is_roomy {
            "Your rounds (► this one)"
        } else {
            "Your rounds"
        };
        for (title, area) in [" Tries", player_title, perfect_title].into_iter().zip(titles) {
            Span::styled(title, MUTED).render(area, buffer);
        }

        let is_this_round = |row: &HistogramRow| {
            self.stats.this_round.is_some_and(|tries| row.tries.contains(&tries))
        };
        for (row, area) in chart.rows.iter().zip(tries.rows()) {
            let (marker, style) = if is_this_round(row) { ("► ", STRONG) } else { ("", PLAIN) };
            Line::styled(format!("{marker}{}", row.label()), style)
                .right_aligned()
                .render(area, buffer);
        }
        // Lengths are in cells, since `BarChart` would round a small share down to nothing.
        let longest = player.width.min(perfect.width).saturating_sub(5);
        let bar = |share: f64, style: Style| {
            let length = chart.bar(share, longest).into();
            Bar::with_label(short_percent(share), length).text_value("").style(style)
        };
        let own = |row: &HistogramRow| {
            bar(
                row.player,
                if is_this_round(row) { self.theme.stars() } else { self.theme.accent() },
            )
        };
        bar_chart(chart.rows.iter().map(own).collect(), longest).render(player, buffer);
        let best = chart.rows.iter().filter_map(|row| Some(bar(row.perfect?, MUTED)));
        bar_chart(best.collect(), longest).render(perfect, buffer);
    }

    /// The streak and the key stand beside the weeks, or below them where there is no room.
    fn calendar(self, weeks: &[Week], streak: Option<&str>, width: u16) -> Vec<Line<'static>> {
        let label_width = if self.theme.is_roomy { 7 } else { 0 };
        let label = |text: &str| Span::styled(format!("{text:label_width$.label_width$}"), MUTED);
        let cell = |(day, text): &(Day, String)| match day {
            Day::Won(_) => Span::styled(text.clone(), self.theme.stars()),
            _ => Span::raw(text.clone()),
        };
        let mut lines = vec![label("") + Span::styled(calendar::WEEKDAYS, STRONG)];
        for week in weeks {
            lines
                .push([label(&week.label)].into_iter().chain(week.days.iter().map(cell)).collect());
        }
        let spare = width.saturating_sub(cells(lines[0].width()) + 3);
        let is_beside = usize::from(spare) >= calendar::KEY.len();
        let room = if is_beside { spare } else { width };
        let mut words = wrap(streak.unwrap_or("No dailies yet."), STRONG, room);
        words.push(calendar::KEY.into());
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

    /// The heading, and then a row for each other kind of game.
    fn other_game(self, index: usize, title_width: u16) -> Row<'static> {
        let figure = |text: String| Line::from(text).right_aligned();
        let Some(tally) = index.checked_sub(1).map(|index| &self.stats.others[index]) else {
            let figures =
                ["Played", "Won", "Best", "Mean"].map(|name| figure(name.into()).style(MUTED));
            return Row::new(
                [Line::styled("Other games", self.theme.accent().bold())]
                    .into_iter()
                    .chain(figures),
            );
        };
        let mut cells = vec![
            shortened(setup::title(tally.kind, Notation::Screen), title_width).into(),
            figure(grouped(tally.played)),
        ];
        if tally.is_graded() {
            let results = [
                Some(grouped(tally.won())),
                tally.best().map(grouped),
                tally.mean_tries().map(|mean| format!("{mean:.2}")),
            ];
            cells.extend(results.into_iter().flatten().map(figure));
        }
        Row::new(cells)
    }
}

fn bar_chart(bars: Vec<Bar<'static>>, longest: u16) -> BarChart<'static> {
    let squares = symbols::bar::Set { full: "■", ..symbols::bar::THREE_LEVELS };
    BarChart::horizontal(bars).bar_width(1).bar_gap(0).bar_set(squares).max(longest.into())
}
