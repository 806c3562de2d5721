use std::fmt;

use serde::{Deserialize, Serialize};

/// The color of a peg. A game with *n* colors uses the first *n*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    Blue,
    Green,
    Orange,
    Pink,
    Purple,
    Red,
    Turquoise,
    Yellow,
    Silver,
    Maroon,
}

impl Color {
    /// Every color, in the order of their digits: 1 to 9, then 0.
    pub const ALL: [Self; 10] = [
        Self::Blue,
        Self::Green,
        Self::Orange,
        Self::Pink,
        Self::Purple,
        Self::Red,
        Self::Turquoise,
        Self::Yellow,
        Self::Silver,
        Self::Maroon,
    ];

    /// The place in [`Color::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The digit that a peg of this color bears.
    pub const fn digit(self) -> char {
        b"1234567890"[self.index()] as char
    }

    /// The color that bears `digit`.
    #[inline]
    pub fn from_digit(digit: char) -> Option<Self> {
        digit.to_digit(10).map(|value| Self::ALL[(value as usize + 9) % 10])
    }

    /// The letter that stands for this color: its initial, but `k` for pink and `u` for purple.
    pub const fn letter(self) -> char {
        b"bgokurtysm"[self.index()] as char
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Green => "green",
            Self::Orange => "orange",
            Self::Pink => "pink",
            Self::Purple => "purple",
            Self::Red => "red",
            Self::Turquoise => "turquoise",
            Self::Yellow => "yellow",
            Self::Silver => "silver",
            Self::Maroon => "maroon",
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
