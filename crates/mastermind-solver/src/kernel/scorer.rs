//! The replies that a block of guesses earns.

use std::array::from_fn;

use fearless_simd::prelude::*;
use mastermind_core::{Code, Color, Rules};

use super::{Block, Lanes, Replies, Vector, table};

/// What one peg of a secret adds to a reply. Secrets share most of their terms, so each term is
/// worked out once per block, and a reply is then the sum of a term per peg.
#[derive(Clone, Copy)]
struct Term {
    place: u8,
    color: u8,
    /// The secret's earlier pegs of this color. A guess with more than that matches this peg.
    earlier: u8,
}

/// Scores blocks of guesses against a fixed list of secrets.
pub(crate) struct Scorer {
    pegs: usize,
    /// Looked up by the black pins, this leaves the reply's number once the sum is taken off.
    reply_bases: [u8; 16],
    terms: Vec<Term>,
    /// For each secret, an index into `terms` per peg.
    secrets: Vec<u16>,
    values: Vec<Lanes>,
}

/// A sum of terms has the black pins in its high four bits, and all pins in its low four.
const BLACK: u8 = 16;

impl Scorer {
    pub(crate) fn new(rules: Rules, secrets: &[Code]) -> Self {
        let mut terms = Vec::new();
        let mut known = [[[None; Code::MAX_PEGS]; Color::ALL.len()]; Code::MAX_PEGS];
        let mut indices = Vec::with_capacity(secrets.len() * rules.pegs());
        for secret in secrets {
            let mut seen = [0; Color::ALL.len()];
            for (place, color) in secret.pegs().iter().map(|color| color.index()).enumerate() {
                let earlier = seen[color];
                seen[color] += 1;
                indices.push(*known[place][color][usize::from(earlier)].get_or_insert_with(|| {
                    terms.push(Term { place: place as u8, color: color as u8, earlier });
                    terms.len() as u16 - 1
                }));
            }
        }
        let values = vec![Lanes::ZERO; terms.len()];
        let without_white = Replies::new(rules).without_white;
        let reply_bases =
            from_fn(|black| without_white[black].wrapping_add((BLACK + 1) * black as u8));
        Self { pegs: rules.pegs(), reply_bases, terms, secrets: indices, values }
    }

    /// Writes the numbers of the replies: a row of `out` for each secret.
    #[inline(always)]
    pub(crate) fn score<S: Simd>(&mut self, simd: S, block: Block<'_>, out: &mut [Lanes]) {
        self.write(simd, block, self.reply_bases, out);
    }

    /// Writes how many pegs earn no pin: a row of `out` for each secret.
    #[inline(always)]
    pub(crate) fn score_missing<S: Simd>(&mut self, simd: S, block: Block<'_>, out: &mut [Lanes]) {
        self.write(simd, block, from_fn(|black| BLACK * black as u8 + self.pegs as u8), out);
    }

    /// Writes the entry of `bases` for the black pins, less the sum of the terms.
    #[inline(always)]
    fn write<S: Simd>(&mut self, simd: S, block: Block<'_>, bases: [u8; 16], out: &mut [Lanes]) {
        let [zero, black] = [0, BLACK].map(|byte| Vector::splat(simd, byte));
        for (term, value) in self.terms.iter().zip(&mut self.values) {
            let in_place = block.places[usize::from(term.place)].load(simd).simd_eq(term.color);
            let count = block.counts[usize::from(term.color)].load(simd);
            value.store(in_place.select(black, zero) + count.saturating_sub(term.earlier).min(1));
        }
        // A constant length lets the compiler unroll the sum.
        match self.pegs {
            2 => self.sum::<S, 2>(simd, bases, out),
            3 => self.sum::<S, 3>(simd, bases, out),
            4 => self.sum::<S, 4>(simd, bases, out),
            5 => self.sum::<S, 5>(simd, bases, out),
            6 => self.sum::<S, 6>(simd, bases, out),
            7 => self.sum::<S, 7>(simd, bases, out),
            _ => self.sum::<S, 8>(simd, bases, out),
        }
    }

    #[inline(always)]
    fn sum<S: Simd, const PEGS: usize>(&self, simd: S, bases: [u8; 16], out: &mut [Lanes]) {
        let bases = table(simd, bases);
        let values = self.values.as_slice();
        for (terms, row) in self.secrets.as_chunks::<PEGS>().0.iter().zip(out) {
            let mut sum = Vector::splat(simd, 0);
            for &term in terms {
                sum += values[usize::from(term)].load(simd);
            }
            row.store(bases.swizzle_dyn_within_blocks(sum >> BLACK.ilog2()) - sum);
        }
    }
}
