//! One position before the judge.

use std::cell::OnceCell;

use mastermind_core::{Clue, Code, Rules};

use super::forecast::Forecast;
use super::terms::wanted;
use super::{Judge, Terms};
use crate::kernel::Columns;
use crate::optimal::{Proof, Search, Stop};
use crate::outcome::{Certainty, Line, Outcome, later};
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Cancelled, Candidates, book};

/// Games up to this size are proven whatever it takes, unless some code must be lost with more
/// than [`FEW_TURNS`] to go.
const PROMISED: Rules = Rules::BULLS_AND_COWS;
const FEW_TURNS: u8 = 3;
/// The most memory for known sets. Few codes get less, since clearing it takes longer than a proof.
const KNOWN_BYTES: usize = 2 << 20;

/// A position, and what has been worked out about it.
pub(crate) struct Case<'a> {
    judge: &'a Judge<'a>,
    clues: Vec<Clue>,
    candidates: &'a Candidates,
    terms: Terms,
    ruling: OnceCell<Ruling>,
    promised: OnceCell<Search<'a>>,
    /// What this search remembers decides how far its budget goes, so no other case shares it.
    budgeted: OnceCell<Search<'a>>,
    forecast: OnceCell<Forecast<'a>>,
}

#[derive(Clone, Copy)]
struct Ruling {
    best: Line,
    /// Whether more turns would do no better.
    has_time: bool,
}

impl<'a> Case<'a> {
    /// At least one code must fit.
    pub(crate) fn new(
        judge: &'a Judge<'a>,
        clues: Vec<Clue>,
        candidates: &'a Candidates,
        terms: Terms,
    ) -> Self {
        let [promised, budgeted] = Default::default();
        let (ruling, forecast) = Default::default();
        Self { judge, clues, candidates, terms, ruling, promised, budgeted, forecast }
    }

    /// This case on other terms, if it is sure to have the same best line there.
    pub(crate) fn carried_over(self, terms: Terms) -> Option<Self> {
        let has_time = self.ruling.get().is_some_and(|ruling| ruling.has_time);
        let is_alike = Terms { turns: self.terms.turns, ..terms } == self.terms;
        (has_time && is_alike).then_some(Self { terms, ..self })
    }

    /// The best guess, and what it comes to.
    pub(crate) fn best(&self) -> Result<Line, Cancelled> {
        if let Some(ruling) = self.ruling.get() {
            return Ok(ruling.best);
        }
        let Terms { turns, trimmed, .. } = self.terms;
        let mut ruling = self.rule(trimmed)?;
        if !ruling.has_time && turns != trimmed {
            ruling = Ruling { has_time: false, ..self.rule(turns)? };
        }
        Ok(self.ruling.get_or_init(|| ruling).best)
    }

    fn rule(&self, turns: Option<u8>) -> Result<Ruling, Cancelled> {
        self.judge.monitor.check()?;
        if let Some(page) = self.page(&self.clues, self.candidates, turns) {
            return Ok(Ruling { best: page.best, has_time: page.has_time });
        }
        if let Some(best) = self.at_a_glance(self.candidates, turns) {
            return Ok(Ruling { best, has_time: turns.is_none_or(|turns| turns > 2) });
        }
        let proven = self.prove(&self.clues, self.candidates, turns, |proof| {
            let best = proof.best(turns)?;
            let is_trimmed = turns != self.terms.turns;
            Ok(Ruling { best, has_time: turns.is_none() || is_trimmed && proof.has_time(turns)? })
        })?;
        if let Some(ruling) = proven {
            return Ok(ruling);
        }
        let best = self.forecast().best(turns, self.terms.width)?;
        Ok(Ruling { best, has_time: best.outcome.lost == 0 })
    }

    /// The best of the possible secrets, given the `best` of all guesses.
    pub(crate) fn rival(&self, best: Line) -> Result<Line, Cancelled> {
        let (rules, turns) = (self.judge.rules, self.terms.turns);
        if let Some(rival) = self.page(&self.clues, self.candidates, turns).and_then(|it| it.rival)
        {
            return Ok(rival);
        }
        if let Some(secrets) = self.candidates.all().filter(|_| best.is_proven()) {
            if turns == Some(2) {
                return Ok(self.judge.with_two_turns(secrets, &Columns::new(rules, Vec::new())));
            }
            self.renew();
            let search = |proof: &Proof<'_>| proof.best_fitting(turns);
            if let Some(rival) = self.prove(&self.clues, self.candidates, turns, search)? {
                return Ok(rival);
            }
        }
        let rival = self.forecast().best_fitting(turns, self.terms.width)?;
        self.measured_against(rival, best)
    }

    /// What `guess` comes to, given the `best` guess.
    pub(crate) fn played(&self, guess: Code, best: Line) -> Result<Line, Cancelled> {
        let (rules, turns) = (self.judge.rules, self.terms.turns);
        let count = self.candidates.count();
        if guess == best.guess {
            return Ok(best);
        }
        if turns == Some(1) {
            let fits = self.clues.iter().all(|clue| clue.allows(guess));
            let lost = (count - usize::from(fits)) as u64;
            return Ok(Line::proven(guess, Outcome { lost, guesses: count as u64 }));
        }
        // The book has every part of a first move, and its values are better than a forecast.
        let is_booked = self.clues.is_empty() && self.page(&[], self.candidates, turns).is_some();
        let Some(secrets) = self.candidates.all().filter(|_| best.is_proven() || is_booked) else {
            return self.measured_against(self.forecast().after(guess, turns)?, best);
        };
        self.renew();
        let mut line = Line::proven(guess, Outcome::of(count));
        for (pins, part) in split(rules, secrets, guess) {
            let clues = [&self.clues[..], &[Clue { guess, pins }]].concat();
            let (outcome, certainty) =
                self.value(&clues, &Candidates::listed(part), later(turns))?;
            line = Line {
                guess,
                outcome: line.outcome + outcome,
                certainty: line.certainty.min(certainty),
            };
        }
        Ok(line)
    }

    /// The outcome of best play in a position that follows from this one.
    fn value(
        &self,
        clues: &[Clue],
        codes: &Candidates,
        turns: Option<u8>,
    ) -> Result<(Outcome, Certainty), Cancelled> {
        let booked = self.page(clues, codes, turns).map(|page| page.best);
        if let Some(line) = booked.or_else(|| self.at_a_glance(codes, turns)) {
            return Ok((line.outcome, line.certainty));
        }
        if let Some(outcome) = self.prove(clues, codes, turns, |proof| proof.outcome(turns))? {
            return Ok((outcome, Certainty::Proven));
        }
        let line = Forecast::new(self.judge, clues, codes).best(turns, 1)?;
        Ok((line.outcome, line.certainty))
    }

    /// Forecasts err alike, so one is only trusted for how far it lies from that of the `best`.
    fn measured_against(&self, line: Line, best: Line) -> Result<Line, Cancelled> {
        let mark = self.forecast().after(best.guess, self.terms.turns)?.outcome;
        let (own, codes) = (line.outcome, self.candidates.count() as u64);
        let lost = best.outcome.lost + own.lost.saturating_sub(mark.lost);
        let guesses = (best.outcome.guesses + own.guesses).saturating_sub(mark.guesses);
        let outcome = Outcome { lost: lost.min(codes), guesses }.max(best.outcome);
        let certainty =
            if outcome.lost == own.lost { line.certainty } else { Certainty::Estimated };
        Ok(Line { outcome, certainty, ..line })
    }

    fn page(&self, clues: &[Clue], codes: &Candidates, turns: Option<u8>) -> Option<book::Page> {
        self.judge
            .reads_books
            .then(|| book::look_up(self.judge.rules, clues, codes.count(), turns))?
    }

    fn at_a_glance(&self, codes: &Candidates, turns: Option<u8>) -> Option<Line> {
        match Outcome::plain(codes.count(), turns) {
            Some(outcome) => Some(Line::proven(codes.codes[0], outcome)),
            None => self.judge.by_one_split(codes.all()?, turns),
        }
    }

    /// The answer of `search` for a position, unless that is too much work.
    fn prove<T>(
        &self,
        clues: &[Clue],
        codes: &Candidates,
        turns: Option<u8>,
        search: impl Fn(&Proof<'_>) -> Result<T, Stop>,
    ) -> Result<Option<T>, Cancelled> {
        let Judge { rules, monitor, .. } = *self.judge;
        let Some(secrets) = codes.all() else { return Ok(None) };
        let bytes =
            self.candidates.count().saturating_pow(2).saturating_mul(rules.code_count() / 512 + 1);
        let new_search =
            || Search::new(rules, self.judge.probes(), bytes.min(KNOWN_BYTES), monitor);
        let proof = |search| Proof::new(search, secrets, Symmetry::new(rules, clues, secrets));
        let attempt = || {
            if rules.pegs() <= PROMISED.pegs() && rules.code_count() <= PROMISED.code_count() {
                let proof = proof(self.promised.get_or_init(new_search))?;
                if turns.is_some_and(|turns| turns <= FEW_TURNS) || proof.wins_all(turns)? {
                    return search(&proof);
                }
            }
            if wanted(rules, secrets.len()).min(self.terms.work) == 0 {
                return Err(Stop::OverBudget);
            }
            search(&proof(self.budgeted.get_or_init(|| new_search().within(self.terms.work)))?)
        };
        match attempt() {
            Ok(answer) => Ok(Some(answer)),
            Err(Stop::OverBudget) => Ok(None),
            Err(Stop::Cancelled) => Err(Cancelled),
        }
    }

    /// Gives a further question its own budget, which is smaller, since much is known by then.
    fn renew(&self) {
        self.budgeted.get().into_iter().for_each(|search| search.renew(self.terms.work / 2));
    }

    fn forecast(&self) -> &Forecast<'a> {
        self.forecast.get_or_init(|| Forecast::new(self.judge, &self.clues, self.candidates))
    }
}
