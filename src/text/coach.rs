//! What the coach says. A twelve-year-old should understand all of it.

use super::{Notation, count_of, grouped, guesses, percent, round, spoken, tries};
use crate::coach::{Grade, Metric, Review, Stars, Tip};
use crate::model::{Honesty, Interval};

pub const REVIEW_NOT_YET: &str =
    "The review opens when the round is over. It shows how much was skill and how much was luck.";

pub fn tip(tip: Tip, notation: Notation) -> String {
    let outlook = match (tip.chance, tip.needed) {
        (Some(0.0), _) => "Too few guesses are left to corner me.".into(),
        (Some(chance), _) => format!("Your chance of winning in time is {}.", percent(chance)),
        (None, 1) => "It is the only number left.".into(),
        (None, needed) => format!("You need at most {needed} more guesses."),
    };
    format!("Tip: guess {}. {outlook}", notation.number(tip.guess))
}

/// `★★☆`, with `gap` after each.
pub fn stars(stars: Option<Stars>, gap: &str) -> String {
    let earned = stars.map_or(0, Stars::count);
    format!("★{gap}").repeat(earned) + &format!("☆{gap}").repeat(3 - earned)
}

pub fn stars_in_words(stars: Option<Stars>) -> String {
    format!("{} of 3 stars", stars.map_or(0, Stars::count))
}

/// The whole review in one plain line.
pub fn skill(review: &Review) -> Option<String> {
    let made = review.grades.len();
    let choices = match (made - review.costly_guesses, made) {
        (_, 0) => return None,
        (0, 1) if review.stars.is_some() => "Right first time".into(),
        (1, 1) => "Your one guess was well chosen".into(),
        (0, 1) => "Your one guess was off the middle".into(),
        (1, _) => format!("1 of {} was well chosen", guesses(made)),
        (best, _) => format!("{} of {} were well chosen", grouped(best), guesses(made)),
    };
    let tips =
        (review.tips > 0).then(|| format!(", with {}", count_of(review.tips, "tip", "tips")));
    // Par against the worst case assumes the worst luck, so beating it is nothing to name.
    let luck = match review.luck.filter(|_| review.metric == Metric::Average) {
        None => "",
        Some(2.5..) => " Very lucky!",
        Some(1.0..) => " Lucky!",
        Some(..=-1.0) => " Unlucky.",
        Some(_) => " Ordinary luck.",
    };
    Some(format!("{choices}{}.{luck}", tips.unwrap_or_default()))
}

/// The stars in words, perhaps drawn too, and the plain line.
pub fn verdict(review: &Review, draws_stars: bool) -> Option<String> {
    let skill = skill(review)?;
    let (drawn, told) = (stars(review.stars, ""), stars_in_words(review.stars));
    Some(match review.stars {
        Some(_) if draws_stars => format!("{drawn} {told}. {skill}"),
        Some(_) => format!("{told}. {skill}"),
        None => skill,
    })
}

/// A number of tries, as finely as the metric measures them.
pub fn amount(metric: Metric, amount: f64) -> String {
    match metric {
        Metric::Average if rounds_to_nothing(amount) => "under 0.01".into(),
        Metric::Average => {
            let text = format!("{amount:.2}");
            let (whole, hundredths) = text.split_at(text.len() - 3);
            grouped(whole) + hundredths
        }
        Metric::WorstCase => grouped(format!("{amount:.0}")),
    }
}

/// `+0.55`, for a narrow column.
pub fn short_cost(metric: Metric, cost: f64) -> String {
    if rounds_to_nothing(cost) { "<0.01".into() } else { format!("+{}", amount(metric, cost)) }
}

fn rounds_to_nothing(amount: f64) -> bool {
    amount > 0.0 && amount < 0.005
}

/// `6 tries = 5.80 par + 0.55 cost − 0.35 luck`. Luck takes up the rounding, so that it adds up.
pub fn sum(review: &Review, notation: Notation) -> String {
    let round = |amount: f64| (amount * 100.0).round() / 100.0;
    let (par, cost) = (round(review.par), round(review.cost));
    let luck = review.luck.map(|luck| round(luck + (par - review.par) + (cost - review.cost)));

    let show = |value| amount(review.metric, value);
    let (tries, par, cost) = (tries(review.grades.len(), notation), show(par), show(cost));
    let Some(luck) = luck else {
        return format!("Par {par}, cost {cost}. Luck is counted only in a win.");
    };
    let (sign, name) = if luck < 0.0 { ('+', "bad luck") } else { ('−', "luck") };
    match (notation, show(luck.abs())) {
        (Notation::Spoken, luck) => format!("Par {par}, cost {cost}, {name} {luck}."),
        _ if luck == 0.0 => format!("{tries} = {par} par + {cost} cost, and no luck either way"),
        (_, luck) => format!("{tries} = {par} par + {cost} cost {sign} {luck} {name}"),
    }
}

/// What the terms mean, how stars are earned, and how two fixed strategies would have done.
pub fn asides(review: &Review, notation: Notation) -> Vec<String> {
    let (par, cost, close, free) = match review.metric {
        Metric::Average => (
            "on average",
            "what your choices added to that",
            "under 1",
            "With too few guesses left to be sure, one that keeps the best chance",
        ),
        Metric::WorstCase => (
            "when every answer goes against it",
            "the turns that your choices gave away",
            "of at most 1",
            "A last allowed guess at a possible number",
        ),
    };
    let mut asides = Vec::new();
    if review.honesty == Honesty::MayLieOnce {
        asides.push(round::strategy(review.honesty, notation).into());
    }
    asides.push(format!(
        "Par is the tries that perfect play takes {par}. Cost is {cost}. Luck is the rest."
    ));
    asides.push(format!("Three stars take no cost and no tip, and two take a cost {close}."));
    asides.extend(review.rules.limit.map(|_| format!("{free} costs nothing.")));
    if let Some(path @ [.., secret]) = review.halving.as_deref() {
        let (halving, low) = (guesses(path.len()), review.rules.range.low());
        let counting = format!("from {} would take {}", grouped(low), grouped(secret - low + 1));
        asides.push(format!("Halving would take {halving}, and counting up {counting}."));
    }
    asides
}

/// One kind sentence on what to do differently, with a reason that is true of that position.
pub fn advice(review: &Review) -> String {
    match review.costliest {
        Some(grade) => better_guess(&grade),
        None if review.grades.is_empty() => {
            let middle = grouped(review.rules.range.middle());
            format!("Next time have a go: {middle} is a fine first guess.")
        }
        None if review.cost > 0.0 => "Your last guess was a bold one, and it paid off.".into(),
        None if review.stars == Some(Stars::Two) => {
            "Next time go without a tip, for the third star.".into()
        }
        None => "Keep guessing just like that: every guess was well chosen.".into(),
    }
}

fn better_guess(grade: &Grade) -> String {
    let (before, guess) = (grade.before, grouped(grade.guess));
    let best = any_of(grade.nearest_best_run());
    if !before.contains(grade.guess) {
        let why = format!("{guess} was already ruled out");
        format!("Next time check what is left: {why}, so {best} would beat it.")
    } else if before.honesty() == Honesty::Truthful || before.proves_a_lie() {
        format!("Next time split the numbers more evenly: {best} would beat {guess}.")
    } else {
        // While a lie may still come, an even split needn't be a good one.
        let way = if grade.guess < grade.best.low() { "higher" } else { "lower" };
        let risk = format!("after it you could need {} more guesses", grade.needed);
        let most = grade.needed - 1;
        format!("Next time go {way} than {guess}: {risk}, and after {best} at most {most}.")
    }
}

fn any_of(run: Interval) -> String {
    match run.count() {
        1 => spoken(run),
        2 => format!("{} or {}", grouped(run.low()), grouped(run.high())),
        _ => format!("any of {}", spoken(run)),
    }
}

fn graded(metric: Metric, grade: &Grade, notation: Notation) -> String {
    let tipped = if grade.tipped { ", after a tip" } else { "" };
    let cost = match metric {
        Metric::WorstCase if grade.is_costly() => "gave away a turn".into(),
        _ => format!("cost {}", amount(metric, grade.cost)),
    };
    let range = match notation {
        Notation::Spoken => String::new(),
        _ => format!("range {}, ", spoken(grade.before.extent())),
    };
    let (number, guess) = (grade.number, grade.guess);
    let best = grade.best_runs().map(spoken).collect::<Vec<_>>().join(" and ");
    format!("Guess {number} was {guess}{tipped}: {range}best {best}, {cost}.")
}

pub fn explanation(review: &Review, notation: Notation) -> impl Iterator<Item = String> {
    [advice(review)].into_iter().chain(asides(review, notation))
}

/// The review in sentences, the result first. Spoken, it leaves out the guesses that were best,
/// and the asides.
pub fn report(review: &Review, notation: Notation) -> impl Iterator<Item = String> {
    let is_full = notation != Notation::Spoken;
    let grades = review.grades.iter().filter(move |grade| is_full || grade.is_costly());
    let halving = review.halving.as_ref().map(|path| {
        let path: Vec<String> = path.iter().map(i64::to_string).collect();
        format!("Halving would guess {}.", path.join(", "))
    });
    let more = explanation(review, notation).chain(halving);
    let result = verdict(review, false).into_iter().chain(round::confession(review, notation));
    let grades = grades.map(move |grade| graded(review.metric, grade, notation));
    result.chain(grades).chain([sum(review, notation)]).chain(more.filter(move |_| is_full))
}

#[cfg(test)]
mod tests;
