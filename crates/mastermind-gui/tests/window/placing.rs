//! Filling a row, by mouse and by keyboard.

use egui::{Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::NodeT;
use mastermind_core::Rules;

use crate::{SIZE, Window};

#[test]
fn a_game_is_won_by_mouse_alone() {
    let mut window = Window::new();
    window.shows("Secret: covered").click("red").click("green").shows("Fill 2 more holes");
    assert!(window.find("Guess").accesskit_node().is_disabled());
    window.click("turquoise").click("blue").click("Guess");
    window.shows("Player wins.").shows("Secret: red, green, turquoise, blue");
}

#[test]
fn a_click_on_a_hole_clears_and_chooses_it() {
    let mut window = Window::new();
    window.click("Hole 3").keys("123").row_is(["orange", "empty", "blue", "green"]);
    window.click("Hole 4").click("red").row_is(["orange", "empty", "blue", "red"]);
}

#[test]
fn arrows_choose_a_hole_and_backspace_empties_one() {
    let mut window = Window::new();
    window.keys("1239").key(Key::Backspace).row_is(["blue", "green", "empty", "empty"]);
    window.key(Key::ArrowLeft).keys("88").row_is(["blue", "yellow", "yellow", "empty"]);
    window.key(Key::ArrowRight).key(Key::Backspace).row_is(["empty", "yellow", "yellow", "empty"]);
}

#[test]
fn pegs_are_dragged_from_the_palette_within_the_row_from_an_earlier_row_and_off_the_board() {
    let mut window = Window::new();
    window.keys("1234 ");
    for (from, to) in [
        ("red", "Hole 3"),
        ("Peg 2 of row 1", "Hole 1"),
        ("Hole 3", "Hole 1"),
        ("Hole 1", "Hole 4"),
    ] {
        window.drag(window.center(from), window.center(to));
    }
    window.row_is(["empty", "empty", "green", "red"]);
    window
        .drag(window.center("Hole 4"), pos2(800.0, 400.0))
        .row_is(["empty", "empty", "green", "empty"]);
}

#[test]
fn one_gesture_copies_a_row_or_fills_it() {
    let mut window = Window::new();
    let number = |window: &Window, row| window.find(row).rect().left_center() + vec2(20.0, 0.0);
    window.keys("1234 5566 ");
    window.click_at(number(&window, "Row 1:")).row_is(["blue", "green", "orange", "pink"]);
    window.key(Key::ArrowUp).row_is(["purple", "purple", "red", "red"]);
    window.keys("F8").row_is(["yellow"; 4]);
    window.find("pink").click_modifiers(Modifiers::SHIFT);
    window.settle().row_is(["pink"; 4]);
    window.drag(window.center("red"), number(&window, "Row 3:")).row_is(["red"; 4]);
}

#[test]
fn held_pegs_carry_into_the_next_row() {
    let mut window = Window::new();
    window.keys("6").key(Key::Space).keys("123").find("Hole 3").click_secondary();
    window.settle().keys(" ").row_is(["red, held", "empty", "green, held", "empty"]);
    window.keys("8").key(Key::Backspace).keys("45").row_is([
        "red, held",
        "pink",
        "green, held",
        "purple",
    ]);
}

#[test]
fn a_crossed_out_color_is_only_a_note() {
    let mut window = Window::new();
    window.keys("X4").find("red").click_secondary();
    window.settle().shows("pink, crossed out").shows("red, crossed out").keys("4X4");
    assert!(!window.row_is(["pink", "empty", "empty", "empty"]).has("pink, crossed out"));
}

#[test]
fn undo_and_redo_stay_within_the_row() {
    let mut window = Window::new();
    window.keys("1234 56F1").click("Undo").row_is(["purple", "red", "empty", "empty"]);
    (0..5).for_each(|_| window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z));
    window.settle().row_is(["empty"; 4]).shows("Turn 2 of 12");
    window.click("Redo").row_is(["purple", "empty", "empty", "empty"]);
}

#[test]
fn a_repeat_where_none_is_allowed_is_explained_and_costs_no_turn() {
    Window::with(Rules::BULLS_AND_COWS, "0395", SIZE)
        .keys("1123 ")
        .shows("The digit 1 is there twice")
        .shows("Turn 1 of 10");
}

#[test]
fn enter_belongs_to_the_focused_control_until_a_digit_is_typed() {
    let mut window = Window::new();
    window.keys("123").find("red").focus();
    window.settle().keys(" ").row_is(["blue", "green", "orange", "red"]).shows("Turn 1 of 12");
    window.key(Key::Backspace).keys("4 ").shows("Turn 2 of 12");
}
