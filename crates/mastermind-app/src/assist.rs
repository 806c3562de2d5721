//! Help with a game that is played somewhere else.

use mastermind_core::{Board, Clue, Code, IllegalCode, ImpossiblePins, Position, counted};

/// The rows of a game whose secret the computer doesn't know. Any row can be corrected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assist {
    position: Position,
}

/// Why a row was refused. The rows are unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AssistError {
    /// The guess breaks the rules.
    #[error(transparent)]
    Guess(#[from] IllegalCode),
    /// No code can earn the pins.
    #[error(transparent)]
    Pins(#[from] ImpossiblePins),
    /// The index is past the last row.
    #[error("There is no row {} yet.", .0 + 1)]
    NoSuchRow(usize),
    /// The code is found, or no turn is left.
    #[error("There is no room for another row. Correct or remove an earlier one.")]
    Full,
}

impl Assist {
    /// Starts from a position, which usually has no clue yet.
    pub fn new(position: Position) -> Self {
        Self { position }
    }

    /// The rules and the rows, for the solver.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The matrix that front ends draw.
    pub fn board(&self) -> Board {
        Board::new(self.position.rules, &self.position.clues)
    }

    /// Whether another row can be added.
    pub fn has_room(&self) -> bool {
        let Position { clues, .. } = &self.position;
        self.solution().is_none()
            && self.position.turns_left() != Some(0)
            && clues.len() < Position::MAX_CLUES
    }

    /// The secret and a sentence about finding it, once a row is all black.
    pub fn solution(&self) -> Option<(Code, String)> {
        let (clue, turn) = self.position.clues.iter().zip(1..).find(|(clue, _)| clue.is_win())?;
        Some((clue.guess, format!("Solved in {}.", counted(turn, "guess"))))
    }

    /// Adds a row below the others.
    pub fn add(&mut self, clue: Clue) -> Result<(), AssistError> {
        let clue = self.has_room().then_some(clue).ok_or(AssistError::Full)?;
        self.position.clues.push(self.check(clue)?);
        Ok(())
    }

    /// The row at `index`.
    pub fn row(&self, index: usize) -> Result<Clue, AssistError> {
        self.position.clues.get(index).copied().ok_or(AssistError::NoSuchRow(index))
    }

    /// Replaces a row and keeps the later ones.
    pub fn correct(&mut self, index: usize, clue: Clue) -> Result<(), AssistError> {
        self.row(index)?;
        self.position.clues[index] = self.check(clue)?;
        Ok(())
    }

    /// Takes a row out and keeps the later ones.
    pub fn remove(&mut self, index: usize) -> Result<(), AssistError> {
        self.row(index)?;
        self.position.clues.remove(index);
        Ok(())
    }

    /// Whether the rules allow a row.
    pub fn check(&self, clue: Clue) -> Result<Clue, AssistError> {
        let rules = self.position.rules;
        Ok(Clue { guess: rules.code(clue.guess.pegs())?, pins: clue.pins.check(rules)? })
    }
}
