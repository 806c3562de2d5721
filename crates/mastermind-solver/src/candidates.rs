//! The codes that fit a list of clues.

use mastermind_core::{Clue, Code, Rules, mix};

use crate::kernel::lanes_of;
use crate::sieve::{Sieve, Sifted};
use crate::{Cancelled, Monitor};

/// Up to this many codes are listed.
pub(crate) const MAX_LISTED: usize = 1 << 17;
/// Of more, a sample of this size is kept.
pub(crate) const SAMPLE: usize = 1 << 12;

/// The codes that could still be the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    count: usize,
    /// In order: all of them, or an even sample.
    pub(crate) codes: Vec<Code>,
}

impl Candidates {
    /// Finds the codes that fit every clue.
    pub fn find(rules: Rules, clues: &[Clue], monitor: &Monitor) -> Result<Self, Cancelled> {
        // One pass counts the codes in each run, and a second picks out the wanted ones by rank.
        let sieve = Sieve::new(rules, clues, false);
        let add = |count: &mut usize, sifted: &Sifted<'_>| {
            *count += sifted.flawless.count_ones() as usize;
        };
        let (mut firsts, mut count) = (vec![0], 0);
        for in_run in sieve.fold(monitor, |_| Some(0), add)? {
            count += in_run;
            firsts.push(count);
        }
        let wanted: Vec<usize> =
            spaced(count, if count <= MAX_LISTED { count } else { SAMPLE }).collect();

        let start = |run: usize| {
            let [from, to] =
                [run, run + 1].map(|run| wanted.partition_point(|&rank| rank < firsts[run]));
            (from < to).then(|| (firsts[run], &wanted[from..to], Vec::new()))
        };
        let runs = sieve.fold(monitor, start, |(rank, wanted, codes), sifted| {
            let next = *rank + sifted.flawless.count_ones() as usize;
            while let Some((&first, rest)) =
                wanted.split_first().filter(|&(&first, _)| first < next)
            {
                let lane = lanes_of(sifted.flawless).nth(first - *rank);
                codes.extend(lane.and_then(|lane| sifted.block.code(rules, lane)));
                *wanted = rest;
            }
            *rank = next;
        })?;
        Ok(Self { count, codes: runs.into_iter().flat_map(|(_, _, codes)| codes).collect() })
    }

    /// Those that also fit `clues`, if all are listed.
    pub(crate) fn narrowed(&self, clues: &[Clue]) -> Option<Self> {
        let fitting =
            self.all()?.iter().filter(|&&code| clues.iter().all(|clue| clue.allows(code)));
        Some(Self::from(fitting.copied().collect::<Vec<_>>()))
    }

    /// How many there are, exactly.
    pub fn count(&self) -> usize {
        self.count
    }

    /// All of them in order, unless there are more than 131,072.
    pub fn all(&self) -> Option<&[Code]> {
        (self.codes.len() == self.count).then_some(&self.codes)
    }
}

impl From<Vec<Code>> for Candidates {
    fn from(codes: Vec<Code>) -> Self {
        Self { count: codes.len(), codes }
    }
}

/// How many codes fit no clue, the first clue, the first two, and so on.
pub(crate) fn counts(
    rules: Rules,
    clues: &[Clue],
    monitor: &Monitor,
) -> Result<Vec<usize>, Cancelled> {
    let runs = Sieve::new(rules, clues, false).fold(
        monitor,
        |_| Some(vec![0u16; clues.len()]),
        |counts, sifted| {
            let mut left = sifted.block.filled;
            for (count, fit) in counts.iter_mut().zip(sifted.fits) {
                left &= fit;
                *count += left.count_ones() as u16;
            }
        },
    )?;
    let after =
        (0..clues.len()).map(|clue| runs.iter().map(|counts| usize::from(counts[clue])).sum());
    Ok([rules.code_count()].into_iter().chain(after).collect())
}

/// Up to `size` ranks below `count`, in order, one from each equal stretch. A fixed step would
/// fall in with the order of the codes and always pick the same last pegs.
pub(crate) fn spaced(count: usize, size: usize) -> impl Iterator<Item = usize> {
    let (count, size) = (count as u64, size.min(count) as u64);
    (0..size).map(move |stretch| {
        let (start, end) = (stretch * count / size, (stretch + 1) * count / size);
        (start + mix(stretch) % (end - start)) as usize
    })
}
