//! A store on top of strings by key, which is what a browser offers.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::{Access, Filter, Problem, Store, StoreError, Tables, VERSION, Visitor};
use crate::{GameNumber, StoredGame};

const FORMAT: &str = "mastermind/format";
const GAME: &str = "mastermind/game/";
const SETTING: &str = "mastermind/setting/";

/// Strings by key. An error is the reason, such as "it is full".
pub trait KeyValues {
    /// Every key, other programs' too.
    fn keys(&self) -> Result<Vec<String>, String>;
    /// The value of a key.
    fn get(&self, key: &str) -> Result<Option<String>, String>;
    /// Sets or removes a key.
    fn set(&self, key: &str, value: Option<&str>) -> Result<(), String>;
}

/// Keeps each game and each setting under a key of its own, so that a move is one write.
#[derive(Clone, Debug)]
pub struct KeyValueStore<S>(pub S);

impl<S: KeyValues> Store for KeyValueStore<S> {
    fn transaction(
        &self,
        access: Access,
        _patience: Duration,
        work: &mut dyn FnMut(&mut dyn Tables) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut open = Transaction { values: &self.0, undo: Vec::new(), highest: None };
        match open.get(FORMAT)?.and_then(|format| format.parse().ok()) {
            Some(newer) if newer > VERSION => return Err(unusable(Problem::Newer(newer))),
            None if access == Access::Write => open.write(FORMAT, Some(&VERSION.to_string()))?,
            _ => {}
        }
        work(&mut open).inspect_err(|_| {
            for (key, before) in open.undo.iter().rev() {
                // There was room for the old value. If even that fails, the first error says why.
                let _ = self.0.set(key, before.as_deref());
            }
        })
    }
}

struct Transaction<'a> {
    values: &'a dyn KeyValues,
    undo: Vec<(String, Option<String>)>,
    /// The highest game number, once it was looked up, so that a restore lists the keys only once.
    highest: Option<GameNumber>,
}

impl Transaction<'_> {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.values.get(key).map_err(failed)
    }

    fn write(&mut self, key: &str, value: Option<&str>) -> Result<(), StoreError> {
        let before = self.get(key)?;
        self.values.set(key, value).map_err(failed)?;
        self.undo.push((key.to_owned(), before));
        Ok(())
    }

    /// The rest of each key that starts with `prefix`.
    fn names(&self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let keys = self.values.keys().map_err(failed)?;
        Ok(keys.iter().filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect())
    }

    /// The numbers of all games, the highest first.
    fn numbers(&self) -> Result<Vec<GameNumber>, StoreError> {
        let mut numbers: Vec<_> =
            self.names(GAME)?.iter().filter_map(|it| it.parse().ok()).collect();
        numbers.sort_by_key(|&number| Reverse(number));
        Ok(numbers)
    }
}

impl Tables for Transaction<'_> {
    fn scan(&mut self, filter: Filter<'_>, visit: &mut Visitor<'_>) -> Result<(), StoreError> {
        let numbers = if let Filter::Number(only) = filter { vec![only] } else { self.numbers()? };
        let (mut found, mut newer_played_at) = (Vec::new(), i64::MAX);
        for number in numbers {
            let Some(json) = self.get(&format!("{GAME}{number}"))? else { continue };
            let game = serde_json::from_str::<StoredGame<'_>>(&json).ok();
            // A damaged game has no time, so it keeps its place behind the next newer one.
            newer_played_at = game.as_ref().map_or(newer_played_at, |game| game.played_at);
            let is_unconditional =
                matches!(filter, Filter::All | Filter::Number(_) | Filter::Latest);
            if game.as_ref().map_or(is_unconditional, |game| selects(filter, game)) {
                found.push((newer_played_at, number, game));
            }
        }
        if matches!(filter, Filter::Latest | Filter::Unfinished) {
            found.sort_by_key(|&(played_at, ..)| Reverse(played_at));
        }
        let _ = found.iter().try_for_each(|(_, number, game)| visit(*number, game.as_ref()));
        Ok(())
    }

    fn put(
        &mut self,
        number: Option<GameNumber>,
        game: &StoredGame<'_>,
    ) -> Result<GameNumber, StoreError> {
        if number.is_none() && self.highest.is_none() {
            self.highest = self.numbers()?.first().copied();
        }
        let next = self.highest.map_or(Some(1), |highest| highest.0.checked_add(1)).map(GameNumber);
        let number = number.or(next).ok_or_else(|| failed("it has no number left".to_owned()))?;
        self.highest = self.highest.map(|highest| highest.max(number));
        self.write(&format!("{GAME}{number}"), Some(&game.to_json()))?;
        Ok(number)
    }

    fn remove(&mut self, number: GameNumber) -> Result<(), StoreError> {
        self.write(&format!("{GAME}{number}"), None)
    }

    fn settings(&mut self) -> Result<BTreeMap<String, String>, StoreError> {
        let with_value = |name: String| {
            let value = self.get(&format!("{SETTING}{name}"))?;
            Ok((name, value.unwrap_or_default()))
        };
        self.names(SETTING)?.into_iter().map(with_value).collect()
    }

    fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), StoreError> {
        self.write(&format!("{SETTING}{name}"), value)
    }
}

fn selects(filter: Filter<'_>, game: &StoredGame<'_>) -> bool {
    match filter {
        Filter::All | Filter::Number(_) | Filter::Latest => true,
        Filter::Unfinished => !game.finished,
        Filter::Origin(origin) => game.origin == origin,
        Filter::Daily => game.origin.starts_with(|first: char| first.is_ascii_digit()),
        Filter::Secret(secret) => game.secret == secret,
        Filter::Ungraded => game.finished && game.grades.is_none(),
    }
}

fn failed(reason: String) -> StoreError {
    unusable(Problem::Other(reason))
}

fn unusable(problem: Problem) -> StoreError {
    StoreError::Unusable { place: "the browser's storage".to_owned(), problem }
}
