//! Where the slip is, when no code fits the clues.

use mastermind_core::{Clue, Pins, Rules};
use serde::{Deserialize, Serialize};

use crate::census::Census;
use crate::kernel::{Replies, lanes_of};
use crate::sieve::Sieve;
use crate::{Cancelled, Monitor};

/// Clues that no code fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contradiction {
    /// The clues of which dropping any one makes the rest fit. If there is none, at least two
    /// clues are wrong.
    pub suspects: Vec<Suspect>,
    /// The index of the clue from which on nothing fits.
    pub first_impossible: usize,
    /// How many codes would fit if repeats were allowed.
    pub with_repeats: usize,
}

/// A clue that may hold the only slip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspect {
    /// Its index among the clues.
    pub index: usize,
    /// The pins that would make it fit, those closest to the given ones first.
    pub fitting: Vec<Pins>,
}

impl Contradiction {
    /// Examines clues that are known to leave no code.
    pub(crate) fn find(rules: Rules, clues: &[Clue], monitor: &Monitor) -> Result<Self, Cancelled> {
        let first_impossible =
            Census::take(rules, clues, monitor)?.counts().partition_point(|&count| count > 0) - 1;
        // For each clue up to that one, a bit for each reply that would do.
        let start = |_| Some(vec![0u64; first_impossible + 1]);
        let runs = Sieve::new(rules, clues, true).fold(monitor, start, |fitting, sifted| {
            for ((fitting, fit), replies) in fitting.iter_mut().zip(sifted.fits).zip(sifted.replies)
            {
                lanes_of(sifted.one_off & !fit).for_each(|lane| *fitting |= 1 << replies.0[lane]);
            }
        })?;
        let numbers = Replies::new(rules);
        let suspect = |index: usize| {
            let replies = runs.iter().fold(0, |replies, run| replies | run[index]);
            let mut fitting: Vec<Pins> =
                Pins::all(rules).filter(|&pins| replies >> numbers.number(pins) & 1 == 1).collect();
            let given = clues[index].pins;
            fitting.sort_by_key(|pins| {
                pins.black.abs_diff(given.black) + pins.white.abs_diff(given.white)
            });
            (replies != 0).then_some(Suspect { index, fitting })
        };
        let with_repeats = if rules.repeats() {
            0
        } else {
            Census::take(rules.with_repeats(), clues, monitor)?.counts()[clues.len()]
        };
        Ok(Self {
            suspects: (0..=first_impossible).filter_map(suspect).collect(),
            first_impossible,
            with_repeats,
        })
    }
}
