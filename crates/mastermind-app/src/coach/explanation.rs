//! All that some rows imply, step by step.

use mastermind_core::{Palette, Position};
use mastermind_solver::Reasoning;

use super::codes_left;
use crate::{Answer, Job, Player, Query};

/// Steps of reasoning with their sentences.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The steps, and how many codes fit.
    pub reasoning: Reasoning,
    /// A text for each step.
    pub texts: Vec<String>,
}

impl Explanation {
    /// What to say after the steps.
    pub fn conclusion(&self) -> String {
        let left = codes_left(self.reasoning.remaining);
        match (self.reasoning.complete, self.texts.is_empty()) {
            (true, true) => format!("No color can be ruled out of any hole yet. {left}"),
            (true, false) => left,
            (false, _) => format!("More may follow, but this game is too large to tell. {left}"),
        }
    }
}

impl Player {
    /// What the rows of any position imply.
    pub fn explain(&self, position: &Position, palette: &Palette) -> Job<Explanation> {
        let (rows, colors) = (position.clone(), palette.under(position.rules()));
        self.solve(Query::Explain(position.clone()), palette, move |answer| {
            let Answer::Explain(reasoning) = answer else { return None };
            let texts = reasoning.steps.iter().map(|step| step.text(&rows, &colors)).collect();
            Some(Explanation { reasoning, texts })
        })
    }
}
