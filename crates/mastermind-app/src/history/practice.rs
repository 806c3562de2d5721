//! What to practice next. It all follows from the stored games: a drill is a game like any other.

use std::collections::HashSet;
use std::ops::ControlFlow;

use mastermind_core::{Level, Outcome, Position, Setup};

use crate::{Filter, Kind, Origin, Player, Record, StoreError};

/// This many clean solves in a row earn the next level.
const SOLVES_PER_LEVEL: usize = 3;

/// Why there is no mistake to practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoDrill {
    /// No graded game has a costly move that is still to be mended.
    #[error("You have no mistakes to practice yet.")]
    NoMistakes,
    /// Each one was tried today.
    #[error("You have practiced all your mistakes for today. Some come back tomorrow.")]
    DoneForToday,
}

impl Player {
    /// The level of the latest puzzle, or else the easiest.
    pub fn puzzle_level(&self) -> Level {
        self.latest_puzzles(1).first().and_then(level).unwrap_or(Level::Easy)
    }

    /// The next level, if the last three puzzles were of one level and solved with no mark.
    pub fn suggested_level(&self) -> Option<Level> {
        let latest = self.latest_puzzles(SOLVES_PER_LEVEL);
        let current = level(latest.first()?)?;
        let is_clean = |puzzle: &&Record| {
            level(puzzle) == Some(current)
                && puzzle.game.outcome() == Some(Outcome::Won)
                && puzzle.mark().is_none()
        };
        current.next().filter(|_| latest.iter().filter(is_clean).count() == SOLVES_PER_LEVEL)
    }

    /// The latest finished puzzles, newest first. If the store can't be read there are none.
    pub(crate) fn latest_puzzles(&self, count: usize) -> Vec<Record> {
        let found = self.read(|tables| {
            let mut puzzles = Vec::new();
            for origin in [Origin::Puzzle, Origin::Shared] {
                let mut wanted = count;
                tables.each(Filter::Origin(&origin.stored()), |found| {
                    if let Some(puzzle) =
                        found.ok().filter(|it| level(it).is_some() && it.game.is_over())
                    {
                        puzzles.push(puzzle);
                        wanted -= 1;
                    }
                    if wanted == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                })?;
            }
            Ok(puzzles)
        });
        let mut puzzles = found.unwrap_or_default();
        puzzles.sort_by_key(|puzzle| std::cmp::Reverse((puzzle.played_at, puzzle.number)));
        puzzles.truncate(count);
        puzzles
    }

    /// The game and row of the costliest move whose position is neither mended nor tried today.
    pub(crate) fn due_mistake(&self) -> Result<Result<(Record, usize), NoDrill>, StoreError> {
        let (records, today) = (self.history()?.records, self.clock().today());
        let (mut mended, mut tried) = (HashSet::<&Position>::new(), HashSet::new());
        for drill in records.iter().filter(|it| it.kind() == Kind::Drill && it.game.is_over()) {
            let position = drill.game.setup().given();
            let is_good = drill.grades.iter().flatten().any(|grade| grade.is_good());
            if is_good && drill.hinted().is_empty() {
                mended.insert(position);
            } else if self.clock().date_of(drill.played_at) >= today {
                tried.insert(position);
            }
        }

        let (mut worst, mut refusal) = (None::<(_, &Record, usize)>, NoDrill::NoMistakes);
        for record in records.iter().filter(|record| record.kind() == Kind::Game) {
            for (row, grade) in
                record.grades.iter().flatten().enumerate().take(Setup::MAX_GIVEN + 1)
            {
                let badness = (grade.verdict, grade.cost);
                if grade.is_good() || worst.is_some_and(|(worst, ..)| badness <= worst) {
                    continue;
                }
                let position = record.game.position().after(row);
                if tried.contains(&position) && !mended.contains(&position) {
                    refusal = NoDrill::DoneForToday;
                } else if !mended.contains(&position) {
                    worst = Some((badness, record, row));
                }
            }
        }
        Ok(worst.map(|(_, record, row)| (record.clone(), row)).ok_or(refusal))
    }
}

fn level(record: &Record) -> Option<Level> {
    if let Kind::Puzzle(level) = record.kind() { Some(level) } else { None }
}
