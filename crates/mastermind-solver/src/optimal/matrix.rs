//! The replies of every useful guess to every secret of one position.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Code, Rules};

use super::known::Key;
use crate::kernel::{Columns, LANES, Lanes, Replies, Scorer, spread};

/// A secret, as its row in a [`Matrix`]. Guessing it is the column of the same number.
pub(super) type Row = u16;

/// A table of replies for one position, which also serves those that follow from it.
///
/// The columns are the secrets, then the probes, those that make the most parts first. No guess
/// makes more parts of a subset, so a scan for many parts can stop early.
pub(super) struct Matrix {
    pub(super) replies: Replies,
    /// Whether a set may guess only its own secrets.
    pub(super) is_hard: bool,
    pub(super) guesses: Vec<Code>,
    keys: Vec<Key>,
    /// A row for each secret, block after block.
    cells: Vec<Lanes>,
    /// For each block, the most parts that a probe from there on makes.
    most_parts: Vec<u8>,
}

impl Matrix {
    /// `probes` may include the secrets, which are in order.
    pub(super) fn new(rules: Rules, secrets: &[Code], probes: &Columns) -> Self {
        dispatch!(Level::new(), simd => Self::build(simd, rules, secrets, probes))
    }

    #[inline(always)]
    fn build<S: Simd>(simd: S, rules: Rules, secrets: &[Code], probes: &Columns) -> Self {
        let replies = Replies::new(rules);
        let mut scorer = Scorer::new(rules, secrets);
        let mut rows = vec![Lanes::ZERO; secrets.len()];
        let mut by_parts = vec![Vec::new(); replies.count() + 1];
        for (codes, block) in probes.blocks() {
            scorer.score(simd, block, &mut rows);
            let spread = spread(simd, replies, &rows, |row| row);
            for ((&code, parts), wins) in codes.iter().zip(*spread.parts).zip(*spread.wins) {
                if wins == 0 && parts > 1 {
                    by_parts[usize::from(parts)].push(code);
                }
            }
        }
        let mut guesses = secrets.to_vec();
        let mut most_parts = Vec::new();
        for (parts, probes) in by_parts.iter().enumerate().rev() {
            guesses.extend(probes);
            most_parts.resize(guesses.len().div_ceil(LANES), parts as u8);
        }
        let columns = Columns::new(rules, guesses);
        let mut cells = Vec::with_capacity(most_parts.len() * secrets.len());
        for (_, block) in columns.blocks() {
            scorer.score(simd, block, &mut rows);
            cells.extend_from_slice(&rows);
        }
        let keys = secrets.iter().map(|&code| Key::of(code)).collect();
        let guesses = columns.codes().to_vec();
        Self { replies, is_hard: rules.is_hard(), guesses, keys, cells, most_parts }
    }

    pub(super) fn secrets(&self) -> usize {
        self.keys.len()
    }

    pub(super) fn all_rows(&self) -> Vec<Row> {
        (0..self.secrets() as Row).collect()
    }

    pub(super) fn column_of(&self, guess: Code) -> Option<usize> {
        self.guesses.iter().position(|&column| column == guess)
    }

    pub(super) fn key(&self, set: &[Row]) -> Key {
        set.iter().fold(Key::default(), |key, &row| key.with(self.keys[usize::from(row)]))
    }

    pub(super) fn codes<'a>(&'a self, set: &'a [Row]) -> impl Iterator<Item = &'a Code> {
        set.iter().map(|&row| &self.guesses[usize::from(row)])
    }

    /// Each block's rows, with the most parts that a guess from there on makes.
    #[inline(always)]
    pub(super) fn blocks(&self) -> impl Iterator<Item = (&[Lanes], u8)> {
        self.cells.chunks_exact(self.secrets()).zip(self.most_parts.iter().copied())
    }

    /// The sizes of the parts into which the guess in `column` splits `set`, by reply.
    pub(super) fn sizes(&self, column: usize, set: &[Row]) -> [u32; Replies::MAX] {
        let mut sizes = [0; Replies::MAX];
        self.column(column, set).for_each(|reply| sizes[reply] += 1);
        sizes
    }

    /// The parts themselves, without the win and the empty ones. They are kept in `rows`.
    pub(super) fn split<'a>(
        &self,
        column: usize,
        set: &[Row],
        rows: &'a mut Vec<Row>,
    ) -> impl Iterator<Item = &'a [Row]> + use<'a> {
        let mut next = self.sizes(column, set);
        let mut start = 0;
        for place in &mut next[..self.replies.count()] {
            start += std::mem::replace(place, start);
        }
        rows.resize(set.len(), 0);
        for (reply, &row) in self.column(column, set).zip(set) {
            rows[next[reply] as usize] = row;
            next[reply] += 1;
        }
        let rows = rows.as_slice();
        let part = move |reply: usize| &rows[next[reply - 1] as usize..next[reply] as usize];
        (1..self.replies.count()).map(part).filter(|part| !part.is_empty())
    }

    /// The reply of each secret in `set` to the guess in `column`.
    fn column(&self, column: usize, set: &[Row]) -> impl Iterator<Item = usize> {
        let rows = &self.cells[column / LANES * self.secrets()..][..self.secrets()];
        set.iter().map(move |&row| rows[usize::from(row)].0[column % LANES].into())
    }
}
