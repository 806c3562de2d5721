//! Lower bounds from one pass over every guess of a matrix.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};

use super::bound::{Bound, Fanout};
use super::matrix::{Matrix, Row};
use crate::kernel::{LANES, Lanes, Replies, Spread, Vector, for_each_size, lanes_of, spread};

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
        let Spread { parts, wins } = legal_spread(simd, matrix, set, rows);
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
        let Spread { parts, wins } = legal_spread(simd, matrix, set, rows);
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

/// The most secrets that one guess tells apart, and so the most that two turns find.
pub(super) struct Separated {
    pub(super) secrets: u32,
    /// Whether a possible secret does it.
    pub(super) by_secret: bool,
}

pub(super) fn separated(matrix: &Matrix, set: &[Row]) -> Separated {
    dispatch!(Level::new(), simd => separated_with(simd, matrix, set))
}

#[inline(always)]
fn separated_with<S: Simd>(simd: S, matrix: &Matrix, set: &[Row]) -> Separated {
    let last_secret = usize::from(set[set.len() - 1]) / LANES;
    // A probe lacks the winning reply.
    let by_probe = set.len().min(matrix.replies.count() - 1) as u8;
    let mut best = 0;
    for (block, (rows, most_parts)) in matrix.blocks().enumerate() {
        if block > last_secret && best / 2 >= by_probe.min(most_parts) {
            break;
        }
        let Spread { parts, wins } = legal_spread(simd, matrix, set, rows);
        let merit = parts + parts + wins;
        if merit.simd_gt(best).any_true() {
            best = merit.reduce_max();
        }
    }
    Separated { secrets: (best / 2).into(), by_secret: best % 2 == 1 }
}

/// The guesses whose parts exceed `room` by fewer than `limit` secrets in all. That excess is
/// each choice's total.
pub(super) fn by_overflow(matrix: &Matrix, set: &[Row], room: u32, limit: u32) -> Vec<Choice> {
    let room = room.min(u8::MAX.into()) as u8;
    let limit = limit.min(u16::MAX.into()) as u16;
    dispatch!(Level::new(), simd => by_overflow_with(simd, matrix, set, room, limit))
}

#[inline(always)]
fn by_overflow_with<S: Simd>(
    simd: S,
    matrix: &Matrix,
    set: &[Row],
    room: u8,
    limit: u16,
) -> Vec<Choice> {
    let last_secret = usize::from(set[set.len() - 1]) / LANES;
    let least_parts = (set.len() + 1).saturating_sub(limit.into()).div_ceil(room.into());
    // A part of 255 may be larger, so it rules nothing out.
    let least_parts = if room == u8::MAX { 2 } else { least_parts.clamp(2, 255) as u8 };
    let mut choices = Vec::new();
    for (block, (rows, most_parts)) in matrix.blocks().enumerate() {
        if block > last_secret && most_parts < least_parts {
            break;
        }
        let lanes = legal_spread(simd, matrix, set, rows).parts.simd_ge(least_parts).to_bitmask();
        if lanes == 0 {
            continue;
        }
        let mut excess = [u16x32::splat(simd, 0); 2];
        for_each_size(
            simd,
            matrix.replies,
            set,
            row_in(rows),
            #[inline(always)]
            |_, sizes| {
                let (low, high) = sizes.saturating_sub(room).widen();
                excess = [excess[0] + low, excess[1] + high];
            },
        );
        let lanes = lanes
            & (excess[0].simd_lt(limit).to_bitmask() | excess[1].simd_lt(limit).to_bitmask() << 32);
        let choice = |lane: usize| Choice {
            column: block * LANES + lane,
            total: excess[lane / 32][lane % 32].into(),
        };
        choices.extend(lanes_of(lanes).map(choice));
    }
    choices.retain(|choice| choice.column < matrix.guesses.len());
    choices
}

/// How a block splits `set`. A guess that the hard rule forbids makes no parts.
#[inline(always)]
fn legal_spread<S: Simd>(simd: S, matrix: &Matrix, set: &[Row], rows: &[Lanes]) -> Spread<S> {
    let mut spread = spread(simd, matrix.replies, set, row_in(rows));
    if matrix.is_hard {
        spread.parts = spread.wins.simd_eq(0).select(Vector::splat(simd, 0), spread.parts);
    }
    spread
}
