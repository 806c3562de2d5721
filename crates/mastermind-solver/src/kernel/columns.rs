//! Codes laid out for the kernel.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Code, Color, Rules};

use super::{LANES, Lanes, Vector};

/// A list of codes, with a column of bytes for each place and for each color.
pub(crate) struct Columns {
    pegs: usize,
    width: usize,
    codes: Vec<Code>,
    columns: Vec<Lanes>,
}

/// The columns of up to 64 codes.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    /// For each place, the index of the color there.
    pub(crate) places: &'a [Lanes],
    /// For each color, how many pegs have it.
    pub(crate) counts: &'a [Lanes],
    /// The lanes that hold a code. The others repeat the last one.
    pub(crate) filled: u64,
}

impl Columns {
    pub(crate) fn new(rules: Rules, codes: Vec<Code>) -> Self {
        let (pegs, width) = (rules.pegs(), rules.pegs() + rules.colors().len());
        let mut columns = vec![Lanes::ZERO; codes.len().div_ceil(LANES) * width];
        for (codes, block) in codes.chunks(LANES).zip(columns.chunks_mut(width)) {
            let (places, counts) = block.split_at_mut(pegs);
            for (place, Lanes(column)) in places.iter_mut().enumerate() {
                column.fill(codes[codes.len() - 1].pegs()[place].index() as u8);
                for (byte, code) in column.iter_mut().zip(codes) {
                    *byte = code.pegs()[place].index() as u8;
                }
            }
            dispatch!(Level::new(), simd => count_colors(simd, places, counts));
        }
        Self { pegs, width, codes, columns }
    }

    /// Every code that the rules allow.
    pub(crate) fn all(rules: Rules) -> Self {
        Self::new(rules, rules.codes().collect())
    }

    /// The guesses to try besides those that fit: all, or none under the hard rule.
    pub(crate) fn probes(rules: Rules) -> Self {
        if rules.is_hard() { Self::new(rules, Vec::new()) } else { Self::all(rules) }
    }

    pub(crate) fn codes(&self) -> &[Code] {
        &self.codes
    }

    #[inline(always)]
    pub(crate) fn blocks(&self) -> impl ExactSizeIterator<Item = (&[Code], Block<'_>)> {
        (0..self.codes.len().div_ceil(LANES)).map(|index| self.block(index))
    }

    #[inline(always)]
    pub(crate) fn block(&self, index: usize) -> (&[Code], Block<'_>) {
        let codes = &self.codes[index * LANES..self.codes.len().min((index + 1) * LANES)];
        let (places, counts) = self.columns[index * self.width..][..self.width].split_at(self.pegs);
        (codes, Block { places, counts, filled: u64::MAX >> (LANES - codes.len()) })
    }
}

impl Block<'_> {
    /// The code in a lane, if the rules allow it.
    pub(crate) fn code(self, rules: Rules, lane: usize) -> Option<Code> {
        let color = |column: &Lanes| Color::ALL[usize::from(column.0[lane])];
        let pegs: [Color; Code::MAX_PEGS] =
            std::array::from_fn(|place| self.places.get(place).map_or(Color::Blue, color));
        rules.code(&pegs[..self.places.len()]).ok()
    }
}

#[inline(always)]
fn count_colors<S: Simd>(simd: S, places: &[Lanes], counts: &mut [Lanes]) {
    for (color, column) in (0..).zip(counts) {
        let mut count = Vector::splat(simd, 0);
        for place in places {
            count = place.load(simd).simd_eq(color as u8).select(count + 1, count);
        }
        column.store(count);
    }
}
