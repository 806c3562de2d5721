//! Mastermind in the terminal. The `mastermind` program is a thin shell around [`run`].
//!
//! ```
//! use mastermind_app::Player;
//! use mastermind_cli::{Console, run};
//!
//! # let folder = tempfile::tempdir()?;
//! let player = Player::in_folder(folder.path());
//! let (mut out, mut err) = (Vec::new(), Vec::new());
//! let mut console = Console::piped("1122\n6271\n".as_bytes(), &mut out, &mut err);
//! let status = run(["mastermind", "--secret", "6271"], &mut console, &player);
//! drop(console);
//!
//! assert_eq!((status, String::from_utf8(out)?.lines().last()), (0, Some("Player wins.")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod args;
mod clue_file;
mod commands;
mod console;
mod draw;
mod game;
mod input;
mod json;
mod tree_file;

use std::error::Error;
use std::ffi::OsString;
use std::io;

use clap::Parser;
use mastermind_app::Player;

use crate::args::Cli;
pub use crate::console::Console;

/// An error in how the program was called, as opposed to a failure.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Usage(Box<dyn Error + Send + Sync>);

/// Ctrl-C at a prompt that is no game's.
#[derive(Debug, thiserror::Error)]
#[error("Interrupted.")]
struct Interrupted;

fn usage(error: impl Into<Box<dyn Error + Send + Sync>>) -> Usage {
    Usage(error.into())
}

/// Runs one command. The exit status is 0 on success, 1 for a failure, 2 for wrong usage and 130
/// for Ctrl-C outside a game.
pub fn run(
    args: impl IntoIterator<Item: Into<OsString>>,
    console: &mut Console<'_>,
    player: &Player,
) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let result = match Cli::try_parse_from(&args) {
        Ok(cli) => cli.run(console, player),
        Err(error) if error.use_stderr() => {
            // The message quotes the arguments, so it is made again from harmless ones.
            let escaped = args.iter().map(|arg| arg.to_string_lossy().escape_debug().to_string());
            let error = Cli::try_parse_from(escaped).err().unwrap_or(error);
            console.warn(error.render().ansi().to_string().trim_end());
            return 2;
        }
        Err(help) => write!(console, "{}", help.render().ansi()).map_err(Into::into),
    };
    if let Some(notice) = player.take_notice() {
        console.warn(notice);
    }
    let flushed = console.flush();
    match result.and(flushed.map_err(Into::into)) {
        Ok(()) => 0,
        Err(error) if error.is::<Interrupted>() => 130,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            0
        }
        Err(error) => {
            console.warn(format_args!("error: {error:#}"));
            if error.is::<Usage>() { 2 } else { 1 }
        }
    }
}
