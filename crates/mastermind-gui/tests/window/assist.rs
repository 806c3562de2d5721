//! Help with a game on another board, and the computer against a secret.

use egui::{Event, Key, Modifiers, Vec2, vec2};
use mastermind_core::Rules;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::{PHONE, SIZE, Window};

const FIRST_GUESS: [&str; 4] = ["blue", "green", "orange", "pink"];

fn assist(size: Vec2) -> Window {
    let mut window = Window::with(Rules::STANDARD, "6271", size);
    if size != SIZE {
        window.click("Menu");
    }
    window.click("Assist").shows("Hole 1: blue");
    window
}

impl Window {
    fn rows(&self) -> Vec<String> {
        self.game("1").game.clues().iter().map(ToString::to_string).collect()
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.harness.input_mut().events.push(Event::Paste(text.to_owned()));
        self.settle()
    }
}

#[test]
fn pins_are_clicked_or_typed_and_all_black_ends_the_game() {
    let mut window = assist(SIZE);
    window.click("Pin 1").click("Pin 3").click("Pin 3").shows("Pin 3: white").click("Enter pins");
    window.shows("Row 1: blue, green, orange, pink; 1 black, 1 white").shows("codes still fit");
    window
        .keys("BBBW ")
        .shows("No code can earn 3 black, 1 white")
        .keys("WB ")
        .shows("Solved in 2");
    window.click("Export");
    let exported = String::from_utf8(window.host.0.borrow().saved[0].1.clone()).unwrap();
    assert!(exported.starts_with("rules: pegs=4 colors=8 repeats=yes\n1234 1 1\n"), "{exported}");
    window.click("Review").shows("Move ").key(Key::Escape).shows("Undo takes the row back");
}

#[test]
fn the_game_and_a_half_laid_guess_come_back_when_the_tab_opens() {
    let mut window = assist(SIZE);
    window.keys("1122WW 3456W 87");
    let mut window = window.reopen();
    window.click("Assist").shows("Row 2: orange, pink, purple, red; 0 black, 1 white");
    window.shows("codes still fit").row_is(["yellow", "turquoise", "empty", "empty"]);
}

#[test]
fn undo_brings_a_row_back_to_hand_even_the_winning_one() {
    let mut window = assist(SIZE);
    window.keys("1122WW 2311BBBB ").shows("Solved in 2").click("Undo");
    window.row_is(["green", "orange", "blue", "blue"]).shows("Pin 4: black");
    assert_eq!(window.rows(), ["1122 0 2"]);
    window.click("Undo").row_is(["blue", "blue", "green", "green"]).keys("B ");
    assert_eq!(window.rows(), ["1122 1 2"]);
}

#[test]
fn undo_restores_the_rows_that_a_correction_dropped() {
    let mut window = assist(SIZE);
    window.keys("1122 3456W ").key(Key::ArrowUp).key(Key::ArrowUp).keys("BBBB ");
    assert_eq!(window.rows(), ["1122 4 0"]);
    window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.settle().rows(), ["1122 0 0", "3456 0 1"]);
}

#[test]
fn a_held_enter_gives_one_row() {
    let mut window = assist(SIZE);
    for _ in 0..5 {
        window.harness.key_down(Key::Enter);
        window.settle().shows("codes still fit");
    }
    assert_eq!(window.rows(), ["1234 0 0"]);
}

#[test]
fn a_slip_is_pointed_out_and_one_click_fixes_it() {
    let mut window = assist(SIZE);
    window.keys("1122WW 3456W 1111BBB 2222B ").shows("No code fits these clues");
    window.click("Set row 3 to 1 black, 0 white").shows("codes still fit");
    assert_eq!(window.rows(), ["1122 0 2", "3456 0 1", "1111 1 0", "2222 1 0"]);
}

#[test]
fn an_earlier_row_is_corrected_or_removed_and_the_later_ones_stay() {
    let mut window = assist(SIZE);
    window.keys("1122W 3456W ").click("Peg 1 of row 1").shows("Correcting row 1").keys("W ");
    window.shows("84 codes still fit").key(Key::ArrowUp).key(Key::ArrowUp).click("Remove row");
    window.shows("Row 1: orange, pink, purple, red").shows("976 codes still fit");
}

#[test]
fn a_hidden_guess_shows_only_when_asked_and_a_slip_is_still_found() {
    let mut window = assist(SIZE);
    window.click("Hide the guess").row_is(["empty"; 4]);
    window.keys("H").shows("Use").row_is(["empty"; 4]).keys("U").row_is(FIRST_GUESS);
    window.keys(" ").row_is(["empty"; 4]).keys("1111B ").shows("No code fits these clues");
}

#[test]
fn a_pasted_file_is_shown_as_understood_and_brings_its_rules_and_colors() {
    let mut window = assist(SIZE);
    window.paste("rules: pegs=3 palette=red,white,k=black\nguess,white,black\nred red black,0,1\n");
    window.shows("Understood as 1 row, with 3 pegs, 3 colors").shows("Guess: red, red, black");
    window.click("Use these rows").shows("Row 1: red, red, black; 1 black, 0 white");
    assert_eq!(window.player.settings().palette, Default::default());
    window.reopen().click("Assist").shows("Row 1: red, red, black");
}

#[test]
fn a_file_that_does_not_fit_names_the_cause_and_reads_once_the_rules_do() {
    let mut window = assist(SIZE);
    window.host.0.borrow_mut().to_pick = Some(b"112 0 2\n".to_vec());
    window.click("Paste clues").click("Open a file").shows("It would fit with 3 pegs.");
    window.click("Rules: ").click("Fewer pegs").click("Use these rows");
    assert_eq!(window.rows(), ["112 0 2"]);
}

#[test]
fn the_computer_breaks_a_secret_laid_with_pegs_and_nothing_is_saved() {
    let mut window = Window::new();
    window.keys("N").click("The computer guesses").click("Lay it and watch").keys("627 ");
    window.shows("Secret hole 4: empty").keys("1 ").shows("Solved in");
    window.shows("Secret: red, green, turquoise, blue");
    assert_eq!(window.player.history().unwrap().records, []);
}

#[test]
fn a_phone_needs_only_taps_on_large_buttons() {
    for size in [PHONE, vec2(320.0, 568.0)] {
        let mut window = assist(size);
        window.fits_fingers(size, &["More", "Undo", "Add a black pin", "Add a white pin", "Enter"]);
        window.click("Add a black pin").click("Add a white pin").click("Add a white pin");
        window
            .click("Enter")
            .click("Row 1: blue")
            .click("Add a white pin")
            .click("Add a white pin");
        window.click("Save row");
        assert_eq!(window.rows(), ["1234 1 0"]);
        window.click("More").shows("codes still fit");
        window.fits_fingers(size, &["Coach and notes", "Paste clues", "Hide the guess", "More"]);
        window.click("Coach and notes").click("Notes").shows("Your notes");
    }
}

#[test]
fn whatever_was_typed_undo_leads_back_to_the_empty_board() {
    let names = "1 2 3 B B B W Enter Enter Enter Up Up Down Escape Backspace Left Space F U H E";
    let keys: Vec<Key> = names.split(' ').map(|name| Key::from_name(name).unwrap()).collect();
    let (mut window, mut rng) = (assist(SIZE), StdRng::seed_from_u64(1));
    window.keys("1122W ");
    for _ in 0..400 {
        window.harness.key_press(*keys.choose(&mut rng).unwrap());
        window.harness.step();
    }
    for _ in 0..410 {
        window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        window.harness.step();
    }
    assert_eq!(window.settle().rows(), [""; 0]);
}
