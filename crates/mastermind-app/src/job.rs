//! Answers that are on their way, so that no player waits for the solver.

use std::time::Duration;

use mastermind_core::Palette;

use crate::coach::Diagnosis;
use crate::{Answer, Query};

/// Runs [`Query::answer`] somewhere else: on a thread, or in a Web Worker.
pub trait Solver {
    /// Starts on a query.
    fn start(&self, query: Query) -> Box<dyn Pending>;
}

/// A query that a [`Solver`] works on. Dropping it cancels the work.
pub trait Pending {
    /// The answer, if it comes within `patience`. A browser can't wait, and only looks.
    fn receive(&mut self, patience: Duration) -> Option<Answer>;
}

/// Why the solver has nothing to say.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoAnswer {
    /// No code fits the clues.
    #[error(transparent)]
    Contradiction(#[from] Diagnosis),
    /// The solver broke down, for this reason.
    #[error("The solver failed: {}.", .0.trim_end_matches('.'))]
    Failed(String),
}

/// A result that is on its way. Dropping the job cancels the work, so a stale answer can't arrive.
pub struct Job<T> {
    running: Option<(Box<dyn Pending>, Reader<T>)>,
    result: Option<Result<T, NoAnswer>>,
}

type Reader<T> = Box<dyn FnOnce(Answer) -> Result<T, NoAnswer>>;

impl<T: 'static> Job<T> {
    /// `read` picks the result from the answer that belongs to the query.
    pub(crate) fn new(
        pending: Box<dyn Pending>,
        palette: &Palette,
        read: impl FnOnce(Answer) -> Option<T> + 'static,
    ) -> Self {
        let palette = palette.clone();
        let reader = move |answer| match answer {
            Answer::Failed(cause) => Err(NoAnswer::Failed(cause)),
            Answer::Contradiction(position, found) => {
                Err(Diagnosis::new(&position, &found, &palette).into())
            }
            answer => read(answer).ok_or_else(|| NoAnswer::Failed("its answer is no use".into())),
        };
        Self { running: Some((pending, Box::new(reader))), result: None }
    }

    pub(crate) fn ready(value: T) -> Self {
        Self { running: None, result: Some(Ok(value)) }
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U + 'static) -> Job<U> {
        match self.running {
            Some((pending, read)) => {
                let reader: Reader<U> = Box::new(move |answer| read(answer).map(convert));
                Job { running: Some((pending, reader)), result: None }
            }
            None => Job { running: None, result: self.result.map(|result| result.map(convert)) },
        }
    }

    /// The result, if an earlier call has received it.
    pub fn result(&self) -> Option<&Result<T, NoAnswer>> {
        self.result.as_ref()
    }

    /// The result, if it is there.
    pub fn poll(&mut self) -> Option<&Result<T, NoAnswer>> {
        self.wait_for(Duration::ZERO)
    }

    /// The result, if it comes within `patience`.
    pub fn wait_for(&mut self, patience: Duration) -> Option<&Result<T, NoAnswer>> {
        if let Some(answer) = self.running.as_mut().and_then(|(work, _)| work.receive(patience)) {
            self.result = self.running.take().map(|(_, read)| read(answer));
        }
        self.result()
    }

    /// The result, however long it takes. This is for the terminal; a window polls.
    pub fn wait(mut self) -> Result<T, NoAnswer> {
        loop {
            self.wait_for(Duration::MAX);
            if let Some(result) = self.result.take() {
                return result;
            }
        }
    }
}
