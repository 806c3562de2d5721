//! What the stored games add up to.

mod daily;
mod grader;
mod practice;
mod progress;
mod stats;

use std::ops::ControlFlow;

pub use daily::{Dailies, DailyResult};
pub use grader::Grader;
pub use practice::NoDrill;
pub use progress::{Progress, Puzzles};
pub use stats::Stats;

use crate::{GameNumber, Player, Record, StoreError, StoredGame};

/// Every stored game.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The games, newest first.
    pub records: Vec<Record>,
    pub(crate) damaged: Vec<GameNumber>,
}

impl History {
    /// Which records were left out, if any were.
    pub fn warning(&self) -> Option<String> {
        let first = self.damaged.first()?;
        Some(match self.damaged.len() {
            1 => format!("The record of game {first} is damaged and was left out."),
            count => {
                format!("{count} records are damaged and were left out, such as game {first}.")
            }
        })
    }

    /// Takes the next game of a scan.
    pub(crate) fn add(
        &mut self,
        number: GameNumber,
        game: Option<&StoredGame<'_>>,
    ) -> ControlFlow<()> {
        match game.and_then(|game| game.replay(Some(number))) {
            Some(record) => self.records.push(record),
            None => self.damaged.push(number),
        }
        ControlFlow::Continue(())
    }
}

impl Player {
    /// Every game. A damaged record doesn't hide the others.
    pub fn history(&self) -> Result<History, StoreError> {
        self.read(|tables| tables.history())
    }
}

/// The finished games of the normal kind, in the order in which they ended.
fn finished_games<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<&'a Record> {
    let counts = |record: &&Record| record.game.is_over() && record.kind() == crate::Kind::Game;
    let mut games: Vec<&Record> = records.into_iter().filter(counts).collect();
    games.sort_by_key(|record| (record.played_at, record.number));
    games
}
