//! Progress, past games, deleting, and backups.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use egui::{Key, Vec2};
use mastermind_app::desktop::{SqliteStore, Threads};
use mastermind_app::{Access, Player, Problem, Start, Store, StoreError, SystemClock, Tables};
use mastermind_core::{Code, GameId, Palette, Rules};
use mastermind_gui::App;

use crate::{PHONE, SIZE, Window};

/// A window over this many won games that have no grades, each with a costly first move.
fn with_games(count: usize, size: Vec2) -> Window {
    let (folder, rules) = (tempfile::tempdir().unwrap(), Rules::CLASSIC);
    let player = Player::in_folder(folder.path());
    for secret in rules.codes().skip(500).take(count) {
        let start = Start::Shared(GameId::new(rules, secret).unwrap());
        let mut session = player.start(start, &Palette::default()).wait().unwrap();
        session.guess(Code::parse("1111", rules).unwrap()).unwrap();
        session.guess(secret).unwrap();
    }
    let mut window = Window::open(folder, None, size);
    if size != SIZE {
        window.click("Menu");
    }
    window.click("History");
    window
}

#[test]
fn old_games_are_graded_in_the_background_and_their_mistakes_can_be_practiced() {
    let mut window = with_games(10, SIZE);
    window.shows("Your last 5 games cost").shows("Played: 10");
    assert!(!window.has("not graded yet"));
    window.click("Practice your mistakes").shows("Drill: move 1");
}

#[test]
fn with_no_mistakes_a_puzzle_is_offered() {
    let mut window = with_games(0, SIZE);
    window.shows("No game yet").click("Practice your mistakes").shows("no mistakes to practice");
    window.click("Try a puzzle").shows("Easy puzzle");
}

#[test]
fn the_keyboard_walks_the_list_to_its_end_and_opens_a_game() {
    let mut window = with_games(30, SIZE);
    assert!(!window.has("Game 1:"));
    window.key(Key::ArrowDown).key(Key::End).key(Key::ArrowUp).key(Key::Enter);
    window.shows("Move ").shows("Secret: orange, green, red, pink");
    window.key(Key::Escape).shows("Game 1:");
}

#[test]
fn a_deleted_game_leaves_the_figures_and_undo_brings_it_back() {
    let mut window = with_games(3, SIZE);
    window.click("Game 2:").click("Delete").shows("Game 2 was deleted").shows("Played: 2");
    assert_eq!(window.player.history().unwrap().records.len(), 2);
    window.click("Undo").shows("Game 2:").shows("Played: 3");
}

#[test]
fn deleting_the_game_on_the_board_clears_the_board() {
    let mut window = Window::new();
    window.keys("1122 ").click("History").click("Game 1:").click("Delete");
    window.click("Play").shows("Turn 1 of 12");
}

#[test]
fn a_backup_restores_into_another_window_and_a_damaged_one_changes_nothing() {
    let mut first = with_games(3, PHONE);
    first.click("Games").fits_fingers(PHONE, &["Progress", "Game 3:", "Back up", "Restore"]);
    first.click("Back up").shows("Saved as mastermind-");
    let backup = first.host.0.borrow().saved[0].1.clone();

    let mut second = with_games(0, SIZE);
    second.host.0.borrow_mut().to_pick = Some(backup[..backup.len() / 2].to_vec());
    second.click("Restore").shows("The backup is damaged").shows("No game yet");
    second.host.0.borrow_mut().to_pick = Some(backup);
    second.click("Restore").shows("Restored 3 games").shows("Game 3: Won in 2");
}

#[test]
fn todays_game_shows_in_the_calendar() {
    let mut window = with_games(0, SIZE);
    let today = window.player.clock().today();
    window.key(Key::End).click("Today's game").keys("1122 ").click("History");
    window.shows(&format!("{today}: ")).shows("daily");
}

/// A store that refuses at once while it is locked, and fails the test if it is asked to wait long.
struct Lockable(SqliteStore, Rc<Cell<bool>>);

impl Store for Lockable {
    fn transaction(
        &self,
        access: Access,
        patience: Duration,
        work: &mut dyn FnMut(&mut dyn Tables) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        if self.1.get() {
            assert!(patience < Duration::from_millis(100));
            return Err(StoreError::Unusable { place: "it".to_owned(), problem: Problem::Busy });
        }
        self.0.transaction(access, patience, work)
    }
}

#[test]
fn a_locked_store_is_not_waited_for_and_the_games_show_once_it_is_free() {
    let (mut window, is_locked) = (with_games(2, SIZE), Rc::new(Cell::new(false)));
    let store = Lockable(SqliteStore::new(Some(window.folder.path().into())), is_locked.clone());
    let player = Player::new(store, Threads::default(), SystemClock::default());
    *window.harness.state_mut() = App::new(player, window.host.clone(), None);
    is_locked.set(true);
    window.settle().click("History").shows("Waiting for another program");
    is_locked.set(false);
    window.shows("Game 2: Won in 2");
}
