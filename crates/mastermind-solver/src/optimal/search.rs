//! The branch and bound itself.
//!
//! Every function takes a `limit`, and answers exactly only below it. Most guesses are refuted by
//! raising the bounds on their parts, in ever more costly stages, until the sum reaches the limit.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use mastermind_core::Code;
use rayon::prelude::*;

use super::bound::{Bound, Fanout, IMPOSSIBLE};
use super::matrix::{Matrix, Row};
use super::scan::{Choice, Scan};
use super::{Narrow, Search, Stop};
use crate::Criterion;
use crate::kernel::{Columns, LANES};
use crate::one_step::shortlist;
use crate::outcome::later;
use crate::symmetry::Symmetry;

/// From this many secrets on, a set is worth a bound from part sizes, ordering its guesses by
/// entropy, and threads.
pub(super) const LARGE: usize = 60;
/// From this many on, it is worth a matrix of its own, which is smaller and better sorted.
const OWN_MATRIX: usize = 100;
/// With fewer guesses than this, threads share the work within each guess too.
const SHARED_CHOICES: usize = 12;
/// With this few turns, it is quicker to ask whether every secret can be found than how soon.
pub(super) const TIGHT: u8 = 4;

/// A position in the search.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) matrix: &'a Matrix,
    /// The possible secrets, in order.
    pub(super) set: &'a [Row],
    pub(super) symmetry: &'a Symmetry,
    pub(super) turns: Option<u8>,
    /// Whether to use more threads.
    pub(super) parallel: bool,
}

impl<'a> Node<'a> {
    /// The position one guess later.
    pub(super) fn part(self, set: &'a [Row], symmetry: &'a Symmetry) -> Self {
        Self { set, symmetry, turns: later(self.turns), ..self }
    }

    /// The rank by entropy of the guess in `column`: the lower, the more promising.
    pub(super) fn entropy(self, column: usize) -> u64 {
        let sizes = self.matrix.sizes(column, self.set);
        Criterion::Entropy.rank(sizes.into_iter().take(self.matrix.replies.count()))
    }

    /// The order among equally good guesses: possible secrets first, then by their digits.
    pub(super) fn preference(self, column: usize) -> (bool, Code) {
        let fits = Row::try_from(column).is_ok_and(|row| self.set.binary_search(&row).is_ok());
        (!fits, self.matrix.guesses[column])
    }

    /// The least that `attempt` gives for a choice's column, or `limit` if none is below it.
    pub(super) fn least(
        self,
        choices: &[Choice],
        floor: u32,
        limit: u32,
        attempt: impl Fn(Self, usize, u32) -> Result<u32, Stop> + Sync,
    ) -> Result<u32, Stop> {
        let best = AtomicU32::new(limit);
        let attempt = |node, choice: &Choice| {
            let limit = best.load(Relaxed);
            if choice.total.max(floor) < limit {
                best.fetch_min(attempt(node, choice.column, limit)?, Relaxed);
            }
            Ok::<_, Stop>(())
        };
        if self.parallel && self.set.len() >= LARGE && choices.len() > 2 {
            // The first guess goes alone, to give the others a limit.
            attempt(self, &choices[0])?;
            let node = Node { parallel: choices.len() < SHARED_CHOICES, ..self };
            choices[1..].iter().par_bridge().try_for_each(|choice| attempt(node, choice))?;
        } else {
            choices.iter().try_for_each(|choice| attempt(self, choice))?;
        }
        Ok(best.into_inner())
    }
}

impl Search<'_> {
    /// The best bound to be had without looking two guesses ahead.
    pub(super) fn floor(&self, node: Node<'_>, inherited: Fanout) -> Result<Bound, Stop> {
        let Node { matrix, set, .. } = node;
        let key = matrix.key(set);
        if let Some(known) = self.known.get(key) {
            return Ok(known.within(set.len(), node.turns));
        }
        let mut bound = self.scan(node, |scan| scan.by_parts(inherited))?;
        if set.len() >= LARGE {
            let mut least = IMPOSSIBLE;
            self.scan(node, |scan| {
                scan.by_sizes(bound.fanout, least, |choice| {
                    least = choice.total;
                    least
                });
            })?;
            bound.total = bound.total.max(least);
        }
        self.known.put(key, bound);
        Ok(bound.within(set.len(), node.turns))
    }

    /// The total of the node's set if that is below `limit`, else a bound of at least `limit`.
    pub(super) fn total(&self, node: Node<'_>, floor: Bound, limit: u32) -> Result<Bound, Stop> {
        if floor.exact || floor.total >= limit {
            return Ok(floor);
        }
        let key = node.matrix.key(node.set);
        let turns = node.turns.filter(|&turns| node.set.len() > turns.into());
        let Some(turns) = turns else {
            let bound = self.branch(Node { turns: None, ..node }, floor, limit)?;
            self.known.put(key, bound);
            return Ok(bound);
        };
        let mut bound = self.known.get(key.within(turns)).map_or(floor, |known| floor.or(known));
        if !bound.exact && bound.total < limit {
            bound = self.total_within(node, turns, bound, limit)?;
            self.known.put(key.within(turns), bound);
        }
        Ok(bound)
    }

    /// A turn limit seldom costs anything, so this first tries for the total without one.
    fn total_within(
        &self,
        node: Node<'_>,
        turns: u8,
        floor: Bound,
        limit: u32,
    ) -> Result<Bound, Stop> {
        if turns <= TIGHT && self.lost(node, 1)? > 0 {
            return Ok(Bound { total: IMPOSSIBLE, exact: true, ..floor });
        }
        let unlimited = Node { turns: None, ..node };
        let free = self.total(unlimited, self.floor(unlimited, floor.fanout)?, limit)?;
        let mut bound = floor.or(Bound { exact: false, ..free });
        let most = u32::from(turns) * node.set.len() as u32;
        for limit in [limit.min(free.total + 1), limit.min(most + 1)] {
            if !bound.exact && bound.total < limit {
                bound = self.branch(node, bound, limit)?;
            }
        }
        Ok(if bound.total > most {
            Bound { total: IMPOSSIBLE, exact: true, ..bound }
        } else {
            bound
        })
    }

    /// Tries every guess that might do better than `limit`, the most promising first.
    fn branch(&self, node: Node<'_>, floor: Bound, limit: u32) -> Result<Bound, Stop> {
        self.focused(node, |node| {
            let mut choices = self.choices(node, floor.fanout, limit)?;
            if node.set.len() >= LARGE {
                self.monitor.advance(1);
                self.spend(choices.len() * node.set.len())?;
                choices.sort_by_cached_key(|choice| node.entropy(choice.column));
            } else {
                choices.sort_by_key(|choice| choice.total);
            }
            let total = node.least(&choices, floor.total, limit, |node, column, limit| {
                self.total_after(node, floor.fanout, column, limit)
            })?;
            Ok(Bound { total, exact: total < limit, ..floor })
        })
    }

    /// Calls `search` with the node's own symmetry and, if that pays, its own matrix.
    pub(super) fn focused<T>(
        &self,
        node: Node<'_>,
        search: impl FnOnce(Node<'_>) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let symmetry = &node.symmetry.among(node.matrix.codes(node.set));
        if node.set.len() < OWN_MATRIX || 2 * node.set.len() > node.matrix.secrets() {
            return search(Node { symmetry, ..node });
        }
        let secrets: Vec<Code> = node.matrix.codes(node.set).copied().collect();
        let matrix = &self.matrix(&secrets, symmetry)?;
        search(Node { matrix, set: &matrix.all_rows(), symmetry, ..node })
    }

    /// The distinct guesses whose part sizes allow a total below `limit`.
    pub(super) fn choices(
        &self,
        node: Node<'_>,
        fanout: Fanout,
        limit: u32,
    ) -> Result<Vec<Choice>, Stop> {
        if let Some(Narrow { width, probes }) = self.narrow_for(node.set) {
            let secrets: Vec<Code> = node.matrix.codes(node.set).copied().collect();
            let guesses = shortlist(self.rules, &secrets, probes, node.symmetry, width);
            let columns = guesses.iter().filter_map(|&guess| node.matrix.column_of(guess));
            self.monitor.check()?;
            return Ok(columns.map(|column| Choice { column, total: 0 }).collect());
        }
        let mut choices = Vec::new();
        let mut visited = 0;
        self.scan(node, |scan| {
            scan.by_sizes(fanout, limit, |choice| {
                visited += 1;
                if node.symmetry.is_first(node.matrix.guesses[choice.column]) {
                    choices.push(choice);
                }
                limit
            });
        })?;
        self.spend(16 * visited)?;
        Ok(choices)
    }

    /// The total when the guess in `column` is played first, or a bound of at least `limit`.
    pub(super) fn total_after(
        &self,
        node: Node<'_>,
        fanout: Fanout,
        column: usize,
        limit: u32,
    ) -> Result<u32, Stop> {
        self.spend(200 + 4 * node.set.len())?;
        let mut total = node.set.len() as u32;
        let mut rows = Vec::new();
        let mut open = Vec::with_capacity(node.matrix.replies.count());
        for set in node.matrix.split(column, node.set, &mut rows) {
            let bound =
                fanout.bound(set.len()).within(set.len(), node.part(set, node.symmetry).turns);
            total += bound.total;
            if !bound.exact {
                open.push((set, bound));
            }
        }

        // One step ahead, the largest parts have the most to add.
        open.sort_by_key(|(set, _)| Reverse(set.len()));
        for (set, bound) in &mut open {
            if total >= limit {
                return Ok(total);
            }
            total -= bound.total;
            *bound = bound.or(self.floor(node.part(set, node.symmetry), fanout)?);
            total += bound.total;
        }

        // In a search, the smallest add it most cheaply. The first steps up are also the cheapest
        // to prove, so every part is asked for a tenth of a guess per secret before any for more.
        let symmetry = node.symmetry.after(node.matrix.guesses[column]);
        for first_round in [true, false] {
            for (set, bound) in open.iter_mut().rev() {
                if total >= limit {
                    return Ok(total);
                }
                // A narrow search is too short to gain from being run twice.
                if first_round && self.narrow_for(set).is_some() {
                    continue;
                }
                total -= bound.total;
                let step = if first_round { 1 + set.len() as u32 / 10 } else { IMPOSSIBLE };
                let limit = (limit - total).min(bound.total + step);
                *bound = self.total(node.part(set, &symmetry), *bound, limit)?;
                total += bound.total;
            }
        }
        Ok(total)
    }

    pub(super) fn matrix(&self, secrets: &[Code], symmetry: &Symmetry) -> Result<Matrix, Stop> {
        let probes = symmetry.lasting().distinct(self.probes);
        self.spend((probes.len() + secrets.len()) * (32 + 8 * secrets.len() / LANES))?;
        Ok(Matrix::new(self.rules, secrets, &Columns::new(self.rules, probes)))
    }

    /// The limit on the guesses of `set`, if it has one.
    fn narrow_for(&self, set: &[Row]) -> Option<Narrow<'_>> {
        self.narrow.filter(|_| set.len() >= LARGE)
    }

    /// Runs a scan of the node's set, and pays for what it read.
    pub(super) fn scan<T>(
        &self,
        node: Node<'_>,
        scan: impl FnOnce(&mut Scan<'_>) -> T,
    ) -> Result<T, Stop> {
        let mut pass = Scan::new(node.matrix, node.set);
        let result = scan(&mut pass);
        self.spend(pass.work())?;
        Ok(result)
    }

    pub(super) fn spend(&self, work: usize) -> Result<(), Stop> {
        self.monitor.check()?;
        self.budget.as_ref().map_or(Ok(()), |budget| budget.spend(work))
    }
}
