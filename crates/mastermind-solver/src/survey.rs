//! Exact figures on the codes that fit, however many they are.

use std::cmp::Reverse;
use std::collections::HashSet;

use mastermind_core::{Clue, Code, Color, Pins, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::kernel::{LANES, Replies, lanes_of};
use crate::sieve::{Sieve, Sifted};
use crate::{Cancelled, Monitor};

/// What the codes that fit a position have in common, and how some guesses split them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// How many codes fit.
    pub remaining: usize,
    /// For each hole, the colors that one of them has there.
    pub open: Vec<Vec<Color>>,
    /// For each guess, its groups, the largest first and the winning one included. A guess that is
    /// no code under the rules has none.
    pub splits: Vec<Vec<Group>>,
}

/// The codes that give one reply to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// The reply.
    pub pins: Pins,
    /// How many codes give it.
    pub codes: usize,
}

/// The figures of one run of the sieve.
struct Tally {
    remaining: usize,
    /// For each hole, a bit for each color.
    open: [u32; Code::MAX_PEGS],
    /// For each guess, the codes by reply.
    groups: Vec<[u16; Replies::MAX]>,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, sifted: &Sifted<'_>) {
        if sifted.flawless == 0 {
            return;
        }
        self.remaining += sifted.flawless.count_ones() as usize;
        // Masks in place of branches let the compiler take all lanes at once.
        let fits: [u32; LANES] = std::array::from_fn(|lane| (sifted.flawless >> lane & 1) as u32);
        for (open, colors) in self.open.iter_mut().zip(sifted.block.places) {
            for (fit, &color) in fits.iter().zip(&colors.0) {
                *open |= fit.wrapping_shl(color.into());
            }
        }
        for (groups, replies) in self.groups.iter_mut().zip(sifted.watched) {
            lanes_of(sifted.flawless).for_each(|lane| groups[usize::from(replies.0[lane])] += 1);
        }
    }
}

/// Surveys the codes that fit a position.
pub fn survey(
    position: &Position,
    guesses: &[Code],
    monitor: &Monitor,
) -> Result<Survey, Cancelled> {
    let mut seen = HashSet::new();
    let clues: Vec<Clue> =
        position.clues().iter().copied().filter(|&clue| seen.insert(clue)).collect();
    Survey::take(position.rules(), &clues, guesses, monitor)
}

impl Survey {
    pub(crate) fn take(
        rules: Rules,
        clues: &[Clue],
        guesses: &[Code],
        monitor: &Monitor,
    ) -> Result<Self, Cancelled> {
        let is_legal = |guess: &Code| rules.code(guess.pegs()).is_ok();
        let legal: Vec<Code> = guesses.iter().copied().filter(is_legal).collect();
        let start = |_| {
            let groups = vec![[0; Replies::MAX]; legal.len()];
            Some(Tally { remaining: 0, open: [0; Code::MAX_PEGS], groups })
        };
        let sieve = Sieve::new(rules, clues, false).watching(&legal);
        let runs = sieve.fold(monitor, start, Tally::add)?;

        let open = |hole: usize| {
            let open = runs.iter().fold(0, |open, run| open | run.open[hole]);
            rules.colors().iter().copied().filter(|color| open >> color.index() & 1 == 1).collect()
        };
        let split = |guess: &Code| {
            let Some(index) = legal.iter().position(|legal| legal == guess) else {
                return Vec::new();
            };
            let group = |pins| {
                let reply = usize::from(Replies::new(rules).number(pins));
                Group {
                    pins,
                    codes: runs.iter().map(|run| usize::from(run.groups[index][reply])).sum(),
                }
            };
            let mut groups: Vec<_> =
                Pins::all(rules).map(group).filter(|it| it.codes > 0).collect();
            groups.sort_by_key(|group| Reverse(group.codes));
            groups
        };
        Ok(Self {
            remaining: runs.iter().map(|run| run.remaining).sum(),
            open: (0..rules.pegs()).map(open).collect(),
            splits: guesses.iter().map(split).collect(),
        })
    }
}
