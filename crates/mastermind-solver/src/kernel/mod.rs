//! The vector kernel: one secret against 64 guesses at a time, a guess in each byte lane.
//!
//! It is written once, generic over the instruction set. A block has 64 lanes on every CPU, so
//! that results and budgets are the same everywhere.

mod columns;
mod scorer;
mod tally;
#[cfg(test)]
mod tests;

use std::iter::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use mastermind_core::{Pins, Rules};

pub(crate) use columns::{Block, Columns};
pub(crate) use scorer::Scorer;
pub(crate) use tally::{Spread, count_sizes, for_each_size, spread};

/// The guesses in a block.
pub(crate) const LANES: usize = 64;

/// A byte for each guess of a block, in a register.
pub(crate) type Vector<S> = u8x64<S>;

/// A byte for each guess of a block, in memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Lanes(pub(crate) [u8; LANES]);

impl Lanes {
    pub(crate) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd>(&mut self, vector: Vector<S>) {
        vector.store_array(&mut self.0);
    }
}

/// A table of 16 bytes, which `swizzle_dyn_within_blocks` looks each lane up in.
#[inline(always)]
pub(crate) fn table<S: Simd>(simd: S, entries: [u8; 16]) -> Vector<S> {
    Vector::block_splat(entries.simd_into(simd))
}

/// The lanes that are set in `mask`, in order.
pub(crate) fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let lane = mask.trailing_zeros() as usize;
        mask &= mask.wrapping_sub(1);
        (lane < LANES).then_some(lane)
    })
}

/// Numbers the replies of a game without gaps, from the win down to no pins.
#[derive(Clone, Copy)]
pub(crate) struct Replies {
    /// For each count of black pins, the number of the reply with no white ones.
    without_white: [u8; 16],
}

impl Replies {
    /// The number of the winning reply.
    pub(crate) const WIN: u8 = 0;
    /// How many replies the largest game has.
    pub(crate) const MAX: usize = 44;

    pub(crate) fn new(rules: Rules) -> Self {
        let mut without_white = [Self::WIN; 16];
        for (wrong, black) in (1..).zip((0..rules.pegs()).rev()) {
            // One wrong peg can't earn a white pin.
            without_white[black] =
                without_white[black + 1] + if wrong == 1 { 1 } else { wrong + 1 };
        }
        Self { without_white }
    }

    pub(crate) fn count(self) -> usize {
        usize::from(self.without_white[0]) + 1
    }

    /// How much longer a tally takes than in the usual games.
    pub(crate) fn effort(self) -> usize {
        self.count().div_ceil(30)
    }

    pub(crate) fn number(self, pins: Pins) -> u8 {
        self.without_white[usize::from(pins.black)] - pins.white
    }
}
