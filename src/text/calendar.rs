//! The daily's record: a calendar of the last few weeks, or this week in a sentence.

use chrono::{Days, NaiveDate, Weekday};

use super::{coach, count_of, daily, grouped};
use crate::store::{Day, Summary};

pub const WEEKDAYS: &str = " Mon  Tue  Wed  Thu  Fri  Sat  Sun ";
const WEEKS: u64 = 5;

pub struct Week {
    /// Its Monday, such as `Dec 21`, in seven columns.
    pub label: String,
    /// Each with its five columns, in which today is bracketed.
    pub days: Vec<(Day, String)>,
}

/// Up to this week, from the first that has anything to show.
pub fn weeks(summary: &Summary) -> Vec<Week> {
    let mut weeks = Vec::new();
    for weeks_ago in (0..WEEKS).rev() {
        let monday = monday(summary) - Days::new(7 * weeks_ago);
        let label = monday.format("%b %e ").to_string();
        let days: Vec<_> = monday.iter_days().take(7).map(|date| cell(summary, date)).collect();
        if weeks_ago == 0 || days.iter().any(|&(day, _)| day != Day::Blank) {
            weeks.push(Week { label, days });
        }
    }
    weeks
}

fn monday(summary: &Summary) -> NaiveDate {
    summary.today.week(Weekday::Mon).first_day()
}

fn cell(summary: &Summary, date: NaiveDate) -> (Day, String) {
    let day = summary.day(date);
    let mark = match day {
        Day::Won(stars) => coach::stars(Some(stars), ""),
        Day::GaveUp => "✗".into(),
        Day::Unfinished => "…".into(),
        Day::Missed => "·".into(),
        Day::Blank => String::new(),
    };
    (day, if date == summary.today { format!("[{mark:^3}]") } else { format!("{mark:^5}") })
}

pub fn key(summary: &Summary) -> &'static str {
    if summary.unfinished.is_empty() {
        "✗ gave up   · missed"
    } else {
        "✗ gave up   · missed   … unfinished"
    }
}

pub fn how_to_finish(summary: &Summary) -> Option<String> {
    let latest = summary.unfinished.last()?;
    let which = match summary.unfinished.len() {
        1 => "1 daily is unfinished. To finish it".into(),
        count => format!("{} dailies are unfinished. To finish the latest", grouped(count)),
    };
    Some(format!("{which}, {}", daily::command(*latest)))
}

pub fn this_week(summary: &Summary) -> String {
    let told = |date: NaiveDate| {
        let result = match summary.day(date) {
            Day::Won(stars) => count_of(stars.count(), "star", "stars"),
            Day::GaveUp => "gave up".into(),
            Day::Unfinished => "unfinished".into(),
            Day::Missed => "missed".into(),
            Day::Blank if date == summary.today => "still open".into(),
            Day::Blank => return None,
        };
        Some(format!("{} {result}", date.format("%A")))
    };
    let days: Vec<String> = monday(summary).iter_days().take(7).filter_map(told).collect();
    format!("This week: {}.", days.join(", "))
}
