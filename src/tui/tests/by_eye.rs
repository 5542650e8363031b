//! A player who knows nothing of the solver, and cuts the drawn gauge's area in half.

use chrono::Datelike;

use super::*;

/// The share of a cell that a symbol inks.
fn ink(symbol: char) -> f64 {
    match symbol {
        '█' => 1.0,
        '▄' => 0.5,
        '▂' => 0.25,
        _ => 0.0,
    }
}

/// What the Range box shows.
struct Picture {
    columns: Vec<f64>,
    axis: Vec<i32>,
    live: Vec<i32>,
}

impl Picture {
    fn read(screen: &str) -> Self {
        let inside = screen.lines().skip_while(|row| !row.starts_with("╭ Range")).skip(1);
        let mut picture = Self { columns: Vec::new(), axis: Vec::new(), live: Vec::new() };
        let number = |text: &str| text.replace(',', "").parse::<i32>().ok();
        for row in inside.map_while(|row| row.strip_prefix("│ ")?.strip_suffix(" │")) {
            if let Some((_, runs)) = row.split_once(": ") {
                for run in runs.split_whitespace() {
                    let (low, high) = run.split_once('–').unwrap_or((run, run));
                    picture.live.extend(number(low).unwrap_or(1)..=number(high).unwrap_or(0));
                }
            } else {
                picture.axis.extend(row.split_whitespace().filter_map(number));
                picture.columns.resize(row.chars().count(), 0.0);
                for (column, symbol) in picture.columns.iter_mut().zip(row.chars()) {
                    *column += ink(symbol);
                }
            }
        }
        picture
    }

    fn guess(&self) -> i32 {
        let mut to_go = self.columns.iter().sum::<f64>() / 2.0;
        let (mut cut, mut width) = (0.0, 0.0);
        for &column in &self.columns {
            if to_go > 0.0 {
                cut += (to_go / column).min(1.0);
            }
            to_go -= column;
            width += 1.0;
        }
        let (low, high) = (f64::from(self.axis[0]), f64::from(self.axis[1]));
        let aim = low - 0.5 + cut / width * (high - low + 1.0);
        let distance = |number: &&i32| (f64::from(**number) - aim).abs();
        *self.live.iter().min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap()
    }
}

/// `docs/arithmetic.md` gives the figures, which `--nocapture` prints.
#[test]
fn cutting_the_gauge_in_half_earns_three_stars_in_most_dailies() {
    let mut three_stars = [0; 7];
    for day in date("2026-12-21").iter_days().take(140) {
        let mut game = Game::new(&format!("--daily {day}"));
        while !game.text().contains("Correct!") {
            let guess = Picture::read(&game.text()).guess();
            game = game.enter(&guess.to_string());
        }
        let weekday = day.weekday().num_days_from_monday() as usize;
        three_stars[weekday] += i32::from(game.text().contains("★★★"));
    }
    println!("Three stars in 20 rounds on each day, from Monday: {three_stars:?}");
    assert!(three_stars.iter().sum::<i32>() >= 112, "under 80%: {three_stars:?}");
    assert!(three_stars.iter().all(|&rounds| rounds >= 10), "under half: {three_stars:?}");
}

#[test]
fn a_fitting_number_has_four_times_the_ink_and_a_dead_one_none() {
    for height in [20, 24, 40, 55, 70] {
        let mut game = Game::new("--mode liar --max 76 --secret 60 --seed 6").sized(80, height);
        game = game.enter("50 25");
        let columns = Picture::read(&game.text()).columns;
        assert!(columns[0] > 0.0, "{}", game.text());
        let heights = [23, 24, 25, 48, 49, 50].map(|cell| columns[cell] / columns[0]);
        assert_eq!(heights.map(|height| height.to_string()), ["1", "0", "4", "4", "0", "1"]);
        let inked = game
            .buffer()
            .content
            .iter()
            .filter(|cell| cell.symbol().chars().any(|it| ink(it) > 0.0));
        assert_eq!(inked.map(|cell| cell.fg).collect::<std::collections::HashSet<_>>().len(), 1);
    }
}

#[test]
fn what_is_left_spans_half_of_the_liars_gauge_and_the_history_keeps_one_scale() {
    let mut game = Game::new("--daily 2026-12-27");
    while !game.text().contains("Correct!") {
        let picture = Picture::read(&game.text());
        let span = picture.live.iter().max().unwrap() - picture.live.iter().min().unwrap() + 1;
        assert!(2 * span > picture.axis[1] - picture.axis[0], "{}", game.text());
        game = game.enter(&picture.guess().to_string()).hides(" zoom ");
    }
}
