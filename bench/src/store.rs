//! The programs with a long history behind them.

use anyhow::{Result, ensure};
use mastermind_app::{Player, Start};
use mastermind_core::{Palette, Rules};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::process::{Runs, mastermind_in};

pub(crate) const GAMES: usize = 100_000;

/// A data folder with [`GAMES`] finished and graded games, written in one transaction.
pub(crate) fn filled_folder() -> Result<TempDir> {
    let (folder, rules, mut rng) =
        (tempfile::tempdir()?, Rules::STANDARD, StdRng::seed_from_u64(3));
    let player = Player::in_folder(folder.path());
    player.start(Start::Random(rules), &Palette::default()).wait()?.give_up()?;
    let mut db = rusqlite::Connection::open(folder.path().join("mastermind.db"))?;
    let db = db.transaction()?;
    for number in 1..GAMES as i64 {
        let secret = rules.random_code(&mut rng);
        let misses = (0..5).map(|_| rules.random_code(&mut rng)).filter(|&guess| guess != secret);
        let guesses: Vec<String> = misses.chain([secret]).map(|guess| guess.to_string()).collect();
        let grade = |_| format!("i-{}", rng.random_range(0.1..0.3));
        let grades: Vec<String> = guesses.iter().map(grade).collect();
        db.prepare_cached(
            "INSERT INTO games \
             VALUES (NULL, 4, 8, 12, 1, ?1, 'random', 0, 0, ?2, 0, ?3, 60000, 1, ?3, ?4, NULL)",
        )?
        .execute((
            secret.to_string(),
            guesses.join(" "),
            number * 600_000,
            grades.join(" "),
        ))?;
    }
    db.commit()?;
    Ok(folder)
}

pub(crate) fn large_history() -> Result<()> {
    let (empty, filled) = (tempfile::tempdir()?, filled_folder()?);
    ensure!(mastermind_in(filled.path(), "stats --json", "")?.json()?["played"] == GAMES);
    for (work, args, input) in [
        ("start a game", "play", ""),
        ("start the daily game", "play --daily", ""),
        ("start and save a guess", "play --secret 1111", "1234\n"),
        ("resume", "play --resume", ""),
        ("stats", "stats", ""),
        ("history", "history", ""),
        ("drill", "drill", ""),
        ("puzzle", "puzzle", ""),
    ] {
        for (games, folder) in [("few games", &empty), ("100,000 games", &filled)] {
            println!(
                "{work:24} {games:14} {}",
                Runs::repeat(11, || mastermind_in(folder.path(), args, input))?
            );
        }
    }
    Ok(())
}
