//! Picks the guess with the best split, looking one move ahead.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Code, Rules};

use crate::Criterion;
use crate::criterion::Hurdle;
use crate::kernel::{
    Block, Columns, LANES, Lanes, Replies, Scorer, for_each_size, lanes_of, spread,
};
use crate::symmetry::Symmetry;

/// From this many secrets on, it pays to list the distinct guesses before scoring them.
const LIST_FROM: usize = 128;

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
    let mut contest = Contest::new(rules, criterion, secrets);
    for guesses in [&Columns::new(rules, secrets.to_vec()), probes] {
        if secrets.len() >= LIST_FROM && symmetry.has_shuffles() && contest.hurdle.is_some() {
            contest.enter(&Columns::new(rules, symmetry.distinct(guesses)), symmetry);
        } else {
            contest.enter(guesses, symmetry);
        }
    }
    contest.best
}

/// The best guess so far, and the room to score more.
struct Contest {
    criterion: Criterion,
    replies: Replies,
    scorer: Scorer,
    rows: Vec<Lanes>,
    sizes: Vec<[u32; LANES]>,
    best: Code,
    rank: u64,
    /// `None` once the best guess can't be beaten.
    hurdle: Option<Hurdle>,
}

impl Contest {
    fn new(rules: Rules, criterion: Criterion, secrets: &[Code]) -> Self {
        let replies = Replies::new(rules);
        Self {
            criterion,
            replies,
            scorer: Scorer::new(rules, secrets),
            rows: vec![Lanes::ZERO; secrets.len()],
            sizes: vec![[0; LANES]; replies.count()],
            best: secrets[0],
            rank: u64::MAX,
            hurdle: Some(Hurdle { least_parts: 1, largest_part: u32::MAX }),
        }
    }

    fn enter(&mut self, guesses: &Columns, symmetry: &Symmetry) {
        dispatch!(Level::new(), simd => self.enter_with(simd, guesses, symmetry));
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
            let before = self.rank;
            for lane in lanes_of(self.contenders(simd, block, lanes, hurdle)) {
                let rank = self.criterion.rank(self.sizes.iter().map(|sizes| sizes[lane]));
                if rank < self.rank {
                    (self.best, self.rank) = (codes[lane], rank);
                }
            }
            if self.rank < before {
                self.hurdle =
                    self.criterion.hurdle(self.rank, self.rows.len(), self.replies.count());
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
