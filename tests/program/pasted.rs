//! Commands that were pasted from a slide, a document or a web page.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Home, NUMGUESS, Ran, assert_has, run};

/// Splits the arguments as a shell does, at ASCII spaces only.
fn paste(arguments: &str) -> Ran {
    Ran::of(Home::new().command(NUMGUESS).args(arguments.split(' ')).write_stdin("5\n"))
}

/// The `guess` column of the trace of these words.
fn guesses(words: &[&str]) -> Vec<String> {
    let trace = ["trace", "--format=csv", "--secret=42"];
    let ran = Ran::of(Home::new().command(NUMGUESS).args(trace).args(words));
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    ran.stdout.lines().skip(2).map(|row| row.split(',').nth(2).unwrap().to_owned()).collect()
}

#[test]
fn a_flag_whose_hyphens_have_changed_is_still_that_flag() {
    for clean in [
        "practice --seed 8",
        "trace --secret 42 --limit 3 50 25 42",
        "--max=9 --secret 5",
        "--ascii --mode é",
    ] {
        let expected = paste(clean);
        for dash in ["–", "—", "––", "-–", "\u{2011}\u{2011}", "\u{2212}\u{2212}", "－－", "ーー"]
        {
            assert_eq!(paste(&clean.replace("--", dash)), expected, "{dash} in {clean}");
        }
    }
}

#[test]
fn the_length_of_its_name_makes_a_flag_short_or_long() {
    for (typed, clean) in [
        ("practice -seed 8", "practice --seed 8"),
        ("trace -secret=42 -min -9 ---limit 2 -5 42", "trace --secret=42 --min -9 --limit 2 -5 42"),
        ("-help", "--help"),
        ("–h", "-h"),
        ("--V", "-V"),
    ] {
        assert_eq!(paste(typed), paste(clean), "{typed}");
    }
}

#[test]
fn spaces_and_invisible_marks_give_the_clean_result() {
    let limited = "--limit 2 50 25 42";
    for (pasted, clean) in [
        ("\u{a0}--limit 2 50 25 42", limited),
        ("\u{200b}–limit 2 50 25 42", limited),
        ("\u{fe0f}–limit 2 50 25 42", limited),
        ("–\u{2060}li\u{ad}mit\u{200e} 2 50 25 42", limited),
        ("－－ｌｉｍｉｔ＝２\u{3000}50 25 42", limited),
        ("--limit 2 \u{a0} 50 \u{feff} 25 42", limited),
        ("50 25 42\u{a0}--format\u{a0}csv", "50 25 42 --format csv"),
        ("50\u{a0}25\u{2003}4\u{200b}2\u{202c}", "50 25 42"),
        ("50\u{a0}--\u{a0}-x –limit", "50 -- -x –limit"),
        ("\u{a0}--max=1\u{a0}000 500 42", "--max=1000 500 42"),
        ("\u{a0}-h", "-h"),
    ] {
        for command in ["trace", "practice"] {
            let given = |rest| paste(&format!("{command} --secret 42 {rest}"));
            assert_eq!(given(pasted), given(clean), "{command} {pasted:?}");
        }
    }
    for pasted in ["--seed\u{a0}7 --no-save", "--seed \u{a0}7 \u{2011}\u{2011}no\u{2011}save"] {
        assert_eq!(paste(pasted), paste("--seed 7 --no-save"), "{pasted:?}");
    }
}

#[test]
fn a_dash_on_its_own_is_refused() {
    for dash in ["–", "——", "-\u{2010}", "－"] {
        let ran = paste(&format!("trace --secret 42\u{a0}{dash} 50 42"));
        let sentence = "could stand for - or --. Delete it, and type the one that you mean.";
        assert_eq!(ran.stderr, format!("numguess: The dash \"{dash}\" {sentence}\n"));
        assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(2)));
    }
    assert_has(&paste("trace –ascii --secret 42 – 50").stderr, "The dash \"-\" could");
}

#[test]
fn a_space_that_could_part_two_numbers_or_group_one_is_refused() {
    for word in ["99\u{a0}100", "50\u{a0}75\u{a0}100", "--max\u{a0}100\u{a0}000"] {
        for command in ["trace", "review", "practice"] {
            let ran = paste(&format!("{command} --secret 100 {word} 100"));
            assert_has(&ran.stderr, &format!("numguess: \"{word}\" has a special space"));
            assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(2)));
        }
    }
}

#[test]
fn no_range_makes_a_doubtful_word_one_number() {
    for (before, word) in [
        ("--max", "200\u{a0}100"),
        ("--max 200 --min", "-200\u{a0}100"),
        ("--min 1", "--max=1\u{a0}500"),
        ("--max", "1\u{a0}000\u{a0}500"),
        ("--max", "1\u{a0}500\u{a0}000"),
        ("--max 1000000", "200\u{202f}100"),
    ] {
        for command in ["trace", "review", "practice"] {
            let ran = paste(&format!("{command} --secret 150 {before} {word} 150"));
            assert_has(&ran.stderr, &format!("numguess: \"{word}\" has a special space"));
            assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(2)));
        }
    }
}

#[test]
fn a_number_keeps_the_spaces_between_its_thousands() {
    assert_eq!(guesses(&["1\u{a0}000"]), ["1\u{a0}000"]);
    let words = ["--max=2\u{a0}000\u{a0}000", "\u{200b}1\u{202f}050", "7"];
    assert_eq!(guesses(&words), ["1050", "7"]);
    for without_entries in ["--secret 5", "flow", "worksheet --seed 7"] {
        let given = |max| paste(&format!("{without_entries} --max {max}"));
        assert_eq!(given("1\u{a0}500"), given("1500"), "{without_entries}");
    }
}

#[test]
fn an_entry_that_is_no_flag_stays_as_it_is() {
    for entry in ["a – b", "a–b", "", "e\u{301}"] {
        assert_eq!(guesses(&[entry, "7"]), [entry, "7"]);
    }
    // CSV guards a hyphen, and no joiner is ever printed.
    assert_eq!(guesses(&["-", "👩\u{200d}🏫"]), ["'-", "👩\u{fffd}🏫"]);
    assert_eq!(guesses(&["–min", "–9", "–5", "–1_000"]), ["-5", "–1_000"]);
    assert_has(&run("-h", "").stdout, "Usage:");
}

fn stray_symbol(entry: &str, why: &str) -> String {
    format!("numguess: Warning: \"{entry}\" is invalid ({why}). Check it for a stray symbol.\n")
}

#[test]
fn the_first_entry_with_a_stray_symbol_is_named_and_keeps_its_pass() {
    for entry in ["42.", "42”", "“50”", "30—limit", "30ーlimit", "\u{fe63}limit", "a,b"] {
        let warning = stray_symbol(entry, "not a number");
        let traced = paste(&format!("trace --secret 42 ten {entry} 7? 42"));
        assert_eq!((&traced.stderr, traced.code), (&warning, Some(0)));
        assert_eq!(traced.stdout.matches("Invalid").count(), 3);

        let practised = run(&format!("practice --secret 42 {entry}"), "-\n-\n-\ninvalid\n");
        assert_eq!((practised.stderr, practised.code), (warning, Some(0)));
    }
}

#[cfg(unix)]
#[test]
fn a_dash_that_is_not_utf_8_is_named() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let words = b"trace --secret 42 \x96limit 2 42".split(|&byte| byte == b' ');
    let ran = Ran::of(Home::new().command(NUMGUESS).args(words.map(OsStr::from_bytes)));
    assert_eq!(ran.stderr, stray_symbol("\u{fffd}limit", "not UTF-8 text"));
}

#[test]
fn an_entry_that_is_meant_to_be_invalid_gets_no_warning() {
    for entry in ["101", "–5", "5,000", "50.5", "1.000", "", "ten", "5o", "zwölf", "五十"] {
        let ran = paste(&format!("trace --secret 42 {entry} 42"));
        assert_has(&ran.stdout, "Invalid");
        assert_eq!(ran.stderr, "", "{entry}");
    }
}

#[test]
fn no_entry_is_named_again_for_its_stray_symbol() {
    for (command, entry) in [
        ("review --secret 42 50 42.", "42."),
        ("practice --level basic --secret 42 50 42.", "42."),
        ("trace --secret 42 42 25.", "25."),
        ("trace --secret 42 50, 25, 42.", "50,"),
        ("trace --secret 42 50, 25, 42.", "42."),
    ] {
        assert_eq!(paste(command).stderr.matches(entry).count(), 1, "{command}");
    }
}

#[test]
fn nothing_changes_after_two_hyphens() {
    let entries = ["–limit", "–", "a\u{a0}b", "\u{200b}5", "99\u{a0}100"];
    for hyphens in ["--", "\u{200b}--\u{a0}"] {
        let guesses = guesses(&[&[hyphens], &entries[..]].concat());
        assert_eq!(guesses, ["–limit", "–", "a\u{a0}b", "\u{fffd}5", "99\u{a0}100"]);
    }
}

#[cfg(unix)]
#[test]
fn the_programs_own_path_stays_as_it_is() {
    use std::os::unix::process::CommandExt;

    let home = Home::new();
    for path in ["/my\u{a0}games/numguess", "/99\u{a0}100/numguess", "–"] {
        let mut command = std::process::Command::new(NUMGUESS);
        command.arg0(path).arg("flow").envs(home.variables());
        assert_eq!(Ran::of(&mut command.into()), run("flow", ""), "{path}");
    }
}

/// Clean commands, each with whether some damage to it can't be undone.
const COMMANDS: [(&str, bool); 8] = [
    ("trace --secret 42 --limit 2 50 25 42", false),
    ("trace --min -9 --secret=3 -5 x 3 --format csv", false),
    ("review --json --secret 17 10 50 17", false),
    ("practice --level stretch --secret 42 50 25 42", false),
    ("--seed 7 --no-save --mode liar", false),
    ("trace --secret 100 50 75 100 --ascii", true),
    ("trace --secret 42 --max 200 100 42", true),
    ("trace --secret 42 50 -- 42", true),
];

/// What happens to one word, and to the space before it.
#[derive(Clone, Debug)]
struct Damage {
    space: &'static str,
    marks: [&'static str; 2],
    two_hyphens: &'static str,
    hyphen: &'static str,
}

impl Damage {
    fn any() -> impl Strategy<Value = Self> {
        let space = select(&[" ", " ", "\u{a0}", " \u{a0}", "\u{202f} ", " \u{a0} ", "\u{3000}"]);
        let mark = select(&["", "", "", "\u{200b}", "\u{200d}", "\u{200e}", "\u{feff}", "\u{ad}"]);
        let two_hyphens = select(&["--", "–", "—", "-–", "－－", "\u{2011}\u{2060}\u{2011}"]);
        let hyphen = select(&["-", "\u{2011}", "\u{2212}"]);
        (space, [mark.clone(), mark], two_hyphens, hyphen).prop_map(
            |(space, marks, two_hyphens, hyphen)| Self { space, marks, two_hyphens, hyphen },
        )
    }

    fn done_to(&self, word: &str) -> String {
        let Self { space, marks: [before, after], two_hyphens, hyphen } = self;
        let (start, rest) = word.strip_prefix("--").map_or(("", word), |name| (two_hyphens, name));
        format!("{space}{before}{start}{}{after}", rest.replace('-', hyphen))
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_damaged_command_gives_the_clean_output_or_is_refused(
        (clean, may_be_refused) in select(&COMMANDS),
        damage in prop::collection::vec(Damage::any(), 12),
    ) {
        // What follows `--` isn't mended, so it isn't damaged.
        let (head, tail) = clean.split_at(clean.find("-- ").map_or(clean.len(), |at| at + 2));
        let head: String = head.split(' ').zip(damage).map(|(word, it)| it.done_to(word)).collect();
        let ran = paste(&format!("{}{tail}", head.trim_start_matches(' ')));
        if may_be_refused && ran.code == Some(2) {
            prop_assert_eq!(ran.stdout, "");
        } else {
            prop_assert_eq!(ran, paste(clean), "{:?}", head);
        }
    }
}
