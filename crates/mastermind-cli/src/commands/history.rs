use anyhow::Result;
use mastermind_app::{Record, Store, clock};
use mastermind_core::{Clue, Outcome, Position, Rules};
use serde_json::{Value, json};

use crate::Console;
use crate::draw::{BOLD, Pen};

/// A terminal gets this many games, so that the newest doesn't scroll away.
const SCREENFUL: usize = 20;

#[derive(clap::Args)]
pub(crate) struct History {
    /// Show this game
    #[arg(value_name = "N")]
    number: Option<i64>,
    /// Print it as a clue file
    #[arg(long, requires = "number", conflicts_with = "json")]
    export: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl History {
    pub(crate) fn run(self, console: &mut Console<'_>, store: &Store) -> Result<()> {
        match self.number.map(|number| store.game(number)).transpose()? {
            Some(record) if self.export => write!(console, "{}", Position::from(&record.game))?,
            Some(record) if self.json => writeln!(console, "{}", record_json(&record))?,
            Some(record) => show(console, &record)?,
            None if self.json => {
                let records = load(console, store)?;
                write!(console, "[")?;
                for (index, record) in records.iter().enumerate() {
                    write!(
                        console,
                        "{}{}",
                        if index == 0 { "" } else { "," },
                        record_json(record)
                    )?;
                }
                writeln!(console, "]")?;
            }
            None => list(console, store)?,
        }
        Ok(())
    }
}

/// Every game that can be read, with a warning if some can't.
pub(super) fn load(console: &mut Console<'_>, store: &Store) -> Result<Vec<Record>> {
    let history = store.history()?;
    if let Some(warning) = history.warning() {
        console.warn(warning);
    }
    Ok(history.records)
}

fn list(console: &mut Console<'_>, store: &Store) -> Result<()> {
    let records = load(console, store)?;
    let shown = if console.watched { SCREENFUL } else { usize::MAX };
    if console.watched && !records.is_empty() {
        writeln!(
            console,
            "{BOLD}Game  {:16}  {:21} {:>6}  Rules{BOLD:#}",
            "Played", "Result", "Time"
        )?;
    }
    for record in records.iter().take(shown) {
        let (number, when, time) =
            (record.number.unwrap_or_default(), record.when(), clock(record.time));
        let line = format!(
            "{number:>4}  {when}  {:<21} {time:>6}  {}  {}",
            record.result(),
            record.game.rules(),
            record.notes()
        );
        writeln!(console, "{}", line.trim_end())?;
    }
    match records.len() {
        0 => writeln!(console, "No game yet.")?,
        count if count > shown => writeln!(
            console,
            "These are the latest {shown} of {count}. Piped, the list has them all."
        )?,
        _ => {}
    }
    Ok(())
}

fn show(console: &mut Console<'_>, record: &Record) -> Result<()> {
    let (game, number) = (&record.game, record.number.unwrap_or_default());
    let pen = Pen::new(console, game.rules());
    writeln!(console, "{BOLD}Game {number}{BOLD:#}, {}: {}", record.when(), game.rules())?;
    pen.update(console, game.clues(), 0)?;
    let notes =
        Some(record.notes()).filter(|notes| !notes.is_empty()).map(|notes| format!(" ({notes})"));
    writeln!(
        console,
        "{}{}. Time {}.",
        record.result(),
        notes.unwrap_or_default(),
        clock(record.time)
    )?;
    match game.revealed_secret().zip(record.share_text()) {
        Some((secret, share)) => {
            writeln!(console, "The secret was {}.\n\n{share}", pen.named_code(secret))?;
        }
        None => writeln!(console, "Go on with: mastermind play --resume {number}")?,
    }
    Ok(())
}

pub(super) fn rules_json(rules: Rules) -> Value {
    json!({
        "pegs": rules.pegs(),
        "colors": rules.colors().len(),
        "turns": rules.turns(),
        "repeats": rules.repeats(),
    })
}

fn record_json(record: &Record) -> Value {
    let game = &record.game;
    let clue = |Clue { guess, pins }: &Clue| json!({ "guess": guess.to_string(), "black": pins.black, "white": pins.white });
    json!({
        "number": record.number,
        "played_at": record.played_at.to_string(),
        "rules": rules_json(game.rules()),
        "outcome": match game.outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "unfinished",
        },
        "clues": game.clues().iter().map(clue).collect::<Value>(),
        "secret": game.revealed_secret().map(|secret| secret.to_string()),
        "id": game.id().to_string(),
        "seconds": record.time.as_secs_f64(),
        "helped": record.helped,
        "mark": record.mark(),
    })
}
