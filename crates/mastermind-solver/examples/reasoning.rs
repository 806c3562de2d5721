//! Prints the figures of `docs/reasoning.md`, as measured on one thread.

use std::time::Instant;

use mastermind_core::{Clue, Level, Position, Rules};
use mastermind_solver::{Candidates, Monitor, Step, explain, nth_fitting, puzzle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let games = [
        ("Classic", Rules::CLASSIC, 200),
        ("Standard", Rules::STANDARD, 200),
        ("Bulls and Cows", Rules::BULLS_AND_COWS, 200),
        ("Super", Rules::SUPER, 200),
        ("8 × 10", Rules::new(8, 10, 12, true)?, 10),
    ];
    for (name, rules, count) in games {
        println!("| {name} | {} |", steps(rules, count)?);
    }
    for (name, rules, count) in games {
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        let cells: Result<Vec<_>> = levels.map(|l| puzzles(rules, l, count)).into_iter().collect();
        println!("| {name} | {} |", cells?.join(" | "));
    }
    Ok(())
}

/// The positions of a game before its win. One guess in four is random, and the others fit.
fn game(rules: Rules, seed: u64) -> Result<Vec<Position>> {
    let (mut rng, monitor) = (Xoshiro256PlusPlus::seed_from_u64(seed), Monitor::default());
    let secret = rules.random_code(&mut rng);
    let (mut position, mut positions) = (Position::new(rules), Vec::new());
    while position.turns_left() != Some(0) {
        let rank = rng.random_range(0..Candidates::find(&position, &monitor)?.count());
        let fitting = nth_fitting(&position, rank, &monitor)?.filter(|_| rng.random_ratio(3, 4));
        let guess = fitting.unwrap_or_else(|| rules.random_code(&mut rng));
        if guess == secret {
            break;
        }
        position.push(Clue::scored(secret, guess))?;
        positions.push(position.clone());
    }
    Ok(positions)
}

fn steps(rules: Rules, games: u64) -> Result<String> {
    let (mut times, mut counts, mut steps, mut complete) = (vec![], vec![], vec![], 0);
    for seed in 0..games {
        for position in game(rules, seed)? {
            let (reasoning, time) = timed(|| explain(&position, &Monitor::default()));
            let reasoning = reasoning?.map_err(|_| "the secret fits")?;
            times.push(time);
            counts.push(reasoning.steps.len() as f64);
            complete += usize::from(reasoning.complete);
            steps.extend(reasoning.steps);
        }
    }
    let share = |is: fn(&Step) -> bool| {
        100.0 * steps.iter().filter(|step| is(step)).count() as f64 / steps.len() as f64
    };
    Ok(format!(
        "{complete} of {} | {} | {:.0}% | {:.0}% | {:.0}% | {}",
        times.len(),
        median_and_most(&mut counts, 0),
        share(|step| step.rows.len() <= 1),
        share(|step| step.rows.len() <= 2),
        share(Step::gives_reason),
        median_and_most(&mut times, 1),
    ))
}

fn puzzles(rules: Rules, level: Level, count: u64) -> Result<String> {
    let (mut times, mut missing) = (Vec::new(), 0);
    for seed in 0..count {
        let (puzzle, time) = timed(|| puzzle(rules, level, seed, &Monitor::default()));
        missing += usize::from(puzzle?.is_err());
        times.push(time);
    }
    let missing = if missing > 0 { format!(" ({missing} not found)") } else { String::new() };
    Ok(median_and_most(&mut times, 1) + &missing)
}

/// The result, and the milliseconds of the faster of two runs.
fn timed<T>(task: impl Fn() -> T) -> (T, f64) {
    let run = || {
        let start = Instant::now();
        (task(), start.elapsed().as_secs_f64() * 1000.0)
    };
    let ((_, first), (result, second)) = (run(), run());
    (result, first.min(second))
}

fn median_and_most(values: &mut [f64], decimals: usize) -> String {
    values.sort_by(f64::total_cmp);
    format!("{:.decimals$} / {:.0}", values[values.len() / 2], values[values.len() - 1])
}
