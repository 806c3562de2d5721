use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

    /// Reads exactly what `Display` writes, under no rules. For people, there is [`Code::parse`].
    #[inline]
    pub fn from_digits(digits: &str) -> Option<Self> {
        let mut pegs = [Color::Blue; Self::MAX_PEGS];
        for (peg, digit) in pegs.get_mut(..digits.len())?.iter_mut().zip(digits.bytes()) {
            *peg = Color::from_digit(digit.into())?;
        }
        Rules::PEGS.contains(&digits.len()).then_some(Self { pegs, len: digits.len() as u8 })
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

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        Self::from_digits(&digits)
            .ok_or_else(|| Error::invalid_value(Unexpected::Str(&digits), &"the digits of a code"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
