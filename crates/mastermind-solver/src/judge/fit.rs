//! The outcome of a set of codes, told from its size alone.

use mastermind_core::{Pins, Rules};

use crate::criterion::bits;
use crate::outcome::Outcome;

/// The mean guesses for a set are about this, plus its bits over those that a guess yields.
const LAST_GUESS: f64 = 1.1;
/// A good guess yields about this share of the bits that evenly likely replies would.
const YIELD: f64 = 0.8;

/// A line through the mean guesses against the logarithm of the number of codes.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    bits_per_guess: f64,
    /// By about this factor, one more turn multiplies the codes that can be won.
    growth: f64,
}

impl Fit {
    pub(super) fn new(rules: Rules) -> Self {
        let replies = Pins::all(rules).count();
        Self { bits_per_guess: YIELD * bits(replies), growth: 0.65 * replies as f64 }
    }

    fn mean(self, codes: usize) -> f64 {
        LAST_GUESS + bits(codes) / self.bits_per_guess
    }

    /// So many turns that best play hardly ever needs more.
    pub(super) fn ample_turns(self, codes: usize) -> u8 {
        self.mean(codes) as u8 + 5
    }

    pub(super) fn outcome(self, codes: usize, turns: Option<u8>) -> Outcome {
        Outcome::plain(codes, turns).unwrap_or_else(|| {
            let turns = turns.unwrap_or(u8::MAX);
            let winnable = (1..turns.min(32)).fold(1.0, |won, _| won * self.growth) as u64;
            let mean = self.mean(codes).min(turns.into());
            let codes = codes as u64;
            Outcome { lost: codes.saturating_sub(winnable), guesses: (mean * codes as f64) as u64 }
        })
    }
}
