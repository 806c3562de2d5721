use serde::{Deserialize, Serialize};

use crate::{Code, Color, Palette};

/// A small statement about the secret. Holes count from 0.
///
/// In JSON, where holes count from 1, it is `{"color":"6","hole":2,"is":false}`,
/// `{"color":"6","min":1}` or `{"color":"6","max":0}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "WrittenFact", try_from = "WrittenFact")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Fact {
    /// The hole has this color.
    In { color: Color, hole: usize },
    /// The hole has another color.
    NotIn { color: Color, hole: usize },
    /// The secret has this many pegs of the color, or more.
    AtLeast { color: Color, count: usize },
    /// The secret has this many pegs of the color, or fewer. With a count of 0 the color is out.
    AtMost { color: Color, count: usize },
}

impl Fact {
    /// The color that it is about.
    pub const fn color(self) -> Color {
        let (Self::In { color, .. }
        | Self::NotIn { color, .. }
        | Self::AtLeast { color, .. }
        | Self::AtMost { color, .. }) = self;
        color
    }

    /// The hole that it is about, unless it counts pegs.
    pub const fn hole(self) -> Option<usize> {
        match self {
            Self::In { hole, .. } | Self::NotIn { hole, .. } => Some(hole),
            Self::AtLeast { .. } | Self::AtMost { .. } => None,
        }
    }

    /// Whether it would be true if `code` were the secret.
    pub fn allows(self, code: Code) -> bool {
        let pegs = code.pegs();
        let pegs_of = |color| pegs.iter().filter(|&&peg| peg == color).count();
        match self {
            Self::In { color, hole } => pegs.get(hole) == Some(&color),
            Self::NotIn { color, hole } => pegs.get(hole) != Some(&color),
            Self::AtLeast { color, count } => pegs_of(color) >= count,
            Self::AtMost { color, count } => pegs_of(color) <= count,
        }
    }

    /// Its JSON form in the symbols of a palette.
    pub fn written(self, palette: &Palette) -> WrittenFact {
        self.with_symbol(palette.symbol(self.color()))
    }

    fn with_symbol(self, color: char) -> WrittenFact {
        let claim = match self {
            Self::In { hole, .. } => Claim::Hole { hole: hole + 1, is: true },
            Self::NotIn { hole, .. } => Claim::Hole { hole: hole + 1, is: false },
            Self::AtLeast { count, .. } => Claim::Least { min: count },
            Self::AtMost { count, .. } => Claim::Most { max: count },
        };
        WrittenFact { color, claim }
    }
}

/// A [`Fact`] as JSON has it, with its color written as a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenFact {
    color: char,
    #[serde(flatten)]
    claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum Claim {
    Hole { hole: usize, is: bool },
    Least { min: usize },
    Most { max: usize },
}

impl From<Fact> for WrittenFact {
    fn from(fact: Fact) -> Self {
        fact.with_symbol(fact.color().digit())
    }
}

impl TryFrom<WrittenFact> for Fact {
    type Error = &'static str;

    fn try_from(written: WrittenFact) -> Result<Self, Self::Error> {
        let color = Color::from_digit(written.color).ok_or("a fact's color is a digit")?;
        Ok(match written.claim {
            Claim::Hole { hole: 0, .. } => return Err("a fact's holes count from 1"),
            Claim::Hole { hole, is: true } => Self::In { color, hole: hole - 1 },
            Claim::Hole { hole, is: false } => Self::NotIn { color, hole: hole - 1 },
            Claim::Least { min } => Self::AtLeast { color, count: min },
            Claim::Most { max } => Self::AtMost { color, count: max },
        })
    }
}
