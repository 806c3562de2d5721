//! What the terminal and the desktop window share, and a browser has none of.

mod options;
mod sqlite;
mod threads;

use std::env;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

pub use options::{GameOptions, OptionsError, RuleOptions, by_name};
pub use sqlite::SqliteStore;
pub use threads::Threads;

use crate::{Player, SystemClock};

/// `MASTERMIND_HOME` if that is set, else the platform's data folder.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("MASTERMIND_HOME").filter(|home| !home.is_empty());
    let standard = || Some(ProjectDirs::from("", "", "mastermind")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(standard)
}

impl Player {
    /// The player of this process, with the store in the [`data_folder`].
    pub fn of_user(solver: Threads) -> Self {
        // A limit on file sizes would otherwise kill the process in place of failing the write.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
        Self::new(SqliteStore::new(data_folder()), solver, SystemClock::default())
    }

    /// A player with the store in a folder, which need not exist yet.
    pub fn in_folder(folder: &Path) -> Self {
        Self::new(
            SqliteStore::new(Some(folder.to_owned())),
            Threads::default(),
            SystemClock::default(),
        )
    }
}
