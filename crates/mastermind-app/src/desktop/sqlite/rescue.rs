//! Setting a damaged file aside, and carrying what can still be read into a new one.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use mastermind_core::counted;
use rusqlite::{Connection, MAIN_DB};

use super::format::Format;
use super::tables::{self, COLUMNS, SqlTables};
use crate::{GameNumber, Problem, Record, Tables};

/// SQLite's default, which this program never changes.
const PAGE_BYTES: usize = 4096;
/// The first byte of a page that holds rows of a table.
const TABLE_LEAF: u8 = 0x0d;

#[derive(Default)]
struct Salvage {
    games: BTreeMap<GameNumber, Record>,
    settings: BTreeMap<String, String>,
}

/// Returns what to tell the player, or nothing if another program has just done the same.
pub(super) fn rescue(path: &Path) -> Result<Option<String>, Problem> {
    let mut file = File::open(path)?;
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    // A lock on Windows bars other handles, and a file that is open can't be replaced there.
    #[cfg(windows)]
    drop(file);
    if fs::read(path)? != bytes {
        return Ok(None);
    }

    let salvage = salvage(&bytes)?;
    let fresh = path.with_added_extension("new");
    write_synced(&mut File::create(&fresh)?, &database_of(&salvage, path)?)?;
    // The damaged bytes are safe under their new name before the one step that replaces them.
    let aside = set_aside(path, &bytes)?;
    for suffix in ["-journal", "-wal", "-shm"] {
        let [from, to] = [path, &aside].map(|path| format!("{}{suffix}", path.display()));
        fs::rename(from, to).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound => Ok(()),
            _ => Err(error),
        })?;
    }
    fs::rename(&fresh, path)?;
    Ok(Some(format!(
        "The file of saved games was damaged, and is kept as {aside:?}. A new one has the {} that \
         could still be read.",
        counted(salvage.games.len(), "game")
    )))
}

/// Lets SQLite read each page of rows as a table of its own, behind a sound first page. So a broken
/// header, schema, index or inner page costs no game, and a broken page of rows only its own.
fn salvage(damaged: &[u8]) -> rusqlite::Result<Salvage> {
    let mut db = Connection::open_in_memory()?;
    db.execute_batch(&format!("CREATE TABLE page (first, {COLUMNS})"))?;
    let mut bytes = db.serialize(MAIN_DB)?[..PAGE_BYTES].to_vec();
    bytes.extend(damaged.iter().skip(PAGE_BYTES));
    bytes.resize(bytes.len().next_multiple_of(PAGE_BYTES).max(2 * PAGE_BYTES), 0);
    // With no page count in the header, SQLite takes the file's size.
    bytes[28..32].fill(0);
    db.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;

    let mut salvage = Salvage::default();
    for (page, number) in bytes.chunks(PAGE_BYTES).zip(1..).skip(1) {
        if page[0] == TABLE_LEAF {
            // The rows before a fault are kept.
            let _ = read_page(&db, number, &mut salvage);
        }
    }
    Ok(salvage)
}

fn read_page(db: &Connection, page: u32, salvage: &mut Salvage) -> rusqlite::Result<()> {
    db.execute_batch(&format!(
        "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = {page}; \
         PRAGMA writable_schema = RESET"
    ))?;
    let mut query = db.prepare(&format!("SELECT rowid, {COLUMNS}, first FROM page"))?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let number = GameNumber(row.get(0)?);
        if let Some(record) = tables::read(row).and_then(|game| game.replay(Some(number))) {
            // A page that is no longer in use may hold an earlier state of a game.
            if salvage.games.get(&number).is_none_or(|other| other.played_at < record.played_at) {
                salvage.games.insert(number, record);
            }
        } else if let (Ok(name), Ok(value)) = (row.get("first"), row.get(1)) {
            salvage.settings.insert(name, value);
        }
    }
    Ok(())
}

fn database_of(salvage: &Salvage, path: &Path) -> Result<Vec<u8>, Problem> {
    let mut db = Connection::open_in_memory()?;
    Format::EMPTY.migrate(&db)?;
    let mut tables = SqlTables { db: &db, path };
    let games =
        salvage.games.values().try_for_each(|it| tables.put(it.number, &it.stored()).map(drop));
    let settings =
        salvage.settings.iter().try_for_each(|(name, value)| tables.set(name, Some(value)));
    games.and(settings).map_err(|error| Problem::Other(error.to_string()))?;
    Ok(db.serialize(MAIN_DB)?.to_vec())
}

/// Writes the bytes under the first free name of `mastermind.damaged-N.db`.
fn set_aside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut names = (1..).map(|count| path.with_extension(format!("damaged-{count}.db")));
    let aside = names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
    write_synced(&mut File::create_new(&aside)?, bytes)
        .inspect_err(|_| drop(fs::remove_file(&aside)))?;
    Ok(aside)
}

fn write_synced(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all()
}
