//! `flow`, `practice`, `worksheet` and the two mistakes.

use super::{assert_has, run};

#[test]
fn the_listing_with_a_rogue_value_and_a_limit() {
    let expected = r#"secret = random(1, 100)
guesses = 0
do // iteration
  guess = int(input("Guess: "))
  if guess == 0 then // selection
    print("Gave up")
  elseif guess < 1 OR guess > 100 then
    print("Invalid")
  else
    guesses = guesses + 1
    if guess == secret then // selection
      print("Correct in", guesses, "guesses")
    elseif guess > secret then
      print("Too high")
    else
      print("Too low")
    endif
  endif
until guess == secret OR guess == 0 OR guesses == 3
if guess != secret AND guesses == 3 then // selection
  print("Out of guesses")
endif
"#;
    assert_eq!(run("flow --rogue 0 --limit 3", "").stdout, expected);
    assert_eq!(run("flow", "").stdout.lines().count(), 17);
}

#[test]
fn the_basic_while_loop_counts_straight_after_each_read() {
    let expected = r#"secret = random(1, 100)
guesses = 0
guess = int(input("Guess: "))
guesses = guesses + 1
while guess != secret // iteration
  if guess > secret then // selection
    print("Too high")
  else
    print("Too low")
  endif
  guess = int(input("Guess: "))
  guesses = guesses + 1
endwhile
print("Correct in", guesses, "guesses")
"#;
    assert_eq!(run("flow --level basic --loop while", "").stdout, expected);
}

#[test]
fn stretch_has_a_limit_and_a_rogue_value_unless_flags_give_others() {
    for (flags, same) in [
        ("--min 5", "--min 5 --limit 4 --rogue 4"),
        ("--limit 2 --rogue 999", "--limit 2 --rogue 999"),
    ] {
        let stretch = run(&format!("flow --level stretch {flags}"), "").stdout;
        assert_eq!(stretch, run(&format!("flow {same}"), "").stdout);
    }
    assert_has(&run("worksheet --level stretch", "").stdout, "Trace table: stretch, sheet 1");
}

#[test]
fn the_rogue_test_comes_straight_after_the_read() {
    let chart = run("flow --format mermaid --rogue 0 --limit 5", "").stdout;
    for line in ["Input --> IsRogue", "IsRogue{\"guess = 0?\"}", "IsLimit -->|No| Input"] {
        assert_has(&chart, line);
    }
}

#[test]
fn each_mistake_gives_its_own_table() {
    for (mistake, ending) in [("count-in-branches", "2 guesses\n"), ("reset-in-loop", "1 guess\n")]
    {
        let stdout = run(&format!("trace --secret 42 --mistake {mistake} 50 25 42"), "").stdout;
        assert!(stdout.ends_with(&format!("Correct in {ending}")), "{stdout}");
    }
}

#[test]
fn entries_that_look_like_a_list_get_a_warning() {
    for entries in ["50, 25, 42", "50,25,42", "[50 42]", "50 ; 42", "50,100"] {
        let ran = run(&format!("trace --secret 42 {entries}"), "");
        assert_has(&ran.stderr, "looks like part of a list");
        assert_has(&ran.stdout, "Invalid");
    }
    assert_eq!(run("trace --secret 42 --max 2000 1,500 5,000 42", "").stderr, "");
    assert!(!run("trace --secret 42 a,b 42", "").stderr.contains("list"));
}

const RIGHT: &str = "1\nno\nyes\ntoo high\n2\nn\nn\nToo low.\n3\ny\n\nCorrect in 3 guesses\n";

#[test]
fn piped_practice_exits_with_0_only_if_all_is_right() {
    let practise = |input: &str| run("practice --secret 42 50 25 42", input);
    let asked_again = practise(&RIGHT.replace("no\n", "perhaps\nno\n"));
    assert_has(&asked_again.stdout, "I can't read that.");
    assert_has(&asked_again.stdout, "All right! You scored 3 of 3.");
    assert_eq!(asked_again.code, Some(0));

    let late = practise(&RIGHT.replace('3', "2"));
    assert_has(&late.stdout, "You scored 2 of 3.\nYou lost the mark for pass 3.\n");
    let correction = "Pass 3: guesses should be 3. The program's count was 2, and line 8 adds 1";
    assert_has(&late.stdout, correction);
    assert_has(&late.stdout, "the count-in-branches mistake");
    assert_eq!(late.code, Some(1));

    let short = practise("1\nperhaps\n");
    assert_has(&short.stderr, "ended in pass 1, before the table was full. The first line that");
    assert_eq!(short.code, Some(1));
}

#[test]
fn line_mode_says_where_following_through_stopped() {
    let table = "1,-,-,invalid,2,n,y,too high,3,n,y,too high,4,n,n,too low,5,y,-,correct in 5,";
    let ran = run("practice --level stretch --secret 13 101 62 23 4 13", table.replace(',', "\n"));
    assert_has(&ran.stdout, "You lost the mark for passes 1 and 5.");
    assert_has(&ran.stdout, "Your count reached the limit of 4 in pass 4");
}

#[test]
fn a_score_names_each_rule_that_is_not_the_levels_own() {
    for (flags, program) in [
        ("", "core"),
        ("--limit 1", "core, limit 1"),
        ("--max 10 --rogue -1", "core, range 1 to 10, rogue value -1"),
        ("--level stretch --limit 4", "stretch"),
        ("--level stretch --min 5 --limit 3", "stretch, range 5 to 100, limit 3"),
    ] {
        let stdout = run(&format!("practice --seed 8 {flags}"), "\n".repeat(20)).stdout;
        assert_has(&stdout, &format!("practice, level {program}, seed 8, exercise 1: 0 of"));
    }
}

#[test]
fn a_piped_count_in_words_is_asked_again() {
    let input = RIGHT.replace("Correct in 3", "Correct in three\nCorrect in 3");
    let stdout = run("practice --secret 42 50 25 42", input).stdout;
    assert_has(&stdout, "\"Correct\" needs one number, in digits.");
    assert_has(&stdout, "You scored 3 of 3.");
}

#[test]
fn line_mode_lists_the_possible_outputs_at_first_and_when_it_refuses_one() {
    const CORE: &str = r#"outputs: "Invalid", "Correct in N guesses", "Too high", "Too low"."#;
    for flags in ["", "--verbose"] {
        let lists = |input| {
            let ran = run(&format!("practice --secret 42 50 25 42 {flags}"), input);
            ran.stdout.matches(CORE).count()
        };
        assert_eq!([RIGHT, "1\nperhaps\n", "1\nno\nyes\nto high\n"].map(lists), [1, 1, 2]);
    }
}

#[test]
fn sheets_their_key_and_practice_share_their_exercises() {
    let givens = |html: &str| -> Vec<String> {
        let starts = html.split("The secret is ").skip(1);
        starts.map(|rest| rest.split('<').next().unwrap().to_owned()).collect()
    };
    let sheets = run("worksheet --count 30 --seed 7", "").stdout;
    let key = run("worksheet --count 30 --seed 7 --key", "").stdout;
    assert!(sheets.is_ascii() && key.is_ascii());
    assert_eq!((givens(&sheets).len(), givens(&sheets)), (30, givens(&key)));
    let invalid = key.matches("<td>Invalid").count();
    assert!(invalid > 30 && !sheets.contains("<td>Invalid"));
    assert_eq!([&sheets, &key].map(|html| html.matches("or No</td>").count()), [0, invalid]);
    assert_eq!([&sheets, &key].map(|html| html.matches("or &#8211;</td>").count()), [0, invalid]);
    assert_has(&run("practice --seed 7", "").stdout, &givens(&sheets)[0]);
}

#[test]
fn sheets_without_a_seed_print_the_one_that_makes_them_again() {
    let sheets = run("worksheet --count 2", "").stdout;
    let seed = sheets.split("numguess, seed ").nth(1).unwrap().split(',').next().unwrap();
    assert_eq!(run(&format!("worksheet --count 2 --seed {seed}"), "").stdout, sheets);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (arguments, reason) in [
        ("worksheet --count 201 --max 1000", "from 1 to 200 sheets"),
        ("worksheet --count 99", "1 to 100 gives 98 exercises"),
        ("worksheet --key", "needs the --seed"),
        ("practice --max 2", "gives 0 exercises"),
        ("flow --loop while --limit 3", "without --limit"),
        ("practice --level basic --secret 42 50 101 42", "\"101\" is invalid (outside 1 to 100)"),
        ("flow --loop while --format svg", "only as text"),
    ] {
        let ran = run(arguments, "");
        assert_has(&ran.stderr, reason);
        assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(2)));
    }
}

#[test]
fn line_mode_and_the_sheets_state_the_rules() {
    for command in ["practice", "practice --verbose", "worksheet"] {
        let stdout = run(&format!("{command} --level stretch --max 50 --limit 3"), "").stdout;
        for rule in [
            "Range 1 to 50.",
            "Rogue value 0 gives up.",
            "Limit: 3 misses",
            "before the next input",
            "two outputs",
        ] {
            assert_has(&stdout, rule);
        }
        assert!(!run(command, "").stdout.contains("Limit"));
    }
}

/// A sheet gives the chart about 88 mm, in which 18 units of a chart this wide are 9 points.
#[test]
fn the_chart_is_narrow_enough_to_print_legibly() {
    for level in ["basic", "core", "stretch"] {
        let svg = run(&format!("flow --format svg --level {level}"), "").stdout;
        let width = svg.split("viewBox=\"0 0 ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(width.parse::<u32>().unwrap() <= 499, "{level} is {width} wide");
    }
}

/// In landscape, a sheet would take two pages.
#[test]
fn sheets_ask_to_be_printed_in_portrait() {
    assert_has(&run("worksheet", "").stdout, "@page { size: portrait;");
}

#[test]
fn the_key_speaks_of_a_skipped_comparison_only_where_a_pass_can_skip_it() {
    let has_note = |flags| {
        run(&format!("worksheet --key --seed 7 --count 8 {flags}"), "").stdout.contains("skips")
    };
    assert_eq!(
        ["--level basic", "--level core", "--level stretch"].map(has_note),
        [false, true, true]
    );
}

#[test]
fn the_keys_heading_names_its_rules() {
    let key = run("worksheet --key --seed 7 --max 50 --limit 3", "").stdout;
    assert_has(&key, "<h1>Answers, seed 7, level core. Range 1&#8211;50, limit 3</h1>");
}

/// The widths are those that Chromium measures in `DejaVu Sans`.
#[test]
fn the_charts_boxes_fit_their_labels_in_a_wide_font() {
    let svg = run("flow --format svg", "").stdout;
    for (label, needed) in [("guesses = guesses + 1", 211), ("secret = random(1, 100)", 223)] {
        let (_, shape) = svg.split(label).next().unwrap().rsplit_once("<rect").unwrap();
        let width: u32 = shape.split('"').nth(5).unwrap().parse().unwrap();
        assert!(width > needed, "{label} has {width}");
    }
}

#[test]
fn the_key_puts_a_comma_between_two_outputs_as_the_sheets_ask() {
    let key = run("worksheet --key --seed 7 --count 4 --level stretch", "").stdout;
    assert!(key.contains(", Out of guesses</td>") && !key.contains(". Out of guesses"), "{key}");
}

#[test]
fn a_typed_address_makes_no_link_in_markdown() {
    let table =
        run("trace --secret 1 --format markdown www.example.com a@b.co @a.b 1.5", "").stdout;
    for cell in ["www<!-- -->.example.com", r"a<!-- -->\@b.co", r"\@a.b", "1.5"] {
        assert_has(&table, &format!("| {cell} "));
    }
}

#[test]
fn every_sheet_and_its_key_say_how_many_marks_there_are() {
    let print =
        |flags| run(&format!("worksheet --level basic --count 9 --seed 7 {flags}"), "").stdout;
    for html in [print(""), print("--key")] {
        let sections: Vec<_> = html.split("<section").skip(1).collect();
        assert_eq!(sections.len(), 9);
        for section in sections {
            let passes = section.matches("<tr>").count() - 2;
            assert_has(section, &format!(" {passes} marks"));
        }
    }
}

#[test]
fn line_mode_and_the_sheets_tell_of_the_dash_in_the_same_words() {
    for flags in ["practice --plain", "practice --verbose", "worksheet"] {
        let told = run(flags, "").stdout;
        assert_has(&told, "Write the counter after this pass, or a dash if it is unchanged.");
        assert_has(&told, "Write yes or no, or a dash if the pass doesn't get this far.");
    }
}

#[test]
fn the_one_rule_of_marking_is_given_everywhere_in_the_same_words() {
    let rule = "A pass earns one mark if each of its four cells is right, or follows from the last \
                count written.";
    let with_a_limit =
        format!("{rule} Once that count reaches the limit, later passes must be right.");
    for page in [include_str!("../../docs/classroom.md"), include_str!("../../docs/reference.md")] {
        assert_has(&page.replace('\n', " "), &with_a_limit);
    }
    for command in ["practice --plain", "worksheet", "worksheet --seed 7 --key"] {
        let printed = |flags| run(&format!("{command} {flags}"), "").stdout;
        assert_has(&printed("--level stretch"), &with_a_limit);
        assert_has(&printed("--limit 3"), &with_a_limit);
        let without = printed("--level core");
        assert!(without.contains(rule) && !without.contains("limit"), "{without}");
    }
}

#[test]
fn the_key_says_what_following_and_a_blank_mean() {
    let key = run("worksheet --level basic --seed 7 --key", "").stdout;
    for told in ["A blank counts as a dash.", "A count follows if", "An Output follows if"] {
        assert_has(&key, told);
    }
}
