//! Whole strategies.

use anyhow::{Result, ensure};

use crate::process::{Run, Runs, mastermind};

/// Optimal totals that only this solver vouches for.
const PROVEN_HERE: [(&str, u64); 4] = [
    ("--pegs 5 --colors 5", 13496),
    ("--colors 9", 34666),
    ("--pegs 5 --colors 6", 36721),
    ("--colors 10", 55632),
];

/// Runs `solve` and checks its total.
pub(crate) fn solve(options: &str, total: u64) -> Result<Run> {
    let run = mastermind(&format!("solve --json {options}"), "")?;
    ensure!(run.json()?["total"] == total, "{options} should total {total}: {}", run.output);
    Ok(run)
}

pub(crate) fn totals() -> Result<()> {
    let cases =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases/totals.tsv"))?;
    for line in cases.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let (options, total) = (fields[0], fields[1].parse()?);
        println!("{options:52} {total:>7}  {}", Runs::repeat(3, || solve(options, total))?);
    }
    Ok(())
}

pub(crate) fn deep() -> Result<()> {
    for (width, total) in [(1, 179_479), (8, 178_627)] {
        let options = format!("--preset super --strategy deep --width {width}");
        println!("{options:44} {total:>7}  {}", Runs::repeat(1, || solve(&options, total))?);
    }
    Ok(())
}

pub(crate) fn proofs() -> Result<()> {
    for (options, total) in PROVEN_HERE {
        println!("{options:20} {total:>7}  {}", Runs::repeat(1, || solve(options, total))?);
    }
    Ok(())
}

pub(crate) fn threads() -> Result<()> {
    for options in [
        "--strategy optimal",
        "--colors 9",
        "--pegs 5 --colors 10 --strategy minimax",
        "--pegs 7 --colors 5 --strategy entropy",
    ] {
        let with = |threads| {
            Runs::repeat(3, || mastermind(&format!("solve {options} --threads {threads}"), ""))
        };
        let (one, two) = (with(1)?, with(2)?);
        let (one, two) = (one.median(), two.median());
        ensure!(one.output == two.output, "{options} depends on the threads");
        let gain = one.time.div_duration_f64(two.time);
        println!(
            "{options:42} 1 thread {:>8.1?}  2 threads {:>8.1?}  {gain:.2}×",
            one.time, two.time
        );
    }
    Ok(())
}
