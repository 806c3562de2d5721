//! The `mastermind-gui` program.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    mastermind_gui::native::launch()
}
