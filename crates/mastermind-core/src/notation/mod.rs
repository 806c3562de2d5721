//! Reading what people type: codes, pins, clues and clue files.

mod clue;
mod clue_file;
mod code;
mod pins;

pub use clue::ClueError;
pub use clue_file::ClueFileError;
pub use code::ParseCodeError;
pub use pins::ParsePinsError;

/// Splits a line at spaces and at the punctuation of lists, tables and spreadsheets.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;:|/=[]()\"'\u{feff}".contains(c))
        .filter(|word| !word.is_empty())
}
