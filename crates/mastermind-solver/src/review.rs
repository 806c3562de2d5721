//! Grades each move of a game against perfect play.

use std::fmt;

use mastermind_core::{Clue, Code, Position};

use crate::analyst::Analyst;
use crate::candidates::{MAX_LISTED, counts};
use crate::tree::split;
use crate::{Basis, Cancelled, Candidates, Contradiction, Hint, Monitor};

/// The work that a review may spend on proofs, where they are not promised.
const BUDGET: usize = 1_000_000_000;

/// A graded game. If it was won and every move is graded, then guesses = par + loss − luck.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The mean guesses of perfect play over all secrets, where that is proven.
    pub par: Option<f64>,
    /// The moves, in the order played.
    pub moves: Vec<Move>,
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// The guess and its reply.
    pub clue: Clue,
    /// The codes that fit before it.
    pub before: usize,
    /// The codes that fit after it.
    pub after: usize,
    /// What a hint would have been.
    pub best: Code,
    /// How good the move was, or why that is not known.
    pub grade: Result<Grade, Ungraded>,
}

/// How a move and its reply changed the guesses to be expected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The guesses lost against a best move, on average. It is zero for every best move.
    pub loss: f64,
    /// The guesses saved by this reply against the average one.
    pub luck: f64,
}

/// Why a move has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ungraded {
    /// Perfect play could have run out of turns, so the fewest guesses were not the goal.
    TurnLimit,
    /// A proof would take too long.
    Unproven,
}

/// A loss in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No loss.
    Best,
    /// Under 0.1 guesses.
    Good,
    /// Under 0.3.
    Inaccuracy,
    /// Under 0.6.
    Mistake,
    /// Any more.
    Blunder,
}

impl Grade {
    /// The loss in a word.
    pub fn verdict(self) -> Verdict {
        match self.loss {
            ..=0.0 => Verdict::Best,
            ..0.1 => Verdict::Good,
            ..0.3 => Verdict::Inaccuracy,
            ..0.6 => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// Grades the moves of a game, finished or not, unless its clues contradict each other.
pub fn review(
    position: &Position,
    monitor: &Monitor,
) -> Result<Result<Review, Contradiction>, Cancelled> {
    let Position { rules, clues, .. } = position;
    let counts = counts(*rules, clues, monitor)?;
    if counts.contains(&0) {
        return Contradiction::find(*rules, clues, monitor).map(Err);
    }
    let analyst = Analyst::new(*rules, BUDGET, monitor);
    // A clue that rules nothing out only costs time.
    let mut telling: Vec<Clue> = clues
        .iter()
        .zip(counts.windows(2))
        .filter(|(_, counts)| counts[1] < counts[0])
        .map(|(&clue, _)| clue)
        .collect();
    // From the first position whose codes can be listed on, the list only needs filtering.
    let unlisted = counts
        .chunk_by(usize::eq)
        .take_while(|same| same[0] > MAX_LISTED)
        .count()
        .min(telling.len());
    let listed = Candidates::find(*rules, &telling[..unlisted], monitor)?;
    let find = |clues: &[Clue]| {
        let filtered = clues.get(unlisted..).and_then(|later| listed.narrowed(later));
        filtered.map_or_else(|| Candidates::find(*rules, clues, monitor), Ok)
    };
    let mut candidates = find(&telling)?;
    let mut moves = Vec::new();
    let mut later: Option<Hint> = None;
    // Backward, so that the budget goes first to the moves that are cheapest to prove.
    for (turn, &clue) in clues.iter().enumerate().rev() {
        let (before, after) = (counts[turn], counts[turn + 1]);
        if after < before {
            telling.pop();
            candidates = find(&telling)?;
        }
        let turns_left = position.turns_left().map(|left| left + clues.len() - turn);
        // The same codes with more turns get the same hint, unless the turn limit shaped it.
        let same = later.filter(|hint| after == before && !limit_binds(hint));
        let hint = same.map_or_else(|| analyst.hint(&telling, &candidates, turns_left), Ok)?;
        let grade = match hint.basis {
            Basis::Proven { .. } if after == before && !clue.is_win() => {
                Ok(Grade { loss: 1.0, luck: 0.0 })
            }
            Basis::Proven { total } => {
                grade(&analyst, position, &telling, &candidates, clue, total)?
            }
            _ if limit_binds(&hint) => Err(Ungraded::TurnLimit),
            _ => Err(Ungraded::Unproven),
        };
        moves.push(Move { clue, before, after, best: hint.guess, grade });
        later = Some(hint);
        monitor.advance(1);
    }
    moves.reverse();
    let par = analyst.total(&[], &candidates)?.map(|total| f64::from(total) / counts[0] as f64);
    Ok(Ok(Review { par, moves }))
}

fn limit_binds(hint: &Hint) -> bool {
    matches!(hint.basis, Basis::BestChance { .. } | Basis::MostParts)
}

/// Grades `played` in a position whose least total is `best`.
fn grade(
    analyst: &Analyst<'_>,
    position: &Position,
    earlier: &[Clue],
    candidates: &Candidates,
    played: Clue,
    best: u32,
) -> Result<Result<Grade, Ungraded>, Cancelled> {
    let (mut total, mut still_needed) = (candidates.count() as u32, 0.0);
    for (pins, part) in split(position.rules, &candidates.codes, played.guess) {
        let (clues, part) =
            ([earlier, &[Clue { pins, ..played }]].concat(), Candidates::from(part));
        let Some(part_total) = analyst.total(&clues, &part)? else {
            return Ok(Err(Ungraded::Unproven));
        };
        total += part_total;
        if pins == played.pins {
            still_needed = f64::from(part_total) / part.count() as f64;
        }
    }
    let mean = |total| f64::from(total) / candidates.count() as f64;
    Ok(Ok(Grade { loss: mean(total - best), luck: mean(total) - 1.0 - still_needed }))
}
