//! What both Mastermind front ends do: the options, a game in progress with its clock and saving,
//! the store and statistics, and the coach's wording. There is no terminal and no window here.
//!
//! ```
//! use mastermind_app::{Session, Start, Store};
//! use mastermind_core::{Code, Rules};
//!
//! # let folder = tempfile::tempdir()?;
//! let store = Store::in_folder(folder.path());
//! let mut session = Session::start(&store, Start::Random(Rules::STANDARD))?;
//! session.take_help();
//! session.guess(Code::parse("1234", Rules::STANDARD)?)?;
//!
//! let saved = &store.history()?.records[0];
//! assert_eq!((&saved.game, saved.mark()), (session.game(), Some("with help")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assist;
pub mod coach;
mod job;
mod options;
mod record;
mod session;
mod stats;
mod store;

pub use assist::{Assist, AssistError};
pub use job::Job;
pub use options::{GameOptions, OptionsError, RuleOptions, by_name};
pub use record::{Origin, Record, clock};
pub use session::{PlayError, Session, Start, StartError};
pub use stats::Stats;
pub use store::{History, Store, StoreError};
