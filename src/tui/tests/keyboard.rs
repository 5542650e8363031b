//! What terminals and keyboards send for a key, and that it means the same from each.

use crossterm::event::KeyEventKind;
use tempfile::tempdir;

use super::*;
use crate::tui::keyboard::Keyboard;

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

#[test]
fn esc_and_a_key_that_arrive_together_do_what_they_do_apart() {
    let contexts = [
        ("", ""),
        ("", "5"),
        ("", "50<Enter>"),
        ("", "50<Enter><Tab><Tab><Tab>7"),
        ("", "<C-g>"),
        ("", "5?"),
        ("", "<Esc>"),
        ("", "<C-n>"),
        ("", "<C-n><Up>7"),
        ("--mode reverse", "<Up>"),
        ("--mode reverse", "<Up>4"),
        ("--daily 2026-12-25", "<C-g>"),
        ("", "<Esc><End><Up><Up><Up><Enter>1<Enter>ye"),
        ("", &format!("<Esc><End><Up><Up><Up><Enter>{}", "<Enter>".repeat(20))),
    ];
    let named = "<Enter><Tab><BackTab><Backspace><Delete><Home><End><Left><Right><Up><Down>\
                 <PageUp><PageDown><F(1)>";
    let controls = ('a'..='z').map(|letter| format!("<C-{letter}>")).collect::<Vec<_>>().concat();
    let keys = keys_of(&format!("2 ?-bcdfqrQ５{named}{controls}"));
    let same = |start: &dyn Fn() -> Game, size: (u16, u16)| {
        for &key in &keys {
            let mut apart = start().sized(size.0, size.1).press("<Esc>");
            let mut together = start().sized(size.0, size.1);
            assert_eq!(together.send(after_esc(key)), apart.send(Event::Key(key)), "{key:?}");
            assert_eq!(together.sized(80, 24).picture(), apart.sized(80, 24).picture(), "{key:?}");
        }
    };
    for (flags, keys) in contexts {
        same(&|| Game::new(flags).press_unseen(keys), (80, 24));
    }
    same(&|| Game::new("").press("5"), (20, 5));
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
