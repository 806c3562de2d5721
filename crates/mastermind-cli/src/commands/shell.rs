//! Completions and manual pages, made from the options themselves.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Command;
use clap_complete::Shell;

use crate::Console;

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell that will load them
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, console: &mut Console<'_>, program: &Command) -> Result<()> {
        // The generator would offer hidden commands too.
        let mut offered = Command::new("mastermind")
            .version(env!("CARGO_PKG_VERSION"))
            .args(program.get_arguments().cloned())
            .groups(program.get_groups().cloned())
            .subcommands(program.get_subcommands().filter(|it| !it.is_hide_set()).cloned());
        // The generator panics if it can't write, which a buffer rules out.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut offered, "mastermind", &mut script);
        Ok(write!(console, "{}", String::from_utf8_lossy(&script))?)
    }
}

#[derive(clap::Args)]
pub(crate) struct Man {
    /// An existing folder
    folder: PathBuf,
}

impl Man {
    pub(crate) fn run(self, program: Command) -> Result<()> {
        clap_mangen::generate_to(program, &self.folder)
            .with_context(|| format!("Can't write to {:?}", self.folder))
    }
}
