//! Perfect play, proven by branch and bound.
//!
//! `search` finds totals. This file is its entrance, and reads guesses and whole strategies off
//! the totals. Totals don't depend on the order of the search, and so neither does anything else.

mod bounds;
mod budget;
mod known;
mod matrix;
mod search;

use mastermind_core::{Code, Rules};
use rayon::prelude::*;

pub(crate) use self::bounds::capacity;
use self::bounds::{Fanout, IMPOSSIBLE};
pub(crate) use self::budget::{Budget, Stop};
pub(crate) use self::known::Known;
use self::matrix::{Matrix, Row};
use self::search::Node;
use crate::kernel::Columns;
use crate::symmetry::Symmetry;
use crate::{Monitor, Tree};

/// What the positions of one job share.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(crate) rules: Rules,
    /// Every legal guess.
    pub(crate) guesses: &'a Columns,
    pub(crate) known: &'a Known,
    pub(crate) budget: Option<&'a Budget>,
    pub(crate) monitor: &'a Monitor,
}

/// A position that is ready to be searched.
pub(crate) struct Proof<'a> {
    search: Search<'a>,
    matrix: Matrix,
    set: Vec<Row>,
    symmetry: Symmetry,
}

impl<'a> Proof<'a> {
    pub(crate) fn new(
        search: Search<'a>,
        secrets: &[Code],
        symmetry: Symmetry,
    ) -> Result<Self, Stop> {
        let matrix = search.matrix(secrets, &symmetry)?;
        Ok(Self { search, set: matrix.all_rows(), matrix, symmetry })
    }

    /// The least total of guesses over all secrets, with no turn limit.
    pub(crate) fn total(&self) -> Result<u32, Stop> {
        self.search.solve(self.root(None))
    }

    /// The first guess that attains `total` within `turns`, possible secrets before probes.
    pub(crate) fn best_guess(&self, total: u32, turns: Option<u8>) -> Result<Option<Code>, Stop> {
        let root = self.root(turns);
        let preference = |column| (column >= self.set.len(), self.matrix.guesses[column]);
        let column = self.search.first_attaining(root, total, preference)?;
        Ok(column.map(|column| self.matrix.guesses[column]))
    }

    /// The best strategy that always wins within `turns`, if there is one. An `opening` must be
    /// among the secrets.
    pub(crate) fn strategy(&self, opening: Option<Code>, turns: u8) -> Result<Option<Tree>, Stop> {
        let root = self.root(Some(turns));
        match self.matrix.guesses.iter().position(|&guess| Some(guess) == opening) {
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
