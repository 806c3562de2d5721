//! Takes the easiest step that finds something new, until nothing is left to find.

use std::cmp::Reverse;

use mastermind_core::{Fact, Rules};

use super::budget::{Budget, Halt};
use super::known::{Known, is_cap, support};
use super::row::Row;
use super::shapes::{self, Link, Links, Shape};
use super::suppose::{self, Reach};
use super::trial::Trial;
use super::truth::{Truth, rank};
use super::{Reason, Step};

/// Only this many rows, a whole game's worth, are combined with each other in every way.
const COMBINED_ROWS: usize = *Rules::TURNS.end();
/// Every three rows are tried only on a board of up to this many.
const FEW_ROWS: usize = 12;

pub(super) struct Teacher<'a> {
    rows: &'a [Row],
    truth: &'a Truth,
    known: Known,
    told: Vec<Fact>,
    pub(super) steps: Vec<Step>,
}

impl<'a> Teacher<'a> {
    pub(super) fn new(rules: Rules, rows: &'a [Row], truth: &'a Truth) -> Self {
        Self { rows, truth, known: Known::new(rules, []), told: Vec::new(), steps: Vec::new() }
    }

    pub(super) fn is_done(&self) -> bool {
        self.truth.is_reached(&self.known)
    }

    /// Takes steps until all is found or the budget is spent. Steps that are seen at a glance
    /// cost nothing, so they are never missing.
    pub(super) fn teach(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        while !self.is_done() {
            let Some(step) = self.easiest(budget)? else { break };
            step.facts.iter().for_each(|&fact| self.known.learn(fact));
            self.told.extend(&step.facts);
            self.steps.push(step);
        }
        Ok(())
    }

    fn easiest(&self, budget: &mut Budget<'_>) -> Result<Option<Step>, Halt> {
        let Self { rows, known, told, .. } = self;
        let first = &rows[..rows.len().min(COMBINED_ROWS)];
        let at_a_glance = self.glance(rows, shapes::of_single_rows);
        if let Some(step) = at_a_glance.or_else(|| self.glance(first, shapes::of_pairs)) {
            return Ok(Some(step));
        }
        let goals = self.truth.beyond(known);
        if goals.is_empty() {
            return Ok(None);
        }
        let mut trial = Trial::new(*known, told, &goals);
        for method in METHODS {
            let step = match method {
                Method::Suppose(reach) => {
                    suppose::step(*known, told, first, &goals, reach, budget)?
                }
                Method::ThreeRows => self.glance(first, shapes::of_triples),
                Method::Trial(3..) if rows.len() > FEW_ROWS => None,
                Method::Trial(limit) => trial.within(first, limit, budget)?,
            };
            if step.is_some() {
                return Ok(step);
            }
        }
        trial.any(rows, budget)
    }

    fn glance(&self, rows: &[Row], shapes: impl Fn(&Known, &[Row], &mut Links)) -> Option<Step> {
        let mut found = Links::default();
        shapes(&self.known, rows, &mut found);
        let link = found.deductions.into_iter().min_by_key(cost)?;
        let mut rows = link.rows.clone();
        rows.sort_unstable();
        let from = support(self.known.rules, &self.told, &link.given);
        Some(Step { rows, from, facts: link.facts.clone(), reason: Reason::Glance(link) })
    }
}

enum Method {
    Suppose(Reach),
    ThreeRows,
    Trial(usize),
}

/// What to try when no row or pair of rows gives anything at a glance, the easiest first.
const METHODS: [Method; 8] = [
    Method::Suppose(Reach { links: 0, rows: 1 }),
    Method::Suppose(Reach { links: 1, rows: 2 }),
    Method::Suppose(Reach { links: 2, rows: 2 }),
    Method::ThreeRows,
    Method::Suppose(Reach { links: 3, rows: 2 }),
    Method::Trial(2),
    Method::Suppose(Reach { links: 2, rows: 3 }),
    Method::Trial(3),
];

/// Colors come before holes, as a person takes them, and then whatever leans least on earlier
/// steps and finds most.
fn cost(link: &Link) -> impl Ord + use<> {
    let only_caps = link.facts.iter().copied().all(is_cap);
    let effort = match link.shape {
        Shape::AllPins | Shape::Pins(_) => 0,
        Shape::LastColor | Shape::LastHole => 1,
        Shape::Blacks(_) | Shape::Difference => 2,
        Shape::Placed | Shape::Rest(_) => 3,
        Shape::Whites => 4,
    };
    let best = link.facts.iter().map(|&fact| rank(fact)).min();
    (only_caps, effort, link.given.len(), best, Reverse(link.facts.len()))
}

#[cfg(test)]
mod tests {
    use mastermind_core::{Clue, Code};

    use super::*;
    use crate::Monitor;

    const RULES: Rules = Rules::STANDARD;

    /// Rows of which the first gives a step at a glance, and the others need a supposition.
    fn rows() -> Vec<Row> {
        let code = |digits| Code::parse(digits, RULES).unwrap();
        let guesses = ["8115", "1343", "5753", "2847"];
        Row::distinct(&guesses.map(|guess| Clue::scored(code("6847"), code(guess))))
    }

    #[test]
    fn a_spent_budget_leaves_the_steps_at_a_glance() {
        let (rows, monitor) = (rows(), Monitor::default());
        let truth = Truth::of_rows(RULES, &rows, &mut Budget::new(100_000, &monitor)).unwrap();
        let mut teacher = Teacher::new(RULES, &rows, &truth);
        assert_eq!(teacher.teach(&mut Budget::new(1, &monitor)), Err(Halt::Spent));
        assert!(!teacher.steps.is_empty() && !teacher.is_done());
        assert_eq!(teacher.teach(&mut Budget::new(100_000, &monitor)), Ok(()));
        assert!(teacher.is_done());
    }

    #[test]
    fn without_knowing_the_truth_the_steps_end_unfinished() {
        let (rows, monitor) = (rows(), Monitor::default());
        let truth = Truth::of_rows(RULES, &rows, &mut Budget::new(1, &monitor)).unwrap();
        let mut teacher = Teacher::new(RULES, &rows, &truth);
        assert_eq!(teacher.teach(&mut Budget::new(100_000, &monitor)), Ok(()));
        assert!(!teacher.steps.is_empty() && !teacher.is_done());
    }
}
