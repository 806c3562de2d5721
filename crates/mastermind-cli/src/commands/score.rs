use anyhow::Result;
use mastermind_app::RuleOptions;
use serde_json::json;

use super::code_argument;
use crate::{Console, usage};

#[derive(clap::Args)]
pub(crate) struct Score {
    /// The hidden code
    secret: String,
    /// The code that is played
    guess: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Score {
    pub(crate) fn run(self, console: &mut Console<'_>) -> Result<()> {
        let rules = self.rules.settings().rules().map_err(usage)?;
        let secret = code_argument("secret", &self.secret, rules)?;
        let pins = secret.score(code_argument("guess", &self.guess, rules)?);
        if self.json {
            writeln!(console, "{}", json!({ "black": pins.black, "white": pins.white }))?;
        } else {
            writeln!(console, "{pins}")?;
        }
        Ok(())
    }
}
