//! Steps of reasoning and puzzles, checked against plain scoring of every code.

mod next;
mod puzzles;
mod steps;
mod wording;

use mastermind_core::{Clue, Code, Fact, Position, Rules};
use mastermind_solver::{Monitor, Reasoning, explain};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn rules(pegs: usize, colors: usize, repeats: bool) -> Rules {
    Rules::new(pegs, colors, 12, repeats).unwrap()
}

/// Rules of every kind that are small enough to try every code often.
fn varied_rules() -> Vec<Rules> {
    let repeats = [(2, 2), (2, 10), (3, 3), (3, 7), (4, 2), (4, 4), (5, 4), (6, 3), (8, 2)];
    let no_repeats = [(2, 2), (3, 4), (4, 4), (4, 6), (5, 7), (6, 6), (3, 10)];
    let presets = [Rules::CLASSIC, Rules::STANDARD, Rules::BULLS_AND_COWS];
    (repeats.iter().map(|&(pegs, colors)| rules(pegs, colors, true)))
        .chain(no_repeats.iter().map(|&(pegs, colors)| rules(pegs, colors, false)))
        .chain(presets)
        .collect()
}

/// Rows like "1122 0 2, 3456 0 1".
fn position(rules: Rules, rows: &str) -> Position {
    let clue = |row: &str| {
        let [guess, black, white] = row.split(' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let pins =
            mastermind_core::Pins { black: black.parse().unwrap(), white: white.parse().unwrap() };
        Clue { guess: Code::parse(guess, rules).unwrap(), pins }
    };
    Position::unlimited(rules).with_clues(rows.split_terminator(", ").map(clue)).unwrap()
}

/// Every position of a game, from the empty board to the win. Most guesses fit the rows before
/// them; some are random, and some repeat a row.
fn game(rules: Rules, seed: u64) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let secret = rules.random_code(&mut rng);
    let mut position = Position::unlimited(rules);
    let mut codes: Vec<Code> = rules.codes().collect();
    while !position.is_won() {
        let guess = match (rng.random_range(0..10), position.clues().first()) {
            (0, Some(earlier)) => earlier.guess,
            (..4, _) => rules.random_code(&mut rng),
            _ => *codes.choose(&mut rng).unwrap(),
        };
        let clue = Clue::scored(secret, guess);
        codes.retain(|&code| clue.allows(code));
        position.push(clue).unwrap();
    }
    (0..=position.clues().len()).map(|played| position.after(played)).collect()
}

fn fitting(rules: Rules, clues: &[Clue], facts: &[Fact]) -> Vec<Code> {
    let fits = |&code: &Code| {
        facts.iter().all(|fact| fact.allows(code)) && clues.iter().all(|clue| clue.allows(code))
    };
    rules.codes().filter(fits).collect()
}

fn explained(position: &Position) -> Reasoning {
    explain(position, &Monitor::default()).unwrap().unwrap()
}
