use std::num::NonZeroU8;
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use mastermind_app::desktop::{RuleOptions, by_name};
use mastermind_core::{Code, Rules};
use mastermind_solver::{Monitor, Strategy, Tree, solve};
use serde::Serialize;

use super::code_argument;
use crate::draw::{BOLD, histogram};
use crate::tree_file::TreeFile;
use crate::{Console, usage};

/// How often progress is drawn. A run that is over sooner shows none.
const TICK: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// How guesses are chosen; optimal is a proof, and deep reaches larger games; both keep --turns
    #[arg(long, value_name = "NAME", default_value = "optimal", ignore_case = true)]
    #[arg(value_parser = by_name(Strategy::ALL, Strategy::name))]
    strategy: Strategy,
    /// With deep: the guesses that each position tries, 1 to 255 (default: 8)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    width: Option<u8>,
    /// Open with this guess
    #[arg(long, value_name = "CODE")]
    first: Option<String>,
    /// Threads to use, 1 to 256 (default: one per core)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Write the strategy to a .json or a .dot (Graphviz) file
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Serialize)]
struct SolveJson {
    codes: usize,
    total: usize,
    mean: f64,
    worst: usize,
    first: String,
    histogram: Vec<usize>,
}

impl Solve {
    pub(crate) fn run(self, console: &mut Console<'_>) -> Result<()> {
        let rules = self.rules.rules().map_err(usage)?;
        let strategy = self.strategy()?;
        let first = self
            .first
            .as_ref()
            .map(|text| code_argument("first guess", text, rules, &self.rules.palette()))
            .transpose()?;
        let file = self.tree.as_deref().map(TreeFile::new).transpose()?;
        let tree = self.solve_with_progress(rules, strategy, first)?;
        // The figures come first, so that a long run isn't lost to a full disk.
        let reported = self.report(console, rules, &tree);
        file.map(|file| file.write(&tree, &self.rules.palette())).transpose()?;
        reported
    }

    fn strategy(&self) -> Result<Strategy> {
        match (self.strategy, self.width.and_then(NonZeroU8::new)) {
            (strategy, None) => Ok(strategy),
            (Strategy::Deep { .. }, Some(width)) => Ok(Strategy::Deep { width }),
            (_, Some(_)) => Err(usage("--width needs --strategy deep.").into()),
        }
    }

    fn solve_with_progress(
        &self,
        rules: Rules,
        strategy: Strategy,
        first: Option<Code>,
    ) -> Result<Tree> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()?;
        let template = match strategy {
            Strategy::Optimal => "{spinner} {elapsed} proving: {human_pos} positions searched",
            Strategy::Deep { .. } => "{spinner} {elapsed} {human_pos} positions searched",
            Strategy::OneStep(_) => "{elapsed} {wide_bar} {human_pos} of {human_len} secrets",
        };
        let bar = ProgressBar::new(rules.code_count() as u64)
            .with_style(ProgressStyle::with_template(template)?);
        let monitor = &Monitor::default();
        let (running, stopped) = channel::<()>();
        let tree = std::thread::scope(|scope| {
            scope.spawn(move || {
                while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    bar.set_position(monitor.progress());
                    bar.tick();
                }
                bar.finish_and_clear();
            });
            let _running = running;
            pool.install(|| solve(rules, strategy, first, monitor))
        });
        Ok(tree?)
    }

    fn report(&self, console: &mut Console<'_>, rules: Rules, tree: &Tree) -> Result<()> {
        let (codes, total, counts) = (rules.code_count(), tree.total(), tree.histogram());
        let (mean, worst, first) =
            (total as f64 / codes as f64, counts.len(), self.rules.palette().write(tree.guess()));
        if self.json {
            return Ok(console.json(&SolveJson {
                codes,
                total,
                mean,
                worst,
                first,
                histogram: counts,
            })?);
        }
        writeln!(
            console,
            "{BOLD}{}{BOLD:#} on {rules}: {codes} secrets, opening {first}",
            self.strategy.name()
        )?;
        writeln!(console, "Total {total} guesses, mean {mean:.4}, worst case {worst}")?;
        Ok(histogram(console, &counts)?)
    }
}
