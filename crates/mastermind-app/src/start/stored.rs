//! Finding the stored game that a start goes on with.

use jiff::civil::Date;
use mastermind_core::{Game, Palette, daily_game};

use super::{Start, StartError, Starting};
use crate::{Filter, GameNumber, Kind, Origin, Player, Record, Session, Settings};

impl Player {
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

    /// If the store can't be read, the first move will say so, and the save looks again.
    pub(super) fn marked(&self, mut record: Record) -> Record {
        let _ = self.read(|tables| tables.mark_if_known(&mut record));
        record
    }

    pub(super) fn linked(&self, new: Record) -> Record {
        let found = self.read(|tables| {
            let mut same = tables.records(Filter::Secret(&new.stored_secret()))?;
            same.extend(tables.unplayed()?);
            same.retain(|record| record.game.setup() == new.game.setup());
            Ok(same.into_iter().max_by_key(|record| (record.played_at, record.number)))
        });
        found.ok().flatten().unwrap_or_else(|| self.marked(new))
    }

    pub(super) fn daily(&self, date: Date) -> Record {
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

    pub(super) fn unfinished(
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
