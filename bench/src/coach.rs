//! Hints and reviews, over seeded games of good and bad play.

use std::cell::Cell;

use anyhow::{Result, ensure};
use mastermind_core::{Clue, Position, Rules};
use mastermind_solver::{Candidates, Monitor};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::process::{Runs, mastermind};

/// Pegs, colors, repeats, and how many positions to time. A fifth as many games are reviewed.
const SIZES: [(usize, usize, bool, usize); 6] = [
    (4, 8, true, 1000),
    (4, 10, false, 100),
    (5, 8, true, 200),
    (6, 10, true, 50),
    (8, 8, false, 50),
    (8, 10, true, 50),
];

/// A game of up to `turns` guesses by one of three players: one guesses only codes that fit, one
/// guesses at random, and one uses few colors at a time.
fn game(rules: Rules, turns: usize, rng: &mut StdRng) -> Result<Position> {
    let (secret, player) = (rules.random_code(rng), rng.random_range(0..3));
    let mut position = Position { rules, limited: false, clues: Vec::new() };
    while position.clues.len() < turns && !position.is_won() {
        let guess = match player {
            0 => Candidates::find(rules, &position.clues, &Monitor::default())?
                .all()
                .and_then(|codes| codes.choose(rng).copied()),
            1 => None,
            _ => {
                let colors: Vec<_> = rules.colors().sample(rng, 2).copied().collect();
                let pegs: Vec<_> =
                    (0..rules.pegs()).map(|_| colors[usize::from(rng.random_bool(0.2))]).collect();
                rules.code(&pegs).ok()
            }
        };
        position.clues.push(Clue::scored(secret, guess.unwrap_or_else(|| rules.random_code(rng))));
    }
    Ok(position)
}

pub(crate) fn hints() -> Result<()> {
    for (pegs, colors, repeats, count) in SIZES {
        let (rules, mut rng, proven) =
            (Rules::new(pegs, colors, 12, repeats)?, StdRng::seed_from_u64(1), Cell::new(0));
        let runs = Runs::new((0..count).map(|index| {
            let position = game(rules, index % (pegs + 1), &mut rng)?;
            let run = mastermind("hint --json", &position.to_string())?;
            let hint = run.json()?;
            if rules.code_count() <= 50_000 {
                let fitting = rules
                    .codes()
                    .filter(|&code| position.clues.iter().all(|clue| clue.allows(code)));
                ensure!(hint["remaining"] == fitting.count(), "wrong count for {position}");
            }
            ensure!(hint["exact"] == true || rules != Rules::STANDARD, "no proof for {position}");
            proven.set(proven.get() + usize::from(hint["exact"] == true));
            Ok(run)
        }))?;
        println!("{:40} {runs}  {} of {count} proven", rules.to_string(), proven.get());
    }
    Ok(())
}

pub(crate) fn reviews() -> Result<()> {
    for (pegs, colors, repeats, count) in SIZES {
        let (rules, mut rng) = (Rules::new(pegs, colors, 12, repeats)?, StdRng::seed_from_u64(2));
        let runs = Runs::new((0..count / 5).map(|_| {
            let position = game(rules, rules.turns(), &mut rng)?;
            let run = mastermind("review --json", &position.to_string())?;
            let review = run.json()?;
            let rows = review["rows"].as_array().cloned().unwrap_or_default();
            let changes: Option<f64> =
                rows.iter().map(|row| Some(row["loss"].as_f64()? - row["luck"].as_f64()?)).sum();
            match review["par"].as_f64().zip(changes) {
                Some((par, changes)) if position.is_won() => ensure!(
                    (par + changes - rows.len() as f64).abs() < 1e-9,
                    "wrong sum for {position}"
                ),
                graded => {
                    ensure!(graded.is_some() || rules != Rules::STANDARD, "ungraded: {position}");
                }
            }
            Ok(run)
        }))?;
        println!("{:40} {runs}  {} games", rules.to_string(), count / 5);
    }
    Ok(())
}
