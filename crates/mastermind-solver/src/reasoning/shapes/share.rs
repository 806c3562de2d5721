//! A part of the secret's pegs, picked out by color.

use mastermind_core::{Color, Fact};

use super::Facts;
use crate::reasoning::known::{ByColor, Known};
use crate::reasoning::row::Row;

/// The pegs of one color past the first `skip` and up to the `top`th. The secret has between
/// `least` and `most` of them.
#[derive(Clone, Copy, Debug)]
pub(in crate::reasoning) struct Term {
    pub(in crate::reasoning) color: Color,
    pub(in crate::reasoning) skip: u8,
    top: u8,
    pub(in crate::reasoning) least: u8,
    pub(in crate::reasoning) most: u8,
}

impl Term {
    /// Whether it is open by more than `slack`, so that a sum with that slack narrows it.
    pub(super) fn moves(&self, slack: usize) -> bool {
        usize::from(self.most) > usize::from(self.least) + slack
    }

    /// Whether the secret is known not to have all of them.
    pub(in crate::reasoning) fn is_limited(&self) -> bool {
        self.skip + self.most < self.top
    }

    /// The pegs past those that the secret is known to have.
    pub(in crate::reasoning) fn beyond_least(&self) -> Self {
        Self { skip: self.skip + self.least, least: 0, most: self.most - self.least, ..*self }
    }

    fn at_least(&self, count: usize) -> Fact {
        Fact::AtLeast { color: self.color, count: usize::from(self.skip) + count }
    }

    fn at_most(&self, count: usize) -> Fact {
        Fact::AtMost { color: self.color, count: usize::from(self.skip) + count }
    }
}

/// Such a range for each color: a row with two blue pegs matches the secret's first two blue ones.
#[derive(Clone, Copy, Debug)]
pub(in crate::reasoning) struct Share {
    terms: ByColor<Term>,
    len: usize,
    least: usize,
    most: usize,
}

impl Share {
    pub(super) const NONE: Self = Self {
        terms: [Term { color: Color::Blue, skip: 0, top: 0, least: 0, most: 0 }; _],
        len: 0,
        least: 0,
        most: 0,
    };

    /// The pegs that a row matches, one for each of its pins.
    pub(in crate::reasoning) fn matched(known: &Known, row: &Row) -> Self {
        Self::new(known, |_| 0, |color| row.count_of(color))
    }

    /// The pegs that none of the rows matches.
    pub(in crate::reasoning) fn unmatched(known: &Known, rows: &[&Row]) -> Self {
        let skip = |color| rows.iter().map(|row| row.count_of(color)).max().unwrap_or(0);
        Self::new(known, skip, |_| known.rules.pegs())
    }

    /// The pegs that more than one of the rows match.
    pub(in crate::reasoning) fn common(known: &Known, rows: &[&Row]) -> Self {
        let second_most = |color| {
            let counts = rows.iter().map(|row| row.count_of(color));
            counts.fold([0, 0], |[most, second], n| [most.max(n), second.max(most.min(n))])[1]
        };
        Self::new(known, |_| 0, second_most)
    }

    /// The pegs that `row` matches and `other` does not.
    pub(in crate::reasoning) fn added(known: &Known, row: &Row, other: &Row) -> Self {
        Self::new(known, |color| other.count_of(color), |color| row.count_of(color))
    }

    fn new(known: &Known, skip: impl Fn(Color) -> usize, top: impl Fn(Color) -> usize) -> Self {
        let mut share = Self::NONE;
        for color in known.colors() {
            let (skip, top) = (skip(color), top(color));
            if top > skip {
                let within = |count: usize| count.min(top).saturating_sub(skip);
                let (least, most) = (within(known.least(color)), within(known.most(color)));
                let [skip, top] = [skip as u8, top as u8];
                share.terms[share.len] =
                    Term { color, skip, top, least: least as u8, most: most as u8 };
                share.len += 1;
                share.least += least;
                share.most += most;
            }
        }
        share
    }

    pub(in crate::reasoning) fn terms(&self) -> impl Iterator<Item = &Term> + Clone {
        self.terms[..self.len].iter()
    }

    pub(in crate::reasoning) fn least(&self) -> usize {
        self.least
    }

    pub(in crate::reasoning) fn most(&self) -> usize {
        self.most
    }

    /// The facts that [`Share::least`] rests on.
    pub(super) fn floors(&self) -> impl Facts {
        self.terms().filter(|term| term.least > 0).map(|term| term.at_least(term.least.into()))
    }

    /// The facts that [`Share::most`] rests on.
    pub(super) fn ceilings(&self) -> impl Facts {
        let limited = self.terms().filter(|term| term.is_limited());
        limited.map(|term| term.at_most(term.most.into()))
    }

    /// What is new if the share is at most `slack` above its least.
    pub(super) fn capped(&self, slack: usize) -> impl Facts {
        let moving = self.terms().filter(move |term| term.moves(slack));
        moving.map(move |term| term.at_most(usize::from(term.least) + slack))
    }

    /// What is new if the share is at most `slack` below its most.
    pub(super) fn raised(&self, slack: usize) -> impl Facts {
        let moving = self.terms().filter(move |term| term.moves(slack));
        moving.map(move |term| term.at_least(usize::from(term.most) - slack))
    }
}
