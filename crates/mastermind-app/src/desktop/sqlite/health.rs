//! Finding damage before writing, also in pages that the write would not touch.

use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use rusqlite::Connection;

use crate::Problem;

/// A file up to this size is checked at every write, in about a millisecond. A larger one is
/// checked only if something else has written to it since.
const SMALL: u64 = 256 << 10;

pub(super) fn check(db: &Connection, path: &Path) -> Result<(), Problem> {
    if stamp(path).is_some_and(|stamp| fs::read(stamp_path(path)).is_ok_and(|it| it == stamp)) {
        return Ok(());
    }
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Problem::Damaged) }
}

/// Notes that the file is sound as it is now. If that fails, the next write only checks again.
pub(super) fn vouch(path: &Path) {
    if let Some(stamp) = stamp(path) {
        let _ = fs::write(stamp_path(path), stamp);
    }
}

/// The size and the time of the last change of a large file.
fn stamp(path: &Path) -> Option<Vec<u8>> {
    let file = fs::metadata(path).ok().filter(|file| file.len() > SMALL)?;
    let changed = file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(format!("{} {}\n", file.len(), changed.as_nanos()).into_bytes())
}

fn stamp_path(path: &Path) -> std::path::PathBuf {
    path.with_extension("checked")
}
