//! The SQLite file that holds games and settings. `docs/data.md` describes its format.
//!
//! Each transaction opens the file anew, so any number of programs can share it, and one that is
//! deleted or replaced is noticed at once.

mod format;
mod health;
mod rescue;
mod tables;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::{Access, Problem, Store, StoreError, Tables};
use format::Format;
use tables::SqlTables;

const FILE_NAME: &str = "mastermind.db";

type Work<'a> = dyn FnMut(&mut dyn Tables) -> Result<(), StoreError> + 'a;

/// Games and settings in one file. Making one touches no file.
pub struct SqliteStore {
    folder: Option<PathBuf>,
    notice: Cell<Option<String>>,
}

impl SqliteStore {
    /// The store in a folder, which need not exist yet. With none, every use is an error.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, notice: Cell::new(None) }
    }

    /// Where the file is, or will be.
    pub fn path_in(folder: &Path) -> PathBuf {
        // SQLite would take a relative path that starts with "file:" for a URI.
        Path::new(".").join(folder).join(FILE_NAME)
    }
}

impl Store for SqliteStore {
    fn transaction(
        &self,
        access: Access,
        patience: Duration,
        work: &mut Work<'_>,
    ) -> Result<(), StoreError> {
        let path = &Self::path_in(self.folder.as_ref().ok_or(StoreError::NoFolder)?);
        let mut attempt =
            || run(path, access, patience, work).unwrap_or_else(|it| Err(at(path, it)));
        match attempt() {
            Err(StoreError::Unusable { problem: Problem::Damaged, .. }) => {
                let failed =
                    |it| Problem::Other(format!("it is damaged, and can't be set aside: {it}"));
                self.notice.set(rescue::rescue(path).map_err(|it| at(path, failed(it)))?);
                attempt()
            }
            result => result,
        }
    }

    fn take_notice(&self) -> Option<String> {
        self.notice.take()
    }
}

/// The outer error is the file's, the inner one the work's.
fn run(
    path: &Path,
    access: Access,
    patience: Duration,
    work: &mut Work<'_>,
) -> Result<Result<(), StoreError>, Problem> {
    let has_content = format::screen(path)?;
    let mut db = match access {
        Access::Read if !has_content => Connection::open_in_memory()?,
        // Reading may have to roll back what a killed program left half written.
        Access::Read => open(path, OpenFlags::empty())?,
        Access::Write => {
            path.parent().map(fs::create_dir_all).transpose()?;
            open(path, OpenFlags::SQLITE_OPEN_CREATE)?
        }
    };
    db.busy_timeout(patience)?;
    let db = db.transaction_with_behavior(match access {
        Access::Read => TransactionBehavior::Deferred,
        Access::Write => TransactionBehavior::Immediate,
    })?;
    let format = Format::of(&db)?;
    match access {
        Access::Read => format.view_as_current(&db)?,
        Access::Write => {
            health::check(&db, path)?;
            format.migrate(&db)?;
        }
    }
    let result = work(&mut SqlTables { db: &db, path });
    if result.is_ok() && access == Access::Write {
        db.commit()?;
        health::vouch(path);
    }
    Ok(result)
}

fn open(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags)?;
    // A file in WAL mode may not be ours, and closing it must not write to it.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // A deleted game leaves nothing behind that a repair could bring back.
    db.execute_batch("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")?;
    Ok(db)
}

fn at(path: &Path, problem: impl Into<Problem>) -> StoreError {
    StoreError::Unusable { place: format!("{path:?}"), problem: problem.into() }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            // The statements are fixed, so SQLite's general error means that a table is not as it
            // was made.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged
            }
            _ if matches!(error, rusqlite::Error::SqlInputError { .. }) => Self::Damaged,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}
