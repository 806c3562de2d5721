//! Mastermind in a window. [`App`] is the whole game for any egui context: on a desktop, in a
//! browser, or with no display. What differs between them comes from its [`Host`].
//!
//! ```
//! use egui_kittest::{Harness, kittest::Queryable};
//! use mastermind_app::Player;
//! use mastermind_gui::{App, Host};
//!
//! struct Bare;
//! impl Host for Bare {}
//!
//! # let folder = tempfile::tempdir()?;
//! let app = App::new(Player::in_folder(folder.path()), Bare, None);
//! let mut window = Harness::new_ui_state(|ui, app: &mut App| app.show(ui), app);
//! window.get_by_label("red").click();
//! window.run_steps(2);
//! window.get_by_label("Hole 1: red");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dialogs;
mod draft;
mod host;
mod keys;
mod layout;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod screens;
mod shell;
mod theme;
mod widgets;

pub use host::{FileEvent, Host};
pub use shell::App;
