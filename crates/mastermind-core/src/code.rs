use std::fmt;

use crate::{Color, Pins, Rules};

/// A row of colored pegs: a secret or a guess. It displays as its digits.
///
/// Codes of one length are ordered as their digits are, with 0 after 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Places past `len` hold the first color, so that derived comparisons are right.
    pegs: [Color; Self::MAX_PEGS],
    len: u8,
}

impl Code {
    /// The most pegs that a code can have.
    pub const MAX_PEGS: usize = *Rules::PEGS.end();

    /// The caller has checked that there are at most [`Code::MAX_PEGS`] colors.
    pub(crate) fn from_colors(colors: &[Color]) -> Self {
        let mut pegs = [Color::Blue; Self::MAX_PEGS];
        pegs[..colors.len()].copy_from_slice(colors);
        Self { pegs, len: colors.len() as u8 }
    }

    /// The pegs, from left to right.
    #[inline]
    pub fn pegs(&self) -> &[Color] {
        &self.pegs[..usize::from(self.len)]
    }

    /// The pins that `guess` earns if this code is the secret. It is the same either way round.
    pub fn score(self, guess: Self) -> Pins {
        let mut unmatched = [0u8; Color::ALL.len()];
        for color in self.pegs() {
            unmatched[color.index()] += 1;
        }
        let (mut black, mut matched) = (0, 0);
        for (own, guessed) in self.pegs().iter().zip(guess.pegs()) {
            let found = u8::from(unmatched[guessed.index()] > 0);
            unmatched[guessed.index()] -= found;
            matched += found;
            black += u8::from(own == guessed);
        }
        Pins { black, white: matched - black }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.pegs().iter().map(|color| color.digit()).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
