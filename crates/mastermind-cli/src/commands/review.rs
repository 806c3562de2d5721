use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use mastermind_app::coach::{Debrief, MoveReport, REVIEW_KEY};
use mastermind_app::desktop::RuleOptions;
use mastermind_app::{GameNumber, Kind, NoAnswer, Player, Record};
use mastermind_core::{ClueFile, grouped};
use mastermind_solver::{GradedMove, Verdict};
use serde::Serialize;

use super::{AT_ONCE, check_palette};
use crate::console::{COLUMNS, command, wrapped};
use crate::draw::BOLD;
use crate::json::{ClueJson, row_numbers};
use crate::{Console, clue_file};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Review {
    /// A clue per line, such as "1122 0 2"; - or nothing for piped input
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// The game that you played last
    #[arg(long, group = "source", conflicts_with = "rules")]
    last: bool,
    /// Game N of your history
    #[arg(long, value_name = "N", group = "source", conflicts_with = "rules")]
    game: Option<GameNumber>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Serialize)]
struct ReviewJson {
    par: Option<f64>,
    rows: Vec<MoveJson>,
    clues: Vec<ClueJson>,
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(flatten)]
    clue: ClueJson,
    before: usize,
    after: usize,
    best: String,
    loss: Option<f64>,
    luck: Option<f64>,
    verdict: Option<Verdict>,
    exact: bool,
    wins: Option<usize>,
    best_wins: Option<usize>,
    fits: bool,
    ruled_out_by: Vec<usize>,
    estimate: Option<EstimateJson>,
    hinted: bool,
}

#[derive(Serialize)]
struct EstimateJson {
    loss: f64,
    luck: f64,
    verdict: Verdict,
}

impl Review {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let is_stored = self.last || self.game.is_some() || (self.file.is_none() && console.typed);
        let record = is_stored.then(|| self.record(player)).transpose()?;
        let (file, debrief) = match &record {
            Some(record) => (record.clue_file(), review_stored(record, console, player)),
            None => {
                let file = clue_file::read(self.file.as_deref(), &self.rules, console)?;
                check_hard_rule(&file)?;
                let debrief = player.review(&file.position, &file.palette).wait();
                (file, debrief)
            }
        };
        if debrief.is_err() && !self.json {
            clue_file::show(console, &file)?;
        }
        let debrief = clue_file::answered(debrief, console, &file, self.json)?;
        if self.json {
            let rows = debrief.moves().iter().map(|report| MoveJson::new(report, &file)).collect();
            let clues = ClueJson::all(file.position.clues(), &file.palette);
            return Ok(console.json(&ReviewJson { par: debrief.par(), rows, clues })?);
        }
        print(console, player, &debrief)?;
        let worst = debrief.costliest().filter(|worst| !worst.is_good() && console.watched);
        let can_retry = |it: &Record| it.game.is_over() && !matches!(it.kind(), Kind::Puzzle(_));
        let number = record.filter(can_retry).and_then(|record| record.number);
        if let Some((worst, number)) = worst.zip(number) {
            let retry = command(format_args!("play --retry {} --game {number}", worst.row + 1));
            console
                .say(format_args!("Try move {}, your costliest, again: {retry}", worst.row + 1))?;
        }
        Ok(())
    }

    fn record(&self, player: &Player) -> Result<Record> {
        let mut record = match self.game {
            Some(number) => player.game(number)?,
            None => player.latest()?.context("There is no game to review yet.")?,
        };
        check_palette(&self.rules.palette(), &record)?;
        record.set_palette(&self.rules.palette());
        Ok(record)
    }
}

fn review_stored(
    record: &Record,
    console: &mut Console<'_>,
    player: &Player,
) -> Result<Debrief, NoAnswer> {
    let mut session = player.open(record.clone());
    session.set_paused(true);
    session.review();
    if let Some(notice) = session.take_notice() {
        console.warn(notice);
    } else if let (Some(number), false) =
        (record.number, record.game.is_over() || record.kind() == Kind::Assist)
    {
        console.warn(format_args!("Game {number} is unfinished, so this counts as help."));
    }
    let debrief = session.wait_for_debrief(Duration::MAX).cloned();
    debrief.unwrap_or_else(|| Err(NoAnswer::Failed("it gave no review".to_owned())))
}

/// A move that the rules forbid has no grade.
fn check_hard_rule(file: &ClueFile) -> Result<()> {
    let position = &file.position;
    for (row, clue) in position.clues().iter().enumerate().filter(|_| position.rules().is_hard()) {
        if let Some(misfit) = position.misfit(clue.guess).filter(|misfit| misfit.row < row) {
            let guess = file.palette.write(clue.guess);
            bail!(
                "Row {} ({guess}) breaks the hard rule. If it were the secret, {misfit}.",
                row + 1
            );
        }
    }
    Ok(())
}

impl MoveJson {
    fn new(report: &MoveReport, file: &ClueFile) -> Self {
        let GradedMove { clue, before, after, best, grade, wins, best_wins, .. } = report.graded;
        let proven = Some(grade).filter(|grade| grade.exact);
        let estimate = EstimateJson { loss: grade.loss, luck: grade.luck, verdict: grade.verdict };
        Self {
            clue: ClueJson::new(clue, &file.palette),
            before,
            after,
            best: file.palette.write(best),
            loss: proven.map(|grade| grade.loss),
            luck: proven.map(|grade| grade.luck),
            verdict: proven.map(|grade| grade.verdict),
            exact: grade.exact,
            wins,
            best_wins,
            fits: report.fits(),
            ruled_out_by: row_numbers(&report.ruled_out_by),
            estimate: (!grade.exact).then_some(estimate),
            hinted: report.hinted,
        }
    }
}

fn print(console: &mut Console<'_>, player: &Player, debrief: &Debrief) -> Result<()> {
    let width = if console.watched { console.size().0.min(COLUMNS) } else { COLUMNS };
    let mut lines = table(debrief, width).into_iter();
    if let Some(heading) = lines.next().filter(|_| !debrief.moves().is_empty()) {
        writeln!(console, "{BOLD}{heading}{BOLD:#}")?;
    }
    for moves in debrief.moves().chunks(AT_ONCE) {
        let start = |report: &MoveReport| (!report.is_good()).then(|| player.why(debrief, report));
        let reasons: Vec<_> = moves.iter().map(start).collect();
        for (reason, line) in reasons.into_iter().zip(lines.by_ref()) {
            writeln!(console, "{line}")?;
            if let Some(reason) = reason {
                writeln!(console, "{}", wrapped(&format!("      {}", reason.wait()?), width))?;
            }
        }
    }
    let mut notes = vec![debrief.summary()];
    notes.extend(debrief.footnote().map(str::to_owned));
    if console.watched && !debrief.moves().is_empty() {
        notes.extend(REVIEW_KEY.map(str::to_owned));
        notes.push(String::new());
    }
    notes.extend(debrief.comparison().map(|comparison| comparison.sentence));
    notes.extend(debrief.takeaway().map(|takeaway| format!("{BOLD}{takeaway}{BOLD:#}")));
    Ok(writeln!(console, "{}", wrapped(&notes.join("\n"), width))?)
}

/// The heading, then a line for each move.
fn table(debrief: &Debrief, width: usize) -> Vec<String> {
    const FLUSH_RIGHT: [usize; 4] = [0, 3, 4, 6];
    let best = debrief.better_guess_title();
    let heading = ["  ", "Guess", "Pins", "Before", "After", best, "Cost", "Luck", "Verdict"];
    let cells = |report: &MoveReport| {
        let (GradedMove { clue, before, after, .. }, palette) = (report.graded, debrief.palette());
        [
            (report.row + 1).to_string(),
            palette.write(clue.guess),
            format!("{}b {}w", clue.pins.black, clue.pins.white),
            grouped(before),
            grouped(after),
            report.better_guess().map_or("yours".to_owned(), |best| palette.write(best)),
            report.cost(),
            report.luck(),
            report.word(),
        ]
    };
    let rows: Vec<_> =
        [heading.map(str::to_owned)].into_iter().chain(debrief.moves().iter().map(cells)).collect();
    let widths: [usize; 9] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let gap =
        if widths.iter().map(|width| width + 2).sum::<usize>() - 2 <= width { "  " } else { " " };
    let line = |row: &[String; 9]| {
        let padded = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            if FLUSH_RIGHT.contains(&column) {
                format!("{cell:>width$}")
            } else {
                format!("{cell:width$}")
            }
        });
        padded.collect::<Vec<_>>().join(gap).trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
