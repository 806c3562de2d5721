//! The ID of a normal game: the secret's rank (27 bits) and the rules, scrambled and multiplied by
//! a prime. Any one wrong character and any two swapped ones are caught.

use super::{GameId, RULES_BITS, code_at, mix, number_of, pack_rules, symbols_of, unpack_rules};

pub(super) const LENGTH: usize = 10;
const CHECK: u64 = 1021;
const HALF_BITS: u32 = 20;

pub(super) fn write(id: &GameId) -> Vec<u8> {
    let bits = (id.rules().rank_of(id.secret) as u64) << RULES_BITS | pack_rules(id.rules());
    symbols_of(scramble(bits) * CHECK, LENGTH).collect()
}

pub(super) fn read(symbols: &[u8]) -> Option<GameId> {
    let number = number_of(symbols);
    if !number.is_multiple_of(CHECK) || (number / CHECK) >> (2 * HALF_BITS) != 0 {
        return None;
    }
    let bits = scramble(number / CHECK);
    let rules = unpack_rules(bits)?;
    Some(GameId::normal(rules, code_at(rules, bits >> RULES_BITS)?))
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
