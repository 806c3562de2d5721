//! The best next guess.

use mastermind_core::{Code, Position};

use crate::analyst::Analyst;
use crate::{Cancelled, Candidates, Contradiction, Monitor};

/// The work that a hint may spend on a proof, where one is not promised.
const BUDGET: usize = 200_000_000;

/// What the clues of a position call for.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// A guess to play.
    Guess(Hint),
    /// Nothing: the last clue found this secret.
    Solved(Code),
    /// Nothing: the turns ran out with this many codes left.
    OutOfTurns(usize),
    /// A correction: no code fits.
    Contradiction(Contradiction),
}

/// A guess, and the case for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// How many codes fit the clues.
    pub remaining: usize,
    /// The guess to play.
    pub guess: Code,
    /// Whether the guess could be the secret. If not, it is a probe.
    pub possible: bool,
    /// How the guess was chosen.
    pub basis: Basis,
}

/// How a hint was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// No guess needs fewer guesses on average.
    Proven {
        /// The guesses still needed, this one included, summed over the remaining codes.
        total: u32,
    },
    /// One or two turns are too few to be sure of winning, and no guess wins more often.
    BestChance {
        /// How many of the remaining codes it finds in time.
        wins: usize,
    },
    /// Perfect play could run out of turns, so this guess makes the most parts.
    MostParts,
    /// A proof is over budget. No guess gives more information.
    OneStep,
    /// There are too many guesses to try. This is the best of a sample.
    Sample,
}

impl Hint {
    /// Whether the guess is proven to be a best one.
    pub fn is_exact(&self) -> bool {
        matches!(self.basis, Basis::Proven { .. } | Basis::BestChance { .. })
    }

    /// The mean number of guesses still needed, this one included, where it is proven.
    pub fn expected(&self) -> Option<f64> {
        match self.basis {
            Basis::Proven { total } => Some(f64::from(total) / self.remaining as f64),
            _ => None,
        }
    }
}

/// The best next guess for a position, whose clues must be legal under its rules.
pub fn hint(position: &Position, monitor: &Monitor) -> Result<Advice, Cancelled> {
    let Position { rules, clues, .. } = position;
    let candidates = Candidates::find(*rules, clues, monitor)?;
    Ok(if candidates.count() == 0 {
        Advice::Contradiction(Contradiction::find(*rules, clues, monitor)?)
    } else if position.is_won() {
        Advice::Solved(candidates.codes[0])
    } else if position.turns_left() == Some(0) {
        Advice::OutOfTurns(candidates.count())
    } else {
        let analyst = Analyst::new(*rules, BUDGET, monitor);
        Advice::Guess(analyst.hint(clues, &candidates, position.turns_left())?)
    })
}
