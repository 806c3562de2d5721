use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Code, GameId, IllegalCode, Misfit, Position, Rules};

/// How a game starts: its rules, the rows that are given, and who gives the pins.
///
/// A normal game, Assist, a puzzle, a retry and a drill are one [`Game`](crate::Game) with
/// different setups.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    given: Position,
    /// With none, a person gives the pins.
    pub(crate) secret: Option<Code>,
    task: Task,
}

/// What the player is to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Find the secret within the turns.
    #[default]
    Game,
    /// Name the one code that fits the given rows, with one guess.
    Puzzle(Level),
    /// Make one move, as good as can be.
    OneMove,
}

/// How hard a puzzle is: the most rows that one step of its reasoning needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// One row.
    Easy,
    /// Two rows.
    Medium,
    /// More.
    Hard,
}

/// Why a secret and given rows make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The secret breaks the rules.
    #[error(transparent)]
    Secret(#[from] IllegalCode),
    /// The secret doesn't fit a given row.
    #[error("That can't be the secret: {0}.")]
    Misfit(#[from] Misfit),
    /// The given rows end the game.
    #[error("The given rows leave no move to make.")]
    NoRoom,
    /// There are more than [`Setup::MAX_GIVEN`] rows.
    #[error("A game can start from at most {} rows.", Setup::MAX_GIVEN)]
    TooManyRows,
}

impl Setup {
    /// The most rows that can be given.
    pub const MAX_GIVEN: usize = *Rules::TURNS.end() - 1;

    /// A normal game against this secret.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, IllegalCode> {
        Ok(Self::normal(rules, rules.code(secret.pegs())?))
    }

    /// The caller knows that `secret` is a code under `rules`.
    pub(crate) const fn normal(rules: Rules, secret: Code) -> Self {
        Self { given: Position::new(rules), secret: Some(secret), task: Task::Game }
    }

    /// A game that goes on from rows which the secret fits.
    pub fn from_rows(given: Position, secret: Code, task: Task) -> Result<Self, SetupError> {
        given.rules().check(secret.pegs())?;
        if let Some(misfit) = given.misfit(secret) {
            Err(misfit.into())
        } else if given.clues().len() > Self::MAX_GIVEN {
            Err(SetupError::TooManyRows)
        } else if !given.has_room() {
            Err(SetupError::NoRoom)
        } else {
            Ok(Self { given, secret: Some(secret), task })
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.given.rules()
    }

    /// The board before the player's first move.
    pub const fn given(&self) -> &Position {
        &self.given
    }

    /// What the player is to do.
    pub const fn task(&self) -> Task {
        self.task
    }

    /// The ID that starts this game afresh. Where a person gives the pins, there is none.
    pub fn id(&self) -> Option<GameId> {
        self.secret.map(|secret| GameId { given: self.given.clone(), secret, task: self.task })
    }

    /// A game in which a person gives the pins, and so may correct every row.
    pub(crate) fn with_person(board: &Position) -> Self {
        Self { given: board.after(0), secret: None, task: Task::Game }
    }
}

impl From<GameId> for Setup {
    fn from(GameId { given, secret, task }: GameId) -> Self {
        Self { given, secret: Some(secret), task }
    }
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The next harder level.
    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level > self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
