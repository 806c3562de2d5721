//! Puzzles: rows that exactly one code fits, of which none could be left out.

use std::ops::RangeInclusive;

use mastermind_core::{Clue, Code, Level, Rules, Setup};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::reasoning::{Budget, Halt, Step, open_cells, rival, steps_to};
use crate::{Cancelled, Monitor};

/// The search may take this much work for each code of the game, so that a small game without a
/// puzzle is given up quickly.
const WORK_PER_CODE: usize = 30_000;
const WORK: RangeInclusive<usize> = 500_000..=6_000_000;
/// Exchanging rows pays only where fresh tries keep failing, so it comes in slowly.
const TRIES_PER_EXCHANGE: usize = 8;
const MAX_EXCHANGES: usize = 20;
/// A row is picked from at most this many guesses.
const MAX_CHOICES: usize = 12;

/// Rows that only one code fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The rows. Without any one of them, more codes would fit.
    pub clues: Vec<Clue>,
    /// The code that fits.
    pub secret: Code,
}

/// The search found no puzzle of the level. Small games have none, or only a handful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error(
    "No {level} puzzle was found for {} pegs and {} colors. Try another level or size.",
    rules.pegs(),
    rules.colors().len()
)]
pub struct NoPuzzle {
    rules: Rules,
    level: Level,
}

/// Makes a puzzle. Its level is the most rows that one step of [`explain`](crate::explain) cites:
/// one is easy, two are medium and more are hard. The same seed gives the same puzzle.
pub fn puzzle(
    rules: Rules,
    level: Level,
    seed: u64,
    monitor: &Monitor,
) -> Result<Result<Puzzle, NoPuzzle>, Cancelled> {
    let work = rules.code_count().saturating_mul(WORK_PER_CODE).clamp(*WORK.start(), *WORK.end());
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut setter = Setter { rules, level, rng, budget: Budget::new(work, monitor) };
    Ok(Halt::settle(setter.search())?.ok_or(NoPuzzle { rules, level }))
}

struct Setter<'a> {
    rules: Rules,
    level: Level,
    rng: Xoshiro256PlusPlus,
    budget: Budget<'a>,
}

impl Setter<'_> {
    fn search(&mut self) -> Result<Puzzle, Halt> {
        let mut tries = 0;
        loop {
            tries += 1;
            let secret = self.rules.random_code(&mut self.rng);
            if let Some(clues) = self.try_with(secret, tries)? {
                return Ok(Puzzle { clues, secret });
            }
        }
    }

    /// Random rows seldom make an easy puzzle of a large game, or a hard one of a small game. So
    /// as the tries go on, every other one picks each row as the most telling of several, and rows
    /// that come out too easy are exchanged one at a time, keeping the harder result.
    fn try_with(&mut self, secret: Code, tries: usize) -> Result<Option<Vec<Clue>>, Halt> {
        let choices =
            if self.level == Level::Hard || tries % 2 == 1 { 1 } else { tries.min(MAX_CHOICES) };
        let (mut kept, mut hardest) = (Vec::new(), 0);
        for _ in 0..tries.div_ceil(TRIES_PER_EXCHANGE).min(MAX_EXCHANGES) {
            let others = kept.iter().skip(1).copied().collect();
            let clues = self.completed(others, secret, choices)?;
            let at_a_glance =
                open_cells(self.rules, &clues, &mut self.budget)? == self.rules.pegs();
            if clues.len() > Setup::MAX_GIVEN || self.level == Level::Easy && !at_a_glance {
                break;
            }
            let Some(steps) = steps_to(self.rules, &clues, secret, &mut self.budget)? else {
                break;
            };
            let level = match steps.iter().map(|step| step.rows.len()).max() {
                None | Some(..=1) => Level::Easy,
                Some(2) => Level::Medium,
                Some(_) => Level::Hard,
            };
            if level >= self.level {
                return Ok((level == self.level).then_some(clues));
            }
            let effort = steps.iter().map(Step::effort).max().unwrap_or(0);
            if effort >= hardest {
                (kept, hardest) = (clues, effort);
            }
            kept.shuffle(&mut self.rng);
        }
        Ok(None)
    }

    /// Adds rows until only the secret fits, and then takes the spare ones away.
    fn completed(
        &mut self,
        mut clues: Vec<Clue>,
        secret: Code,
        choices: usize,
    ) -> Result<Vec<Clue>, Halt> {
        while let Some(rival) = rival(self.rules, &clues, secret, &mut self.budget)? {
            let mut offers = Vec::new();
            for _ in 0..choices {
                let clue = self.row_against(secret, rival);
                let with = [&clues[..], &[clue]].concat();
                offers.push((open_cells(self.rules, &with, &mut self.budget)?, clue));
            }
            clues.extend(offers.iter().min_by_key(|(open, _)| open).map(|&(_, clue)| clue));
        }
        clues.shuffle(&mut self.rng);
        for at in (0..clues.len()).rev() {
            let clue = clues.remove(at);
            if rival(self.rules, &clues, secret, &mut self.budget)?.is_some() {
                clues.insert(at, clue);
            }
        }
        Ok(clues)
    }

    /// A random row that rules out the rival. There is one: the rival's own.
    fn row_against(&mut self, secret: Code, rival: Code) -> Clue {
        loop {
            let clue = Clue::scored(secret, self.rules.random_code(&mut self.rng));
            if !clue.is_win() && !clue.allows(rival) {
                return clue;
            }
        }
    }
}
