//! Lower bounds from one pass over the guesses of a matrix.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};

use super::bound::{Bound, Fanout};
use super::matrix::{Matrix, Row};
use crate::kernel::{LANES, Lanes, Replies, Spread, Vector, for_each_size, lanes_of, spread};

/// A guess, as its column, with a bound on what it comes to if it is played first.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) column: usize,
    pub(super) total: u32,
}

/// The most secrets that one guess tells apart, and so the most that two turns find.
pub(super) struct Separated {
    pub(super) secrets: u32,
    /// Whether a possible secret does it.
    pub(super) by_secret: bool,
}

/// A pass of one set over a matrix.
pub(super) struct Scan<'a> {
    matrix: &'a Matrix,
    set: &'a [Row],
    /// The blocks after this one hold none of the set's secrets.
    last_secret: usize,
    /// How often a block was read.
    reads: usize,
}

impl<'a> Scan<'a> {
    pub(super) fn new(matrix: &'a Matrix, set: &'a [Row]) -> Self {
        Self { matrix, set, last_secret: usize::from(set[set.len() - 1]) / LANES, reads: 0 }
    }

    /// The work done, in rows of a block.
    pub(super) fn work(&self) -> usize {
        self.reads * (self.set.len() + 4) * self.matrix.replies.effort()
    }

    /// The bound from the most parts that any guess makes: 3n − reach.
    pub(super) fn by_parts(&mut self, inherited: Fanout) -> Bound {
        dispatch!(Level::new(), simd => self.by_parts_with(simd, inherited))
    }

    /// Visits the guesses whose parts have sizes that allow a total below the limit, in the order
    /// of their columns. `visit` returns the limit from then on.
    pub(super) fn by_sizes(
        &mut self,
        fanout: Fanout,
        limit: u32,
        visit: impl FnMut(Choice) -> u32,
    ) {
        dispatch!(Level::new(), simd => self.by_sizes_with(simd, fanout, limit, visit));
    }

    pub(super) fn separated(&mut self) -> Separated {
        dispatch!(Level::new(), simd => self.separated_with(simd))
    }

    /// The guesses whose parts exceed `room` by fewer than `limit` secrets in all. That excess is
    /// each choice's total.
    pub(super) fn by_overflow(&mut self, room: u32, limit: u32) -> Vec<Choice> {
        dispatch!(Level::new(), simd => self.by_overflow_with(simd, room, limit))
    }

    #[inline(always)]
    fn by_parts_with<S: Simd>(&mut self, simd: S, inherited: Fanout) -> Bound {
        let secrets = self.set.len() as u32;
        let most = inherited.reach.min(secrets.min(Replies::MAX as u32) as u8 + 1);
        let mut reach = 0;
        for (block, (rows, most_parts)) in self.matrix.blocks().enumerate() {
            if reach >= most
                || (block > self.last_secret && u32::from(reach) >= secrets.min(most_parts.into()))
            {
                break;
            }
            let Spread { parts, wins } = self.spread(simd, rows);
            if (parts + wins).simd_gt(reach).any_true() {
                reach = (parts + wins).reduce_max();
            }
        }
        let fanout = Fanout { branches: inherited.branches.min(reach), reach };
        // At 2n or less, the guess leaves no part of more than two secrets.
        Bound { exact: u32::from(reach) >= secrets, ..fanout.bound(self.set.len()) }
    }

    #[inline(always)]
    fn by_sizes_with<S: Simd>(
        &mut self,
        simd: S,
        fanout: Fanout,
        mut limit: u32,
        mut visit: impl FnMut(Choice) -> u32,
    ) {
        // A guess needs 3n − reach guesses, plus the excess of its parts over two and three turns.
        let base = 3 * self.set.len() as u32;
        let [_, two_turns, three_turns, _] = fanout.steps().map(byte);
        for (block, (rows, most_parts)) in self.matrix.blocks().enumerate() {
            let least_reach = byte((base + 1).saturating_sub(limit)).max(2);
            if least_reach > fanout.reach || (block > self.last_secret && least_reach > most_parts)
            {
                break;
            }
            let Spread { parts, wins } = self.spread(simd, rows);
            let reach = parts + wins;
            let lanes = reach.simd_ge(least_reach).to_bitmask();
            if lanes == 0 {
                continue;
            }
            let excess = if self.set.len() + 2 > usize::from(least_reach + two_turns) {
                self.excess(simd, rows, two_turns, three_turns)
            } else {
                Excess([u16x32::splat(simd, 0); 2])
            };
            let room = (limit + u32::from(fanout.reach)).saturating_sub(base);
            for lane in lanes_of(lanes & excess.below(room)) {
                let total = base - u32::from(reach[lane]) + excess.of(lane);
                let column = block * LANES + lane;
                if total < limit && column < self.matrix.guesses.len() {
                    limit = visit(Choice { column, total });
                }
            }
        }
    }

    #[inline(always)]
    fn separated_with<S: Simd>(&mut self, simd: S) -> Separated {
        // A probe lacks the winning reply.
        let by_probe = self.set.len().min(self.matrix.replies.count() - 1) as u8;
        let mut best = 0;
        for (block, (rows, most_parts)) in self.matrix.blocks().enumerate() {
            if block > self.last_secret && best / 2 >= by_probe.min(most_parts) {
                break;
            }
            let Spread { parts, wins } = self.spread(simd, rows);
            let merit = parts + parts + wins;
            if merit.simd_gt(best).any_true() {
                best = merit.reduce_max();
            }
        }
        Separated { secrets: (best / 2).into(), by_secret: best % 2 == 1 }
    }

    #[inline(always)]
    fn by_overflow_with<S: Simd>(&mut self, simd: S, room: u32, limit: u32) -> Vec<Choice> {
        let kept = (self.set.len() as u32 + 1).saturating_sub(limit);
        let least_parts = byte(kept.div_ceil(room)).max(2);
        let mut choices = Vec::new();
        for (block, (rows, most_parts)) in self.matrix.blocks().enumerate() {
            if block > self.last_secret && most_parts < least_parts {
                break;
            }
            let lanes = self.spread(simd, rows).parts.simd_ge(least_parts).to_bitmask();
            if lanes != 0 {
                let excess = self.excess(simd, rows, byte(room), u8::MAX);
                for lane in lanes_of(lanes & excess.below(limit)) {
                    choices.push(Choice { column: block * LANES + lane, total: excess.of(lane) });
                }
            }
        }
        choices.retain(|choice| choice.column < self.matrix.guesses.len());
        choices
    }

    /// How a block splits the set. A guess that the hard rule forbids makes no parts.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, rows: &'a [Lanes]) -> Spread<S> {
        self.reads += 1;
        let mut spread = spread(simd, self.matrix.replies, self.set, row_in(rows));
        if self.matrix.is_hard {
            spread.parts = spread.wins.simd_eq(0).select(Vector::splat(simd, 0), spread.parts);
        }
        spread
    }

    /// For each guess of a block, by how much its parts exceed `first`, and `second` once more.
    #[inline(always)]
    fn excess<S: Simd>(&mut self, simd: S, rows: &'a [Lanes], first: u8, second: u8) -> Excess<S> {
        self.reads += 2;
        let mut sums = [u16x32::splat(simd, 0); 2];
        for_each_size(
            simd,
            self.matrix.replies.count(),
            self.set,
            row_in(rows),
            #[inline(always)]
            |_, sizes| {
                let excess =
                    sizes.saturating_sub(first).saturating_add(sizes.saturating_sub(second));
                let (low, high) = excess.widen();
                sums = [sums[0] + low, sums[1] + high];
            },
        );
        Excess(sums)
    }
}

/// A number for each guess of a block.
struct Excess<S: Simd>([u16x32<S>; 2]);

impl<S: Simd> Excess<S> {
    #[inline(always)]
    fn below(&self, limit: u32) -> u64 {
        let limit = limit.min(u16::MAX.into()) as u16;
        self.0[0].simd_lt(limit).to_bitmask() | self.0[1].simd_lt(limit).to_bitmask() << 32
    }

    #[inline(always)]
    fn of(&self, lane: usize) -> u32 {
        self.0[lane / 32][lane % 32].into()
    }
}

#[inline(always)]
fn row_in<'a>(rows: &'a [Lanes]) -> impl Fn(&Row) -> &'a Lanes {
    |&row| &rows[usize::from(row)]
}

/// Sizes stop at 255 in the kernel, so what is compared with them does too.
fn byte(number: u32) -> u8 {
    number.min(u8::MAX.into()) as u8
}
