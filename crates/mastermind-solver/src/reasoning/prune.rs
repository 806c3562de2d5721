//! Drops the steps that nothing needs.

use mastermind_core::{Fact, Notes, Rules};

use super::known::is_cap;
use super::shapes::{Link, Shape};
use super::{Reason, Step};

/// Goes backward and drops each step that no later one builds on, if the grid and the least
/// counts come out the same without it. What `notes` hold needs no step.
pub(super) fn prune(rules: Rules, notes: Notes, steps: &mut Vec<Step>) {
    let goals: Vec<Fact> =
        steps.iter().flat_map(|step| &step.facts).copied().filter(|&fact| !is_cap(fact)).collect();
    let mut cited: Vec<Fact> = Vec::new();
    for at in (0..steps.len()).rev() {
        let mut step = steps.remove(at);
        if !step.facts.iter().any(|fact| cited.contains(fact)) {
            let mut without = notes;
            steps.iter().flat_map(|step| &step.facts).for_each(|&fact| without.write(fact, rules));
            if goals.iter().all(|&goal| without.holds(goal, rules)) {
                continue;
            }
        }
        // These limit every color in passing, which would bury what they really found.
        if let Reason::Glance(Link { shape: Shape::Rest(_) | Shape::Difference, .. })
        | Reason::Trial = step.reason
        {
            step.facts.retain(|fact| !is_cap(*fact) || cited.contains(fact));
        }
        cited.extend(step.from.iter().filter(|&&fact| !notes.holds(fact, rules)));
        steps.insert(at, step);
    }
}
