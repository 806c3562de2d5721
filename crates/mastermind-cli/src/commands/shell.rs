//! Completions and manual pages, made from the options themselves.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Console;
use crate::args::Cli;

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell that will load them
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, console: &mut Console<'_>) -> Result<()> {
        // The generator panics if it can't write, which a buffer rules out.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "mastermind", &mut script);
        Ok(write!(console, "{}", String::from_utf8_lossy(&script))?)
    }
}

#[derive(clap::Args)]
pub(crate) struct Man {
    /// An existing folder
    folder: PathBuf,
}

impl Man {
    pub(crate) fn run(self) -> Result<()> {
        clap_mangen::generate_to(Cli::command(), &self.folder)
            .with_context(|| format!("Can't write to {:?}", self.folder))
    }
}
