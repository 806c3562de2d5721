//! Saving, resuming, marks and statistics, and a store that misbehaves.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::date;
use mastermind_app::{Origin, PlayError, Session, Start, StartError, Stats, Store};
use mastermind_core::{Code, Outcome, Rules};
use rusqlite::Connection;
use tempfile::TempDir;

fn fresh() -> (TempDir, Store, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (store, file) = (Store::in_folder(folder.path()), folder.path().join("mastermind.db"));
    (folder, store, file)
}

fn secret(session: &Session) -> Code {
    session.game().id().secret()
}

/// Plays guesses that are not the secret.
fn miss(session: &mut Session, times: usize) {
    let (secret, rules) = (secret(session), session.game().rules());
    for guess in rules.codes().filter(|&code| code != secret).take(times) {
        session.guess(guess).unwrap();
    }
}

fn win(mut session: Session, guesses: usize) -> Session {
    miss(&mut session, guesses - 1);
    session.guess(secret(&session)).unwrap();
    session
}

fn random(store: &Store) -> Session {
    Session::random(store, Rules::STANDARD)
}

fn sql(file: &Path, statements: &str) {
    Connection::open(file).unwrap().execute_batch(statements).unwrap();
}

#[test]
fn a_game_left_before_any_guess_leaves_no_trace_but_giving_up_is_a_loss() {
    let (_folder, store, file) = fresh();
    random(&store).take_help();
    assert!(store.history().unwrap().records.is_empty() && !file.exists());
    random(&store).give_up().unwrap();
    assert_eq!(store.game(1).unwrap().game.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_new_game_destroys_nothing_and_resume_takes_the_latest_unfinished_one() {
    let (_folder, store, _) = fresh();
    assert!(matches!(
        Session::start(&store, Start::Resume(None)),
        Err(StartError::NothingToResume)
    ));
    let mut first = random(&store);
    miss(&mut first, 2);
    first.take_help();
    win(random(&store), 3);
    let resumed = Session::start(&store, Start::Resume(None)).unwrap();
    assert_eq!((resumed.game(), resumed.record().helped), (first.game(), true));
    assert!(matches!(Session::start(&store, Start::Resume(Some(2))), Err(StartError::Finished(2))));
}

#[test]
fn the_later_of_two_players_of_one_game_is_told_and_changes_nothing() {
    let (_folder, store, _) = fresh();
    let daily = || Session::start(&store, Start::Daily(date(2027, 1, 3))).unwrap();
    let (mut first, mut unsaved) = (daily(), daily());
    miss(&mut first, 1);
    let mut resumed = daily();
    miss(&mut first, 1);
    for later in [&mut unsaved, &mut resumed] {
        assert_eq!(later.guess(secret(later)), Err(PlayError::PlayedElsewhere(1)));
        assert_eq!(later.give_up(), Err(PlayError::PlayedElsewhere(1)));
        assert_eq!(later.game().outcome(), None);
    }
    assert_eq!(&store.latest().unwrap().unwrap().game, first.game());
}

#[test]
fn marked_wins_improve_no_record_and_unfinished_games_break_no_streak() {
    let (_folder, store, _) = fresh();
    let id = win(random(&store), 4).game().id();
    random(&store).give_up().unwrap();
    win(random(&store), 5);
    miss(&mut random(&store), 1);
    win(random(&store), 6);
    let mut helped = random(&store);
    helped.take_help();
    let marked =
        [Start::Shared(id), Start::Chosen(id)].map(|start| Session::start(&store, start).unwrap());
    let marks = marked.into_iter().chain([helped]).map(|session| win(session, 1).record().mark());
    assert!(marks.eq(["played before", "own secret", "with help"].map(Some)));

    let stats = Stats::of(&store.history().unwrap().records);
    assert_eq!((stats.played, stats.won, stats.marked), (7, 6, 3));
    assert_eq!((stats.streak, stats.best_streak, stats.mean_guesses()), (2, 2, Some(5.0)));
    assert_eq!(stats.histogram, [0, 0, 0, 1, 1, 1]);
}

#[test]
fn peeking_through_the_id_of_an_unfinished_game_marks_that_game() {
    let (_folder, store, _) = fresh();
    let mut running = random(&store);
    miss(&mut running, 1);
    Session::start(&store, Start::Shared(running.game().id())).unwrap().give_up().unwrap();
    assert_eq!(win(running, 1).record().mark(), Some("played before"));
}

#[test]
fn the_share_text_has_the_pins_and_the_id_but_no_pegs() {
    let (_folder, store, _) = fresh();
    let mut session = Session::start(&store, Start::Daily(date(2027, 1, 3))).unwrap();
    for guess in ["1122", "5563", "6553"] {
        assert_eq!(session.record().share_text(), None);
        session.guess(Code::parse(guess, Rules::STANDARD).unwrap()).unwrap();
    }
    let id = session.game().id();
    let expected =
        format!("Mastermind daily 2027-01-03 3/12\n➖ | ⚫⚫⚪⚪ | ⚫⚫⚫⚫\nGame ID: {id}");
    assert_eq!(session.record().share_text(), Some(expected));
}

#[test]
fn with_an_unusable_file_the_game_plays_warns_once_and_leaves_the_file_alone() {
    type Damage = fn(&Path);
    let cases: [(Damage, &str); 4] = [
        (|file| fs::write(file, "not a database, ".repeat(100)).unwrap(), "not a database"),
        (|file| fs::write(file, &fs::read(file).unwrap()[..5000]).unwrap(), "malformed"),
        (|file| sql(file, "PRAGMA user_version = 2"), "a newer Mastermind"),
        (|file| sql(file, "PRAGMA application_id = 7"), "another program"),
    ];
    for (damage, cause) in cases {
        let (_folder, store, file) = fresh();
        win(random(&store), 2);
        damage(&file);
        let before = fs::read(&file).unwrap();
        let mut session = random(&store);
        miss(&mut session, 1);
        let warning = session.take_warning().unwrap();
        assert!(warning.contains("isn't being saved") && warning.contains(cause), "{warning}");
        assert_eq!(win(session, 2).take_warning(), None);
        assert_eq!(fs::read(&file).unwrap(), before);
    }
}

#[test]
fn saving_catches_up_once_the_folder_can_be_made() {
    let (folder, ..) = fresh();
    let blocked = folder.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let store = Store::in_folder(&blocked);
    let mut session = random(&store);
    miss(&mut session, 2);
    assert!(session.take_warning().is_some() && session.saved_as().is_none());
    fs::remove_file(&blocked).unwrap();
    miss(&mut session, 1);
    assert_eq!(&store.game(1).unwrap().game, session.game());
}

#[test]
fn one_bad_record_does_not_hide_the_others() {
    let (_folder, store, file) = fresh();
    (0..4).for_each(|_| miss(&mut random(&store), 1));
    sql(&file, "UPDATE games SET guesses = '12x' WHERE number = 4");
    sql(&file, "UPDATE games SET pegs = x'00' WHERE number = 2");
    let history = store.history().unwrap();
    assert!(history.records.iter().map(|record| record.number).eq([Some(3), Some(1)]));
    assert_eq!(
        history.warning().unwrap(),
        "2 records are damaged and were left out, such as game 4."
    );
    assert_eq!(Session::start(&store, Start::Resume(None)).unwrap().record().number, Some(3));
}

#[test]
fn a_version_1_file_opens_whole() {
    let (_folder, store, file) = fresh();
    fs::write(file, include_bytes!("fixtures/version-1.db")).unwrap();
    let history = store.history().unwrap();
    let games = history.records.iter().rev().map(|record| {
        let (game, seconds) = (&record.game, record.time.as_secs());
        format!(
            "{} ({}): {} [{}] {seconds}s",
            game.id().secret(),
            game.rules(),
            record.result(),
            record.notes()
        )
    });
    let expected = [
        "6271 (4 pegs, 8 colors, 12 turns): Won in 6 [] 95s",
        "6553 (4 pegs, 8 colors, 12 turns): Won in 2 [daily, with help] 41s",
        "0395 (4 pegs, 10 colors, 10 turns, no repeats): Gave up after 1 [own secret] 7s",
        "12 (2 pegs, 2 colors, 1 turn): Lost [] 3s",
        "6271 (4 pegs, 8 colors, 12 turns): Unfinished, 2 guesses [played before] 20s",
    ];
    assert_eq!(games.collect::<Vec<_>>(), expected);
    assert_eq!(history.records[3].origin, Origin::Daily(date(2027, 1, 3)));
    assert_eq!(store.settings().unwrap()["theme"], "dark");
    assert_eq!(win(Session::start(&store, Start::Resume(None)).unwrap(), 1).take_warning(), None);
}
