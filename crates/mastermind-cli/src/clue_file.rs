//! Clues from a file, a pipe or the keyboard, and the report when they can't all be true.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use mastermind_app::NoAnswer;
use mastermind_app::desktop::RuleOptions;
use mastermind_core::{ClueFile, ClueFileError};
use serde::Serialize;

use crate::draw::Pen;
use crate::input::Entry;
use crate::json::ClueJson;
use crate::{Console, Interrupted, usage};

/// The start of a file, or of standard input if there is no path or it is `-`.
pub(crate) fn bytes(
    path: Option<&Path>,
    most: usize,
    console: &mut Console<'_>,
) -> Result<Vec<u8>> {
    let (limit, mut bytes) = (most as u64 + 1, Vec::new());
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
    Ok(bytes)
}

/// Reads `path` or piped input. With neither, it asks for the clues.
pub(crate) fn read(
    path: Option<&Path>,
    rules: &RuleOptions,
    console: &mut Console<'_>,
) -> Result<ClueFile> {
    if path.is_none() && console.typed {
        return ask(rules, console);
    }
    let settings = rules.settings().map_err(usage)?;
    match ClueFile::from_bytes(
        &bytes(path, ClueFile::MAX_BYTES, console)?,
        settings,
        &rules.palette(),
    ) {
        Err(error @ (ClueFileError::Rules(_) | ClueFileError::Palette(_))) => {
            Err(usage(error).into())
        }
        file => Ok(file?),
    }
}

/// What is typed or pasted is read as one file, so that each row can settle the others' notation.
fn ask(options: &RuleOptions, console: &mut Console<'_>) -> Result<ClueFile> {
    let (settings, palette) = (options.settings().map_err(usage)?, options.palette());
    let mut text = String::new();
    let mut file = ClueFile::parse(&text, settings, &palette).map_err(usage)?;
    let rules = file.position.rules();
    let example = palette.write(rules.nth_code(rules.code_count() / 7));
    console.warn(format_args!(
        "Type or paste each guess with its black and white pins: {example} 1 0"
    ));
    console.warn("End with an empty line.");
    while file.position.has_room() {
        let known = file.position.clues().len();
        let entry = match console.ask_whole(&format!("Clue {}> ", known + 1))? {
            Entry::Text(entry) if !entry.trim().is_empty() => entry,
            Entry::Text(_) | Entry::End => break,
            Entry::Interrupt => return Err(Interrupted.into()),
        };
        let longer = format!("{text}{entry}\n");
        match ClueFile::parse(&longer, settings, &palette) {
            Ok(more) => {
                (text, file) = (longer, more);
                for clue in file.position.clues().iter().skip(known) {
                    console.warn(format_args!(
                        "Read as {}: {}.",
                        file.palette.write(clue.guess),
                        clue.pins
                    ));
                }
            }
            // A typed line has no number that the player could look for.
            Err(error @ ClueFileError::Line { line, .. }) if !entry.contains('\n') => {
                console.warn(error.to_string().trim_start_matches(&format!("Line {line}: ")));
            }
            Err(error) => console.warn(error),
        }
    }
    Ok(file)
}

/// Shows the rules and the clues as they were understood.
pub(crate) fn show(console: &mut Console<'_>, file: &ClueFile) -> io::Result<Pen> {
    let pen = Pen::new(console, file.position.rules(), &file.palette);
    if !file.position.clues().is_empty() {
        console.say(format_args!("Read with {}:", file.position.rule_phrases().join(", ")))?;
        pen.clues(console, file.position.clues())?;
    }
    Ok(pen)
}

#[derive(Serialize)]
struct ContradictionJson {
    remaining: usize,
    suspects: Vec<usize>,
    clues: Vec<ClueJson>,
}

/// The solver's answer. Where no code fits and JSON is wanted, that is printed before failing.
pub(crate) fn answered<T>(
    answer: Result<T, NoAnswer>,
    console: &mut Console<'_>,
    file: &ClueFile,
    as_json: bool,
) -> Result<T> {
    if let (Err(NoAnswer::Contradiction(found)), true) = (&answer, as_json) {
        console.json(&ContradictionJson {
            remaining: 0,
            suspects: found.suspects.iter().map(|suspect| suspect.index + 1).collect(),
            clues: ClueJson::all(file.position.clues(), &file.palette),
        })?;
    }
    Ok(answer?)
}
