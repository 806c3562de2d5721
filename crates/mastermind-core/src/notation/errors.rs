//! Why a clue file is refused.

use super::{ClueError, ParseCodeError};
use crate::{Excerpt, PaletteError, Pins, PositionError, RulesError, listed};

/// Why a clue file can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueFileError {
    /// More than [`ClueFile::MAX_BYTES`](crate::ClueFile::MAX_BYTES).
    #[error("A clue file can be at most 1 MiB.")]
    TooLarge,
    /// The caller's settings are no game.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The caller's palette doesn't suit the caller's settings.
    #[error(transparent)]
    Palette(#[from] PaletteError),
    /// One line is at fault.
    #[error("Line {line}: {problem}{}", advice(problem, remedies))]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        problem: Box<LineProblem>,
        /// Options, such as `--pegs 3`, with any of which the line can be read.
        remedies: Vec<String>,
    },
}

fn advice(problem: &LineProblem, remedies: &[String]) -> String {
    if !remedies.is_empty() {
        format!(" It would fit with {}.", listed(remedies, "or with"))
    } else if problem.is_unknown_color() {
        " If your colors have other names or letters, list them with --palette.".to_owned()
    } else {
        String::new()
    }
}

/// What is wrong with a line of a clue file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineProblem {
    /// It is no clue.
    #[error(transparent)]
    Clue(#[from] ClueError),
    /// It is text, and no clue follows it.
    #[error(
        "{0} is no clue, and none follows. A clue is a code, then its pins, like \"1122 0 2\"."
    )]
    NoClue(Excerpt),
    /// The game can't have this clue.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The rules that it gives are no game.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The palette that it gives is none.
    #[error(transparent)]
    Palette(#[from] PaletteError),
    /// A rules line has something else than a rule.
    #[error("{0} isn't a rule. Write \"rules: pegs=4 colors=6 turns=10 repeats=yes\".")]
    UnknownRule(Excerpt),
    /// A rule differs from the caller's.
    #[error("The file says {0}, which contradicts the options given.")]
    Contradiction(String),
    /// A second rules line, or one below a clue.
    #[error("The rules must be given once, above the clues.")]
    LateRules,
    /// A title tells of other rules than those in force.
    #[error("The title tells of other rules than the ones in use.")]
    TitleRules,
    /// A spreadsheet's error, which would pass for a comment.
    #[error("The spreadsheet has the error {0} where a code should be.")]
    SpreadsheetError(&'static str),
    /// The rows have bare numbers, and this line leaves their order in doubt.
    #[error(
        "This doesn't make clear which of a row's two numbers is black (right place) and which \
         is white (wrong place). Name the columns, like \"guess,black,white\"."
    )]
    UnclearColumns,
    /// Other lines are in two notations, which read these pins differently.
    #[error(
        "{text} is {} as line {} writes pins, but {} as line {} does. Use one notation.",
        pins[0], lines[0], pins[1], lines[1]
    )]
    MixedNotations {
        /// The pins as written.
        text: Excerpt,
        /// A line in each notation.
        lines: [usize; 2],
        /// The reading in each.
        pins: [Pins; 2],
    },
    /// The rows' numbers neither rise nor fall, as when a board was copied twice.
    #[error("Row {0} comes after row {1}. List each row once, in order.")]
    OutOfOrder(usize, usize),
}

impl LineProblem {
    fn is_unknown_color(&self) -> bool {
        matches!(self, Self::Clue(ClueError::Code(ParseCodeError::Unknown { .. })))
    }

    pub(super) fn at(self, line: usize) -> ClueFileError {
        ClueFileError::Line { line, problem: Box::new(self), remedies: Vec::new() }
    }
}
