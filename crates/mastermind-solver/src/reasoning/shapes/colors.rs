//! Deductions about which colors the secret has, from all the pins of a row together.

use std::iter;

use mastermind_core::{Color, Fact};

use super::{Facts, Findings, Shape, Share, Side, Term};
use crate::reasoning::known::Known;
use crate::reasoning::row::Row;

/// An equation between two shares of the secret's pegs: `small + credit = large + debit`. It
/// holds `small` down and `large` up.
struct Balance<'a> {
    small: &'a Share,
    credit: usize,
    large: &'a Share,
    debit: usize,
}

impl Balance<'_> {
    /// How far the shares can be from their bounds. There is none if the equation can't hold.
    fn slack(&self) -> Option<usize> {
        (self.large.most() + self.debit).checked_sub(self.small.least() + self.credit)
    }

    /// Reports what follows. Where that is one term's bound, it rests only on the other terms.
    fn report(&self, shape: Shape, rows: &[&Row], found: &mut impl Findings) {
        let Some(slack) = self.slack() else { return found.clash(shape, rows, self.bounds()) };
        let mut moving = self.moving(slack);
        if let Some(first) = moving.next() {
            let is_alone = moving.next().is_none();
            let given = self.bounds().filter(|fact| !is_alone || fact.color() != first.color);
            found.follows(shape, rows, given, self.narrowed(slack));
        }
    }

    /// Reports only what needs no arithmetic about the slack to be followed.
    fn report_if_tight(&self, shape: Shape, rows: &[&Row], found: &mut impl Findings) {
        match self.slack() {
            None => found.clash(shape, rows, self.bounds()),
            Some(0) if self.moving(0).next().is_some() => {
                found.follows(shape, rows, self.bounds(), self.narrowed(0));
            }
            Some(_) => {}
        }
    }

    fn bounds(&self) -> impl Facts {
        self.small.floors().chain(self.large.ceilings())
    }

    fn moving(&self, slack: usize) -> impl Iterator<Item = &Term> {
        self.small.terms().chain(self.large.terms()).filter(move |term| term.moves(slack))
    }

    fn narrowed(&self, slack: usize) -> impl Facts {
        self.small.capped(slack).chain(self.large.raised(slack))
    }
}

/// A row has one pin for each peg that it matches.
pub(super) fn pins(known: &Known, row: &Row, found: &mut impl Findings) {
    let (matched, count) = (&Share::matched(known, row), row.pins());
    if count == known.rules.pegs() && known.colors().all(|color| fits(known, row, color)) {
        let exactly = known.colors().flat_map(|color| {
            let count = row.count_of(color);
            [Fact::AtLeast { color, count }, Fact::AtMost { color, count }]
        });
        let mut new = exactly.filter(|&fact| !known.holds(fact)).peekable();
        if new.peek().is_some() {
            found.follows(Shape::AllPins, &[row], iter::empty(), new);
        }
        return;
    }
    let mut left = matched.terms().filter(|term| term.most > 0);
    if let (Some(only), None) = (left.next(), left.next())
        && matched.least() < count
        && count < matched.most()
    {
        let color = only.color;
        let given = matched.ceilings().filter(|fact| fact.color() != color);
        let exactly = [Fact::AtLeast { color, count }, Fact::AtMost { color, count }];
        return found.follows(Shape::Pins(Side::Short), &[row], given, exactly.into_iter());
    }
    let full = Balance { small: matched, credit: 0, large: &Share::NONE, debit: count };
    full.report(Shape::Pins(Side::Full), &[row], found);
    let short = Balance { small: &Share::NONE, credit: count, large: matched, debit: 0 };
    short.report(Shape::Pins(Side::Short), &[row], found);
}

fn fits(known: &Known, row: &Row, color: Color) -> bool {
    (known.least(color)..=known.most(color)).contains(&row.count_of(color))
}

/// The rows' pins and the pegs that they don't match make up the secret, with the pegs that two
/// rows match counted twice. Of three rows, no two may have a color in common that is left.
pub(super) fn rest(known: &Known, rows: &[&Row], found: &mut impl Findings) {
    let pins = rows.iter().map(|row| row.pins()).sum();
    let pegs = known.rules.pegs();
    let unmatched = &Share::unmatched(known, rows);
    let common = &if rows.len() > 1 { Share::common(known, rows) } else { Share::NONE };

    let full = Balance { small: unmatched, credit: pins, large: common, debit: pegs };
    if rows.len() <= 1 {
        full.report(Shape::Rest(Side::Full), rows, found);
    } else {
        full.report_if_tight(Shape::Rest(Side::Full), rows, found);
    }

    let short = Balance { small: common, credit: pegs, large: unmatched, debit: pins };
    let one_color = unmatched.terms().filter(|term| term.most > 0).count() == 1;
    if rows.is_empty() || one_color && common.most() == 0 {
        short.report(Shape::Rest(Side::Short), rows, found);
    } else {
        short.report_if_tight(Shape::Rest(Side::Short), rows, found);
    }
}

/// What `row` has more in pins than `other` comes from the pegs in which they differ.
pub(super) fn difference(known: &Known, row: &Row, other: &Row, found: &mut impl Findings) {
    let (dropped, added) = (&Share::added(known, other, row), &Share::added(known, row, other));
    let balance = Balance { small: dropped, credit: row.pins(), large: added, debit: other.pins() };
    balance.report_if_tight(Shape::Difference, &[row, other], found);
}
