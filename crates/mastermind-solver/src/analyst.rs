//! Finds the best that can be said of a position, by the cheapest means that will do.

use std::cell::OnceCell;

use mastermind_core::{Clue, Code, Pins, Rules};

use crate::candidates::{SAMPLE, spaced};
use crate::kernel::{Columns, Replies};
use crate::optimal::{Budget, Known, Proof, Search, Stop, capacity};
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Basis, Cancelled, Candidates, Criterion, Hint, Monitor, Strategy, book, one_step};

/// A proof within a budget is not tried for more pairs of secret and guess than this.
const MAX_PROOF_PAIRS: usize = 1 << 24;
/// A one-step search of more pairs than this takes a sample.
const MAX_ONE_STEP_PAIRS: usize = 1 << 28;
const SAMPLED_PROBES: usize = 1 << 14;
const KNOWN_BYTES: usize = 2 << 20;

/// Answers questions about positions under one set of rules, and remembers what it has proven.
pub(crate) struct Analyst<'a> {
    rules: Rules,
    monitor: &'a Monitor,
    budget: Option<Budget>,
    known: OnceCell<Known>,
    /// Every guess, or a sample if they are too many.
    guesses: OnceCell<Columns>,
}

/// What came of trying for a proof.
enum Attempt {
    Proven { guess: Code, total: u32 },
    LimitBinds,
    Unproven,
}

impl<'a> Analyst<'a> {
    /// Games no larger than the standard one are always proven. Others get a budget of `work`.
    pub(crate) fn new(rules: Rules, work: usize, monitor: &'a Monitor) -> Self {
        let standard = Rules::STANDARD;
        let is_large = rules.pegs() > standard.pegs() || rules.code_count() > standard.code_count();
        let budget = is_large.then(|| Budget::new(work));
        Self { rules, monitor, budget, known: OnceCell::new(), guesses: OnceCell::new() }
    }

    /// The best guess, given at least one candidate and one turn.
    pub(crate) fn hint(
        &self,
        clues: &[Clue],
        candidates: &Candidates,
        turns: Option<usize>,
    ) -> Result<Hint, Cancelled> {
        self.monitor.check()?;
        let remaining = candidates.count();
        let (guess, basis) = match turns {
            Some(1) if remaining > 1 => (candidates.codes[0], Basis::BestChance { wins: 1 }),
            Some(2) => self.with_two_turns(clues, candidates),
            _ => match self.prove(clues, candidates, turns)? {
                Attempt::Proven { guess, total } => (guess, Basis::Proven { total }),
                Attempt::LimitBinds => self.one_step(Criterion::MostParts, clues, candidates),
                Attempt::Unproven => self.one_step(Criterion::Entropy, clues, candidates),
            },
        };
        Ok(Hint { remaining, guess, possible: clues.iter().all(|clue| clue.allows(guess)), basis })
    }

    /// The least total of guesses for the candidates, with no turn limit, if it can be proven.
    pub(crate) fn total(
        &self,
        clues: &[Clue],
        candidates: &Candidates,
    ) -> Result<Option<u32>, Cancelled> {
        let Some(secrets) = candidates.all() else { return Ok(None) };
        match book::look_up(self.rules, clues, secrets.len()).or_else(|| self.obvious(secrets)) {
            Some((_, total)) => Ok(Some(total)),
            None => affordable(self.proof(clues, secrets).and_then(|proof| proof.total())),
        }
    }

    fn prove(
        &self,
        clues: &[Clue],
        candidates: &Candidates,
        turns: Option<usize>,
    ) -> Result<Attempt, Cancelled> {
        let branches = Pins::all(self.rules).count() as u8 - 1;
        if turns.is_some_and(|turns| candidates.count() as u32 > capacity(branches, turns as u8)) {
            return Ok(Attempt::LimitBinds);
        }
        let Some(secrets) = candidates.all() else { return Ok(Attempt::Unproven) };
        let booked = book::look_up(self.rules, clues, secrets.len());
        let in_time = booked.filter(|_| turns.is_none_or(|turns| turns >= book::TURNS));
        if let Some((guess, total)) = in_time.or_else(|| self.obvious(secrets)) {
            return Ok(Attempt::Proven { guess, total });
        }
        let searched = self.proof(clues, secrets).and_then(|proof| {
            let total = booked.map_or_else(|| proof.total(), |(_, total)| Ok(total))?;
            let guess = proof.best_guess(total, turns.map(|turns| turns as u8))?;
            Ok(guess.map_or(Attempt::LimitBinds, |guess| Attempt::Proven { guess, total }))
        });
        Ok(affordable(searched)?.unwrap_or(Attempt::Unproven))
    }

    /// A guess with a total of at most 2n, which takes three turns at most. Only a possible secret
    /// can reach 2n − 1, so once those are tried, any guess that reaches 2n is proven best.
    fn obvious(&self, secrets: &[Code]) -> Option<(Code, u32)> {
        let count = secrets.len();
        let attempt = |probes: &Columns| {
            let symmetry = Symmetry::none(self.rules);
            let guess =
                one_step::best_guess(self.rules, Criterion::MostParts, secrets, probes, &symmetry);
            let total = 3 * count
                - split(self.rules, secrets, guess).len()
                - 2 * usize::from(secrets.contains(&guess));
            (total <= 2 * count).then_some((guess, total as u32))
        };
        if count > Replies::new(self.rules).count() + 1 {
            return None;
        }
        attempt(&Columns::new(self.rules, Vec::new())).or_else(|| attempt(self.guesses()))
    }

    /// Each part is one secret found in time, so the most parts are the best chance.
    fn with_two_turns(&self, clues: &[Clue], candidates: &Candidates) -> (Code, Basis) {
        let (guess, basis) = self.one_step(Criterion::MostParts, clues, candidates);
        let first_turn = usize::from(candidates.codes.contains(&guess));
        let wins = first_turn + split(self.rules, &candidates.codes, guess).len();
        let basis = match basis {
            _ if wins == candidates.count() => {
                Basis::Proven { total: (2 * wins - first_turn) as u32 }
            }
            Basis::Sample => Basis::Sample,
            _ => Basis::BestChance { wins },
        };
        (guess, basis)
    }

    fn one_step(
        &self,
        criterion: Criterion,
        clues: &[Clue],
        candidates: &Candidates,
    ) -> (Code, Basis) {
        let rules = self.rules;
        if let Some(secrets) = candidates.all().filter(|_| self.lists_every_guess()) {
            let symmetry = Symmetry::new(rules, clues, secrets);
            let probes = symmetry.distinct(self.guesses());
            if secrets.len().saturating_mul(probes.len()) <= MAX_ONE_STEP_PAIRS {
                let guess = one_step::best_guess(
                    rules,
                    criterion,
                    secrets,
                    &Columns::new(rules, probes),
                    &symmetry,
                );
                return (
                    guess,
                    if criterion == Criterion::MostParts {
                        Basis::MostParts
                    } else {
                        Basis::OneStep
                    },
                );
            }
        }
        let secrets = spaced(candidates.codes.len(), SAMPLE).map(|rank| candidates.codes[rank]);
        let secrets: Vec<Code> = secrets.collect();
        let guess = one_step::best_guess(
            rules,
            criterion,
            &secrets,
            &self.sampled_guesses(),
            &Symmetry::none(rules),
        );
        (guess, Basis::Sample)
    }

    fn proof(&self, clues: &[Clue], secrets: &[Code]) -> Result<Proof<'_>, Stop> {
        let Self { rules, monitor, .. } = *self;
        if !self.lists_every_guess()
            || secrets.len().saturating_mul(rules.code_count()) > MAX_PROOF_PAIRS
        {
            return Err(Stop::OverBudget);
        }
        let known = self.known.get_or_init(|| Known::with_bytes(KNOWN_BYTES));
        let search =
            Search { rules, guesses: self.guesses(), known, budget: self.budget.as_ref(), monitor };
        Proof::new(search, secrets, Symmetry::new(rules, clues, secrets))
    }

    fn lists_every_guess(&self) -> bool {
        self.rules.code_count() <= Strategy::ONE_STEP_CODES
    }

    fn guesses(&self) -> &Columns {
        let list = || {
            if self.lists_every_guess() { Columns::all(self.rules) } else { self.sampled_guesses() }
        };
        self.guesses.get_or_init(list)
    }

    fn sampled_guesses(&self) -> Columns {
        let ranks = spaced(self.rules.code_count(), SAMPLED_PROBES);
        Columns::new(self.rules, ranks.map(|rank| self.rules.nth_code(rank)).collect())
    }
}

/// The result of a search, or `None` if it went over its budget.
fn affordable<T>(result: Result<T, Stop>) -> Result<Option<T>, Cancelled> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Stop::OverBudget) => Ok(None),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}
