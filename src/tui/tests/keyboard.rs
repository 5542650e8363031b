//! What terminals and keyboards send for a key, and that it means the same from each.

use crossterm::event::KeyEventKind;
use tempfile::tempdir;

use super::*;
use crate::tui::keyboard::{Burst, Keyboard};

fn on(platform: Platform, mut game: Game) -> Game {
    game.app.keyboard = Keyboard::new(platform);
    game
}

/// What crossterm makes of an Esc and a key that arrive together.
fn after_esc(key: KeyEvent) -> Event {
    Event::Key(KeyEvent::new(key.code, key.modifiers | KeyModifiers::ALT))
}

#[test]
fn a_line_feed_is_enter_unless_it_follows_one() {
    let game = Game::new("--secret 42").press("50<Enter><C-j>25<C-j>").shows("25 is too low.");
    assert_eq!(game.session().round().log().len(), 2);
}

#[test]
fn a_key_release_is_not_a_second_press() {
    let mut game = Game::new("").press("5");
    let release = KeyEvent { kind: KeyEventKind::Release, ..KeyCode::Enter.into() };
    assert_eq!((game.send(Event::Key(release)), game.tries()), (None, 0));
}

#[test]
fn caps_lock_and_shift_change_no_command() {
    let key = |code, modifiers| Event::Key(KeyEvent::new(code, modifiers));
    for modifiers in [KeyModifiers::CONTROL, KeyModifiers::CONTROL | KeyModifiers::SHIFT] {
        for (letter, shown) in [('T', "Tip: guess"), ('N', "New game"), ('G', "You gave up")] {
            let mut game = Game::new("");
            game.send(key(KeyCode::Char(letter), modifiers));
            assert_eq!(
                game.shows(shown).send(key(KeyCode::Char('C'), modifiers)),
                Some(Effect::Quit)
            );
        }
    }
    let mut game = Game::new("").press("51");
    game.send(key(KeyCode::Backspace, KeyModifiers::SHIFT));
    assert_eq!(game.app.game.entry.text(), "5");
}

/// The same for an Esc and a code, whose own Esc crossterm takes together with the first.
fn esc_and(code: &str) -> Vec<Event> {
    let mut burst = Burst::default();
    for key in keys_of(&format!("<Esc>{code}")) {
        burst.push(Event::Key(key));
    }
    burst.into_events()
}

/// In each state of the game, `together` must do what Esc and then `next` do.
#[track_caller]
fn assert_same_as_apart(together: &[Event], next: &Event) {
    let states = [
        ("", ""),
        ("", "5"),
        ("", "50<Enter>"),
        ("", "50<Enter><Tab><Tab><Tab>7"),
        ("", "<C-g>"),
        ("", "<C-g>?"),
        ("", "51<Left>?"),
        ("", "<Esc>"),
        ("", "<C-n>"),
        ("", "<C-n><Up>7"),
        ("--mode reverse", "<Up>"),
        ("--mode reverse", "<Up>4"),
        ("--daily 2026-12-25", "<C-g>"),
        ("", "<Esc><End><Up><Up><Up><Enter>1<Enter>ye"),
        ("", &format!("<Esc><End><Up><Up><Up><Enter>{}", "-<Enter>".repeat(20))),
    ];
    let roomy = states.map(|(flags, keys)| (flags, keys, 80));
    for (flags, keys, width) in roomy.into_iter().chain([("", "5", 20)]) {
        let start = || Game::new(flags).press_unseen(keys).sized(width, 24);
        let (mut apart, mut joined) = (start().press("<Esc>"), start());
        let effect = together.iter().fold(None, |_, event| joined.send(event.clone()));
        assert_eq!(effect, apart.send(next.clone()), "{next:?}");
        assert_eq!(joined.sized(80, 24).picture(), apart.sized(80, 24).picture(), "{next:?}");
    }
}

#[test]
fn esc_and_a_character_that_arrive_together_do_what_they_do_apart() {
    // Ctrl-H is Backspace, which with Alt is a word key.
    let letters = ('a'..='z').filter(|&letter| letter != 'h');
    let controls = letters.map(|letter| format!("<C-{letter}>")).collect::<Vec<_>>().concat();
    for key in keys_of(&format!("2 ?-acdqrQ５<Enter><Tab>{controls}")) {
        assert_same_as_apart(&[after_esc(key)], &Event::Key(key));
    }
}

#[test]
fn esc_and_a_code_that_arrive_together_do_what_they_do_apart() {
    let keys = "<Up><Down><Right><Left><Down><Home><Home><End><End><Delete><PageUp><PageDown>\
                <BackTab><F(1)><F(1)>";
    let codes = "[A [B [C [D OB [H [1~ [F [4~ [3~ [5~ [6~ [Z OP [[A";
    for (code, key) in codes.split(' ').zip(keys_of(keys)) {
        assert_same_as_apart(&esc_and(code), &Event::Key(key));
    }
    assert_same_as_apart(&esc_and("OQ"), &Event::Key(KeyCode::F(2).into()));
    assert_same_as_apart(&esc_and("[15~"), &Event::Key(KeyCode::F(5).into()));
    assert_same_as_apart(&esc_and("[200~50"), &Event::Paste("50".into()));
    assert_same_as_apart(&esc_and("[200~10<Enter>20<C-j>"), &Event::Paste("10\r20\n".into()));
}

#[test]
fn what_follows_a_code_or_is_no_code_stays_as_it_came() {
    let events = |script| keys_of(script).into_iter().map(Event::Key).collect::<Vec<_>>();
    assert_eq!(esc_and("[B[B<Enter>"), events("<Esc><Down>[B<Enter>"));
    assert_eq!(esc_and("[1;5P5<Esc>OA"), events("<Esc>5<Esc><Up>"));
    assert_eq!(esc_and("5[B"), events("<Esc>5[B"));
    assert_eq!(esc_and("[1<C-c>"), events("<Esc><C-c>"));
}

#[test]
fn outside_a_paste_no_stream_of_keys_keeps_a_burst_from_ending() {
    for (opening, repeated) in [("", "5"), ("", "<Esc>"), ("<Esc>[", "1"), ("", "<Esc>[A")] {
        let mut burst = Burst::default();
        let waits =
            keys_of(&[opening, &repeated.repeat(999)].concat()).into_iter().map_while(|key| {
                burst.push(Event::Key(key));
                burst.patience()
            });
        let waits: Vec<_> = waits.collect();
        let waited: std::time::Duration = waits.iter().sum();
        assert!(waits.len() < 500 && waited.as_millis() < 400, "{repeated}: {waited:?}");
    }
}

/// Cut short, the rest of it would be taken for keys, and its line ends for guesses.
#[test]
fn a_paste_of_any_length_is_one_burst() {
    let mut burst = Burst::default();
    for key in keys_of(&format!("<Esc>[200~{}", "5<Enter>".repeat(999))) {
        burst.push(Event::Key(key));
        assert!(burst.patience().is_some());
    }
    assert_eq!(burst.into_events()[1..], [Event::Paste("5\r".repeat(999))]);
}

fn with_alt(mut game: Game, script: &str) -> Game {
    for key in keys_of(script) {
        game.send(after_esc(key));
    }
    game
}

#[test]
fn alt_with_backspace_b_or_f_edits_by_the_word() {
    for platform in [Platform::Unix, Platform::LinuxConsole, Platform::Windows] {
        let output = || on(platform, Game::new("")).choose("Practice").enter("- - -");
        for erase in ["<Backspace>", "<C-h>"] {
            with_alt(output().press("too hihg"), erase).press("high").shows("> too high\n");
        }
        for (back, forward) in [("bbb", "f"), ("BBB", "F")] {
            let game = with_alt(output().press("too out of guesses"), back).press("low, ");
            with_alt(game, forward).press("*").shows("> too low, out *of guesses\n");
        }
    }
}

#[test]
fn a_word_key_closes_no_form_and_makes_no_move() {
    let form = Game::new("").press("<C-n><Down><Down><Down>");
    let game = with_alt(form, "bf<Backspace><Backspace>").shows("New game").enter("500");
    assert_eq!(game.shows("Classic · 1–500\n").tries(), 0);
    let game = with_alt(Game::new("--mode reverse").press("<Up>"), "bf<Backspace>");
    game.hides("Menu").shows("Is it 75?  ");
    with_alt(Game::new("").choose("Practice").enter("1 n n"), "bb").shows("Output >\n");
}

/// In old tmux, Esc and `f` may be a student who is changing "true" to "false".
#[test]
fn in_a_yes_or_no_cell_a_word_key_is_only_its_own_key() {
    for platform in [Platform::Unix, Platform::LinuxConsole, Platform::Windows] {
        for before in ["1", "1 n"] {
            let cell = || on(platform, Game::new("")).choose("Practice").enter(before);
            for (typed, key, held) in
                [("t", "f", "tf"), ("y", "b", "yb"), ("yes", "<Backspace>", "ye")]
            {
                let game = with_alt(cell().press(typed), key).press("<Enter>");
                game.shows("I can't read that.").shows(&format!("secret? > {held}\n"));
            }
        }
    }
}

#[test]
fn in_a_yes_or_no_cell_a_control_key_still_edits() {
    let cell = Game::new("").choose("Practice").enter("1");
    cell.press("yes<C-u>n").shows("secret? > n\n");
}

#[test]
fn a_yes_or_no_cell_that_was_left_behind_takes_no_word_key_from_the_game() {
    let game = Game::new("").choose("Practice").enter("1").choose("Leave practice");
    assert_eq!(with_alt(game.press("42"), "<Backspace>").app.game.entry.text(), "");
}

#[test]
fn alt_and_an_arrow_is_no_esc() {
    with_alt(Game::new("").press("42"), "<Left>").shows("> 42");
    with_alt(Game::new("").press("<C-n><Up>7"), "<Left>").shows("New game").shows("•");
    with_alt(Game::new("--mode reverse"), "<Up>").hides("Menu").shows("Is it 75?");
}

#[test]
fn an_esc_that_arrives_with_the_next_key_still_withdraws_the_question() {
    for key in keys_of(" 5<Enter><Tab><C-g><C-t>") {
        let asked = || {
            let directory = tempdir().unwrap();
            let game = Game::saving_in(directory.path(), "").choose("Daily").enter("10");
            (game.press("<C-g>").shows("Press Space to give up"), directory)
        };
        let ((apart, _one), (mut together, _other)) = (asked(), asked());
        together.send(after_esc(key));
        let mut apart = apart.press("<Esc>");
        apart.send(Event::Key(key));
        assert_eq!(together.hides("You gave up").picture(), apart.picture(), "{key:?}");
    }
}

#[test]
fn esc_and_tab_go_back_only_on_the_linux_console() {
    for (term, shown) in [("linux", "Listing"), ("linux-16color", "Listing"), ("tmux", "Menu")] {
        let platform = Platform::of(term);
        let mut game = on(platform, Game::new(""));
        game.send(after_esc(KeyCode::Tab.into()));
        game.shows(if platform == Platform::Windows { "The review opens" } else { shown });
    }
    let mut game = on(Platform::LinuxConsole, Game::new("")).press("5");
    game.send(after_esc(KeyCode::Char('2').into()));
    game.shows("> 2 ");
}

#[test]
fn altgr_types_its_character() {
    let mut game = on(Platform::Windows, Game::new("")).press("5");
    let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    game.send(Event::Key(KeyEvent::new(KeyCode::Char('€'), altgr)));
    game.shows("> 5€ ");
}
