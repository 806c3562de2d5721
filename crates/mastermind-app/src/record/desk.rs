//! What lies beside the board of an open game.

use mastermind_core::{Code, Color, Notes, PinNotation};
use serde::{Deserialize, Serialize};

use super::is_default;

/// The notes and the half-filled row, which are saved with an open game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    /// The player's grid of holes by colors.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Notes,
    /// The row being filled. Holes past the rules' number of pegs stay empty.
    #[serde(skip_serializing_if = "is_default")]
    pub row: [Hole; Code::MAX_PEGS],
    /// The guess that the coach has shown for this row.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hint: Option<Code>,
    /// In Assist, whether the computer keeps its guess to itself until it is asked.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hides_guess: bool,
    /// In Assist, how the player writes pins.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) notation: PinNotation,
}

/// One hole of the row being filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hole {
    /// The peg in it.
    #[serde(skip_serializing_if = "is_default")]
    pub peg: Option<Color>,
    /// A held peg carries into the next row.
    #[serde(skip_serializing_if = "is_default")]
    pub held: bool,
}

impl Desk {
    /// Whether the player has placed a peg or made a note.
    pub(crate) fn is_used(&self) -> bool {
        !self.notes.is_empty() || !is_default(&self.row)
    }

    pub(crate) fn clear_for_next_row(&mut self) {
        self.row = self.row.map(|hole| if hole.held { hole } else { Hole::default() });
    }
}
