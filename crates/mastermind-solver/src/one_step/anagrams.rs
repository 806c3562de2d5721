//! Every guess, grouped by the colors that it holds.
//!
//! Guesses with the same colors in another order earn the same number of pins from a secret. At
//! best they split the secrets with each such number evenly, by how many pins are black. That
//! bounds a whole group for the price of one guess, and most groups need never be scored.

use std::cmp::Reverse;
use std::ops::Range;

use mastermind_core::{Code, Rules};

use super::{Contest, Entrants};
use crate::Criterion;
use crate::criterion::even;
use crate::kernel::{Columns, LANES, lanes_of};
use crate::symmetry::Symmetry;

pub(crate) struct Anagrams {
    /// The first guess of each group, in order.
    firsts: Columns,
    /// Where each group is among the `guesses`.
    places: Vec<Range<usize>>,
    /// A group starts a new block unless it fits into the open one, which repeats a guess to fill up.
    guesses: Columns,
}

impl Anagrams {
    /// The `guesses` are in order.
    pub(crate) fn new(rules: Rules, guesses: &[Code]) -> Self {
        let colors = |code: &Code| code.pegs().iter().map(|color| 1 << (4 * color.index())).sum();
        let mut keyed: Vec<(u64, Code)> =
            guesses.iter().map(|code| (colors(code), *code)).collect();
        keyed.sort_by_key(|&(colors, _)| colors);
        let mut groups: Vec<_> = keyed.chunk_by(|one, next| one.0 == next.0).collect();
        groups.sort_by_key(|group| Reverse(group.len()));

        let (mut laid_out, mut places) = (Vec::new(), Vec::new());
        for group in groups {
            let block_end = laid_out.len().next_multiple_of(LANES);
            if let Some(&last) =
                laid_out.last().filter(|_| laid_out.len() + group.len() > block_end)
            {
                laid_out.resize(block_end, last);
            }
            places.push(laid_out.len()..laid_out.len() + group.len());
            laid_out.extend(group.iter().map(|&(_, code)| code));
        }
        places.sort_by_key(|place| laid_out[place.start]);
        let firsts =
            Columns::new(rules, places.iter().map(|place| laid_out[place.start]).collect());
        Self { firsts, places, guesses: Columns::new(rules, laid_out) }
    }

    /// The groups that might win a place, each after the best rank that it could have, in order.
    fn hopeful(&self, contest: &mut Contest, symmetry: &Symmetry) -> Vec<(u64, usize)> {
        let criterion = contest.criterion;
        let rank_to_beat = contest.rank_to_beat(self.firsts.codes()[0]);
        let mut ranks = EvenRanks::new(contest);
        let (filter, mut hopeful) = (symmetry.color_filter(), Vec::new());
        for (index, (_, block)) in self.firsts.blocks().enumerate() {
            let lanes = filter.passing(block);
            if lanes == 0 {
                continue;
            }
            let counts = contest.count_by_pins(block);
            for lane in lanes_of(lanes) {
                let parts =
                    counts.iter().enumerate().map(|(missing, row)| ranks.get(missing, row[lane]));
                let bound = criterion.joined(parts);
                hopeful.extend((bound < rank_to_beat).then_some((bound, index * LANES + lane)));
            }
        }
        hopeful.sort_unstable();
        hopeful
    }
}

/// The best ranks that the secrets with one number of pins can have, worked out when first needed.
struct EvenRanks {
    criterion: Criterion,
    pegs: usize,
    /// By secrets and missing pins, one more than the rank, so that memory left untouched is unknown.
    known: Vec<[u64; Code::MAX_PEGS + 1]>,
}

impl EvenRanks {
    fn new(contest: &Contest) -> Self {
        let known = vec![[0; Code::MAX_PEGS + 1]; contest.secrets() + 1];
        Self { criterion: contest.criterion, pegs: contest.rules.pegs(), known }
    }

    #[inline(always)]
    fn get(&mut self, missing: usize, secrets: u32) -> u64 {
        let known = self.known[secrets as usize][missing].checked_sub(1);
        known.unwrap_or_else(|| self.work_out(missing, secrets as usize))
    }

    #[cold]
    fn work_out(&mut self, missing: usize, secrets: usize) -> u64 {
        // With every color right, all pins but one can't be black.
        let parts = self.pegs - missing + usize::from(missing > 0);
        let rank = self.criterion.rank(even(secrets, parts));
        self.known[secrets][missing] = rank + 1;
        rank
    }
}

impl Entrants for Anagrams {
    fn enter(&self, contest: &mut Contest, symmetry: &Symmetry) {
        let Some(&earliest) = self.firsts.codes().first() else { return };
        let (rules, filter) = (contest.rules, symmetry.color_filter());
        let score_list = |contest: &mut Contest, guesses: Vec<Code>| {
            let guesses = Columns::new(rules, guesses);
            contest.score(&guesses, 0..guesses.blocks().len(), earliest, &filter);
        };
        let mut is_scored = vec![false; self.guesses.blocks().len()];
        let mut listed = Vec::new();
        for (bound, group) in self.hopeful(contest, symmetry) {
            let (first, place) = (self.firsts.codes()[group], self.places[group].clone());
            if bound >= contest.rank_to_beat(first) {
                break;
            }
            let blocks = place.start / LANES..place.end.div_ceil(LANES);
            if contest.wants_list(symmetry) {
                let guesses = self.guesses.codes()[place].iter();
                listed.extend(guesses.filter(|&&guess| symmetry.is_first(guess)));
                if listed.len() >= LANES {
                    let rest = listed.split_off(listed.len() / LANES * LANES);
                    score_list(contest, std::mem::replace(&mut listed, rest));
                }
            } else if !is_scored[blocks.clone()].iter().all(|&scored| scored) {
                is_scored[blocks.clone()].fill(true);
                contest.score(&self.guesses, blocks, earliest, &filter);
            }
        }
        score_list(contest, listed);
    }
}
