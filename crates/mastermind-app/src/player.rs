//! The one handle that a front end holds.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use mastermind_core::{GameId, Palette};

use crate::store::saving::Known;
use crate::{
    Access, Answer, Clock, Filter, GameNumber, Job, Origin, Query, Record, Solver, Store,
    StoreError, Tables,
};

/// How long a terminal waits for another program to let go of the store.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a window does: short enough that several tries within one frame go unnoticed.
const MOMENT: Duration = Duration::from_millis(30);
/// How long a window leaves a locked store alone.
const RETRY_AFTER: Duration = Duration::from_millis(400);

type Change = Box<dyn Fn(&mut dyn Tables) -> Result<(), StoreError>>;

/// A player's games and settings, with a solver and a clock. Clones share all of it.
#[derive(Clone)]
pub struct Player(Rc<Shared>);

struct Shared {
    store: Box<dyn Store>,
    solver: Box<dyn Solver>,
    clock: Box<dyn Clock>,
    patience: Cell<Duration>,
    /// When the store was found locked, if it has been ever since.
    locked_at: Cell<Option<Duration>>,
    /// Changes that wait for the lock, in order.
    backlog: RefCell<VecDeque<Change>>,
    has_warned: Cell<bool>,
}

impl Player {
    /// Puts a player together. This touches nothing yet.
    pub fn new(
        store: impl Store + 'static,
        solver: impl Solver + 'static,
        clock: impl Clock + 'static,
    ) -> Self {
        Self(Rc::new(Shared {
            store: Box::new(store),
            solver: Box::new(solver),
            clock: Box::new(clock),
            patience: Cell::new(PATIENCE),
            locked_at: Cell::new(None),
            backlog: RefCell::default(),
            has_warned: Cell::new(false),
        }))
    }

    /// For a window, which must keep drawing: from now on nothing waits for a locked store.
    /// Changes are kept instead, and [`Player::poll`] saves them later.
    pub fn never_wait(&self) {
        self.0.patience.set(MOMENT);
    }

    /// Saves changes that a lock has held up. While the store is locked, it returns how soon this
    /// and [`Session::poll`](crate::Session::poll) should be called again.
    pub fn poll(&self) -> Option<Duration> {
        if self.0.locked_at.get().is_some() && !self.is_backing_off() {
            // This runs the backlog, and finds out whether the lock is still there.
            let _ = self.write(|_| Ok(()));
        }
        self.0.locked_at.get().map(|_| RETRY_AFTER)
    }

    /// What the player should know of a repair of the store. It is told once.
    pub fn take_notice(&self) -> Option<String> {
        self.0.store.take_notice()
    }

    /// The time and the time zone.
    pub fn clock(&self) -> &dyn Clock {
        &*self.0.clock
    }

    /// The game with this number.
    pub fn game(&self, number: GameNumber) -> Result<Record, StoreError> {
        self.read(|tables| tables.game(number))
    }

    /// The game in which the latest move was made. If its record is damaged, that is the error.
    pub fn latest(&self) -> Result<Option<Record>, StoreError> {
        self.read(|tables| tables.first(Filter::Latest, |_| true))
    }

    /// Notes that the player has set this game for a friend, so that their own win is marked.
    pub fn challenge(&self, id: &GameId) -> Result<(), StoreError> {
        let record = Record::new(id.clone().into(), Origin::Shared, self.clock().now());
        self.write_soon(move |tables| tables.remember(&record, Known::Challenge))
    }

    /// Removes a game, a damaged one too. It returns the record for [`Player::undelete`].
    pub fn delete(&self, number: GameNumber) -> Result<Option<Record>, StoreError> {
        let find = |tables: &mut dyn Tables| match tables.game(number) {
            Err(StoreError::Damaged(_)) => Ok(None),
            found => found.map(Some),
        };
        // Looking first makes no store where there is none.
        self.read(find)?;
        self.write(|tables| {
            let record = find(tables)?;
            if let Some(daily @ Record { origin: Origin::Daily(_), .. }) = &record {
                // Only the first try at a day counts.
                tables.remember(daily, Known::Deleted)?;
            }
            tables.remove(number)?;
            Ok(record)
        })
    }

    /// Puts a deleted game back, under its old number if that is still free.
    pub fn undelete(&self, record: &Record) -> Result<(), StoreError> {
        self.write(|tables| match tables.current(record)? {
            Some(_) => Ok(()),
            None => tables.add(record).map(drop),
        })
    }

    pub(crate) fn solve<T: 'static>(
        &self,
        query: Query,
        palette: &Palette,
        read: impl FnOnce(Answer) -> Option<T> + 'static,
    ) -> Job<T> {
        Job::new(self.0.solver.start(query), palette, read)
    }

    pub(crate) fn read<T>(
        &self,
        work: impl FnMut(&mut dyn Tables) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.0.run(Access::Read, work)
    }

    /// Makes a change, after any that are waiting.
    pub(crate) fn write<T>(
        &self,
        work: impl FnMut(&mut dyn Tables) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let result = self.0.catch_up().and_then(|()| self.0.run(Access::Write, work));
        let is_locked = result.as_ref().is_err_and(StoreError::is_busy);
        self.0.locked_at.set(is_locked.then(|| self.clock().elapsed()));
        if result.is_ok() {
            self.0.has_warned.set(false);
        }
        result
    }

    /// Makes a change now or, in a window, once the store is no longer locked.
    pub(crate) fn write_soon(
        &self,
        change: impl Fn(&mut dyn Tables) -> Result<(), StoreError> + 'static,
    ) -> Result<(), StoreError> {
        if !self.is_backing_off() {
            match self.write(&change) {
                Err(error) if self.will_retry(&error) => {}
                result => return result,
            }
        }
        self.0.backlog.borrow_mut().push_back(Box::new(change));
        Ok(())
    }

    /// Whether the store was locked a moment ago, so that trying now would only stall a window.
    pub(crate) fn is_backing_off(&self) -> bool {
        let is_recent = |then| self.clock().elapsed() < then + RETRY_AFTER;
        self.0.patience.get() == MOMENT && self.0.locked_at.get().is_some_and(is_recent)
    }

    pub(crate) fn will_retry(&self, error: &StoreError) -> bool {
        self.0.patience.get() == MOMENT && error.is_busy()
    }

    /// Why games aren't being saved, unless that was said since the last success.
    pub(crate) fn warning(&self, error: &StoreError) -> Option<String> {
        (!self.0.has_warned.replace(true)).then(|| format!("This game isn't being saved. {error}"))
    }
}

impl Shared {
    fn run<T>(
        &self,
        access: Access,
        mut work: impl FnMut(&mut dyn Tables) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut result = None;
        self.store.transaction(access, self.patience.get(), &mut |tables| {
            result = Some(work(tables)?);
            Ok(())
        })?;
        Ok(result.expect("a transaction that succeeds has run its work"))
    }

    fn catch_up(&self) -> Result<(), StoreError> {
        let mut backlog = self.backlog.borrow_mut();
        if !backlog.is_empty() {
            self.run(Access::Write, |tables| backlog.iter().try_for_each(|change| change(tables)))?;
            backlog.clear();
        }
        Ok(())
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // Nothing is drawn any more, so there is time to wait, and no one left to tell.
        self.patience.set(PATIENCE);
        let _ = self.catch_up();
    }
}
