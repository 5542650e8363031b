//! The prompt shares its row with the counter, and is never cut short by it.

use tempfile::tempdir;

use super::*;

/// What stands before the counter, in the input box or on its row.
fn prompt(game: &mut Game) -> String {
    let text = game.text();
    let rows: Vec<&str> = text.lines().collect();
    let boxed = rows[2].split('│').nth(1).filter(|_| rows[1].starts_with('╭'));
    boxed.unwrap_or_else(|| rows[1].split(" Attempts").next().unwrap()).trim().into()
}

fn finished_daily() -> Game {
    Game::new("--daily 2026-12-25").enter("30 15 196")
}

fn finished_yesterday(directory: &Path) -> Game {
    let game = Game::saving_in(directory, "").choose("Daily").enter("20");
    TODAY.set("2026-12-22");
    game.press("<C-l>")
}

fn friends_number(flags: &str) -> Game {
    Game::new(flags).press("<C-n><Up>7<Enter>").enter("7")
}

#[test]
fn a_prompt_that_does_not_fit_beside_the_counter_has_fewer_words() {
    let small = |game: Game| prompt(&mut game.sized(40, 12));
    assert_eq!(small(finished_daily()), "Space replays it.");
    assert_eq!(small(finished_yesterday(tempdir().unwrap().path())), "Space for today's.");
    assert_eq!(small(friends_number("")), "Space hides another number.");
    assert_eq!(small(friends_number("--mode liar")), "Space for another.");
    assert_eq!(small(Game::new("--mode dodger --limit 9").press("<C-g>")), "Press Space.");
    assert_eq!(small(Game::new("--mode reverse --limit 10").press("<Tab>")), "Answer on Play.");
}

#[test]
fn every_prompt_is_whole_at_every_size() {
    let widest = "--min -1000000000 --max 1000000000";
    let directory = tempdir().unwrap();
    let games = [
        finished_daily(),
        friends_number("--mode liar --limit 15"),
        Game::new("--mode liar --limit 999 --secret 7").enter(&"1 ".repeat(10)).enter("7"),
        Game::new(&format!("--mode dodger --limit 1000000000 {widest}")).press("<C-g>"),
        Game::new(&format!("--mode reverse --limit 999 {widest}")).press(&"<Down>".repeat(29)),
        // Last, since starting a game sets the date.
        finished_yesterday(directory.path()),
    ];
    for mut game in games {
        for _ in ["Play", "the next view"] {
            for size in (40..=80).flat_map(|width| [(width, 12), (width, 24)]) {
                game = game.sized(size.0, size.1);
                assert!(prompt(&mut game).ends_with(['.', '?']), "{}", game.text());
            }
            game = game.press("<Tab>");
        }
    }
}
