use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Code, Rules};

/// The reply to a guess. It displays as "1 black, 2 white".
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Pins {
    /// Pegs of the right color in the right place.
    pub black: u8,
    /// Other pegs whose color the secret still has unmatched.
    pub white: u8,
}

/// Pins that no guess can earn against any secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("No code can earn {pins}: {reason}.")]
pub struct ImpossiblePins {
    pins: Pins,
    reason: &'static str,
}

impl Pins {
    /// Checks that some guess earns these pins against some secret.
    pub fn check(self, rules: Rules) -> Result<Self, ImpossiblePins> {
        let (pegs, colors) = (rules.pegs(), rules.colors().len());
        let (black, white) = (usize::from(self.black), usize::from(self.white));
        let reason = if black + white > pegs {
            "that is more pins than pegs"
        } else if black == pegs - 1 && white == 1 {
            "with all other pegs in place, the last one can't be misplaced"
        } else if !rules.repeats() && black + white + colors < 2 * pegs {
            "without repeats, any two codes share more colors than that"
        } else if colors == 2 && white % 2 == 1 {
            "with two colors, white pins come in pairs"
        } else {
            return Ok(self);
        };
        Err(ImpossiblePins { pins: self, reason })
    }

    /// Every reply that can occur under `rules`, in order. The winning one comes last.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let pegs = rules.pegs() as u8;
        (0..=pegs)
            .flat_map(move |black| (0..=pegs).map(move |white| Self { black, white }))
            .filter(move |pins| pins.check(rules).is_ok())
    }
}

impl fmt::Display for Pins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} black, {} white", self.black, self.white)
    }
}

/// A guess with the pins that it earned. It displays as a line of a clue file: `1122 0 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clue {
    /// The code that was played.
    pub guess: Code,
    /// The reply.
    #[serde(flatten)]
    pub pins: Pins,
}

impl Clue {
    /// The clue that `guess` gives about `secret`.
    pub fn scored(secret: Code, guess: Code) -> Self {
        Self { guess, pins: secret.score(guess) }
    }

    /// Whether `code` could be the secret, as far as this clue tells.
    pub fn allows(self, code: Code) -> bool {
        code.score(self.guess) == self.pins
    }

    /// Whether every pin is black.
    #[inline]
    pub fn is_win(self) -> bool {
        usize::from(self.pins.black) == self.guess.pegs().len()
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.guess, self.pins.black, self.pins.white)
    }
}
