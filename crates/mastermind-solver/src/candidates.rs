//! The codes that fit a list of clues.

use mastermind_core::{Clue, Code, Color, Rules, mix};

use crate::kernel::lanes_of;
use crate::sieve::Sieve;
use crate::{Cancelled, Monitor};

/// Up to this many codes are listed.
const MAX_LISTED: usize = 1 << 17;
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
        let sieve = Sieve::new(rules, clues, false);
        let counts = sieve.fold(
            monitor,
            |_| 0,
            |count, block| *count += block.flawless.count_ones() as usize,
        )?;
        let mut count = 0;
        let firsts: Vec<usize> = counts
            .iter()
            .map(|more| {
                count += more;
                count - more
            })
            .collect();
        let wanted: Vec<usize> =
            spaced(count, if count <= MAX_LISTED { count } else { SAMPLE }).collect();

        let start = |run: usize| {
            let wanted = &wanted[wanted.partition_point(|&rank| rank < firsts[run])..];
            (firsts[run], wanted, Vec::new())
        };
        let runs = sieve.fold(monitor, start, |(rank, wanted, codes), sifted| {
            let next = *rank + sifted.flawless.count_ones() as usize;
            if wanted.first().is_some_and(|&first| first < next) {
                for (lane, rank) in lanes_of(sifted.flawless).zip(*rank..) {
                    if wanted.first() == Some(&rank) {
                        *wanted = &wanted[1..];
                        codes.extend(rules.code(&sifted.block.pegs(lane).collect::<Vec<Color>>()));
                    }
                }
            }
            *rank = next;
        })?;
        Ok(Self { count, codes: runs.into_iter().flat_map(|(_, _, codes)| codes).collect() })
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
        |_| vec![0u16; clues.len()],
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
