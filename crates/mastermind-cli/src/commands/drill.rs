use std::time::Duration;

use anyhow::Result;
use mastermind_app::{Grader, Player, Start};

use super::PaletteOption;
use crate::{Console, game};

/// How long games without grades are graded first, so that their mistakes can come up.
const GRADING: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
pub(crate) struct Drill {
    #[command(flatten)]
    colors: PaletteOption,
}

impl Drill {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        Grader::new(player).work_for(GRADING);
        let session = game::practice(Start::Drill, &self.colors.palette, console, player)?;
        session.map_or(Ok(()), |session| game::play(session, console, player))
    }
}
