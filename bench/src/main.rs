//! Times the release build through its real interfaces, and checks its answers. `just bench` runs
//! it; arguments choose among the sections below.

mod coach;
mod peers;
mod process;
mod solve;
mod store;
mod window;

use anyhow::{Result, ensure};

type Section = (&'static str, fn() -> Result<()>);

const USUAL: [Section; 8] = [
    ("totals", solve::totals),
    ("deep", solve::deep),
    ("threads", solve::threads),
    ("hints", coach::hints),
    ("reviews", coach::reviews),
    ("store", store::large_history),
    ("window", window::frames),
    ("peers", peers::race),
];
/// These take minutes, so they run only when named.
const SLOW: [Section; 2] = [("proofs", solve::proofs), ("slow-peers", peers::slow_race)];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let all = [&USUAL[..], &SLOW].concat();
    let names: Vec<&str> = all.iter().map(|&(name, _)| name).collect();
    ensure!(
        wanted.iter().all(|name| names.contains(&name.as_str())),
        "The sections are: {}.",
        names.join(", ")
    );
    for &(name, run) in if wanted.is_empty() { &USUAL[..] } else { &all } {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            run()?;
        }
    }
    Ok(())
}
