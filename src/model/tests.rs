use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn hundred() -> Rules {
    Rules { range: Interval::between(1, 100), limit: None, rogue: None }
}

fn play(rules: Rules, secret: i64, entries: &[&str]) -> Round {
    let mut round = Round::new(rules, Honesty::Truthful);
    for entry in entries {
        round.enter(Entry::new(entry), |guess, _| guess.compare(secret));
    }
    round
}

#[test]
fn every_guess_at_every_secret_is_answered_counted_and_narrows_the_range() {
    for secret in 1..=100 {
        for guess in 1..=100 {
            let round = play(hundred(), secret, &[&guess.to_string()]);
            let (answer, low, high) = match guess - secret {
                ..0 => (Answer::TooLow, guess + 1, 100),
                0 => (Answer::Correct, guess, guess),
                1.. => (Answer::TooHigh, 1, guess - 1),
            };
            assert_eq!(round.last_turn().unwrap().answer, answer);
            assert_eq!(round.possible().runs(), [None, Interval::new(low, high), None]);
            assert_eq!((round.tries(), round.is_won()), (1, guess == secret));
        }
    }
}

#[test]
fn the_entry_table() {
    use Invalid::{Ambiguous, Empty, NotANumber, NotUtf8, NotWhole, TooLong};
    let longest = format!("{:0>64}", 50);
    let too_long = format!("{longest}0");
    let padded = format!("{:<65}", 50);
    let table: &[(&[&str], Result<i64, Invalid>)] = &[
        (&["50", " 50 ", "+50", "050", "５０", "50.0", "50.00", "\t50\u{a0}", &longest], Ok(50)),
        (&["1,000", "1 000", "1_000", "1\u{202f}000", "1,000.000", "１，０００"], Ok(1000)),
        (&["-14", "−14", "－１４", "-14.0"], Ok(-14)),
        (&["٤٢", "۴۲", "४२", "৪২", "๔๒", "၄၂", "៤២", "𞥔𞥒", "٤٢٫٠"], Ok(42)),
        (&["٩٬٨٧٠"], Ok(9870)),
        (&["ー５", "–5", "—5", "ｰ5", "‐٥"], Ok(-5)),
        (&["½", "²", "Ⅳ", "四", "①", "௰"], Err(NotANumber)),
        (&["0", "-0", "0.000"], Ok(0)),
        (&["", "   "], Err(Empty)),
        (&["a", "fifty", "5o", "5 0", "1e2", "0x10", "NaN", "-", ".", "50."], Err(NotANumber)),
        (&["+-5", "--5", "- 5", "1,00", "0,050", ",100", "1,000_000", "5\n0"], Err(NotANumber)),
        (&["1000,000", "1.0.0", "5\u{200b}0", "5\u{1b}"], Err(NotANumber)),
        (&["50.5", ".5", "-0.25", "1.500"], Err(NotWhole)),
        (&["1.000"], Err(Ambiguous(1))),
        (&["-50.000"], Err(Ambiguous(-50))),
        (&["5\u{fffd}", "5\0"], Err(NotUtf8)),
        (&[&too_long, &padded], Err(TooLong)),
    ];
    for (texts, meaning) in table {
        for text in *texts {
            assert_eq!(Entry::new(text).number(), *meaning, "{text:?}");
        }
    }
}

#[test]
fn numbers_outside_the_range_are_rejected_unanswered() {
    let nines = "9".repeat(40);
    for text in ["0", "-14", "101", &nines, &format!("-{nines}"), "18446744073709551666"] {
        let round = play(hundred(), 50, &[text]);
        let rejected = Move::Rejected(Entry::new(text), Invalid::Outside(hundred().range));
        assert_eq!((round.last_move(), round.tries()), (Some(&rejected), 0));
    }
}

#[test]
fn invalid_entries_are_not_counted() {
    use Answer::{Correct, TooHigh, TooLow};
    let round = play(hundred(), 17, &["10", "50", "33", "-14", "a", "20", "15", "17"]);
    let answers: Vec<_> = round.turns().map(|turn| turn.answer).collect();
    assert_eq!(answers, [TooLow, TooHigh, TooHigh, TooHigh, TooLow, Correct]);
    assert_eq!((round.tries(), round.log().len()), (6, 8));
}

#[test]
fn the_range_never_widens() {
    assert_eq!(play(hundred(), 42, &["68", "33"]).possible().extent(), Interval::between(34, 67));
    let round = play(hundred(), 42, &["50", "80"]);
    assert_eq!(round.possible().extent(), Interval::between(1, 49));
    assert_eq!(round.turns().map(|turn| turn.taught_nothing()).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn the_last_allowed_guess_can_still_win() {
    let rules = Rules { limit: Some(2), ..hundred() };
    assert_eq!(play(rules, 42, &["50", "a"]).ending(), None);
    assert_eq!(play(rules, 42, &["50", "42"]).ending(), Some(Ending::Won));
    assert_eq!(play(rules, 42, &["50", "41", "42"]).ending(), Some(Ending::OutOfGuesses));
}

#[test]
fn the_rogue_value_gives_up_uncounted() {
    let round = play(Rules { rogue: Some(0), ..hundred() }, 42, &["50", "0"]);
    assert_eq!((round.ending(), round.tries()), (Some(Ending::GaveUp), 1));
}

#[test]
fn nothing_changes_a_finished_round() {
    let finished = play(hundred(), 42, &["42"]);
    let mut round = play(hundred(), 42, &["42", "50", "a"]);
    round.give_up();
    round.answer_halving(Answer::TooLow).unwrap();
    assert!(!round.undo());
    assert_eq!(round, finished);
}

#[test]
fn a_round_takes_a_bounded_number_of_entries_and_can_still_be_given_up() {
    let mut round = play(hundred(), 42, &vec!["not a number"; MAX_ENTRIES]);
    let Some(Move::Rejected(last, _)) = round.last_move() else { panic!("it was accepted") };
    assert_eq!(last.text(), "not a ");
    round.enter(Entry::new("42"), |guess, _| guess.compare(42));
    assert_eq!((round.log().len(), round.ending()), (MAX_ENTRIES, None));
    round.give_up();
    assert!(round.is_over());
}

fn halving_tries(range: Interval) -> Vec<usize> {
    let find = |secret| {
        let mut round = Round::new(Rules { range, ..hundred() }, Honesty::Truthful);
        while let Some(guess) = round.next_halving() {
            round.answer_halving(guess.compare(secret)).unwrap();
        }
        round.tries()
    };
    (range.low()..=range.high()).map(find).collect()
}

#[test]
fn halving_finds_every_number_within_its_bound() {
    let tries = halving_tries(Interval::between(1, 100));
    assert_eq!((tries.iter().max(), tries.iter().sum()), (Some(&7), 580));
    assert_eq!(halving_tries(Interval::between(-100, -1)), tries);
    assert_eq!(halving_tries(Interval::between(1, 1000)).into_iter().max(), Some(10));
    assert_eq!(Interval::between(-10, -1).middle(), -6);
}

#[test]
fn an_impossible_answer_is_refused_and_can_be_undone() {
    let mut round =
        Round::new(Rules { range: Interval::between(41, 44), ..hundred() }, Honesty::Truthful);
    round.answer_halving(Answer::TooLow).unwrap();
    let refused = round.answer_halving(Answer::TooHigh);
    assert_eq!(refused, Err(Contradiction { higher_than: 42, lower_than: 43 }));
    assert_eq!(round.tries(), 1);
    assert!(round.undo());
    assert_eq!(round.next_halving().map(Guess::number), Some(42));
    assert!(!round.undo());
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_number_survives_being_typed(number in -1_000_000_000_i64..=1_000_000_000) {
        prop_assert_eq!(Entry::new(&format!(" {number:+} ")).number(), Ok(number));
    }

    #[test]
    fn an_accepted_entry_keeps_every_digit(text in "[-+ ,_.0-9a]{0,8}") {
        if let Ok(number) = Entry::new(&text).number() {
            let bare: String = text.chars().filter(|c| !" ,_".contains(*c)).collect();
            prop_assert_eq!(bare.parse::<f64>().ok(), number.to_string().parse().ok());
        }
    }

    #[test]
    fn turns_are_found_by_number(entries in prop::collection::vec("[0-9]{1,3}|\\PC{0,3}", 0..30)) {
        let round = play(hundred(), 42, &entries.iter().map(String::as_str).collect::<Vec<_>>());
        let found: Vec<_> = (0..=31).filter_map(|number| round.turn(number)).collect();
        prop_assert_eq!(found.len(), round.tries());
        prop_assert_eq!(found, round.turns().collect::<Vec<_>>());
        prop_assert!(round.possible().contains(42));
    }

    #[test]
    fn the_three_runs_match_a_count_of_answers_against_each_number(
        answers in prop::collection::vec((1_i64..=30, any::<bool>()), 0..8),
    ) {
        let mut possible = Possible::new(Interval::between(1, 30), Honesty::MayLieOnce);
        for &(guess, low) in &answers {
            possible = possible.after(guess, if low { Answer::TooLow } else { Answer::TooHigh });
        }
        for number in 1..=30 {
            let guessed = answers.iter().any(|&(guess, _)| guess == number);
            let against = answers.iter().filter(|&&(guess, low)| low != (guess < number)).count();
            let fits = possible.fitting().is_some_and(|interval| interval.contains(number));
            let doubtful = possible.doubtful().any(|interval| interval.contains(number));
            prop_assert_eq!((fits, doubtful), (!guessed && against == 0, !guessed && against == 1));
        }
    }
}
