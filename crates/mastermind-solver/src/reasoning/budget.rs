//! A limit on work, counted in rows examined so that it is the same on any machine.

use crate::{Cancelled, Monitor};

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Cancelled,
    Spent,
}

impl Halt {
    /// A spent budget is an outcome to report, but a cancelled call is not.
    pub(crate) fn settle<T>(result: Result<T, Self>) -> Result<Option<T>, Cancelled> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Spent) => Ok(None),
            Err(Self::Cancelled) => Err(Cancelled),
        }
    }
}

pub(crate) struct Budget<'a> {
    left: usize,
    monitor: &'a Monitor,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(work: usize, monitor: &'a Monitor) -> Self {
        Self { left: work, monitor }
    }

    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.monitor.check().map_err(|Cancelled| Halt::Cancelled)?;
        self.left = self.left.saturating_sub(work);
        if self.left == 0 { Err(Halt::Spent) } else { Ok(()) }
    }

    /// Runs a task on at most `work` of this budget. There is no result if that is not enough.
    pub(crate) fn lend<T>(
        &mut self,
        work: usize,
        task: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let lent = work.min(self.left);
        let mut part = Self::new(lent, self.monitor);
        let result = task(&mut part);
        self.spend(lent - part.left)?;
        Ok(result.ok())
    }
}
