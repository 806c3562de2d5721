//! Mastermind in a window. The `mastermind-gui` program is a thin shell around [`launch`], and
//! [`App`] is the whole game for any egui context, with or without a display.
//!
//! ```
//! use egui_kittest::{Harness, kittest::Queryable};
//! use mastermind_app::Store;
//! use mastermind_gui::App;
//!
//! # let folder = tempfile::tempdir()?;
//! let app = App::new(Store::in_folder(folder.path()), None)?;
//! let mut window = Harness::new_ui_state(|ui, app: &mut App| app.show(ui), app);
//! window.get_by_label("red").click();
//! window.run_steps(2);
//! window.get_by_label("Hole 1: red");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod dialogs;
mod draft;
mod keys;
mod launch;
mod layout;
mod screens;
mod settings;
mod theme;
mod widgets;

pub use app::App;
pub use launch::launch;
