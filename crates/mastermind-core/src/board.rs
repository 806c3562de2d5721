use std::iter::{repeat, repeat_n};

use crate::{Clue, Color, Pins, Rules};

/// One place on the board. Each kind has one sprite in each front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A hole with no peg or pin in it.
    Empty,
    /// A peg of a guess.
    Peg(Color),
    /// A black pin.
    Black,
    /// A white pin.
    White,
    /// The white bar between pegs and pins.
    Separator,
}

impl Cell {
    /// The pins among some cells.
    pub fn pins(cells: &[Self]) -> Pins {
        let count = |pin| cells.iter().filter(|&&cell| cell == pin).count() as u8;
        Pins { black: count(Self::Black), white: count(Self::White) }
    }

    /// The cells that show `pins` in a tray with this many `holes`, black first.
    pub fn tray(pins: Pins, holes: usize) -> impl Iterator<Item = Self> {
        let pins = repeat_n(Self::Black, pins.black.into())
            .chain(repeat_n(Self::White, pins.white.into()));
        pins.chain(repeat(Self::Empty)).take(holes)
    }
}

/// The matrix of cells, a row per turn: the pegs, the separator, then the pins, black first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    cells: Vec<Cell>,
}

impl Board {
    /// The board that shows `clues`. It has a row per turn, or per clue if those are more.
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        Self::with_rows(rules, clues, rules.turns().max(clues.len()))
    }

    pub(crate) fn with_rows(rules: Rules, clues: &[Clue], rows: usize) -> Self {
        let pegs = rules.pegs();
        let mut cells = Vec::new();
        for turn in 0..rows {
            let clue = clues.get(turn);
            let guess = clue.iter().flat_map(|clue| clue.guess.pegs()).map(|&peg| Cell::Peg(peg));
            let pins = clue.map(|clue| clue.pins).unwrap_or_default();
            cells.extend(guess.chain(repeat(Cell::Empty)).take(pegs));
            cells.push(Cell::Separator);
            cells.extend(Cell::tray(pins, pegs));
        }
        Self { width: 2 * pegs + 1, cells }
    }

    /// The rows, the first turn first.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.cells.chunks_exact(self.width)
    }
}
