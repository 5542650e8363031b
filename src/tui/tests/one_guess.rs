//! One snapshot test, written out in full as a pattern. The others use the helpers in `tests.rs`.

use crossterm::event::{Event, KeyCode};
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::Game;
use crate::tui::handler::handle_event;
use crate::tui::ui;

#[test]
fn a_guess_is_answered_counted_and_listed() {
    let mut app = Game::new("--secret 42").app;
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();

    for key in [KeyCode::Char('5'), KeyCode::Char('0'), KeyCode::Enter] {
        handle_event(&mut app, Event::Key(key.into()), terminal.size().unwrap());
    }
    terminal.draw(|frame| ui::render(frame, &mut app)).unwrap();

    // The backend prints as its text. `INSTA_UPDATE=always cargo test` saves that to compare with.
    insta::with_settings!({
        snapshot_path => "../../../tests/snapshots",
        prepend_module_to_snapshot => false,
    }, {
        insta::assert_snapshot!("one_guess", terminal.backend());
    });
}
