//! All games and settings as one JSON file, which every front end reads and writes.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use mastermind_core::{Excerpt, counted};
use serde::{Deserialize, Serialize};

use crate::store::VERSION;
use crate::{Filter, GameNumber, Player, Record, StoreError, StoredGame, Tables, settings};

#[derive(Serialize, Deserialize)]
struct File<'a> {
    mastermind_backup: u32,
    /// Of `contents` as this program writes it, so that spacing and line ends don't matter.
    crc32: u32,
    contents: Contents<'a>,
}

/// What every format starts with.
#[derive(Deserialize)]
struct Head {
    mastermind_backup: u32,
}

#[derive(Serialize, Deserialize)]
struct Contents<'a> {
    settings: BTreeMap<String, String>,
    games: Vec<(Option<GameNumber>, StoredGame<'a>)>,
}

/// A backup, ready to be written.
#[derive(Clone, Debug)]
pub struct Backup {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many games it holds.
    pub games: usize,
    /// Which damaged records it lacks, if any.
    pub warning: Option<String>,
}

impl Backup {
    /// The largest file that is restored. It holds over half a million games.
    pub const MAX_BYTES: usize = 256 << 20;
}

/// What a restore did. It displays as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were not there.
    pub added: usize,
    /// Games that the backup has taken further.
    pub updated: usize,
    /// Games that were there already.
    pub unchanged: usize,
}

/// Why a backup was not restored. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    /// More than [`Backup::MAX_BYTES`].
    #[error("A backup can be at most {} MiB.", Backup::MAX_BYTES >> 20)]
    TooLarge,
    /// It doesn't look like a backup at all.
    #[error("That is no Mastermind backup: it starts with {0}.")]
    Foreign(Excerpt),
    /// It is cut off, or its checksum is wrong, or a game in it breaks the rules.
    #[error("The backup is damaged, so nothing was restored.")]
    Damaged,
    /// It has this later format.
    #[error("A newer Mastermind wrote that backup (format {0}; this one reads {VERSION}).")]
    Newer(u32),
    /// The games can't be stored.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Player {
    /// All games and settings.
    pub fn backup(&self) -> Result<Backup, StoreError> {
        let (history, settings) = (self.history()?, self.read(|tables| tables.settings())?);
        let games = history.records.iter().rev().map(|it| (it.number, it.stored())).collect();
        let contents = Contents { settings, games };
        let file = File { mastermind_backup: VERSION, crc32: contents.checksum(), contents };
        Ok(Backup {
            bytes: to_json(&file),
            games: history.records.len(),
            warning: history.warning(),
        })
    }

    /// Merges a backup in. Games and settings that are here stay, so twice is the same as once.
    pub fn restore(&self, bytes: &[u8]) -> Result<Restored, RestoreError> {
        let Contents { settings, games } = read(bytes)?;
        let records = games.iter().map(|(number, game)| game.replay(*number));
        let records: Vec<Record> = records.collect::<Option<_>>().ok_or(RestoreError::Damaged)?;
        Ok(self.write(|tables| merge(tables, &records, &settings))?)
    }
}

impl Contents<'_> {
    fn checksum(&self) -> u32 {
        crc32fast::hash(&to_json(self))
    }
}

fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("plain data with string keys is always JSON")
}

fn read(bytes: &[u8]) -> Result<Contents<'static>, RestoreError> {
    if bytes.len() > Backup::MAX_BYTES {
        return Err(RestoreError::TooLarge);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(file) = serde_json::from_slice::<File<'_>>(bytes)
        && (file.mastermind_backup, file.crc32) == (VERSION, file.contents.checksum())
    {
        return Ok(file.contents);
    }
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    Err(match serde_json::from_slice(bytes) {
        Ok(Head { mastermind_backup: newer }) if newer > VERSION => RestoreError::Newer(newer),
        _ if start.contains("mastermind_backup") => RestoreError::Damaged,
        _ => RestoreError::Foreign(Excerpt::new(&start)),
    })
}

fn merge(
    tables: &mut dyn Tables,
    records: &[Record],
    settings: &BTreeMap<String, String>,
) -> Result<Restored, StoreError> {
    let here = tables.records(Filter::All)?;
    let by_key: HashMap<i64, &Record> = here.iter().map(|record| (record.key, record)).collect();
    let states: HashSet<_> = here.iter().map(|it| (it.played_at, it.game.position())).collect();
    let mut restored = Restored::default();
    for record in records {
        // A game that went on differently in two places is kept both ways, one under another key.
        let other_key = record.key ^ record.played_at.as_millisecond();
        let same = [record.key, other_key].into_iter().filter_map(|key| by_key.get(&key));
        let mut same = same.filter(|own| own.leads_to(record) || record.leads_to(own));
        match same.next() {
            Some(own) if own.game != record.game && own.played_at < record.played_at => {
                let (helped, replayed) =
                    (own.helped || record.helped, own.replayed || record.replayed);
                let merged = Record { key: own.key, helped, replayed, ..record.clone() };
                tables.put(own.number, &merged.stored())?;
                restored.updated += 1;
            }
            None if !states.contains(&(record.played_at, record.game.position())) => {
                let key = if by_key.contains_key(&record.key) { other_key } else { record.key };
                let number = record.number.filter(|_| here.is_empty());
                tables.add(&Record { key, number, ..record.clone() })?;
                restored.added += 1;
            }
            _ => restored.unchanged += 1,
        }
    }
    let own = tables.settings()?;
    for (name, value) in settings {
        if !own.contains_key(name) && (name != settings::GAME || here.is_empty()) {
            tables.set(name, Some(value))?;
        }
    }
    Ok(restored)
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Restored {}.", counted(self.added + self.updated, "game"))?;
        match self.unchanged {
            0 => Ok(()),
            1 => f.write_str(" 1 was here already."),
            games => write!(f, " {} were here already.", mastermind_core::grouped(games)),
        }
    }
}
