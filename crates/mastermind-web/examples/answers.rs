//! Prints queries of every kind with this machine's answers, one JSON text to a line. The browser
//! tests put the same queries to a Web Worker.
//!
//! The argument is the number of standard games to ask about.

use std::error::Error;

use mastermind_app::{Moves, Query};
use mastermind_core::{Clue, ClueFile, Code, Level, Notes, Palette, Position, RuleSettings, Rules};
use mastermind_solver::Monitor;

fn main() -> Result<(), Box<dyn Error>> {
    let standard_games = std::env::args().nth(1).map_or(Ok(5), |games| games.parse())?;
    let hard = Rules::STANDARD.with_hard(true);
    let others = [Rules::CLASSIC, Rules::SUPER, Rules::BULLS_AND_COWS, hard];
    let all = std::iter::repeat_n(Rules::STANDARD, standard_games).chain(others);
    let games = all.zip(1..).map(|(rules, seed)| game(rules, seed));
    for (game, seed) in games.chain([largest_game()]).zip(1..) {
        for query in queries(&game?, seed) {
            println!("{}", serde_json::to_string(&query)?);
            println!("{}", serde_json::to_string(&query.answer(&Monitor::default())?)?);
        }
    }
    Ok(())
}

/// Its counts are the likeliest to overflow the 32 bits that a `usize` has in a browser.
fn largest_game() -> Result<Position, Box<dyn Error>> {
    let file = "rules: pegs=8 colors=10\n11223344 1 2\n55667788 1 2\n52969326 2 1\n";
    Ok(ClueFile::parse(file, RuleSettings::default(), &Palette::default())?.position)
}

/// A game in which each guess is some code that fits.
fn game(rules: Rules, seed: usize) -> Result<Position, Box<dyn Error>> {
    let pick = |codes: &[Code], salt: usize| codes[(seed * 7919 + salt * 104_729) % codes.len()];
    let mut fitting: Vec<Code> = rules.codes().collect();
    let secret = pick(&fitting, 0);
    let mut position = Position::new(rules);
    while position.has_room() && !position.is_won() {
        let guess = pick(&fitting, position.clues().len() + 1);
        let pins = secret.score(guess);
        position.push(Clue { guess, pins })?;
        fitting.retain(|code| code.score(guess) == pins);
    }
    Ok(position)
}

fn queries(game: &Position, seed: usize) -> Vec<Query> {
    let guesses = game.clues().iter().map(|clue| clue.guess).collect();
    let seed = u64::MAX - seed as u64;
    let mut queries: Vec<_> =
        (0..game.clues().len()).map(|rows| Query::Hint(game.after(rows))).collect();
    queries.extend([
        Query::Reviews(vec![Moves { position: game.clone(), first: 0 }]),
        Query::Codes(game.after(2), 50),
        Query::Step(game.after(2), Notes::default()),
        Query::Explain(game.after(3)),
        Query::Survey(game.after(1), guesses),
        Query::Draw(game.after(1), seed),
        Query::Puzzle(game.rules().with_hard(false), Level::Medium, seed),
    ]);
    queries
}
