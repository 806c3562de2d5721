//! Deductions from a row that has no white pin to spare.

use mastermind_core::{Color, Fact};

use super::holes::{barred, placed};
use super::{Facts, Findings, Shape};
use crate::reasoning::known::{Holes, Known};
use crate::reasoning::row::Row;

/// What is known of one color of a row.
#[derive(Clone, Copy)]
pub(in crate::reasoning) struct Guessed<'a> {
    known: &'a Known,
    pub(in crate::reasoning) color: Color,
    /// The holes that the row has it in.
    own: Holes,
    /// Those of them that it may be in.
    fitting: Holes,
}

impl<'a> Guessed<'a> {
    pub(in crate::reasoning) fn all(
        known: &'a Known,
        row: &'a Row,
    ) -> impl Iterator<Item = Self> + Clone {
        known.colors().filter(|&color| row.count_of(color) > 0).map(move |color| {
            let own = row.holes_of(color);
            Self { known, color, own, fitting: own.and(known.open(color)) }
        })
    }

    /// The white pins that it is sure to earn.
    pub(in crate::reasoning) fn whites(self) -> usize {
        self.whites_by_count().max(self.whites_by_place())
    }

    fn matched(self) -> usize {
        self.known.least(self.color).min(self.own.len())
    }

    fn whites_by_count(self) -> usize {
        self.matched().saturating_sub(self.fitting.len())
    }

    fn astray(self) -> Holes {
        self.known.sure(self.color).without(self.own)
    }

    /// The most of its pegs that can be in place, given those that are known to be elsewhere.
    fn in_place(self) -> usize {
        self.fitting.len().min(self.known.most(self.color).saturating_sub(self.astray().len()))
    }

    fn whites_by_place(self) -> usize {
        self.astray().len().min(self.own.len() - self.in_place())
    }

    fn closed(self) -> impl Facts {
        barred(self.color, self.own.without(self.fitting))
    }

    fn present(self) -> Fact {
        Fact::AtLeast { color: self.color, count: self.matched() }
    }

    fn limit(self) -> Fact {
        Fact::AtMost { color: self.color, count: self.known.most(self.color) }
    }

    /// The facts that [`Guessed::whites`] rests on.
    fn evidence(self) -> impl Facts {
        let by_count = self.whites_by_count() == self.whites();
        let astray = placed(self.color, if by_count { Holes::default() } else { self.astray() });
        let limit = (!by_count && self.in_place() < self.fitting.len()).then(|| self.limit());
        self.closed().chain(by_count.then(|| self.present())).chain(astray).chain(limit)
    }

    fn unplaced(self) -> Holes {
        self.fitting.without(self.known.sure(self.color))
    }

    fn elsewhere(self) -> Holes {
        self.known.open(self.color).without(self.own).without(self.astray())
    }
}

/// Once a row's white pins are accounted for, its other pegs earn a black pin or none.
pub(super) fn whites(known: &Known, row: &Row, found: &mut impl Findings) {
    let all = Guessed::all(known, row);
    let earned: usize = all.clone().map(Guessed::whites).sum();
    let earners = || all.clone().filter(|one| one.whites() > 0).flat_map(Guessed::evidence);
    if earned < row.whites() {
        return;
    } else if earned > row.whites() {
        return found.clash(Shape::Whites, &[row], earners());
    }
    let others = all.clone().filter(|one| one.whites() == 0);

    let out = others.clone().filter(|one| one.fitting.len() == 0 && one.elsewhere().len() > 0);
    if out.clone().next().is_some() {
        let given = earners().chain(out.clone().flat_map(Guessed::closed));
        let facts = out.map(|one| Fact::AtMost { color: one.color, count: 0 });
        found.follows(Shape::Whites, &[row], given, facts);
    }

    let right = (others.clone())
        .filter(|one| one.matched() == one.fitting.len() && one.unplaced().len() > 0);
    if right.clone().next().is_some() {
        let given = right.clone().flat_map(|one| one.closed().chain([one.present()]));
        let facts = right.flat_map(|one| placed(one.color, one.unplaced()));
        found.follows(Shape::Whites, &[row], earners().chain(given), facts);
    }

    // A color can be elsewhere for no white pin only after all its pegs of the row are in place.
    let few_blacks = |one: &Guessed<'_>| one.own.len() > row.blacks();
    let confined = others.filter(|one| {
        let never_all = few_blacks(one) || one.fitting != one.own;
        let movable = one.fitting.len() > 0 && one.elsewhere().len() > 0;
        movable && (never_all || known.most(one.color) <= one.own.len())
    });
    if confined.clone().next().is_some() {
        let given = (confined.clone().filter(|one| !few_blacks(one)))
            .map(|one| one.closed().next().unwrap_or(one.limit()));
        let facts = confined.flat_map(|one| barred(one.color, one.elsewhere()));
        found.follows(Shape::Whites, &[row], earners().chain(given), facts);
    }
}
