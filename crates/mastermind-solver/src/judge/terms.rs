//! How many turns a position has, and how much work it may take.
//!
//! A review must afford the hint of every row, so the positions of a game share one allowance. It
//! is shared out by their numbers of codes alone, never by the work that was really done.

use mastermind_core::{Position, Rules};

use super::Judge;

/// The work for proofs in one game. A position may take half of what the earlier ones left.
const ALLOWANCE: usize = 900_000_000;
/// The work that every position may take, however little is left.
const PITTANCE: usize = 6_000_000;
/// A proof within a budget is not tried for more pairs of secret and guess than this.
const MAX_PAIRS: usize = 20 << 20;
/// Nor for more codes than this.
const MAX_CODES: usize = 1500;
/// How many guesses a forecast plays out, for the first positions of a game and for the rest.
const WIDTHS: [usize; 2] = [8, 2];
const FIRST_POSITIONS: usize = 8;

/// The terms on which a position is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// The turns left.
    pub(super) turns: Option<u8>,
    /// The same, but no more than are ample. A position is judged under these first, so that the
    /// answer also serves it after a wasted move.
    pub(super) trimmed: Option<u8>,
    /// The work for a proof that is not promised. It is zero if none is worth trying.
    pub(super) work: usize,
    /// How many guesses a forecast plays out.
    pub(super) width: usize,
}

impl Terms {
    /// Terms with this much `work`, whatever came before.
    #[cfg(test)]
    pub(crate) fn with_work(turns: Option<u8>, work: usize) -> Self {
        Self { turns, trimmed: turns, work, width: WIDTHS[0] }
    }

    /// The terms of each position of a game, given how many codes fit in each.
    pub(crate) fn of_game(position: &Position, counts: &[usize]) -> Vec<Self> {
        let rules = position.rules();
        let (mut left, mut judged) = (ALLOWANCE, 0);
        let mut game: Vec<Self> = Vec::new();
        for (row, &codes) in counts.iter().enumerate() {
            let turns = position.is_limited().then(|| rules.turns().saturating_sub(row) as u8);
            let trimmed = turns.map(|turns| turns.min(ample_turns(codes)));
            if let Some(&same) = game.last().filter(|last| last.trimmed == trimmed)
                && counts[row - 1] == codes
            {
                game.push(Self { turns, ..same });
                continue;
            }
            let work = wanted(rules, codes).min(PITTANCE.max(left / 2));
            left = left.saturating_sub(work);
            let width = WIDTHS[usize::from(judged >= FIRST_POSITIONS)];
            judged += 1;
            game.push(Self { turns, trimmed, work, width });
        }
        game
    }
}

/// So many turns that best play hardly ever needs more.
fn ample_turns(codes: usize) -> u8 {
    codes.ilog2() as u8 / 2 + 5
}

/// More work than a proof for so many codes usually takes, or zero if it is hopeless.
pub(super) fn wanted(rules: Rules, codes: usize) -> usize {
    let guesses = if rules.is_hard() { codes } else { rules.code_count() };
    let pairs = codes.saturating_mul(guesses);
    if !Judge::knows_every_guess(rules) || pairs > MAX_PAIRS || codes > MAX_CODES {
        return 0;
    }
    (pairs / 2).saturating_mul(codes).saturating_add(PITTANCE + 64 * guesses)
}
