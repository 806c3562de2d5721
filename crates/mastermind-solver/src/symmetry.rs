//! Guesses that split a set alike, so that only the first of them need be tried.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Clue, Code, Color, Rules};

use crate::kernel::{Block, Columns, Vector, lanes_of, table};

const COLORS: usize = Color::ALL.len();

/// A set of colors, a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct ColorSet(u16);

impl ColorSet {
    /// The colors that occur in `codes`.
    fn of<'a>(codes: impl IntoIterator<Item = &'a Code>) -> Self {
        let colors = codes.into_iter().flat_map(Code::pegs);
        Self(colors.fold(0, |set, color| set | 1 << color.index()))
    }

    fn contains(self, color: usize) -> bool {
        self.0 >> color & 1 == 1
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    fn take_first(&mut self) -> usize {
        let first = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        first
    }
}

/// A rearrangement of the places, with the renaming of played colors that undoes it on every
/// guess so far.
#[derive(Clone, Copy)]
struct Shuffle {
    places: [u8; Code::MAX_PEGS],
    colors: [u8; COLORS],
}

/// The renamings and rearrangements that leave the set of possible secrets as it is.
#[derive(Clone)]
pub(crate) struct Symmetry {
    repeats: bool,
    /// Colors not yet played are interchangeable.
    fresh: ColorSet,
    /// So are colors that are ruled out.
    dead: ColorSet,
    live: ColorSet,
    /// All but the identity, the mildest first.
    shuffles: Vec<Shuffle>,
}

impl Symmetry {
    /// No symmetry at all, as a sample has.
    pub(crate) fn none(rules: Rules) -> Self {
        let [fresh, dead] = [ColorSet::default(); 2];
        let live = ColorSet((1 << rules.colors().len()) - 1);
        Self { repeats: rules.repeats(), fresh, dead, live, shuffles: Vec::new() }
    }

    /// The symmetry of the `secrets` that fit `clues`.
    pub(crate) fn new(rules: Rules, clues: &[Clue], secrets: &[Code]) -> Self {
        let identity = Shuffle {
            places: std::array::from_fn(|place| place as u8),
            colors: std::array::from_fn(|color| color as u8),
        };
        let mut shuffles = vec![identity];
        for last in 1..rules.pegs() {
            for index in 0..shuffles.len() {
                for other in 0..last {
                    let mut shuffle = shuffles[index];
                    shuffle.places.swap(other, last);
                    shuffles.push(shuffle);
                }
            }
        }
        shuffles.remove(0);
        // Plain swaps rule out most guesses, so trying them first ends most checks early.
        shuffles.sort_by_key(|shuffle| (0..).zip(shuffle.places).filter(|(a, b)| a != b).count());
        let none = Self::none(rules);
        let start = Self { fresh: none.live, shuffles, ..none }.among(secrets);
        clues.iter().fold(start, |symmetry, clue| symmetry.after(clue.guess))
    }

    /// The symmetry that `guess` leaves.
    pub(crate) fn after(&self, guess: Code) -> Self {
        let shuffles = self.shuffles.iter().filter_map(|&shuffle| self.extend(shuffle, guess));
        let fresh = self.fresh.without(ColorSet::of([&guess]));
        Self { fresh, shuffles: shuffles.collect(), ..*self }
    }

    /// The symmetry once only `secrets` are left, which may rule out more colors.
    pub(crate) fn among<'a>(&self, secrets: impl IntoIterator<Item = &'a Code>) -> Self {
        let live = ColorSet::of(secrets);
        let dead = ColorSet(self.dead.0 | self.live.without(live).0);
        Self { fresh: self.fresh.without(dead), dead, live, ..self.clone() }
    }

    /// Only the part of the symmetry that no later guess can break.
    pub(crate) fn lasting(&self) -> Self {
        Self { fresh: ColorSet::default(), shuffles: Vec::new(), ..*self }
    }

    /// Whether places can be rearranged, which [`Symmetry::color_filter`] doesn't see.
    pub(crate) fn has_shuffles(&self) -> bool {
        !self.shuffles.is_empty()
    }

    /// Those of `guesses` that have no earlier equivalent.
    pub(crate) fn distinct(&self, guesses: &Columns) -> Vec<Code> {
        let filter = self.color_filter();
        let mut distinct = Vec::new();
        for (codes, block) in guesses.blocks() {
            let lanes = lanes_of(filter.passing(block));
            let is_first = |&guess: &Code| !self.has_shuffles() || self.is_first(guess);
            distinct.extend(lanes.map(|lane| codes[lane]).filter(is_first));
        }
        distinct
    }

    /// Whether no earlier guess is equivalent to this one.
    pub(crate) fn is_first(&self, guess: Code) -> bool {
        let pegs = guess.pegs();
        if self.fresh.0.count_ones() < 2 && self.dead.0.count_ones() < 2 && !self.has_shuffles() {
            return true;
        }
        let comes_earlier = |shuffle: &Shuffle| {
            let image = shuffle.places.iter().take(pegs.len());
            self.is_before(
                image.map(|&at| shuffle.colors[pegs[usize::from(at)].index()].into()),
                pegs,
            )
        };
        !self.is_before(pegs.iter().map(|color| color.index()), pegs)
            && !self.shuffles.iter().any(comes_earlier)
    }

    /// Whether `image`, with interchangeable colors renamed to come in order, precedes `pegs`.
    fn is_before(&self, image: impl Iterator<Item = usize>, pegs: &[Color]) -> bool {
        let (mut fresh, mut dead) = (self.fresh, self.dead);
        let mut renamed = [None; COLORS];
        let image = image.map(|color| match color {
            _ if self.fresh.contains(color) => {
                *renamed[color].get_or_insert_with(|| fresh.take_first())
            }
            _ if self.dead.contains(color) && self.repeats => { self.dead }.take_first(),
            _ if self.dead.contains(color) => dead.take_first(),
            _ => color,
        });
        image.lt(pegs.iter().map(|color| color.index()))
    }

    /// Renames the fresh colors of `guess` so that `shuffle` fixes it too, if that can be done.
    fn extend(&self, mut shuffle: Shuffle, guess: Code) -> Option<Shuffle> {
        let (mut sources, mut targets) = (self.fresh, self.fresh);
        for (to, &at) in guess.pegs().iter().zip(&shuffle.places) {
            let (from, to) = (guess.pegs()[usize::from(at)].index(), to.index());
            if sources.contains(from) && targets.contains(to) {
                shuffle.colors[from] = to as u8;
                sources = sources.without(ColorSet(1 << from));
                targets = targets.without(ColorSet(1 << to));
            } else if !(self.dead.contains(from) && self.dead.contains(to))
                && (sources.contains(from) || usize::from(shuffle.colors[from]) != to)
            {
                return None;
            }
        }
        Some(shuffle)
    }

    /// A test of whole blocks for the guesses that use interchangeable colors in order.
    pub(crate) fn color_filter(&self) -> ColorFilter {
        let ranks = |mut set: ColorSet, step: u8| {
            let mut ranks = [0; 16];
            for rank in 0..set.0.count_ones() as u8 {
                ranks[set.take_first()] = 1 + rank * step;
            }
            ranks
        };
        // With repeats one dead color does for all, so the others get ranks that are out of reach.
        ColorFilter([ranks(self.fresh, 1), ranks(self.dead, if self.repeats { 2 } else { 1 })])
    }
}

/// For each class of interchangeable colors, each color's rank in it, or 0.
pub(crate) struct ColorFilter([[u8; 16]; 2]);

impl ColorFilter {
    /// [`ColorFilter::lanes`] from outside the kernel.
    pub(crate) fn passing(&self, block: Block<'_>) -> u64 {
        dispatch!(Level::new(), simd => self.lanes(simd, block))
    }

    /// The lanes in which no color comes before the one ranked just below it.
    #[inline(always)]
    pub(crate) fn lanes<S: Simd>(&self, simd: S, block: Block<'_>) -> u64 {
        let zero = Vector::splat(simd, 0);
        let mut longest_step = zero;
        for ranks in self.0 {
            let mut highest = zero;
            for place in block.places {
                let rank = table(simd, ranks).swizzle_dyn_within_blocks(place.load(simd));
                longest_step = longest_step.max(rank.saturating_sub(highest));
                highest = highest.max(rank);
            }
        }
        longest_step.simd_le(1).to_bitmask() & block.filled
    }
}
