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
    let tips = match review.tips {
        0 => String::new(),
        tips => format!(", with {}", count_of(tips, "tip", "tips")),
    };
    // Par against the worst case assumes the worst luck, so beating it is nothing to name.
    let luck = match review.luck.filter(|_| review.metric == Metric::Average) {
        None => "",
        Some(2.5..) => " Very lucky!",
        Some(1.0..) => " Lucky!",
        Some(..=-1.0) => " Unlucky.",
        Some(_) => " Ordinary luck.",
    };
    Some(format!("{choices}{tips}.{luck}"))
}

/// The stars in words, perhaps drawn too, and the plain line.
pub fn verdict(review: &Review, draws_stars: bool) -> Option<String> {
    let skill = skill(review)?;
    let drawn = stars(review.stars, "");
    let told = stars_in_words(review.stars);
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

/// How par, cost and luck make the tries. Luck takes up the rounding, so that it adds up.
pub fn sum(review: &Review) -> String {
    let rounded = |amount: f64| (amount * 100.0).round() / 100.0;
    let par = amount(review.metric, rounded(review.par));
    let cost = amount(review.metric, rounded(review.cost));
    let Some(luck) = review.luck else {
        return format!("Par {par}, cost {cost}. Luck is counted only in a win.");
    };
    let rounding = (rounded(review.par) - review.par) + (rounded(review.cost) - review.cost);
    let luck = rounded(luck + rounding);
    let size = amount(review.metric, luck.abs());
    let effect = match luck {
        ..0.0 => format!("Bad luck added {size}"),
        0.0 => "Luck made no difference".into(),
        _ => format!("Good luck saved {size}"),
    };
    let total = amount(review.metric, rounded(review.par) + rounded(review.cost));
    let tries = tries(review.grades.len(), Notation::Screen);
    format!("Par {par} plus cost {cost} is {total}. {effect}, so you took {tries}.")
}

/// What the terms mean, how stars are earned, and how two fixed strategies would have done.
pub fn asides(review: &Review, notation: Notation) -> Vec<String> {
    let mut asides = Vec::new();
    // Where the rule has failed the player, `rule_failed` says this, and more.
    if review.honesty == Honesty::MayLieOnce && review.misled.is_none() {
        let rule = if notation == Notation::Screen {
            "Cutting the Range bar's area in half"
        } else {
            "Guessing the middle, with each number that fits every answer counted four times,"
        };
        asides.push(format!("{rule} is a good rule, but not a perfect one. {}", exact(notation)));
    }
    asides.push(terms(review.metric).into());
    asides.push(how_stars_are_earned(review.metric));
    if review.rules.limit.is_some() {
        asides.push(what_a_limit_excuses(review.metric).into());
    }
    if let Some(path @ [.., secret]) = review.halving.as_deref() {
        let low = review.rules.range.low();
        asides.push(format!(
            "Halving would take {}, and counting up from {} would take {}.",
            guesses(path.len()),
            grouped(low),
            grouped(secret - low + 1),
        ));
    }
    asides
}

fn exact(notation: Notation) -> &'static str {
    match notation {
        Notation::Screen => "The best guesses, drawn as ━, are exact.",
        _ => "The best guesses that the review names are exact.",
    }
}

/// Owns up where the rule that the game teaches cost the player a turn.
pub fn rule_failed(review: &Review, notation: Notation) -> Option<String> {
    let named = named(&review.misled?);
    let how = match notation {
        Notation::Screen => "it did cut the area in half",
        _ => "it was the middle, with each number that fits every answer counted four times",
    };
    let flaw = "That rule is good, but not perfect.";
    Some(format!("{named}, and you judged it well: {how}. {flaw} {}", exact(notation)))
}

/// A number may be guessed twice, or be advised in one turn and guessed in another.
fn named(grade: &Grade) -> String {
    format!("Guess {} was {}", grouped(grade.number), grouped(grade.guess))
}

fn terms(metric: Metric) -> &'static str {
    match metric {
        Metric::Average => {
            "Par is the tries that perfect play takes on average. \
             Cost is what your choices added to that. Luck is the rest."
        }
        Metric::WorstCase => {
            "Par is the tries that perfect play takes when every answer goes against it. \
             Cost is the turns that your choices gave away. Luck is the rest."
        }
    }
}

fn how_stars_are_earned(metric: Metric) -> String {
    let most = if metric == Metric::Average { "under 1" } else { "to 1" };
    format!(
        "For three stars, choose every guess well and use no tip. For two, keep the cost {most}."
    )
}

fn what_a_limit_excuses(metric: Metric) -> &'static str {
    match metric {
        Metric::Average => {
            "With too few guesses left to be sure, one that keeps the best chance costs nothing."
        }
        Metric::WorstCase => "A last allowed guess at a possible number costs nothing.",
    }
}

/// Kind words on what to do differently, with a reason that is true of that position.
pub fn advice(review: &Review) -> String {
    match (review.costliest, review.grades.last()) {
        (Some(grade), _) => better_guess(review, &grade),
        (None, None) => {
            let middle = grouped(review.rules.range.middle());
            format!("Next time have a go: {middle} is a fine first guess.")
        }
        (None, Some(winner)) if winner.is_costly() => bold_win(review, winner),
        _ if review.stars == Some(Stars::Two) => {
            "Next time go without a tip, for the third star.".into()
        }
        _ => "Keep guessing just like that: every guess was well chosen.".into(),
    }
}

fn bold_win(review: &Review, winner: &Grade) -> String {
    let named = named(winner);
    let best = any_of(winner.advised_run());
    let no_tip = if review.tips > 0 { ", and go without a tip" } else { "" };
    format!("{named}, a bold one that paid off. For three stars, choose {best} there{no_tip}.")
}

fn better_guess(review: &Review, grade: &Grade) -> String {
    let before = grade.before;
    let named = named(grade);
    let best = any_of(grade.advised_run());
    if review.checks_an_answer(grade) {
        format!(
            "{named} again, which only checks one answer. \
             Next time try a new number: {best} can check it and narrow the range too."
        )
    } else if !before.contains(grade.guess) {
        format!(
            "{named}, which was already ruled out. \
             Next time check what is left: {best} would beat it."
        )
    } else if before.honesty() == Honesty::Truthful || before.proves_a_lie() {
        format!("{named}. Next time split the numbers more evenly: {best} would beat it.")
    } else {
        // While a lie may still come, an even split needn't be a good one.
        let way = if grade.guess < grade.best.low() { "higher" } else { "lower" };
        let guess = grouped(grade.guess);
        let needed = grade.needed;
        let fewer = needed - 1;
        format!(
            "{named}. Next time go {way}: after {guess} you could need {needed} more guesses, \
             and after {best} at most {fewer}."
        )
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
    let named = named(grade);
    let best = grade.best_runs().into_iter().map(spoken).collect::<Vec<_>>().join(" and ");
    if notation == Notation::Spoken {
        return format!("{named}{tipped}: best {best}, {cost}.");
    }
    let range = spoken(grade.before.extent());
    format!("{named}{tipped}: range {range}, best {best}, {cost}.")
}

pub fn explanation(review: &Review, notation: Notation) -> Vec<String> {
    let mut sentences = vec![advice(review)];
    sentences.extend(rule_failed(review, notation));
    sentences.extend(asides(review, notation));
    sentences
}

/// The review in sentences, the result first. Spoken, it leaves out the guesses that were best,
/// and the asides.
pub fn report(review: &Review, notation: Notation) -> impl Iterator<Item = String> {
    let is_full = notation != Notation::Spoken;
    let mut opening = Vec::from_iter(verdict(review, false));
    opening.extend(round::confession(review, Notation::Screen));

    // There may be millions of these, so each is worded only as it is printed.
    let grades = review.grades.iter().filter(move |grade| is_full || grade.is_costly());
    let grades = grades.map(move |grade| graded(review.metric, grade, notation));

    let mut closing = vec![sum(review)];
    if is_full {
        closing.extend(explanation(review, notation));
        if let Some(path) = &review.halving {
            let path: Vec<String> = path.iter().map(grouped).collect();
            let gap = if path.iter().any(|guess| guess.contains(',')) { "; " } else { ", " };
            closing.push(format!("Halving would guess {}.", path.join(gap)));
        }
    }
    opening.into_iter().chain(grades).chain(closing)
}

#[cfg(test)]
mod tests;
