//! Files that released versions wrote. Each must open whole for ever.

use std::fs;
use std::time::Duration;

use mastermind_app::{Grader, Hole, Mark, Progress, Record, Start, Stats, Theme};
use mastermind_core::{Color, Palette};
use rusqlite::Connection;

use crate::{Home, secret, win};

fn with_file(bytes: &[u8]) -> Home {
    let home = Home::on_disk();
    fs::write(home.file(), bytes).unwrap();
    home
}

fn described(home: &Home) -> Vec<String> {
    let describe = |record: &Record| {
        let secret = record.game.has_secret().then(|| secret(&home.player().open(record.clone())));
        format!(
            "{} ({}): {} [{}] {}s",
            secret.map_or("none".to_owned(), |secret| record.palette().write(secret)),
            record.game.position().rule_phrases().join(", "),
            record.result(),
            record.labels(),
            record.time.as_secs()
        )
    };
    home.records().iter().rev().map(describe).collect()
}

const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.db");
const VERSION_1_GAMES: [&str; 5] = [
    "6271 (4 pegs, 8 colors, 12 turns): Won in 6 [] 95s",
    "6553 (4 pegs, 8 colors, 12 turns): Won in 2 [daily, with help] 41s",
    "0395 (4 pegs, 10 colors, 10 turns, no repeats): Gave up after 1 [own secret] 7s",
    "12 (2 pegs, 2 colors, 1 turn): Lost [] 3s",
    "6271 (4 pegs, 8 colors, 12 turns): Unfinished, 2 guesses [played before] 20s",
];

#[test]
fn a_version_1_file_is_read_whole_without_being_written_to() {
    let home = with_file(VERSION_1);
    assert_eq!(described(&home), VERSION_1_GAMES);
    assert_eq!(home.player().settings().theme, Theme::Dark);
    assert_eq!(home.start(Start::Today).record().result(), "Won in 2");
    assert_eq!(fs::read(home.file()).unwrap(), VERSION_1);
}

#[test]
fn the_first_write_migrates_it_and_its_games_are_graded_in_the_background() {
    let home = with_file(VERSION_1);
    let (before, settings) = (home.records(), home.player().settings());
    assert_eq!(Progress::of(&before).footnote().unwrap(), "2 games are not graded yet.");

    Grader::new(&home.player()).work_for(Duration::MAX);
    let after = home.records();
    assert_eq!(
        (described(&home), home.player().settings()),
        (VERSION_1_GAMES.map(String::from).into(), settings)
    );
    assert_eq!((Stats::of(&after), Progress::of(&after).ungraded), (Stats::of(&before), 0));
    assert!(before.iter().zip(&after).all(|(old, new)| old.played_at == new.played_at));
    assert_eq!(format!("{:.2}", after[4].cost().unwrap()), "1.11");
    assert_eq!(win(home.start(Start::Resume(None)), 1).take_notice(), None);
}

#[test]
fn a_kill_during_the_migration_loses_nothing() {
    let (source, home) = (with_file(VERSION_1), Home::on_disk());
    // The copy has the file half written, and the journal of a program that is gone.
    let db = Connection::open(source.file()).unwrap();
    db.execute_batch("BEGIN").unwrap();
    db.execute_batch(include_str!("../../src/desktop/sqlite/version-2.sql")).unwrap();
    db.cache_flush().unwrap();
    for name in ["mastermind.db", "mastermind.db-journal"] {
        fs::copy(source.folder.path().join(name), home.folder.path().join(name)).unwrap();
    }
    assert_ne!(fs::read(home.file()).unwrap(), VERSION_1);

    assert_eq!(described(&home), VERSION_1_GAMES);
    assert_eq!(win(home.random(), 1).take_notice(), None);
    assert_eq!(described(&home)[..5], VERSION_1_GAMES);
}

#[test]
fn a_version_2_file_and_its_backup_open_whole() {
    let restored = Home::in_browser();
    restored.player().restore(include_bytes!("../fixtures/version-2.json")).unwrap();
    let home = with_file(include_bytes!("../fixtures/version-2.db"));
    let records = home.records();
    assert_eq!(restored.records(), records);
    let expected = [
        "6271 (4 pegs, 8 colors, 12 turns): Won in 6 [] 0s",
        "6275 (4 pegs, 8 colors, 12 turns): Gave up after 0 [daily] 0s",
        "5217 (4 pegs, 8 colors, 12 turns): Won in 4 [own secret] 0s",
        "4217 (4 pegs, 8 colors, 12 turns): Gave up after 4 [retry] 0s",
        "2617 (4 pegs, 8 colors, 12 turns): Good move [drill] 0s",
        "7266 (4 pegs, 8 colors): Solved [medium puzzle] 0s",
        "none (4 pegs, 6 colors): Unfinished, 2 guesses [assist] 0s",
        "6211 (4 pegs, 6 colors, 12 turns, hard): Unfinished, 1 guess [own secret] 2s",
    ];
    assert_eq!(described(&home), expected);

    let [open, assist, _, _, retry, hinted, _, graded] = &records[..] else { panic!() };
    assert_eq!(format!("{:.2}", graded.cost().unwrap()), "1.11");
    assert_eq!((hinted.hinted(), retry.former_moves()), (&[3][..], &graded.game.clues()[3..]));
    assert!(assist.clue_file().to_string().ends_with("palette=A-F\nCDAA 1 1\nBBEF 0 1\n"));
    assert!(home.start(Start::ResumeAssist(None)).hides_guess());
    assert_eq!(open.palette(), Palette::six_color_box());
    assert!(open.desk().notes.is_out(Color::Pink, open.game.rules()));
    assert_eq!(open.desk().row[0], Hole { peg: Some(Color::Green), held: true });
    assert_eq!(home.player().settings().game, open.number);
    assert_eq!(home.play("8765", "8765").record().mark(), Some(Mark::OwnSecret));
}
