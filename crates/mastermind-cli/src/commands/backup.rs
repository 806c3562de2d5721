//! `backup` and `restore`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mastermind_app::desktop::SqliteStore;
use mastermind_app::{Backup, Player};
use mastermind_core::counted;
use tempfile::NamedTempFile;

use crate::{Console, clue_file};

#[derive(clap::Args)]
pub(crate) struct Save {
    /// Where to write it; - for standard output
    file: PathBuf,
}

impl Save {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        // A link is followed, so that the file behind it is checked and replaced.
        let path = fs::canonicalize(&self.file).unwrap_or_else(|_| self.file.clone());
        ensure!(
            !is_store(&path),
            "{:?} has the name of the game's own store. Choose another.",
            self.file
        );
        let Backup { bytes, games, warning } = player.backup()?;
        if let Some(warning) = warning {
            console.warn(warning);
        }
        if self.file == Path::new("-") {
            return Ok(writeln!(console, "{}", String::from_utf8_lossy(&bytes))?);
        }
        replace(&path, &bytes).with_context(|| format!("Can't write {:?}", self.file))?;
        Ok(console.say(format_args!("Saved {} to {:?}.", counted(games, "game"), self.file))?)
    }
}

/// Whether the path has the name of the store, or of a file that SQLite keeps beside it.
fn is_store(path: &Path) -> bool {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let store = name(&SqliteStore::path_in(Path::new("")));
    name(path)
        .strip_prefix(&store)
        .is_some_and(|rest| ["", "-journal", "-wal", "-shm"].contains(&rest))
}

/// Writes a new file and then renames it, so that a failure leaves an earlier one as it was.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Ok(old) = fs::metadata(path) {
        // Opening it refuses a folder or a read-only file, which renaming would not.
        let mut file = File::options().write(true).open(path)?;
        if !old.is_file() {
            return file.write_all(bytes);
        }
    }
    // The temporary file's name would only confuse.
    let unnamed = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => io::Error::other("its folder doesn't exist."),
        kind => kind.into(),
    };
    let mut file = NamedTempFile::new_in(path.with_file_name(".")).map_err(unnamed)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

#[derive(clap::Args)]
pub(crate) struct Restore {
    /// A backup from this program, the window or the browser; - for standard input
    file: PathBuf,
}

impl Restore {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let bytes = clue_file::bytes(Some(&self.file), Backup::MAX_BYTES, console)?;
        Ok(console.say(player.restore(&bytes)?)?)
    }
}
