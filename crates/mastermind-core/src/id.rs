//! Game IDs. People keep and share these, so the encoding must never change.

use std::fmt;
use std::str::FromStr;

use crate::{Code, Excerpt, IllegalCode, ParseCodeError, Rules};

/// Rules and a secret, written as ten characters such as `4X7QM-0B9TD`.
///
/// The secret is scrambled against a glance, not encrypted. Any one wrong character and any two
/// swapped ones are caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    pub(crate) rules: Rules,
    pub(crate) secret: Code,
}

/// Why a text is not a game ID.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseIdError {
    /// A character that IDs never contain.
    #[error("A game ID has no {0} in it.")]
    Character(Excerpt),
    /// Too few or too many characters.
    #[error("A game ID has {LENGTH} letters and digits, not {0}.")]
    Length(usize),
    /// The check failed.
    #[error("That game ID has a typo in it. Compare it with the original.")]
    Typo,
}

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;
/// Every ID is a multiple of this prime, which no typo of the kinds above preserves.
const CHECK: u64 = 1021;
const HALF_BITS: u32 = 20;

impl GameId {
    /// The ID of the game with this secret.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, IllegalCode> {
        Ok(Self { rules, secret: rules.code(secret.pegs())? })
    }

    /// The ID of the game with a secret as someone typed it.
    pub fn for_secret(text: &str, rules: Rules) -> Result<Self, ParseCodeError> {
        Ok(Self { rules, secret: Code::parse(text, rules)? })
    }

    /// The game's rules.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The game's secret.
    pub fn secret(self) -> Code {
        self.secret
    }

    /// 40 bits: the secret's rank (27), pegs − 1 (3), colors (4), turns (5), repeats (1).
    fn pack(self) -> u64 {
        let rules = self.rules;
        (rules.rank_of(self.secret) as u64) << 13
            | (rules.pegs() as u64 - 1) << 10
            | (rules.colors().len() as u64) << 6
            | (rules.turns() as u64) << 1
            | u64::from(rules.repeats())
    }

    fn unpack(bits: u64) -> Option<Self> {
        let field = |shift: u32, width: u32| (bits >> shift & ((1 << width) - 1)) as usize;
        let rules = Rules::new(field(10, 3) + 1, field(6, 4), field(1, 5), bits & 1 == 1).ok()?;
        let rank = usize::try_from(bits >> 13).ok().filter(|&rank| rank < rules.code_count())?;
        Some(Self { rules, secret: rules.nth_code(rank) })
    }
}

/// A Feistel network whose rounds are all alike, so that it is its own inverse.
fn scramble(bits: u64) -> u64 {
    let mask = (1 << HALF_BITS) - 1;
    let (mut left, mut right) = (bits >> HALF_BITS, bits & mask);
    for _ in 0..4 {
        (left, right) = (right, left ^ (mix(right) & mask));
    }
    right << HALF_BITS | left
}

/// Scatters the bits of a number, as one step of the SplitMix64 generator does. The result is the
/// same on every platform and in every version.
pub fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = scramble(self.pack()) * CHECK;
        let symbol = |place| char::from(ALPHABET.as_bytes()[(number >> (5 * place)) as usize % 32]);
        let mut text: String = (0..LENGTH).rev().map(symbol).collect();
        text.insert(LENGTH / 2, '-');
        f.pad(&text)
    }
}

impl FromStr for GameId {
    type Err = ParseIdError;

    fn from_str(text: &str) -> Result<Self, ParseIdError> {
        let value = |symbol: char| {
            let meant = match symbol.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let unknown = || ParseIdError::Character(Excerpt::new(&symbol.to_string()));
            ALPHABET.find(meant).ok_or_else(unknown)
        };
        let symbols = text.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != '\u{feff}');
        let values = symbols.map(value).collect::<Result<Vec<_>, _>>()?;
        if values.len() != LENGTH {
            return Err(ParseIdError::Length(values.len()));
        }
        let number = values.iter().fold(0, |number, &value| number << 5 | value as u64);
        if number % CHECK != 0 || (number / CHECK) >> (2 * HALF_BITS) != 0 {
            return Err(ParseIdError::Typo);
        }
        Self::unpack(scramble(number / CHECK)).ok_or(ParseIdError::Typo)
    }
}
