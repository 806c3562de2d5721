//! Starting, leaving and sharing games, and what a newcomer or a screen reader is told.

use egui::accesskit::{Live, Role};
use egui::{Key, Modifiers, Theme};
use egui_kittest::kittest::{NodeT, Queryable};
use mastermind_app::Start;
use mastermind_core::{Code, Palette, Rules};

use crate::Window;

#[test]
fn a_newcomer_is_told_the_goal_and_once_what_the_pins_mean() {
    let mut window = Window::new();
    window.shows("Colors may repeat").keys("1122 ").shows("2 white pins: 2 pegs are right");
    assert!(!window.keys("3456 ").has("white pin: 1"));
    let mut window = window.reopen();
    assert!(
        !window.keys("D").has("Colors may repeat") && !window.keys("1234 ").has("The pins don't")
    );
}

#[test]
fn giving_up_takes_a_second_deliberate_step() {
    let mut window = Window::new();
    window.keys("1234").click("Give up").keys(" ").shows("Turn 1 of 12");
    window.click("Give up").click("Show the secret").shows("Player loses.").shows("Secret: red");
    assert_eq!(window.game("1").result(), "Gave up after 0");
}

#[test]
fn a_desktop_shares_an_id_and_a_browser_a_link() {
    let mut window = Window::new();
    assert_eq!(window.copy_with("Copy ID"), "H2HWW-XKGJ6");
    window.host.0.borrow_mut().is_browser = true;
    let link = window.settle().copy_with("Copy link");
    assert_eq!(link, "https://example.org/#id=H2HWW-XKGJ6");
    assert!(window.keys("6271 ").copy_with("Copy result").ends_with(&format!("⚫⚫⚫⚫\n{link}")));
}

#[test]
fn a_link_goes_on_with_its_game_and_a_bad_one_costs_nothing() {
    let mut window = Window::new();
    window.keys("1122 34").harness.state_mut().open_link("#id=H2HWW-XKGJ7");
    window.settle().shows("typo").click("Dismiss").row_is(["orange", "pink", "empty", "empty"]);
    window.harness.state_mut().open_link("#daily");
    window.settle().shows("Turn 1 of 12").harness.state_mut().open_link("#id=H2HWW-XKGJ6");
    window.settle().shows("Turn 2 of 12").row_is(["orange", "pink", "empty", "empty"]);
    assert_eq!(window.harness.state().game_in_view().unwrap().to_string(), "H2HWW-XKGJ6");
}

#[test]
fn tabs_say_that_they_are_selected_and_leave_a_browser_its_keys() {
    let mut window = Window::new();
    let is_selected = |window: &mut Window, key, tab| {
        window.harness.key_press_modifiers(Modifiers::COMMAND, key);
        window.settle().harness.get_by_role_and_label(Role::Tab, tab).accesskit_node().is_selected()
    };
    assert_eq!(is_selected(&mut window, Key::Num4, "History"), Some(true));
    window.host.0.borrow_mut().is_browser = true;
    assert_eq!(is_selected(&mut window, Key::Num1, "Play"), Some(false));
}

#[test]
fn each_rows_pins_are_spoken_and_the_verdict_last() {
    let mut window = Window::new();
    window.keys("1122 6271 ").shows("Groups of yours");
    let spoken = ["Row 1: 0 black, 2 white.", "Row 2: 4 black, 0 white. Player wins."];
    assert_eq!(window.host.0.borrow().spoken, spoken);
    assert_eq!(window.find(spoken[1]).accesskit_node().live(), Live::Polite);
}

#[test]
fn the_window_reopens_its_unfinished_game_with_its_settings() {
    let mut window = Window::new();
    window.keys("1122 S").click("Light").click("Show the clock").key(Key::Escape);
    let other = window.player.start(Start::Random(Rules::STANDARD), &Palette::default());
    other.wait().unwrap().give_up().unwrap();
    let mut window = window.reopen();
    assert!(!window.shows("Row 1: blue, blue, green, green; 0 black, 2 white").has("0:0"));
    assert_eq!(window.harness.ctx.theme(), Theme::Light);
}

#[test]
fn a_move_made_elsewhere_is_told_and_shown() {
    let mut window = Window::new();
    window.keys("1122 3456");
    let mut elsewhere =
        window.player.start(Start::Resume(None), &Palette::default()).wait().unwrap();
    elsewhere.guess(Code::parse("8888", Rules::STANDARD).unwrap()).unwrap();
    window.keys(" ").shows("this move was not made").shows("Row 2: yellow").shows("Turn 3 of 12");
}

#[test]
fn a_damaged_store_is_told_once_and_the_game_goes_on() {
    let mut window = Window::new();
    window.keys("1122 ");
    let file = window.folder.path().join("mastermind.db");
    let mut bytes = std::fs::read(&file).unwrap();
    bytes[100..].fill(0xAB);
    std::fs::write(file, bytes).unwrap();
    window.keys("3456 ").shows("damaged").click("Dismiss").keys("6271 ").shows("Player wins.");
    assert!(!window.has("Dismiss"));
    assert_eq!(window.player.latest().unwrap().unwrap().result(), "Won in 3");
}
