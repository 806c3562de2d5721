//! Saving and finding games.

use std::time::Duration;

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Params};

use super::row::{self, COLUMNS};
use super::{Store, StoreError};
use crate::{Origin, Record};

/// A daily game can be known only from a friend in another time zone. An older game with the same
/// secret is a coincidence.
const DAILY_SPOILS_FOR: Duration = Duration::from_hours(48);

/// Every stored game.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The games, newest first.
    pub records: Vec<Record>,
    damaged: Vec<i64>,
}

impl History {
    /// Which records were left out, if any were.
    pub fn warning(&self) -> Option<String> {
        let first = self.damaged.first()?;
        Some(match self.damaged.len() {
            1 => format!("The record of game {first} is damaged and was left out."),
            count => {
                format!("{count} records are damaged and were left out, such as game {first}.")
            }
        })
    }
}

pub(crate) enum Saved {
    /// With its number and marks.
    As(Record),
    /// Not at all, since another program has moved in the game with this number.
    PlayedElsewhere(i64),
}

impl Store {
    /// Every game. A damaged record doesn't hide the others.
    pub fn history(&self) -> Result<History, StoreError> {
        self.read(|db| {
            let mut history = History::default();
            let mut query =
                db.prepare(&format!("SELECT {COLUMNS} FROM games ORDER BY number DESC"))?;
            for record in query.query_map([], row::read)? {
                match record? {
                    Ok(record) => history.records.push(record),
                    Err(number) => history.damaged.push(number),
                }
            }
            Ok(history)
        })
    }

    /// The game with this number.
    pub fn game(&self, number: i64) -> Result<Record, StoreError> {
        let sql = format!("SELECT {COLUMNS} FROM games WHERE number = ?");
        let found = self.read(|db| db.query_row(&sql, [number], row::read).optional())?;
        found.ok_or(StoreError::NoSuchGame(number))?.map_err(StoreError::Damaged)
    }

    /// The game in which the latest move was made.
    pub fn latest(&self) -> Result<Option<Record>, StoreError> {
        self.first_sound("ORDER BY played_at DESC, number DESC", [])
    }

    pub(crate) fn latest_unfinished(&self) -> Result<Option<Record>, StoreError> {
        self.first_sound("WHERE NOT finished ORDER BY played_at DESC, number DESC", [])
    }

    pub(crate) fn daily(&self, date: Date) -> Result<Option<Record>, StoreError> {
        self.read(|db| daily(db, date))
    }

    /// Whether a stored game has given away the secret of this new one.
    pub(crate) fn has_twin(&self, record: &Record) -> Result<bool, StoreError> {
        self.read(|db| has_twin(db, record))
    }

    /// Records that help was taken in a game, unless it is over.
    pub fn mark_helped(&self, number: i64) -> Result<(), StoreError> {
        let sql = "UPDATE games SET helped = 1 WHERE number = ? AND NOT finished";
        self.write(|db| db.execute(sql, [number]).map(drop))
    }

    pub(crate) fn save_time(&self, number: i64, time: Duration) -> Result<(), StoreError> {
        let sql = "UPDATE games SET millis = max(millis, ?) WHERE number = ? AND NOT finished";
        self.write(|db| db.execute(sql, [row::millis(time), number]).map(drop))
    }

    /// Saves a game, provided that the store still has it with just its first `saved_guesses`.
    pub(crate) fn save(&self, record: &Record, saved_guesses: usize) -> Result<Saved, StoreError> {
        self.write(|db| {
            let number = match record.number {
                Some(number) => number,
                None => match begun_elsewhere(db, record)? {
                    Some(number) => return Ok(Saved::PlayedElsewhere(number)),
                    None => insert(db, record)?,
                },
            };
            update(db, Record { number: Some(number), ..record.clone() }, saved_guesses)
                .map(|saved| saved.map_or(Saved::PlayedElsewhere(number), Saved::As))
        })
    }

    fn first_sound(&self, clause: &str, params: impl Params) -> Result<Option<Record>, StoreError> {
        self.read(|db| first_sound(db, clause, params))
    }
}

/// The first game that `clause` selects and that isn't damaged.
fn first_sound(
    db: &Connection,
    clause: &str,
    params: impl Params,
) -> rusqlite::Result<Option<Record>> {
    let mut query = db.prepare(&format!("SELECT {COLUMNS} FROM games {clause}"))?;
    let mut records = query.query_map(params, row::read)?;
    records.find_map(|record| record.map(Result::ok).transpose()).transpose()
}

fn daily(db: &Connection, date: Date) -> rusqlite::Result<Option<Record>> {
    first_sound(db, "WHERE origin = ?", [row::origin(Origin::Daily(date))])
}

/// The number of a daily game that another program has stored first.
fn begun_elsewhere(db: &Connection, record: &Record) -> rusqlite::Result<Option<i64>> {
    let Origin::Daily(date) = record.origin else { return Ok(None) };
    Ok(daily(db, date)?.and_then(|begun| begun.number))
}

/// Returns the record with its marks as stored, or `None` if the stored moves are not as expected.
fn update(
    db: &Connection,
    record: Record,
    saved_guesses: usize,
) -> rusqlite::Result<Option<Record>> {
    let game = &record.game;
    let sql = "UPDATE games \
               SET guesses = ?, gave_up = ?, finished = ?, helped = helped OR ?, \
                   played_at = ?, millis = ? \
               WHERE number = ? AND secret = ? AND guesses = ? AND NOT gave_up \
               RETURNING replayed, helped";
    let values = (
        row::guesses(game.clues()),
        game.gave_up(),
        game.outcome().is_some(),
        record.helped,
        record.played_at.as_millisecond(),
        row::millis(record.time),
        record.number,
        game.id().secret().to_string(),
        row::guesses(&game.clues()[..saved_guesses]),
    );
    let marks = db.query_row(sql, values, |row| row.try_into()).optional()?;
    Ok(marks.map(|(replayed, helped)| Record { replayed, helped, ..record }))
}

/// Selects the games that give away a secret, given the values from [`twins`].
const TWINS: &str = "secret = ? AND colors = ? AND repeats = ? AND played_at >= ?";

fn twins(record: &Record) -> impl Params {
    let since = match record.origin {
        Origin::Random | Origin::Chosen => i64::MAX,
        Origin::Shared => i64::MIN,
        Origin::Daily(_) => record.played_at.as_millisecond() - row::millis(DAILY_SPOILS_FOR),
    };
    let rules = record.game.rules();
    (record.game.id().secret().to_string(), rules.colors().len() as u8, rules.repeats(), since)
}

fn has_twin(db: &Connection, record: &Record) -> rusqlite::Result<bool> {
    db.prepare(&format!("SELECT 1 FROM games WHERE {TWINS}"))?.exists(twins(record))
}

/// Adds a game with no moves yet, and returns its number.
fn insert(db: &Connection, record: &Record) -> rusqlite::Result<i64> {
    let replayed = has_twin(db, record)?;
    // This game can give away the secret of an unfinished twin.
    db.execute(
        &format!("UPDATE games SET replayed = 1 WHERE {TWINS} AND NOT finished"),
        twins(record),
    )?;
    let rules = record.game.rules();
    let [pegs, colors, turns] =
        [rules.pegs(), rules.colors().len(), rules.turns()].map(|size| size as u8);
    let (secret, origin) = (record.game.id().secret().to_string(), row::origin(record.origin));
    db.execute(
        "INSERT INTO games (pegs, colors, turns, repeats, secret, origin, replayed, \
                            helped, guesses, gave_up, played_at, millis, finished) \
         VALUES (?, ?, ?, ?, ?, ?, ?, 0, '', 0, 0, 0, 0)",
        (pegs, colors, turns, rules.repeats(), secret, origin, replayed),
    )?;
    Ok(db.last_insert_rowid())
}
