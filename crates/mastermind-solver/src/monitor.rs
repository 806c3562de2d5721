use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// Lets another thread follow a call to the solver, and stop it.
#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: AtomicBool,
    progress: AtomicU64,
}

/// The call was stopped through its [`Monitor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The solver was stopped.")]
pub struct Cancelled;

impl Monitor {
    /// Makes the call return [`Cancelled`] soon.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// A count that grows with the work done. For a one-step strategy it is the secrets played,
    /// and for a search the large positions searched, of which the total is unknown.
    pub fn progress(&self) -> u64 {
        self.progress.load(Relaxed)
    }

    pub(crate) fn advance(&self, steps: usize) {
        self.progress.fetch_add(steps as u64, Relaxed);
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}
