//! Counts the codes that fit after each clue, and picks them out by rank.

use std::collections::HashSet;

use mastermind_core::{Clue, Code, Position, Rules};

use crate::kernel::lanes_of;
use crate::sieve::Sieve;
use crate::{Cancelled, Monitor};

/// The code at `rank`, from 0, among those that fit the position, if there are that many.
pub fn nth_fitting(
    position: &Position,
    rank: usize,
    monitor: &Monitor,
) -> Result<Option<Code>, Cancelled> {
    let census = Census::take(position.rules(), position.clues(), monitor)?;
    Ok(census.pick(position.clues().len(), &[rank], monitor)?.pop())
}

/// The result of one pass of the sieve, which serves every position of a game.
pub(crate) struct Census<'a> {
    rules: Rules,
    clues: &'a [Clue],
    counts: Vec<usize>,
    /// For each number of clues played, how many different ones they are.
    distinct: Vec<usize>,
    /// For each of the sieve's runs, its codes that fit no clue, the first, the first two distinct
    /// ones and so on, as long as there are any.
    runs: Vec<Vec<u16>>,
}

impl<'a> Census<'a> {
    pub(crate) fn take(
        rules: Rules,
        clues: &'a [Clue],
        monitor: &Monitor,
    ) -> Result<Self, Cancelled> {
        let (mut seen, mut sifted, mut distinct) = (HashSet::new(), Vec::new(), vec![0]);
        for &clue in clues {
            sifted.extend(seen.insert(clue).then_some(clue));
            distinct.push(sifted.len());
        }
        let start = |_| Some(Vec::new());
        let runs = Sieve::new(rules, &sifted, false).fold(monitor, start, |counts, sifted| {
            let mut left = sifted.block.filled;
            for (played, fit) in [u64::MAX].iter().chain(sifted.fits).enumerate() {
                left &= fit;
                match counts.get_mut(played) {
                    _ if left == 0 => break,
                    Some(count) => *count += left.count_ones() as u16,
                    None => counts.push(left.count_ones() as u16),
                }
            }
        })?;
        let mut sums = vec![0; sifted.len() + 1];
        for run in &runs {
            sums.iter_mut().zip(run).for_each(|(sum, &count)| *sum += usize::from(count));
        }
        let counts = distinct.iter().map(|&played| sums[played]).collect();
        Ok(Self { rules, clues, counts, distinct, runs })
    }

    /// How many codes fit no clue, the first clue, the first two, and so on.
    pub(crate) fn counts(&self) -> &[usize] {
        &self.counts
    }

    /// Those of the first `played` clues that ruled a code out. The others only cost time.
    pub(crate) fn informative(&self, played: usize) -> Vec<Clue> {
        let rows = self.clues[..played].iter().zip(self.counts.windows(2));
        rows.filter(|(_, counts)| counts[1] < counts[0]).map(|(&clue, _)| clue).collect()
    }

    /// The codes at these ascending `ranks` among those that fit the first `played` clues.
    pub(crate) fn pick(
        &self,
        played: usize,
        ranks: &[usize],
        monitor: &Monitor,
    ) -> Result<Vec<Code>, Cancelled> {
        let mut firsts = vec![0];
        for (index, run) in self.runs.iter().enumerate() {
            let count = run.get(self.distinct[played]).copied().unwrap_or(0);
            firsts.push(firsts[index] + usize::from(count));
        }
        let start = |run: usize| {
            let [from, to] =
                [run, run + 1].map(|run| ranks.partition_point(|&rank| rank < firsts[run]));
            (from < to).then(|| (firsts[run], &ranks[from..to], Vec::new()))
        };
        let clues = self.informative(played);
        let sieve = Sieve::new(self.rules, &clues, false);
        let runs = sieve.fold(monitor, start, |(rank, wanted, codes), sifted| {
            let next = *rank + sifted.flawless.count_ones() as usize;
            if wanted.first().is_some_and(|&first| first < next) {
                for (lane, rank) in lanes_of(sifted.flawless).zip(*rank..) {
                    if wanted.first() == Some(&rank) {
                        codes.extend(sifted.block.code(self.rules, lane));
                        *wanted = &wanted[1..];
                    }
                }
            }
            *rank = next;
        })?;
        Ok(runs.into_iter().flat_map(|(_, _, codes)| codes).collect())
    }
}
