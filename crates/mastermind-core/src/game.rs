use std::fmt;

use rand::Rng;

use crate::{Board, Clue, Code, GameId, IllegalCode, Pins, Rules};

/// One game, from the secret to the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    id: GameId,
    clues: Vec<Clue>,
    gave_up: bool,
}

/// How a game ended. It displays as the verdict: "Player wins." or "Player loses."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A guess matched the secret.
    Won,
    /// The turns ran out, or the player gave up.
    Lost,
}

/// Why a move was refused. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game has ended.
    #[error("The game is over.")]
    Over,
    /// The guess breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalCode),
}

impl Game {
    /// A game with a chosen secret.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, IllegalCode> {
        GameId::new(rules, secret).map(Self::from)
    }

    /// A game with a secret drawn uniformly.
    pub fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        GameId { rules, secret: rules.random_code(rng) }.into()
    }

    /// Plays a guess and returns its pins.
    pub fn guess(&mut self, guess: Code) -> Result<Pins, MoveError> {
        self.check_running()?;
        let clue = Clue::scored(self.id.secret, self.rules().code(guess.pegs())?);
        self.clues.push(clue);
        Ok(clue.pins)
    }

    /// Ends the game as a loss.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_running()?;
        self.gave_up = true;
        Ok(())
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.id.rules
    }

    /// The ID that starts this game afresh.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The guesses so far, with their pins.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.clues.last().is_some_and(|clue| clue.is_win()) {
            Some(Outcome::Won)
        } else if self.gave_up || self.clues.len() == self.rules().turns() {
            Some(Outcome::Lost)
        } else {
            None
        }
    }

    /// Whether the player gave up.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// The secret, once the game is over.
    pub fn revealed_secret(&self) -> Option<Code> {
        self.outcome().map(|_| self.id.secret)
    }

    /// The matrix that front ends draw.
    pub fn board(&self) -> Board {
        Board::new(self.rules(), &self.clues)
    }

    fn check_running(&self) -> Result<(), MoveError> {
        self.outcome().map_or(Ok(()), |_| Err(MoveError::Over))
    }
}

impl From<GameId> for Game {
    fn from(id: GameId) -> Self {
        Self { id, clues: Vec::new(), gave_up: false }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Won => "Player wins.",
            Self::Lost => "Player loses.",
        })
    }
}
