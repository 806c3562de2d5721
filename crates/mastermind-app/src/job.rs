//! Work on another thread, so that no player waits for it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use mastermind_solver::{Cancelled, Monitor};

/// A result that is on its way. Dropping the job cancels the work, so a stale answer can't arrive.
#[derive(Debug)]
pub struct Job<T> {
    monitor: Arc<Monitor>,
    receiver: Receiver<T>,
    result: Option<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and calls `notify` from its thread once the result can be had.
    pub fn spawn(
        work: impl FnOnce(&Monitor) -> Result<T, Cancelled> + Send + 'static,
        notify: impl FnOnce() + Send + 'static,
    ) -> Self {
        let (sender, receiver) = channel();
        let monitor = Arc::new(Monitor::default());
        let shared = Arc::clone(&monitor);
        thread::spawn(move || {
            if work(&shared).is_ok_and(|result| sender.send(result).is_ok()) {
                notify();
            }
        });
        Self { monitor, receiver, result: None }
    }

    /// The result, if it is there.
    pub fn poll(&mut self) -> Option<&T> {
        self.wait(Duration::ZERO)
    }

    /// The result, if it comes within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<&T> {
        if self.result.is_none() {
            self.result = self.receiver.recv_timeout(patience).ok();
        }
        self.result.as_ref()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
