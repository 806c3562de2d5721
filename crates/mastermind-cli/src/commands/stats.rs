use anyhow::Result;
use mastermind_app::{RuleOptions, Stats, Store};
use mastermind_core::Rules;
use serde_json::{Value, json};

use super::history::{load, rules_json};
use crate::draw::{BOLD, histogram};
use crate::{Console, usage};

#[derive(clap::Args)]
pub(crate) struct StatsCommand {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl StatsCommand {
    pub(crate) fn run(self, console: &mut Console<'_>, store: &Store) -> Result<()> {
        let chosen = self.rules.settings().rules().map_err(usage)?;
        let mut records = load(console, store)?;
        records.retain(|record| !self.rules.any() || record.game.rules() == chosen);
        let by_rules = Stats::by_rules(&records);
        if self.json {
            let with_rules = |(rules, stats): &(Rules, Stats)| {
                let mut figures = stats_json(stats);
                figures["rules"] = rules_json(*rules);
                figures
            };
            let mut all = stats_json(&Stats::of(&records));
            all["by_rules"] = by_rules.iter().map(with_rules).collect();
            return Ok(writeln!(console, "{all}")?);
        }
        if by_rules.is_empty() {
            writeln!(
                console,
                "No finished game yet{}.",
                if self.rules.any() { " under these rules" } else { "" }
            )?;
        }
        for (index, (rules, stats)) in by_rules.iter().enumerate() {
            writeln!(console, "{}{BOLD}{rules}{BOLD:#}", if index == 0 { "" } else { "\n" })?;
            stats
                .figures()
                .iter()
                .try_for_each(|(name, figure)| writeln!(console, "  {name:13}{figure}"))?;
            if !stats.histogram.is_empty() {
                writeln!(console, "  Wins by guesses")?;
                histogram(console, &stats.histogram)?;
            }
            stats.footnote().map(|note| writeln!(console, "  {note}")).transpose()?;
        }
        Ok(())
    }
}

fn stats_json(stats: &Stats) -> Value {
    json!({
        "played": stats.played,
        "won": stats.won,
        "marked": stats.marked,
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "mean_guesses": stats.mean_guesses(),
        "best_seconds": stats.best_time.map(|time| time.as_secs_f64()),
        "histogram": stats.histogram,
    })
}
