//! Plays every secret with one strategy.

use std::num::NonZeroU8;

use mastermind_core::{Code, IllegalCode, Rules, counted};
use rayon::prelude::*;

use crate::deep::{Branch, Deep, Probes};
use crate::kernel::Columns;
use crate::one_step::Anagrams;
use crate::optimal::{Proof, Search};
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Cancelled, Criterion, Monitor, Tree, one_step};

/// A way to choose guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The guess with the best split. Ties go to a possible secret, then to the first guess. The
    /// turn limit is ignored.
    OneStep(Criterion),
    /// The fewest guesses in total among the strategies that always win in time.
    Optimal,
    /// The same search, but each large set tries only a few guesses. It proves nothing, and
    /// reaches larger games.
    Deep {
        /// How many guesses. More take longer, and mostly give a lower total.
        width: NonZeroU8,
    },
}

impl Strategy {
    /// [`Strategy::Deep`] at its usual width.
    pub const DEEP: Self = Self::Deep { width: NonZeroU8::new(8).unwrap() };

    /// Every strategy.
    pub const ALL: [Self; 6] = [
        Self::OneStep(Criterion::Minimax),
        Self::OneStep(Criterion::MostParts),
        Self::OneStep(Criterion::ExpectedSize),
        Self::OneStep(Criterion::Entropy),
        Self::DEEP,
        Self::Optimal,
    ];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneStep(Criterion::Minimax) => "minimax",
            Self::OneStep(Criterion::MostParts) => "most-parts",
            Self::OneStep(Criterion::ExpectedSize) => "expected-size",
            Self::OneStep(Criterion::Entropy) => "entropy",
            Self::Deep { .. } => "deep",
            Self::Optimal => "optimal",
        }
    }

    /// The most codes that a game may have.
    pub const fn max_codes(self) -> usize {
        match self {
            Self::OneStep(_) => 1_000_000,
            Self::Deep { .. } => 100_000,
            Self::Optimal => 10_000,
        }
    }

    /// Names the strongest strategy for this many codes, as the end of a sentence.
    fn instead(codes: usize) -> &'static str {
        if codes <= Self::DEEP.max_codes() {
            ", the deep strategy, or a one-step strategy"
        } else if codes <= Self::OneStep(Criterion::Entropy).max_codes() {
            ", or a one-step strategy"
        } else {
            ""
        }
    }
}

/// Why there is no strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The rules have more than [`Strategy::max_codes`].
    #[error(
        "These rules have {codes} codes, and {} reaches {}. Use fewer pegs or colors{}.",
        strategy.name(),
        strategy.max_codes(),
        Strategy::instead(*codes)
    )]
    TooLarge {
        /// The strategy asked for.
        strategy: Strategy,
        /// The codes that the rules allow.
        codes: usize,
    },
    /// It is proven that some secret takes more than this many turns.
    #[error(
        "No strategy{} wins every game within {}.",
        if *opening { " with that opening" } else { "" },
        counted(*turns, "turn")
    )]
    TooFewTurns {
        /// The turns that the rules allow.
        turns: usize,
        /// Whether the first guess was given.
        opening: bool,
    },
    /// A narrow search found no strategy that always wins within this many turns.
    #[error(
        "Found no strategy that wins every game within {}. A greater width might find one.",
        counted(*.0, "turn")
    )]
    NoneFound(usize),
    /// The given opening breaks the rules.
    #[error(transparent)]
    Opening(#[from] IllegalCode),
    /// The monitor stopped the work.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Works out `strategy` for every secret, starting with `opening` if that is given.
pub fn solve(
    rules: Rules,
    strategy: Strategy,
    opening: Option<Code>,
    monitor: &Monitor,
) -> Result<Tree, SolveError> {
    let codes = rules.code_count();
    if codes > strategy.max_codes() {
        return Err(SolveError::TooLarge { strategy, codes });
    }
    opening.map(|code| rules.code(code.pegs())).transpose()?;
    let secrets: &[Code] = &rules.codes().collect::<Vec<_>>();
    let probes = if rules.is_hard() { &[] } else { secrets };
    let symmetry = Symmetry::new(rules, &[], secrets);
    match strategy {
        Strategy::OneStep(criterion) => {
            let probes = &Anagrams::new(rules, probes);
            Ok(OneStep { rules, criterion, probes, monitor }.play(secrets, &symmetry, opening)?)
        }
        Strategy::Deep { width } => {
            let branch = Branch { secrets, symmetry: &symmetry, turns: rules.turns() as u8 };
            Deep::new(rules, &Probes::new(rules, probes), width.get().into(), monitor)
                .strategy(branch, opening)
                .map_err(|_| Cancelled)?
                .ok_or(SolveError::NoneFound(rules.turns()))
        }
        Strategy::Optimal => {
            let probes = &Columns::new(rules, probes.to_vec());
            let search = &Search::new(rules, probes, codes * codes, monitor);
            let turns = rules.turns();
            Proof::new(search, secrets, symmetry)
                .and_then(|proof| proof.strategy(opening, turns as u8))
                // With no budget, only the monitor can stop a search.
                .map_err(|_| Cancelled)?
                .ok_or(SolveError::TooFewTurns { turns, opening: opening.is_some() })
        }
    }
}

struct OneStep<'a> {
    rules: Rules,
    criterion: Criterion,
    probes: &'a Anagrams,
    monitor: &'a Monitor,
}

impl OneStep<'_> {
    fn play(
        &self,
        secrets: &[Code],
        symmetry: &Symmetry,
        guess: Option<Code>,
    ) -> Result<Tree, Cancelled> {
        self.monitor.check()?;
        let symmetry = symmetry.among(secrets);
        let guess = guess.unwrap_or_else(|| {
            one_step::best_guess(self.rules, self.criterion, secrets, self.probes, &symmetry)
        });
        let symmetry = symmetry.after(guess);
        let mut parts = split(self.rules, secrets, guess);
        // Each secret is either this guess or in a part, and the lone ones end at once.
        let wins = secrets.binary_search(&guess).is_ok();
        let lone = parts.extract_if(.., |(_, part)| part.len() == 1);
        let mut replies: Vec<_> =
            lone.map(|(pins, part)| (pins, Tree::new(part[0], true, Vec::new()))).collect();
        self.monitor.advance(usize::from(wins) + replies.len());
        let played = parts
            .par_iter()
            .with_max_len(1)
            .map(|(pins, part)| Ok((*pins, self.play(part, &symmetry, None)?)));
        replies.append(&mut played.collect::<Result<_, Cancelled>>()?);
        Ok(Tree::new(guess, wins, replies))
    }
}
