//! A clue, laid out by color.

use std::collections::HashSet;

use mastermind_core::{Clue, Color};

use super::known::{ByColor, Holes};

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// Its place on the board, from 0.
    pub(super) index: usize,
    pub(super) clue: Clue,
    holes: ByColor<Holes>,
    counts: ByColor<u8>,
}

impl Row {
    pub(super) fn new(index: usize, clue: Clue) -> Self {
        let mut holes = [Holes::default(); _];
        for (hole, color) in clue.guess.pegs().iter().enumerate() {
            holes[color.index()] = holes[color.index()].or(Holes::only(hole));
        }
        Self { index, clue, holes, counts: holes.map(|holes| holes.len() as u8) }
    }

    /// The rows of a board, without those that repeat an earlier one.
    pub(super) fn distinct(clues: &[Clue]) -> Vec<Self> {
        let mut seen = HashSet::new();
        let first_ones = clues.iter().enumerate().filter(|&(_, clue)| seen.insert(clue));
        first_ones.map(|(index, &clue)| Self::new(index, clue)).collect()
    }

    pub(super) fn holes_of(&self, color: Color) -> Holes {
        self.holes[color.index()]
    }

    pub(super) fn count_of(&self, color: Color) -> usize {
        self.counts[color.index()].into()
    }

    pub(super) fn blacks(&self) -> usize {
        self.clue.pins.black.into()
    }

    pub(super) fn whites(&self) -> usize {
        self.clue.pins.white.into()
    }

    /// Black and white together: how many of the secret's pegs the row matches by color.
    pub(super) fn pins(&self) -> usize {
        self.blacks() + self.whites()
    }
}
