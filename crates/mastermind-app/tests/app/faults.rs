//! Stores that are damaged, foreign, locked or full.

use std::fs;
use std::time::Duration;

use mastermind_app::{KeyValues, Settings, Start, Theme};
use mastermind_core::{Palette, Rules};
use rusqlite::Connection;

use crate::{Home, miss, number, win};

const PAGE: usize = 4096;

/// A home with 300 won games, which take several pages.
fn with_many_games() -> Home {
    with_games(300)
}

fn with_games(count: usize) -> Home {
    let home = Home::on_disk();
    win(home.random(), 3);
    home.sql(&format!(
        "WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < {count})
         INSERT INTO games SELECT n, pegs, colors, turns, repeats, secret, origin, replayed, helped,
             guesses, gave_up, played_at - n, millis, finished, n, grades, details FROM games, copy;
         INSERT INTO settings VALUES ('theme', 'dark')",
    ));
    home
}

/// Plays a game in a damaged file, and returns how many of the earlier games are left.
fn survivors(damage: impl FnOnce(&mut Vec<u8>)) -> (usize, Theme) {
    let home = with_many_games();
    let mut bytes = fs::read(home.file()).unwrap();
    damage(&mut bytes);
    fs::write(home.file(), &bytes).unwrap();

    let mut session = home.random();
    miss(&mut session, 1);
    let notice = session.take_notice().unwrap();
    assert!(notice.contains("damaged") && notice.contains("mastermind.damaged-1.db"), "{notice}");
    assert_eq!(fs::read(home.folder.path().join("mastermind.damaged-1.db")).unwrap(), bytes);

    let mut session = win(session, 2);
    assert_eq!(session.take_notice(), None);
    assert_eq!(&home.player().latest().unwrap().unwrap().game, session.game());
    (home.records().len() - 1, home.player().settings().theme)
}

#[test]
fn a_long_history_is_read_whole_and_checked_again_after_a_change_from_outside() {
    let home = with_games(5000);
    home.damage(7);
    home.damage(4007);
    win(home.random(), 2);
    let history = home.player().history().unwrap();
    let numbers = (1..=5001).rev().filter(|it| it % 4000 != 7).map(|it| Some(number(it)));
    assert!(history.records.iter().map(|record| record.number).eq(numbers));
    assert!(history.warning().unwrap().starts_with("2 records"));

    let mut bytes = fs::read(home.file()).unwrap();
    bytes[20 * PAGE..21 * PAGE].fill(0xee);
    bytes.extend([0; PAGE]);
    fs::write(home.file(), bytes).unwrap();
    assert!(win(home.random(), 2).take_notice().unwrap().contains("damaged"));
}

#[test]
fn a_damaged_header_schema_index_or_inner_page_costs_no_game() {
    let all = (300, Theme::Dark);
    assert_eq!(survivors(|bytes| bytes[..16].fill(0)), all);
    assert_eq!(survivors(|bytes| bytes[16..100].fill(0xa5)), all);
    assert_eq!(survivors(|bytes| bytes[100..PAGE].fill(0xff)), all);
    assert_eq!(survivors(|bytes| bytes[PAGE..3 * PAGE].fill(0xff)), all);
}

#[test]
fn a_damaged_page_of_games_costs_only_its_own() {
    let (left, theme) = survivors(|bytes| {
        let mut pages = bytes.chunks_mut(PAGE).skip(9);
        pages.find(|page| page[0] == 0x0d).unwrap()[1..].fill(0xee);
    });
    assert!((200..300).contains(&left) && theme == Theme::Dark, "{left}");
    let (left, _) = survivors(|bytes| bytes.truncate(bytes.len() - PAGE - 100));
    assert!((100..300).contains(&left), "{left}");
}

#[test]
fn a_file_with_nothing_to_read_is_set_aside_too() {
    assert_eq!(survivors(|bytes| bytes.truncate(1)).0, 0);
    assert_eq!(survivors(|bytes| *bytes = b"not a database, ".repeat(100)).0, 0);
}

#[test]
fn no_mangled_file_panics_or_stops_later_games_from_being_saved() {
    let home = with_many_games();
    let sound = fs::read(home.file()).unwrap();
    for seed in 0..40 {
        let mut bytes = sound.clone();
        let at = 100 + seed * 7919 % (bytes.len() - 400);
        bytes[at..at + 200].iter_mut().zip(seed..).for_each(|(byte, n)| *byte = (n * 151) as u8);
        fs::write(home.file(), bytes).unwrap();
        let won = win(home.random(), 2);
        assert!(home.records().iter().any(|record| &record.game == won.game()), "seed {seed}");
    }
}

#[test]
fn no_byte_of_a_newer_or_foreign_file_changes() {
    for (change, cause) in [
        ("PRAGMA user_version = 3", "a newer Mastermind"),
        ("PRAGMA journal_mode = WAL; PRAGMA user_version = 3", "a newer Mastermind"),
        ("PRAGMA application_id = 7", "another program"),
        ("PRAGMA journal_mode = WAL; PRAGMA application_id = 0", "another program"),
    ] {
        let (source, home) = (Home::on_disk(), Home::on_disk());
        win(source.random(), 2);
        // The copy is taken with the connection open, so that the change may be only in the log.
        let db = Connection::open(source.file()).unwrap();
        db.execute_batch(change).unwrap();
        let names = ["mastermind.db", "mastermind.db-wal"];
        for name in names.iter().filter(|name| source.folder.path().join(name).exists()) {
            fs::copy(source.folder.path().join(name), home.folder.path().join(name)).unwrap();
        }
        let contents = || names.map(|name| fs::read(home.folder.path().join(name)).ok());
        let before = contents();

        assert!(home.player().history().unwrap_err().to_string().contains(cause));
        let mut session = home.random();
        miss(&mut session, 1);
        let warning = session.take_notice().unwrap();
        assert!(warning.contains("isn't being saved") && warning.contains(cause), "{warning}");
        assert_eq!(win(session, 2).take_notice(), None);
        assert!(contents() == before, "{change}");
    }
}

#[test]
fn saving_catches_up_once_the_folder_can_be_made() {
    let home = Home::on_disk();
    fs::remove_dir(home.folder.path()).unwrap();
    fs::write(home.folder.path(), "a file where the folder should be").unwrap();
    let mut session = home.random();
    miss(&mut session, 2);
    assert!(session.take_notice().is_some() && session.saved_as().is_none());
    fs::remove_file(home.folder.path()).unwrap();
    miss(&mut session, 1);
    assert_eq!(&home.records()[0].game, session.game());
}

#[test]
fn a_window_plays_on_under_a_lock_and_saves_everything_once_it_is_gone() {
    let home = Home::on_disk();
    win(home.random(), 1);
    let (window, lock) = (home.player(), Connection::open(home.file()).unwrap());
    window.never_wait();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();

    let start =
        || window.start(Start::Random(Rules::STANDARD), &Palette::default()).wait().unwrap();
    drop(win(start(), 2));
    let mut session = start();
    miss(&mut session, 3);
    let dark = Settings { theme: Theme::Dark, ..Settings::default() };
    window.save_settings(&dark, &Settings::default()).unwrap();
    assert_eq!((session.saved_as(), session.take_notice()), (None, None));

    drop(lock);
    home.pass(window.poll().unwrap());
    session.poll();
    assert_eq!((window.poll(), session.saved_as()), (None, Some(number(3))));
    let results: Vec<String> = home.records().iter().map(|record| record.result()).collect();
    assert_eq!(results, ["Unfinished, 3 guesses", "Won in 2", "Won in 1"]);
    assert_eq!(home.player().settings(), dark);
    assert_eq!(home.records()[0].time, Duration::from_millis(400));
}

#[test]
fn with_the_browser_s_storage_full_the_game_goes_on_and_says_so_once() {
    let home = Home::in_browser();
    let room = &home.storage.as_ref().unwrap().room;
    room.set(10);
    let mut session = home.random();
    miss(&mut session, 1);
    assert!(session.take_notice().unwrap().contains("it is full"));
    miss(&mut session, 1);
    assert_eq!(session.take_notice(), None);
    room.set(usize::MAX);
    miss(&mut session, 1);
    assert_eq!(&home.records()[0].game, session.game());
}

#[test]
fn a_browser_s_storage_of_a_newer_format_is_left_alone() {
    let home = Home::in_browser();
    let storage = home.storage.as_ref().unwrap();
    storage.set("mastermind/format", Some("3")).unwrap();
    assert!(win(home.random(), 2).take_notice().unwrap().contains("a newer Mastermind"));
    assert_eq!(storage.keys().unwrap(), ["mastermind/format"]);
}
