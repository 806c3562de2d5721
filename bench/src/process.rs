//! Runs a whole process, and measures it.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fmt};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

pub(crate) struct Run {
    pub(crate) time: Duration,
    pub(crate) cpu_time: Duration,
    peak_bytes: u64,
    pub(crate) output: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command, input: &str) -> Result<Self> {
        let start = Instant::now();
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = piped.spawn().with_context(|| format!("Can't start {command:?}"))?;
        child.stdin.take().context("no input")?.write_all(input.as_bytes())?;
        let mut output = String::new();
        child.stdout.take().context("no output")?.read_to_string(&mut output)?;
        let end = child.wait4()?;
        ensure!(end.status.success(), "{command:?} failed on {input:?}");
        let cpu_time = end.rusage.utime + end.rusage.stime;
        Ok(Self { time: start.elapsed(), cpu_time, peak_bytes: end.rusage.maxrss, output })
    }

    pub(crate) fn json(&self) -> Result<Value> {
        Ok(serde_json::from_str(&self.output)?)
    }
}

/// Runs the `mastermind` beside this program on two threads, with its data in `home`.
pub(crate) fn mastermind_in(home: &Path, args: &str, input: &str) -> Result<Run> {
    let program =
        env::current_exe()?.with_file_name(format!("mastermind{}", env::consts::EXE_SUFFIX));
    let mut command = Command::new(program);
    Run::of(
        command
            .args(args.split_whitespace())
            .env("MASTERMIND_HOME", home)
            .env("RAYON_NUM_THREADS", "2"),
        input,
    )
}

/// The same with no stored games.
pub(crate) fn mastermind(args: &str, input: &str) -> Result<Run> {
    mastermind_in(tempfile::tempdir()?.path(), args, input)
}

/// Several runs, quickest first. It displays as their median and worst time, their peak memory and
/// their most CPU time, which a busy machine changes least.
pub(crate) struct Runs(Vec<Run>);

impl Runs {
    pub(crate) fn new(runs: impl IntoIterator<Item = Result<Run>>) -> Result<Self> {
        let mut runs = runs.into_iter().collect::<Result<Vec<_>>>()?;
        runs.sort_by_key(|run| run.time);
        Ok(Self(runs))
    }

    pub(crate) fn repeat(times: usize, run: impl Fn() -> Result<Run>) -> Result<Self> {
        Self::new((0..times).map(|_| run()))
    }

    pub(crate) fn median(&self) -> &Run {
        &self.0[self.0.len() / 2]
    }
}

impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let megabytes = self.0.iter().map(|run| run.peak_bytes).max().unwrap_or(0) / 1_000_000;
        let (median, worst) = (self.median().time, self.0[self.0.len() - 1].time);
        write!(f, "median {median:>8.1?}  worst {worst:>8.1?}  {megabytes:>3} MB")?;
        let cpu_time = self.0.iter().map(|run| run.cpu_time).max().unwrap_or_default();
        write!(f, "  worst CPU {cpu_time:>8.1?}")
    }
}
