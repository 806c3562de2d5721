//! What Mastermind clues imply: the codes that fit, the best guess, a grade for each move, and
//! whole strategies.
//!
//! The solver takes rules and clues, never a game, so it can't see the secret. Its results are the
//! same for any CPU and any number of threads, which come from `rayon`'s current pool.
//!
//! ```
//! use mastermind_core::{Clue, Code, Position, Rules};
//! use mastermind_solver::{Advice, Monitor, hint};
//!
//! let (rules, mut position) = (Rules::STANDARD, Position::new(Rules::STANDARD));
//! for guess in ["1122", "3456", "1377"] {
//!     position.push(Clue::scored(Code::parse("6271", rules)?, Code::parse(guess, rules)?))?;
//! }
//! let Advice::Guess(hint) = hint(&position, &Monitor::default())? else { panic!("codes fit") };
//!
//! assert_eq!((hint.remaining, hint.guess.to_string()), (17, "5217".to_owned()));
//! assert!(hint.possible && hint.exact);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod candidates;
mod census;
mod contradiction;
mod criterion;
mod deep;
mod grade;
mod hint;
mod judge;
mod kernel;
mod monitor;
mod one_step;
mod optimal;
mod outcome;
mod puzzle;
mod reasoning;
mod review;
mod sample;
mod sieve;
mod solve;
mod survey;
mod symmetry;
mod tree;

pub use candidates::Candidates;
pub use census::nth_fitting;
pub use contradiction::{Contradiction, Suspect};
pub use criterion::Criterion;
pub use grade::{Grade, Verdict};
pub use hint::{Advice, Hint, Rival, hint};
pub use monitor::{Cancelled, Monitor};
pub use puzzle::{NoPuzzle, Puzzle, puzzle};
pub use reasoning::{NextStep, Reasoning, Step, explain, next_step};
pub use review::{GradedMove, Review, review};
pub use solve::{SolveError, Strategy, solve};
pub use survey::{Group, Survey, survey};
pub use tree::Tree;
