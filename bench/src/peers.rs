//! The race against other solvers, which `docs/solver.md` says how to set up.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, Runs};
use crate::solve::solve;

/// Pegs, colors, our strategy, its total, and mmstrat's name for it.
type Work = (usize, usize, &'static str, u64, &'static str);

const MMSTRAT: [Work; 5] = [
    (5, 8, "minimax", 183_966, "minmax"),
    (5, 8, "most-parts", 181_834, "parts"),
    (5, 8, "expected-size", 180_287, "minavg"),
    (5, 8, "entropy", 179_863, "entropy"),
    (4, 7, "optimal", 11_228, "optimal"),
];
const MAGRUDER: [(usize, usize, u64); 2] = [(6, 6, 249_695), (5, 10, 627_917)];

pub(crate) fn race() -> Result<()> {
    against_mmstrat(&MMSTRAT)?;
    let Some(folder) = peer("MAGRUDER") else { return Ok(()) };
    for (pegs, colors, total) in MAGRUDER {
        let mut command = Command::new(folder.join(format!("minimax-{pegs}x{colors}")));
        compare(pegs, colors, "minimax", total, "Magruder", command.current_dir(&folder))?;
    }
    Ok(())
}

pub(crate) fn slow_race() -> Result<()> {
    against_mmstrat(&[(4, 8, "optimal", 20_471, "optimal")])
}

fn against_mmstrat(works: &[Work]) -> Result<()> {
    let Some(program) = peer("MMSTRAT") else { return Ok(()) };
    for &(pegs, colors, strategy, total, name) in works {
        let mut command = Command::new(&program);
        command.args(["-S", "-q", "-mt", "2", "-r", &format!("p{pegs}c{colors}r"), "-s", name]);
        compare(pegs, colors, strategy, total, "mmstrat", &mut command)?;
    }
    Ok(())
}

fn peer(variable: &str) -> Option<PathBuf> {
    let path = env::var_os(variable).and_then(|path| std::path::absolute(path).ok());
    if path.is_none() {
        println!("{variable} is not set, so that peer is left out.");
    }
    path
}

fn compare(
    pegs: usize,
    colors: usize,
    strategy: &str,
    total: u64,
    peer: &str,
    command: &mut Command,
) -> Result<()> {
    let theirs = Run::of(command, "")?;
    let options = format!("--pegs {pegs} --colors {colors} --strategy {strategy}");
    let runs = Runs::repeat(5, || solve(&options, total))?;
    let (ours, work) = (runs.median(), format!("{pegs}×{colors} {strategy}"));
    println!(
        "{work:20} {peer:8} {:>8.2?}  ours {:>8.1?}  {:.0}×, in CPU time {:.0}×",
        theirs.time,
        ours.time,
        theirs.time.div_duration_f64(ours.time),
        theirs.cpu_time.div_duration_f64(ours.cpu_time),
    );
    Ok(())
}
