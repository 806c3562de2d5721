//! Clues from a file or from standard input, and the report when they can't all be true.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use mastermind_app::{RuleOptions, coach};
use mastermind_core::Position;
use mastermind_solver::Contradiction;
use serde_json::json;

use crate::{Console, usage};

/// Reads `path`, or standard input if there is none or it is `-`.
pub(crate) fn read(
    path: Option<&Path>,
    rules: RuleOptions,
    console: &mut Console<'_>,
) -> Result<Position> {
    rules.settings().rules().map_err(usage)?;
    let limit = Position::MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    match path.filter(|&path| path != "-") {
        Some(path) => File::open(path)
            .and_then(|file| file.take(limit).read_to_end(&mut bytes))
            .with_context(|| format!("Can't read {path:?}")),
        None => console
            .input
            .by_ref()
            .take(limit)
            .read_to_end(&mut bytes)
            .context("Can't read the input"),
    }?;
    Ok(Position::parse(&String::from_utf8_lossy(&bytes), rules.settings())?)
}

/// The whole diagnosis of a contradiction, a sentence or two per line.
pub(crate) fn diagnosis(position: &Position, found: &Contradiction) -> String {
    let suspects =
        found.suspects.iter().map(|suspect| format!("\n  {}", coach::suspect(position, suspect)));
    coach::contradiction(found) + &suspects.collect::<String>()
}

/// Fails with the diagnosis, after printing it as JSON if that is wanted.
pub(crate) fn refuse(
    console: &mut Console<'_>,
    position: &Position,
    found: &Contradiction,
    as_json: bool,
) -> Result<()> {
    if as_json {
        let suspects: Vec<usize> = found.suspects.iter().map(|suspect| suspect.index + 1).collect();
        writeln!(console, "{}", json!({ "remaining": 0, "suspects": suspects }))?;
    }
    Err(anyhow!(diagnosis(position, found)))
}
