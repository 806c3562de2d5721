//! A game with all that is kept about it.

mod desk;
mod grade;
mod stored;
mod words;

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use mastermind_core::{Clue, ClueFile, Game, Level, Outcome, Palette, Task};
use serde::{Deserialize, Serialize};

pub use desk::{Desk, Hole};
pub(crate) use grade::KeptGrade;
pub use stored::StoredGame;

use crate::query::Moves;

/// The N of `history N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameNumber(pub(crate) i64);

/// A game, how it came about, and how it was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Its number in the store, once it is saved.
    pub number: Option<GameNumber>,
    /// The setup and the moves.
    pub game: Game,
    /// Where the game came from.
    pub origin: Origin,
    /// Whether the same ID was played before.
    pub replayed: bool,
    /// Whether the coach was asked while the game ran.
    pub helped: bool,
    /// When the latest move was made.
    pub played_at: Timestamp,
    /// How long the game was played.
    pub time: Duration,
    /// Tells this game from all others, in any store. A number can be given again.
    pub(crate) key: i64,
    /// One for each of the player's moves, once the game is over and graded.
    pub(crate) grades: Option<Vec<KeptGrade>>,
    /// Most games have none, and a history holds many games.
    pub(crate) extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Extras {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) palette: Palette,
    /// The indices of the rows in which the player took the coach's guess.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hinted: Vec<usize>,
    /// In a retry or a drill, the moves that the player once made from the given rows.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) former: Vec<Clue>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) desk: Desk,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The computer drew the secret.
    Random,
    /// The player gave the secret.
    Chosen,
    /// A game ID held it.
    Shared,
    /// It is the daily game of this date.
    Daily(Date),
    /// It is played on another board, and the player gives the pins.
    Assist,
    /// The computer plays it against the player's secret. It is never stored.
    Watched,
    /// The computer made it as a puzzle.
    Puzzle,
    /// It goes on from a move of an earlier game.
    Retry,
    /// It is a position in which the player once made a costly move.
    Drill,
}

/// What sort of game it is. Only [`Kind::Game`] counts toward [`Stats`](crate::Stats).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The player looks for a secret, from an empty board.
    Game,
    /// The computer guesses, or the player records a game.
    Assist,
    /// One code fits the given rows.
    Puzzle(Level),
    /// A second try from some move on.
    Retry,
    /// A second try at one move.
    Drill,
}

/// Why a game can't improve a record. It displays as "own secret", "played before" or "with help".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The player gave the secret.
    OwnSecret,
    /// Another game has given the secret away.
    PlayedBefore,
    /// The coach was asked.
    Helped,
}

impl Record {
    /// Keys stay below this, where every reader of JSON holds an integer exactly.
    const KEYS: i64 = 1 << 53;

    pub(crate) fn new(game: Game, origin: Origin, played_at: Timestamp) -> Self {
        Self {
            number: None,
            game,
            origin,
            replayed: false,
            helped: false,
            played_at,
            time: Duration::ZERO,
            key: rand::random_range(0..Self::KEYS),
            grades: None,
            extras: None,
        }
    }

    /// What sort of game it is.
    pub fn kind(&self) -> Kind {
        match (self.game.setup().task(), self.origin) {
            (Task::Puzzle(level), _) => Kind::Puzzle(level),
            (Task::OneMove, _) => Kind::Drill,
            (Task::Game, Origin::Assist | Origin::Watched) => Kind::Assist,
            (Task::Game, origin) if origin == Origin::Retry || self.game.first_move() > 0 => {
                Kind::Retry
            }
            (Task::Game, _) => Kind::Game,
        }
    }

    /// Why this game can't improve a record, if it can't.
    pub fn mark(&self) -> Option<Mark> {
        match self {
            Self { origin: Origin::Assist | Origin::Watched, .. } => None,
            Self { origin: Origin::Chosen, .. } => Some(Mark::OwnSecret),
            Self { replayed: true, .. } => Some(Mark::PlayedBefore),
            Self { helped: true, .. } => Some(Mark::Helped),
            _ => None,
        }
    }

    /// How the game ended. A drill is won by a good move, whether or not that was the secret.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.kind(), self.grades.as_deref()) {
            (Kind::Drill, Some([grade])) if grade.is_good() => Some(Outcome::Won),
            (Kind::Drill, Some(_)) => Some(Outcome::Lost),
            _ => self.game.outcome(),
        }
    }

    /// The names and looks of the game's colors.
    pub fn palette(&self) -> Palette {
        let chosen = self.extras.as_ref().map(|extras| extras.palette.clone());
        chosen.unwrap_or_default().under(self.game.rules())
    }

    /// Shows the game in these colors from now on, if the palette has as many as the game.
    pub fn set_palette(&mut self, palette: &Palette) {
        if palette.color_count() == Some(self.game.rules().colors().len()) {
            self.extras_mut().palette = palette.clone();
        }
    }

    /// The notes and the half-filled row.
    pub fn desk(&self) -> Desk {
        self.extras.as_ref().map(|extras| extras.desk).unwrap_or_default()
    }

    /// The indices of the rows in which the player took the coach's guess.
    pub fn hinted(&self) -> &[usize] {
        self.extras.as_ref().map_or(&[], |extras| &extras.hinted)
    }

    /// In a retry or a drill, the moves that the player once made from the given rows.
    pub fn former_moves(&self) -> &[Clue] {
        self.extras.as_ref().map_or(&[], |extras| &extras.former)
    }

    /// The guesses that the player's choices cost in all, once the game is graded.
    pub fn cost(&self) -> Option<f64> {
        let grades = self.grades.as_ref().filter(|grades| !grades.is_empty())?;
        Some(grades.iter().map(|grade| grade.cost).sum())
    }

    /// The game as a clue file, which displays as its text.
    pub fn clue_file(&self) -> ClueFile {
        ClueFile { position: self.game.position().clone(), palette: self.palette() }
    }

    pub(crate) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub(crate) fn moves(&self) -> Moves {
        Moves { position: self.game.position().clone(), first: self.game.first_move() }
    }

    /// Whether it is over and its moves are of a kind that is graded, but are not yet.
    pub(crate) fn awaits_grades(&self) -> bool {
        self.grades.is_none()
            && self.game.is_over()
            && !self.game.moves().is_empty()
            && matches!(self.kind(), Kind::Game | Kind::Retry | Kind::Drill)
    }

    /// Whether `later` is this game as it stands or with more moves made.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let (game, later) = (&self.game, &later.game);
        game == later
            || (!game.is_over()
                && game.setup() == later.setup()
                && later.clues().starts_with(game.clues()))
    }
}

impl Kind {
    /// "game", "assist", "puzzle", "retry" or "drill".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Assist => "assist",
            Self::Puzzle(_) => "puzzle",
            Self::Retry => "retry",
            Self::Drill => "drill",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OwnSecret => "own secret",
            Self::PlayedBefore => "played before",
            Self::Helped => "with help",
        })
    }
}

impl fmt::Display for GameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameNumber {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}
