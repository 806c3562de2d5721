use std::time::Duration;

use anyhow::Result;
use mastermind_app::desktop::RuleOptions;
use mastermind_app::{Dailies, Grader, Player, Progress, Puzzles, Stats};
use mastermind_core::{Rules, counted};
use serde::Serialize;

use super::records;
use crate::draw::{BOLD, histogram, sparkline};
use crate::{Console, usage};

/// Up to this many games without grades are graded first. More would not get done in time.
const FEW_UNGRADED: usize = 32;
/// How long that may take: too short to notice.
const GRADING: Duration = Duration::from_millis(80);
/// The most stretches of games in the line of costs.
const POINTS: usize = 32;

#[derive(clap::Args)]
pub(crate) struct StatsCommand {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Serialize)]
struct StatsJson<'a> {
    #[serde(flatten)]
    all: FiguresJson<'a>,
    by_rules: Vec<RulesJson<'a>>,
    daily_streak: usize,
    mean_cost: Option<f64>,
    puzzles: Puzzles,
    careless_share: Option<f64>,
    ungraded: usize,
}

#[derive(Serialize)]
struct RulesJson<'a> {
    #[serde(flatten)]
    figures: FiguresJson<'a>,
    rules: Rules,
}

#[derive(Serialize)]
struct FiguresJson<'a> {
    played: usize,
    won: usize,
    marked: usize,
    streak: usize,
    best_streak: usize,
    mean_guesses: Option<f64>,
    best_seconds: Option<f64>,
    histogram: &'a [usize],
}

impl StatsCommand {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let chosen = Some(self.rules.rules().map_err(usage)?).filter(|_| self.rules.any());
        let mut records = records(console, player)?;
        let mut progress = Progress::of(&records);
        if (1..=FEW_UNGRADED).contains(&progress.ungraded) {
            Grader::new(player).work_for(GRADING);
            records = player.history()?.records;
            progress = Progress::of(&records);
        }
        let daily_streak = Dailies::of(&records, player.clock().today()).streak();
        if let Some(rules) = chosen {
            records.retain(|record| record.game.rules() == rules);
            progress = Progress::of(&records);
        }
        let by_rules = Stats::by_rules(&records);
        if self.json {
            let groups = by_rules
                .iter()
                .map(|(rules, stats)| RulesJson { figures: stats.into(), rules: *rules });
            return Ok(console.json(&StatsJson {
                all: (&Stats::of(&records)).into(),
                by_rules: groups.collect(),
                daily_streak,
                mean_cost: progress.mean_cost(),
                puzzles: progress.puzzles,
                careless_share: progress.careless_share(),
                ungraded: progress.ungraded,
            })?);
        }
        if by_rules.is_empty() {
            let which = if chosen.is_some() { " under these rules" } else { "" };
            console.say(format_args!("No finished game yet{which}."))?;
        }
        for (index, (rules, stats)) in by_rules.iter().enumerate() {
            console
                .say(format_args!("{}{BOLD}{rules}{BOLD:#}", if index == 0 { "" } else { "\n" }))?;
            print_record(console, stats)?;
        }
        if !progress.is_empty() || daily_streak > 0 {
            print_progress(console, &progress, daily_streak)?;
        }
        Ok(())
    }
}

fn print_record(console: &mut Console<'_>, stats: &Stats) -> Result<()> {
    for (name, figure) in stats.figures() {
        writeln!(console, "  {name:13}{figure}")?;
    }
    if !stats.histogram.is_empty() {
        writeln!(console, "  Wins by guesses")?;
        histogram(console, &stats.histogram)?;
    }
    stats.footnote().map(|note| console.say(format_args!("  {note}"))).transpose()?;
    Ok(())
}

fn print_progress(
    console: &mut Console<'_>,
    progress: &Progress,
    daily_streak: usize,
) -> Result<()> {
    let line = Some(progress.line(POINTS)).filter(|line| line.len() > 1);
    let line =
        line.map(|line| ("Cost over time", format!("{} (lower is better)", sparkline(&line))));
    let daily = ("Daily streak", counted(daily_streak, "day"));
    console.say(format_args!("\n{BOLD}Progress{BOLD:#}"))?;
    for (name, figure) in progress.figures().into_iter().chain([daily]).chain(line) {
        console.say(format_args!("  {name:24} {figure}"))?;
    }
    for note in progress.trend().into_iter().chain(progress.footnote()) {
        console.say(format_args!("  {note}"))?;
    }
    Ok(())
}

impl<'a> From<&'a Stats> for FiguresJson<'a> {
    fn from(stats: &'a Stats) -> Self {
        Self {
            played: stats.played,
            won: stats.won,
            marked: stats.marked,
            streak: stats.streak,
            best_streak: stats.best_streak,
            mean_guesses: stats.mean_guesses(),
            best_seconds: stats.best_time.map(|time| time.as_secs_f64()),
            histogram: &stats.histogram,
        }
    }
}
