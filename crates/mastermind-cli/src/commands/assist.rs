use std::path::PathBuf;

use anyhow::Result;
use mastermind_app::desktop::RuleOptions;
use mastermind_app::{GameNumber, Player, Start};
use mastermind_core::ClueFile;

use super::{check_palette, code_argument};
use crate::{Console, clue_file, game, usage};

#[derive(clap::Args)]
pub(crate) struct Assist {
    /// The rows that you have already played, as a clue file
    file: Option<PathBuf>,
    /// Watch the computer break this code, scoring itself
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Keep the computer's guess hidden until you ask, to record a game of your own
    #[arg(long, conflicts_with = "secret")]
    hide: bool,
    /// Go on with your latest unfinished Assist game, or with game N
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "secret", "rules"])]
    resume: Option<Option<GameNumber>>,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Assist {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let (start, palette) = match self.resume {
            Some(number) => (Start::ResumeAssist(number), self.rules.palette()),
            None => {
                let ClueFile { position, palette } = self.board(console)?;
                let read =
                    |text: &String| code_argument("secret", text, position.rules(), &palette);
                match self.secret.as_ref().map(read).transpose()? {
                    Some(secret) => (Start::Watch(position, secret), palette),
                    None => (Start::Assist { position, hides_guess: self.hide }, palette),
                }
            }
        };
        let mut session = player.start(start, &palette).wait()?;
        check_palette(&palette, session.record())?;
        if self.hide && !session.game().has_secret() {
            session.set_hides_guess(true);
        }
        game::play(session, console, player)
    }

    fn board(&self, console: &mut Console<'_>) -> Result<ClueFile> {
        if self.file.is_some() {
            return clue_file::read(self.file.as_deref(), &self.rules, console);
        }
        Ok(ClueFile {
            position: self.rules.position().map_err(usage)?,
            palette: self.rules.palette(),
        })
    }
}
