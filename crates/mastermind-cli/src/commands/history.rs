use anyhow::Result;
use mastermind_app::{GameNumber, Kind, Player, Record, StoreError, clock};
use mastermind_core::{Level, Outcome, Palette, Rules, grouped};
use serde::{Serialize, Serializer};

use super::{PaletteOption, check_palette, records};
use crate::draw::{BOLD, Pen};
use crate::json::{ClueJson, row_numbers};
use crate::{Console, game};

/// A terminal gets this many games, so that the newest doesn't scroll away.
const SCREENFUL: usize = 20;

#[derive(clap::Args)]
pub(crate) struct History {
    /// Show this game
    #[arg(value_name = "N")]
    number: Option<GameNumber>,
    /// Print it as a clue file
    #[arg(long, requires = "number", conflicts_with = "json")]
    export: bool,
    /// Remove it from your history
    #[arg(long, requires = "number", conflicts_with_all = ["json", "export"])]
    delete: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    colors: PaletteOption,
}

#[derive(Serialize)]
struct RecordJson {
    number: Option<GameNumber>,
    played_at: String,
    rules: Rules,
    outcome: &'static str,
    clues: Vec<ClueJson>,
    secret: Option<String>,
    id: Option<String>,
    seconds: f64,
    helped: bool,
    mark: Option<String>,
    kind: &'static str,
    level: Option<Level>,
    given: usize,
    hinted: Vec<usize>,
    cost: Option<f64>,
    palette: Option<Palette>,
}

/// Makes each game's JSON only as it is written, since there can be very many.
struct AllJson(Vec<Record>);

impl Serialize for AllJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(RecordJson::new))
    }
}

impl History {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let palette = &self.colors.palette;
        let Some(number) = self.number else {
            let mut records = records(console, player)?;
            records.iter_mut().for_each(|record| record.set_palette(palette));
            return if self.json {
                Ok(console.json(&AllJson(records))?)
            } else {
                list(console, player, &records)
            };
        };
        if self.delete {
            return delete(console, player, number);
        }
        let mut record = player.game(number)?;
        check_palette(palette, &record)?;
        record.set_palette(palette);
        if self.export {
            Ok(write!(console, "{}", record.clue_file())?)
        } else if self.json {
            Ok(console.json(&RecordJson::new(&record))?)
        } else {
            show(console, player, number, &record)
        }
    }
}

fn list(console: &mut Console<'_>, player: &Player, records: &[Record]) -> Result<()> {
    let (shown, zone) =
        (if console.watched { SCREENFUL } else { usize::MAX }, player.clock().zone());
    let (columns, _) = console.size();
    if console.watched && !records.is_empty() {
        writeln!(
            console,
            "{BOLD}Game  {:16}  {:21} {:>6}  Rules{BOLD:#}",
            "Played", "Result", "Time"
        )?;
    }
    for record in records.iter().take(shown) {
        let number = record.number.map(|number| number.to_string()).unwrap_or_default();
        let (when, result, time) = (record.when(&zone), record.result(), clock(record.time));
        let rules = record.game.rules();
        // Pegs by colors leave room for the labels within 80 columns.
        let rules = if console.watched {
            format!(
                "{}×{}{}",
                rules.pegs(),
                rules.colors().len(),
                if rules.is_hard() { " hard" } else { "" }
            )
        } else {
            record.game.position().rule_phrases().join(", ")
        };
        let line = format!("{number:>4}  {when}  {result:<21} {time:>6}  {rules}");
        let labels = record.labels();
        let is_long = console.watched && line.chars().count() + 2 + labels.len() > columns;
        let gap = if is_long { format!("\n{:24}", "") } else { "  ".to_owned() };
        writeln!(console, "{}", format!("{line}{gap}{labels}").trim_end())?;
    }
    match records.len() {
        0 => console.say("No game yet.")?,
        count if count > shown => console.say(format_args!(
            "These are the latest {shown} of {}. Piped, the list has them all.",
            grouped(count)
        ))?,
        _ => {}
    }
    Ok(())
}

fn describe(
    console: &mut Console<'_>,
    player: &Player,
    number: GameNumber,
    record: &Record,
) -> Result<Pen> {
    let (game, when) = (&record.game, record.when(&player.clock().zone()));
    let pen = Pen::new(console, game.rules(), &record.palette());
    let rules = game.position().rule_phrases().join(", ");
    console.say(format_args!("{BOLD}Game {number}{BOLD:#}, {when}: {rules}"))?;
    pen.clues(console, game.clues())?;
    let labels = Some(record.labels()).filter(|labels| !labels.is_empty());
    let labels = labels.map(|labels| format!(" ({labels})")).unwrap_or_default();
    console.say(format_args!("{}{labels}. Time {}.", record.result(), clock(record.time)))?;
    Ok(pen)
}

fn show(
    console: &mut Console<'_>,
    player: &Player,
    number: GameNumber,
    record: &Record,
) -> Result<()> {
    let pen = describe(console, player, number, record)?;
    if !record.game.is_over() {
        return Ok(console.say(game::how_to_resume(record.kind(), number))?);
    }
    if let Some(secret) = record.game.revealed_secret() {
        console.say(format_args!("The secret was {}.", pen.named_code(secret)))?;
    }
    if let Some(share) = record.share_text(None) {
        writeln!(console, "\n{share}")?;
    }
    Ok(())
}

fn delete(console: &mut Console<'_>, player: &Player, number: GameNumber) -> Result<()> {
    if console.typed {
        match player.game(number) {
            Ok(record) => drop(describe(console, player, number, &record)?),
            Err(error @ StoreError::Damaged(_)) => console.say(error)?,
            Err(error) => return Err(error.into()),
        }
        if !console.confirm(&format!("Delete game {number}?"))? {
            return Ok(console.say("Nothing was deleted.")?);
        }
    }
    player.delete(number)?;
    Ok(console.say(format_args!("Deleted game {number}."))?)
}

impl RecordJson {
    fn new(record: &Record) -> Self {
        let (game, palette) = (&record.game, record.palette());
        Self {
            number: record.number,
            played_at: record.played_at.to_string(),
            rules: game.rules(),
            outcome: match record.outcome() {
                Some(Outcome::Won) => "won",
                Some(Outcome::Lost) => "lost",
                None => "unfinished",
            },
            clues: ClueJson::all(game.clues(), &palette),
            secret: game.revealed_secret().map(|secret| palette.write(secret)),
            id: game.id().map(|id| id.to_string()),
            seconds: record.time.as_secs_f64(),
            helped: record.helped,
            mark: record.mark().map(|mark| mark.to_string()),
            kind: record.kind().name(),
            level: if let Kind::Puzzle(level) = record.kind() { Some(level) } else { None },
            given: game.first_move(),
            hinted: row_numbers(record.hinted()),
            cost: record.cost(),
            palette: palette.color_count().map(|_| palette),
        }
    }
}
