//! Proves a fact as a person would: suppose the opposite, and follow it to a clash.

use mastermind_core::Fact;

use super::budget::{Budget, Halt};
use super::known::{Known, opposite, support};
use super::row::Row;
use super::search::narrow;
use super::shapes::{self, Link, Links};
use super::truth::rank;
use super::{Reason, Step};

/// How long a chain may be.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The deductions between the supposition and the clash.
    pub(super) links: usize,
    pub(super) rows: usize,
}

/// The shortest step within reach that proves one of the `goals`. It also takes whatever else is
/// ruled out in the same way.
pub(super) fn step(
    known: Known,
    told: &[Fact],
    rows: &[Row],
    goals: &[Fact],
    reach: Reach,
    budget: &mut Budget<'_>,
) -> Result<Option<Step>, Halt> {
    let mut search = Search { told, rows, reach, chain: Vec::new(), proofs: Vec::new() };
    for &goal in goals {
        search.follow(goal, known.with(opposite(goal)), budget)?;
    }
    search.proofs.sort_by_key(Proof::cost);
    let Some(best) = search.proofs.first() else { return Ok(None) };
    let (mut facts, mut cited) = (Vec::new(), Vec::new());
    for proof in search.proofs.iter().filter(|proof| proof.goes_like(best)) {
        if !facts.contains(&proof.goal) {
            facts.push(proof.goal);
            cited.extend(&proof.from);
        }
    }
    let from = told.iter().copied().filter(|fact| cited.contains(fact)).collect();
    let (rows, reason) = (rows_of(&best.links), Reason::Suppose(best.links.clone()));
    Ok(Some(Step { rows, from, facts, reason }))
}

struct Proof {
    goal: Fact,
    from: Vec<Fact>,
    links: Vec<Link>,
}

impl Proof {
    fn cost(&self) -> impl Ord + use<> {
        (rows_of(&self.links).len(), 3 * rank(self.goal) + self.from.len())
    }

    fn goes_like(&self, other: &Self) -> bool {
        let same_links = (self.links.iter().map(|link| (link.shape, &link.rows)))
            .eq(other.links.iter().map(|link| (link.shape, &link.rows)));
        match (self.goal, other.goal) {
            (Fact::NotIn { .. }, Fact::NotIn { .. })
            | (Fact::AtMost { count: 0, .. }, Fact::AtMost { count: 0, .. }) => same_links,
            (goal, other) => goal == other,
        }
    }
}

struct Search<'a> {
    told: &'a [Fact],
    rows: &'a [Row],
    reach: Reach,
    chain: Vec<Link>,
    proofs: Vec<Proof>,
}

impl Search<'_> {
    fn follow(&mut self, goal: Fact, known: Known, budget: &mut Budget<'_>) -> Result<(), Halt> {
        let cited = rows_of(&self.chain);
        let is_usable = |row: &&Row| cited.len() < self.reach.rows || cited.contains(&row.index);
        let rows: Vec<Row> = self.rows.iter().filter(is_usable).copied().collect();
        // Drawing every consequence at once is cheap, and shows most chains to be hopeless.
        if self.chain.len() + 1 < self.reach.links && narrow(known, &rows, budget)?.is_some() {
            return Ok(());
        }
        budget.spend(2 * (rows.len() + 1))?;
        let is_last = self.chain.len() == self.reach.links;
        let mut found = Links::only_clashes(is_last);
        shapes::of_single_rows(&known, &rows, &mut found);
        let is_over = is_last || !found.clashes.is_empty();
        for link in if is_over { found.clashes } else { found.deductions } {
            let mut next = known;
            link.facts.iter().for_each(|&fact| next.learn(fact));
            self.chain.push(link);
            if is_over {
                self.proofs.push(self.conclude(goal, &known));
            } else {
                self.follow(goal, next, budget)?;
            }
            self.chain.pop();
        }
        Ok(())
    }

    /// Goes back from the clash, and keeps of each link only the facts that lead to it.
    fn conclude(&self, goal: Fact, known: &Known) -> Proof {
        let mut supposed = self.told.to_vec();
        supposed.push(opposite(goal));
        supposed.extend(self.chain.iter().flat_map(|link| &link.facts));
        let (mut needed, mut links) = (Vec::new(), Vec::new());
        for link in self.chain.iter().rev() {
            supposed.truncate(supposed.len() - link.facts.len());
            let mut link = link.clone();
            link.facts.retain(|fact| needed.contains(fact));
            if links.is_empty() || !link.facts.is_empty() {
                needed.extend(support(known.rules, &supposed, &link.given));
                links.insert(0, link);
            }
        }
        let from = self.told.iter().copied().filter(|fact| needed.contains(fact)).collect();
        Proof { goal, from, links }
    }
}

fn rows_of(links: &[Link]) -> Vec<usize> {
    let mut rows: Vec<usize> = links.iter().flat_map(|link| &link.rows).copied().collect();
    rows.sort_unstable();
    rows.dedup();
    rows
}
