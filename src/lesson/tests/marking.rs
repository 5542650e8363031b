//! How a student's table is read and marked, and what they are told.

use super::feedback::numbers;
use super::*;
use crate::lesson::answers::{self, Unreadable};
use crate::lesson::{Mark, Marking, Practice, feedback};

/// Fills in the table for secret 42.
fn filled(entries: &str, table: &str) -> (Practice, Marking) {
    fill(exercise(Algorithm::new(Rules::default()), 42, entries), table)
}

/// Rows are separated by `|`, and cells by commas.
fn fill(set: Exercise, table: &str) -> (Practice, Marking) {
    let mut practice = Practice::new(Exercises::new(set.algorithm, 0), Some(set));
    for cell in table.split(['|', ',']) {
        practice.answer(&Entry::new(cell)).unwrap();
    }
    let marking = practice.marking().unwrap();
    (practice, marking)
}

fn marks(entries: &str, table: &str) -> String {
    letters(&filled(entries, table).1)
}

/// A letter for each cell: a dot if it is right, `c` if it was carried, and `X` if it is wrong.
fn letters(marking: &Marking) -> String {
    let letter = |mark| match mark {
        Mark::Right => '.',
        Mark::Carried => 'c',
        Mark::Wrong => 'X',
    };
    marking.rows.iter().map(|row| String::from_iter(row.map(letter))).collect::<Vec<_>>().join(" ")
}

#[test]
fn answers_count_as_students_write_them() {
    for table in [
        "1,No,Yes,Too high|1,-,-,Invalid|2,No,No,Too low|3,Yes,-,Correct in 3 guesses",
        "1,n,Y,\"too high\"|,,,INVALID.|２,false,FALSE,“Too  low.”|3.,true,–,'correct in 3 guesses'!",
        "1。,n,y,„Too high“|n/a,No,N/A,«Invalid».|2,n,n,Too low。|3,y,n/a,「Correct in 3 guesses」।",
        " 1 ,no,yes,too high.|-,—,--,invalid|2,N,F,Too Low|3,T,,Correct in ３",
    ] {
        assert_eq!(marks("50 -14 25 42", table), ".... .... .... ....", "{table}");
    }
}

#[test]
fn what_cannot_be_read_fills_nothing() {
    let mut practice = Practice::new(Exercises::new(Algorithm::new(Rules::default()), 0), None);
    for (unreadable, readable) in [("one", "1"), ("maybe", "no"), ("1", "no"), ("close", "-")] {
        let cell = practice.current_cell();
        assert!(practice.answer(&Entry::new(unreadable)).is_err());
        assert_eq!(practice.current_cell(), cell);
        practice.answer(&Entry::new(readable)).unwrap();
    }
}

#[test]
fn only_a_slip_in_the_counter_is_carried_forward() {
    let marks = |table| marks("50 -14 25 42", table);
    let counts_invalid = "1,n,y,too high|2,,,invalid|3,n,n,too low|4,y,,correct in 4 guesses";
    assert_eq!(marks(counts_invalid), ".... X... c... c..c");
    let misses_the_check = "1,n,y,too high|2,n,n,too low|3,n,n,too low|4,y,,correct in 4 guesses";
    assert_eq!(marks(misses_the_check), ".... X.XX c... c..c");
    let compares_wrongly = "1,n,n,too low|1,,,invalid|2,n,n,too low|3,y,,correct in 3 guesses";
    assert_eq!(marks(compares_wrongly), "..XX .... .... ....");
}

#[test]
fn a_carried_counter_excuses_no_new_slip() {
    let table = "2,n,y,too low|,,,invalid|3,n,y,too high|5,y,n,correct in 4 guesses";
    assert_eq!(marks("50 -14 25 42", table), "X..X .... X.XX X.XX");
}

#[test]
fn an_output_that_is_right_for_the_students_own_counter_is_carried_at_the_limit() {
    let marks = |counters: [&str; 5], outputs: [&str; 5]| {
        let algorithm = Algorithm::at_level(Rules::default(), Level::Stretch);
        let decisions = ["n,y", "n,n", "-,-", "n,n", "n,n"];
        let row = |pass: usize| [counters[pass], decisions[pass], outputs[pass]].join(",");
        let table = (0..5).map(row).collect::<Vec<_>>().join("|");
        letters(&fill(exercise(algorithm, 82, "84 1 101 7 63"), &table).1)
    };
    let (low, out) = ("too low", "too low and out of guesses");
    let ending = |fourth, fifth| ["too high", low, "invalid", fourth, fifth];
    let late = ["1", "1", "1", "2", "3"];
    assert_eq!(marks(late, ending(low, low)), ".... X... c... c... c..c");
    assert_eq!(marks(late, ending(low, out)), ".... X... c... c... c...");
    assert_eq!(marks(late, ending(out, "too high")), ".... X... c... X..X X..X");
    let early = ["1", "2", "3", "4", "5"];
    assert_eq!(marks(early, ending(out, low)), ".... .... X... c..c X..X");
    assert_eq!(marks(early, ending(low, low)), ".... .... X... c... X..X");
    assert_eq!(marks(early, ending("out of guesses", out)), ".... .... X... X..X X...");
    let on_the_invalid_pass = ["too high", low, "invalid and out of guesses", low, out];
    assert_eq!(marks(["1", "4", "", "5", "6"], on_the_invalid_pass), ".... X... ...X X... X...");
    // The ending must follow from the last count, even if that was put right.
    assert_eq!(marks(["1", "1", "1", "2", "4"], ending(low, low)), ".... X... c... c... ...X");
    assert_eq!(marks(["1", "2", "", "3", ""], ending(low, low)), ".... .... .... .... X..X");
}

#[test]
fn only_the_students_last_count_is_followed_through() {
    let score = |counts: [usize; 5]| {
        let rest = ["n,y,too high", "n,n,too low", "-,-,invalid", "-,-,invalid", "y,-,correct in"];
        let rows: Vec<_> = counts.iter().zip(rest).map(|(n, rest)| format!("{n},{rest}")).collect();
        let set = exercise(Algorithm::new(Rules::default()), 43, "95 25 114 101 43");
        let (_, marking) = fill(set, &format!("{} {}", rows.join("|"), counts[4]));
        format!("{}: {}", letters(&marking), marking.score())
    };
    assert_eq!(score([0, 1, 1, 1, 2]), "X... c... c... c... c..c: 4 of 5");
    assert_eq!(score([0, 1, 2, 2, 2]), "X... c... .... .... X..X: 3 of 5");
    assert_eq!(score([2, 2, 2, 2, 4]), "X... .... .... .... X..X: 3 of 5");
}

#[test]
fn a_classic_mistake_is_named_from_the_counter_column() {
    let named = |table| filled("50 25 42", table).1.mistakes;
    let late = "1,n,y,too high|2,n,n,too low|2,y,,correct in 2 guesses";
    assert_eq!(named(late), [Mistake::CountInBranches]);
    assert_eq!(named("1,n,y,too high|,n,n,too low|,y,,correct in 1 guess"), [Mistake::ResetInLoop]);
    assert_eq!(named("1,y,n,invalid|2,,,-|2,y,,correct in 3 guesses"), [Mistake::CountInBranches]);
    assert_eq!(named("1,n,y,too high|3,n,n,too low|3,y,,correct in 3 guesses"), []);
    assert_eq!(filled("42", "1,y,,correct in 1 guess").1.mistakes, []);
}

#[test]
fn lazy_tables_score_little() {
    let score = |row| feedback::score(&filled("50 -14 25 60 42", &[row; 5].join("|")).1);
    assert_eq!(score(",,,-"), "You scored 0 of 5.");
    assert_eq!(score(",,,invalid"), "You scored 1 of 5.");
}

/// The mark for the last Output of a stretch exercise, whose secret is 7. `None` if it is refused.
fn last_output(entries: &str, output: &str) -> Option<Mark> {
    let practice = right_but_for_the_last_output(entries, output)?;
    practice.marking()?.mark(practice.exercise().passes(), Column::Output)
}

fn right_but_for_the_last_output(entries: &str, output: &str) -> Option<Practice> {
    let algorithm = Algorithm::at_level(Rules::default(), Level::Stretch);
    let set = exercise(algorithm, 7, entries);
    let mut practice = Practice::new(Exercises::new(algorithm, 0), Some(set.clone()));
    while let Some((pass, column)) = practice.current_cell() {
        let is_last = (pass, column) == (set.passes(), Column::Output);
        let right = set.trace().cell(pass, column).text(Notation::Plain);
        practice.answer(&Entry::new(if is_last { output } else { &right })).ok()?;
    }
    Some(practice)
}

#[test]
fn two_outputs_may_be_joined_as_people_join_them() {
    let mark = |output: &str| last_output("1 2 24 3", output);
    for joint in [
        " ",
        ". ",
        ",",
        "; ",
        " and ",
        ", and ",
        " then ",
        " and then ",
        " & ",
        "+",
        " / ",
        " - ",
        " — ",
        ": ",
        " | ",
        " -> ",
        " → ",
        "! ",
        "、",
        "\" AND \"",
        "\\n",
        " followed by ",
        "\t",
    ] {
        assert_eq!(mark(&format!("Too low{joint}out of guesses")), Some(Mark::Right), "{joint}");
    }
    assert_eq!(mark("Too low (out of guesses)"), Some(Mark::Right));
    for wrong in ["Too low", "Too high and out of guesses", "Out of guesses and too low"] {
        assert_eq!(mark(wrong), Some(Mark::Wrong), "{wrong}");
    }
    for unreadable in
        ["Too low and", "Too low or out of guesses", "Too low, not out of guesses", "?"]
    {
        assert_eq!(mark(unreadable), None, "{unreadable}");
    }
}

#[test]
fn correct_with_the_right_number_earns_the_mark_whatever_the_words() {
    let mark = |output| last_output("1 2 7", output);
    for right in [
        "correct in 3",
        "correct in 3 gueses",
        "Correct in 3 tries",
        "correct in 3guesses",
        "Correct, 3",
        "Correct - 3 goes",
        "Correct! You got it in 3 tries.",
    ] {
        assert_eq!(mark(right), Some(Mark::Right), "{right}");
    }
    for wrong in [
        "Correct in 2 tries",
        "Correct in 33",
        "Correct in 3 out of guesses",
        "Correct in 3 tries and out of guesses",
    ] {
        assert_eq!(mark(wrong), Some(Mark::Wrong), "{wrong}");
    }
}

#[test]
fn a_count_that_cannot_be_read_is_asked_again() {
    for text in [
        "Correct",
        "Correct in two guesses",
        "Correct in -3",
        "Correct in 3.5",
        "Correct in 3 or 4",
        "Correct, 42 in 2 guesses",
        "Correct in 2\x1b[3~ guesses",
        "Correct in 1\x1b[D2 guesses",
        "Correct in \x1b[3~",
    ] {
        let entry = Entry::new(text);
        assert_eq!(answers::read(&entry, Column::Output), Err(Unreadable::Count), "{text:?}");
    }
}

#[test]
fn a_wrong_cell_is_told_what_it_should_be_and_why() {
    let table = "1,y,n,too low|2,y,n,too low|,y,n,correct in 9";
    let (practice, marking) = filled("0 50 42", table);
    assert_eq!(
        feedback::corrections(&practice, &marking, Notation::Plain),
        [
            "Pass 1: guesses should be 0 or a dash. 0 is outside 1 to 100, so line 8 doesn't run, and the program's count stays at 0.",
            "Pass 1: guess = secret? should be a dash or No. 0 is outside 1 to 100, so line 9 doesn't run.",
            "Pass 1: guess > secret? should be a dash. 0 is outside 1 to 100, so line 11 doesn't run.",
            "Pass 1: Output should be \"Invalid\". 0 is outside 1 to 100, so line 6 runs.",
            "Pass 2: guesses should be 1. The program's count was 0, and line 8 adds 1 for the guess 50.",
            "Pass 2: guess = secret? should be No. On line 9, 50 is above the secret.",
            "Pass 2: guess > secret? should be Yes. On line 11, 50 is above the secret.",
            "Pass 2: Output should be \"Too high\". 50 is above the secret, so line 12 runs.",
            "Pass 3: guesses should be 2. The program's count was 1, and line 8 adds 1 for the guess 42.",
            "Pass 3: guess > secret? should be a dash. 42 is the secret, so line 11 doesn't run.",
            "Pass 3: Output should be \"Correct in 2 guesses\". Line 10 prints the program's count, which is 2.",
        ]
    );
}

#[test]
fn a_pass_that_is_lost_for_a_decision_has_its_count_corrected_too() {
    let table = "1,n,y,too high|2,n,n,too low|3,-,-,invalid|4,-,-,invalid|5,y,n,correct in 5";
    let (practice, marking) = fill(dealt(Level::Core, Rules::default(), 8, 1).remove(0), table);
    assert_eq!(letters(&marking), ".... .... X... X... X.XX");
    assert_eq!(
        feedback::corrections(&practice, &marking, Notation::Plain)[2..],
        [
            "Pass 5: guesses should be 3. The program's count was 2, and line 8 adds 1 for the guess 43.",
            "Pass 5: guess > secret? should be a dash. 43 is the secret, so line 11 doesn't run.",
            "Pass 5: Output should be \"Correct in 3 guesses\". Line 10 prints the program's count, which is 3.",
        ]
    );
}

#[test]
fn a_word_is_not_said_to_be_outside_the_range() {
    let (practice, marking) = filled("abc", "0,,,too low");
    assert_eq!(
        feedback::corrections(&practice, &marking, Notation::Plain),
        ["Pass 1: Output should be \"Invalid\". \"abc\" is invalid, so line 6 runs."]
    );
}

#[test]
fn what_was_followed_through_is_named_only_in_a_pass_that_earned_its_mark() {
    let followed = |entries, table| feedback::followed_through(&filled(entries, table).1);
    let (_, stuck) = filled("50 25 42", "1,n,y,too high|1,n,n,too low|1,y,,correct in 1");
    assert_eq!(feedback::score(&stuck), "You scored 1 of 3.");
    assert_eq!(feedback::followed_through(&stuck), None);
    assert_eq!(followed("50 25 42", "1,n,y,too high|2,n,n,too low|2,y,,correct in 2"), None);
    assert_eq!(
        followed("50 25 42", "2,n,y,too high|3,n,n,too low|4,n,,correct in 4").unwrap(),
        "Your own count was followed through for guesses in pass 2."
    );
    let counts_invalid = "1,n,y,too high|2,,,invalid|3,n,n,too low|4,y,,correct in 4";
    let told = followed("50 -14 25 42", counts_invalid).unwrap();
    assert!(told.ends_with("for guesses in passes 3 and 4, and for Output in pass 4."), "{told}");
    assert_eq!(followed("42", "2,y,,correct in 1"), None);
}

#[test]
fn reaching_the_limit_is_told_once_if_any_later_pass_is_lost() {
    let algorithm = Algorithm::at_level(Rules::default(), Level::Stretch);
    let told = |counts: [usize; 5], last: &str| {
        let rest = ["-,-,invalid", "n,y,too high", "n,y,too high", "n,n,too low", last];
        let rows: Vec<_> = counts.iter().zip(rest).map(|(n, rest)| format!("{n},{rest}")).collect();
        let (_, marking) = fill(exercise(algorithm, 13, "101 62 23 4 13"), &rows.join("|"));
        feedback::stopped_following(&marking, algorithm).unwrap_or_default()
    };
    let in_pass_4 = "Your count reached the limit of 4 in pass 4, but the program's was only 3, \
                     so its loop went on. Later passes had to be right.";
    for last in ["y,-,correct in 5", "n,-,correct in 5", "-,-,-"] {
        assert_eq!(told([1, 2, 3, 4, 5], last), in_pass_4);
    }
    assert_eq!(
        told([0, 5, 6, 7, 8], "y,-,correct in 8"),
        "Your count went past the limit of 4 in pass 2, but the program's was only 1, \
         so its loop went on. Later passes had to be right."
    );
    assert_eq!(numbers(&told([4, 5, 2, 4, 5], "y,-,correct in 5")), [4, 1, 0]);
    // The later pass is right, or there is none.
    assert_eq!(told([1, 2, 3, 4, 4], "y,-,correct in 4"), "");
    assert_eq!(told([0, 1, 2, 3, 5], "y,-,correct in 5"), "");
}

#[test]
fn a_count_that_falls_below_the_limit_again_is_not_followed() {
    let table = "4,n,y,too high|3,n,n,too low|3,-,-,invalid|2,n,y,too high|1,y,-,correct in 4";
    let (_, marking) = fill(dealt(Level::Stretch, Rules::default(), 8, 1).remove(0), table);
    assert_eq!(letters(&marking), "X... X... X... X... X...");
}

#[test]
fn a_wrong_output_is_told_of_the_part_that_differs() {
    for (entries, output, reason) in [
        (
            "101 1 2 65",
            "too high, out of guesses",
            "After 3 valid guesses the counter is below the limit of 4, so line 21 doesn't run.",
        ),
        (
            "1 2 24 3",
            "too low",
            "After 4 valid guesses the counter has reached the limit of 4, \
             so line 21 runs after the loop.",
        ),
        ("1 2 24 3", "out of guesses", "3 is below the secret, so line 16 runs."),
        (
            "1 2 24 3",
            "out of guesses, too low",
            "The program runs line 16 once, and then line 21 once.",
        ),
        ("1 2 24 7", "correct in 4, out of guesses", "7 is the secret, so line 21 doesn't run."),
        ("1 7", "correct in 1", "Line 12 prints the program's count, which is 2."),
        ("1 2", "correct in 2", "2 is below the secret, so line 16 runs."),
        ("0", "invalid, gave up", "0 is the rogue value, so line 8 doesn't run."),
    ] {
        let practice = right_but_for_the_last_output(entries, output).unwrap();
        let told = feedback::corrections(&practice, &practice.marking().unwrap(), Notation::Plain);
        assert_eq!(told.concat().split_once("\". ").unwrap().1, reason);
    }
}

#[test]
fn nothing_follows_once_the_students_own_loop_has_ended() {
    let algorithm = Algorithm::new(Rules { limit: Some(2), ..Rules::default() });
    let marks = |counter| {
        let rest = "n,n,too low out of guesses|,,,invalid out of guesses|2,y,,correct in 2";
        letters(&fill(exercise(algorithm, 7, "1 101 7"), &format!("{counter},{rest}")).1)
    };
    assert_eq!([1, 2].map(marks), ["...X ...X ....", "X..X ...X ...."]);
}
