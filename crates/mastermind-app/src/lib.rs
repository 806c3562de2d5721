//! All that the Mastermind front ends share: games in progress, the coach's words, practice,
//! history and the stores. There is no terminal and no window here.
//!
//! A front end holds a [`Player`], starts a [`Session`] from it, turns input into calls, and draws
//! what they return.
//!
//! ```
//! use mastermind_app::coach::Question;
//! use mastermind_app::{Coach, Mark, Player, Start};
//! use mastermind_core::{Palette, Rules};
//!
//! # let folder = tempfile::tempdir()?;
//! let player = Player::in_folder(folder.path());
//! let mut session = player.start(Start::Random(Rules::STANDARD), &Palette::default()).wait()?;
//! session.ask(Question::BestGuess);
//! session.wait();
//! assert!(matches!(session.coach(), Coach::Says(remark) if remark.remaining == Some(4096)));
//!
//! session.guess(session.proposal().unwrap())?;
//! assert_eq!(player.history()?.records[0].mark(), Some(Mark::Helped));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backup;
mod clock;
pub mod coach;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod history;
mod job;
mod link;
mod player;
mod query;
mod record;
mod session;
mod settings;
mod start;
mod store;

pub use backup::{Backup, RestoreError, Restored};
pub use clock::{Clock, SystemClock, clock};
pub use history::{Dailies, DailyResult, Grader, History, NoDrill, Progress, Puzzles, Stats};
pub use job::{Job, NoAnswer, Pending, Solver};
pub use link::{Link, LinkError};
pub use player::Player;
pub use query::{Answer, Codes, Moves, Query};
pub use record::{Desk, GameNumber, Hole, Kind, Mark, Origin, Record, StoredGame};
pub use session::{Coach, FollowUp, PlayError, Session};
pub use settings::{Settings, Theme};
pub use start::{Start, StartError, Starting};
pub use store::{
    Access, Filter, KeyValueStore, KeyValues, Problem, Store, StoreError, Tables, Visitor,
};
