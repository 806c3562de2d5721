//! The notes, and help while playing.

use egui::Key;

use crate::Window;

#[test]
fn the_coach_is_silent_until_asked_and_then_marks_the_game() {
    let mut window = Window::new();
    assert!(!window.keys("1122 3456 1377 ").has("still fit"));
    assert!(!window.game("1").helped);
    window.click("Codes left").shows("17 codes still fit.");
    assert!(window.game("1").helped);
}

#[test]
fn a_click_on_a_code_that_fits_fills_the_row() {
    let mut window = Window::new();
    window.keys("1122 3456 1377 5218 A").shows("5 codes still fit.");
    window.click("Fits: red, green, turquoise, blue").row_is(["red", "green", "turquoise", "blue"]);
}

#[test]
fn check_speaks_only_of_the_row_that_was_checked() {
    let mut window = Window::new();
    window.keys("1122 1234").click("Check row").shows("2 white; highlighted");
    assert!(window.has("1234 can't be the secret. If it were, row 1"));
    assert!(!window.keys("F8").has("highlighted"));
}

#[test]
fn a_hint_goes_into_the_row_and_never_outlives_its_position() {
    let mut window = Window::new();
    window.keys("1122 3456 1377 ").click("Best guess").shows("Proven best");
    window.click("Use").row_is(["purple", "green", "blue", "turquoise"]);
    window.keys(" H8888 ");
    assert!(!window.has("Proven best") && !window.has("Thinking"));
}

#[test]
fn a_step_highlights_its_rows_and_writes_itself_into_the_notes() {
    let mut window = Window::new();
    window.keys("1122 ").shows("Note on blue in hole 1: open").click("Next step");
    window.shows("Row 1 has no black pin").shows("2 white; highlighted");
    window.shows("Note on blue in hole 1: out").shows("Note on green in hole 4: out");
}

#[test]
fn notes_are_taken_by_mouse_and_keyboard_and_mark_nothing() {
    let mut window = Window::new();
    window.keys("1122 ").click("Note on red in hole 1").shows("red in hole 1: out");
    window.click("Note on red in hole 1").shows("red in hole 1: sure").shows("Count of red: 1+");
    window.key(Key::ArrowRight).keys("M4M0").shows("pink in hole 2: out").row_is(["empty"; 4]);
    assert!(!window.game("1").helped);
    window.click("Clear").shows("red in hole 1: open");
}

#[test]
fn the_notes_the_holds_and_the_half_filled_row_survive_closing() {
    let mut window = Window::new();
    window.keys("1122 X86").key(Key::Space).keys("2");
    window.reopen().shows("yellow, crossed out").row_is(["red, held", "green", "empty", "empty"]);
}
