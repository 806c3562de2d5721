//! The shared middle, through the calls that front ends make.

/// Runs each function that takes a [`Home`] once for each kind of store.
macro_rules! on_every_store {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::Home::on_disk()); })*
        }
        mod key_value {
            $(#[test] fn $test() { super::$test(&crate::Home::in_browser()); })*
        }
    };
}

mod backup;
mod coach;
mod faults;
mod formats;
mod games;
mod links;
mod practice;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use jiff::tz::{TimeZone, offset};
use jiff::{SignedDuration, Timestamp};
use mastermind_app::desktop::{SqliteStore, Threads};
use mastermind_app::{Clock, GameNumber, KeyValueStore, KeyValues, Player, Record, Session, Start};
use mastermind_core::{Clue, Code, Game, GameId, Palette, Rules};
use tempfile::TempDir;

/// A clock that moves only when it is told to, and by a millisecond at each look at the calendar.
#[derive(Clone)]
struct TestClock(Rc<Cell<(Timestamp, i8, Duration)>>);

impl Clock for TestClock {
    fn now(&self) -> Timestamp {
        let (now, zone, elapsed) = self.0.get();
        self.0.set((now + SignedDuration::from_millis(1), zone, elapsed));
        now
    }

    fn zone(&self) -> TimeZone {
        TimeZone::fixed(offset(self.0.get().1))
    }

    fn elapsed(&self) -> Duration {
        self.0.get().2
    }
}

/// A browser's storage, with room for a number of bytes.
#[derive(Clone)]
struct Storage {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    room: Rc<Cell<usize>>,
}

impl KeyValues for Storage {
    fn keys(&self) -> Result<Vec<String>, String> {
        Ok(self.values.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.values.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), String> {
        let mut values = self.values.borrow_mut();
        let others = values.iter().filter(|(other, _)| *other != key).map(|(_, it)| it.len());
        match value {
            Some(value) if others.sum::<usize>() + value.len() > self.room.get() => {
                return Err("it is full".to_owned());
            }
            Some(value) => values.insert(key.to_owned(), value.to_owned()),
            None => values.remove(key),
        };
        Ok(())
    }
}

/// A store and a clock, which any number of programs share.
struct Home {
    folder: TempDir,
    storage: Option<Storage>,
    clock: TestClock,
}

impl Home {
    fn on_disk() -> Self {
        let noon = "2027-01-03T12:00:00Z".parse().unwrap();
        let clock = TestClock(Rc::new(Cell::new((noon, 0, Duration::ZERO))));
        Self { folder: tempfile::tempdir().unwrap(), storage: None, clock }
    }

    fn in_browser() -> Self {
        let storage = Storage { values: Rc::default(), room: Rc::new(Cell::new(usize::MAX)) };
        Self { storage: Some(storage), ..Self::on_disk() }
    }

    /// A program that has just been started.
    fn player(&self) -> Player {
        let (solver, clock) = (Threads::default(), self.clock.clone());
        match self.storage.clone() {
            Some(storage) => Player::new(KeyValueStore(storage), solver, clock),
            None => Player::new(SqliteStore::new(Some(self.folder.path().into())), solver, clock),
        }
    }

    fn start(&self, start: Start) -> Session {
        self.player().start(start, &Palette::default()).wait().unwrap()
    }

    fn random(&self) -> Session {
        self.start(Start::Random(Rules::STANDARD))
    }

    /// An unmarked game against 6271, or another secret, with these guesses made and graded.
    fn play(&self, secret: &str, guesses: &str) -> Session {
        let mut session = self.start(Start::Shared(id(secret)));
        for guess in guesses.split_whitespace() {
            session.guess(code(guess)).unwrap();
        }
        session.wait_for_debrief(Duration::MAX);
        session
    }

    fn records(&self) -> Vec<Record> {
        self.player().history().unwrap().records
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("mastermind.db")
    }

    fn sql(&self, statements: &str) {
        rusqlite::Connection::open(self.file()).unwrap().execute_batch(statements).unwrap();
    }

    /// Makes the record of a game unreadable.
    fn damage(&self, game: i64) {
        match &self.storage {
            Some(storage) => storage.set(&format!("mastermind/game/{game}"), Some("{")).unwrap(),
            None => self.sql(&format!("UPDATE games SET guesses = '12x' WHERE number = {game}")),
        }
    }

    /// Removes all that is stored.
    fn wipe(&self) {
        match &self.storage {
            Some(storage) => storage.values.borrow_mut().clear(),
            None => std::fs::remove_file(self.file()).unwrap(),
        }
    }

    fn pass(&self, time: Duration) {
        let (now, zone, elapsed) = self.clock.0.get();
        self.clock.0.set((now + SignedDuration::try_from(time).unwrap(), zone, elapsed + time));
    }

    fn move_to_zone(&self, hours: i8) {
        let (now, _, elapsed) = self.clock.0.get();
        self.clock.0.set((now, hours, elapsed));
    }
}

fn code(digits: &str) -> Code {
    Code::from_digits(digits).unwrap()
}

fn clue(line: &str) -> Clue {
    Clue::parse(line, Rules::STANDARD).unwrap()
}

fn id(secret: &str) -> GameId {
    GameId::new(Rules::STANDARD, code(secret)).unwrap()
}

fn number(number: i64) -> GameNumber {
    number.to_string().parse().unwrap()
}

fn secret(session: &Session) -> Code {
    let mut copy = Game::from(session.game().setup().clone());
    copy.give_up().unwrap();
    copy.revealed_secret().unwrap()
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
