use std::fmt;
use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Code, Color, counted};

/// The size of a game. A value of this type is always playable.
///
/// It displays as "4 pegs, 8 colors, 12 turns".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    pegs: u8,
    colors: u8,
    turns: u8,
    repeats: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hard: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    pegs: usize,
    colors: usize,
    turns: usize,
    repeats: bool,
    #[serde(default)]
    hard: bool,
}

/// Why there can be no game with these settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A number is too small or too large.
    #[error("A game has {} to {} {what}, not {given}.", allowed.start(), allowed.end())]
    OutOfRange {
        /// "pegs", "colors" or "turns".
        what: &'static str,
        /// The number asked for.
        given: usize,
        /// The numbers that would do.
        allowed: RangeInclusive<usize>,
    },
    /// No code can be made without a repeat.
    #[error("Without repeats, {pegs} pegs need at least {pegs} colors, not {colors}.")]
    TooFewColors {
        /// The pegs asked for.
        pegs: usize,
        /// The colors asked for.
        colors: usize,
    },
}

/// Why a row of pegs is not a code under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalCode {
    /// Too few or too many pegs.
    #[error("A code has {needed} pegs, not {given}.")]
    Length {
        /// The pegs in the row.
        given: usize,
        /// The pegs in a code.
        needed: usize,
    },
    /// A color past the game's last one.
    #[error("Color {} ({color}) isn't in this game. Use 1 to {}.", color.digit(), last.digit())]
    Color {
        /// The color in the row.
        color: Color,
        /// The game's last color.
        last: Color,
    },
    /// A color twice where that is not allowed.
    #[error("Color {} ({}) is there twice, and this game allows no repeats.", .0.digit(), .0)]
    Repeat(Color),
    /// The same, in a game that shows no colors.
    #[error("The digit {0} is there twice, and this game allows no repeats.")]
    RepeatedDigit(char),
}

impl Rules {
    /// How many pegs a code may have.
    pub const PEGS: RangeInclusive<usize> = 2..=8;
    /// How many colors a game may have.
    pub const COLORS: RangeInclusive<usize> = 2..=Color::ALL.len();
    /// How many turns a game may have.
    pub const TURNS: RangeInclusive<usize> = 1..=30;

    /// 4 pegs, 8 colors, 12 turns: the default.
    pub const STANDARD: Self = Self { pegs: 4, colors: 8, turns: 12, repeats: true, hard: false };
    /// 4 pegs, 6 colors, 10 turns.
    pub const CLASSIC: Self = Self { pegs: 4, colors: 6, turns: 10, repeats: true, hard: false };
    /// 5 pegs, 8 colors, 12 turns.
    pub const SUPER: Self = Self { pegs: 5, colors: 8, turns: 12, repeats: true, hard: false };
    /// 4 different digits, 10 turns.
    pub const BULLS_AND_COWS: Self =
        Self { pegs: 4, colors: 10, turns: 10, repeats: false, hard: false };

    /// Validates the settings of a game.
    pub fn new(
        pegs: usize,
        colors: usize,
        turns: usize,
        repeats: bool,
    ) -> Result<Self, RulesError> {
        let within = |what, given, allowed: RangeInclusive<usize>| {
            if allowed.contains(&given) {
                Ok(given as u8)
            } else {
                Err(RulesError::OutOfRange { what, given, allowed })
            }
        };
        let rules = Self {
            pegs: within("pegs", pegs, Self::PEGS)?,
            colors: within("colors", colors, Self::COLORS)?,
            turns: within("turns", turns, Self::TURNS)?,
            repeats,
            hard: false,
        };
        if !repeats && colors < pegs {
            return Err(RulesError::TooFewColors { pegs, colors });
        }
        Ok(rules)
    }

    /// The pegs in a code.
    pub const fn pegs(self) -> usize {
        self.pegs as usize
    }

    /// The colors in play.
    #[inline]
    pub fn colors(self) -> &'static [Color] {
        &Color::ALL[..usize::from(self.colors)]
    }

    /// The guesses that the player has.
    pub const fn turns(self) -> usize {
        self.turns as usize
    }

    /// Whether a color may appear twice in a secret or a guess.
    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// The same rules, but with repeats allowed.
    pub const fn with_repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Whether every guess must fit the pins so far.
    pub const fn is_hard(self) -> bool {
        self.hard
    }

    /// The same rules, with or without the hard rule.
    pub const fn with_hard(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    /// Whether this is Bulls and Cows, of any length: ten digits, none twice. Its pegs are shown
    /// as plain digits.
    pub const fn is_digit_game(self) -> bool {
        self.colors as usize == Color::ALL.len() && !self.repeats
    }

    /// The code with these pegs, if the rules allow it.
    pub fn code(self, pegs: &[Color]) -> Result<Code, IllegalCode> {
        self.check(pegs).map(|()| Code::from_colors(pegs))
    }

    #[inline]
    pub(crate) fn check(self, pegs: &[Color]) -> Result<(), IllegalCode> {
        if pegs.len() != self.pegs() {
            return Err(IllegalCode::Length { given: pegs.len(), needed: self.pegs() });
        }
        let last = Color::ALL[self.colors().len() - 1];
        for (place, &color) in pegs.iter().enumerate() {
            if color > last {
                return Err(IllegalCode::Color { color, last });
            }
            if !self.repeats && pegs[..place].contains(&color) {
                let digit = self.is_digit_game().then_some(color.digit());
                return Err(digit.map_or(IllegalCode::Repeat(color), IllegalCode::RepeatedDigit));
            }
        }
        Ok(())
    }

    /// How many codes there are: at most 100,000,000.
    pub fn code_count(self) -> usize {
        (0..self.pegs()).map(|place| self.choices_at(place)).product()
    }

    /// Every code, in order.
    pub fn codes(self) -> impl ExactSizeIterator<Item = Code> {
        (0..self.code_count()).map(move |rank| self.nth_code(rank))
    }

    /// A code drawn uniformly.
    pub fn random_code(self, rng: &mut impl Rng) -> Code {
        self.nth_code(rng.random_range(0..self.code_count()))
    }

    /// The code at `rank` in the order of [`Rules::codes`], starting over after the last one.
    pub fn nth_code(self, mut rank: usize) -> Code {
        let mut choices = [0; Code::MAX_PEGS];
        for place in (0..self.pegs()).rev() {
            choices[place] = rank % self.choices_at(place);
            rank /= self.choices_at(place);
        }
        let mut free = Color::ALL;
        let pegs = choices.map(|choice| {
            let color = free[choice];
            if !self.repeats {
                free[choice..].rotate_left(1);
            }
            color
        });
        Code::from_colors(&pegs[..self.pegs()])
    }

    /// The inverse of [`Rules::nth_code`], for a legal code.
    pub(crate) fn rank_of(self, code: Code) -> usize {
        let pegs = code.pegs();
        pegs.iter().enumerate().fold(0, |rank, (place, color)| {
            let taken = pegs[..place].iter().filter(|&used| !self.repeats && used < color).count();
            rank * self.choices_at(place) + color.index() - taken
        })
    }

    /// The rules in short phrases, such as "4 pegs". The turns are named only if `limited`.
    pub(crate) fn phrases(self, limited: bool) -> Vec<String> {
        let phrases = [
            Some(counted(self.pegs(), "peg")),
            Some(counted(self.colors().len(), "color")),
            limited.then(|| counted(self.turns(), "turn")),
            (!self.repeats).then(|| "no repeats".to_owned()),
            self.hard.then(|| "hard".to_owned()),
        ];
        phrases.into_iter().flatten().collect()
    }

    fn choices_at(self, place: usize) -> usize {
        self.colors().len() - if self.repeats { 0 } else { place }
    }
}

impl TryFrom<Unchecked> for Rules {
    type Error = RulesError;

    fn try_from(
        Unchecked { pegs, colors, turns, repeats, hard }: Unchecked,
    ) -> Result<Self, RulesError> {
        Ok(Self::new(pegs, colors, turns, repeats)?.with_hard(hard))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrases(true).join(", "))
    }
}
