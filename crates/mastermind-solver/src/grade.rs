//! How good a move was.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How a move and its reply changed the guesses to be expected.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    /// The guesses that the move cost against a best one, on average. It is zero for every best
    /// move, and can be negative only for one that gave up a chance to win.
    pub loss: f64,
    /// The guesses saved by this reply against the average one.
    pub luck: f64,
    /// The chance to win that the move gave up against a best one, from 0 to 1.
    pub given_up: f64,
    /// The move in a word.
    pub verdict: Verdict,
    /// Whether these figures are proven. If not, they are estimates.
    pub exact: bool,
}

/// A move in a word, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It cost nothing.
    Best,
    /// It cost under 0.1 guesses.
    Good,
    /// It cost under 0.3.
    Inaccuracy,
    /// It cost under 0.6, or gave up a chance to win of under a tenth.
    Mistake,
    /// It cost or gave up more.
    Blunder,
}

impl Verdict {
    pub(crate) fn of(loss: f64, given_up: f64) -> Self {
        let by_guesses = match loss {
            ..=0.0 => Self::Best,
            ..0.1 => Self::Good,
            ..0.3 => Self::Inaccuracy,
            ..0.6 => Self::Mistake,
            _ => Self::Blunder,
        };
        let by_chance = match given_up {
            ..=0.0 => Self::Best,
            ..0.1 => Self::Mistake,
            _ => Self::Blunder,
        };
        by_guesses.max(by_chance)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}
