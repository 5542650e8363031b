//! What the coach says. A twelve-year-old should understand all of it.

use super::format::{Notation, count_of, grouped, guesses, percent, spoken, tries};
use crate::coach::metric::Metric;
use crate::coach::review::{Baselines, Grade, Review};
use crate::coach::stars::Stars;
use crate::coach::tip::Tip;

pub const REVIEW_NOT_YET: &str =
    "The review opens when the round is over. It shows how much was skill and how much was luck.";
const GAVE_AWAY: &str = "gave away a turn";

pub fn tip(tip: Tip, notation: Notation) -> String {
    let outlook = match (tip.chance, tip.needed) {
        (Some(0.0), _) => "Too few guesses are left to corner me.".into(),
        (Some(chance), _) => format!("Your chance of winning in time is {}.", percent(chance)),
        (None, 1) => "It is the only number left.".into(),
        (None, needed) => format!("You need at most {needed} more guesses."),
    };
    format!("Tip: guess {}. {outlook}", notation.number(tip.guess))
}

/// For each of the three stars, whether it was earned.
pub fn stars_earned(stars: Option<Stars>) -> [bool; 3] {
    [Stars::One, Stars::Two, Stars::Three].map(|star| stars >= Some(star))
}

pub fn star(is_earned: bool) -> char {
    if is_earned { '★' } else { '☆' }
}

/// `★★☆`, with `gap` after each.
pub fn stars(stars: Option<Stars>, gap: &str) -> String {
    stars_earned(stars).map(|is_earned| format!("{}{gap}", star(is_earned))).concat()
}

pub fn stars_in_words(stars: Option<Stars>) -> String {
    format!("{} of 3 stars", stars.map_or(0, Stars::count))
}

/// The whole review in one plain line.
pub fn skill(review: &Review) -> Option<String> {
    let made = review.grades.len();
    let choices = match (made - review.costly_guesses(), made) {
        (_, 0) => return None,
        (0, 1) if review.stars.is_some() => "Right first time".into(),
        (1, 1) => "Your one guess was spot on".into(),
        (0, 1) => "Your one guess was off the middle".into(),
        (1, _) => format!("1 of {} was spot on", guesses(made)),
        (best, _) => format!("{} of {} were spot on", grouped(best), guesses(made)),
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
pub fn asides(review: &Review) -> Vec<String> {
    let (par, cost, close) = match review.metric {
        Metric::Average => ("on average", "what your choices added to that", "under 1"),
        Metric::WorstCase => (
            "when every answer goes against it",
            "the turns that your choices gave away",
            "of at most 1",
        ),
    };
    let mut asides = vec![
        format!(
            "Par is the tries that perfect play takes {par}. Cost is {cost}. Luck is the rest."
        ),
        format!("Three stars take no cost and no tip, and two take a cost {close}."),
    ];
    asides.extend(review.baselines.as_ref().map(|Baselines { halving, counting_up }| {
        let (halving, low) = (guesses(halving.len()), grouped(review.range.low()));
        format!(
            "Halving would take {halving}, and counting up from {low} would take {}.",
            grouped(counting_up)
        )
    }));
    asides
}

/// One kind sentence on what to do differently.
pub fn advice(review: &Review) -> String {
    match review.costliest {
        None if review.grades.is_empty() => {
            format!(
                "Next time have a go: {} is a fine first guess.",
                grouped(review.range.middle())
            )
        }
        None if review.cost > 0.0 => "Your last guess was a bold one, and it paid off.".into(),
        None if review.tips > 0 => "Next time go without a tip, for the third star.".into(),
        None => "Keep playing just like that: no guess could have been better.".into(),
        Some(Grade { guess, wasted: true, .. }) => {
            format!("Next time check the range first: {} was already ruled out.", grouped(guess))
        }
        // Only a number that was asked before can lie among the best and still cost.
        Some(Grade { guess, best, .. }) if best.contains(guess) => {
            format!("Next time try a new number nearby: it beats asking {} again.", grouped(guess))
        }
        Some(Grade { guess, best, .. }) => format!(
            "Next time split the numbers more evenly: {} would beat {}.",
            if best.count() == 1 { spoken(best) } else { format!("any of {}", spoken(best)) },
            grouped(guess),
        ),
    }
}

fn graded(metric: Metric, grade: &Grade, notation: Notation) -> String {
    let tipped = if grade.tipped { ", after a tip" } else { "" };
    let cost = match metric {
        Metric::WorstCase if grade.is_costly() => GAVE_AWAY.into(),
        _ => format!("cost {}", amount(metric, grade.cost)),
    };
    let range = match notation {
        Notation::Spoken => String::new(),
        _ => format!("range {}, ", spoken(grade.before)),
    };
    let (number, guess, best) = (grade.number, grade.guess, spoken(grade.best));
    format!("Guess {number} was {guess}{tipped}: {range}best {best}, {cost}.")
}

/// The review in sentences, the result first. Spoken, it leaves out the guesses that were best,
/// and the asides.
pub fn report(review: &Review, notation: Notation) -> impl Iterator<Item = String> {
    let is_full = notation != Notation::Spoken;
    let grades = review.grades.iter().filter(move |grade| is_full || grade.is_costly());
    let halving = review.baselines.as_ref().map(|baselines| {
        let path: Vec<String> = baselines.halving.iter().map(i64::to_string).collect();
        format!("Halving would guess {}.", path.join(", "))
    });
    let more = [advice(review)].into_iter().chain(asides(review)).chain(halving);
    verdict(review, false)
        .into_iter()
        .chain(grades.map(move |grade| graded(review.metric, grade, notation)))
        .chain([sum(review, notation)])
        .chain(more.filter(move |_| is_full))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::played;

    fn said<T>(say: fn(&Review) -> T, flags: &str, entries: &str) -> T {
        let mut session = played(flags, entries);
        session.give_up();
        say(session.review().unwrap())
    }

    #[test]
    fn the_advice_fits_the_costliest_guess() {
        let advice = |flags, entries| said(advice, flags, entries);
        assert!(advice("--secret 42", "").contains("50 is a fine first guess"));
        assert!(advice("--secret 25", "50 25").starts_with("Keep playing"));
        assert!(advice("--secret 42", "10 50 80").contains("80 was already ruled out"));
        assert!(advice("--secret 3 --max 7", "1").ends_with(": 4 would beat 1."));
    }

    #[test]
    fn a_repeat_is_not_told_to_be_one_of_the_best() {
        let advice = said(advice, "--mode liar --secret 3 --max 3", "2 2");
        assert!(advice.ends_with("it beats asking 2 again."), "{advice}");
    }

    #[test]
    fn a_winning_guess_is_never_scolded_though_its_cost_shows() {
        assert!(said(advice, "--secret 7", "7").ends_with("it paid off."));
        assert!(said(advice, "--secret 1", "65 1").ends_with("would beat 65."));
        let sum = said(|review| sum(review, Notation::Screen), "--secret 7", "7");
        assert_eq!(sum, "1 try = 5.80 par + 0.65 cost − 5.45 luck");
    }

    #[test]
    fn the_plain_line_names_luck_only_where_there_is_some() {
        let line = |flags, entries| said(skill, flags, entries).unwrap();
        assert_eq!(line("--secret 7", "7"), "Right first time. Very lucky!");
        assert_eq!(
            line("--secret 17", "10 50 33 20 15 17"),
            "5 of 6 guesses were spot on. Ordinary luck."
        );
        assert_eq!(
            line("--secret 100", "50 75 88 94 97 99 100"),
            "7 of 7 guesses were spot on. Unlucky."
        );
        assert_eq!(line("--secret 25", "50"), "Your one guess was spot on.");
        assert_eq!(line("--mode liar --secret 50", "50"), "Your one guess was spot on.");
    }

    #[test]
    fn a_cost_too_small_to_round_still_shows() {
        assert_eq!(
            [0.001, 1234.5].map(|cost| amount(Metric::Average, cost)),
            ["under 0.01", "1,234.50"]
        );
    }
}
