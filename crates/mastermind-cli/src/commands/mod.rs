//! A file for each command.

pub(crate) mod assist;
pub(crate) mod backup;
pub(crate) mod challenge;
pub(crate) mod drill;
pub(crate) mod explain;
pub(crate) mod hint;
pub(crate) mod history;
pub(crate) mod play;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod score;
pub(crate) mod shell;
pub(crate) mod solve;
pub(crate) mod stats;

use anyhow::Result;
use mastermind_app::{Player, Record};
use mastermind_core::{Code, Palette, RuleSettings, Rules};

use crate::{Console, Usage, usage};

/// How many of a long series of questions the solver works on side by side.
const AT_ONCE: usize = 8;

/// `--palette`, for the commands that take no rules.
#[derive(clap::Args)]
struct PaletteOption {
    /// The colors of your box, such as red,blue,green,yellow,white,k=black, or a range such as A-F
    #[arg(long, value_name = "COLORS", default_value_t, hide_default_value = true)]
    palette: Palette,
}

/// Reads a code that was given as an argument. `what` names the argument.
fn code_argument(what: &str, text: &str, rules: Rules, palette: &Palette) -> Result<Code, Usage> {
    palette.read(text, rules).map_err(|error| usage(format!("The {what} won't do. {error}")))
}

/// Refuses a palette that has another number of colors than a stored game.
fn check_palette(palette: &Palette, record: &Record) -> Result<(), Usage> {
    let colors = Some(record.game.rules().colors().len());
    RuleSettings { colors, ..RuleSettings::default() }
        .with_palette(palette)
        .map(drop)
        .map_err(usage)
}

/// Every game that can be read, with a warning if some can't.
fn records(console: &mut Console<'_>, player: &Player) -> Result<Vec<Record>> {
    let history = player.history()?;
    if let Some(warning) = history.warning() {
        console.warn(warning);
    }
    Ok(history.records)
}
