//! Finding records among a store's rows.

use std::ops::ControlFlow;

use super::{Filter, StoreError, Tables};
use crate::{GameNumber, Record};

/// A record, or the number of one that is damaged.
pub(crate) type Found = Result<Record, GameNumber>;

impl dyn Tables + '_ {
    /// Replays each game that a filter selects, until `visit` has seen enough.
    pub(crate) fn each(
        &mut self,
        filter: Filter<'_>,
        mut visit: impl FnMut(Found) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        self.scan(filter, &mut |number, stored| {
            visit(stored.and_then(|stored| stored.replay(Some(number))).ok_or(number))
        })
    }

    /// The records that a filter selects, but for damaged ones.
    pub(crate) fn records(&mut self, filter: Filter<'_>) -> Result<Vec<Record>, StoreError> {
        let mut records = Vec::new();
        self.each(filter, |found| {
            records.extend(found);
            ControlFlow::Continue(())
        })?;
        Ok(records)
    }

    /// The first record that is `wanted`. A damaged one before it is an error, since that may be
    /// the very game that the player means.
    pub(crate) fn first(
        &mut self,
        filter: Filter<'_>,
        wanted: impl Fn(&Record) -> bool,
    ) -> Result<Option<Record>, StoreError> {
        let mut first = None;
        self.each(filter, |found| {
            if found.as_ref().is_ok_and(|record| !wanted(record)) {
                return ControlFlow::Continue(());
            }
            first = Some(found);
            ControlFlow::Break(())
        })?;
        first.transpose().map_err(StoreError::Damaged)
    }

    pub(crate) fn game(&mut self, number: GameNumber) -> Result<Record, StoreError> {
        self.first(Filter::Number(number), |_| true)?.ok_or(StoreError::NoSuchGame(number))
    }

    /// The stored state of a game, if the store has it. A deletion or a repair may have given its
    /// number to another game, and the game another number.
    pub(crate) fn current(&mut self, record: &Record) -> Result<Option<Record>, StoreError> {
        let secret = record.stored_secret();
        for filter in record.number.map(Filter::Number).into_iter().chain([Filter::Secret(&secret)])
        {
            if let Some(same) = self.records(filter)?.into_iter().find(|it| it.key == record.key) {
                return Ok(Some(same));
            }
        }
        Ok(None)
    }

    /// Stores a game that isn't there, under its own number if that is free.
    pub(crate) fn add(&mut self, record: &Record) -> Result<GameNumber, StoreError> {
        let mut free = record.number;
        if let Some(number) = record.number {
            self.scan(Filter::Number(number), &mut |_, _| {
                free = None;
                ControlFlow::Break(())
            })?;
        }
        self.put(free, &record.stored())
    }

    /// Changes a game where it is stored, provided that its moves are still these.
    pub(crate) fn amend(
        &mut self,
        record: &Record,
        change: impl FnOnce(&mut Record),
    ) -> Result<(), StoreError> {
        if let Some(mut stored) = self.current(record)?.filter(|it| it.game == record.game) {
            change(&mut stored);
            self.put(stored.number, &stored.stored())?;
        }
        Ok(())
    }
}
