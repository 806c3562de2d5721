//! The SQLite file that holds games and settings. `docs/data.md` describes its format.
//!
//! Each operation opens the file and is one transaction, so any number of programs can share it.

mod games;
mod row;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use directories::ProjectDirs;
use mastermind_core::Position;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::Record;

pub use games::History;
pub(crate) use games::Saved;

const FILE_NAME: &str = "mastermind.db";
const VERSION: i32 = 1;
/// "MMnd", which tells this file from other SQLite files.
const APPLICATION_ID: i32 = 0x4d4d_6e64;
const PATIENCE: Duration = Duration::from_secs(10);

/// Where games and settings are kept. Making one touches no file.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

/// Why the store can't be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The system names no home folder.
    #[error("There is no data folder. Set MASTERMIND_HOME to one.")]
    NoFolder,
    /// The file or its folder is at fault.
    #[error("Can't use {path:?}: {problem}.")]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        problem: FileProblem,
    },
    /// No game has this number.
    #[error("There is no game {0}.")]
    NoSuchGame(i64),
    /// The record with this number is no legal game.
    #[error("The record of game {0} is damaged.")]
    Damaged(i64),
}

#[derive(Debug, thiserror::Error)]
pub enum FileProblem {
    #[error("a newer Mastermind wrote it (format {0}; this one reads {VERSION})")]
    Newer(i32),
    #[error("it belongs to another program")]
    Foreign,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

impl Store {
    /// The store in `MASTERMIND_HOME` if that is set, else in the platform's data folder.
    pub fn of_user() -> Self {
        let chosen = env::var_os("MASTERMIND_HOME").filter(|home| !home.is_empty());
        let standard = || Some(ProjectDirs::from("", "", "mastermind")?.data_dir().to_owned());
        Self { folder: chosen.map(PathBuf::from).or_else(standard) }
    }

    /// The store in a folder, which need not exist yet.
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()) }
    }

    /// All settings, by name.
    pub fn settings(&self) -> Result<BTreeMap<String, String>, StoreError> {
        self.read(|db| {
            let mut query = db.prepare("SELECT name, value FROM settings")?;
            query.query_map([], |row| row.try_into())?.collect()
        })
    }

    /// Sets these settings and keeps the others.
    pub fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), StoreError> {
        self.write(|db| {
            let mut replace = db.prepare("REPLACE INTO settings VALUES (?, ?)")?;
            settings.iter().try_for_each(|(name, value)| replace.execute((name, value)).map(drop))
        })
    }

    /// Writes a game as a clue file into the data folder, and returns the file's path.
    pub fn export(&self, record: &Record) -> Result<PathBuf, StoreError> {
        let name = format!("game-{}.txt", record.number.unwrap_or_default());
        let path = self.folder.as_ref().ok_or(StoreError::NoFolder)?.join(name);
        match fs::write(&path, Position::from(&record.game).to_string()) {
            Ok(()) => Ok(path),
            Err(error) => Err(StoreError::File { path, problem: error.into() }),
        }
    }

    /// Runs a query. Where nothing was stored yet, it makes no file and answers with the default.
    fn read<T: Default>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.with_path(|path| {
            if !path.try_exists()? {
                return Ok(T::default());
            }
            // Reading may have to roll back what a killed program left half written.
            let mut db = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            let db = db.transaction()?;
            Ok(if has_schema(&db)? { query(&db)? } else { T::default() })
        })
    }

    fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.with_path(|path| {
            path.parent().map(fs::create_dir_all).transpose()?;
            let mut db =
                open(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if !has_schema(&db)? {
                db.execute_batch(include_str!("schema.sql"))?;
                db.pragma_update(None, "application_id", APPLICATION_ID)?;
                db.pragma_update(None, "user_version", VERSION)?;
            }
            let result = change(&db)?;
            db.commit()?;
            Ok(result)
        })
    }

    fn with_path<T>(
        &self,
        work: impl FnOnce(&Path) -> Result<T, FileProblem>,
    ) -> Result<T, StoreError> {
        // SQLite would take a relative path that starts with "file:" for a URI.
        let path =
            Path::new(".").join(self.folder.as_ref().ok_or(StoreError::NoFolder)?).join(FILE_NAME);
        work(&path).map_err(|problem| StoreError::File { path, problem })
    }
}

fn open(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}

/// Whether the file has this version's tables. If not, and it isn't empty, it must be left alone.
fn has_schema(db: &Connection) -> Result<bool, FileProblem> {
    let number = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (number("application_id")?, number("user_version")?) {
        (APPLICATION_ID, VERSION) => Ok(true),
        (APPLICATION_ID, newer) if newer > VERSION => Err(FileProblem::Newer(newer)),
        (0, 0) if number("schema_version")? == 0 => Ok(false),
        _ => Err(FileProblem::Foreign),
    }
}
