//! The daily games: a calendar and a streak.

use std::collections::BTreeMap;
use std::iter::successors;

use jiff::civil::Date;
use mastermind_core::{Outcome, counted};

use crate::{Filter, GameNumber, Origin, Player, Record, StoreError};

/// How the first try at a day's game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyResult {
    /// It is still open.
    Unfinished,
    /// It was won, with this many guesses and no mark.
    Won(usize),
    /// It was won with a mark, which neither adds to the streak nor ends it.
    WonMarked(usize),
    /// It was lost.
    Lost,
}

/// The daily games by their own dates, whenever they were finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dailies {
    /// The local date.
    pub today: Date,
    days: BTreeMap<Date, (DailyResult, Option<GameNumber>)>,
}

impl Dailies {
    /// The daily games among these records.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>, today: Date) -> Self {
        let dated = |record: &'a Record| match record.origin {
            Origin::Daily(date) => Some((date, record)),
            _ => None,
        };
        let mut tries: Vec<_> = records.into_iter().filter_map(dated).collect();
        // A backup can bring a second try at a day. Of equal dates, the last in the list stays.
        tries.sort_by_key(|(_, record)| std::cmp::Reverse(record.played_at));
        let result = |record: &Record| match (record.game.outcome(), record.mark()) {
            (None, _) => DailyResult::Unfinished,
            (Some(Outcome::Lost), _) => DailyResult::Lost,
            (Some(Outcome::Won), None) => DailyResult::Won(record.game.clues().len()),
            (Some(Outcome::Won), Some(_)) => DailyResult::WonMarked(record.game.clues().len()),
        };
        let mut days = BTreeMap::new();
        days.extend(
            tries.into_iter().map(|(date, record)| (date, (result(record), record.number))),
        );
        Self { today, days }
    }

    /// How a day went, if its game was begun.
    pub fn on(&self, date: Date) -> Option<DailyResult> {
        self.days.get(&date).map(|&(result, _)| result)
    }

    /// The number of a day's game.
    pub fn game_on(&self, date: Date) -> Option<GameNumber> {
        self.days.get(&date)?.1
    }

    /// The days won in a row, up to today or, while today's game is open, up to yesterday.
    pub fn streak(&self) -> usize {
        let finished = |date| self.on(date).filter(|&result| result != DailyResult::Unfinished);
        // After a journey to the west, the latest game can be tomorrow's.
        let recent = [self.today.tomorrow().ok(), Some(self.today), self.today.yesterday().ok()];
        let latest = recent.into_iter().flatten().find(|&date| finished(date).is_some());
        successors(latest, |date| date.yesterday().ok())
            .map_while(|date| finished(date).filter(|&result| result != DailyResult::Lost))
            .filter(|result| matches!(result, DailyResult::Won(_)))
            .count()
    }

    /// "Daily · 4 days", or "Daily" with no streak.
    pub fn label(&self) -> String {
        match self.streak() {
            0 => "Daily".to_owned(),
            days => format!("Daily · {}", counted(days, "day")),
        }
    }
}

impl Player {
    /// The daily games, without reading all others.
    pub fn dailies(&self) -> Result<Dailies, StoreError> {
        let records = self.read(|tables| tables.records(Filter::Daily))?;
        Ok(Dailies::of(&records, self.clock().today()))
    }
}
