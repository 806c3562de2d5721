use serde::{Deserialize, Serialize};

use crate::{Board, Clue, Code, IllegalCode, ImpossiblePins, Pins, Rules, counted};

/// All that the code breaker knows of a game: its rules and clues, but not its secret.
///
/// Every guess is a code under the rules, all pins can occur, no clue follows a win, and the turn
/// limit is kept if it applies. The clues may still contradict each other, and they may break the
/// hard rule, which only a [`Game`](crate::Game) enforces.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Position {
    rules: Rules,
    limited: bool,
    clues: Vec<Clue>,
}

#[derive(Deserialize)]
struct Unchecked {
    rules: Rules,
    limited: bool,
    clues: Vec<Clue>,
}

/// Why a clue can't be added to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The guess breaks the rules.
    #[error(transparent)]
    Guess(#[from] IllegalCode),
    /// No code can earn the pins.
    #[error(transparent)]
    Pins(#[from] ImpossiblePins),
    /// The last clue is all black.
    #[error("The game was already won by the clue above.")]
    AfterWin,
    /// All of this many turns are played.
    #[error("The game has only {}.", counted(*.0, "turn"))]
    PastLastTurn(usize),
    /// There are [`Position::MAX_CLUES`] already.
    #[error("A game can have at most {} clues.", Position::MAX_CLUES)]
    TooManyClues,
}

impl Position {
    /// The most clues that a position can have.
    pub const MAX_CLUES: usize = 1000;

    /// The empty board of a game that ends after the rules' number of turns.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, limited: true, clues: Vec::new() }
    }

    /// The empty board of a game whose number of turns nobody has stated.
    pub const fn unlimited(rules: Rules) -> Self {
        Self { rules, limited: false, clues: Vec::new() }
    }

    /// Adds a clue below the others.
    pub fn push(&mut self, clue: Clue) -> Result<(), PositionError> {
        self.check_room()?;
        self.rules.check(clue.guess.pegs())?;
        clue.pins.check(self.rules)?;
        if self.clues.is_empty() {
            // Few games need more, and a history replays very many.
            self.clues.reserve_exact(8);
        }
        self.clues.push(clue);
        Ok(())
    }

    /// This position with more clues.
    pub fn with_clues(
        mut self,
        clues: impl IntoIterator<Item = Clue>,
    ) -> Result<Self, PositionError> {
        clues.into_iter().try_for_each(|clue| self.push(clue))?;
        Ok(self)
    }

    /// The rules of the game.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues, in the order played.
    #[inline]
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Whether the rules' number of turns applies, or is only a default.
    pub const fn is_limited(&self) -> bool {
        self.limited
    }

    /// The rules that apply, in short phrases such as "4 pegs" and "no repeats".
    pub fn rule_phrases(&self) -> Vec<String> {
        self.rules.phrases(self.limited)
    }

    /// The position after only the first `played` clues.
    pub fn after(&self, played: usize) -> Self {
        Self { clues: self.clues.iter().copied().take(played).collect(), ..*self }
    }

    /// The guesses left, if the turn limit applies.
    #[inline]
    pub fn turns_left(&self) -> Option<usize> {
        self.limited.then(|| self.rules.turns() - self.clues.len())
    }

    /// Whether the last clue is all black.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.is_win())
    }

    /// Whether another clue can be added.
    pub fn has_room(&self) -> bool {
        self.check_room().is_ok()
    }

    /// The indices of the clues that `code` doesn't fit.
    pub fn ruled_out_by(&self, code: Code) -> impl Iterator<Item = usize> {
        (0..self.clues.len()).filter(move |&row| !self.clues[row].allows(code))
    }

    /// The first clue that `code` doesn't fit.
    pub fn misfit(&self, code: Code) -> Option<Misfit> {
        self.ruled_out_by(code).next().map(|row| Misfit { code, row, clue: self.clues[row] })
    }

    /// The matrix that front ends draw.
    pub fn board(&self) -> Board {
        Board::new(self.rules, &self.clues)
    }

    #[inline]
    fn check_room(&self) -> Result<(), PositionError> {
        if self.is_won() {
            Err(PositionError::AfterWin)
        } else if self.turns_left() == Some(0) {
            Err(PositionError::PastLastTurn(self.rules.turns()))
        } else if self.clues.len() == Self::MAX_CLUES {
            Err(PositionError::TooManyClues)
        } else {
            Ok(())
        }
    }
}

impl TryFrom<Unchecked> for Position {
    type Error = PositionError;

    fn try_from(Unchecked { rules, limited, clues }: Unchecked) -> Result<Self, PositionError> {
        Self { rules, limited, clues: Vec::new() }.with_clues(clues)
    }
}

/// Why a code can't be the secret: a row would have earned other pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {} would have earned {}, not {}", row + 1, both(code.score(clue.guess)), both(clue.pins))]
pub struct Misfit {
    /// The code in question.
    pub code: Code,
    /// The index of the row.
    pub row: usize,
    /// The row as it was played.
    pub clue: Clue,
}

/// Pins without the comma, which a sentence with two sets of them has too many of.
fn both(pins: Pins) -> String {
    format!("{} black and {} white", pins.black, pins.white)
}
