use std::fmt;

use rand::Rng;

use crate::{
    Board, Clue, Code, GameId, IllegalCode, Misfit, Pins, Position, PositionError, Rules, Setup,
    Task,
};

/// One game, from its [`Setup`] to the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// It starts with the setup's rows.
    position: Position,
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
    /// The guess or the pins break the rules.
    #[error(transparent)]
    Illegal(#[from] PositionError),
    /// Under the hard rule, the guess doesn't fit an earlier row.
    #[error("Under the hard rule a guess must fit the pins so far. If this were the secret, {0}.")]
    Hard(#[from] Misfit),
    /// A guess came without pins, where a person gives them.
    #[error("In this game you give the pins.")]
    NeedsPins,
    /// Pins were given or changed, where the secret gives them.
    #[error("In this game the secret gives the pins, so a row can't be changed.")]
    HasSecret,
    /// The index is past the last row.
    #[error("There is no row {} yet.", .0 + 1)]
    NoSuchRow(usize),
}

impl Game {
    /// A normal game with a chosen secret.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, IllegalCode> {
        Setup::new(rules, secret).map(Self::from)
    }

    /// A normal game with a secret drawn uniformly.
    pub fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        Setup::normal(rules, rules.random_code(rng)).into()
    }

    /// A game in which a person gives the pins, with the rows played so far.
    pub fn with_person(position: Position) -> Self {
        Self { setup: Setup::with_person(&position), position, gave_up: false }
    }

    /// Plays a guess against the secret, and returns its pins.
    pub fn guess(&mut self, guess: Code) -> Result<Pins, MoveError> {
        let clue = Clue::scored(self.setup.secret.ok_or(MoveError::NeedsPins)?, guess);
        self.add(clue)?;
        Ok(clue.pins)
    }

    /// Adds a guess with the pins that a person gave it.
    pub fn enter(&mut self, clue: Clue) -> Result<(), MoveError> {
        self.check_person()?;
        self.add(clue)
    }

    /// Replaces a row that a person gave. Later rows stay, unless this one now wins.
    pub fn correct(&mut self, row: usize, clue: Clue) -> Result<(), MoveError> {
        self.replace(row, Some(clue))
    }

    /// Takes out a row that a person gave. Later rows move up.
    pub fn remove(&mut self, row: usize) -> Result<(), MoveError> {
        self.replace(row, None)
    }

    /// Ends the game as a loss.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_running()?;
        self.gave_up = true;
        Ok(())
    }

    /// Whether `guess` may be played now.
    pub fn check(&self, guess: Code) -> Result<(), MoveError> {
        self.check_running()?;
        self.rules().check(guess.pegs()).map_err(PositionError::from)?;
        let misfit = self.rules().is_hard().then(|| self.position.misfit(guess)).flatten();
        misfit.map_or(Ok(()), |misfit| Err(misfit.into()))
    }

    /// How the game started.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.setup.rules()
    }

    /// The ID that starts this game afresh. Where a person gives the pins, there is none.
    pub fn id(&self) -> Option<GameId> {
        self.setup.id()
    }

    /// Whether a secret gives the pins, and not a person.
    pub const fn has_secret(&self) -> bool {
        self.setup.secret.is_some()
    }

    /// All that the player knows.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Every row on the board: the given ones, then the player's.
    #[inline]
    pub fn clues(&self) -> &[Clue] {
        self.position.clues()
    }

    /// How many rows were given, which is the index of the player's first.
    #[inline]
    pub fn first_move(&self) -> usize {
        self.setup.given().clues().len()
    }

    /// The player's own rows.
    #[inline]
    pub fn moves(&self) -> &[Clue] {
        &self.clues()[self.first_move()..]
    }

    /// How many rows the board can take, if there is a limit.
    #[inline]
    pub fn last_turn(&self) -> Option<usize> {
        match self.setup.task() {
            Task::Game => self.position.is_limited().then(|| self.rules().turns()),
            Task::Puzzle(_) | Task::OneMove => Some(self.first_move() + 1),
        }
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.position.is_won() {
            Some(Outcome::Won)
        } else if self.gave_up || self.last_turn() == Some(self.clues().len()) {
            Some(Outcome::Lost)
        } else {
            None
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether the player gave up.
    pub const fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// The secret, once the game is over and if it is known.
    pub fn revealed_secret(&self) -> Option<Code> {
        match self.outcome()? {
            Outcome::Won => self.clues().last().map(|clue| clue.guess),
            Outcome::Lost => self.setup.secret,
        }
    }

    /// The matrix that front ends draw, with a row for each turn that this game can have.
    pub fn board(&self) -> Board {
        let open_ended =
            || self.rules().turns().max(self.clues().len() + usize::from(!self.is_over()));
        Board::with_rows(self.rules(), self.clues(), self.last_turn().unwrap_or_else(open_ended))
    }

    fn add(&mut self, clue: Clue) -> Result<(), MoveError> {
        // The position checks all else.
        if self.rules().is_hard() || self.is_over() {
            self.check(clue.guess)?;
        }
        Ok(self.position.push(clue)?)
    }

    fn replace(&mut self, row: usize, clue: Option<Clue>) -> Result<(), MoveError> {
        self.check_person()?;
        let later = self.clues().get(row.saturating_add(1)..).ok_or(MoveError::NoSuchRow(row))?;
        let later = if clue.is_some_and(Clue::is_win) { &[] } else { later };
        let rows = clue.into_iter().chain(later.iter().copied());
        self.position = self.position.after(row).with_clues(rows)?;
        self.gave_up = false;
        Ok(())
    }

    fn check_person(&self) -> Result<(), MoveError> {
        if self.has_secret() { Err(MoveError::HasSecret) } else { Ok(()) }
    }

    fn check_running(&self) -> Result<(), MoveError> {
        if self.is_over() { Err(MoveError::Over) } else { Ok(()) }
    }
}

impl From<Setup> for Game {
    fn from(setup: Setup) -> Self {
        Self { position: setup.given().clone(), setup, gave_up: false }
    }
}

impl From<GameId> for Game {
    fn from(id: GameId) -> Self {
        Setup::from(id).into()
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
