//! The list of commands. Each has its options and its code in a file under `commands`.

use anyhow::Result;
use clap::{Parser, Subcommand};
use mastermind_app::{GameOptions, Store};

use crate::Console;
use crate::commands::{assist, challenge, hint, history, play, review, score, shell, solve, stats};

/// Break the secret code, with a coach that plays perfectly
#[derive(Parser)]
#[command(name = "mastermind", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "With no command, it starts a game. Example:\n  mastermind --preset classic"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a game
    #[command(after_help = "Example:\n  mastermind play --daily")]
    Play(GameOptions),
    /// Print a game ID for a secret of your choice
    #[command(after_help = "Example:\n  mastermind challenge red blue green yellow")]
    Challenge(challenge::Challenge),
    /// Print the pins for one guess
    #[command(after_help = "Example:\n  mastermind score 6271 1122")]
    Score(score::Score),
    /// Find the best next guess for some clues
    #[command(after_help = "Example:\n  echo 1122 0 2 | mastermind hint")]
    Hint(hint::Hint),
    /// Let the computer guess while you give the pins
    #[command(after_help = "Example:\n  mastermind assist --preset classic")]
    Assist(assist::AssistCommand),
    /// Grade every move of a game
    #[command(after_help = "Example:\n  mastermind review --last")]
    Review(review::ReviewCommand),
    /// Play every secret with one strategy
    #[command(after_help = "Example:\n  mastermind solve --preset classic --strategy optimal")]
    Solve(solve::Solve),
    /// Show your record, for each set of rules
    #[command(after_help = "Example:\n  mastermind stats --preset classic")]
    Stats(stats::StatsCommand),
    /// List past games, or show one
    #[command(after_help = "Example:\n  mastermind history 3 --export")]
    History(history::History),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  mastermind completions bash > mastermind.bash")]
    Completions(shell::Completions),
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Man(shell::Man),
}

impl Cli {
    pub(crate) fn into_command(self) -> Command {
        self.command.unwrap_or(Command::Play(self.game))
    }
}

impl Command {
    pub(crate) fn run(self, console: &mut Console<'_>, store: &Store) -> Result<()> {
        match self {
            Self::Play(options) => play::run(&options, console, store),
            Self::Challenge(command) => command.run(console),
            Self::Score(command) => command.run(console),
            Self::Hint(command) => command.run(console),
            Self::Assist(command) => command.run(console),
            Self::Review(command) => command.run(console, store),
            Self::Solve(command) => command.run(console),
            Self::Stats(command) => command.run(console, store),
            Self::History(command) => command.run(console, store),
            Self::Completions(command) => command.run(console),
            Self::Man(command) => command.run(),
        }
    }
}
