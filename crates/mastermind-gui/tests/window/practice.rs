//! Retries, puzzles, drills and the daily game.

use mastermind_app::Start;
use mastermind_core::{Clue, Code, Level, Position, Rules, Setup, Task, daily_game};

use crate::{SIZE, Window};

fn code(text: &str) -> Code {
    Code::parse(text, Rules::STANDARD).unwrap()
}

/// A puzzle whose answer is 6271.
fn puzzle() -> Window {
    let clues =
        ["1122", "3456", "1377", "5218", "6217"].map(|it| Clue::scored(code("6271"), code(it)));
    let rows = clues.into_iter().chain([Clue::scored(code("6271"), code("6888"))]);
    let given = Position::unlimited(Rules::STANDARD).with_clues(rows).unwrap();
    let setup = Setup::from_rows(given, code("6271"), Task::Puzzle(Level::Easy)).unwrap();
    Window::open(tempfile::tempdir().unwrap(), Some(Start::Shared(setup.id().unwrap())), SIZE)
}

#[test]
fn a_retry_starts_before_the_chosen_move_and_is_compared_with_it() {
    let mut window = Window::new();
    window.keys("1122 3456 1377 5218 6217 6888 1111 6271 ").shows("Retry from here");
    window.click("Row 7:").shows("1 code · Why?").click("Retry from here").shows("Turn 7 of 12");
    window.shows("drawn anew").keys("6271 ").shows("Better: from move 7 on");
    window.shows("Former move 7: blue, blue, blue, blue");
}

#[test]
fn a_wrong_answer_shows_its_row_and_offers_another_try_or_the_steps() {
    let mut window = puzzle();
    window.shows("Exactly one code fits").keys("1111 ").shows("Player loses.");
    window.shows("1111 can't be the secret").shows("highlighted").shows("Secret: covered");
    window.click("Show the steps").shows("1 code still fits.").click("Close");
    window.click("Try again").keys("6271 ").shows("Player wins.").shows("Marked: played before");
    window.click("Next puzzle").shows("Easy puzzle");
}

#[test]
fn the_puzzles_tab_makes_a_puzzle_of_each_level_and_leaves_the_game_alone() {
    let mut window = Window::new();
    window.keys("1122 34").click("Puzzles").shows("Easy puzzle");
    window.click("Medium").shows("Medium puzzle").click("Play");
    window.shows("Turn 2 of 12").row_is(["orange", "pink", "empty", "empty"]);
}

#[test]
fn a_drill_grades_one_guess_at_once_and_then_offers_a_puzzle() {
    let mut window = Window::new();
    window.keys("1234 1234 ").click("Give up").click("Show the secret").shows("Groups of yours");
    drop(window.harness);
    let mut window = Window::open(window.folder, Some(Start::Drill), SIZE);
    window.shows("Drill: move 2").keys("1111 ").shows("In your game you played 1234 here");
    window.click("Next mistake").click("Try a puzzle").shows("Easy puzzle");
}

#[test]
fn winning_the_daily_game_starts_a_streak_in_the_top_bar() {
    let mut window = Window::new();
    let today = window.player.clock().today();
    let mut game =
        mastermind_core::Game::from(daily_game(today.year(), today.month(), today.day()));
    game.give_up().unwrap();
    let secret = game.revealed_secret().unwrap();
    window.click("Daily").keys(&format!("{secret} ")).shows("Daily · 1 day");
}
