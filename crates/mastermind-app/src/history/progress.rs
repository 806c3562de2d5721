//! Whether a player is getting better.

use mastermind_core::{Level, Outcome, counted, grouped};
use serde::Serialize;

use super::finished_games;
use crate::{Kind, Record};

/// Skill without luck, over the finished games that have no mark.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// What the choices of each graded game cost, the oldest first.
    pub costs: Vec<f64>,
    /// The guesses of those games.
    pub guesses: usize,
    /// Those of them that could not have been the secret, and weren't good probes.
    pub careless: usize,
    /// Puzzles solved with no mark.
    pub puzzles: Puzzles,
    /// Games that would count, but have no grades yet.
    pub ungraded: usize,
}

/// A count for each level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Puzzles {
    pub easy: usize,
    pub medium: usize,
    pub hard: usize,
}

impl Progress {
    /// The figures for these games, in any order.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let unmarked: Vec<&Record> = records.into_iter().filter(|it| it.mark().is_none()).collect();
        let mut progress = Self::default();
        for record in unmarked.iter().filter(|it| it.game.outcome() == Some(Outcome::Won)) {
            match record.kind() {
                Kind::Puzzle(Level::Easy) => progress.puzzles.easy += 1,
                Kind::Puzzle(Level::Medium) => progress.puzzles.medium += 1,
                Kind::Puzzle(Level::Hard) => progress.puzzles.hard += 1,
                _ => {}
            }
        }
        for record in finished_games(unmarked) {
            let grades = record.grades.as_deref().unwrap_or_default();
            progress.costs.extend(record.cost());
            progress.guesses += grades.len();
            progress.careless += grades.iter().filter(|grade| grade.is_careless()).count();
            progress.ungraded += usize::from(record.awaits_grades());
        }
        progress
    }

    /// Whether there is nothing to show yet.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The mean cost of a game.
    pub fn mean_cost(&self) -> Option<f64> {
        mean(&self.costs)
    }

    /// The share of guesses that could not have been the secret and weren't good probes.
    pub fn careless_share(&self) -> Option<f64> {
        (self.guesses > 0).then(|| self.careless as f64 / self.guesses as f64)
    }

    /// The cost per game over time, as at most this many means of equal stretches of games.
    pub fn line(&self, points: usize) -> Vec<f64> {
        let (games, points) = (self.costs.len(), points.min(self.costs.len()));
        let stretch = |point| &self.costs[point * games / points..(point + 1) * games / points];
        (0..points).filter_map(|point| mean(stretch(point))).collect()
    }

    /// Each figure with its name, as players see them.
    pub fn figures(&self) -> [(&'static str, String); 3] {
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        let [easy, medium, hard] =
            [self.puzzles.easy, self.puzzles.medium, self.puzzles.hard].map(grouped);
        [
            ("Cost per game", or_dash(self.mean_cost().map(|cost| format!("{cost:.2}")))),
            (
                "Guesses that didn't fit",
                or_dash(self.careless_share().map(|it| format!("{:.0}%", it * 100.0))),
            ),
            ("Puzzles solved", format!("{easy} easy, {medium} medium, {hard} hard")),
        ]
    }

    /// How the latest games compare with those before, once there are enough of them.
    pub fn trend(&self) -> Option<String> {
        let span = Some((self.costs.len() / 2).min(10)).filter(|&span| span >= 3)?;
        let mut stretches = self.costs.rchunks_exact(span).filter_map(mean);
        let (now, before) = (stretches.next()?, stretches.next()?);
        Some(format!("Your last {span} games cost {now:.2} each; the {span} before, {before:.2}."))
    }

    /// How many games the figures still lack, if any.
    pub fn footnote(&self) -> Option<String> {
        let verb = if self.ungraded == 1 { "is" } else { "are" };
        (self.ungraded > 0)
            .then(|| format!("{} {verb} not graded yet.", counted(self.ungraded, "game")))
    }
}

fn mean(costs: &[f64]) -> Option<f64> {
    (!costs.is_empty()).then(|| costs.iter().sum::<f64>() / costs.len() as f64)
}
