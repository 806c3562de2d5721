//! Hints and reviews, over seeded games of good and bad play.

use anyhow::{Context, Result, ensure};
use mastermind_core::{Clue, ClueFile, Palette, Position, Rules};
use mastermind_solver::{Candidates, Monitor};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::process::{Run, Runs, mastermind};

/// Pegs, colors, repeats, a turn limit, and how many positions to time. A fifth as many games are
/// reviewed.
const SIZES: [(usize, usize, bool, Option<usize>, usize); 7] = [
    (4, 8, true, None, 1000),
    (4, 8, true, Some(6), 100),
    (4, 10, false, None, 100),
    (5, 8, true, None, 200),
    (6, 10, true, None, 50),
    (8, 8, false, None, 50),
    (8, 10, true, None, 50),
];
/// Proven hints are also counted among the positions of up to this many codes.
const FEW: u64 = 500;

fn sizes() -> impl Iterator<Item = Result<(Position, usize)>> {
    SIZES.into_iter().map(|(pegs, colors, repeats, turns, count)| {
        let rules = Rules::new(pegs, colors, turns.unwrap_or(12), repeats)?;
        Ok((if turns.is_some() { Position::new(rules) } else { Position::unlimited(rules) }, count))
    })
}

/// A game of up to `turns` guesses by one of three players: one guesses only codes that fit, one
/// guesses at random, and one uses few colors at a time.
fn game(start: &Position, turns: usize, rng: &mut StdRng) -> Result<Position> {
    let (mut position, rules) = (start.clone(), start.rules());
    let (secret, player) = (rules.random_code(rng), rng.random_range(0..3));
    while position.clues().len() < turns && position.has_room() {
        let guess = match player {
            0 => Candidates::find(&position, &Monitor::default())?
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
        position.push(Clue::scored(secret, guess.unwrap_or_else(|| rules.random_code(rng))))?;
    }
    Ok(position)
}

fn ask(command: &str, position: &Position) -> Result<Run> {
    let file = ClueFile { position: position.clone(), palette: Palette::default() };
    mastermind(&format!("{command} --json"), &file.to_string())
}

fn is_always_proven(start: &Position) -> bool {
    !start.is_limited() && start.rules().pegs() == 4
}

pub(crate) fn hints() -> Result<()> {
    for size in sizes() {
        let (start, count) = size?;
        let (rules, mut rng) = (start.rules(), StdRng::seed_from_u64(1));
        let (mut proven, mut few, mut few_proven) = (0, 0, 0);
        let runs = Runs::new((0..count).map(|index| {
            let position = game(&start, index % (rules.pegs() + 1), &mut rng)?;
            let run = ask("hint", &position)?;
            let hint = run.json()?;
            if rules.code_count() <= 50_000 {
                let fitting = rules.codes().filter(|&code| position.misfit(code).is_none());
                ensure!(hint["remaining"] == fitting.count(), "wrong count for {position:?}");
            }
            let (is_exact, is_few) =
                (hint["exact"] == true, hint["remaining"].as_u64() <= Some(FEW));
            ensure!(is_exact || !is_always_proven(&start), "no proof for {position:?}");
            proven += usize::from(is_exact);
            few += usize::from(is_few);
            few_proven += usize::from(is_few && is_exact);
            Ok(run)
        }))?;
        let name = start.rule_phrases().join(", ");
        println!(
            "{name:30} {runs}  {proven} of {count} proven, {few_proven} of {few} up to {FEW} codes"
        );
    }
    let start = Position::unlimited(Rules::new(8, 10, 12, true)?);
    let mut rng = StdRng::seed_from_u64(1);
    let secret = start.rules().random_code(&mut rng);
    let clue = |_| Clue::scored(secret, start.rules().random_code(&mut rng));
    let longest = start.clone().with_clues((0..Position::MAX_CLUES).map(clue))?;
    println!("{:30} {}", "8×10 after 1,000 clues", Runs::repeat(3, || ask("hint", &longest))?);
    Ok(())
}

pub(crate) fn reviews() -> Result<()> {
    for moves in [12, 30] {
        for size in sizes() {
            let (start, count) = size?;
            let (mut rng, count) = (StdRng::seed_from_u64(2), count / 5);
            let runs = Runs::new((0..count).map(|_| review(&game(&start, moves, &mut rng)?)))?;
            let name = start.rule_phrases().join(", ");
            println!("{name:30} {runs}  {count} games of up to {moves} moves");
        }
    }
    Ok(())
}

/// Reviews a game, and checks that every move has a grade and that the grades add up.
fn review(position: &Position) -> Result<Run> {
    let run = ask("review", position)?;
    let review = run.json()?;
    let mut change = 0.0;
    for row in review["rows"].as_array().context("no rows")? {
        ensure!(row["exact"] == true || !is_always_proven(position), "no proof in {position:?}");
        let grade = if row["exact"] == true { row } else { &row["estimate"] };
        let figures = grade["loss"].as_f64().zip(grade["luck"].as_f64());
        let (loss, luck) = figures.with_context(|| format!("no grade in {position:?}"))?;
        change += loss - luck;
    }
    if let Some(par) = review["par"].as_f64().filter(|_| !position.has_room()) {
        let guesses = position.clues().len() as f64;
        ensure!((par + change - guesses).abs() < 1e-9, "wrong sum for {position:?}");
    }
    Ok(run)
}
