use anyhow::Result;
use mastermind_app::desktop::GameOptions;
use mastermind_app::{GameNumber, Player, Start};
use mastermind_core::Rules;

use super::check_palette;
use crate::{Console, game, usage};

#[derive(clap::Args)]
pub(crate) struct Play {
    /// Play again from before move N of your last finished game, with a secret drawn anew
    #[arg(long, value_name = "N", group = "game", conflicts_with = "rules", display_order = 10)]
    retry: Option<usize>,
    /// With --retry: take game G of your history
    #[arg(long = "game", value_name = "G", requires = "retry", display_order = 11)]
    #[arg(conflicts_with_all = ["secret", "id", "daily", "resume", "rules"])]
    of_game: Option<GameNumber>,
    #[command(flatten)]
    options: GameOptions,
}

impl Play {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let start = match self.retry {
            Some(turn) => player.retry(self.of_game, turn)?,
            None => self.options.start().map_err(usage)?.unwrap_or(Start::Random(Rules::STANDARD)),
        };
        let palette = self.options.palette();
        let session = player.start(start, &palette).wait()?;
        check_palette(&palette, session.record())?;
        game::play(session, console, player)
    }
}
