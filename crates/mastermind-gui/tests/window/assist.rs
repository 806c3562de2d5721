//! Help with a game on another board.

use egui::Key;

use crate::Window;

fn assist() -> Window {
    let mut window = Window::new();
    window.click("Assist").shows("Hole 1: blue");
    window
}

#[test]
fn pins_are_clicked_and_all_black_ends_the_game() {
    let mut window = assist();
    window.click("Pin 1").click("Pin 3").click("Pin 3").shows("Pin 3: white").click("Enter pins");
    window.shows("Row 1: blue, green, orange, pink; 1 black, 1 white").shows("Proven best");
    window
        .keys("BBBW ")
        .shows("No code can earn 3 black, 1 white")
        .keys("BBBBB ")
        .shows("Solved in 2 guesses.");
}

#[test]
fn a_slip_is_pointed_out_and_one_click_fixes_it() {
    let mut window = assist();
    window.keys("1122WW 3456W 1111BBB ").shows("Row 3: blue, blue, blue, blue; 3 black");
    window.keys("2222B ").shows("No code fits these clues").click("Set row 3 to 1 black, 0 white");
    window.shows("Row 4: green, green, green, green; 1 black, 0 white").shows("Proven best");
}

#[test]
fn an_earlier_row_is_corrected_or_removed_and_the_later_ones_stay() {
    let mut window = assist();
    window.keys("1122W 3456W ").click("Peg 1 of row 1").shows("Correcting row 1").keys("W ");
    window.shows("84 codes still fit").key(Key::ArrowUp).key(Key::ArrowUp).click("Remove row");
    window.shows("Row 1: orange, pink, purple, red").shows("976 codes still fit");
}

#[test]
fn with_a_secret_the_computer_plays_to_the_end_and_typing_it_places_no_pegs() {
    let mut window = assist();
    window.type_into("Secret", "627").keys("8").row_is(["blue", "green", "orange", "pink"]);
    window.click("Watch").shows("4 pegs, not 3").type_into("Secret", "1").click("Watch");
    window.shows("Solved in").shows("Secret: red, green, turquoise, blue");
}
