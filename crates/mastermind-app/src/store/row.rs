//! Games as rows of the `games` table.

use std::time::Duration;

use jiff::Timestamp;
use mastermind_core::{Clue, Code, Color, Game, Rules};
use rusqlite::Row;

use crate::{Origin, Record};

/// The columns that [`read`] expects.
pub(super) const COLUMNS: &str = "number, pegs, colors, turns, repeats, secret, origin, replayed, \
                                  helped, guesses, gave_up, played_at, millis";

/// Replays a row through core. A row that is no legal game gives its number.
pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Result<Record, i64>> {
    let number = row.get(0)?;
    Ok(replay(row, number).ok_or(number))
}

fn replay(row: &Row<'_>, number: i64) -> Option<Record> {
    let size = |column| row.get::<_, u8>(column).ok().map(usize::from);
    let flag = |column| row.get::<_, bool>(column).ok();
    let text = |column| row.get_ref(column).ok()?.as_str().ok();

    let rules = Rules::new(size(1)?, size(2)?, size(3)?, flag(4)?).ok()?;
    let mut game = Game::new(rules, code(text(5)?, rules)?).ok()?;
    for guess in text(9)?.split_ascii_whitespace() {
        game.guess(code(guess, rules)?).ok()?;
    }
    if flag(10)? {
        game.give_up().ok()?;
    }
    Some(Record {
        number: Some(number),
        game,
        origin: match text(6)? {
            "random" => Origin::Random,
            "chosen" => Origin::Chosen,
            "shared" => Origin::Shared,
            date => Origin::Daily(date.parse().ok()?),
        },
        replayed: flag(7)?,
        helped: flag(8)?,
        played_at: Timestamp::from_millisecond(row.get(11).ok()?).ok()?,
        time: Duration::from_millis(row.get::<_, i64>(12).ok()?.try_into().ok()?),
    })
}

/// Reads plain digits. The parser for people would take most of the time of loading a history.
fn code(digits: &str, rules: Rules) -> Option<Code> {
    let mut pegs = [Color::Blue; Code::MAX_PEGS];
    let pegs = pegs.get_mut(..digits.len())?;
    for (peg, digit) in pegs.iter_mut().zip(digits.bytes()) {
        *peg = Color::from_digit(digit.into())?;
    }
    rules.code(pegs).ok()
}

pub(super) fn origin(origin: Origin) -> String {
    match origin {
        Origin::Random => "random".to_owned(),
        Origin::Chosen => "chosen".to_owned(),
        Origin::Shared => "shared".to_owned(),
        Origin::Daily(date) => date.to_string(),
    }
}

pub(super) fn guesses(clues: &[Clue]) -> String {
    clues.iter().map(|clue| clue.guess.to_string()).collect::<Vec<_>>().join(" ")
}

pub(super) fn millis(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}
