//! Mastermind on a web page: what `mastermind-gui` needs from a browser, and no screen.
//!
//! One WebAssembly module has two entries. `page/main.js` calls `start` to run the game on the
//! canvas, and `page/worker.js` calls `answer` to run the solver off the page's thread.
//! For any other target this crate is empty, so the workspace builds with no wasm tools.

#![cfg(target_arch = "wasm32")]

mod address;
mod controls;
mod files;
mod game;
mod host;
mod page;
mod storage;
mod workers;

pub use controls::controls;
pub use game::start;
pub use page::Page;
pub use workers::answer;
