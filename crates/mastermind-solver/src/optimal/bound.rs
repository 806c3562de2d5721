//! What is known of the guesses that a set of secrets needs.

use crate::kernel::Replies;

/// The total of a set that can't be solved in the turns left. It is more than any real total.
pub(super) const IMPOSSIBLE: u32 = (1 << 19) - 1;

/// How many secrets can be found within `turns` if no guess has more `branches`: 1 + b + b² + …
pub(crate) fn capacity(branches: u8, turns: u8) -> u32 {
    (0..turns).fold(0, |found: u32, _| found.saturating_mul(branches.into()).saturating_add(1))
}

/// What is known of a set's total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bound {
    pub(super) total: u32,
    /// Whether the total is attained, and not only a lower bound.
    pub(super) exact: bool,
    pub(super) fanout: Fanout,
}

impl Bound {
    /// What this bound, found without a turn limit, says of the same set under one.
    pub(super) fn within(self, secrets: usize, turns: Option<u8>) -> Self {
        match turns {
            Some(turns) if secrets as u32 > capacity(self.fanout.branches, turns) => {
                Self { total: IMPOSSIBLE, exact: true, ..self }
            }
            // Perfect play rules out a secret with every guess, so it never needs more turns.
            Some(turns) if secrets > turns.into() => Self { exact: false, ..self },
            _ => self,
        }
    }

    /// The stronger of two bounds on one set.
    pub(super) fn or(self, other: Self) -> Self {
        if (other.total, other.exact) >= (self.total, self.exact) { other } else { self }
    }
}

/// Limits on how finely one guess can split a set, and so any of its subsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fanout {
    /// The most parts other than the win.
    pub(super) branches: u8,
    /// The most parts with the win counted twice: it saves two guesses where a part saves one.
    pub(super) reach: u8,
}

impl Fanout {
    pub(super) fn widest(replies: Replies) -> Self {
        Self { branches: replies.count() as u8 - 1, reach: replies.count() as u8 + 1 }
    }

    /// A secret past each of these counts needs one more guess.
    pub(super) fn steps(self) -> [u32; 4] {
        [1, u32::from(self.reach) - 1, capacity(self.branches, 3), capacity(self.branches, 4)]
    }

    /// The bound that follows from a set's size alone.
    pub(super) fn bound(self, secrets: usize) -> Bound {
        let secrets = secrets as u32;
        let total =
            secrets + self.steps().iter().map(|&step| secrets.saturating_sub(step)).sum::<u32>();
        Bound { total, exact: secrets <= 2, fanout: self }
    }
}
