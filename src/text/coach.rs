//! What the coach says. A twelve-year-old should understand all of it.

use super::format::{count_of, grouped, guesses, spoken, tries};
use crate::coach::review::{Baselines, Grade, Metric, Review, Tip};

pub const REVIEW_NOT_YET: &str =
    "The review opens when the round is over. It shows how much was skill and how much was luck.";
pub const GAVE_AWAY: &str = "gave away a turn";

pub fn tip(tip: Tip) -> String {
    match tip.needed {
        1 => format!("Tip: guess {}. It is the only number left.", tip.guess),
        needed => format!("Tip: guess {}. You need at most {needed} more guesses.", tip.guess),
    }
}

/// A number of tries, as finely as the metric measures them.
pub fn amount(metric: Metric, amount: f64) -> String {
    match metric {
        Metric::Average if amount > 0.0 && amount < 0.005 => "<0.01".into(),
        Metric::Average => format!("{amount:.2}"),
        Metric::WorstCase => format!("{amount:.0}"),
    }
}

/// Par, cost and luck in hundredths. Luck takes up the rounding, so the sum that is shown adds up.
fn rounded(review: &Review) -> (f64, f64, Option<f64>) {
    let round = |amount: f64| (amount * 100.0).round() / 100.0;
    let (par, cost) = (round(review.par), round(review.cost));
    let luck = review.luck.map(|luck| round(luck + (par - review.par) + (cost - review.cost)));
    (par, cost, luck)
}

/// The whole review in one line.
pub fn verdict(review: &Review) -> String {
    let show = |value| amount(review.metric, value);
    let (par, cost, luck) = rounded(review);
    let choices = match (review.metric, review.costliest) {
        _ if review.grades.is_empty() => "You made no guesses".into(),
        (_, None) if luck.is_some() => "You played perfectly".into(),
        (_, None) => "Every guess you made was a best guess".into(),
        (Metric::Average, Some(_)) if cost == 0.0 => "Your choices cost almost nothing".into(),
        (Metric::Average, Some(_)) => format!("Your choices cost {} tries", show(cost)),
        (Metric::WorstCase, Some(_)) => {
            format!("You gave away {}", count_of(cost, "turn", "turns"))
        }
    };
    let luck = match luck {
        Some(luck) if luck > 0.0 => format!(", and luck saved you {}", show(luck)),
        Some(luck) if luck < 0.0 => format!(", and bad luck added {}", show(-luck)),
        _ => String::new(),
    };
    format!("Par is {}. {choices}{luck}.", show(par))
}

/// `6 tries = 5.80 par + 0.55 cost − 0.35 luck`.
pub fn sum(review: &Review) -> String {
    let show = |value| amount(review.metric, value);
    let (par, cost, luck) = rounded(review);
    let (tries, par, cost) = (tries(review.grades.len()), show(par), show(cost));
    let luck = match luck {
        None => return format!("Par {par}, cost {cost}. Luck is counted only in a win."),
        Some(luck) if luck > 0.0 => format!(" − {} luck", show(luck)),
        Some(luck) if luck < 0.0 => format!(" + {} bad luck", show(-luck)),
        Some(_) => ", and no luck either way".into(),
    };
    format!("{tries} = {par} par + {cost} cost{luck}")
}

pub fn glossary(metric: Metric) -> &'static str {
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

/// One kind sentence on what to do differently.
pub fn advice(review: &Review) -> String {
    match review.costliest {
        None if review.grades.is_empty() => {
            format!("Next time have a go: {} is a fine first guess.", review.range.middle())
        }
        None => "Keep playing just like that: no guess could have been better.".into(),
        Some(Grade { guess, wasted: true, .. }) => {
            format!("Next time check the range first: {guess} was already ruled out.")
        }
        // Only a number that was asked before can lie among the best and still cost.
        Some(Grade { guess, best, .. }) if best.contains(guess) => {
            format!("Next time try a new number nearby: it beats asking {guess} again.")
        }
        Some(Grade { guess, best, .. }) => format!(
            "Next time split the numbers more evenly: {} would beat {guess}.",
            if best.count() == 1 { spoken(best) } else { format!("any of {}", spoken(best)) },
        ),
    }
}

pub fn baselines(review: &Review) -> Option<String> {
    let Baselines { halving, counting_up } = review.baselines.as_ref()?;
    Some(format!(
        "Halving would take {}, and counting up from {} would take {}.",
        guesses(halving.len()),
        review.range.low(),
        grouped(counting_up),
    ))
}

pub fn tips_used(review: &Review) -> Option<String> {
    (review.tips > 0).then(|| format!("You used {}.", count_of(review.tips, "tip", "tips")))
}

fn graded(metric: Metric, grade: &Grade) -> String {
    let tipped = if grade.tipped { ", after a tip" } else { "" };
    let cost = match metric {
        Metric::WorstCase if grade.is_costly() => GAVE_AWAY.into(),
        _ => format!("cost {}", amount(metric, grade.cost)),
    };
    let (before, best) = (spoken(grade.before), spoken(grade.best));
    format!(
        "Guess {} was {}{tipped}: range {before}, best {best}, {cost}.",
        grade.number, grade.guess
    )
}

/// The review in sentences, one to a line.
pub fn report(review: &Review) -> impl Iterator<Item = String> {
    let halving = review.baselines.as_ref().map(|baselines| {
        let path: Vec<String> = baselines.halving.iter().map(i64::to_string).collect();
        format!("Halving would guess {}.", path.join(", "))
    });
    let grades = review.grades.iter().map(|grade| graded(review.metric, grade));
    grades
        .chain([sum(review), glossary(review.metric).into(), advice(review)])
        .chain(halving)
        .chain(baselines(review))
        .chain(tips_used(review))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::played;

    fn said(say: fn(&Review) -> String, flags: &str, entries: &str) -> String {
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
    fn only_a_win_is_called_perfect() {
        let verdict = |entries| said(verdict, "--secret 25", entries);
        assert_eq!(verdict("50"), "Par is 5.80. Every guess you made was a best guess.");
        assert!(verdict("50 25").contains("You played perfectly"));
    }

    #[test]
    fn a_cost_too_small_to_show_is_not_called_perfect() {
        let verdict = said(verdict, "--secret 1 --max 1000", "488");
        assert_eq!(verdict, "Par is 8.99. Your choices cost almost nothing.");
        assert_eq!(amount(Metric::Average, 0.001), "<0.01");
    }
}
