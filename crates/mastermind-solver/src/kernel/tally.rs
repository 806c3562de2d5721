//! How each guess of a block splits a set of secrets, given a row of replies per secret.
//!
//! A lookup table has only 16 entries, so both tallies go through the replies a window at a time
//! and send every reply outside the window to an entry of zero.

use std::array::from_fn;

use fearless_simd::prelude::*;

use super::{LANES, Lanes, Replies, Vector, table};

/// The number of parts that each guess makes.
pub(crate) struct Spread<S: Simd> {
    /// The winning reply counts as a part.
    pub(crate) parts: Vector<S>,
    /// 1 where the guess is one of the secrets, else 0.
    pub(crate) wins: Vector<S>,
}

/// Counts parts by giving each reply a bit and collecting the bits.
#[inline(always)]
pub(crate) fn spread<'a, S: Simd, Row>(
    simd: S,
    replies: Replies,
    secrets: &'a [Row],
    row: impl Fn(&'a Row) -> &'a Lanes,
) -> Spread<S> {
    const WINDOW: u8 = 15;
    let low_bit = table(simd, [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
    let high_bit = table(simd, [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 0]);
    let zero = Vector::splat(simd, 0);
    let mut spread = Spread { parts: zero, wins: zero };
    let mut first = 0;
    while usize::from(first) < replies.count() {
        let (mut low, mut high) = (zero, zero);
        for secret in secrets {
            let entry = (row(secret).load(simd) - first).min(WINDOW);
            low |= low_bit.swizzle_dyn_within_blocks(entry);
            high |= high_bit.swizzle_dyn_within_blocks(entry);
        }
        spread.parts += low.count_ones() + high.count_ones();
        if first == Replies::WIN {
            spread.wins = low & 1;
        }
        first += WINDOW;
    }
    spread
}

/// Calls `visit` with each reply's number and the sizes of its parts, which stop at 255. A few
/// numbers past the last reply may follow, with sizes of zero.
#[inline(always)]
pub(crate) fn for_each_size<'a, S: Simd, Row>(
    simd: S,
    replies: usize,
    secrets: &'a [Row],
    row: impl Fn(&'a Row) -> &'a Lanes,
    mut visit: impl FnMut(usize, Vector<S>),
) {
    const WINDOW: usize = 8;
    // Two counters share each byte, and are emptied before either can overflow.
    const NIBBLE: u8 = 15;
    let zero = Vector::splat(simd, 0);
    let mut steps = [zero; WINDOW / 2];
    for (pair, step) in steps.iter_mut().enumerate() {
        *step = table(simd, from_fn(|entry| u8::from(entry / 2 == pair) << (entry % 2 * 4)));
    }
    for first in (0..replies).step_by(WINDOW) {
        let mut sizes = [zero; WINDOW];
        for secrets in secrets.chunks(NIBBLE.into()) {
            let mut pairs = [zero; WINDOW / 2];
            for secret in secrets {
                let entry = (row(secret).load(simd) - first as u8).min(WINDOW as u8);
                for (pair, step) in pairs.iter_mut().zip(steps) {
                    *pair += step.swizzle_dyn_within_blocks(entry);
                }
            }
            for ([even, odd], pair) in sizes.as_chunks_mut().0.iter_mut().zip(pairs) {
                *even = even.saturating_add(pair & NIBBLE);
                *odd = odd.saturating_add(pair >> 4);
            }
        }
        for (offset, sizes) in sizes.into_iter().enumerate() {
            visit(first + offset, sizes);
        }
    }
}

/// Writes the sizes of the parts for each reply's number, however large they are.
#[inline(always)]
pub(crate) fn count_sizes<S: Simd>(simd: S, rows: &[Lanes], sizes: &mut [[u32; LANES]]) {
    sizes.fill([0; LANES]);
    for rows in rows.chunks(u8::MAX.into()) {
        for_each_size(
            simd,
            sizes.len(),
            rows,
            |row| row,
            #[inline(always)]
            |reply, more| {
                if let Some(sizes) = sizes.get_mut(reply) {
                    for lane in 0..LANES {
                        sizes[lane] += u32::from(more[lane]);
                    }
                }
            },
        );
    }
}
