//! Picks the guess with the best split, looking one move ahead.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Code, Rules};

use crate::Criterion;
use crate::criterion::{BIT, Hurdle};
use crate::kernel::{
    Block, Columns, LANES, Lanes, Replies, Scorer, for_each_size, lanes_of, spread,
};
use crate::symmetry::Symmetry;

/// From this many secrets on, it pays to list the distinct guesses before scoring them.
const LIST_FROM: usize = 128;
/// About what one guess tells. A possible secret saves that much when it wins.
const GUESS: u64 = 3 * BIT;

/// The best of the `secrets` and the `probes`. Ties go to a secret, then to the earlier guess.
pub(crate) fn best_guess(
    rules: Rules,
    criterion: Criterion,
    secrets: &[Code],
    probes: &Columns,
    symmetry: &Symmetry,
) -> Code {
    if secrets.len() <= 2 {
        return secrets[0];
    }
    let mut contest = Contest::new(rules, criterion, secrets, 1);
    contest.enter(&Columns::new(rules, secrets.to_vec()), symmetry);
    contest.enter(probes, symmetry);
    contest.leaders[0].guess
}

/// Up to `width` guesses that tell the most, the best first. It depends on the secrets alone, since
/// of guesses that tell as much only the first is taken.
pub(crate) fn shortlist(
    rules: Rules,
    secrets: &[Code],
    probes: &Columns,
    symmetry: &Symmetry,
    width: usize,
) -> Vec<Code> {
    let mut leaders = Vec::new();
    for guesses in [&Columns::new(rules, secrets.to_vec()), probes] {
        let mut contest = Contest::new(rules, Criterion::Entropy, secrets, width);
        contest.enter(guesses, symmetry);
        leaders.extend(contest.leaders);
    }
    let head_start = |guess| if secrets.binary_search(guess).is_ok() { 0 } else { GUESS };
    let mut leaders: Vec<_> =
        leaders.iter().map(|led| (led.rank + head_start(&led.guess), led.guess)).collect();
    leaders.sort_unstable();
    leaders.dedup();
    leaders.iter().take(width).map(|&(_, guess)| guess).collect()
}

/// A guess that does well by a criterion.
#[derive(Clone, Copy)]
pub(crate) struct Leader {
    pub(crate) rank: u64,
    pub(crate) guess: Code,
}

/// The best guesses so far, and the room to score more.
pub(crate) struct Contest {
    rules: Rules,
    criterion: Criterion,
    replies: Replies,
    scorer: Scorer,
    rows: Vec<Lanes>,
    sizes: Vec<[u32; LANES]>,
    places: usize,
    leaders: Vec<Leader>,
    /// `None` once no guess can take a place.
    hurdle: Option<Hurdle>,
}

impl Contest {
    /// A contest for this many `places`. Of guesses that tie, only the first gets one.
    pub(crate) fn new(rules: Rules, criterion: Criterion, secrets: &[Code], places: usize) -> Self {
        let replies = Replies::new(rules);
        Self {
            rules,
            criterion,
            replies,
            scorer: Scorer::new(rules, secrets),
            rows: vec![Lanes::ZERO; secrets.len()],
            sizes: vec![[0; LANES]; replies.count()],
            places,
            leaders: Vec::with_capacity(places + 1),
            hurdle: Some(Hurdle { least_parts: 1, largest_part: u32::MAX }),
        }
    }

    /// The guesses that have a place, the best first.
    pub(crate) fn leaders(&self) -> &[Leader] {
        &self.leaders
    }

    pub(crate) fn enter(&mut self, guesses: &Columns, symmetry: &Symmetry) {
        let distinct;
        let mut guesses = guesses;
        if self.rows.len() >= LIST_FROM && symmetry.has_shuffles() && self.hurdle.is_some() {
            distinct = Columns::new(self.rules, symmetry.distinct(guesses));
            guesses = &distinct;
        }
        dispatch!(Level::new(), simd => self.enter_with(simd, guesses, symmetry));
    }

    /// The rank to beat.
    fn last_rank(&self) -> u64 {
        self.leaders.get(self.places - 1).map_or(u64::MAX, |leader| leader.rank)
    }

    #[inline(always)]
    fn enter_with<S: Simd>(&mut self, simd: S, guesses: &Columns, symmetry: &Symmetry) {
        let filter = symmetry.color_filter();
        for (codes, block) in guesses.blocks() {
            let Some(hurdle) = self.hurdle else { return };
            let lanes = filter.lanes(simd, block);
            if lanes == 0 {
                continue;
            }
            let before = self.last_rank();
            for lane in lanes_of(self.contenders(simd, block, lanes, hurdle)) {
                let rank = self.criterion.rank(self.sizes.iter().map(|sizes| sizes[lane]));
                if rank < self.last_rank()
                    && let Err(place) = self.leaders.binary_search_by_key(&rank, |led| led.rank)
                {
                    self.leaders.insert(place, Leader { rank, guess: codes[lane] });
                    self.leaders.truncate(self.places);
                }
            }
            if self.last_rank() < before {
                self.hurdle =
                    self.criterion.hurdle(self.last_rank(), self.rows.len(), self.replies.count());
            }
        }
    }

    /// Those of the `lanes` that clear the hurdle. If there are any, `sizes` holds their splits.
    #[inline(always)]
    fn contenders<S: Simd>(
        &mut self,
        simd: S,
        block: Block<'_>,
        lanes: u64,
        hurdle: Hurdle,
    ) -> u64 {
        self.scorer.score(simd, block, &mut self.rows);
        let parts = spread(simd, self.replies, &self.rows, |row| row).parts;
        let lanes = lanes & parts.simd_ge(hurdle.least_parts as u8).to_bitmask();
        if lanes == 0 {
            return 0;
        }
        self.sizes.fill([0; LANES]);
        for rows in self.rows.chunks(u8::MAX.into()) {
            for_each_size(
                simd,
                self.replies,
                rows,
                |row| row,
                #[inline(always)]
                |reply, more| {
                    if let Some(sizes) = self.sizes.get_mut(reply) {
                        for lane in 0..LANES {
                            sizes[lane] += u32::from(more[lane]);
                        }
                    }
                },
            );
        }
        let mut largest = [0; LANES];
        for sizes in &self.sizes {
            for (largest, &size) in largest.iter_mut().zip(sizes) {
                *largest = size.max(*largest);
            }
        }
        let too_large = Lanes(largest.map(|size| u8::from(size > hurdle.largest_part)));
        lanes & too_large.load(simd).simd_eq(0).to_bitmask()
    }
}
