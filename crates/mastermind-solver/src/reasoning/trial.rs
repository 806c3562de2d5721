//! The last resort: the fewest rows that prove something new, found by trying the codes.

use mastermind_core::{Code, Fact};

use super::budget::{Budget, Halt};
use super::known::Known;
use super::row::Row;
use super::search::counterexample;
use super::{Reason, Step};

pub(super) struct Trial<'a> {
    known: Known,
    told: &'a [Fact],
    goals: &'a [Fact],
    /// Codes that fit what is known but break a goal. They spare most searches.
    witnesses: Vec<Code>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(known: Known, told: &'a [Fact], goals: &'a [Fact]) -> Self {
        Self { known, told, goals, witnesses: Vec::new() }
    }

    /// A step that cites as few rows as any can, if at most `limit` will do.
    pub(super) fn within(
        &mut self,
        rows: &[Row],
        limit: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Step>, Halt> {
        for size in 0..=limit {
            if let Some(step) = self.extend(&mut Vec::new(), rows, size, budget)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// A step of which no row is spare, however many it takes.
    pub(super) fn any(
        &mut self,
        rows: &[Row],
        budget: &mut Budget<'_>,
    ) -> Result<Option<Step>, Halt> {
        let mut cited: Vec<Row> = Vec::new();
        while self.proven(&cited, budget)?.is_empty() {
            let unrefuted: Vec<Code> = self.fitting(&cited).collect();
            budget.spend(unrefuted.len() * rows.len() / 8)?;
            let refuted = |row: &&Row| unrefuted.iter().filter(|&&c| !row.clue.allows(c)).count();
            let Some(&row) = rows.iter().max_by_key(refuted) else { return Ok(None) };
            cited.push(row);
        }
        for at in (0..cited.len()).rev() {
            let row = cited.remove(at);
            if self.proven(&cited, budget)?.is_empty() {
                cited.insert(at, row);
            }
        }
        cited.sort_by_key(|row| row.index);
        self.step(&cited, budget)
    }

    fn extend(
        &mut self,
        cited: &mut Vec<Row>,
        others: &[Row],
        size: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Step>, Halt> {
        if cited.len() == size {
            return self.step(cited, budget);
        }
        for (at, &row) in others.iter().enumerate() {
            cited.push(row);
            if let Some(step) = self.extend(cited, &others[at + 1..], size, budget)? {
                return Ok(Some(step));
            }
            cited.pop();
        }
        Ok(None)
    }

    fn fitting(&self, cited: &[Row]) -> impl Iterator<Item = Code> {
        self.witnesses.iter().copied().filter(|&code| cited.iter().all(|row| row.clue.allows(code)))
    }

    /// The goals that follow from these rows and all that is known.
    fn proven(&mut self, cited: &[Row], budget: &mut Budget<'_>) -> Result<Vec<Fact>, Halt> {
        budget.spend(1 + self.witnesses.len() / 8)?;
        let mut goals = self.goals.to_vec();
        self.fitting(cited).for_each(|code| goals.retain(|goal| goal.allows(code)));
        let mut proven = 0;
        while let Some(&goal) = goals.get(proven) {
            if let Some(code) = counterexample(self.known, cited, goal, budget)? {
                goals.retain(|goal| goal.allows(code));
                self.witnesses.push(code);
            } else {
                proven += 1;
            }
        }
        Ok(goals)
    }

    /// The best fact that the rows prove, from as few earlier facts as will do, and whatever else
    /// follows from the same.
    fn step(&mut self, cited: &[Row], budget: &mut Budget<'_>) -> Result<Option<Step>, Halt> {
        let proven = self.proven(cited, budget)?;
        let Some(&best) = proven.first() else { return Ok(None) };
        let mut follows = |from: &[Fact], fact| {
            let known = Known::new(self.known.rules, from.iter().copied());
            counterexample(known, cited, fact, budget).map(|code| code.is_none())
        };
        let mut from = self.told.to_vec();
        for at in (0..from.len()).rev() {
            let fact = from.remove(at);
            if !follows(&from, best)? {
                from.insert(at, fact);
            }
        }
        let (mut facts, mut known) = (Vec::new(), self.known);
        for fact in proven {
            if !known.holds(fact) && follows(&from, fact)? {
                known.learn(fact);
                facts.push(fact);
            }
        }
        let rows = cited.iter().map(|row| row.index).collect();
        Ok(Some(Step { rows, from, facts, reason: Reason::Trial }))
    }
}
