//! All that the solver is asked and says, as plain data that can cross to a thread or a worker.

use mastermind_core::{Code, Level, Notes, Position, Rules};
use mastermind_solver::{
    self as solver, Advice, Cancelled, Candidates, Contradiction, Monitor, NextStep, NoPuzzle,
    Puzzle, Reasoning, Review, Survey,
};
use serde::{Deserialize, Serialize};

/// A question to the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// The codes that fit, listed if there are at most this many.
    Codes(Position, usize),
    /// The best guess.
    Hint(Position),
    /// The next step of reasoning that these notes lack.
    Step(Position, Notes),
    /// All steps of reasoning.
    Explain(Position),
    /// What is open, and how these guesses split it.
    Survey(Position, Vec<Code>),
    /// Grades for some games.
    Reviews(Vec<Moves>),
    /// A code that fits, picked by a random number.
    Draw(Position, u64),
    /// A puzzle, made from a random number.
    Puzzle(Rules, Level, u64),
}

/// The rows of a game from `first` on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    /// The whole game.
    pub position: Position,
    /// The index of the first row that the player chose.
    pub first: usize,
}

/// The codes that fit a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codes {
    /// How many there are.
    pub count: usize,
    /// All of them in order, or none if they are too many.
    pub listed: Vec<Code>,
}

/// What the solver says to the [`Query`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the queries say it")]
pub enum Answer {
    Codes(Codes),
    Hint(Advice),
    Step(NextStep),
    Explain(Reasoning),
    Survey(Survey),
    Reviews(Vec<Review>),
    Draw(Code),
    Puzzle(Result<Puzzle, NoPuzzle>),
    /// No code fits the position in question.
    Contradiction(Position, Contradiction),
    /// The solver broke down, for this reason.
    Failed(String),
}

impl Query {
    /// Does the work. This is all that a thread or a worker runs.
    pub fn answer(&self, monitor: &Monitor) -> Result<Answer, Cancelled> {
        let refuted = |position: &Position, found| Answer::Contradiction(position.clone(), found);
        let hint = |position| {
            Ok(match solver::hint(position, monitor)? {
                Advice::Contradiction(found) => refuted(position, found),
                advice => Answer::Hint(advice),
            })
        };
        Ok(match self {
            Self::Codes(position, most) => {
                let found = Candidates::find(position, monitor)?;
                let listed = found.all().filter(|all| all.len() <= *most).unwrap_or_default();
                match found.count() {
                    0 => hint(position)?,
                    count => Answer::Codes(Codes { count, listed: listed.to_vec() }),
                }
            }
            Self::Hint(position) => hint(position)?,
            Self::Step(position, notes) => solver::next_step(position, notes, monitor)?
                .map_or_else(|found| refuted(position, found), Answer::Step),
            Self::Explain(position) => solver::explain(position, monitor)?
                .map_or_else(|found| refuted(position, found), Answer::Explain),
            Self::Survey(position, guesses) => {
                Answer::Survey(solver::survey(position, guesses, monitor)?)
            }
            Self::Reviews(games) => {
                let mut reviews = Vec::new();
                for Moves { position, first } in games {
                    match solver::review(position, *first, monitor)? {
                        Ok(review) => reviews.push(review),
                        Err(found) => return Ok(refuted(position, found)),
                    }
                }
                Answer::Reviews(reviews)
            }
            Self::Draw(position, seed) => {
                let count = Candidates::find(position, monitor)?.count() as u64;
                let rank = seed.checked_rem(count).unwrap_or_default() as usize;
                match solver::nth_fitting(position, rank, monitor)? {
                    Some(code) => Answer::Draw(code),
                    None => hint(position)?,
                }
            }
            Self::Puzzle(rules, level, seed) => {
                Answer::Puzzle(solver::puzzle(*rules, *level, *seed, monitor)?)
            }
        })
    }
}
