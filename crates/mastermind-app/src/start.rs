//! Every way to get a game onto the board.

use jiff::civil::Date;
use mastermind_core::{
    Clue, Code, Game, GameId, Level, Palette, Position, Rules, Setup, SetupError, Task, counted,
    daily_game,
};
use mastermind_solver::NoPuzzle;

use crate::{
    Answer, Filter, GameNumber, Job, Kind, Link, NoAnswer, NoDrill, Origin, Player, Query, Record,
    Session, Settings, StoreError,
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

    /// What the window opens with: the game of either program that was touched last if it is
    /// unfinished, or else the window's own, or else a new one.
    pub fn reopen(&self, settings: &Settings) -> Session {
        let belongs = |record: &Record| !matches!(record.kind(), Kind::Assist | Kind::Puzzle(_));
        let found = self.read(|tables| {
            let latest = tables.first(Filter::Latest, belongs).ok().flatten();
            let unplayed = tables.unplayed()?.filter(|unplayed| {
                latest.as_ref().is_none_or(|latest| latest.played_at <= unplayed.played_at)
            });
            let own = settings.game.and_then(|number| tables.game(number).ok()).filter(belongs);
            Ok([unplayed, latest, own].into_iter().flatten().find(|it| !it.game.is_over()))
        });
        self.open(found.ok().flatten().unwrap_or_else(|| {
            let game = Game::random(settings.rules, &mut rand::rng());
            let mut record = Record::new(game, Origin::Random, self.clock().now());
            record.set_palette(&settings.palette);
            record
        }))
    }

    /// The latest puzzle as far as it was played if it is unfinished, or else a new one of its
    /// level.
    pub fn reopen_puzzle(&self, settings: &Settings) -> Starting {
        let is_puzzle = |record: &Record| matches!(record.kind(), Kind::Puzzle(_));
        let open = self.read(|tables| tables.first(Filter::Unfinished, is_puzzle)).ok().flatten();
        let last = self.latest_puzzles(1).pop();
        match open.filter(|open| last.as_ref().is_none_or(|last| last.played_at <= open.played_at))
        {
            Some(open) => self.start(Start::Resume(open.number), &Palette::default()),
            None => {
                self.start(Start::Puzzle(settings.rules, self.puzzle_level()), &settings.palette)
            }
        }
    }

    /// A retry of the move with this number, counted from 1, in a game or else the last finished one.
    pub fn retry(&self, game: Option<GameNumber>, turn: usize) -> Result<Start, StartError> {
        let is_whole = |record: &Record| {
            record.game.is_over() && matches!(record.kind(), Kind::Game | Kind::Assist)
        };
        let record = match game {
            Some(number) => self.game(number)?,
            None => self
                .read(|tables| tables.first(Filter::Latest, is_whole))?
                .ok_or(StartError::NothingToRetry)?,
        };
        Ok(Start::Retry(Box::new(record), turn.wrapping_sub(1)))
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

    /// Makes a puzzle. Its secret is the one code that fits its rows.
    pub fn puzzle(&self, rules: Rules, level: Level) -> Job<Result<Setup, StartError>> {
        // With one guess to make, neither the turns nor the hard rule have a say.
        let rules = rules.with_hard(false);
        self.solve(
            Query::Puzzle(rules, level, rand::random()),
            &Palette::default(),
            move |answer| match answer {
                Answer::Puzzle(Ok(puzzle)) => {
                    let given = Position::unlimited(rules).with_clues(puzzle.clues).ok()?;
                    Setup::from_rows(given, puzzle.secret, Task::Puzzle(level)).ok().map(Ok)
                }
                Answer::Puzzle(Err(refusal)) => Some(Err(refusal.into())),
                _ => None,
            },
        )
    }

    /// A game from the rows before `row`, with a secret drawn anew from the codes that fit them.
    fn redraw(
        &self,
        old: &Record,
        row: usize,
        former: &[Clue],
        task: Task,
        origin: Origin,
    ) -> Job<Result<Record, StartError>> {
        let (given, former, palette) =
            (old.game.position().after(row), former.to_vec(), old.palette());
        let now = self.clock().now();
        self.solve(Query::Draw(given.clone(), rand::random()), &old.palette(), move |answer| {
            let Answer::Draw(secret) = answer else { return None };
            Some(Setup::from_rows(given, secret, task).map_err(Into::into).map(|setup| {
                let mut record = Record::new(setup.into(), origin, now);
                record.set_palette(&palette);
                record.extras_mut().former = former;
                record
            }))
        })
    }

    /// If the store can't be read, the first move will say so, and the save looks again.
    fn marked(&self, mut record: Record) -> Record {
        let _ = self.read(|tables| tables.mark_if_known(&mut record));
        record
    }

    fn linked(&self, new: Record) -> Record {
        let found = self.read(|tables| {
            let mut same = tables.records(Filter::Secret(&new.stored_secret()))?;
            same.extend(tables.unplayed()?);
            same.retain(|record| record.game.setup() == new.game.setup());
            Ok(same.into_iter().max_by_key(|record| (record.played_at, record.number)))
        });
        found.ok().flatten().unwrap_or_else(|| self.marked(new))
    }

    fn daily(&self, date: Date) -> Record {
        let origin = Origin::Daily(date);
        let found = self.read(|tables| {
            let unplayed = tables.unplayed()?.filter(|record| record.origin == origin);
            Ok(tables.daily(date)?.or(unplayed))
        });
        found.ok().flatten().unwrap_or_else(|| {
            let id = daily_game(date.year(), date.month(), date.day());
            self.marked(Record::new(id.into(), origin, self.clock().now()))
        })
    }

    fn unfinished(
        &self,
        number: Option<GameNumber>,
        wanted: fn(Kind) -> bool,
    ) -> Result<Record, StartError> {
        if let Some(number) = number {
            let record = self.game(number)?;
            return if record.game.is_over() {
                Err(StartError::Finished(number))
            } else {
                Ok(record)
            };
        }
        let found = self.read(|tables| {
            // A damaged record can't be trusted to say that it is over.
            tables.first(Filter::Latest, |_| true)?;
            tables.first(Filter::Unfinished, |it| !it.game.is_over() && wanted(it.kind()))
        });
        found?.ok_or(StartError::NothingToResume)
    }
}
