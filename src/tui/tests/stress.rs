//! Every screen at every size, and random events.

use proptest::prelude::*;

use super::*;
use crate::coach::solver::worst_case::MOST_NUMBERS_WITH_A_LIE;
use crate::game::{Guesser, Phase, View};
use crate::line_mode::{Console, LineGame, Output, Source};
use crate::model::{Entry, Honesty};
use crate::testing::{guessing_modes, played, seeded};
use crate::text::{Notation, ascii, grouped, round};
use crate::tui::app::has_room;
use crate::tui::overlays::Overlay;

/// The widest range that the mode takes, a long history, and wide characters in the box.
fn crowded(mode: Mode, theme: Theme) -> Game {
    let may_lie = mode.honesty() == Honesty::MayLieOnce;
    let max = if may_lie { MOST_NUMBERS_WITH_A_LIE - 1_000_000_001 } else { 1_000_000_000 };
    let flags =
        format!("--mode {} --min -1000000000 --max {max} --limit 1000000000", mode.profile().name);
    let game = Game::styled(&flags, theme);
    match mode.guesser() {
        Guesser::Computer => game.press(&"<Up><Down>".repeat(14)),
        Guesser::Player => {
            game.enter(&"数字😀数字数字 -999999750 -999999500 ".repeat(20)).press("５０😀")
        }
    }
}

/// Shows `look` each view and overlay, during the round and after it, and then practice.
fn tour(mut game: Game, mut look: impl FnMut(Game) -> Game) {
    for _ in ["playing", "over"] {
        for _ in game.session().profile().views {
            game = look(game).press("<Tab>");
        }
        for opening in ["<Esc><Up>", "?<PageDown>", "<C-n>", "<C-n><Up>１２x<Enter>"] {
            game = look(game.press("<C-u>").press(opening)).press("<Esc>");
        }
        game = game.press("<C-g>");
    }
    let game = look(game.press("<Esc><End><Up><Up><Up><Enter>").shows("Exercise 1"));
    look(game.press(&"-<Enter>".repeat(20)));
}

/// The words that a player can't do without on the screen that is showing.
fn needs(app: &App) -> Vec<String> {
    let (round, profile) = (app.game.session().round(), app.game.session().profile());
    let mut needs = Vec::new();
    match (&app.overlay, round::ending(app.game.session(), Notation::Screen)) {
        (Some(Overlay::Form(_)), _) => {
            needs.extend(
                [profile.summary, "Lowest number", "Guesses allowed", "Esc cancel"]
                    .map(String::from),
            );
        }
        (Some(Overlay::Menu(_)), _) => needs.push("► Quit".into()),
        (Some(Overlay::Help(_)), _) => needs.push("Esc close".into()),
        (None, _) if app.screen == Screen::Practice => {
            needs.extend(["the secret is 18", "? help"].map(String::from));
        }
        (None, Some(ending)) => {
            needs.extend([ending, "Space play again".into()]);
            let confession =
                round::confession(app.game.session().review().unwrap(), Notation::Screen);
            needs.extend(confession.filter(|_| app.game.view() == View::Play));
        }
        (None, None) => {
            needs.push("? help".into());
            if let (View::Play, Some(turn)) = (app.game.view(), round.last_turn()) {
                let (guess, answer) = (grouped(turn.guess.number()), round::answer(turn.answer));
                needs.extend([format!("{guess} is {answer}."), format!("{guess} {answer}")]);
                needs.extend(
                    round
                        .possible()
                        .intervals()
                        .flat_map(|run| [run.low(), run.high()])
                        .map(grouped),
                );
            }
        }
    }
    needs
}

fn shows_the_counter(game: &Game) -> bool {
    let is_in_sight = game.app.screen == Screen::Game && game.app.overlay.is_none();
    is_in_sight && has_room(game.terminal.size().unwrap())
}

/// Whether the words are all there in order, however they were wrapped and whatever lies between.
fn has_words(screen: &str, text: &str) -> bool {
    let mut rest = screen;
    text.split(' ').all(|word| rest.split_once(word).map(|(_, after)| rest = after).is_some())
}

#[test]
fn every_screen_shows_what_a_player_needs_at_every_size() {
    let widths = [0, 1, 39].into_iter().chain(40..=66).chain([70, 76, 79, 80, 81, 96, 120]);
    let heights = [0, 1, 11, 12, 13, 14, 16, 19, 20, 21, 22, 24, 40];
    let sizes: Vec<_> = widths.flat_map(|width| heights.map(|height| (width, height))).collect();
    for &mode in Mode::ALL {
        tour(crowded(mode, Theme::new(true, Charset::Unicode)), |mut game| {
            // From blank, since `TestBackend` keeps old cells under wide characters.
            game = game.press("<C-l>");
            let before = game.text();
            for &(width, height) in sizes.iter().chain(&[(500, 200), (80, 24)]) {
                game = game.sized(width, height);
                let screen = game.text();
                if shows_the_counter(&game) {
                    assert_eq!(game.drawn_tries(), Some(game.tries()), "{screen}");
                }
                for need in needs(&game.app).iter().filter(|_| width >= 40 && height >= 12) {
                    assert!(
                        has_words(&screen, need),
                        "no {need:?} at {width}×{height} in\n{screen}"
                    );
                }
            }
            // A window with room for all of an overlay has no place in it to keep.
            if !matches!(game.app.overlay, Some(Overlay::Help(_) | Overlay::Menu(_))) {
                assert_eq!(game.text(), before, "resizing lost something");
            }
            game
        });
    }
}

#[test]
fn a_large_window_gets_a_centred_column_whose_history_grows_as_it_must() {
    tour(Game::new("").sized(200, 55).enter("1 2"), |mut game| {
        let text = game.text();
        let is_in_the_column =
            |row: &str| row.starts_with(&" ".repeat(40)) && row.chars().count() <= 160;
        assert!(text.lines().all(|row| row.is_empty() || is_in_the_column(row)), "{text}");
        game
    });
    let bottom = |guesses: usize| {
        let mut game = Game::new("--secret 2").sized(200, 55).enter(&"1 ".repeat(guesses));
        game.text().lines().filter(|row| !row.is_empty()).count()
    };
    assert_eq!([1, 7, 20, 21, 99].map(bottom), [24, 24, 36, 37, 55]);
}

#[test]
fn a_classic_win_keeps_its_stars_and_its_callout_at_every_size() {
    let mut game = Game::new("--secret 100").enter("50 75 88 94 97 99 100");
    for (width, height) in (40..=120).flat_map(|width| (12..=30).map(move |height| (width, height)))
    {
        game = game.sized(width, height);
        let screen = game.text();
        let needs =
            "Correct! 7 tries. ★ ★ ★ well chosen. at most 7 100 50 25 12 6 3 1 Twice just 8.";
        assert!(has_words(&screen, needs), "{width}×{height}:\n{screen}");
    }
}

#[test]
fn the_charts_keep_their_figures_at_every_size() {
    let stats = (Game::new("").press("<Tab><Tab>"), "Played 6, won 5.");
    let flow = (
        Game::new("--rogue 0 --limit 5").press("<BackTab><BackTab>").enter("0"),
        "guess 0 Gave up Stop",
    );
    for (mut game, needs) in [stats, flow] {
        for (width, height) in
            (40..=100).flat_map(|width| (12..=26).map(move |height| (width, height)))
        {
            game = game.sized(width, height);
            assert!(has_words(&game.text(), needs), "{width}×{height}:\n{}", game.text());
        }
    }
}

#[test]
fn the_flow_and_code_titles_leave_out_whole_values_from_the_left() {
    let misses: Vec<String> = (500_001..=500_011).map(|guess| guess.to_string()).collect();
    let (long, wide) = ("x".repeat(50), "五".repeat(10));
    for (entry, width, values) in [
        ("999999", 44, "secret 999,999   guess 999,999   guesses 12"),
        ("999999", 43, "guess 999,999   guesses 12"),
        (&long, 80, &format!("guess {long}   guesses 11")),
        (&long, 73, &format!("guess {long}   guesses 11")),
        (&long, 72, "guesses 11"),
        (&wide, 52, &format!("secret ??   guess {}   guesses 11", "五 ".repeat(10))),
        (&wide, 51, &format!("guess {}   guesses 11", "五 ".repeat(10))),
    ] {
        let game = Game::new("--max 1000000 --secret 999999").enter(&misses.join(" "));
        let mut game = game.enter(entry).sized(width, 20);
        for view in ["Listing", "Flowchart"] {
            // The repaint blanks the cell behind each wide character, which `TestBackend` keeps.
            game = game.press("<BackTab><C-l>");
            let text = game.text();
            let border = text.lines().find(|row| row.contains(" guesses")).unwrap();
            assert_eq!(
                border.replace(view, "").trim_matches(['╭', '─', ' ', '╮']),
                values,
                "{text}"
            );
        }
    }
}

#[test]
fn no_screen_escapes_ascii_or_no_color() {
    for &mode in Mode::ALL {
        tour(crowded(mode, Theme::new(false, Charset::Ascii)), |mut game| {
            assert!(game.text().is_ascii());
            let mut cells = game.buffer().content.iter();
            assert!(cells.all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
            game
        });
    }
}

#[test]
fn every_symbol_that_the_game_draws_has_an_ascii_stand_in() {
    let modes = Mode::ALL.iter().map(|mode| format!("--mode {} --limit 9", mode.profile().name));
    for flags in modes.chain(["--daily 2026-12-25".into()]) {
        tour(Game::new(&flags).press("<Up>").enter("10 20").press("5"), |mut game| {
            // The large digits are left out in ASCII.
            let is_kept =
                |symbol: &char| !"?１２".contains(*symbol) && !"▀▌▐▖▗▘▙▚▛▜▝▞▟".contains(*symbol);
            assert_eq!(
                game.text().chars().filter(is_kept).find(|&symbol| ascii(symbol) == '?'),
                None
            );
            game
        });
    }
}

/// What line mode prints, and the game afterwards.
fn in_line_mode(flags: &str, input: &str, notation: Notation) -> (String, Recorder) {
    let (mut printed, charset) = (Vec::new(), Charset::Unicode);
    let recorder = Mutex::new(Recorder::new(session(flags), DataDir::new(None, Access::ReadOnly)));
    let out = Output { writer: Box::new(&mut printed), wraps: false, notation, charset };
    LineGame::new(&recorder, Console::new(input.as_bytes(), out, Source::Pipe)).run().unwrap();
    (String::from_utf8(printed).unwrap(), recorder.into_inner())
}

/// Every view and overlay, with the box empty and with a number in it, and every command.
fn all_that_is_shown(flags: &str, entries: &str) -> Vec<String> {
    let mut shown = Vec::new();
    for (width, height) in [(80, 24), (40, 12)] {
        let mut game = Game::new(flags).sized(width, height).enter(entries);
        for _ in game.session().profile().views {
            for keys in ["", "<C-t>42", "<C-u><Esc>", "<Esc>?", "<Esc><C-n>", "<Esc><Tab>"] {
                game = game.press(keys);
                shown.push(format!("{:?}", game.buffer()));
            }
        }
    }
    let commands = "/help /status /tip /history /trace /flow /review /explain /stats ";
    let input = format!("{entries} {commands}").replace(' ', "\n");
    for notation in [Notation::Plain, Notation::Spoken] {
        shown.push(in_line_mode(flags, &input, notation).0);
    }
    shown
}

#[test]
fn rounds_that_had_the_same_answers_look_the_same_whatever_their_secrets() {
    for mode in guessing_modes() {
        for entries in ["x", "50", "50 x 20 70"] {
            let flags = |seed| format!("--mode {} --limit 5 --seed {seed}", mode.profile().name);
            let round = |seed| played(&flags(seed), entries);
            let secret = |seed| {
                let mut session = round(seed);
                session.give_up();
                session.revealed()
            };
            let is_twin = |&seed: &u64| {
                round(seed).round() == round(0).round()
                    && (secret(seed) != secret(0) || !mode.has_secret())
            };
            let first = all_that_is_shown(&flags(0), entries);
            for twin in (1..).filter(is_twin).take(3) {
                for (one, other) in first.iter().zip(all_that_is_shown(&flags(twin), entries)) {
                    assert_eq!(*one, other, "{} after {entries}", flags(twin));
                }
            }
        }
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
        mode in prop::sample::select(Mode::ALL),
        events in prop::collection::vec(any_event(), 0..200),
    ) {
        let mut game = Game::new(&format!("--mode {}", mode.profile().name));
        for event in events {
            let app = &game.app;
            let (round, text) = (app.game.session().round().clone(), app.game.entry.text());
            let typed = Entry::new(app.game.entry.text()).number();
            let is_valid = typed.is_ok_and(|number| round.rules().range.contains(number));
            let takes_keys = has_room(game.terminal.size().unwrap()) && app.screen == Screen::Game;
            let key = event.as_key_event().filter(|_| takes_keys).map(|key| key.code);
            let left = round.possible().extent();
            let change = match (app.game.session().phase(), key) {
                // These may start another round, or undo through the menu.
                (Phase::Over(_), _) => None,
                _ if app.overlay.is_some() => None,
                (Phase::Guessing, Some(KeyCode::Enter)) => Some(is_valid.into()),
                (Phase::Answering(guess), Some(key)) if app.game.view() != View::Stats => {
                    Some(match key {
                        KeyCode::Up => (guess.number() < left.high()).into(),
                        KeyCode::Down => (guess.number() > left.low()).into(),
                        KeyCode::Enter => (text.trim() == "correct").into(),
                        KeyCode::Left => -isize::from(text.is_empty()),
                        _ => 0,
                    })
                }
                _ => Some(0),
            };

            game.send(event);
            if shows_the_counter(&game) {
                prop_assert_eq!(game.drawn_tries(), Some(game.tries()), "{}", game.text());
            }
            match change {
                Some(change) => {
                    prop_assert_eq!(game.tries(), round.tries().saturating_add_signed(change));
                }
                None => prop_assert!(game.tries() <= round.tries()),
            }
        }
    }

    #[test]
    fn both_front_ends_reach_the_same_round(
        mode in prop::sample::select(guessing_modes()),
        seed: u64,
        limit in 1..15,
        entries in prop::collection::vec("[1-9]|1[0-9]|[ 0-9a５.,+-]{0,4}|0{60,70}7", 0..20),
    ) {
        let mode = mode.profile().name;
        let flags = format!("--mode {mode} --seed {seed} --max 15 --limit {limit} --rogue 19");
        let typed = |game: Game, entry: &String| {
            if game.session().round().is_over() { game } else { game.press(entry).press("<Enter>") }
        };
        let screen = entries.iter().fold(Game::new(&flags), typed);


        let input = entries.iter().fold(String::new(), |input, entry| input + entry + "\n");
        let (_, lines) = in_line_mode(&flags, &input, Notation::Plain);
        prop_assert_eq!(screen.session().round(), lines.session().round());
    }
}
