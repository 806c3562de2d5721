//! What the rows imply, one small deduction at a time. `docs/reasoning.md` has the method.

mod budget;
mod known;
mod next;
mod prune;
mod row;
mod search;
mod shapes;
mod suppose;
mod teacher;
mod trial;
mod truth;
mod wording;

use std::slice;

use mastermind_core::{Clue, Code, Fact, Notes, Palette, Position, Rules};
use serde::{Deserialize, Serialize};

pub(crate) use budget::{Budget, Halt};
pub use next::{NextStep, next_step};
pub(crate) use search::{open_cells, rival};

use crate::{Cancelled, Candidates, Contradiction, Monitor};
use row::Row;
use shapes::Link;
use teacher::Teacher;
use truth::Truth;

/// The work that the steps of one position may take.
const STEP_WORK: usize = 3_000_000;
/// The work for finding what is true, where the codes that fit are too many to list.
const TRUTH_WORK: usize = 1_000_000;

/// All that the rows imply, in steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reasoning {
    /// How many codes fit the rows.
    pub remaining: usize,
    /// Whether the steps give each hole's possible colors and each color's least count. Only a
    /// large game runs out of budget before that.
    pub complete: bool,
    /// Each step builds only on those before it.
    pub steps: Vec<Step>,
}

/// From these rows and these earlier facts, these new facts follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The rows that it cites, from 0 and in order.
    pub rows: Vec<usize>,
    /// The facts of earlier steps that it builds on.
    pub from: Vec<Fact>,
    /// What it finds. No earlier step has any of these.
    pub facts: Vec<Fact>,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Reason {
    Glance(Link),
    /// From the opposite of the step's first fact, these links lead to the last, which is a clash.
    /// Its other facts are proven by the same shapes on the same rows.
    Suppose(Vec<Link>),
    /// No code that fits says otherwise.
    Trial,
}

impl Step {
    /// The step in plain words. `position` is the one that it was found in, or a later one.
    pub fn text(&self, position: &Position, palette: &Palette) -> String {
        wording::step(self, position, palette)
    }

    /// Whether its text says why the facts follow, and not only from which rows.
    pub fn gives_reason(&self) -> bool {
        self.reason != Reason::Trial
    }

    /// Roughly how much a player has to keep in mind for it.
    pub(crate) fn effort(&self) -> usize {
        self.rows.len()
            + match &self.reason {
                Reason::Glance(_) => 0,
                Reason::Suppose(links) => links.len(),
                Reason::Trial => 5,
            }
    }
}

/// Works out what the rows imply, always taking the easiest step that finds something new.
pub fn explain(
    position: &Position,
    monitor: &Monitor,
) -> Result<Result<Reasoning, Contradiction>, Cancelled> {
    Ok(study(position, monitor)?.map(|(reasoning, _)| reasoning))
}

fn study(
    position: &Position,
    monitor: &Monitor,
) -> Result<Result<(Reasoning, Truth), Contradiction>, Cancelled> {
    let rules = position.rules();
    let candidates = Candidates::find(position, monitor)?;
    if candidates.count() == 0 {
        return Contradiction::find(rules, position.clues(), monitor).map(Err);
    }
    let rows = Row::distinct(position.clues());
    let truth = match candidates.all() {
        Some(codes) => Truth::of_codes(rules, codes),
        None => Truth::of_rows(rules, &rows, &mut Budget::new(TRUTH_WORK, monitor))?,
    };
    let mut teacher = Teacher::new(rules, &rows, &truth);
    Halt::settle(teacher.teach(&mut Budget::new(STEP_WORK, monitor)))?;
    let (complete, mut steps) = (teacher.is_done(), teacher.steps);
    prune::prune(rules, Notes::default(), &mut steps);
    Ok(Ok((Reasoning { remaining: candidates.count(), complete, steps }, truth)))
}

/// The steps that [`explain`] gives for clues which only `secret` fits, if they are complete
/// well within its budget.
pub(crate) fn steps_to(
    rules: Rules,
    clues: &[Clue],
    secret: Code,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<Step>>, Halt> {
    let (rows, truth) = (Row::distinct(clues), Truth::of_codes(rules, slice::from_ref(&secret)));
    let mut teacher = Teacher::new(rules, &rows, &truth);
    if budget.lend(STEP_WORK / 4, |budget| teacher.teach(budget))?.is_none() {
        return Ok(None);
    }
    prune::prune(rules, Notes::default(), &mut teacher.steps);
    Ok(Some(teacher.steps))
}
