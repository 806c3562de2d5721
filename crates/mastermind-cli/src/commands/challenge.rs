use anyhow::Result;
use mastermind_app::RuleOptions;
use mastermind_core::GameId;

use super::code_argument;
use crate::{Console, usage};

#[derive(clap::Args)]
pub(crate) struct Challenge {
    /// The secret for your friend to find
    #[arg(required = true)]
    code: Vec<String>,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Challenge {
    pub(crate) fn run(self, console: &mut Console<'_>) -> Result<()> {
        let rules = self.rules.settings().rules().map_err(usage)?;
        let id = GameId::new(rules, code_argument("secret", &self.code.join(" "), rules)?)?;
        writeln!(console, "{id}")?;
        if console.watched {
            writeln!(console, "Your friend plays it with: mastermind play --id {id}")?;
        }
        Ok(())
    }
}
