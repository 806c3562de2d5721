//! Tests every code against a list of clues, without ever listing the codes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Clue, Code, Rules};
use rayon::prelude::*;

use crate::kernel::{Block, Columns, LANES, Lanes, Replies, Scorer, Vector};
use crate::{Cancelled, Monitor};

/// The codes are taken in runs that differ only in this many last pegs.
const RUN_PEGS: usize = 4;
/// Clues are scored this many at a time, since few blocks outlast the first of them.
const CLUES_AT_ONCE: usize = 4;

/// How a block of codes fared.
pub(crate) struct Sifted<'a> {
    pub(crate) block: Block<'a>,
    /// For each clue, the lanes that fit it. The list ends early once every lane has failed more
    /// clues than are tolerated.
    pub(crate) fits: &'a [u64],
    /// For each of those clues, the reply that its guess would earn from each lane.
    pub(crate) replies: &'a [Lanes],
    /// The lanes that fit every clue.
    pub(crate) flawless: u64,
    /// The lanes that fit all but one, if that is tolerated.
    pub(crate) one_off: u64,
    /// If any lane is flawless, the replies that each watched guess would earn.
    pub(crate) watched: &'a [Lanes],
}

pub(crate) struct Sieve<'a> {
    rules: Rules,
    clues: &'a [Clue],
    endings: Columns,
    tolerant: bool,
    watched: &'a [Code],
}

/// The scorers of one thread, with room for their replies.
struct Bench {
    clues: Vec<Scorer>,
    replies: Vec<Lanes>,
    watched: Scorer,
    watched_replies: Vec<Lanes>,
}

impl<'a> Sieve<'a> {
    /// A `tolerant` sieve also follows the codes that fail one clue.
    pub(crate) fn new(rules: Rules, clues: &'a [Clue], tolerant: bool) -> Self {
        let endings = Rules::new(rules.pegs().min(RUN_PEGS), rules.colors().len(), 1, true)
            .expect("valid rules stay valid with fewer pegs and with repeats");
        Self { rules, clues, endings: Columns::all(endings), tolerant, watched: &[] }
    }

    /// The same sieve, but it also scores these guesses against the codes that fit.
    pub(crate) fn watching(self, watched: &'a [Code]) -> Self {
        Self { watched, ..self }
    }

    /// Folds each run of codes into a value that `start` makes from the run's number. A run for
    /// which it makes none is skipped.
    pub(crate) fn fold<T: Send>(
        &self,
        monitor: &Monitor,
        start: impl Fn(usize) -> Option<T> + Sync,
        visit: impl Fn(&mut T, &Sifted<'_>) + Sync,
    ) -> Result<Vec<T>, Cancelled> {
        let bench = || {
            let guesses: Vec<Code> = self.clues.iter().map(|clue| clue.guess).collect();
            let scorer = |guesses| Scorer::new(self.rules, guesses);
            Bench {
                clues: guesses.chunks(CLUES_AT_ONCE).map(scorer).collect(),
                replies: vec![Lanes::ZERO; guesses.len()],
                watched: scorer(self.watched),
                watched_replies: vec![Lanes::ZERO; self.watched.len()],
            }
        };
        let sift = |bench: &mut Bench, run| {
            monitor.check()?;
            let mut value = start(run);
            if let Some(value) = &mut value {
                dispatch!(Level::new(), simd => self.sift(simd, bench, run, value, &visit));
            }
            Ok(value)
        };
        let runs = self.rules.with_repeats().code_count() / self.endings.codes().len();
        (0..runs).into_par_iter().map_init(bench, sift).filter_map(Result::transpose).collect()
    }

    #[inline(always)]
    fn sift<S: Simd, T>(
        &self,
        simd: S,
        bench: &mut Bench,
        run: usize,
        value: &mut T,
        visit: &impl Fn(&mut T, &Sifted<'_>),
    ) {
        let first = self.rules.with_repeats().nth_code(run * self.endings.codes().len());
        let beginning = &first.pegs()[..self.rules.pegs().saturating_sub(RUN_PEGS)];
        let mut places: Vec<Lanes> =
            first.pegs().iter().map(|color| Lanes([color.index() as u8; LANES])).collect();
        let begun = self
            .rules
            .colors()
            .iter()
            .map(|color| beginning.iter().filter(|&peg| peg == color).count() as u8);
        let begun: Vec<u8> = begun.collect();
        let mut counts = vec![Lanes::ZERO; begun.len()];
        let numbers = Replies::new(self.rules);
        let Bench { clues: scorers, replies, watched, watched_replies } = bench;
        let mut fits = Vec::with_capacity(self.clues.len());

        for (_, ending) in self.endings.blocks() {
            places[beginning.len()..].copy_from_slice(ending.places);
            let mut most = Vector::splat(simd, 0);
            for ((count, ending), &begun) in counts.iter_mut().zip(ending.counts).zip(&begun) {
                count.store(ending.load(simd) + begun);
                most = most.max(count.load(simd));
            }
            let legal = if self.rules.repeats() { u64::MAX } else { most.simd_le(1).to_bitmask() };
            let block = Block { places: &places, counts: &counts, filled: ending.filled & legal };

            let (mut flawless, mut one_off) = (block.filled, 0);
            fits.clear();
            let batches = self.clues.chunks(CLUES_AT_ONCE).zip(replies.chunks_mut(CLUES_AT_ONCE));
            for (scorer, (clues, replies)) in scorers.iter_mut().zip(batches) {
                if flawless | one_off == 0 {
                    break;
                }
                scorer.score(simd, block, replies);
                for (clue, replies) in clues.iter().zip(replies) {
                    let fit = replies.load(simd).simd_eq(numbers.number(clue.pins)).to_bitmask();
                    one_off = if self.tolerant { one_off & fit | flawless & !fit } else { 0 };
                    flawless &= fit;
                    fits.push(fit);
                }
            }
            if flawless != 0 && !self.watched.is_empty() {
                watched.score(simd, block, watched_replies);
            }
            let watched = &**watched_replies;
            visit(value, &Sifted { block, fits: &fits, replies, flawless, one_off, watched });
        }
    }
}
