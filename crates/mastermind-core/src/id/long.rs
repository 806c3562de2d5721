//! The ID of any other game. Its fields are the rules, the hard rule (1 bit), whether the turn
//! limit applies (1), the task (3), the number of given rows (5), and the ranks of the secret and
//! of each given guess. Zeros fill the last group. A hash of all that comes first, and seeds the
//! mask that hides the rest.

use super::{
    GROUP, GameId, RULES_BITS, SYMBOL_BITS, code_at, mix, number_of, pack_rules, short, symbols_of,
    unpack_rules,
};
use crate::{Clue, Level, Position, Rules, Setup, Task};

const HASH_SYMBOLS: usize = 4;
const TASKS: [Task; 5] = [
    Task::Game,
    Task::OneMove,
    Task::Puzzle(Level::Easy),
    Task::Puzzle(Level::Medium),
    Task::Puzzle(Level::Hard),
];

pub(super) fn write(id: &GameId) -> Vec<u8> {
    let (rules, clues) = (id.rules(), id.given.clues());
    let head = [
        (pack_rules(rules), RULES_BITS),
        (rules.is_hard().into(), 1),
        (id.given.is_limited().into(), 1),
        (TASKS.iter().take_while(|&&task| task != id.task).count() as u64, 3),
        (clues.len() as u64, 5),
    ];
    let codes = [id.secret].into_iter().chain(clues.iter().map(|clue| clue.guess));
    let fields =
        head.into_iter().chain(codes.map(|code| (rules.rank_of(code) as u64, rank_bits(rules))));
    let mut bits: Vec<u8> = fields.flat_map(|(value, width)| bits_of(value, width)).collect();

    let length = (HASH_SYMBOLS + bits.len().div_ceil(SYMBOL_BITS)).max(short::LENGTH + 1);
    bits.resize((length.next_multiple_of(GROUP) - HASH_SYMBOLS) * SYMBOL_BITS, 0);
    let plain: Vec<u8> =
        bits.chunks(SYMBOL_BITS).map(|bits| value_of(bits.iter().copied()) as u8).collect();
    let hash = plain.iter().fold(0, |hash, &symbol| mix(hash ^ u64::from(symbol)));
    let hash: Vec<u8> = symbols_of(hash, HASH_SYMBOLS).collect();
    hash.iter().copied().chain(masked(&hash, &plain)).collect()
}

pub(super) fn read(symbols: &[u8]) -> Option<GameId> {
    let (hash, body) = symbols.split_at(HASH_SYMBOLS);
    let mut bits = masked(hash, body).flat_map(|symbol| bits_of(symbol.into(), SYMBOL_BITS));
    let mut field = |width| value_of(bits.by_ref().take(width));

    let rules = unpack_rules(field(RULES_BITS))?.with_hard(field(1) == 1);
    let mut given = if field(1) == 1 { Position::new(rules) } else { Position::unlimited(rules) };
    let (task, rows) = (*TASKS.get(field(3) as usize)?, field(5));
    let secret = code_at(rules, field(rank_bits(rules)))?;
    for _ in 0..rows {
        given.push(Clue::scored(secret, code_at(rules, field(rank_bits(rules)))?)).ok()?;
    }
    // Writing it again checks the hash, the filling and the length at once.
    Setup::from_rows(given, secret, task).ok()?.id().filter(|id| write(id) == symbols)
}

/// Masking twice gives the symbols back.
fn masked(hash: &[u8], symbols: &[u8]) -> impl Iterator<Item = u8> {
    let seed = number_of(hash) << 32;
    symbols.iter().zip(seed..).map(|(symbol, seed)| symbol ^ (mix(seed) as u8 % 32))
}

fn rank_bits(rules: Rules) -> usize {
    rules.code_count().next_power_of_two().ilog2() as usize
}

fn bits_of(value: u64, width: usize) -> impl Iterator<Item = u8> {
    (0..width).rev().map(move |place| (value >> place & 1) as u8)
}

fn value_of(bits: impl Iterator<Item = u8>) -> u64 {
    bits.fold(0, |value, bit| value << 1 | u64::from(bit))
}
