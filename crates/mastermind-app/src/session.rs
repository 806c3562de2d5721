//! A game in progress, with its clock and its saving.

use std::time::{Duration, Instant};

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use mastermind_core::{Code, Game, GameId, MoveError, Pins, Rules, daily_game};

use crate::store::Saved;
use crate::{Origin, Record, Store, StoreError};

/// Which game to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A new one with a random secret.
    Random(Rules),
    /// A new one with a secret that the player knows.
    Chosen(GameId),
    /// A new one from someone's ID.
    Shared(GameId),
    /// The game of a date, as far as it was played.
    Daily(Date),
    /// The unfinished game with this number, or the latest one.
    Resume(Option<i64>),
}

impl Start {
    /// The daily game of the local date.
    pub fn today() -> Self {
        Self::Daily(ZonedDateTime::now().date())
    }
}

/// Why a game can't be resumed.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// Every stored game is over.
    #[error("There is no unfinished game to resume.")]
    NothingToResume,
    /// The game asked for is over.
    #[error("Game {0} is over, so it can't be resumed.")]
    Finished(i64),
    /// The game can't be loaded.
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The rules forbid it.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// Another program has moved in the game with this number.
    #[error("Game {0} has gone on in another window or terminal, so this move was not made.")]
    PlayedElsewhere(i64),
}

/// A game that saves each move before it tells the result. If saving fails, the game goes on.
#[derive(Debug)]
pub struct Session {
    store: Store,
    record: Record,
    /// How many of the guesses the store has.
    saved_guesses: usize,
    /// Since when the time in `record` has been running.
    since: Instant,
    warning: Option<String>,
    has_warned: bool,
}

impl Session {
    /// Starts or resumes a game. Nothing is stored before the first move.
    pub fn start(store: &Store, start: Start) -> Result<Self, StartError> {
        // If the store can't be read, the first move will say so.
        let public = |id: GameId, origin| {
            let record = Record::new(id.into(), origin);
            Record { replayed: store.has_twin(&record).unwrap_or(false), ..record }
        };
        let record = match start {
            Start::Random(rules) => return Ok(Self::random(store, rules)),
            Start::Chosen(id) => Record::new(id.into(), Origin::Chosen),
            Start::Shared(id) => public(id, Origin::Shared),
            Start::Daily(date) => store.daily(date).ok().flatten().unwrap_or_else(|| {
                public(daily_game(date.year(), date.month(), date.day()), Origin::Daily(date))
            }),
            Start::Resume(None) => store.latest_unfinished()?.ok_or(StartError::NothingToResume)?,
            Start::Resume(Some(number)) => Some(store.game(number)?)
                .filter(|record| record.game.outcome().is_none())
                .ok_or(StartError::Finished(number))?,
        };
        Ok(Self::open(store, record))
    }

    /// Starts a game with a random secret.
    pub fn random(store: &Store, rules: Rules) -> Self {
        Self::open(store, Record::new(Game::random(rules, &mut rand::rng()), Origin::Random))
    }

    /// Takes up a stored game, finished or not.
    pub fn open(store: &Store, record: Record) -> Self {
        Self {
            store: store.clone(),
            saved_guesses: record.game.clues().len(),
            record,
            since: Instant::now(),
            warning: None,
            has_warned: false,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// The game with what is kept about it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The time played. It runs while the game is open and not over.
    pub fn time(&self) -> Duration {
        let running = self.game().outcome().is_none().then(|| self.since.elapsed());
        self.record.time + running.unwrap_or_default()
    }

    /// The game's number, if the store holds every guess so far.
    pub fn saved_as(&self) -> Option<i64> {
        self.record.number.filter(|_| self.saved_guesses == self.game().clues().len())
    }

    /// Plays and saves a guess.
    pub fn guess(&mut self, guess: Code) -> Result<Pins, PlayError> {
        self.play(|game| game.guess(guess))
    }

    /// Ends the game and saves it as a loss.
    pub fn give_up(&mut self) -> Result<(), PlayError> {
        self.play(Game::give_up)
    }

    /// Marks a running game as played with help.
    pub fn take_help(&mut self) {
        if self.game().outcome().is_none()
            && !std::mem::replace(&mut self.record.helped, true)
            && let Some(Err(error)) =
                self.record.number.map(|number| self.store.mark_helped(number))
        {
            self.warn(&error);
        }
    }

    /// Why the game isn't being saved. This is told once.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    fn play<T>(
        &mut self,
        make: impl FnOnce(&mut Game) -> Result<T, MoveError>,
    ) -> Result<T, PlayError> {
        let mut next =
            Record { time: self.time(), played_at: Timestamp::now(), ..self.record.clone() };
        let since = Instant::now();
        let result = make(&mut next.game)?;
        match self.store.save(&next, self.saved_guesses) {
            Ok(Saved::PlayedElsewhere(number)) => return Err(PlayError::PlayedElsewhere(number)),
            Ok(Saved::As(stored)) => {
                self.saved_guesses = stored.game.clues().len();
                next = stored;
            }
            Err(error) => self.warn(&error),
        }
        (self.record, self.since) = (next, since);
        Ok(result)
    }

    fn warn(&mut self, error: &StoreError) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(format!("This game isn't being saved. {error}"));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let (Some(number), None) = (self.record.number, self.game().outcome()) {
            // Only the time since the last move is at stake, and there is no one left to tell.
            let _ = self.store.save_time(number, self.time());
        }
    }
}
