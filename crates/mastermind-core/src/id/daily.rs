use super::{GameId, mix};
use crate::Rules;

/// The game that everyone gets on a date, under the standard rules. It must never change.
pub fn daily_game(year: i16, month: i8, day: i8) -> GameId {
    let rules = Rules::STANDARD;
    let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
    let rank = mix(date.cast_unsigned()) % rules.code_count() as u64;
    GameId::normal(rules, rules.nth_code(rank as usize))
}
