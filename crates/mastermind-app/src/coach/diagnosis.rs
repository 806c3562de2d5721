//! Where to look for the slip, when no code fits.

use mastermind_core::{Palette, Position, counted, listed};
use mastermind_solver::{Contradiction, Suspect};

/// That no code fits, in words. It displays as the summary, with an indented line for each suspect.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{summary}{}", details.iter().map(|line| format!("\n  {line}")).collect::<String>())]
pub struct Diagnosis {
    /// That no code fits, and which rows could be wrong.
    pub summary: String,
    /// The rows of which dropping any one makes the rest fit.
    pub suspects: Vec<Suspect>,
    /// For each of them, the pins that would make it fit.
    pub details: Vec<String>,
}

impl Diagnosis {
    /// Words what the solver has found in a position.
    pub fn new(position: &Position, found: &Contradiction, palette: &Palette) -> Self {
        let rows = listed(found.suspects.iter().map(|suspect| suspect.index + 1), "or");
        let slip = if found.suspects.is_empty() {
            let first = found.first_impossible + 1;
            format!("At least two rows are wrong; nothing fits from row {first} on.")
        } else {
            format!("If just one row is wrong, it is row {rows}.")
        };
        let repeats = match found.with_repeats {
            0 => String::new(),
            count => format!(
                " Or the secret has a repeat: with repeats, {} would fit.",
                counted(count, "code")
            ),
        };
        let detail = |suspect: &Suspect| {
            let (row, clue) = (suspect.index + 1, position.clues()[suspect.index]);
            let pins: Vec<String> = suspect.fitting.iter().map(ToString::to_string).collect();
            let guess = palette.write(clue.guess);
            format!("Row {row} ({guess}: {}) would fit with {}.", clue.pins, pins.join("; or "))
        };
        Self {
            summary: format!("No code fits these clues. {slip}{repeats}"),
            details: found.suspects.iter().map(detail).collect(),
            suspects: found.suspects.clone(),
        }
    }
}
