//! Whole frames, with their colours. The pictures are in `tests/snapshots`, and
//! `cargo insta test --review` renews them.

use super::*;

const WON: &str = "10 50 33 -14 a 20 15 17";
const WIDEST: &str = "--min -1000000000 --max 1000000000 --secret -999999999";

fn check(name: &str, game: Game) {
    insta::with_settings!({
        snapshot_path => "../../../tests/snapshots",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, game.picture());
    });
}

#[test]
fn a_round() {
    check("start", Game::new(""));
    check("mid_round", Game::new("--secret 42").enter("68 20 33").press("5"));
    check("invalid", Game::new("--secret 42").enter("50 -14"));
    check("won", Game::new("--secret 100").enter("50 75 88 94 97 99 100"));
    check("lost", Game::new("--secret 42 --limit 3").enter("50 80 25"));
}

#[test]
fn overlays() {
    check("menu", Game::new("").press("<Esc><Down>"));
    // Elsewhere the help has no row for Ctrl-Z.
    #[cfg(unix)]
    check("help", Game::new("").press("?"));
    check("form", Game::new("").press("<C-n><Down><Down><Down><Down>5<Down>42"));
}

#[test]
fn views() {
    check("trace", Game::new("--secret 17").press("<Tab><Tab><Tab>").enter("10 50 a 33"));
    check("flow", Game::new("--secret 17").press("<BackTab><BackTab>").enter("50"));
    check("code", Game::new("--secret 17").press("<BackTab>").enter("50"));
    let every_step = || Game::new("--secret 17 --limit 5 --rogue 0").press("<BackTab><BackTab>");
    check("flow_rogue", every_step().enter("50 0"));
    check("flow_narrow", every_step().sized(60, 32).enter("50"));
    check("small_flow", every_step().sized(40, 12).enter("50"));
    check("review", Game::new("--secret 17").press("<C-t>").enter(WON).press("<Tab>"));
    check("stats", Game::new("").press("<Tab><Tab>"));
    check("practice", Game::new("").choose("Practice").enter("0 - - invalid 1 no"));
    check("practice_marked", practice::miscounted());
    check("practice_stretch", practice::stretch().enter("1 no no"));
}

#[test]
fn modes() {
    let reverse = || Game::new("--mode reverse").press("<Down><Up>");
    check("reverse", reverse());
    check("reverse_end", reverse().press("<Right><Enter>"));
    let dodger = || Game::new("--mode dodger --max 10").enter("2 6");
    check("dodger", dodger());
    check("dodger_end", dodger().enter("8 9 10"));
    check("dodger_review", dodger().enter("8 9 10").press("<Tab>"));
    let liar = || Game::new("--mode liar --secret 60 --seed 6").enter("50 25");
    check("liar", liar());
    check("daily", Game::new("--daily 2026-12-21").enter("10 5 15 3").press("<C-g>"));
    check("liar_end", liar().enter("50 60"));
}

#[test]
fn the_dailys_calendar() {
    let directory = tempfile::tempdir().unwrap();
    let rounds = include_str!("../../../tests/fixtures/v1/dailies.jsonl");
    std::fs::write(directory.path().join("rounds.jsonl"), rounds).unwrap();
    let game = || {
        let game = Game::saving_in(directory.path(), "");
        TODAY.set("2025-12-22");
        game.choose("Daily").press("<BackTab>")
    };
    check("calendar", game());
    check("small_calendar", game().sized(40, 12));
}

#[test]
fn small_screens() {
    check("small", Game::new("--secret 42").enter("68 20 33").sized(40, 12));
    check("small_won", Game::new("--secret 17").enter(WON).sized(40, 12));
    check(
        "small_trace",
        Game::new("--secret 17").enter("50 a 17").press("<Tab><Tab><Tab>").sized(40, 12),
    );
    check("small_marked", practice::miscounted().sized(40, 12));
    check("small_form", Game::new("").sized(40, 12).press("<C-n>"));
    check("too_small", Game::new("").sized(30, 8));
}

#[test]
fn the_widest_range() {
    let game = || Game::new(WIDEST).enter("0 -999999990");
    check("widest", game());
    check("widest_review", game().press("<C-g><Tab>"));
}

#[test]
fn ascii_without_colour() {
    let game = Game::styled("--secret 17", Theme::new(false, Charset::Ascii));
    check("ascii_no_color", game.enter("10 50").press("５"));
}
