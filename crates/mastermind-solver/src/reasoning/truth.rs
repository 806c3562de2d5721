//! The facts that are true of every code that fits: where the steps have to arrive.

use mastermind_core::{Code, Fact, Rules};

use super::budget::{Budget, Halt};
use super::known::{Known, is_cap};
use super::row::Row;
use super::search::{counterexample, narrow};
use crate::Cancelled;

pub(super) struct Truth {
    /// The facts that hold, those that say most first.
    proven: Vec<Fact>,
    /// The facts that the budget did not settle. Any other fact is false of some code that fits.
    unsettled: Vec<Fact>,
}

impl Truth {
    pub(super) fn of_codes(rules: Rules, codes: &[Code]) -> Self {
        let mut proven = claims(rules);
        proven.retain(|claim| codes.iter().all(|&code| claim.allows(code)));
        Self { proven, unsettled: Vec::new() }
    }

    /// For rows that more codes fit than can be listed.
    pub(super) fn of_rows(
        rules: Rules,
        rows: &[Row],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Cancelled> {
        let mut truth = Self { proven: Vec::new(), unsettled: claims(rules) };
        Halt::settle(truth.settle(Known::new(rules, []), rows, budget))?;
        Ok(truth)
    }

    fn settle(&mut self, start: Known, rows: &[Row], budget: &mut Budget<'_>) -> Result<(), Halt> {
        let mut known = narrow(start, rows, budget)?.unwrap_or(start);
        while let Some(&claim) = self.unsettled.first() {
            if !known.holds(claim)
                && let Some(code) = counterexample(known, rows, claim, budget)?
            {
                self.unsettled.retain(|claim| claim.allows(code));
            } else {
                known.learn(claim);
                self.proven.push(self.unsettled.remove(0));
            }
        }
        Ok(())
    }

    pub(super) fn proves(&self, fact: Fact) -> bool {
        self.proven.contains(&fact)
    }

    /// Whether some code that fits is known to break the fact.
    pub(super) fn doubts(&self, rules: Rules, fact: Fact) -> bool {
        !(self.proves(fact) || self.unsettled.contains(&fact) || Known::new(rules, []).holds(fact))
    }

    /// The true facts that are not known yet.
    pub(super) fn beyond(&self, known: &Known) -> Vec<Fact> {
        self.proven.iter().copied().filter(|&fact| !known.holds(fact)).collect()
    }

    /// Whether each hole's colors and each color's least count are known.
    pub(super) fn is_reached(&self, known: &Known) -> bool {
        self.proven.iter().chain(&self.unsettled).all(|&fact| is_cap(fact) || known.holds(fact))
    }
}

/// Every fact that the rules alone don't give, those that say most first.
fn claims(rules: Rules) -> Vec<Fact> {
    let mut claims = Vec::new();
    for &color in rules.colors() {
        for n in 0..rules.pegs() {
            claims.extend([Fact::In { color, hole: n }, Fact::NotIn { color, hole: n }]);
            claims.push(Fact::AtLeast { color, count: rules.pegs() - n });
            claims.push(Fact::AtMost { color, count: n });
        }
    }
    let start = Known::new(rules, []);
    claims.retain(|&claim| !start.holds(claim));
    claims.sort_by_key(|&claim| rank(claim));
    claims
}

/// Low for the kinds of fact that take a player furthest.
pub(super) fn rank(fact: Fact) -> usize {
    match fact {
        Fact::AtMost { count: 0, .. } => 0,
        Fact::In { .. } => 1,
        Fact::AtLeast { .. } => 2,
        Fact::NotIn { .. } => 3,
        Fact::AtMost { .. } => 4,
    }
}
