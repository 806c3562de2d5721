//! A very good strategy for a game that is too large to prove.
//!
//! Most of the work is the optimal search, narrowed to a few guesses for each large set. The sets
//! at the top are too large for its matrix. There a still narrower search scouts the guesses, and
//! only the best of them get the full width.

use mastermind_core::{Code, Pins, Rules};
use rayon::prelude::*;

use crate::kernel::Columns;
use crate::one_step::{Anagrams, shortlist};
use crate::optimal::{Proof, Search, Stop, capacity};
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Monitor, Tree};

/// The most pairs of secret and guess that one matrix holds.
const MAX_PAIRS: usize = 1 << 25;
/// The table of known sets has this many bytes for each code and unit of width, up to a limit.
const KNOWN_BYTES: usize = 256;
const MAX_KNOWN_BYTES: usize = 512 << 20;
/// The scout has one part in this many of the width.
const SCOUT_SHARE: usize = 8;
/// One in this many of the guesses that it tries get the full width.
const FINALIST_SHARE: usize = 4;
/// The scout tries this many openings. Only one gets the full width, since each is a whole game.
const OPENINGS: usize = 3;

/// The guesses besides those that fit, laid out for matrices and for shortlists.
pub(crate) struct Probes {
    in_order: Columns,
    grouped: Anagrams,
}

impl Probes {
    pub(crate) fn new(rules: Rules, guesses: &[Code]) -> Self {
        Self {
            in_order: Columns::new(rules, guesses.to_vec()),
            grouped: Anagrams::new(rules, guesses),
        }
    }
}

pub(crate) struct Deep<'a> {
    rules: Rules,
    probes: &'a Probes,
    width: usize,
    search: Search<'a>,
    scout: Option<Box<Self>>,
}

/// A set of secrets on the way to its strategy.
#[derive(Clone, Copy)]
pub(crate) struct Branch<'a> {
    pub(crate) secrets: &'a [Code],
    pub(crate) symmetry: &'a Symmetry,
    pub(crate) turns: u8,
}

impl<'a> Deep<'a> {
    pub(crate) fn new(
        rules: Rules,
        probes: &'a Probes,
        width: usize,
        monitor: &'a Monitor,
    ) -> Self {
        let bytes = (rules.code_count() * width).saturating_mul(KNOWN_BYTES).min(MAX_KNOWN_BYTES);
        let search =
            Search::new(rules, &probes.in_order, bytes, monitor).narrowed(width, &probes.grouped);
        let scout = (width > 1)
            .then(|| Box::new(Self::new(rules, probes, width.div_ceil(SCOUT_SHARE), monitor)));
        Self { rules, probes, width, search, scout }
    }

    /// The best strategy found that always wins in time, starting with `guess` if that is given.
    pub(crate) fn strategy(
        &self,
        branch: Branch<'_>,
        guess: Option<Code>,
    ) -> Result<Option<Tree>, Stop> {
        if let Some(proof) = self.proof(branch)? {
            return proof.strategy(guess, branch.turns);
        }
        let guesses = guess.map_or_else(|| self.finalists(branch), |guess| Ok(vec![guess]))?;
        let guess = match guesses[..] {
            [only] => only,
            _ => match self.ranked(branch, &guesses)?.first() {
                Some(&(_, guess)) => guess,
                None => return Ok(None),
            },
        };
        let replies = self.for_parts(branch, guess, |part| {
            Ok(self.strategy(part, None)?.map(|tree| (guess.score(part.secrets[0]), tree)))
        })?;
        Ok(replies.map(|replies| Tree::new(guess, branch.secrets.contains(&guess), replies)))
    }

    /// The total of [`Deep::strategy`].
    fn total(&self, branch: Branch<'_>) -> Result<Option<usize>, Stop> {
        match self.proof(branch)? {
            Some(proof) => proof.total(branch.turns),
            None => {
                let ranked = self.ranked(branch, &self.finalists(branch)?)?;
                Ok(ranked.first().map(|&(total, _)| total))
            }
        }
    }

    /// The guesses that are worth the full width.
    fn finalists(&self, branch: Branch<'_>) -> Result<Vec<Code>, Stop> {
        let branches = Pins::all(self.rules).count() as u8 - 1;
        if branch.secrets.len() > capacity(branches, branch.turns) as usize {
            return Ok(Vec::new());
        }
        let Branch { secrets, symmetry, .. } = branch;
        let is_opening = secrets.len() == self.rules.code_count();
        let width = if is_opening { self.width.min(OPENINGS) } else { self.width };
        let guesses = shortlist(self.rules, secrets, &self.probes.grouped, symmetry, width);
        let Some(scout) = &self.scout else { return Ok(guesses) };
        let places = if is_opening { 1 } else { self.width.div_ceil(FINALIST_SHARE) };
        // The scout may run out of turns where the full width doesn't.
        let ranked = scout.ranked(Branch { turns: u8::MAX, ..branch }, &guesses)?;
        Ok(ranked.iter().take(places).map(|&(_, guess)| guess).collect())
    }

    /// The totals of those `guesses` that always win in time, the least first.
    fn ranked(&self, branch: Branch<'_>, guesses: &[Code]) -> Result<Vec<(usize, Code)>, Stop> {
        let mut ranked = Vec::new();
        for &guess in guesses {
            let totals = self.for_parts(branch, guess, |part| self.total(part))?;
            let total = totals.map(|totals| branch.secrets.len() + totals.iter().sum::<usize>());
            ranked.extend(total.map(|total| (total, guess)));
        }
        ranked.sort_unstable();
        Ok(ranked)
    }

    /// The results for the parts that `guess` makes, if each has one.
    fn for_parts<T: Send>(
        &self,
        branch: Branch<'_>,
        guess: Code,
        result: impl Fn(Branch<'_>) -> Result<Option<T>, Stop> + Sync,
    ) -> Result<Option<Vec<T>>, Stop> {
        let (symmetry, turns) = (branch.symmetry.after(guess), branch.turns.saturating_sub(1));
        let parts = split(self.rules, branch.secrets, guess);
        let result = |(_, secrets): &(_, Vec<Code>)| {
            result(Branch { secrets, symmetry: &symmetry.among(secrets), turns })
        };
        parts.par_iter().with_max_len(1).map(result).collect()
    }

    /// The narrow search for a set that is small enough.
    fn proof(&self, branch: Branch<'_>) -> Result<Option<Proof<'_>>, Stop> {
        let fits = branch.secrets.len() <= MAX_PAIRS / self.rules.code_count();
        fits.then(|| Proof::new(&self.search, branch.secrets, branch.symmetry.clone())).transpose()
    }
}
