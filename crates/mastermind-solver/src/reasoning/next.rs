//! The one step that a player with these notes needs next.

use mastermind_core::{Fact, Note, Notes, Palette, Position, Rules};
use serde::{Deserialize, Serialize};

use super::known::opposite;
use super::prune::prune;
use super::truth::Truth;
use super::{Step, study, wording};
use crate::{Cancelled, Contradiction, Monitor};

/// The answer to "what can I work out next?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextStep {
    /// How many codes fit the rows.
    pub remaining: usize,
    /// Whether the steps go all the way. If not, having no step does not mean that there is none.
    pub complete: bool,
    /// The notes that some code which fits the rows breaks. They are taken back.
    pub wrong: Vec<Fact>,
    /// Those of them that every such code breaks. The others may yet come true.
    pub refuted: Vec<Fact>,
    /// The notes afterward: corrected, and with the step's facts.
    pub notes: Notes,
    /// The step, unless the notes already hold all that the steps find.
    pub step: Option<Step>,
}

impl NextStep {
    /// What to say about wrong notes, before the step.
    pub fn correction(&self, position: &Position, palette: &Palette) -> Option<String> {
        (!self.wrong.is_empty()).then(|| wording::correction(self, position.rules(), palette))
    }
}

/// Checks the notes against the rows, and finds the first step of [`explain`](super::explain)
/// that they still need.
pub fn next_step(
    position: &Position,
    notes: &Notes,
    monitor: &Monitor,
) -> Result<Result<NextStep, Contradiction>, Cancelled> {
    let rules = position.rules();
    Ok(study(position, monitor)?.map(|(mut reasoning, truth)| {
        let (wrong, mut notes) = corrected(rules, notes, &truth);
        prune(rules, notes, &mut reasoning.steps);
        let step = reasoning.steps.into_iter().next();
        step.iter().flat_map(|step| &step.facts).for_each(|&fact| notes.write(fact, rules));
        let refuted = wrong.iter().copied().filter(|&fact| truth.proves(opposite(fact))).collect();
        let (remaining, complete) = (reasoning.remaining, reasoning.complete);
        NextStep { remaining, complete, wrong, refuted, notes, step }
    }))
}

/// The wrong notes, and the grid without them. A color that is crossed out whole is one note.
fn corrected(rules: Rules, notes: &Notes, truth: &Truth) -> (Vec<Fact>, Notes) {
    let (mut wrong, mut kept) = (Vec::new(), *notes);
    for fact in notes.facts(rules).filter(|&fact| truth.doubts(rules, fact)) {
        kept.erase(fact);
        let named = match fact {
            Fact::NotIn { color, .. } if notes.is_out(color, rules) => {
                Fact::AtMost { color, count: 0 }
            }
            _ => fact,
        };
        if !wrong.contains(&named) {
            wrong.push(named);
        }
    }
    // No step crosses out what a sure hole implies, so the grid would never show it.
    for &color in rules.colors() {
        for hole in 0..rules.pegs() {
            let sure = Fact::In { color, hole };
            if kept.get(hole, color) == Note::Sure && truth.proves(sure) {
                kept.write(sure, rules);
            }
        }
    }
    (wrong, kept)
}
