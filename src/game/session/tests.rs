use proptest::prelude::*;

use super::*;
use crate::coach::Stars;
use crate::model::Honesty;
use crate::testing::{guessing_modes, played, seeded, session};

fn secrets(mut session: Session, rounds: usize) -> Vec<i64> {
    let next = |_| {
        session.give_up();
        let secret = session.revealed().unwrap();
        session.replay();
        secret
    };
    (0..rounds).map(next).collect()
}

fn guess(session: &mut Session, number: i64) {
    session.enter(Entry::new(&number.to_string()));
}

fn follow_tips(session: &mut Session) {
    let mut promised = u32::MAX;
    while let Some(tip) = session.tip() {
        assert!(tip.needed < promised, "the last tip promised too much");
        promised = tip.needed;
        guess(session, tip.guess);
    }
}

fn lies(session: &Session) -> Vec<usize> {
    let is_false = |turn: &Turn| turn.guess.compare(session.revealed().unwrap()) != turn.answer;
    session.round().turns().filter(is_false).map(|turn| turn.number).collect()
}

#[test]
fn each_days_goal_is_what_the_solver_needs() {
    for day in 21..=27 {
        let session = crate::testing::session(&format!("--daily 2026-12-{day}"));
        let goal = session.settings().daily.unwrap().goal();
        assert_eq!(session.goal().unwrap().to_string(), goal.to_string());
    }
}

/// Classes rely on these. They agree with a separate implementation of xoshiro256++.
#[test]
fn a_seed_means_the_same_secrets_for_ever() {
    assert_eq!(secrets(session("--seed 0"), 5), [33, 36, 50, 86, 30]);
    assert_eq!(secrets(session("--seed 7"), 5), [6, 72, 97, 73, 99]);
    let widest = session("--seed 18446744073709551615 --min -1000000000 --max 1000000000");
    assert_eq!(secrets(widest, 3), [-321_869_754, 780_569_750, 311_222_107]);
}

#[test]
fn neither_a_chosen_secret_nor_the_play_shifts_later_secrets() {
    assert_eq!(secrets(session("--seed 7 --secret 42"), 3), [42, 72, 97]);
    assert_eq!(secrets(played("--seed 7 --mode liar", "50 25 80"), 3), [6, 72, 97]);
}

#[test]
fn a_round_that_is_untouched_uses_up_no_deal() {
    let mut session = played("--seed 7", "abc");
    let settings = session.settings();
    session.start(settings.for_mode(Mode::Liar));
    session.start(Settings::of_daily(Daily {
        date: chrono::NaiveDate::MAX,
        attempt: Attempt::Unsaved,
    }));
    guess(&mut session, 10);
    session.start(settings);
    assert_eq!(session.round_number(), 1);
    guess(&mut session, 50);
    session.start(settings);
    assert_eq!((session.round_number(), secrets(session, 1)), (2, vec![72]));
}

/// Everyone who shares a result relies on these: the range, the number and the turn of the lie.
#[test]
fn a_date_means_the_same_puzzle_for_ever() {
    let puzzle = |day| {
        let mut session = session(&format!("--daily 2026-12-{day}"));
        (0..40).for_each(|_| guess(&mut session, 1));
        session.give_up();
        (session.round().rules().range.high(), session.revealed().unwrap(), lies(&session))
    };
    let week: Vec<_> = (21..=27).map(puzzle).collect();
    let expected = [
        (20, 20, 1),
        (30, 13, 2),
        (50, 6, 4),
        (100, 94, 1),
        (200, 196, 16),
        (500, 391, 5),
        (1000, 575, 7),
    ];
    assert_eq!(week, expected.map(|(highest, secret, lie)| (highest, secret, vec![lie])));
}

#[test]
fn each_mode_is_what_its_host_makes_it() {
    for &mode in Mode::ALL {
        let session = session(&format!("--mode {}", mode.profile().name));
        assert_eq!(Mode::named(mode.profile().name), Some(mode));
        assert_eq!(session.phase() == Phase::Guessing, mode.guesser() == Guesser::Player);
        assert_eq!(session.host.as_ref().and_then(Host::secret).is_some(), mode.has_secret());
        assert_eq!(session.has_view(View::Review), mode.guesser() == Guesser::Player);
        assert_eq!(session.has_view(View::Flow), mode == Mode::Classic);
    }
}

#[test]
fn a_tip_gives_the_chance_where_a_win_is_not_sure() {
    let chance = |flags, entries| played(flags, entries).tip().unwrap().chance;
    assert_eq!(chance("--secret 99 --limit 3", "50"), Some(0.06));
    assert_eq!(chance("--secret 99 --limit 7", "50"), None);
    assert_eq!(chance("--mode dodger --limit 6", ""), Some(0.0));
}

#[test]
fn the_chance_against_the_liar_is_how_often_the_tips_win() {
    let mut session = session("--mode liar --max 20 --limit 4");
    let (mut promised, mut wins, mut rounds) = (0.0, 0.0, 0.0);
    for _ in 0..20_000 {
        guess(&mut session, 6);
        if let Some(tip) = session.tip() {
            promised += tip.chance.unwrap_or(1.0);
            follow_tips(&mut session);
            wins += f64::from(session.round().is_won());
            rounds += 1.0;
        }
        session.replay();
    }
    assert!(((promised - wins) / rounds).abs() < 0.01, "{promised} promised, {wins} won");
}

#[test]
fn every_secret_turns_up_about_equally_often() {
    let mut counts = [0_i32; 100];
    for secret in secrets(session(""), 100_000) {
        counts[usize::try_from(secret - 1).unwrap()] += 1;
    }
    // Chi-squared with 99 degrees of freedom passes 149 once in a thousand times.
    let chi_squared = counts.iter().map(|count| (count - 1000).pow(2)).sum::<i32>() / 1000;
    assert!(chi_squared < 149, "{chi_squared} from {counts:?}");
}

#[test]
fn nothing_is_revealed_while_the_round_is_on() {
    let session = played("--secret 42", "41 43");
    assert_eq!((session.revealed(), session.review()), (None, None));
}

#[test]
fn the_review_separates_cost_from_luck() {
    let hundredths = |flags, entries| {
        let session = played(flags, entries);
        let review = session.review().unwrap();
        let costs = review.grades.iter().map(|grade| grade.cost);
        let figures = costs.chain([review.par]).chain(review.luck);
        figures.map(|figure| format!("{figure:.2}")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        hundredths("--secret 17", "10 50 33 20 15 17"),
        "0.55 0.00 0.00 0.00 0.00 0.00 5.80 0.35"
    );
    assert_eq!(hundredths("--secret 42", "50 25 42"), "0.00 0.00 0.04 5.80 2.84");
    assert_eq!(hundredths("--secret 42 --limit 2", "50 80"), "0.00 1.00 5.80");
    assert_eq!(hundredths("--secret 30 --limit 3", "50 25 30"), "0.00 0.00 0.00 5.80 2.80");
}

#[test]
fn a_tip_names_the_middle_and_counts_once_a_turn() {
    let mut session = played("--secret 42", "68 33");
    assert_eq!(
        [session.tip(), session.tip()],
        [Some(Tip { guess: 50, needed: 6, chance: None }); 2]
    );
    guess(&mut session, 42);
    let review = session.review().unwrap();
    assert_eq!((review.tips, review.grades[1].tipped, review.grades[2].tipped), (1, false, true));
    assert_eq!(played("--min -10 --max -1", "").tip().unwrap().guess, -6);
}

#[test]
fn only_the_one_who_answers_may_answer_or_undo() {
    let mut classic = played("--secret 42", "50");
    classic.answer(Answer::Correct).unwrap();
    assert!(!classic.undo());
    assert_eq!((classic.round().tries(), classic.phase()), (1, Phase::Guessing));

    let mut reverse = played("--mode reverse", "50");
    assert_eq!((reverse.round().tries(), reverse.tip()), (0, None));
}

#[test]
fn the_dodger_takes_exactly_seven_and_the_seed_breaks_ties() {
    let cornered = |seed| {
        let mut session = session(&format!("--mode dodger --seed {seed}"));
        follow_tips(&mut session);
        assert_eq!(session.round().tries(), 7);
        session.revealed()
    };
    assert!((1..20).any(|seed| cornered(seed) != cornered(0)));
}

#[test]
fn the_liar_lies_in_most_rounds_and_on_any_turn() {
    for (range, turns_seen) in [(10, 3), (100, 8), (1000, 10)] {
        let mut session = session(&format!("--mode liar --max {range}"));
        let mut told = Vec::new();
        for _ in 0..200 {
            follow_tips(&mut session);
            told.extend(lies(&session));
            session.replay();
        }
        assert!((110..190).contains(&told.len()), "{} lies in 200 on 1-{range}", told.len());
        assert!((1..=turns_seen).all(|turn| told.contains(&turn)), "{told:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_host_breaks_its_rule_or_rules_out_the_secret(
        mode in prop::sample::select(guessing_modes()),
        seed: u64,
        guesses in prop::collection::vec(1_i64..=30, 0..25),
    ) {
        let mut session =
            session(&format!("--mode {} --seed {seed} --max 30", mode.profile().name));
        for number in guesses {
            guess(&mut session, number);
        }
        follow_tips(&mut session);
        let secret = session.revealed().unwrap();
        prop_assert!(
            lies(&session).len() <= usize::from(mode.honesty() == Honesty::MayLieOnce)
        );
        for turn in session.round().turns() {
            let number = turn.guess.number();
            prop_assert!(turn.after.contains(secret));
            prop_assert_eq!(turn.answer == Answer::Correct, number == secret);
            if mode == Mode::Dodger {
                let left = |answer| turn.before.after(number, answer).count();
                let most = left(Answer::TooLow).max(left(Answer::TooHigh));
                prop_assert_eq!(turn.answer == Answer::Correct, most == 0);
                prop_assert_eq!(turn.after.count(), most.max(1));
            }
        }
        if mode == Mode::Dodger {
            prop_assert_eq!(session.review().unwrap().luck, Some(0.0));
        }
    }

    #[test]
    fn following_the_tips_wins_within_the_stated_bound_at_no_cost(
        mode in prop::sample::select(guessing_modes()),
        seed: u64,
        min in -1000_i64..1000,
        count in 1_i64..=1000,
    ) {
        let (mode, max) = (mode.profile().name, min + count - 1);
        let mut session = session(&format!("--mode {mode} --seed {seed} --min {min} --max {max}"));
        let bound = session.tip().unwrap().needed;
        follow_tips(&mut session);
        prop_assert!(session.round().is_won());
        prop_assert!(session.round().tries() <= bound.try_into().unwrap());
        let review = session.review().unwrap();
        prop_assert_eq!((review.costly_guesses, review.stars), (0, Some(Stars::Two)));
    }
}

#[test]
fn a_chosen_secret_cannot_be_read_until_it_is_revealed() {
    let mut session = played("--secret 42", "50");
    assert_eq!((session.settings().secret, session.revealed()), (None, None));
    session.give_up();
    assert_eq!(session.revealed(), Some(42));
}
