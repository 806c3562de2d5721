//! The rules of Mastermind: codes, scoring, games, the board, and how people write them down.
//!
//! Nothing here touches a file, a terminal, a thread or a clock. The caller hands in the random
//! generator and the date. Every error's `Display` is a message fit to show to a player.
//!
//! ```
//! use mastermind_core::{Code, Game, Outcome, Pins, Rules};
//!
//! let rules = Rules::STANDARD;
//! let mut game = Game::new(rules, Code::parse("6271", rules)?)?;
//!
//! let pins = game.guess(Code::parse("red blue green yellow", rules)?)?;
//! assert_eq!(pins, Pins { black: 1, white: 2 });
//!
//! game.guess(Code::parse("rgtb", rules)?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod code;
mod color;
mod fact;
mod game;
mod id;
mod notation;
mod notes;
mod palette;
mod pins;
mod position;
mod rules;
mod settings;
mod setup;
mod text;

pub use board::{Board, Cell};
pub use code::Code;
pub use color::Color;
pub use fact::{Fact, WrittenFact};
pub use game::{Game, MoveError, Outcome};
pub use id::{GameId, ParseIdError, daily_game};
pub use notation::{
    ClueError, ClueFile, ClueFileError, LineProblem, ParseCodeError, ParsePinsError, PinNotation,
};
pub use notes::{Note, Notes};
pub use palette::{Look, Palette, PaletteError};
pub use pins::{Clue, ImpossiblePins, Pins};
pub use position::{Misfit, Position, PositionError};
pub use rules::{IllegalCode, Rules, RulesError};
pub use settings::{Preset, RuleSettings};
pub use setup::{Level, Setup, SetupError, Task};
pub use text::{Excerpt, counted, grouped, listed};
