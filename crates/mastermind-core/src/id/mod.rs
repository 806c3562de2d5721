//! Game IDs. People keep and share these, so neither form may ever change.

mod daily;
mod long;
mod short;

use std::fmt;
use std::str::FromStr;

pub use daily::daily_game;

use crate::{Code, Excerpt, IllegalCode, Position, Rules, Task};

/// A [`Setup`](crate::Setup) with a secret, written as groups of five characters.
///
/// A normal game takes two groups, such as `4X7QM-0B9TD`. The hard rule and given rows take more.
/// The secret is scrambled against a glance, not encrypted, and a typo is caught.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    pub(crate) given: Position,
    pub(crate) secret: Code,
    pub(crate) task: Task,
}

/// Why a text is not a game ID.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseIdError {
    /// A character that IDs never contain.
    #[error("A game ID has no {0} in it.")]
    Character(Excerpt),
    /// Too few or too many characters.
    #[error("A game ID has 10 letters and digits, or more in groups of 5, not {0}.")]
    Length(usize),
    /// The check failed.
    #[error("That game ID has a typo in it. Compare it with the original.")]
    Typo,
}

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL_BITS: usize = 5;
const GROUP: usize = 5;
const RULES_BITS: usize = 13;

impl GameId {
    /// The ID of a normal game with this secret.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, IllegalCode> {
        Ok(Self::normal(rules, rules.code(secret.pegs())?))
    }

    /// The game's rules.
    pub const fn rules(&self) -> Rules {
        self.given.rules()
    }

    const fn normal(rules: Rules, secret: Code) -> Self {
        Self { given: Position::new(rules), secret, task: Task::Game }
    }

    fn is_short(&self) -> bool {
        *self == Self::normal(self.rules().with_hard(false), self.secret)
    }
}

/// Pegs − 1 (3 bits), colors (4), turns (5), repeats (1).
fn pack_rules(rules: Rules) -> u64 {
    (rules.pegs() as u64 - 1) << 10
        | (rules.colors().len() as u64) << 6
        | (rules.turns() as u64) << 1
        | u64::from(rules.repeats())
}

fn unpack_rules(bits: u64) -> Option<Rules> {
    let field = |shift: u32, width: u32| (bits >> shift & ((1 << width) - 1)) as usize;
    Rules::new(field(10, 3) + 1, field(6, 4), field(1, 5), bits & 1 == 1).ok()
}

fn code_at(rules: Rules, rank: u64) -> Option<Code> {
    (rank < rules.code_count() as u64).then(|| rules.nth_code(rank as usize))
}

/// The last `count` digits of a number in base 32, the highest first.
fn symbols_of(number: u64, count: usize) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |place| (number >> (SYMBOL_BITS * place)) as u8 % 32)
}

fn number_of(symbols: &[u8]) -> u64 {
    symbols.iter().fold(0, |number, &symbol| number << SYMBOL_BITS | u64::from(symbol))
}

/// Scatters the bits of a number, as one step of the SplitMix64 generator does.
fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = if self.is_short() { short::write(self) } else { long::write(self) };
        let mut text = String::new();
        for (place, &symbol) in symbols.iter().enumerate() {
            if place > 0 && place.is_multiple_of(GROUP) {
                text.push('-');
            }
            text.push(ALPHABET.as_bytes()[usize::from(symbol)].into());
        }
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
            ALPHABET.find(meant).map(|value| value as u8).ok_or_else(unknown)
        };
        let symbols = text.chars().filter(|&c| !c.is_whitespace() && c != '-' && c != '\u{feff}');
        let symbols = symbols.map(value).collect::<Result<Vec<_>, _>>()?;
        let id = match symbols.len() {
            short::LENGTH => short::read(&symbols),
            length if length > short::LENGTH && length.is_multiple_of(GROUP) => {
                long::read(&symbols)
            }
            length => return Err(ParseIdError::Length(length)),
        };
        id.ok_or(ParseIdError::Typo)
    }
}
