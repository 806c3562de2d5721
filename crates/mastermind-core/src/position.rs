use crate::{Clue, Game, RuleSettings, Rules, RulesError};

/// All that the code breaker knows of a game: its rules and clues, but not its secret.
///
/// It displays as a clue file, which [`Position::parse`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The rules of the game.
    pub rules: Rules,
    /// Whether the rules' number of turns was stated, and so applies, or is only a default.
    pub limited: bool,
    /// The clues, in the order played.
    pub clues: Vec<Clue>,
}

impl Position {
    /// A game with no clue yet. The turn limit applies only if `settings` give one.
    pub fn new(settings: RuleSettings) -> Result<Self, RulesError> {
        Ok(Self { rules: settings.rules()?, limited: settings.turns.is_some(), clues: Vec::new() })
    }

    /// The position after only the first `played` clues.
    pub fn after(&self, played: usize) -> Self {
        Self { clues: self.clues.iter().copied().take(played).collect(), ..*self }
    }

    /// The guesses left, if the turn limit applies.
    pub fn turns_left(&self) -> Option<usize> {
        self.limited.then(|| self.rules.turns().saturating_sub(self.clues.len()))
    }

    /// Whether the last clue is all black.
    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.is_win())
    }
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        Self { rules: game.rules(), limited: true, clues: game.clues().to_vec() }
    }
}
