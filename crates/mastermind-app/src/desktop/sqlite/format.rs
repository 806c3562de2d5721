//! Whose file it is, which format it has, and the way to the current one.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use rusqlite::Connection;

use crate::Problem;
use crate::store::VERSION;

/// "MMnd", which tells this file from other SQLite files.
const APPLICATION_ID: u32 = 0x4d4d_6e64;
const MAGIC: &[u8] = b"SQLite format 3\0";
const HEADER_BYTES: usize = 100;

/// Each takes a file from the version that is its index to the next.
const MIGRATIONS: [&str; VERSION as usize] =
    [include_str!("version-1.sql"), include_str!("version-2.sql")];

/// A version that this release reads. An empty file has version 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Format(u32);

impl Format {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn of(db: &Connection) -> Result<Self, Problem> {
        let number =
            |name| db.pragma_query_value(None, name, |row| row.get(0).map(i32::cast_unsigned));
        Self::new(number("application_id")?, number("user_version")?, number("schema_version")?)
    }

    fn new(application: u32, version: u32, schema_changes: u32) -> Result<Self, Problem> {
        match (application, version) {
            (0, 0) if schema_changes == 0 => Ok(Self::EMPTY),
            (APPLICATION_ID, 0) => Err(Problem::Damaged),
            (APPLICATION_ID, ..=VERSION) => Ok(Self(version)),
            (APPLICATION_ID, newer) => Err(Problem::Newer(newer)),
            _ => Err(Problem::Foreign),
        }
    }

    /// Brings the file up to date, within the caller's transaction: all of it is kept, or none.
    pub(super) fn migrate(self, db: &Connection) -> rusqlite::Result<()> {
        if self.0 < VERSION {
            MIGRATIONS[self.0 as usize..].iter().try_for_each(|step| db.execute_batch(step))?;
            db.pragma_update(None, "application_id", APPLICATION_ID)?;
            db.pragma_update(None, "user_version", VERSION)?;
        }
        Ok(())
    }

    /// Lets an older file be read as a current one without writing to it, as a read-only one must.
    pub(super) fn view_as_current(self, db: &Connection) -> rusqlite::Result<()> {
        match self.0 {
            0 => {
                db.execute_batch(&MIGRATIONS.concat().replace("CREATE TABLE", "CREATE TEMP TABLE"))
            }
            1 => db.execute_batch(
                "CREATE TEMP VIEW games AS \
                 SELECT *, NULL AS key, NULL AS grades, NULL AS details FROM main.games",
            ),
            _ => Ok(()),
        }
    }
}

/// Whether there is a file with anything in it. This reads the header by itself, since SQLite
/// would repair or checkpoint a file that isn't ours, and take a very short one for empty.
pub(super) fn screen(path: &Path) -> Result<bool, Problem> {
    let mut header = Vec::with_capacity(HEADER_BYTES);
    match File::open(path).and_then(|file| file.take(HEADER_BYTES as u64).read_to_end(&mut header))
    {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        Ok(0) => return Ok(false),
        result => result?,
    };
    if header.len() < HEADER_BYTES || !header.starts_with(MAGIC) {
        return Err(Problem::Damaged);
    }
    let number =
        |at: usize| header[at..at + 4].iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte));
    // Every SQLite file has these three bytes, so without them the fields after them mean nothing.
    if header[21..24] != [64, 32, 32] {
        return Err(Problem::Damaged);
    }
    Format::new(number(68), number(60), number(40)).map(|_| true)
}
