//! A student may type at a marked table as if to mend it, and it stays.

use super::practice::miscounted;
use super::*;

#[test]
fn no_answer_that_is_typed_at_a_marked_table_deals_the_next() {
    let answers = [
        "r",
        "true",
        "too low",
        "Correct in 3 guesses<Enter>",
        "TOO HIGH, OUT OF GUESSES ",
        "tooo <Backspace><Backspace> low",
        "too<Left><Down><C-l> low",
    ];
    for typed in answers {
        miscounted().press(typed).hides("Exercise 1").shows("Correct in 5");
    }
    miscounted().paste("too").press(" low").hides("Exercise 1");
}

#[test]
fn no_answer_that_is_typed_behind_the_menu_or_the_help_deals_the_next() {
    for (typed, overlay) in
        [("too hi<Esc>too low", "Menu"), ("?too low", "Help"), ("why? too low", "Help")]
    {
        let game = miscounted().press(typed).shows(overlay).press("<Esc>");
        game.hides("Exercise 1").shows("Correct in 5");
    }
}

#[test]
fn after_typing_the_next_exercise_takes_two_spaces_and_the_screen_says_so() {
    for (width, height) in [(80, 24), (60, 20), (40, 12)] {
        let marked = || miscounted().sized(width, height);
        let typed = marked().press("x").shows("A marked table can't be changed.");
        let typed = typed.shows("Space twice deals the next exercise.").hides("Space deals");
        let mut ended = typed.shows("Space twice next exercise").press(" ");
        assert_eq!(ended.text(), marked().text());
        ended.press(" ").shows("Exercise 1");
    }
}

#[test]
fn typing_leaves_the_corrections_where_they_were_scrolled() {
    let scrolled = || miscounted().press("<Down><Down><Down>");
    assert_ne!(scrolled().text(), miscounted().text());
    assert_eq!(scrolled().press("too low ").text(), scrolled().text());
}

#[test]
fn the_menu_deals_at_once_even_after_typing() {
    miscounted().press("x").choose("Next exercise").shows("Exercise 1");
}

#[test]
fn q_quits_even_after_typing() {
    let mut game = miscounted().press("too low").shows("q quit");
    assert_eq!(game.send(Event::Key(KeyCode::Char('q').into())), Some(Effect::Quit));
}
