//! What is said about settings.

use super::round::reason;
use super::{Notation, grouped, guesses, percent, spoken};
use crate::coach::ratio;
use crate::game::{Field, Mode, Problem};
use crate::model::{Entry, Interval, Invalid};
use crate::store::Kind;

pub const LEAVING: &str = "Leaving the round counts as giving up.";

fn name(field: Field) -> &'static str {
    match field {
        Field::Min => "lowest number",
        Field::Max => "highest number",
        Field::Limit => "limit",
        Field::Rogue => "rogue value",
        Field::Secret => "secret",
    }
}

pub fn problem(problem: Problem) -> String {
    let name = name(problem.field());
    match problem {
        Problem::BadNumber(_, Invalid::Empty) => format!("Type a number for the {name}."),
        Problem::BadNumber(_, Invalid::Outside(allowed)) => {
            let from = if allowed.count() == 1 { "" } else { "from " };
            format!("The {name} must be {from}{}.", spoken(allowed))
        }
        Problem::BadNumber(_, Invalid::Ambiguous(_)) => {
            format!("The dot in the {name} could mark decimals or thousands, so leave it out.")
        }
        Problem::BadNumber(_, Invalid::TooLong) => {
            format!("The {name} is longer than {} characters.", Entry::MAX_CHARS)
        }
        Problem::BadNumber(_, why) => format!("The {name} is {}.", reason(why, Notation::Spoken)),
        Problem::NotInMode(_, mode) => format!("{} mode has no {name}.", mode.profile().title),
        Problem::Backwards { min, max } => {
            format!("The lowest number, {}, is above the highest, {}.", grouped(min), grouped(max))
        }
        Problem::TooManyNumbers { mode, most, count } => {
            let title = mode.profile().title;
            let most = grouped(most);
            let count = grouped(count);
            format!("{title} mode takes up to {most} numbers, and this range has {count}.")
        }
        Problem::RogueInRange(interval) => {
            format!("The {name} must lie outside {}, or it couldn't be guessed.", spoken(interval))
        }
    }
}

/// `Classic · 1–100 · limit 5`.
pub fn title(Kind { mode, range, limit }: Kind, notation: Notation) -> String {
    let gap = if notation == Notation::Screen { " · " } else { ", " };
    let limit = limit.map(|limit| format!("{gap}limit {}", grouped(limit))).unwrap_or_default();
    format!("{}{gap}{}{limit}", mode.profile().title, notation.range(range))
}

/// The best possible chance of winning within a limit.
pub fn chance(mode: Mode, interval: Interval, limit: usize) -> String {
    let allowed = guesses(limit);
    let winnable = if let Some(wins) = mode.perfect_wins(interval) {
        wins.iter().take(limit).sum()
    } else {
        let needed = mode.par(interval);
        if u32::try_from(limit).is_ok_and(|limit| f64::from(limit) < needed) {
            return format!("With {allowed} you need luck: a sure win takes {needed}.");
        }
        interval.count()
    };
    let chance = percent(ratio(winnable, interval.count()));
    format!("Best possible chance of winning with {allowed}: {chance}.")
}
