//! Perfect play, proven by branch and bound.
//!
//! `search` finds totals, and `short` finds what is lost when turns are too few. This file is their
//! entrance, and reads guesses and whole strategies off their results. Those don't depend on the
//! order of the search, and so neither does anything else.

mod bound;
mod budget;
mod known;
mod matrix;
mod scan;
mod search;
mod short;

use mastermind_core::{Code, Rules};
use rayon::prelude::*;

pub(crate) use self::bound::capacity;
use self::bound::{Fanout, IMPOSSIBLE};
use self::budget::Budget;
pub(crate) use self::budget::Stop;
use self::known::Known;
use self::matrix::{Matrix, Row};
use self::search::Node;
use crate::kernel::Columns;
use crate::one_step::Anagrams;
use crate::outcome::{Line, Outcome};
use crate::symmetry::Symmetry;
use crate::{Monitor, Tree};

/// What the positions of one job share.
pub(crate) struct Search<'a> {
    rules: Rules,
    /// Every guess that is legal without fitting.
    probes: &'a Columns,
    known: Known,
    budget: Option<Budget>,
    /// If large sets try only a few guesses, totals are upper bounds.
    narrow: Option<Narrow<'a>>,
    monitor: &'a Monitor,
}

#[derive(Clone, Copy)]
struct Narrow<'a> {
    width: usize,
    probes: &'a Anagrams,
}

impl<'a> Search<'a> {
    /// A search that remembers about `bytes` of results.
    pub(crate) fn new(
        rules: Rules,
        probes: &'a Columns,
        bytes: usize,
        monitor: &'a Monitor,
    ) -> Self {
        Self { rules, probes, known: Known::with_bytes(bytes), budget: None, narrow: None, monitor }
    }

    /// The same search, but it stops after this much `work`.
    pub(crate) fn within(self, work: usize) -> Self {
        Self { budget: Some(Budget::new(work)), ..self }
    }

    /// The same search, but a large set tries only this many of its secrets and the `probes`.
    pub(crate) fn narrowed(self, width: usize, probes: &'a Anagrams) -> Self {
        Self { narrow: Some(Narrow { width, probes }), ..self }
    }

    /// Starts the budget over with this much `work`.
    pub(crate) fn renew(&self, work: usize) {
        self.budget.iter().for_each(|budget| budget.renew(work));
    }
}

/// A position that is ready to be searched.
pub(crate) struct Proof<'a> {
    search: &'a Search<'a>,
    matrix: Matrix,
    set: Vec<Row>,
    symmetry: Symmetry,
}

impl<'a> Proof<'a> {
    pub(crate) fn new(
        search: &'a Search<'a>,
        secrets: &[Code],
        symmetry: Symmetry,
    ) -> Result<Self, Stop> {
        let matrix = search.matrix(secrets, &symmetry)?;
        Ok(Self { search, set: matrix.all_rows(), matrix, symmetry })
    }

    /// The outcome of best play.
    pub(crate) fn outcome(&self, turns: Option<u8>) -> Result<Outcome, Stop> {
        self.search.outcome(self.root(turns))
    }

    /// Whether some strategy finds every secret in time.
    pub(crate) fn wins_all(&self, turns: Option<u8>) -> Result<bool, Stop> {
        self.search.wins_all(self.root(turns))
    }

    /// Whether more turns would do no better.
    pub(crate) fn has_time(&self, turns: Option<u8>) -> Result<bool, Stop> {
        self.search.has_time(self.root(turns))
    }

    /// The first best guess, possible secrets before probes. It takes three turns or more.
    pub(crate) fn best(&self, turns: Option<u8>) -> Result<Line, Stop> {
        let root = self.root(turns);
        if self.wins_all(turns)? {
            let total = self.search.solve(root)?;
            let first = self.search.first_attaining(root, total, |column| root.preference(column));
            if let Some(column) = first? {
                return Ok(Line::proven(self.matrix.guesses[column], Outcome::of(total as usize)));
            }
        }
        self.least_losing(root, |_| true)
    }

    /// The same among the possible secrets alone.
    pub(crate) fn best_fitting(&self, turns: Option<u8>) -> Result<Line, Stop> {
        let root = self.root(turns);
        let fits = |column| column < self.set.len();
        let fanout = self.search.floor(root, Fanout::widest(self.matrix.replies))?.fanout;
        let mut columns: Vec<usize> = (0..self.set.len()).collect();
        columns.retain(|&column| self.symmetry.is_first(self.matrix.guesses[column]));
        columns.sort_by_cached_key(|&column| root.entropy(column));
        let (mut best, mut least) = (None, IMPOSSIBLE);
        for column in columns {
            let total = self.search.total_after(root, fanout, column, least)?;
            if total < least {
                (best, least) = (Some(self.matrix.guesses[column]), total);
            }
        }
        match best {
            Some(guess) => Ok(Line::proven(guess, Outcome::of(least as usize))),
            None => self.least_losing(root, fits),
        }
    }

    fn least_losing(&self, root: Node<'_>, allowed: impl Fn(usize) -> bool) -> Result<Line, Stop> {
        let (column, outcome) = self.search.least_losing(root, allowed)?;
        Ok(Line::proven(self.matrix.guesses[column], outcome))
    }

    /// The least total among the strategies that always win within `turns`, if there is one.
    pub(crate) fn total(&self, turns: u8) -> Result<Option<usize>, Stop> {
        let total = self.search.solve(self.root(Some(turns)))?;
        Ok((total < IMPOSSIBLE).then_some(total as usize))
    }

    /// The best strategy that always wins within `turns`, if there is one. An `opening` must be
    /// among the secrets.
    pub(crate) fn strategy(&self, opening: Option<Code>, turns: u8) -> Result<Option<Tree>, Stop> {
        let root = self.root(Some(turns));
        match opening.and_then(|guess| self.matrix.column_of(guess)) {
            Some(column) => self.search.strategy_after(root, column),
            None => self.search.strategy(root),
        }
    }

    fn root(&self, turns: Option<u8>) -> Node<'_> {
        Node {
            matrix: &self.matrix,
            set: &self.set,
            symmetry: &self.symmetry,
            turns,
            // Threads would make the work spent depend on their timing.
            parallel: self.search.budget.is_none(),
        }
    }
}

impl Search<'_> {
    fn solve(&self, node: Node<'_>) -> Result<u32, Stop> {
        let floor = self.floor(node, Fanout::widest(node.matrix.replies))?;
        Ok(self.total(node, floor, IMPOSSIBLE)?.total)
    }

    /// The column of the first guess, in the order of `key`, that attains `total`.
    fn first_attaining<K: Ord>(
        &self,
        node: Node<'_>,
        total: u32,
        key: impl Fn(usize) -> K,
    ) -> Result<Option<usize>, Stop> {
        let floor = self.floor(node, Fanout::widest(node.matrix.replies))?;
        let mut choices = self.choices(node, floor.fanout, total + 1)?;
        choices.sort_by_cached_key(|choice| key(choice.column));
        for choice in choices {
            if self.total_after(node, floor.fanout, choice.column, total + 1)? <= total {
                return Ok(Some(choice.column));
            }
        }
        Ok(None)
    }

    fn strategy(&self, node: Node<'_>) -> Result<Option<Tree>, Stop> {
        let total = self.solve(node)?;
        if total >= IMPOSSIBLE {
            return Ok(None);
        }
        // With one or two secrets, guessing the first is best.
        let column = match node.set {
            &[first] | &[first, _] => Some(first.into()),
            _ => self.first_attaining(node, total, |column| {
                (node.entropy(column), node.matrix.guesses[column])
            })?,
        };
        column.map_or(Ok(None), |column| self.strategy_after(node, column))
    }

    fn strategy_after(&self, node: Node<'_>, column: usize) -> Result<Option<Tree>, Stop> {
        let guess = node.matrix.guesses[column];
        let symmetry = node.symmetry.after(guess);
        let mut rows = Vec::new();
        let parts: Vec<_> = node.matrix.split(column, node.set, &mut rows).collect();
        let replies = parts.into_par_iter().map(|set| {
            let pins = guess.score(node.matrix.guesses[usize::from(set[0])]);
            let symmetry = symmetry.among(node.matrix.codes(set));
            Ok(self.strategy(node.part(set, &symmetry))?.map(|tree| (pins, tree)))
        });
        let replies: Option<Vec<_>> = replies.collect::<Result<_, Stop>>()?;
        let wins = node.matrix.codes(node.set).any(|&secret| secret == guess);
        Ok(replies.map(|replies| Tree::new(guess, wins, replies)))
    }
}
