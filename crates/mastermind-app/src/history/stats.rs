//! A player's record, worked out from the stored games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use mastermind_core::{Outcome, Rules, counted, grouped};

use super::finished_games;
use crate::{Kind, Record, clock};

/// Figures over finished games, with practice and Assist left out. A marked win counts as played and won and as nothing else, so it
/// improves no record. Any loss ends a streak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Games won or lost.
    pub played: usize,
    /// Games won.
    pub won: usize,
    /// Wins that are marked.
    pub marked: usize,
    /// Wins since the last loss.
    pub streak: usize,
    /// The most wins without a loss between them.
    pub best_streak: usize,
    /// The quickest win.
    pub best_time: Option<Duration>,
    /// Wins with one guess, with two, and so on.
    pub histogram: Vec<usize>,
}

impl Stats {
    /// The figures for these games, in any order.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut stats = Self::default();
        finished_games(records).into_iter().for_each(|record| stats.add(record));
        stats
    }

    /// The figures for each set of rules with a finished game, the most played first.
    pub fn by_rules(records: &[Record]) -> Vec<(Rules, Self)> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for record in records.iter().filter(|it| it.game.is_over() && it.kind() == Kind::Game) {
            groups.entry(record.game.rules()).or_default().push(record);
        }
        let mut all: Vec<_> =
            groups.into_iter().map(|(rules, games)| (rules, Self::of(games))).collect();
        all.sort_by_key(|(_, stats)| Reverse(stats.played));
        all
    }

    /// The mean guesses of a win.
    pub fn mean_guesses(&self) -> Option<f64> {
        let guesses: usize =
            self.histogram.iter().zip(1..).map(|(wins, guesses)| wins * guesses).sum();
        (guesses > 0).then(|| guesses as f64 / (self.won - self.marked) as f64)
    }

    /// Each figure with its name, as players see them.
    pub fn figures(&self) -> [(&'static str, String); 6] {
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        [
            ("Played", grouped(self.played)),
            ("Won", grouped(self.won)),
            ("Streak", grouped(self.streak)),
            ("Best streak", grouped(self.best_streak)),
            ("Mean guesses", or_dash(self.mean_guesses().map(|mean| format!("{mean:.2}")))),
            ("Best time", or_dash(self.best_time.map(clock))),
        ]
    }

    /// What the marked wins mean for the figures, if there are any.
    pub fn footnote(&self) -> Option<String> {
        let wins = counted(self.marked, "win");
        (self.marked > 0).then(|| format!("Records leave out {wins} with help or a known secret."))
    }

    fn add(&mut self, record: &Record) {
        let Some(outcome) = record.game.outcome() else { return };
        self.played += 1;
        self.won += usize::from(outcome == Outcome::Won);
        if outcome == Outcome::Lost {
            self.streak = 0;
        } else if record.mark().is_some() {
            self.marked += 1;
        } else {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            self.best_time = Some(self.best_time.map_or(record.time, |best| best.min(record.time)));
            let guesses = record.game.clues().len();
            self.histogram.resize(self.histogram.len().max(guesses), 0);
            self.histogram[guesses - 1] += 1;
        }
    }
}
