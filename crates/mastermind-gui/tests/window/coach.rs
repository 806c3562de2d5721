//! Help while playing, and the review afterward.

use crate::Window;

#[test]
fn the_coach_is_silent_until_asked_and_then_marks_the_game() {
    let mut window = Window::new();
    assert!(!window.keys("1122 3456 1377 ").has("still fit"));
    assert!(!window.store.game(1).unwrap().helped);
    window.click("Codes left").shows("17 codes still fit.");
    assert!(window.store.game(1).unwrap().helped);
    window.keys("5218 L").shows("Fits: red, green, turquoise, blue");
}

#[test]
fn check_speaks_only_of_the_row_that_was_checked() {
    let mut window = Window::new();
    window
        .keys("1122 1234")
        .click("Check row")
        .shows("1234 can't be the secret. If it were, row 1");
    assert!(!window.keys("F8").has("can't be the secret"));
}

#[test]
fn a_hint_goes_into_the_row_and_never_outlives_its_position() {
    let mut window = Window::new();
    window
        .keys("1122 3456 1377 ")
        .click("Hint")
        .shows("Best guess: purple, green, blue, turquoise");
    window.shows("Proven best").click("Use").row_is(["purple", "green", "blue", "turquoise"]);
    window.keys(" H8888 ");
    assert!(!window.has("Best guess") && !window.has("Thinking"));
}

#[test]
fn a_finished_game_is_reviewed() {
    let mut window = Window::new();
    window
        .keys("1122 3456 1377 5218 6217 6271 ")
        .shows("Par 5.00 + 1.11 lost − 0.10 luck = 6 guesses.");
    window.shows("Move 5: mistake; 5 codes to 2; lost 0.40; luck −0.30");
    window.shows("Codes left after each guess: 4096, 216, 84, 17, 5, 2 and 1");
}

#[test]
fn an_unfinished_game_is_reviewed_on_request_without_its_secret() {
    let mut window = Window::new();
    window.keys("1122 ").click("History").shows("Game 1").click("Game 1").click("Review it");
    window.shows("Move 1: inaccuracy").shows("Secret: covered");
    assert!(window.store.game(1).unwrap().helped);
}
