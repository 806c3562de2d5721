//! Starting, leaving and finding games, and the settings.

use egui::{Key, Theme};
use egui_kittest::kittest::NodeT;
use mastermind_app::{Session, Start};
use mastermind_core::Code;

use crate::Window;

#[test]
fn giving_up_takes_a_second_deliberate_step() {
    let mut window = Window::new();
    window.keys("1234").click("Give up").keys(" ").shows("Turn 1 of 12");
    window.click("Give up").click("Show the secret").shows("Player loses.").shows("Secret: red");
    assert_eq!(window.store.game(1).unwrap().result(), "Gave up after 0");
}

#[test]
fn a_new_game_keeps_the_old_one_and_its_rules_are_remembered() {
    let mut window = Window::new();
    window.keys("1122 N").shows("stays in History").click("Classic").click("More pegs").keys(" ");
    window.shows("5 pegs · 6 colors · 10 turns").click("History").shows("Game 1: Unfinished");
    window.click("Game 1").click("Resume").shows("Turn 2 of 12").keys("6271 ");
    window.reopen().shows("5 pegs · 6 colors · 10 turns");
}

#[test]
fn impossible_rules_cannot_be_chosen() {
    let mut window = Window::new();
    window
        .keys("N")
        .click("Classic")
        .click("Fewer colors")
        .click("Fewer colors")
        .click("A color may repeat");
    for control in ["Fewer colors", "More pegs"] {
        assert!(window.find(control).accesskit_node().is_disabled());
    }
    window.click("A color may repeat").click("More pegs");
    assert!(window.find("A color may repeat").accesskit_node().is_disabled());
}

#[test]
fn an_id_is_copied_and_pasted_and_a_typo_is_caught() {
    let mut window = Window::new();
    let id = window.copy_with("Copy ID");
    window.keys("N").click("Daily game").shows("· daily ");
    window
        .keys("N")
        .type_into("Game ID", "H2HWW-XKGJ7")
        .keys(" ")
        .shows("typo")
        .keys(" ")
        .click("Close")
        .shows("· daily ");
    window
        .keys("N")
        .type_into("Game ID", &id.to_lowercase())
        .keys(" ")
        .keys("6271 ")
        .shows("Player wins.");
    assert!(window.copy_with("Copy result").ends_with(&format!("1/12\n⚫⚫⚫⚫\nGame ID: {id}")));
}

#[test]
fn a_challenge_gets_its_id_and_typing_it_places_no_pegs() {
    let mut window = Window::new();
    window.keys("N").click("Challenge a friend").type_into("Secret", "red green turquoise blue");
    assert_eq!(window.copy_with("Copy its ID"), "H2HWW-XKGJ6");
    window.keys("12").click("Close").row_is(["empty"; 4]);
}

#[test]
fn the_window_reopens_its_unfinished_game_with_its_settings() {
    let mut window = Window::new();
    window.keys("1122 S").click("Light").click("Show the clock").key(Key::Escape);
    Session::random(&window.store, Default::default()).give_up().unwrap();
    let mut window = window.reopen();
    assert!(!window.shows("Row 1: blue, blue, green, green; 0 black, 2 white").has("0:0"));
    assert_eq!(window.harness.ctx.theme(), Theme::Light);
}

#[test]
fn a_move_made_elsewhere_is_told_and_shown() {
    let mut window = Window::new();
    window.keys("1122 ");
    let mut elsewhere = Session::start(&window.store, Start::Resume(None)).unwrap();
    elsewhere.guess(Code::parse("8888", Default::default()).unwrap()).unwrap();
    window
        .keys("3456 ")
        .shows("this move was not made")
        .shows("Row 2: yellow")
        .shows("Turn 3 of 12");
}

#[test]
fn a_damaged_store_is_told_and_the_game_goes_on() {
    let mut window = Window::new();
    std::fs::write(window.folder.path().join("mastermind.db"), "no database".repeat(50)).unwrap();
    window.keys("1122 ").shows("isn't being saved").keys("6271 ").shows("Player wins.");
    window.click("History").shows("not a database");
}

#[test]
fn history_has_the_figures_and_opens_reviews_and_exports_a_game() {
    let mut window = Window::new();
    window
        .keys("1122 6271 ")
        .click("History")
        .shows("Mean guesses: 2.00")
        .shows("Wins by number of guesses: 0, 1, 0");
    window.click("Game 1: Won in 2").shows("= 2 guesses.");
    let file = window.copy_with("Export");
    assert_eq!(file, "rules: pegs=4 colors=8 turns=12 repeats=yes\n1122 0 2\n6271 4 0\n");
    assert_eq!(std::fs::read_to_string(window.folder.path().join("game-1.txt")).unwrap(), file);
    window.key(Key::Escape).shows("Your record");
}

#[test]
fn the_help_sheet_teaches_the_rules_and_the_shortcuts() {
    Window::new()
        .key(Key::F1)
        .shows("1 black, 1 white")
        .shows("Ctrl+Z")
        .key(Key::Escape)
        .keys("1")
        .shows("Hole 1: blue");
}
