//! What Mastermind clues imply: the codes that fit, the best guess, a grade for each move, and
//! whole strategies.
//!
//! The solver takes rules and clues, never a game, so it can't see the secret. Its results are the
//! same for any CPU and any number of threads, which come from `rayon`'s current pool.
//!
//! ```
//! use mastermind_core::{Position, RuleSettings};
//! use mastermind_solver::{Advice, Monitor, hint};
//!
//! let position = Position::parse("1122 0 2\n3456 0 1\n1377 1 1", RuleSettings::default())?;
//! let Advice::Guess(hint) = hint(&position, &Monitor::default())? else { panic!("codes fit") };
//!
//! assert_eq!((hint.remaining, hint.guess.to_string()), (17, "5217".to_owned()));
//! assert!(hint.possible && hint.is_exact());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
mod book;
mod candidates;
mod contradiction;
mod criterion;
mod hint;
mod kernel;
mod monitor;
mod one_step;
mod optimal;
mod review;
mod sieve;
mod solve;
mod symmetry;
mod tree;

pub use candidates::Candidates;
pub use contradiction::{Contradiction, Suspect};
pub use criterion::Criterion;
pub use hint::{Advice, Basis, Hint, hint};
pub use monitor::{Cancelled, Monitor};
pub use review::{Grade, Move, Review, Ungraded, Verdict, review};
pub use solve::{SolveError, Strategy, solve};
pub use tree::Tree;
