//! What the one-step strategies look for in a split.

use std::iter::{once, repeat_n};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// How a one-step strategy judges the sizes of the parts that a guess makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    /// The smallest largest part.
    Minimax,
    /// The most parts.
    MostParts,
    /// The least sum of squared sizes.
    ExpectedSize,
    /// The most information.
    Entropy,
}

/// What a split must have to beat a given rank.
#[derive(Clone, Copy)]
pub(crate) struct Hurdle {
    pub(crate) least_parts: usize,
    pub(crate) largest_part: u32,
}

impl Criterion {
    /// The rank of a split: the lower, the better.
    #[inline(always)]
    pub(crate) fn rank(self, sizes: impl Iterator<Item = u32>) -> u64 {
        match self {
            Self::Minimax => sizes.max().unwrap_or(0).into(),
            Self::MostParts => Self::rank_by_parts(sizes.filter(|&size| size > 0).count()),
            Self::ExpectedSize => sizes.map(|size| u64::from(size).pow(2)).sum(),
            Self::Entropy => sizes.map(remembered_n_log_n).sum(),
        }
    }

    /// The rank by [`Criterion::MostParts`].
    pub(crate) fn rank_by_parts(parts: usize) -> u64 {
        u64::from(u8::MAX) - parts as u64
    }

    /// The rank of a split that is made of smaller ones with these `ranks`.
    #[inline(always)]
    pub(crate) fn joined(self, ranks: impl Iterator<Item = u64>) -> u64 {
        let none = Self::rank_by_parts(0);
        match self {
            Self::Minimax => ranks.max().unwrap_or(0),
            Self::MostParts => ranks.fold(none, |joined, rank| joined + rank - none),
            Self::ExpectedSize | Self::Entropy => ranks.sum(),
        }
    }

    /// What a split of `codes` into at most `parts` needs to rank below `rank`, if one can.
    /// Every criterion is happiest with even parts, which makes those the case to test.
    pub(crate) fn hurdle(self, rank: u64, codes: usize, parts: usize) -> Option<Hurdle> {
        let least_parts = (1..=parts).find(|&parts| self.rank(even(codes, parts)) < rank)?;
        let (mut fits, mut too_large) = (codes.div_ceil(parts), codes + 1);
        while too_large - fits > 1 {
            let size = fits.midpoint(too_large);
            let best_case = once(size as u32).chain(even(codes - size, parts - 1));
            *if self.rank(best_case) < rank { &mut fits } else { &mut too_large } = size;
        }
        Some(Hurdle { least_parts, largest_part: fits as u32 })
    }
}

/// The sizes of the most even split of `codes` into `parts`.
pub(crate) fn even(codes: usize, parts: usize) -> impl Iterator<Item = u32> {
    let (size, larger) = ((codes / parts) as u32, codes % parts);
    repeat_n(size + 1, larger).chain(repeat_n(size, parts - larger))
}

#[inline(always)]
fn remembered_n_log_n(n: u32) -> u64 {
    /// One more than the value, or zero while that is unknown.
    static KNOWN: [AtomicU64; 1 << 14] = [const { AtomicU64::new(0) }; 1 << 14];
    let Some(known) = KNOWN.get(n as usize) else { return n_log_n(n) };
    known.load(Relaxed).checked_sub(1).unwrap_or_else(|| {
        let value = n_log_n(n);
        known.store(value + 1, Relaxed);
        value
    })
}

/// n·log₂ n in fixed point. The logarithm is summed over the prime factors, so that splits of
/// truly equal entropy tie, and uses only integers, so that every platform agrees.
#[cold]
fn n_log_n(n: u32) -> u64 {
    let (mut rest, mut factor, mut log) = (n, 2, 0);
    while rest > 1 {
        if rest % factor == 0 {
            rest /= factor;
            log += log2(factor);
        } else {
            factor = if factor * factor > rest { rest } else { factor + 1 };
        }
    }
    u64::from(n) * log
}

/// log₂ n, the same on every platform.
pub(crate) fn bits(n: usize) -> f64 {
    log2(n as u32) as f64 / BIT as f64
}

const FRACTION_BITS: u32 = 36;
/// One bit of information about one secret, in a rank by entropy.
pub(crate) const BIT: u64 = 1 << FRACTION_BITS;

/// Finds each binary digit by squaring.
fn log2(n: u32) -> u64 {
    const ONE: u32 = 62;
    let mut log = u64::from(n.ilog2());
    let mut mantissa = u64::from(n) << (ONE - n.ilog2());
    for _ in 0..FRACTION_BITS {
        mantissa = (u128::from(mantissa).pow(2) >> ONE) as u64;
        let digit = mantissa >> (ONE + 1);
        (log, mantissa) = (log << 1 | digit, mantissa >> digit);
    }
    log
}
