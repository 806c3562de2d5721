//! Starting games in every way, help and settings.

use egui::accesskit::Role;
use egui::{Key, vec2};
use egui_kittest::kittest::{Queryable, by};
use mastermind_app::Mark;
use mastermind_core::{Palette, Rules};

use crate::{PHONE, Window};

#[test]
fn every_dialog_has_a_name_and_escape_closes_it() {
    let mut window = Window::new();
    for (key, name) in [(Key::N, "New game"), (Key::S, "Settings"), (Key::F1, "How to play")] {
        window.key(key).harness.get(by().role(Role::Dialog).label(name));
        assert!(window.key(Key::Escape).harness.query(by().role(Role::Dialog)).is_none());
    }
}

#[test]
fn chosen_rules_start_with_enter_and_are_remembered() {
    let mut window = Window::new();
    window.keys("1122 N").shows("stays in History").click("Classic").click("Hard rule");
    window.click("Rules: ").click("More pegs").keys(" ").shows("Turn 1 of 10");
    let expected = Rules::new(5, 6, 10, true).unwrap().with_hard(true);
    assert_eq!(window.harness.state().game_in_view().unwrap().rules(), expected);
    assert_eq!(window.player.settings().rules, expected);
}

#[test]
fn the_six_color_box_sets_the_colors_and_is_remembered() {
    let mut window = Window::new();
    window.keys("N").click("Palette: ").click("Box of six").click("Start").keys("1567");
    window.row_is(["red", "white", "black", "empty"]);
    assert_eq!(window.player.settings().palette, Palette::six_color_box());
}

#[test]
fn own_colors_are_picked_or_typed_and_a_bad_list_starts_nothing() {
    let mut window = Window::new();
    window.keys("N").click("Palette: ").click("Your own").click("Use brown");
    window.shows("at least two colors").click("Start").shows("New game");
    window.click("Use white").type_into("Your colors", ", brown").shows("has \"brown\" twice");
    window.type_into("Your colors", "ish").click("Start").keys("3214");
    window.row_is(["brownish", "white", "brown", "empty"]);
}

#[test]
fn a_challenge_is_laid_with_pegs_and_marks_the_challengers_own_game() {
    let mut window = Window::new();
    window.host.0.borrow_mut().is_browser = true;
    window.keys("N").click("Challenge a friend").click("yellow").keys("765");
    let link = window.copy_with("Copy the challenge");
    window.key(Key::Escape).row_is(["empty"; 4]).keys("N").type_into("Game ID or link", &link);
    window.click("Start").keys("8765 ").shows("Won in 1");
    assert!(window.game("1").mark().is_some());
}

#[test]
fn a_bad_id_names_its_fault_and_keeps_the_game() {
    let mut window = Window::new();
    window.keys("1122 N").type_into("Game ID or link", "https://example.org/").key(Key::Enter);
    window.shows("The link names no game").click("Close").shows("Turn 2 of 12");
}

#[test]
fn pass_and_play_covers_the_secret_and_refuses_an_illegal_one() {
    let mut window = Window::new();
    window.keys("N").click("Bulls and Cows").click("Pass and play").keys("1231 ").shows("twice");
    window.key(Key::Backspace).keys("0 ").shows("Secret: covered");
    assert!(!window.has("Secret hole"));
    window.keys("1230 ").shows("Won in 1");
    assert_eq!(window.game("1").mark(), Some(Mark::OwnSecret));
}

#[test]
fn help_follows_the_rules_in_play() {
    let mut window = Window::with(Rules::BULLS_AND_COWS, "1234", PHONE);
    window.key(Key::F1).shows("4 different digits").shows("a bull").shows("The 1 in hole 1");
    assert!(!window.has("right color"));
    let before = window.center("Controls").y;
    assert!(window.key(Key::End).center("Controls").y < before - 100.0);
}

#[test]
fn the_smallest_phone_keeps_the_way_on_and_the_way_out_in_view() {
    let size = vec2(320.0, 568.0);
    let mut window = Window::with(Rules::STANDARD, "6271", size);
    window.keys("N").fits_fingers(size, &["Close", "The computer guesses", "Classic", "Start"]);
    window.click("Palette: ").click("Your own").fits_fingers(size, &["Close", "Use blue", "Start"]);
}
