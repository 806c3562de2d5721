//! The `mastermind` program.

use std::process::ExitCode;

use mastermind_app::Store;
use mastermind_cli::{Console, run};

fn main() -> ExitCode {
    run(std::env::args_os(), &mut Console::standard(), &Store::of_user()).into()
}
