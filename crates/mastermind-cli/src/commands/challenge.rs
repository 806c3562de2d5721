use anyhow::Result;
use mastermind_app::Player;
use mastermind_app::desktop::RuleOptions;
use mastermind_core::GameId;

use super::code_argument;
use crate::console::command;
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
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let rules = self.rules.rules().map_err(usage)?;
        let secret = code_argument("secret", &self.code.join(" "), rules, &self.rules.palette())?;
        let id = GameId::new(rules, secret)?;
        if let Err(error) = player.challenge(&id) {
            console.warn(error);
        }
        console.say(&id)?;
        if console.watched {
            console.say(format_args!(
                "Your friend plays it with: {}",
                command(format_args!("play --id {id}"))
            ))?;
        }
        Ok(())
    }
}
