//! The solver on threads.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use mastermind_solver::{Cancelled, Monitor};

use crate::{Answer, Pending, Query, Solver};

/// Answers each query on a thread of its own.
#[derive(Clone)]
pub struct Threads {
    wake: Arc<dyn Fn() + Send + Sync>,
}

struct Running {
    monitor: Arc<Monitor>,
    answer: Receiver<Answer>,
}

impl Threads {
    /// `wake` is called from the solver's thread whenever an answer can be had.
    pub fn waking(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake) }
    }

    fn run(
        &self,
        work: impl FnOnce(&Monitor) -> Result<Answer, Cancelled> + Send + 'static,
    ) -> Running {
        let (sender, answer) = channel();
        let monitor = Arc::new(Monitor::default());
        let (shared, wake) = (Arc::clone(&monitor), Arc::clone(&self.wake));
        // If no thread can be had, the sender is dropped, and the receiver says so.
        let _ = thread::Builder::new().spawn(move || {
            let answer = catch_unwind(AssertUnwindSafe(|| work(&shared))).unwrap_or_else(|panic| {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
                Ok(Answer::Failed(text.to_owned()))
            });
            if answer.is_ok_and(|answer| sender.send(answer).is_ok()) {
                wake();
            }
        });
        Running { monitor, answer }
    }
}

impl Default for Threads {
    fn default() -> Self {
        Self::waking(|| {})
    }
}

impl Solver for Threads {
    fn start(&self, query: Query) -> Box<dyn Pending> {
        Box::new(self.run(move |monitor| query.answer(monitor)))
    }
}

impl Pending for Running {
    fn receive(&mut self, patience: Duration) -> Option<Answer> {
        match self.answer.recv_timeout(patience) {
            Ok(answer) => Some(answer),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Answer::Failed("it has no thread".into())),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_arrives_as_an_answer_and_wakes_the_window() {
        let (sender, woken) = channel();
        let mut running = Threads::waking(move || sender.send(()).unwrap()).run(|_| panic!("oops"));
        woken.recv().unwrap();
        assert_eq!(running.receive(Duration::ZERO), Some(Answer::Failed("oops".to_owned())));
    }
}
