//! A limit on a search that counts work, so that it ends alike on every machine.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::Cancelled;

/// The work left. One unit is about one secret scanned against one block of guesses.
pub(super) struct Budget(AtomicUsize);

/// Why a search gave no result.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    Cancelled,
    OverBudget,
}

impl Budget {
    pub(super) fn new(work: usize) -> Self {
        Self(work.into())
    }

    pub(super) fn renew(&self, work: usize) {
        self.0.store(work, Relaxed);
    }

    pub(super) fn spend(&self, work: usize) -> Result<(), Stop> {
        let left = self.0.load(Relaxed).checked_sub(work);
        self.0.store(left.unwrap_or(0), Relaxed);
        left.map(drop).ok_or(Stop::OverBudget)
    }
}

impl From<Cancelled> for Stop {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}
