//! The definitions, computed the slow and obvious way.

use std::collections::{BTreeMap, HashMap};

use mastermind_core::{Code, Pins, Rules};
use mastermind_solver::Criterion;

/// The parts that `guess` makes, the win included.
pub(crate) fn parts(secrets: &[Code], guess: Code) -> BTreeMap<Pins, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    secrets.iter().for_each(|&secret| parts.entry(secret.score(guess)).or_default().push(secret));
    parts
}

/// The guess of a one-step strategy.
pub(crate) fn one_step(rules: Rules, criterion: Criterion, secrets: &[Code]) -> Code {
    let rank = |&guess: &Code| {
        let sizes = parts(secrets, guess).into_values().map(|part| part.len() as f64);
        let rank = match criterion {
            Criterion::Minimax => sizes.fold(0.0, f64::max),
            Criterion::MostParts => -(sizes.len() as f64),
            Criterion::ExpectedSize => sizes.map(|size| size * size).sum(),
            Criterion::Entropy => sizes.map(|size| size * size.log2()).sum(),
        };
        ((rank * 1e6).round() as i64, !secrets.contains(&guess))
    };
    rules.codes().min_by_key(rank).unwrap()
}

/// Finds least totals by trying every guess everywhere.
pub(crate) struct Exhaustive {
    rules: Rules,
    known: HashMap<(Vec<Code>, usize), Option<usize>>,
}

impl Exhaustive {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    pub(crate) fn total(&mut self, secrets: &[Code], turns: usize) -> Option<usize> {
        let turns = turns.min(secrets.len());
        let key = (secrets.to_vec(), turns);
        if turns == 0 {
            return None;
        }
        if let Some(&total) = self.known.get(&key) {
            return total;
        }
        let total =
            self.rules.codes().filter_map(|guess| self.total_after(secrets, guess, turns)).min();
        self.known.insert(key, total);
        total
    }

    pub(crate) fn total_after(
        &mut self,
        secrets: &[Code],
        guess: Code,
        turns: usize,
    ) -> Option<usize> {
        let parts = parts(secrets, guess).into_values().filter(|part| part != &[guess]);
        let totals =
            parts.map(|part| (part.len() < secrets.len()).then(|| self.total(&part, turns - 1))?);
        Some(secrets.len() + totals.sum::<Option<usize>>()?)
    }
}
