//! The list of commands. Each has its options and its code in a file under `commands`.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use mastermind_app::Player;

use crate::Console;
use crate::commands::{
    assist, backup, challenge, drill, explain, hint, history, play, puzzle, review, score, shell,
    solve, stats,
};

/// Break the secret code, with a coach that shows you why
#[derive(Parser)]
#[command(name = "mastermind", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "With no command, it starts a game. Example:\n  mastermind --preset classic"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game
    #[command(after_help = "Example:\n  mastermind play --daily")]
    Play(play::Play),
    /// Find the one code that fits some rows
    #[command(after_help = "Example:\n  mastermind puzzle --level medium")]
    Puzzle(puzzle::Puzzle),
    /// Practice the costly moves of your own games
    #[command(after_help = "Example:\n  mastermind drill")]
    Drill(drill::Drill),
    /// Print a game ID for a secret of your choice
    #[command(after_help = "Example:\n  mastermind challenge red blue green yellow")]
    Challenge(challenge::Challenge),
    /// Print the pins for one guess
    #[command(after_help = "Example:\n  mastermind score 6271 1122")]
    Score(score::Score),
    /// Find the best next guess for some clues
    #[command(after_help = "Example:\n  echo 1122 0 2 | mastermind hint")]
    Hint(hint::Hint),
    /// Show what some clues imply, step by step
    #[command(after_help = "Example:\n  echo 1122 0 2 | mastermind explain")]
    Explain(explain::Explain),
    /// Let the computer guess while you give the pins
    #[command(after_help = "Example:\n  mastermind assist --preset classic")]
    Assist(assist::Assist),
    /// Grade every move of a game, and say why
    #[command(after_help = "Example:\n  mastermind review --last")]
    Review(review::Review),
    /// Play every secret with one strategy
    #[command(after_help = "Example:\n  mastermind solve --preset classic --strategy optimal")]
    Solve(solve::Solve),
    /// Show your progress, and your record for each set of rules
    #[command(after_help = "Example:\n  mastermind stats --preset classic")]
    Stats(stats::StatsCommand),
    /// List past games, or show or delete one
    #[command(after_help = "Example:\n  mastermind history 3 --export")]
    History(history::History),
    /// Write all games and settings to a file
    #[command(after_help = "Example:\n  mastermind backup games.json")]
    Backup(backup::Save),
    /// Merge a backup in
    #[command(after_help = "Example:\n  mastermind restore games.json")]
    Restore(backup::Restore),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  mastermind completions bash > mastermind.bash")]
    Completions(shell::Completions),
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Man(shell::Man),
}

impl Cli {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(command) => command.run(console, player),
            Command::Puzzle(command) => command.run(console, player),
            Command::Drill(command) => command.run(console, player),
            Command::Challenge(command) => command.run(console, player),
            Command::Score(command) => command.run(console),
            Command::Hint(command) => command.run(console, player),
            Command::Explain(command) => command.run(console, player),
            Command::Assist(command) => command.run(console, player),
            Command::Review(command) => command.run(console, player),
            Command::Solve(command) => command.run(console),
            Command::Stats(command) => command.run(console, player),
            Command::History(command) => command.run(console, player),
            Command::Backup(command) => command.run(console, player),
            Command::Restore(command) => command.run(console, player),
            Command::Completions(command) => command.run(console, &Self::command()),
            Command::Man(command) => command.run(Self::command()),
        }
    }
}
