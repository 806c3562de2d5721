//! Estimates for a position that is beyond proof.
//!
//! A few promising guesses are played out, with the best split at each later move. Where the codes
//! are too many for that, a sample is played two moves deep and the rest is read from the fit.

use mastermind_core::{Clue, Code, Rules};

use super::Judge;
use super::fit::Fit;
use crate::kernel::{Columns, Replies};
use crate::one_step::{self, Contest, shortlist};
use crate::outcome::{Certainty, Line, Outcome, later};
use crate::sample::thinned;
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Cancelled, Candidates, Criterion};

/// Up to this many codes are played to the end. Of more, a sample is taken.
pub(super) const PLAYED_OUT: usize = 1 << 14;
const SAMPLE: usize = 1 << 12;
/// A sample of fewer codes than this tells less than the fit.
const LEAST_SAMPLE: usize = 100;
/// The pairs of secret and probe for the first move, and for each later one.
const FIRST_PAIRS: usize = 1 << 27;
const LATER_PAIRS: usize = 1 << 23;
/// The first move tries no more of the codes that fit than this.
const FITTING: usize = 1 << 11;
/// About the most games that one forecast plays, over all its guesses.
const PLAYED_GAMES: usize = 1 << 15;
/// Later moves try no more probes than this, however few the secrets.
const LATER_PROBES: usize = 1 << 13;
/// How often the leading guesses are varied, where not every guess was tried.
const VARIATIONS: usize = 3;
/// A later move that loses about one code in this many, or fewer, has its alternatives tried.
const CLOSE: u64 = 16;
const RETRIES: usize = 3;
/// Looking one move ahead is as good as best play up to about this mean. Past it, this share of
/// the guesses is slack, up to a limit, and is taken off.
const FLAWLESS_MEAN: f64 = 2.5;
const SLACK: f64 = 0.03;
const MAX_SLACK: f64 = 0.04;

pub(super) struct Forecast<'a> {
    judge: &'a Judge<'a>,
    /// Only a sample needs it.
    fit: Option<Fit>,
    /// The secrets, or a sample of them.
    codes: Vec<Code>,
    count: usize,
    symmetry: Symmetry,
    /// The guesses for later moves, besides those that fit.
    probes: Columns,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(judge: &'a Judge<'a>, clues: &[Clue], candidates: &Candidates) -> Self {
        let rules = judge.rules;
        let is_sampled = candidates.count() > PLAYED_OUT;
        let fit = Fit::of(rules).filter(|_| is_sampled);
        let codes = thinned(&candidates.codes, if is_sampled { SAMPLE } else { PLAYED_OUT });
        let symmetry = Symmetry::new(rules, clues, &candidates.codes);
        let mut probes = symmetry.lasting().distinct(judge.probes());
        let room = LATER_PROBES.min(LATER_PAIRS / codes.len()) / Replies::new(rules).effort();
        if probes.len() > room {
            // Codes that fit now make good probes later, when they no longer do.
            probes = [thinned(&codes, room / 2), thinned(&probes, room)].concat();
        }
        let probes = Columns::new(rules, probes);
        Self { judge, fit, codes, count: candidates.count(), symmetry, probes }
    }

    /// The best of about `width` promising guesses. Some of them are possible secrets.
    pub(super) fn best(&self, turns: Option<u8>, width: usize) -> Result<Line, Cancelled> {
        let width = self.affordable(width);
        let mut guesses = self.fitting(turns, width.div_ceil(3));
        for probe in self.promising(turns, width) {
            guesses.extend((!guesses.contains(&probe)).then_some(probe));
        }
        self.best_of(&guesses, turns)
    }

    /// The best of the possible secrets that [`Forecast::best`] tries.
    pub(super) fn best_fitting(&self, turns: Option<u8>, width: usize) -> Result<Line, Cancelled> {
        self.best_of(&self.fitting(turns, self.affordable(width).div_ceil(3)), turns)
    }

    /// What playing `guess` comes to.
    pub(super) fn after(&self, guess: Code, turns: Option<u8>) -> Result<Line, Cancelled> {
        let mut outcome = self.play(guess, &self.codes, &self.symmetry, turns, 1)?;
        if self.is_whole() && outcome.lost == 0 {
            let (guesses, codes) = (outcome.guesses as f64, self.count as f64);
            let slack = (guesses - FLAWLESS_MEAN * codes) * SLACK;
            outcome.guesses -= slack.clamp(0.0, MAX_SLACK * codes) as u64;
        }
        let certainty = if self.is_whole() { Certainty::Attained } else { Certainty::Estimated };
        Ok(Line { guess, outcome, certainty })
    }

    /// No more guesses than can be played out in the time for one forecast.
    fn affordable(&self, width: usize) -> usize {
        let effort = Replies::new(self.judge.rules).effort();
        width.min((PLAYED_GAMES / (self.codes.len() * effort)).max(2))
    }

    fn best_of(&self, guesses: &[Code], turns: Option<u8>) -> Result<Line, Cancelled> {
        let mut best = self.after(guesses[0], turns)?;
        for &guess in &guesses[1..] {
            let line = self.after(guess, turns)?;
            if line.outcome < best.outcome {
                best = line;
            }
        }
        Ok(best)
    }

    fn contest(&self, turns: Option<u8>, places: usize) -> Contest {
        let criterion = if turns == Some(2) { Criterion::MostParts } else { Criterion::Entropy };
        Contest::new(self.judge.rules, criterion, &self.codes, places)
    }

    fn fitting(&self, turns: Option<u8>, places: usize) -> Vec<Code> {
        let rules = self.judge.rules;
        let mut contest = self.contest(turns, places);
        let mut guesses = self.codes.clone();
        guesses.retain(|&guess| !self.is_whole() || self.symmetry.is_first(guess));
        let guesses = Columns::new(rules, thinned(&guesses, FITTING));
        contest.enter(&guesses, &Symmetry::none(rules));
        contest.leaders().iter().map(|leader| leader.guess).collect()
    }

    /// The guesses with the best splits, whether they fit or not.
    pub(super) fn promising(&self, turns: Option<u8>, places: usize) -> Vec<Code> {
        let rules = self.judge.rules;
        if rules.is_hard() {
            return self.fitting(turns, places);
        }
        let mut contest = self.contest(turns, places);
        let mut probes = self.symmetry.lasting().distinct(self.judge.probes());
        let room = FIRST_PAIRS / (self.codes.len() * Replies::new(rules).effort());
        let tries_all = Judge::knows_every_guess(rules) && probes.len() <= room;
        if !tries_all {
            probes = [self.fitting(turns, places), thinned(&probes, room / 2)].concat();
        }
        let symmetry = if tries_all { self.symmetry.clone() } else { Symmetry::none(rules) };
        contest.enter(&Columns::new(rules, probes), &symmetry);
        for _ in 0..if tries_all { 0 } else { VARIATIONS } {
            let varied = contest.leaders().iter().flat_map(|leader| varied(rules, leader.guess));
            contest.enter(&Columns::new(rules, varied.collect()), &symmetry);
        }
        contest.leaders().iter().map(|leader| leader.guess).collect()
    }

    /// The outcome for the secrets that `codes` stand for. A sample goes on for `depth` more moves.
    fn play(
        &self,
        guess: Code,
        codes: &[Code],
        symmetry: &Symmetry,
        turns: Option<u8>,
        depth: usize,
    ) -> Result<Outcome, Cancelled> {
        self.judge.monitor.check()?;
        let rules = self.judge.rules;
        let secrets = |codes: &[Code]| {
            (codes.len() as u64 * self.count as u64 / self.codes.len() as u64) as usize
        };
        let (symmetry, turns) = (symmetry.lasting(), later(turns));
        let mut outcome = Outcome::of(secrets(codes));
        for (_, part) in split(rules, codes, guess) {
            let rest = match (Outcome::plain(secrets(&part), turns), self.fit) {
                (Some(plain), _) => plain,
                (_, Some(fit)) if depth == 0 || part.len() < LEAST_SAMPLE => {
                    fit.outcome(secrets(&part), turns)
                }
                _ => self.play_on(&part, &symmetry, turns, depth.saturating_sub(1))?,
            };
            outcome = outcome + rest;
        }
        Ok(outcome)
    }

    /// [`Forecast::play`] with the guess that has the best split.
    fn play_on(
        &self,
        codes: &[Code],
        symmetry: &Symmetry,
        turns: Option<u8>,
        depth: usize,
    ) -> Result<Outcome, Cancelled> {
        let rules = self.judge.rules;
        let symmetry = &if self.is_whole() { symmetry.among(codes) } else { symmetry.clone() };
        let first = if turns == Some(2) || codes.len() <= Replies::new(rules).count() {
            one_step::best_guess(rules, Criterion::MostParts, codes, &self.probes, symmetry)
        } else {
            shortlist(rules, codes, &self.probes, symmetry, 1)[0]
        };
        let mut best = self.play(first, codes, symmetry, turns, depth)?;
        // A game that is only just lost can often be saved by another guess.
        let is_close = |lost| lost > 0 && lost <= 1 + codes.len() as u64 / CLOSE;
        if self.is_whole() && matches!(turns, Some(3 | 4)) && is_close(best.lost) {
            for guess in shortlist(rules, codes, &self.probes, symmetry, RETRIES) {
                if guess != first && best.lost > 0 {
                    best = best.min(self.play(guess, codes, symmetry, turns, depth)?);
                }
            }
        }
        Ok(best)
    }

    /// Whether every secret is played, and not only a sample.
    fn is_whole(&self) -> bool {
        self.codes.len() == self.count
    }
}

/// The codes that differ from `code` in the color of one peg, or by a swap of two.
fn varied(rules: Rules, code: Code) -> Vec<Code> {
    let mut varied = Vec::new();
    for hole in 0..rules.pegs() {
        let mut pegs = code.pegs().to_vec();
        for &color in rules.colors() {
            pegs[hole] = color;
            varied.extend(rules.code(&pegs));
        }
        for other in 0..hole {
            pegs.copy_from_slice(code.pegs());
            pegs.swap(hole, other);
            varied.extend(rules.code(&pegs));
        }
    }
    varied
}
