//! Games that start from given rows: puzzles, retries and drills.

use mastermind_core::{Clue, Level, Palette, Position, Rules, Setup, Task};

use super::{Start, StartError};
use crate::{Answer, Filter, GameNumber, Job, Kind, Origin, Player, Query, Record};

impl Player {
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
    pub(super) fn redraw(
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
}
