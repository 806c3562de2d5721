//! Games and settings as rows.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Row, params, params_from_iter};

use super::at;
use crate::store::Visitor;
use crate::{Filter, GameNumber, StoreError, StoredGame, Tables};

/// The columns after `number`, in the table's order.
pub(super) const COLUMNS: &str = "pegs, colors, turns, repeats, secret, origin, replayed, helped, \
                                  guesses, gave_up, played_at, millis, finished, key, grades, details";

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
        self.sql(|db| {
            let sql = format!("SELECT number, {COLUMNS} FROM games {clause} number DESC");
            let mut query = db.prepare_cached(&sql)?;
            let mut rows = query.query(params_from_iter(value))?;
            while let Some(row) = rows.next()?
                && visit(GameNumber(row.get(0)?), read(row).as_ref()).is_continue()
            {}
            Ok(())
        })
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
