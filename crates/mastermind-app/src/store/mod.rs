//! Where games and settings are kept. A store only finds and puts rows; what they mean, and what
//! happens when two programs meet, is decided above it, once for all stores.

mod games;
mod key_value;
pub(crate) mod saving;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

pub use key_value::{KeyValueStore, KeyValues};

use crate::{GameNumber, History, StoredGame};

/// The format that this release writes.
pub(crate) const VERSION: u32 = 2;

/// A place for games and settings that several programs can share.
pub trait Store {
    /// Runs `work` so that all of its changes are kept, or none. While another program holds the
    /// store, it waits up to `patience`. It may run `work` a second time after a repair.
    fn transaction(
        &self,
        access: Access,
        patience: Duration,
        work: &mut dyn FnMut(&mut dyn Tables) -> Result<(), StoreError>,
    ) -> Result<(), StoreError>;

    /// What the player should know of a repair. It is told once.
    fn take_notice(&self) -> Option<String> {
        None
    }
}

/// What a transaction is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It changes nothing, and makes no store where there is none.
    Read,
    /// It may change anything.
    Write,
}

/// Takes each game that a scan finds, or `None` for one that is damaged.
pub type Visitor<'a> = dyn FnMut(GameNumber, Option<&StoredGame<'_>>) -> ControlFlow<()> + 'a;

/// The contents of a store, within one transaction.
pub trait Tables {
    /// Shows the games that a filter selects, until the visitor has seen enough.
    fn scan(&mut self, filter: Filter<'_>, visit: &mut Visitor<'_>) -> Result<(), StoreError>;
    /// Every game, replayed. A store overrides this where it has a quicker way than one scan.
    fn history(&mut self) -> Result<History, StoreError> {
        let mut history = History::default();
        self.scan(Filter::All, &mut |number, game| history.add(number, game))?;
        Ok(history)
    }
    /// Stores a game under a number, in place of any other, or else under the next one.
    fn put(
        &mut self,
        number: Option<GameNumber>,
        game: &StoredGame<'_>,
    ) -> Result<GameNumber, StoreError>;
    /// Removes a game, if there is one with this number.
    fn remove(&mut self, number: GameNumber) -> Result<(), StoreError>;
    /// All settings, by name.
    fn settings(&mut self) -> Result<BTreeMap<String, String>, StoreError>;
    /// Sets or removes a setting.
    fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), StoreError>;
}

/// Which games a scan finds. They come by falling number, unless stated otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter<'a> {
    /// Every game.
    All,
    /// The game with this number.
    Number(GameNumber),
    /// Every game, the one with the latest move first.
    Latest,
    /// Games that are not over, the one with the latest move first.
    Unfinished,
    /// Games with this origin.
    Origin(&'a str),
    /// Daily games.
    Daily,
    /// Games with this secret.
    Secret(&'a str),
    /// Games that are over and have no grades.
    Ungraded,
}

/// Why the store can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The system names no home folder.
    #[error("There is no data folder. Set MASTERMIND_HOME to one.")]
    NoFolder,
    /// The store as a whole is at fault.
    #[error("Can't use {place}: {problem}.")]
    Unusable {
        /// The file's path, or what else to call the store.
        place: String,
        /// What is wrong with it.
        problem: Problem,
    },
    /// No game has this number.
    #[error("There is no game {0}.")]
    NoSuchGame(GameNumber),
    /// The record with this number is no legal game.
    #[error("The record of game {0} is damaged.")]
    Damaged(GameNumber),
}

/// What is wrong with a store.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// It has this later format, and is left alone.
    #[error("a newer Mastermind wrote it (format {0}; this one reads {VERSION})")]
    Newer(u32),
    /// It is another program's, and is left alone.
    #[error("it belongs to another program")]
    Foreign,
    /// Another program held it for longer than the patience.
    #[error("another program has locked it")]
    Busy,
    /// Its structure is broken.
    #[error("it is damaged")]
    Damaged,
    /// Anything else, in the system's words.
    #[error("{0}")]
    Other(String),
}

impl StoreError {
    /// Whether trying again soon may well succeed.
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Unusable { problem: Problem::Busy, .. })
    }
}
