//! Every way to get a game onto the board.

mod given;
mod stored;

use mastermind_core::{
    Code, Game, GameId, Level, Palette, Position, Rules, Setup, SetupError, Task, counted,
};
use mastermind_solver::NoPuzzle;

use crate::{
    GameNumber, Job, Kind, Link, NoAnswer, NoDrill, Origin, Player, Record, Session, StoreError,
};

/// Which game to play.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// A new one with a random secret.
    Random(Rules),
    /// A new one with a secret that somebody at this screen has laid. It sets no record.
    Chosen(GameId),
    /// A new one from someone's ID.
    Shared(GameId),
    /// The game of this ID as far as it was played, or else a new one.
    Linked(GameId),
    /// The daily game of the local date, as far as it was played.
    Today,
    /// The unfinished game with this number, or the latest one that isn't Assist's.
    Resume(Option<GameNumber>),
    /// The unfinished game with this number, or Assist's latest one.
    ResumeAssist(Option<GameNumber>),
    /// A game on another board, with the rows played so far.
    Assist {
        /// The rules and the rows.
        position: Position,
        /// Whether the computer keeps its guess to itself until it is asked.
        hides_guess: bool,
    },
    /// The computer against this secret, from this board. It is not saved.
    Watch(Position, Code),
    /// A new puzzle.
    Puzzle(Rules, Level),
    /// Another try at a puzzle, with its notes. It is marked.
    Again(Box<Record>),
    /// A finished game from before the row with this index, with a secret drawn anew.
    Retry(Box<Record>, usize),
    /// The costliest mistake that is due.
    Drill,
}

/// Why a game can't start.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StartError {
    /// Every stored game is over.
    #[error("There is no unfinished game to resume.")]
    NothingToResume,
    /// The game asked for is over.
    #[error("Game {0} is over, so it can't be resumed.")]
    Finished(GameNumber),
    /// No stored game is over.
    #[error("There is no finished game to retry yet.")]
    NothingToRetry,
    /// The game to retry is still running.
    #[error("That game isn't over. Finish it or give up before you retry a move.")]
    Unfinished,
    /// The game has this many moves, and not the one asked for.
    #[error("That game has {}, so that move can't be retried.", counted(*.0, "move"))]
    NoSuchMove(usize),
    /// No mistake is due.
    #[error(transparent)]
    NoDrill(#[from] NoDrill),
    /// The rules have no puzzle of that level.
    #[error(transparent)]
    NoPuzzle(#[from] NoPuzzle),
    /// The rows and the secret make no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The solver found no secret.
    #[error(transparent)]
    NoAnswer(#[from] NoAnswer),
    /// The game can't be loaded.
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A game that is about to start. Only puzzles, retries and drills take a moment.
pub struct Starting {
    player: Player,
    record: Option<Job<Result<Record, StartError>>>,
}

impl Starting {
    /// The session, once it is there. It is given out once.
    pub fn poll(&mut self) -> Option<Result<Session, StartError>> {
        self.record.as_mut()?.poll()?;
        let record = self.record.take()?;
        Some(Self::open(&self.player, record))
    }

    /// The session, however long it takes.
    pub fn wait(self) -> Result<Session, StartError> {
        Self::open(&self.player, self.record.ok_or(StartError::NothingToResume)?)
    }

    fn open(player: &Player, job: Job<Result<Record, StartError>>) -> Result<Session, StartError> {
        Ok(player.open(job.wait()??))
    }
}

impl From<Link> for Start {
    /// A link that is opened again goes on with its game.
    fn from(link: Link) -> Self {
        match link {
            Link::Game(id) => Self::Linked(id),
            Link::Daily => Self::Today,
        }
    }
}

impl Start {
    /// An ID or a link that the player typed. An ID starts its game afresh.
    pub fn typed(link: Link) -> Self {
        match link {
            Link::Game(id) => Self::Shared(id),
            Link::Daily => Self::Today,
        }
    }
}

impl Player {
    /// Starts or resumes a game, in the colors of `palette` if it has as many as the game.
    /// Nothing is stored before the player does something.
    pub fn start(&self, start: Start, palette: &Palette) -> Starting {
        let palette = palette.clone();
        let record = self.prepare(start).unwrap_or_else(|error| Job::ready(Err(error)));
        let record = record.map(move |mut record: Result<Record, StartError>| {
            record.iter_mut().for_each(|record| record.set_palette(&palette));
            record
        });
        Starting { player: self.clone(), record: Some(record) }
    }

    /// Takes up a game, finished or not.
    pub fn open(&self, record: Record) -> Session {
        Session::new(self.clone(), record)
    }

    fn prepare(&self, start: Start) -> Result<Job<Result<Record, StartError>>, StartError> {
        let now = self.clock().now();
        let new = move |game: Game, origin| Record::new(game, origin, now);
        let record = match start {
            Start::Random(rules) => new(Game::random(rules, &mut rand::rng()), Origin::Random),
            Start::Chosen(id) => new(id.into(), Origin::Chosen),
            Start::Shared(id) => self.marked(new(id.into(), Origin::Shared)),
            Start::Linked(id) => self.linked(new(id.into(), Origin::Shared)),
            Start::Today => self.daily(self.clock().today()),
            Start::Resume(number) => self.unfinished(number, |kind| kind != Kind::Assist)?,
            Start::ResumeAssist(number) => self.unfinished(number, |kind| kind == Kind::Assist)?,
            Start::Assist { position, hides_guess } => {
                let mut record = new(Game::with_person(position), Origin::Assist);
                record.extras_mut().desk.hides_guess = hides_guess;
                record
            }
            Start::Watch(board, secret) => {
                new(Setup::from_rows(board, secret, Task::Game)?.into(), Origin::Watched)
            }
            Start::Again(first) => {
                let mut record = new(first.game.setup().clone().into(), first.origin);
                record.replayed = true;
                record.set_palette(&first.palette());
                record.extras_mut().desk.notes = first.desk().notes;
                record
            }
            Start::Puzzle(rules, level) => {
                return Ok(self
                    .puzzle(rules, level)
                    .map(move |setup| Ok(new(setup?.into(), Origin::Puzzle))));
            }
            Start::Retry(old, _) if !old.game.is_over() => return Err(StartError::Unfinished),
            Start::Retry(old, row) => {
                let rows = old.game.clues();
                let former = rows.get(row..).filter(|former| !former.is_empty());
                let former = former.ok_or(StartError::NoSuchMove(rows.len()))?;
                return Ok(self.redraw(&old, row, former, Task::Game, Origin::Retry));
            }
            Start::Drill => {
                let (old, row) = self.due_mistake()??;
                let former = &old.game.clues()[row..=row];
                return Ok(self.redraw(&old, row, former, Task::OneMove, Origin::Drill));
            }
        };
        Ok(Job::ready(Ok(record)))
    }
}
