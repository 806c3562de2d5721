//! The codes that fit a list of clues.

use mastermind_core::{Clue, Code, Position};
use serde::{Deserialize, Serialize};

use crate::census::Census;
use crate::sample::spaced;
use crate::{Cancelled, Monitor};

/// Up to this many codes are listed.
const MAX_LISTED: usize = 1 << 17;
/// Of more, a sample of this size is kept.
const SAMPLE: usize = 1 << 12;

/// The codes that could still be the secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidates {
    count: usize,
    /// In order: all of them, or an even sample.
    pub(crate) codes: Vec<Code>,
}

impl Candidates {
    /// Finds the codes that fit every clue.
    pub fn find(position: &Position, monitor: &Monitor) -> Result<Self, Cancelled> {
        let census = Census::take(position.rules(), position.clues(), monitor)?;
        Self::after(&census, position.clues().len(), monitor)
    }

    /// The codes that fit the first `played` clues of a census.
    pub(crate) fn after(
        census: &Census<'_>,
        played: usize,
        monitor: &Monitor,
    ) -> Result<Self, Cancelled> {
        let count = census.counts()[played];
        let ranks: Vec<usize> =
            spaced(count, if count <= MAX_LISTED { count } else { SAMPLE }).collect();
        Ok(Self { count, codes: census.pick(played, &ranks, monitor)? })
    }

    /// Those that also fit `clue`, if all are listed.
    pub(crate) fn narrowed(&self, clue: Clue) -> Option<Self> {
        let fitting = self.all()?.iter().copied().filter(|&code| clue.allows(code));
        Some(Self::listed(fitting.collect()))
    }

    /// `codes` are in order.
    pub(crate) fn listed(codes: Vec<Code>) -> Self {
        Self { count: codes.len(), codes }
    }

    /// How many there are, exactly.
    pub fn count(&self) -> usize {
        self.count
    }

    /// All of them in order, unless there are more than 131,072.
    pub fn all(&self) -> Option<&[Code]> {
        (self.codes.len() == self.count).then_some(&self.codes)
    }
}
