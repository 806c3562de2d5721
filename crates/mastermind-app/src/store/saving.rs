//! Saving a game that other programs may be playing too, and the marks that follow from the games
//! already stored.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::{Filter, StoreError, Tables};
use crate::{Origin, Record, StoredGame};

/// A daily game can be known only from a friend in another time zone. An older game with the same
/// secret is a coincidence.
const DAILY_SPOILS_FOR: SignedDuration = SignedDuration::from_hours(48);
/// The setting that holds a game with pegs or notes but no row yet, which is not history.
const UNPLAYED: &str = "unplayed";

/// What came of saving a game.
pub(crate) enum Saved {
    /// It is stored like this, with its number and any marks that other programs gave it.
    As(Record),
    /// It is not, since another program has taken the game here.
    Overtaken(Record),
}

/// How a player came to know a secret that no stored game has.
#[derive(Clone, Copy)]
pub(crate) enum Known {
    /// They set it for a friend.
    Challenge,
    /// They played it, and deleted the game.
    Deleted,
}

impl dyn Tables + '_ {
    /// Saves `record`, which this program has made out of `base`, the state that it last saw stored.
    pub(crate) fn save(
        &mut self,
        record: &Record,
        base: Option<&Record>,
    ) -> Result<Saved, StoreError> {
        let mut record = record.clone();
        let Some(stored) = self.current(&record)? else { return self.save_new(record) };
        // A repair or a backup may have brought back an earlier state. Only Assist goes backward.
        let is_expected = base.is_some_and(|base| {
            stored.game == base.game || (stored.game.has_secret() && stored.leads_to(base))
        });
        if !is_expected {
            return Ok(Saved::Overtaken(stored));
        }
        record.number = stored.number;
        record.helped |= stored.helped;
        record.replayed |= stored.replayed;
        record.time = record.time.max(stored.time);
        if base.is_some_and(|base| base.desk().notes == record.desk().notes)
            && stored.desk().notes != record.desk().notes
        {
            record.extras_mut().desk.notes = stored.desk().notes;
        }
        self.put(record.number, &record.stored())?;
        Ok(Saved::As(record))
    }

    fn save_new(&mut self, mut record: Record) -> Result<Saved, StoreError> {
        if let Origin::Daily(date) = record.origin
            && let Some(begun) = self.daily(date)?
        {
            return Ok(Saved::Overtaken(begun));
        }
        self.mark_if_known(&mut record)?;
        // This game can give away the secret of an unfinished twin.
        for twin in self.twins(&record)?.into_iter().filter(|twin| !twin.game.is_over()) {
            self.put(twin.number, &Record { replayed: true, ..twin }.stored())?;
        }
        if self.unplayed()?.is_some_and(|unplayed| unplayed.key == record.key) {
            self.set(UNPLAYED, None)?;
        }
        record.number = Some(self.add(&record)?);
        Ok(Saved::As(record))
    }

    /// The first try at the daily game of a date.
    pub(crate) fn daily(&mut self, date: Date) -> Result<Option<Record>, StoreError> {
        let tries = self.records(Filter::Origin(&Origin::Daily(date).stored()))?;
        Ok(tries.into_iter().min_by_key(|record| record.played_at))
    }

    /// Marks a new game whose secret the player has seen.
    pub(crate) fn mark_if_known(&mut self, record: &mut Record) -> Result<(), StoreError> {
        let Some(since) = spoiled_since(record) else { return Ok(()) };
        let settings = self.settings()?;
        let is = |known: Known| {
            let when = settings.get(&known.setting(record)).and_then(|when| when.parse().ok());
            when.is_some_and(|when: Timestamp| when >= since)
        };
        let (is_own, was_deleted) = (is(Known::Challenge), is(Known::Deleted));
        if is_own && record.origin == Origin::Shared && record.game.first_move() == 0 {
            record.origin = Origin::Chosen;
        }
        record.replayed |= was_deleted || !self.twins(record)?.is_empty();
        Ok(())
    }

    /// Notes that the player knows the secret of this game.
    pub(crate) fn remember(&mut self, record: &Record, known: Known) -> Result<(), StoreError> {
        self.set(&known.setting(record), Some(&record.played_at.to_string()))
    }

    pub(crate) fn unplayed(&mut self) -> Result<Option<Record>, StoreError> {
        let json = self.settings()?.remove(UNPLAYED).unwrap_or_default();
        Ok(serde_json::from_str(&json).ok().and_then(|game: StoredGame<'_>| game.replay(None)))
    }

    pub(crate) fn set_unplayed(&mut self, record: &Record) -> Result<(), StoreError> {
        self.set(UNPLAYED, Some(&record.stored().to_json()))
    }

    /// The other games that share this one's secret by more than chance.
    fn twins(&mut self, record: &Record) -> Result<Vec<Record>, StoreError> {
        let Some(since) = spoiled_since(record) else { return Ok(Vec::new()) };
        let likeness = |record: &Record| {
            let rules = record.game.rules();
            (rules.colors(), rules.repeats(), record.game.setup().given().clues().to_vec())
        };
        let mut twins = self.records(Filter::Secret(&record.stored_secret()))?;
        twins.retain(|twin| twin.played_at >= since && likeness(twin) == likeness(record));
        Ok(twins)
    }
}

/// From when on a game with the same secret spoils this one. A secret drawn here is never spoiled.
fn spoiled_since(record: &Record) -> Option<Timestamp> {
    match record.origin {
        Origin::Shared => Some(Timestamp::MIN),
        Origin::Daily(_) => record.played_at.checked_sub(DAILY_SPOILS_FOR).ok(),
        _ => None,
    }
}

impl Known {
    fn setting(self, record: &Record) -> String {
        let (rules, secret) = (record.game.rules(), record.stored_secret());
        let how = match self {
            Self::Challenge => "challenge",
            Self::Deleted => "deleted",
        };
        format!("{how} {secret} {} {}", rules.colors().len(), rules.repeats())
    }
}
