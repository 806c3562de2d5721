//! The definitions, computed the slow and obvious way.

use std::collections::{BTreeMap, HashMap};

use mastermind_core::{Code, Pins, Position, Rules};
use mastermind_solver::Criterion;

/// The codes that fit a position.
pub(crate) fn fitting(position: &Position) -> Vec<Code> {
    let fits = |&code: &Code| position.clues().iter().all(|clue| clue.allows(code));
    position.rules().codes().filter(fits).collect()
}

/// The parts that `guess` makes, the win included.
pub(crate) fn parts(secrets: &[Code], guess: Code) -> BTreeMap<Pins, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    secrets.iter().for_each(|&secret| parts.entry(secret.score(guess)).or_default().push(secret));
    parts
}

/// The legal guesses, those that fit first.
fn guesses(rules: Rules, secrets: &[Code]) -> impl Iterator<Item = Code> {
    secrets.iter().copied().chain(rules.codes().filter(move |_| !rules.is_hard()))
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
        (rank * 1e6).round() as i64
    };
    guesses(rules, secrets).min_by_key(rank).unwrap()
}

/// What a strategy comes to over all secrets. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    pub(crate) lost: usize,
    pub(crate) guesses: usize,
}

/// Finds best play by trying every guess everywhere.
pub(crate) struct Exhaustive {
    rules: Rules,
    known: HashMap<(Vec<Code>, usize), Outcome>,
}

impl Exhaustive {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    pub(crate) fn best(&mut self, secrets: &[Code], turns: usize) -> Outcome {
        let key = (secrets.to_vec(), turns.min(secrets.len()));
        if turns == 0 {
            return Outcome { lost: secrets.len(), guesses: 0 };
        }
        if let Some(&outcome) = self.known.get(&key) {
            return outcome;
        }
        // Each guess finds one secret at most, so n secrets take at least 2n − 1 guesses.
        let mut options = Vec::new();
        for guess in guesses(self.rules, secrets) {
            let parts = parts(secrets, guess).len();
            let wins = usize::from(secrets.contains(&guess));
            let least = Outcome { lost: 0, guesses: 3 * secrets.len() - parts - wins };
            options.extend((parts + wins > 1).then_some((least, guess)));
            if parts + wins > secrets.len() {
                break;
            }
        }
        options.sort();
        let mut best = Outcome { lost: usize::MAX, guesses: 0 };
        for (least, guess) in options {
            if least < best {
                best = best.min(self.after(secrets, guess, key.1));
            }
        }
        self.known.insert(key, best);
        best
    }

    pub(crate) fn after(&mut self, secrets: &[Code], guess: Code, turns: usize) -> Outcome {
        let mut sum = Outcome { lost: 0, guesses: secrets.len() };
        for part in parts(secrets, guess).into_values().filter(|part| part != &[guess]) {
            let Outcome { lost, guesses } = self.best(&part, turns - 1);
            sum = Outcome { lost: sum.lost + lost, guesses: sum.guesses + guesses };
        }
        sum
    }
}
