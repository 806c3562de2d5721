//! Scores guesses against a set of secrets, and keeps those with the best splits.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Code, Rules};

use super::Entrants;
use crate::Criterion;
use crate::criterion::Hurdle;
use crate::kernel::{Block, Columns, LANES, Lanes, Replies, Scorer, count_sizes, lanes_of, spread};
use crate::symmetry::{ColorFilter, Symmetry};

/// From this many secrets on, it pays to list the distinct guesses before scoring them.
const LIST_FROM: usize = 128;
/// From this many on, nearly every guess makes enough parts, so counting them first is wasted.
const SPREAD_BELOW: usize = 48;

/// A guess that has a place.
#[derive(Clone, Copy)]
pub(crate) struct Leader {
    pub(crate) rank: u64,
    pub(crate) guess: Code,
    /// Whether it is from an earlier round, and so wins every tie.
    is_settled: bool,
}

/// The best guesses so far, and the room to score more.
pub(crate) struct Contest {
    pub(super) rules: Rules,
    pub(super) criterion: Criterion,
    replies: Replies,
    scorer: Scorer,
    rows: Vec<Lanes>,
    sizes: Vec<[u32; LANES]>,
    places: usize,
    leaders: Vec<Leader>,
    /// The rank that was last to be beaten, and what that takes, if it can be done.
    hurdle: (u64, Option<Hurdle>),
}

impl Contest {
    /// A contest for this many `places`. Of guesses that tie only one gets a place: that of the
    /// earliest round, and then the first in order.
    pub(crate) fn new(rules: Rules, criterion: Criterion, secrets: &[Code], places: usize) -> Self {
        let replies = Replies::new(rules);
        Self {
            rules,
            criterion,
            replies,
            scorer: Scorer::new(rules, secrets),
            rows: vec![Lanes::ZERO; secrets.len()],
            sizes: Vec::new(),
            places,
            leaders: Vec::with_capacity(places + 1),
            hurdle: (u64::MAX, Some(Hurdle { least_parts: 1, largest_part: u32::MAX })),
        }
    }

    /// The guesses that have a place, the best first.
    pub(crate) fn leaders(&self) -> &[Leader] {
        &self.leaders
    }

    /// Holds a round.
    pub(crate) fn enter(&mut self, guesses: &impl Entrants, symmetry: &Symmetry) {
        if self.hurdle(self.rank_to_beat(self.rules.nth_code(0))).is_some() {
            guesses.enter(self, symmetry);
        }
        self.leaders.iter_mut().for_each(|leader| leader.is_settled = true);
    }

    pub(super) fn secrets(&self) -> usize {
        self.rows.len()
    }

    /// Whether listing the distinct guesses saves more than it costs.
    pub(super) fn wants_list(&self, symmetry: &Symmetry) -> bool {
        self.secrets() >= LIST_FROM && symmetry.has_shuffles()
    }

    /// The rank that `guess`, or any later one, must be below to get a place.
    pub(super) fn rank_to_beat(&self, guess: Code) -> u64 {
        let last = self.leaders.get(self.places - 1);
        last.map_or(u64::MAX, |last| last.rank + u64::from(!last.is_settled && guess < last.guess))
    }

    /// For each guess of a block, how many secrets give it all pins, one less, and so on.
    pub(super) fn count_by_pins(&mut self, block: Block<'_>) -> &[[u32; LANES]] {
        self.sizes.resize(self.rules.pegs() + 1, [0; LANES]);
        dispatch!(Level::new(), simd => {
            self.scorer.score_missing(simd, block, &mut self.rows);
            count_sizes(simd, &self.rows, &mut self.sizes);
        });
        &self.sizes
    }

    /// Scores some blocks of `guesses`, none of which comes before `first`.
    pub(super) fn score(
        &mut self,
        guesses: &Columns,
        blocks: Range<usize>,
        first: Code,
        filter: &ColorFilter,
    ) {
        dispatch!(Level::new(), simd => self.score_with(simd, guesses, blocks, first, filter));
    }

    #[inline(always)]
    fn score_with<S: Simd>(
        &mut self,
        simd: S,
        guesses: &Columns,
        blocks: Range<usize>,
        first: Code,
        filter: &ColorFilter,
    ) {
        let mut rank_to_beat = self.rank_to_beat(first);
        for block in blocks {
            let Some(hurdle) = self.hurdle(rank_to_beat) else { return };
            let (codes, block) = guesses.block(block);
            let mut lanes = filter.lanes(simd, block);
            if lanes == 0 {
                continue;
            }
            self.scorer.score(simd, block, &mut self.rows);
            let by_parts = self.criterion == Criterion::MostParts;
            let mut parts = [0; LANES];
            if by_parts || self.secrets() < SPREAD_BELOW {
                let spread = spread(simd, self.replies, &self.rows, |row| row).parts;
                lanes &= spread.simd_ge(hurdle.least_parts as u8).to_bitmask();
                parts = *spread;
            }
            if lanes != 0 && !by_parts {
                lanes &= self.small_enough(simd, hurdle);
            }
            for lane in lanes_of(lanes) {
                let rank = match by_parts {
                    true => Criterion::rank_by_parts(parts[lane].into()),
                    false => self.criterion.rank(self.sizes.iter().map(|sizes| sizes[lane])),
                };
                if rank < rank_to_beat {
                    self.place(Leader { rank, guess: codes[lane], is_settled: false });
                    rank_to_beat = self.rank_to_beat(first);
                }
            }
        }
    }

    /// Counts the splits into `sizes`, and returns the lanes with no part too large.
    #[inline(always)]
    fn small_enough<S: Simd>(&mut self, simd: S, hurdle: Hurdle) -> u64 {
        self.sizes.resize(self.replies.count(), [0; LANES]);
        count_sizes(simd, &self.rows, &mut self.sizes);
        let mut largest = [0; LANES];
        for sizes in &self.sizes {
            for (largest, &size) in largest.iter_mut().zip(sizes) {
                *largest = size.max(*largest);
            }
        }
        let too_large = Lanes(largest.map(|size| u8::from(size > hurdle.largest_part)));
        too_large.load(simd).simd_eq(0).to_bitmask()
    }

    fn place(&mut self, new: Leader) {
        match self.leaders.binary_search_by_key(&new.rank, |leader| leader.rank) {
            Ok(tied) if !self.leaders[tied].is_settled && new.guess < self.leaders[tied].guess => {
                self.leaders[tied] = new;
            }
            Ok(_) => {}
            Err(place) => {
                self.leaders.insert(place, new);
                self.leaders.truncate(self.places);
            }
        }
    }

    #[inline(always)]
    fn hurdle(&mut self, rank: u64) -> Option<Hurdle> {
        if self.hurdle.0 != rank {
            self.hurdle = (rank, self.criterion.hurdle(rank, self.secrets(), self.replies.count()));
        }
        self.hurdle.1
    }
}

/// Ties go to the earlier guess if the list is in order.
impl Entrants for Columns {
    fn enter(&self, contest: &mut Contest, symmetry: &Symmetry) {
        let listed = contest.wants_list(symmetry);
        let listed = listed.then(|| Self::new(contest.rules, symmetry.distinct(self)));
        let guesses = listed.as_ref().unwrap_or(self);
        if let Some(&last) = guesses.codes().last() {
            // No guess beats a tied one that was scored before it, just as the last one wouldn't.
            contest.score(guesses, 0..guesses.blocks().len(), last, &symmetry.color_filter());
        }
    }
}
