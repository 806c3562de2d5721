//! The outcome of a large set of codes, told from its size alone.
//!
//! `fit.tsv` has a line for each game that needs one. A test measures them, and can write them anew.

use mastermind_core::Rules;

use crate::criterion::bits;
use crate::outcome::Outcome;

/// A line through the mean guesses against the logarithm of the number of codes.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The mean guesses besides those that gather information.
    pub(super) base: f64,
    pub(super) bits_per_guess: f64,
}

impl Fit {
    /// The fit for a game with more codes than a forecast plays out.
    pub(super) fn of(rules: Rules) -> Option<Self> {
        let game = Self::key(rules);
        let row = include_str!("fit.tsv").lines().find_map(|row| row.strip_prefix(&game))?;
        let (base, bits_per_guess) = row.split_once('\t')?;
        Some(Self { base: base.parse().ok()?, bits_per_guess: bits_per_guess.parse().ok()? })
    }

    /// How a game's row starts.
    pub(super) fn key(rules: Rules) -> String {
        format!("{}\t{}\t{}\t", rules.pegs(), rules.colors().len(), rules.repeats())
    }

    pub(super) fn outcome(self, codes: usize, turns: Option<u8>) -> Outcome {
        let turns = turns.map_or(f64::INFINITY, f64::from);
        let mean = self.base + bits(codes) / self.bits_per_guess;
        // The last guess can only name a code, so it is the others that must tell it apart.
        let missing_bits = bits(codes) - (turns - 1.0) * self.bits_per_guess;
        let won = match missing_bits {
            ..=0.0 => codes as u64,
            _ => (codes as f64 / power_of_two(missing_bits)) as u64,
        };
        Outcome { lost: codes as u64 - won, guesses: (mean.min(turns) * codes as f64) as u64 }
    }
}

/// 2 to the `exponent`, linear between whole ones, which is close enough and the same everywhere.
fn power_of_two(exponent: f64) -> f64 {
    (1u64 << exponent as u32) as f64 * (1.0 + exponent.fract())
}
