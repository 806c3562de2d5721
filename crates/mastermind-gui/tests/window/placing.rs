//! Filling a row, by mouse and by keyboard.

use egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::NodeT;
use mastermind_app::{Player, Start};
use mastermind_core::{GameId, Rules};

use crate::{SIZE, Window};

#[test]
fn a_game_is_won_by_mouse_alone() {
    let mut window = Window::new();
    window
        .shows("Secret: covered")
        .click("red")
        .click("green")
        .keys(" ")
        .shows("Fill 2 empty holes");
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

/// A key as a layout reports it: what it types, and where it is.
fn press(window: &mut Window, key: Key, physical: Key, modifiers: Modifiers) {
    for pressed in [true, false] {
        let physical_key = Some(physical);
        window.harness.event(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
    }
    window.settle();
}

#[test]
fn the_digit_keys_place_pegs_on_azerty_and_czech_keyboards() {
    let mut window = Window::new();
    for (key, physical) in [
        (Key::Plus, Key::Num1),
        (Key::Quote, Key::Num4),
        (Key::Minus, Key::Num6),
        (Key::Num2, Key::Num2),
    ] {
        press(&mut window, key, physical, Modifiers::NONE);
    }
    window.row_is(["blue", "pink", "red", "green"]);
    // With Num Lock off, the keypad's 4 is an arrow.
    press(&mut window, Key::ArrowLeft, Key::Num4, Modifiers::NONE);
    window.keys("8").row_is(["blue", "pink", "red", "yellow"]);
}

#[test]
fn shift_between_a_prefix_and_its_digit_cancels_nothing() {
    let mut window = Window::new();
    for prefix in ["F", "X"] {
        press(window.keys(prefix), Key::ShiftLeft, Key::ShiftLeft, Modifiers::SHIFT);
        press(&mut window, Key::Num3, Key::Num3, Modifiers::SHIFT);
    }
    window.row_is(["orange"; 4]).shows("orange, crossed out");
}

#[test]
fn a_key_that_is_held_down_plays_at_most_one_row() {
    for (key, has_focus) in [(Key::Enter, false), (Key::Enter, true), (Key::Space, true)] {
        let mut window = Window::new();
        for digit in ["1", "2", "3", "4"] {
            window.keys(digit).key(Key::Space);
        }
        if has_focus {
            window.find("Guess").focus();
        }
        for _ in 0..20 {
            window.harness.key_down(key);
            window.harness.step();
        }
        window.shows("Turn 2 of 12");
    }
}

#[test]
fn the_hard_rule_refuses_a_guess_and_points_at_the_row() {
    let mut window = Window::with(Rules::STANDARD.with_hard(true), "6271", SIZE);
    window.keys("1122 3456 ").shows("row 1 would have").shows("2 white; highlighted");
    assert!(!window.shows("Turn 2 of 12").key(Key::Backspace).has("highlighted"));
}

#[test]
fn a_digit_key_places_the_peg_that_bears_it() {
    let folder = tempfile::tempdir().unwrap();
    let id = GameId::new(Rules::CLASSIC, Rules::CLASSIC.nth_code(7)).unwrap();
    let start = Player::in_folder(folder.path()).start(Start::Shared(id), &"0-5".parse().unwrap());
    start.wait().unwrap().guess(Rules::CLASSIC.nth_code(0)).unwrap();
    Window::open(folder, None, SIZE).keys("01659").row_is(["0", "1", "5", "empty"]);
}
