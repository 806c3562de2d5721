//! The one judge that hints and reviews both ask.
//!
//! Its answer depends on the position alone, so whoever plays the hint is graded best. It takes the
//! cheapest means that will do: the book, a look at one split, a proof, and else a forecast.

mod case;
mod fit;
mod forecast;
mod terms;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use mastermind_core::{Code, Rules};

pub(crate) use self::case::Case;
pub(crate) use self::terms::Terms;
use crate::kernel::{Columns, Replies};
use crate::outcome::{Line, Outcome};
use crate::sample::spaced;
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Criterion, Monitor, one_step};

/// Of more guesses than this, only a sample is tried.
const MAX_PROBES: usize = 1_000_000;
const SAMPLED_PROBES: usize = 1 << 15;
/// The most pairs of secret and guess in one look at every split.
const MAX_PAIRS: usize = 1 << 30;

/// What the positions of one game share. Nothing in it depends on what was asked before.
pub(crate) struct Judge<'a> {
    rules: Rules,
    monitor: &'a Monitor,
    probes: OnceLock<Columns>,
    reads_books: bool,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(rules: Rules, monitor: &'a Monitor) -> Self {
        Self { rules, monitor, probes: OnceLock::new(), reads_books: true }
    }

    /// A judge that can write the books.
    #[cfg(test)]
    pub(crate) fn without_books(self) -> Self {
        Self { reads_books: false, ..self }
    }

    /// Whether [`Judge::probes`] leaves out no legal guess.
    fn knows_every_guess(rules: Rules) -> bool {
        rules.is_hard() || rules.code_count() <= MAX_PROBES
    }

    /// The guesses to try besides those that fit.
    fn probes(&self) -> &Columns {
        let rules = self.rules;
        self.probes.get_or_init(|| {
            if Self::knows_every_guess(rules) {
                return Columns::probes(rules);
            }
            let ranks = spaced(rules.code_count(), SAMPLED_PROBES);
            Columns::new(rules, ranks.map(|rank| rules.nth_code(rank)).collect())
        })
    }

    /// The best line, if the guess that makes the most parts is proven to start it.
    fn by_one_split(&self, secrets: &[Code], turns: Option<u8>) -> Option<Line> {
        let count = secrets.len();
        if turns == Some(2) {
            if count.saturating_mul(count.max(self.probes().codes().len())) > MAX_PAIRS {
                return None;
            }
            let line = self.with_two_turns(secrets, self.probes());
            return (Self::knows_every_guess(self.rules) || line.outcome.lost == 0).then_some(line);
        }
        if count > Replies::new(self.rules).count() + 1 {
            return None;
        }
        // A total of at most 2n takes three turns at most. Only a possible secret can reach
        // 2n − 1, so once those are tried, any guess that reaches 2n is best.
        let attempt = |probes: &Columns| {
            let Line { guess, outcome, .. } = self.with_two_turns(secrets, probes);
            let total = (outcome.guesses + outcome.lost) as usize;
            (total <= 2 * count).then(|| Line::proven(guess, Outcome::of(total)))
        };
        attempt(&Columns::new(self.rules, Vec::new())).or_else(|| attempt(self.probes()))
    }

    /// The best of the secrets and `probes` with two turns left: each part is one game won.
    fn with_two_turns(&self, secrets: &[Code], probes: &Columns) -> Line {
        let symmetry = Symmetry::none(self.rules).among(secrets);
        let guess =
            one_step::best_guess(self.rules, Criterion::MostParts, secrets, probes, &symmetry);
        let missed = (secrets.len() - usize::from(secrets.contains(&guess))) as u64;
        let lost = missed - split(self.rules, secrets, guess).len() as u64;
        Line::proven(guess, Outcome { lost, guesses: secrets.len() as u64 + missed })
    }
}
