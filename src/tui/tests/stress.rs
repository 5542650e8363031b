//! Every screen at every size, and random events.

use proptest::prelude::*;

use super::*;
use crate::game::session::Phase;
use crate::line_mode::{Detail, LineGame, Source};
use crate::model::Entry;
use crate::testing::seeded;

const OVERLAYS: [&str; 3] = ["<Esc><Up>", "?<PageDown>", "<C-n><Up>１２<Enter>"];

/// The widest range that the mode takes, a long history, and wide characters in the box.
fn crowded(mode: &str, theme: Theme, charset: Charset) -> Game {
    let range = match mode {
        "liar" => "--min -1000000000 --max -999999001 --rogue 1000000000",
        _ => "--min -1000000000 --max 1000000000",
    };
    let game = Game::styled(&format!("--mode {mode} {range} --limit 1000000000"), theme, charset);
    if mode == "reverse" {
        return game.press(&"<Up><Down>".repeat(14));
    }
    game.press("<C-t>").enter(&"-999999500 数字😀数字数字 ".repeat(50)).press("５０😀")
}

/// Shows `look` each view and overlay, during the round and after it.
fn tour(mut game: Game, mut look: impl FnMut(Game) -> Game) {
    for _ in ["playing", "over"] {
        for _ in game.app.views() {
            game = look(game).press("<Tab>");
        }
        for opening in OVERLAYS {
            game = look(game.press("<C-u>").press(opening)).press("<Esc>");
        }
        game = game.press("<C-g>");
    }
}

fn draws_at_every_size(mode: &str) {
    tour(crowded(mode, Theme::COLOR, Charset::Unicode), |mut game| {
        let before = game.buffer().clone();
        let sizes = (0..=120).flat_map(|width| (0..=40).map(move |height| (width, height)));
        for (width, height) in sizes.chain([(1000, 500), (80, 24)]) {
            game = game.sized(width, height);
        }
        assert_eq!(visible(game.buffer()), visible(&before), "resizing lost something");
        game
    });
}

/// The cells that a terminal would show, which leaves out those under a wide character.
fn visible(buffer: &Buffer) -> Vec<(u16, u16, Cell)> {
    Buffer::empty(buffer.area).diff_iter(buffer).map(|(x, y, cell)| (x, y, cell.clone())).collect()
}

#[test]
fn classic_draws_at_every_size() {
    draws_at_every_size("classic");
}

#[test]
fn reverse_draws_at_every_size() {
    draws_at_every_size("reverse");
}

#[test]
fn dodger_draws_at_every_size() {
    draws_at_every_size("dodger");
}

#[test]
fn liar_draws_at_every_size() {
    draws_at_every_size("liar");
}

#[test]
fn no_screen_escapes_ascii_or_no_color() {
    for mode in ["classic", "reverse", "dodger", "liar"] {
        tour(crowded(mode, Theme::PLAIN, Charset::Ascii), |mut game| {
            assert!(game.text().is_ascii());
            let mut cells = game.buffer().content.iter();
            assert!(cells.all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
            game
        });
    }
}

#[test]
fn every_symbol_that_the_game_draws_has_an_ascii_stand_in() {
    for mode in ["classic", "reverse", "dodger", "liar"] {
        let game = Game::new(&format!("--mode {mode} --limit 9")).press("<Up>").enter("10 20");
        tour(game, |mut game| {
            let text = game.text().replace(['?', '１', '２'], "");
            assert_eq!(
                text.chars().find(|&symbol| crate::text::format::ascii(symbol) == '?'),
                None
            );
            game
        });
    }
}

fn any_event() -> impl Strategy<Value = Event> {
    let key = |script| prop::sample::select(keys_of(script)).prop_map(Event::Key);
    prop_oneof![
        12 => key("0123456789"),
        8 => key("<Enter>"),
        4 => key("r?-. a５😀<Esc><Tab><BackTab><Up><Down><PageUp><PageDown><Left><Right><Home>"),
        2 => key("<Backspace><Delete><F(1)><C-t><C-g><C-n><C-u><C-w><C-y><C-k><C-h><C-z>"),
        1 => "[0-9]{1,2}\n?|(?s).{0,70}".prop_map(Event::Paste),
        1 => (0_u16..130, 0_u16..45).prop_map(|(width, height)| Event::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_counter_always_equals_the_valid_guesses_made(
        mode in prop::sample::select(&["classic", "reverse", "dodger", "liar"]),
        events in prop::collection::vec(any_event(), 0..200),
    ) {
        let mut game = Game::new(&format!("--mode {mode}"));
        let mut made = 0;
        for event in events {
            let round = game.app.session.round().clone();
            let typed = Entry::new(game.app.entry.text()).number();
            let is_valid = typed.is_ok_and(|number| round.rules().range.contains(number));
            let phase = game.app.session.phase();
            let submits = event == Event::Key(KeyCode::Enter.into()) && game.app.overlay.is_none();
            let may_restart = round.is_over() || game.app.overlay.is_some();

            game.send(event);
            if matches!(phase, Phase::Answering(_)) {
                prop_assert!(game.tries() <= made + 1);
                made = game.tries();
            } else if may_restart && game.app.session.round().log().is_empty() {
                made = 0;
            } else if submits && is_valid && phase == Phase::Guessing {
                made += 1;
            }
            prop_assert_eq!(game.tries(), made);
        }
    }

    #[test]
    fn both_front_ends_reach_the_same_round(
        mode in prop::sample::select(&["classic", "dodger", "liar"]),
        seed: u64,
        limit in 1..15,
        entries in prop::collection::vec("[1-9]|1[0-9]|[ 0-9a５.,+-]{0,4}|0{60,70}7", 0..20),
    ) {
        let flags = format!("--mode {mode} --seed {seed} --max 15 --limit {limit} --rogue 19");
        let typed = |game: Game, entry: &String| game.press(entry).press("<Enter>");
        let screen = entries.iter().fold(Game::new(&flags), typed);

        let mut lines = session(&flags);
        let input = entries.iter().fold(String::new(), |input, entry| input + entry + "\n");
        let (store, streams) = (Store::new(None, Access::ReadOnly), (input.as_bytes(), Vec::new()));
        LineGame::new(&mut lines, store, streams, Source::Pipe, Detail::Brief).run().unwrap();
        prop_assert_eq!(screen.app.session.round(), lines.round());
    }
}
