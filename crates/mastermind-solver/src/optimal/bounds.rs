//! Lower bounds on the guesses that a set of secrets needs.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};

use super::matrix::{Matrix, Row};
use crate::kernel::{LANES, Lanes, Replies, Spread, for_each_size, lanes_of, spread};

/// The total of a set that can't be solved in the turns left. It is more than any real total.
pub(super) const IMPOSSIBLE: u32 = (1 << 19) - 1;

/// How many secrets can be found within `turns` if no guess has more `branches`: 1 + b + b² + …
pub(crate) fn capacity(branches: u8, turns: u8) -> u32 {
    (0..turns).fold(0, |found: u32, _| found.saturating_mul(branches.into()).saturating_add(1))
}

/// What is known of a set's total.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bound {
    pub(super) total: u32,
    /// Whether the total is attained, and not only a lower bound.
    pub(super) exact: bool,
    pub(super) fanout: Fanout,
}

impl Bound {
    /// What this bound, found without a turn limit, says of the same set under one.
    pub(super) fn within(self, secrets: usize, turns: Option<u8>) -> Self {
        match turns {
            Some(turns) if secrets as u32 > capacity(self.fanout.branches, turns) => {
                Self { total: IMPOSSIBLE, exact: true, ..self }
            }
            // Perfect play rules out a secret with every guess, so it never needs more turns.
            Some(turns) if secrets > turns.into() => Self { exact: false, ..self },
            _ => self,
        }
    }

    /// The stronger of two bounds on one set.
    pub(super) fn or(self, other: Self) -> Self {
        if (other.total, other.exact) >= (self.total, self.exact) { other } else { self }
    }
}

/// Limits on how finely one guess can split a set, and so any of its subsets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fanout {
    /// The most parts other than the win.
    pub(super) branches: u8,
    /// The most parts with the win counted twice: it saves two guesses where a part saves one.
    pub(super) reach: u8,
}

impl Fanout {
    pub(super) fn widest(replies: Replies) -> Self {
        Self { branches: replies.count() as u8 - 1, reach: replies.count() as u8 + 1 }
    }

    /// A secret past each of these counts needs one more guess.
    fn steps(self) -> [u32; 4] {
        [1, u32::from(self.reach) - 1, capacity(self.branches, 3), capacity(self.branches, 4)]
    }

    /// The bound that follows from a set's size alone.
    pub(super) fn bound(self, secrets: usize) -> Bound {
        let secrets = secrets as u32;
        let total =
            secrets + self.steps().iter().map(|&step| secrets.saturating_sub(step)).sum::<u32>();
        Bound { total, exact: secrets <= 2, fanout: self }
    }
}

/// A guess, as its column, with a bound on the total if it is played first.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) column: usize,
    pub(super) total: u32,
}

/// The bound from the most parts that any guess makes: 3n − reach.
pub(super) fn by_parts(matrix: &Matrix, set: &[Row], inherited: Fanout) -> Bound {
    dispatch!(Level::new(), simd => by_parts_with(simd, matrix, set, inherited))
}

#[inline(always)]
fn by_parts_with<S: Simd>(simd: S, matrix: &Matrix, set: &[Row], inherited: Fanout) -> Bound {
    let secrets = set.len() as u32;
    let last_secret = usize::from(set[set.len() - 1]) / LANES;
    let most = inherited.reach.min(secrets.min(Replies::MAX as u32) as u8 + 1);
    let mut reach = 0;
    for (block, (rows, most_parts)) in matrix.blocks().enumerate() {
        if reach >= most
            || (block > last_secret && u32::from(reach) >= secrets.min(most_parts.into()))
        {
            break;
        }
        let Spread { parts, wins } = spread(simd, matrix.replies, set, row_in(rows));
        if (parts + wins).simd_gt(reach).any_true() {
            reach = (parts + wins).reduce_max();
        }
    }
    let fanout = Fanout { branches: inherited.branches.min(reach), reach };
    // At 2n or less, the guess leaves no part of more than two secrets.
    Bound { exact: u32::from(reach) >= secrets, ..fanout.bound(set.len()) }
}

#[inline(always)]
fn row_in<'a>(rows: &'a [Lanes]) -> impl Fn(&Row) -> &'a Lanes {
    |&row| &rows[usize::from(row)]
}

/// Visits the guesses whose parts have sizes that allow a total below the limit, in the order of
/// their columns. `visit` returns the limit from then on.
pub(super) fn by_sizes(
    matrix: &Matrix,
    set: &[Row],
    fanout: Fanout,
    limit: u32,
    visit: impl FnMut(Choice) -> u32,
) {
    dispatch!(Level::new(), simd => by_sizes_with(simd, matrix, set, fanout, limit, visit));
}

#[inline(always)]
fn by_sizes_with<S: Simd>(
    simd: S,
    matrix: &Matrix,
    set: &[Row],
    fanout: Fanout,
    mut limit: u32,
    mut visit: impl FnMut(Choice) -> u32,
) {
    // A guess needs 3n − reach guesses, plus the excess of its parts over two and three turns.
    let base = 3 * set.len() as u32;
    let last_secret = usize::from(set[set.len() - 1]) / LANES;
    let [_, two_turns, three_turns, _] = fanout.steps().map(|step| step.min(u8::MAX.into()) as u8);
    for (block, (rows, most_parts)) in matrix.blocks().enumerate() {
        let least_reach = (base + 1).saturating_sub(limit).clamp(2, u8::MAX.into()) as u8;
        if least_reach > fanout.reach || (block > last_secret && least_reach > most_parts) {
            break;
        }
        let Spread { parts, wins } = spread(simd, matrix.replies, set, row_in(rows));
        let reach = parts + wins;
        let lanes = reach.simd_ge(least_reach).to_bitmask();
        if lanes == 0 {
            continue;
        }
        let mut excess = [u16x32::splat(simd, 0); 2];
        if set.len() + 2 > usize::from(least_reach + two_turns) {
            for_each_size(
                simd,
                matrix.replies,
                set,
                row_in(rows),
                #[inline(always)]
                |_, sizes| {
                    let past_two = sizes.saturating_sub(two_turns);
                    let (low, high) =
                        past_two.saturating_add(sizes.saturating_sub(three_turns)).widen();
                    excess = [excess[0] + low, excess[1] + high];
                },
            );
        }
        let room =
            (limit + u32::from(fanout.reach)).saturating_sub(base).min(u16::MAX.into()) as u16;
        let lanes = lanes
            & (excess[0].simd_lt(room).to_bitmask() | excess[1].simd_lt(room).to_bitmask() << 32);
        for lane in lanes_of(lanes) {
            let total = base - u32::from(reach[lane]) + u32::from(excess[lane / 32][lane % 32]);
            let column = block * LANES + lane;
            if total < limit && column < matrix.guesses.len() {
                limit = visit(Choice { column, total });
            }
        }
    }
}
