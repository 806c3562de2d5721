//! Grades each move of a game against perfect play.

use mastermind_core::{Clue, Code, Position};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::census::Census;
use crate::judge::{Case, Judge, Terms};
use crate::outcome::{Line, Outcome};
use crate::{Cancelled, Candidates, Contradiction, Grade, Monitor, Verdict};

/// An estimate must give up more than this chance to win, or the difference is taken for noise.
const NOISE: f64 = 0.02;

/// A graded game. If it is over, then its guesses = `par_estimate` + losses − luck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The mean guesses of best play from before the first graded move, where that is proven.
    pub par: Option<f64>,
    /// The same if it is proven, and else an estimate of it.
    pub par_estimate: f64,
    /// The graded moves, in the order played.
    pub moves: Vec<GradedMove>,
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradedMove {
    /// The guess and its reply.
    pub clue: Clue,
    /// The codes that fit before it.
    pub before: usize,
    /// The codes that fit after it.
    pub after: usize,
    /// What the hint was.
    pub best: Code,
    /// How good the move was.
    pub grade: Grade,
    /// How many of the codes before it best play wins after this guess, where that is proven.
    pub wins: Option<usize>,
    /// The same after the best guess.
    pub best_wins: Option<usize>,
}

/// What the judge says of one position of the game.
#[derive(Clone, Copy)]
struct Finding {
    codes: usize,
    best: Line,
    /// The guess that was played, unless it was none or can't have taught anything.
    played: Option<Line>,
}

/// Grades the moves of a game from index `first_move` on, unless its clues contradict each other.
/// The game need not be over.
pub fn review(
    position: &Position,
    first_move: usize,
    monitor: &Monitor,
) -> Result<Result<Review, Contradiction>, Cancelled> {
    let (rules, clues) = (position.rules(), position.clues());
    let census = Census::take(rules, clues, monitor)?;
    if census.counts().contains(&0) {
        return Contradiction::find(rules, clues, monitor).map(Err);
    }
    let first_move = first_move.min(clues.len());
    let findings = findings(position, &census, first_move, monitor)?;
    let moves = clues[first_move..].iter().zip(findings.array_windows());
    let moves = moves.map(|(&clue, &[now, next])| graded(clue, now, next, position.is_limited()));
    let Finding { codes, best, .. } = findings[0];
    Ok(Ok(Review {
        par: best.is_proven().then(|| best.mean(codes)),
        par_estimate: best.mean(codes),
        moves: moves.collect(),
    }))
}

/// A finding for each position from that before `first_move` to the last.
fn findings(
    position: &Position,
    census: &Census<'_>,
    first_move: usize,
    monitor: &Monitor,
) -> Result<Vec<Finding>, Cancelled> {
    let (clues, counts) = (position.clues(), census.counts());
    let terms = Terms::of_game(position, counts);
    let rows: Vec<usize> = (first_move..=clues.len()).collect();
    // A stretch of rows has the same codes, since only its last guess rules any out.
    let mut stretches: Vec<(&[usize], Candidates)> = Vec::new();
    for rows in rows.chunk_by(|&row, &next| counts[row] == counts[next]) {
        let narrowed = stretches.last().and_then(|(_, codes)| codes.narrowed(clues[rows[0] - 1]));
        let codes = narrowed.map_or_else(|| Candidates::after(census, rows[0], monitor), Ok)?;
        stretches.push((rows, codes));
    }

    let judge = Judge::new(position.rules(), monitor);
    let examine = |(rows, candidates): &(&[usize], Candidates)| {
        let mut findings = Vec::new();
        let mut earlier: Option<Case<'_>> = None;
        for &row in *rows {
            let codes = candidates.count();
            if row == clues.len() && position.is_won() {
                let best = Line::proven(clues[row - 1].guess, Outcome::default());
                findings.push(Finding { codes, best, played: None });
                break;
            }
            let case = earlier.take().and_then(|case| case.carried_over(terms[row]));
            let case = case.unwrap_or_else(|| {
                Case::new(&judge, census.informative(row), candidates, terms[row])
            });
            let best = case.best()?;
            let guess = clues.get(row).map(|clue| clue.guess);
            let guess =
                guess.filter(|&guess| counts[row + 1] < codes || is_only(candidates, guess));
            let played = guess.map(|guess| case.played(guess, best)).transpose()?;
            findings.push(Finding { codes, best, played });
            earlier = Some(case);
            monitor.advance(1);
        }
        Ok(findings)
    };
    let findings: Result<Vec<_>, _> = stretches.par_iter().with_max_len(1).map(examine).collect();
    Ok(findings?.concat())
}

/// Whether `guess` is the only code left, so that it wins though it rules nothing out.
fn is_only(candidates: &Candidates, guess: Code) -> bool {
    candidates.all() == Some(&[guess])
}

fn graded(clue: Clue, now: Finding, next: Finding, is_limited: bool) -> GradedMove {
    let Finding { codes, best, .. } = now;
    // A guess that teaches nothing leads to the next position for certain.
    let wasted = Line { outcome: Outcome::of(codes) + next.best.outcome, ..next.best };
    let played = now.played.unwrap_or(wasted);
    let is_proven = best.is_proven() && played.is_proven();
    let excess = |of: fn(Outcome) -> u64| {
        (of(played.outcome) as f64 - of(best.outcome) as f64) / codes as f64
    };
    let (lost, guesses) = (excess(|outcome| outcome.lost), excess(|outcome| outcome.guesses));
    let given_up = if lost > if best.is_proven() { 0.0 } else { NOISE } { lost } else { 0.0 };
    let loss = if given_up > 0.0 {
        guesses
    } else if now.played.is_none() && !is_proven && played.outcome.lost == 0 {
        1.0
    } else {
        // Only an estimate, or a guess against the hard rule, can seem better than the best.
        guesses.max(0.0)
    };
    let luck = best.mean(codes) + loss - 1.0 - next.best.mean(next.codes);
    GradedMove {
        clue,
        before: codes,
        after: next.codes,
        best: best.guess,
        grade: Grade {
            loss,
            // Rounding must not give a sign to no luck at all.
            luck: if luck.abs() < 1e-12 { 0.0 } else { luck },
            given_up,
            verdict: Verdict::of(loss, given_up),
            exact: is_proven && next.best.is_proven(),
        },
        wins: played.wins(codes, is_limited),
        best_wins: best.wins(codes, is_limited),
    }
}
