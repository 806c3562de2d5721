//! Games and settings as rows.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::panic::resume_unwind;
use std::path::Path;
use std::thread;

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, OpenFlags, Params, Row, params, params_from_iter};

use super::format::Format;
use super::{at, open};
use crate::store::Visitor;
use crate::{Filter, GameNumber, History, Problem, StoreError, StoredGame, Tables};

/// The columns after `number`, in the table's order.
pub(super) const COLUMNS: &str = "pegs, colors, turns, repeats, secret, origin, replayed, helped, \
                                  guesses, gave_up, played_at, millis, finished, key, grades, details";

/// From this many games on, a second thread pays.
const LONG_HISTORY: usize = 4000;

pub(super) struct SqlTables<'a> {
    pub(super) db: &'a Connection,
    pub(super) path: &'a Path,
}

impl SqlTables<'_> {
    fn sql<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        work(self.db).map_err(|error| at(self.path, error))
    }
}

impl Tables for SqlTables<'_> {
    fn scan(&mut self, filter: Filter<'_>, visit: &mut Visitor<'_>) -> Result<(), StoreError> {
        let (clause, value): (_, Option<Value>) = match filter {
            Filter::All => ("ORDER BY", None),
            Filter::Number(number) => ("WHERE number = ? ORDER BY", Some(number.0.into())),
            Filter::Latest => ("ORDER BY played_at DESC,", None),
            Filter::Unfinished => ("WHERE NOT finished ORDER BY played_at DESC,", None),
            Filter::Origin(origin) => ("WHERE origin = ? ORDER BY", Some(origin.to_owned().into())),
            Filter::Daily => ("WHERE origin BETWEEN '0' AND ':' ORDER BY", None),
            Filter::Secret(secret) => ("WHERE secret = ? ORDER BY", Some(secret.to_owned().into())),
            Filter::Ungraded => {
                ("WHERE finished AND grades IS NULL AND guesses != '' ORDER BY", None)
            }
        };
        self.sql(|db| select(db, clause, params_from_iter(value), visit))
    }

    /// Reads the older half of a long history on a second thread and connection. This connection's
    /// lock keeps the file as it is for both.
    fn history(&mut self) -> Result<History, StoreError> {
        let sql = "SELECT (SELECT min(number) FROM games), (SELECT max(number) FROM games)";
        let ends: (Option<i64>, Option<i64>) =
            self.sql(|db| db.query_row(sql, [], |row| row.try_into()))?;
        let (first, last) = (ends.0.unwrap_or_default(), ends.1.unwrap_or_default());
        let count = last.abs_diff(first) as usize;
        if count < LONG_HISTORY {
            return self.sql(|db| between(db, first, last, count));
        }
        let (middle, path) = (first.midpoint(last), self.path);
        let older = || {
            let db = open(path, OpenFlags::empty())?;
            Format::of(&db)?.view_as_current(&db)?;
            Ok::<_, Problem>(between(&db, first, middle, count / 2)?)
        };
        let (newer, older) = thread::scope(|scope| {
            let older = scope.spawn(older);
            (self.sql(|db| between(db, middle + 1, last, count)), older.join())
        });
        let older =
            older.unwrap_or_else(|panic| resume_unwind(panic)).map_err(|it| at(path, it))?;
        let mut history = newer?;
        history.records.extend(older.records);
        history.damaged.extend(older.damaged);
        Ok(history)
    }

    fn put(
        &mut self,
        number: Option<GameNumber>,
        game: &StoredGame<'_>,
    ) -> Result<GameNumber, StoreError> {
        self.sql(|db| {
            let sql =
                format!("REPLACE INTO games (number, {COLUMNS}) VALUES (?{})", ", ?".repeat(16));
            let values = params![
                number.map(|number| number.0),
                game.pegs,
                game.colors,
                game.turns,
                game.repeats,
                game.secret,
                game.origin,
                game.replayed,
                game.helped,
                game.guesses,
                game.gave_up,
                game.played_at,
                game.millis,
                game.finished,
                game.key,
                game.grades,
                game.details,
            ];
            db.prepare_cached(&sql)?.insert(values).map(GameNumber)
        })
    }

    fn remove(&mut self, number: GameNumber) -> Result<(), StoreError> {
        self.sql(|db| db.execute("DELETE FROM games WHERE number = ?", [number.0]).map(drop))
    }

    fn settings(&mut self) -> Result<BTreeMap<String, String>, StoreError> {
        self.sql(|db| {
            let mut query = db.prepare_cached("SELECT name, value FROM settings")?;
            let readable = query.query_map([], |row| Ok(row.try_into().ok()))?;
            readable.filter_map(Result::transpose).collect()
        })
    }

    fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), StoreError> {
        self.sql(|db| match value {
            Some(value) => db.execute("REPLACE INTO settings VALUES (?, ?)", [name, value]),
            None => db.execute("DELETE FROM settings WHERE name = ?", [name]),
        })
        .map(drop)
    }
}

fn select(
    db: &Connection,
    clause: &str,
    values: impl Params,
    visit: &mut Visitor<'_>,
) -> rusqlite::Result<()> {
    let sql = format!("SELECT number, {COLUMNS} FROM games {clause} number DESC");
    let mut query = db.prepare_cached(&sql)?;
    let mut rows = query.query(values)?;
    while let Some(row) = rows.next()?
        && visit(GameNumber(row.get(0)?), read(row).as_ref()).is_continue()
    {}
    Ok(())
}

/// The games with these numbers, in a history that has room for about `room` in all.
fn between(db: &Connection, first: i64, last: i64, room: usize) -> rusqlite::Result<History> {
    let mut history = History::default();
    // Numbers can have any gaps, so their span is only a guess.
    history.records.reserve(room.min(1 << 20) + 1);
    let clause = "WHERE number BETWEEN ? AND ? ORDER BY";
    select(db, clause, [first, last], &mut |number, game| history.add(number, game))?;
    Ok(history)
}

/// A row of `number` and the [`COLUMNS`], unless a value has the wrong type.
pub(super) fn read<'a>(row: &'a Row<'_>) -> Option<StoredGame<'a>> {
    let value = |column: usize| row.get_ref(column).ok();
    let integer = |column| value(column)?.as_i64().ok();
    let size = |column| u8::try_from(integer(column)?).ok();
    let flag = |column| Some(integer(column)? != 0);
    let text = |column| Some(value(column)?.as_str_or_null().ok()?.map(Cow::Borrowed));

    let played_at = integer(11)?;
    let key = match value(14)? {
        // A game of version 1 gets a key that every copy of its file agrees on.
        ValueRef::Null => played_at.wrapping_mul(1024).wrapping_add(integer(0)? % 1024),
        key => key.as_i64().ok()?,
    };
    Some(StoredGame {
        key,
        pegs: size(1)?,
        colors: size(2)?,
        turns: size(3)?,
        repeats: flag(4)?,
        secret: text(5)??,
        origin: text(6)??,
        replayed: flag(7)?,
        helped: flag(8)?,
        guesses: text(9)??,
        gave_up: flag(10)?,
        played_at,
        millis: integer(12)?,
        finished: flag(13)?,
        grades: text(15).flatten(),
        details: text(16)?,
    })
}
