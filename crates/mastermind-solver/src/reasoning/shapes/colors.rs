//! Deductions about which colors the secret has, from all the pins of a row together.

use std::iter;

use mastermind_core::{Color, Fact};

use super::{Findings, Shape, Share, Side};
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

    fn report(&self, shape: Shape, rows: &[&Row], found: &mut impl Findings) {
        let given = self.small.floors().chain(self.large.ceilings());
        let Some(slack) = self.slack() else { return found.clash(shape, rows, given) };
        let mut moving = self.small.terms().chain(self.large.terms()).filter(|t| t.moves(slack));
        let Some(first) = moving.next() else { return };
        // A term's new bound rests only on the bounds of the others.
        let terms_of_its_color = || {
            let terms = self.small.terms().chain(self.large.terms());
            terms.filter(|term| term.color == first.color).count()
        };
        let alone = moving.next().is_none() && terms_of_its_color() == 1;
        let given = given.filter(|fact| !alone || fact.color() != first.color);
        found.follows(shape, rows, given, self.small.capped(slack).chain(self.large.raised(slack)));
    }

    /// Reports only what needs no arithmetic about the slack to be followed.
    fn report_if_tight(&self, shape: Shape, rows: &[&Row], found: &mut impl Findings) {
        if self.slack().is_none_or(|slack| slack == 0) {
            self.report(shape, rows, found);
        }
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
