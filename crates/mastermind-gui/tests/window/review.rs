//! The review of a game.

use egui::Key;
use mastermind_core::Rules;

use crate::{SIZE, Window};

fn won_in_six() -> Window {
    let mut window = Window::new();
    window.keys("1122 3456 1377 5218 6217 6271 ").shows("Groups of yours");
    window
}

#[test]
fn it_opens_on_the_costliest_move_under_one_sentence() {
    let mut window = won_in_six();
    window.shows("could not have been the secret; they cost").shows("Perfect play averages 5.00");
    window.shows("Move 5").shows("mistake · cost 0.40").shows("2 black, 2 white; mistake");
}

#[test]
fn a_move_is_chosen_by_click_or_arrow_and_shows_why() {
    let mut window = won_in_six();
    window.click("Row 4:").shows("inaccuracy · cost 0.24").shows("row 3 would have earned");
    window
        .shows("1 white; inaccuracy; highlighted")
        .shows("Open in hole 3: blue, orange, turquoise, yellow");
    window.shows("Groups of yours: 5, 2, 2, 2, 2, 2, 1 and 1").shows("11 groups; one is a win");
    window
        .key(Key::ArrowLeft)
        .shows("Move 3")
        .key(Key::ArrowDown)
        .click("Next move")
        .shows("Move 5");
    (0..9).for_each(|_| _ = window.key(Key::ArrowUp));
    window.shows("Move 1").shows("4,096 codes · Why?").shows("It splits the 4,096 codes into");
}

#[test]
fn why_leads_to_the_steps_and_the_list_to_the_codes() {
    let mut window = won_in_six();
    window.click("Row 4:").shows("17 codes · Why?").click("Why?").shows("Row 1 has no black pin");
    window.shows("0 black, 2 white; inaccuracy; highlighted").key(Key::Escape);
    window.click("List the codes").shows("Fits: red, green, turquoise, blue");
}

#[test]
fn a_hinted_move_is_not_credited_to_the_player() {
    let mut window = Window::new();
    window.keys("1122 3456 1377 H").shows("Proven best").keys("U 6271 ").shows("white; hinted");
}

#[test]
fn a_long_review_scrolls_by_keyboard() {
    let mut window = Window::with(Rules::STANDARD, "6271", SIZE - egui::vec2(0.0, 250.0));
    window.keys("1122 6271 ").shows("Groups of yours");
    let top = window.center("Won in 2").y;
    assert!(window.key(Key::End).center("Won in 2").y < top - 100.0);
    assert_eq!(window.key(Key::PageUp).key(Key::Home).center("Won in 2").y, top);
}

#[test]
fn a_past_game_is_reviewed_and_exported() {
    let mut window = won_in_six();
    window.click("History").click("Game 1").shows("mistake · cost 0.40");
    let file = window.copy_with("Export");
    assert!(file.starts_with("rules: pegs=4 colors=8 turns=12 repeats=yes\n1122 0 2\n"));
    assert_eq!(window.host.0.borrow().saved, [("game-1.txt".to_owned(), file.into_bytes())]);
    assert!(!window.key(Key::Escape).has("Move 5"));
}

#[test]
fn an_unfinished_game_is_reviewed_on_request_without_its_secret() {
    let mut window = Window::new();
    window.keys("1122 ").click("History").click("Game 1");
    assert!(!window.game("1").helped);
    window.click("Review it").shows("inaccuracy · cost").shows("Secret: covered");
    window.click("Resume").keys("6271 ").shows("Player wins.");
    assert!(window.game("1").helped);
}
