//! The `mastermind` program.

use std::process::ExitCode;

use mastermind_app::Player;
use mastermind_app::desktop::Threads;
use mastermind_cli::{Console, run};

fn main() -> ExitCode {
    run(std::env::args_os(), &mut Console::standard(), &Player::of_user(Threads::default())).into()
}
