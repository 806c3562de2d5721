//! Rows whose pins a person gives, as in Assist. Each change is saved like a move.

use mastermind_core::{Clue, ClueError, MoveError, ParsePinsError, Pins};

use super::{PlayError, Session};
use crate::Record;

impl Session {
    /// Adds a guess with its pins.
    pub fn enter(&mut self, clue: Clue) -> Result<(), PlayError> {
        self.play(|record| {
            record.game.enter(clue)?;
            record.end_row(clue.guess);
            Ok(())
        })
    }

    /// Replaces the row with this index. Later rows stay, unless this one now wins.
    pub fn correct(&mut self, row: usize, clue: Clue) -> Result<(), PlayError> {
        self.play(|record| {
            let was_same = record.game.clues().get(row).is_some_and(|old| old.guess == clue.guess);
            record.game.correct(row, clue)?;
            let rows = record.game.clues().len();
            record.extras_mut().hinted.retain(|&other| other < rows && (other != row || was_same));
            Ok(())
        })
    }

    /// Takes out the row with this index. Later rows move up.
    pub fn remove(&mut self, row: usize) -> Result<(), PlayError> {
        self.play(|record| {
            record.game.remove(row)?;
            let hinted = &mut record.extras_mut().hinted;
            hinted.retain(|&other| other != row);
            hinted.iter_mut().filter(|other| **other > row).for_each(|later| *later -= 1);
            Ok(())
        })
    }

    /// Takes out the last row, also if it ended the game.
    pub fn undo(&mut self) -> Result<(), PlayError> {
        self.remove(self.game().clues().len().saturating_sub(1))
    }

    /// Puts the rows back as they were in an `earlier` copy of this game's record.
    pub fn revert(&mut self, earlier: &Record) -> Result<(), PlayError> {
        self.play(|record| {
            if record.game.has_secret() || earlier.game.has_secret() {
                return Err(MoveError::HasSecret);
            }
            record.game = earlier.game.clone();
            record.extras_mut().hinted = earlier.hinted().to_vec();
            Ok(())
        })
    }

    /// Whether the computer keeps its guess to itself until it is asked.
    pub fn hides_guess(&self) -> bool {
        self.record.desk().hides_guess
    }

    /// Hides the computer's guess from now on, or shows it at every turn.
    pub fn set_hides_guess(&mut self, hides: bool) {
        if hides != self.hides_guess() {
            self.record.extras_mut().desk.hides_guess = hides;
            self.save_quietly();
            self.begin_turn();
        }
    }

    /// Reads pins in the notation of this game's earlier rows.
    pub fn read_pins(&mut self, text: &str) -> Result<Pins, ParsePinsError> {
        let rules = self.game().rules();
        self.record.extras_mut().desk.notation.read_pins(text, rules)
    }

    /// Reads a guess and its pins in this game's colors and notation.
    pub fn read_clue(&mut self, text: &str) -> Result<Clue, ClueError> {
        let (rules, palette) = (self.game().rules(), self.palette());
        self.record.extras_mut().desk.notation.read_clue(text, rules, &palette)
    }
}
