//! How a session keeps the store up to date.

use super::Session;
use crate::store::saving::Saved;
use crate::{GameNumber, Origin, Record, StoreError, Tables};

/// How the store stands to the session.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sync {
    /// It has all that there is to keep.
    Saved,
    /// It was locked, and will be tried again shortly.
    HeldUp,
    /// It failed, and will be tried again at the next change.
    Failed,
}

impl Session {
    /// The game's number, if the store holds every move so far.
    pub fn saved_as(&self) -> Option<GameNumber> {
        self.record.number.filter(|_| self.sync == Sync::Saved)
    }

    /// Takes `next` for the game and saves it. If another program has moved first, it takes that
    /// program's game instead, and returns its number as the error.
    pub(super) fn save(&mut self, next: Record) -> Result<(), GameNumber> {
        // Waiting for the store is not playing.
        self.stop_clock();
        self.record = Record { time: self.record.time, ..next };
        if !is_history(&self.record) {
            // With no move to date it by, this tells it from games played since it was dealt.
            self.record.played_at = self.player.clock().now();
        }
        let result = self.write();
        self.run_clock();
        result
    }

    /// Saves a change that is no move.
    pub(super) fn save_quietly(&mut self) {
        if let Err(number) = self.save(self.record.clone()) {
            self.notice = Some(format!(
                "Game {number} has gone on in another window or terminal. \
                 The board now shows it as it stands."
            ));
            self.begin_turn();
        }
    }

    pub(super) fn retry_save(&mut self) {
        if self.sync == Sync::HeldUp && !self.player.is_backing_off() {
            self.save_quietly();
        }
    }

    fn write(&mut self) -> Result<(), GameNumber> {
        if !self.has_something_to_keep() {
            return Ok(());
        } else if self.player.is_backing_off() {
            self.sync = Sync::HeldUp;
            return Ok(());
        }
        match self.player.write(|tables| keep(tables, &self.record, self.base.as_ref())) {
            Ok(None) => self.sync = Sync::Saved,
            Ok(Some(Saved::As(stored))) => self.adopt(stored),
            Ok(Some(Saved::Overtaken(stored))) => {
                self.adopt(stored);
                return self.record.number.map_or(Ok(()), Err);
            }
            Err(error) if self.player.will_retry(&error) => self.sync = Sync::HeldUp,
            Err(error) => {
                self.sync = Sync::Failed;
                self.notice = self.player.warning(&error).or(self.notice.take());
            }
        }
        Ok(())
    }

    fn adopt(&mut self, stored: Record) {
        (self.base, self.record, self.sync) = (Some(stored.clone()), stored, Sync::Saved);
    }

    fn has_something_to_keep(&self) -> bool {
        let record = &self.record;
        let has_desk = record.desk().is_used() || !record.time.is_zero();
        record.origin != Origin::Watched
            && (is_history(record) || (has_desk && record.origin != Origin::Assist))
    }
}

/// Whether a game belongs in the history, which an empty board does not.
fn is_history(record: &Record) -> bool {
    record.number.is_some() || record.game.is_over() || !record.game.clues().is_empty()
}

fn keep(
    tables: &mut dyn Tables,
    record: &Record,
    base: Option<&Record>,
) -> Result<Option<Saved>, StoreError> {
    // Another window may have made the first move on the same empty board.
    if is_history(record) || tables.current(record)?.is_some() {
        tables.save(record, base).map(Some)
    } else {
        tables.set_unplayed(record).map(|()| None)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop_clock();
        let (record, base) = (self.record.clone(), self.base.take());
        // There is no one left to tell of a failure.
        if self.sync != Sync::Saved {
            let _ = self
                .player
                .write_soon(move |tables| keep(tables, &record, base.as_ref()).map(drop));
        } else if base.is_some_and(|base| base.time < record.time) {
            let _ = self.player.write_soon(move |tables| {
                tables.amend(&record, |stored| stored.time = stored.time.max(record.time))
            });
        }
    }
}
