//! What playing on from a position comes to.

use std::iter::Sum;
use std::ops::Add;

use mastermind_core::Code;

/// The result of a strategy, summed over the secrets. The lesser of two is the better: fewer lost
/// games, then fewer guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    pub(crate) lost: u64,
    /// A lost game counts every turn that it had.
    pub(crate) guesses: u64,
}

impl Outcome {
    /// This many guesses, and no game lost.
    pub(crate) fn of(guesses: usize) -> Self {
        Self { lost: 0, guesses: guesses as u64 }
    }

    /// The outcome of best play if it is simply to guess one of the secrets after another.
    pub(crate) fn plain(secrets: usize, turns: Option<u8>) -> Option<Self> {
        let secrets = secrets as u64;
        match turns {
            Some(0) => Some(Self { lost: secrets, guesses: 0 }),
            Some(1) => Some(Self { lost: secrets - 1, guesses: secrets }),
            _ => (secrets <= 2).then(|| Self { lost: 0, guesses: 2 * secrets - 1 }),
        }
    }
}

impl Add for Outcome {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { lost: self.lost + other.lost, guesses: self.guesses + other.guesses }
    }
}

impl Sum for Outcome {
    fn sum<I: Iterator<Item = Self>>(outcomes: I) -> Self {
        outcomes.fold(Self::default(), Add::add)
    }
}

/// How far an outcome can be trusted, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// It rests on a sample or a fit.
    Estimated,
    /// A strategy loses just these games and needs about these guesses. There may be a better one.
    Attained,
    /// No strategy does better.
    Proven,
}

/// A guess, and the outcome of playing well after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) guess: Code,
    pub(crate) outcome: Outcome,
    pub(crate) certainty: Certainty,
}

impl Line {
    pub(crate) fn proven(guess: Code, outcome: Outcome) -> Self {
        Self { guess, outcome, certainty: Certainty::Proven }
    }

    pub(crate) fn is_proven(self) -> bool {
        self.certainty == Certainty::Proven
    }

    /// The mean guesses for each of this many secrets.
    pub(crate) fn mean(self, secrets: usize) -> f64 {
        self.outcome.guesses as f64 / secrets as f64
    }

    /// How many of the secrets best play wins, if that is certain.
    pub(crate) fn wins(self, secrets: usize, is_limited: bool) -> Option<usize> {
        let wins_all = self.certainty == Certainty::Attained && self.outcome.lost == 0;
        (self.is_proven() || wins_all || !is_limited).then(|| secrets - self.outcome.lost as usize)
    }
}

/// The turns that are left one guess later.
pub(crate) fn later(turns: Option<u8>) -> Option<u8> {
    turns.map(|turns| turns.saturating_sub(1))
}
