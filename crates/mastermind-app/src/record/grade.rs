//! What is kept of a move's grade, for progress and drills.

use std::fmt;

use mastermind_core::Position;
use mastermind_solver::{Review, Verdict};

/// It is written as the verdict's letter, `+` or `-` for whether the guess could have been the
/// secret, and the cost: `i-0.24`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KeptGrade {
    /// Never negative: a move that gives up wins for speed has saved nothing.
    pub(crate) cost: f64,
    pub(crate) verdict: Verdict,
    pub(crate) fits: bool,
}

const LETTERS: [(Verdict, u8); 5] = [
    (Verdict::Best, b'b'),
    (Verdict::Good, b'g'),
    (Verdict::Inaccuracy, b'i'),
    (Verdict::Mistake, b'm'),
    (Verdict::Blunder, b'x'),
];

impl KeptGrade {
    /// The grades of a review of the last moves of `position`.
    pub(crate) fn all(position: &Position, review: &Review) -> Vec<Self> {
        let rows = position.clues().len().saturating_sub(review.moves.len())..;
        let grades = review.moves.iter().zip(rows).map(|(played, row)| Self {
            cost: played.grade.loss.max(0.0),
            verdict: played.grade.verdict,
            fits: position.ruled_out_by(played.clue.guess).all(|by| by >= row),
        });
        grades.collect()
    }

    pub(crate) fn is_good(self) -> bool {
        self.verdict <= Verdict::Good
    }

    /// Whether the guess could not have been the secret, and was no good probe either.
    pub(crate) fn is_careless(self) -> bool {
        !self.fits && !self.is_good()
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (head, cost) = text.split_at_checked(2)?;
        let &[letter, sign @ (b'+' | b'-')] = head.as_bytes() else { return None };
        let (verdict, _) = LETTERS.into_iter().find(|&(_, known)| known == letter)?;
        let cost = cost.parse().ok().filter(|cost| (0.0..f64::INFINITY).contains(cost))?;
        Some(Self { cost, verdict, fits: sign == b'+' })
    }
}

impl fmt::Display for KeptGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, letter) = LETTERS[self.verdict as usize];
        write!(f, "{}{}{}", char::from(letter), if self.fits { '+' } else { '-' }, self.cost)
    }
}
