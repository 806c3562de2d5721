//! Puzzles: rows that exactly one code fits, of which none could be left out.

use mastermind_core::{Clue, Code, Level, Rules, grouped};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::reasoning::{Budget, Halt, rival, steps_to};
use crate::{Cancelled, Monitor};

/// Rules with more codes than this have no puzzles.
const MAX_CODES: usize = 1_000_000;
/// The longest game has one turn more, for the answer.
const MAX_ROWS: usize = *Rules::TURNS.end() - 1;
/// The work that the search for one puzzle may take.
const WORK: usize = 3_000_000;

/// Rows that only one code fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The rows. Without any one of them, more codes would fit.
    pub clues: Vec<Clue>,
    /// The code that fits.
    pub secret: Code,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoPuzzle {
    /// The rules have too many codes.
    #[error(
        "Puzzles need a game of at most {} codes, and this one has {}. Use fewer pegs or colors.",
        grouped(MAX_CODES),
        grouped(.0.code_count())
    )]
    TooLarge(Rules),
    /// The search found none of this level.
    #[error(
        "No {level} puzzle was found with {} pegs and {} colors. Try another level or size.",
        rules.pegs(),
        rules.colors().len()
    )]
    NotFound {
        /// The rules asked for.
        rules: Rules,
        /// The level asked for.
        level: Level,
    },
}

/// Makes a puzzle. Its level is the most rows that one step of [`explain`](crate::explain) cites:
/// one is easy, two are medium and more are hard. The same seed gives the same puzzle.
pub fn puzzle(
    rules: Rules,
    level: Level,
    seed: u64,
    monitor: &Monitor,
) -> Result<Result<Puzzle, NoPuzzle>, Cancelled> {
    if rules.code_count() > MAX_CODES {
        return Ok(Err(NoPuzzle::TooLarge(rules)));
    }
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut setter = Setter { rules, rng, budget: Budget::new(WORK, monitor) };
    Ok(Halt::settle(setter.search(level))?.ok_or(NoPuzzle::NotFound { rules, level }))
}

struct Setter<'a> {
    rules: Rules,
    rng: Xoshiro256PlusPlus,
    budget: Budget<'a>,
}

impl Setter<'_> {
    fn search(&mut self, level: Level) -> Result<Puzzle, Halt> {
        loop {
            let secret = self.rules.random_code(&mut self.rng);
            let mut puzzle = Puzzle { clues: Vec::new(), secret };
            self.complete(&mut puzzle)?;
            if puzzle.clues.len() <= MAX_ROWS && self.level_of(&puzzle)? == Some(level) {
                return Ok(puzzle);
            }
        }
    }

    /// Adds random rows until only the secret fits, and then takes the spare ones away.
    fn complete(&mut self, Puzzle { clues, secret }: &mut Puzzle) -> Result<(), Halt> {
        while let Some(rival) = rival(self.rules, clues, *secret, &mut self.budget)? {
            let clue = Clue::scored(*secret, self.rules.random_code(&mut self.rng));
            if !clue.is_win() && !clue.allows(rival) {
                clues.push(clue);
            }
        }
        clues.shuffle(&mut self.rng);
        for at in (0..clues.len()).rev() {
            let clue = clues.remove(at);
            if rival(self.rules, clues, *secret, &mut self.budget)?.is_some() {
                clues.insert(at, clue);
            }
        }
        Ok(())
    }

    fn level_of(&mut self, puzzle: &Puzzle) -> Result<Option<Level>, Halt> {
        let steps = steps_to(self.rules, &puzzle.clues, puzzle.secret, &mut self.budget)?;
        Ok(steps.map(|steps| match steps.iter().map(|step| step.rows.len()).max() {
            None | Some(..=1) => Level::Easy,
            Some(2) => Level::Medium,
            Some(_) => Level::Hard,
        }))
    }
}
