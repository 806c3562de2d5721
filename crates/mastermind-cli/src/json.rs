//! The parts of the JSON output that several commands share.

use mastermind_core::{Clue, Palette, Pins};
use serde::Serialize;

/// A clue with its guess in the symbols of a palette.
#[derive(Serialize)]
pub(crate) struct ClueJson {
    guess: String,
    #[serde(flatten)]
    pins: Pins,
}

impl ClueJson {
    pub(crate) fn new(clue: Clue, palette: &Palette) -> Self {
        Self { guess: palette.write(clue.guess), pins: clue.pins }
    }

    pub(crate) fn all(clues: &[Clue], palette: &Palette) -> Vec<Self> {
        clues.iter().map(|&clue| Self::new(clue, palette)).collect()
    }
}

/// Rows as players count them, from 1.
pub(crate) fn row_numbers(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}
