use std::path::PathBuf;

use anyhow::{Result, bail};
use mastermind_app::{Assist, RuleOptions, coach};
use mastermind_core::{Clue, Position};
use mastermind_solver::{Advice, Monitor, hint};
use serde_json::json;

use crate::draw::Pen;
use crate::{Console, clue_file, usage};

#[derive(clap::Args)]
pub(crate) struct Hint {
    /// A clue per line, such as "1122 0 2"; - or nothing for standard input
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Hint {
    pub(crate) fn run(self, console: &mut Console<'_>) -> Result<()> {
        let position = match self.file {
            None if console.typed => ask_for_clues(self.rules, console)?,
            file => clue_file::read(file.as_deref(), self.rules, console)?,
        };
        let pen = Pen::new(console, position.rules);
        let (text, json) = match hint(&position, &Monitor::default())? {
            Advice::Guess(hint) => (
                suggestion(&hint, pen),
                json!({
                    "remaining": hint.remaining,
                    "guess": hint.guess.to_string(),
                    "possible": hint.possible,
                    "exact": hint.is_exact(),
                    "expected": hint.expected(),
                }),
            ),
            Advice::Solved(secret) => (
                format!("Already solved: the secret is {}.", pen.named_code(secret)),
                json!({
                    "remaining": 1,
                    "guess": secret.to_string(),
                    "possible": true,
                    "exact": true,
                    "expected": 0.0,
                    "solved": true,
                }),
            ),
            Advice::OutOfTurns(remaining) => bail!(coach::out_of_turns(remaining)),
            Advice::Contradiction(found) => {
                return clue_file::refuse(console, &position, &found, self.json);
            }
        };
        Ok(writeln!(console, "{}", if self.json { json.to_string() } else { text })?)
    }
}

/// A hint in words.
pub(super) fn suggestion(hint: &mastermind_solver::Hint, pen: Pen) -> String {
    let (left, title) = (coach::codes_left(hint.remaining), coach::hint_title(hint));
    format!("{left} {title}: {}\n{}", pen.named_code(hint.guess), coach::explain(hint).join("\n"))
}

fn ask_for_clues(rules: RuleOptions, console: &mut Console<'_>) -> Result<Position> {
    let mut rows = Assist::new(Position::new(rules.settings()).map_err(usage)?);
    let rules = rows.position().rules;
    let example = rules.nth_code(rules.code_count() / 7);
    console.warn(format_args!("Type each guess with its black and white pins: {example} 1 0"));
    console.warn("End with an empty line.");
    while rows.has_room() {
        let line = console.ask(&format!("Clue {}> ", rows.position().clues.len() + 1))?;
        let Some(line) = line.filter(|line| !line.trim().is_empty()) else { break };
        match Clue::parse(&line, rules) {
            Ok(clue) => {
                rows.add(clue)?;
                console.warn(format_args!("Read as {}: {}.", clue.guess, clue.pins));
            }
            Err(error) => console.warn(error),
        }
    }
    Ok(rows.position().clone())
}
