use anyhow::Result;
use mastermind_app::desktop::RuleOptions;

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
        let (rules, palette) = (self.rules.rules().map_err(usage)?, self.rules.palette());
        let secret = code_argument("secret", &self.secret, rules, &palette)?;
        let pins = secret.score(code_argument("guess", &self.guess, rules, &palette)?);
        Ok(if self.json { console.json(&pins) } else { console.say(pins) }?)
    }
}
