//! The file that carries games between devices.

use mastermind_app::{RestoreError, Restored, Settings, Start, Theme};
use mastermind_core::{Level, Palette, Position, Rules};

use crate::{Home, clue, code, miss, win};

on_every_store![
    a_backup_carries_everything_and_twice_is_the_same_as_once,
    a_game_that_went_on_in_one_place_is_updated_and_in_two_is_kept_both_ways,
    a_damaged_backup_changes_nothing,
];

fn with_every_kind() -> Home {
    let home = Home::on_disk();
    home.play("6271", "1122 3456 1377 5218 6217 6271");
    miss(&mut home.start(home.player().retry(None, 3).unwrap()), 1);
    win(home.start(Start::Drill), 1);
    win(home.start(Start::Puzzle(Rules::CLASSIC, Level::Easy)), 1);
    win(home.start(Start::Today), 2);
    let position = Position::unlimited(Rules::CLASSIC.with_hard(true));
    let start = home
        .player()
        .start(Start::Assist { position, hides_guess: true }, &Palette::six_color_box());
    start.wait().unwrap().enter(clue("1122 1 0")).unwrap();
    let dark = Settings { theme: Theme::Dark, ..Settings::default() };
    home.player().save_settings(&dark, &Settings::default()).unwrap();
    home
}

fn restore(from: &Home, into: &Home) -> Restored {
    into.player().restore(&from.player().backup().unwrap().bytes).unwrap()
}

fn a_backup_carries_everything_and_twice_is_the_same_as_once(home: &Home) {
    let source = with_every_kind();
    assert_eq!(restore(&source, home).to_string(), "Restored 6 games.");
    assert_eq!(restore(&source, home).to_string(), "Restored 0 games. 6 were here already.");
    assert_eq!(home.records(), source.records());
    assert_eq!(home.player().settings(), source.player().settings());
}

fn a_game_that_went_on_in_one_place_is_updated_and_in_two_is_kept_both_ways(home: &Home) {
    let other = Home { clock: home.clock.clone(), ..Home::on_disk() };
    win(home.random(), 2);
    let mut there = other.play("6271", "1122");
    restore(&other, home);
    there.guess(code("3456")).unwrap();
    assert_eq!(restore(&other, home), Restored { updated: 1, ..Restored::default() });

    there.guess(code("1377")).unwrap();
    home.start(Start::Resume(None)).guess(code("6271")).unwrap();
    for _ in 0..2 {
        restore(&other, home);
        restore(home, &other);
    }
    for side in [home, &other] {
        let mut results: Vec<String> = side.records().iter().map(|it| it.result()).collect();
        results.sort();
        assert_eq!(results, ["Unfinished, 3 guesses", "Won in 2", "Won in 3"]);
    }
}

fn a_damaged_backup_changes_nothing(home: &Home) {
    let sound = with_every_kind().player().backup().unwrap().bytes;
    let player = home.player();
    for at in (0..sound.len()).step_by(7) {
        assert!(player.restore(&sound[..at]).is_err());
        let mut flipped = sound.clone();
        flipped[at] ^= 1;
        assert!(player.restore(&flipped).is_err(), "{}", String::from_utf8_lossy(&flipped));
    }
    assert_eq!(player.restore(&sound[..99]), Err(RestoreError::Damaged));
    assert_eq!(player.restore(br#"{"mastermind_backup":3}"#), Err(RestoreError::Newer(3)));
    assert!(matches!(player.restore(b"1122 0 2"), Err(RestoreError::Foreign(_))));
    assert!(home.records().is_empty() && !home.file().exists());

    let saved_on_windows = [b"\xef\xbb\xbf", &sound[..], b"\r\n"].concat();
    assert_eq!(player.restore(&saved_on_windows).unwrap().added, 6);
}

#[test]
fn a_restore_that_does_not_fit_into_the_browser_changes_nothing() {
    let home = Home::in_browser();
    win(home.random(), 2);
    let (before, storage) = (home.records(), home.storage.as_ref().unwrap());
    storage.room.set(1200);
    let refusal = home.player().restore(&with_every_kind().player().backup().unwrap().bytes);
    assert!(refusal.unwrap_err().to_string().contains("it is full"));
    assert_eq!(home.records(), before);
}
