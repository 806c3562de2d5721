//! Reading what people type and save: codes, pins, clues and clue files.
//!
//! A line becomes [`words`]. A [`row`] is a number, a [`code`] and [`marks`] for pins, whose
//! meaning comes from the [`table`] of notations and from the other rows ([`pins`]). What is
//! unclear is refused with its cause: a wrong reading would give a confident wrong answer.

mod clue_file;
mod code;
mod columns;
mod errors;
mod marks;
mod pins;
mod printed;
mod remedy;
mod row;
mod rules_line;
mod sheet;
mod table;
mod title;
mod words;

pub use clue_file::ClueFile;
pub use code::ParseCodeError;
pub use errors::{ClueFileError, LineProblem};
pub use pins::{ParsePinsError, PinNotation};
pub use row::ClueError;
