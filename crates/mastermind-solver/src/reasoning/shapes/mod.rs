//! The kinds of deduction that a person makes at a glance, each with a sentence of its own.

mod colors;
mod holes;
mod share;
mod whites;

use mastermind_core::Fact;
use serde::{Deserialize, Serialize};

pub(super) use share::{Share, Term};
pub(super) use whites::Guessed;

use super::known::Known;
use super::row::Row;

/// Which way a count is pinned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Side {
    /// What is known uses the count up, so other pegs can't add to it.
    Full,
    /// Few pegs are left to make up the count, so they are needed.
    Short,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Shape {
    /// A hole has one color left.
    LastColor,
    /// A color has as many holes left as it needs.
    LastHole,
    /// All pegs of a color are placed.
    Placed,
    /// A row's black pins.
    Blacks(Side),
    /// A row has no white pin to spare.
    Whites,
    /// Each peg of a row has a pin.
    AllPins,
    /// A row's pins, black and white together.
    Pins(Side),
    /// The secret's pegs that up to three rows do not match.
    Rest(Side),
    /// The first of two rows has at least as many pins as the second, with few other colors.
    Difference,
}

/// Takes what the shapes find. The facts come as iterators, so a taker that wants no reasons pays
/// for none.
pub(super) trait Findings {
    /// The rows and the `given` facts, which are known, imply these new `facts`.
    fn follows(&mut self, shape: Shape, rows: &[&Row], given: impl Facts, facts: impl Facts);

    /// No code fits the rows and the `given` facts.
    fn clash(&mut self, shape: Shape, rows: &[&Row], given: impl Facts);
}

pub(super) trait Facts: Iterator<Item = Fact> {}

impl<T: Iterator<Item = Fact>> Facts for T {}

/// One use of a shape. A clash has no `facts`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Link {
    pub(super) shape: Shape,
    pub(super) rows: Vec<usize>,
    pub(super) given: Vec<Fact>,
    pub(super) facts: Vec<Fact>,
}

/// Findings with their reasons.
#[derive(Default)]
pub(super) struct Links {
    pub(super) deductions: Vec<Link>,
    pub(super) clashes: Vec<Link>,
    /// Deductions are passed over, since no chain could go on from them.
    only_clashes: bool,
}

impl Links {
    pub(super) fn only_clashes(only_clashes: bool) -> Self {
        Self { only_clashes, ..Self::default() }
    }
}

impl Findings for Links {
    fn follows(&mut self, shape: Shape, rows: &[&Row], given: impl Facts, facts: impl Facts) {
        if self.only_clashes {
            return;
        }
        let rows = rows.iter().map(|row| row.index).collect();
        self.deductions.push(Link { shape, rows, given: given.collect(), facts: facts.collect() });
    }

    fn clash(&mut self, shape: Shape, rows: &[&Row], given: impl Facts) {
        let rows = rows.iter().map(|row| row.index).collect();
        self.clashes.push(Link { shape, rows, given: given.collect(), facts: Vec::new() });
    }
}

/// Tries the shapes that need one row or none.
pub(super) fn of_single_rows(known: &Known, rows: &[Row], found: &mut impl Findings) {
    holes::grid(known, found);
    colors::rest(known, &[], found);
    for row in rows {
        colors::pins(known, row, found);
        colors::rest(known, &[row], found);
        holes::blacks(known, row, found);
        whites::whites(known, row, found);
    }
}

/// Tries the shapes that need two rows.
pub(super) fn of_pairs(known: &Known, rows: &[Row], found: &mut impl Findings) {
    for (at, second) in rows.iter().enumerate() {
        for first in &rows[..at] {
            colors::rest(known, &[first, second], found);
            colors::difference(known, first, second, found);
            colors::difference(known, second, first, found);
        }
    }
}

/// Tries the shape that needs three rows.
pub(super) fn of_triples(known: &Known, rows: &[Row], found: &mut impl Findings) {
    let apart = |one: &Row, other: &Row| Share::common(known, &[one, other]).most() == 0;
    for (at, third) in rows.iter().enumerate() {
        let others: Vec<&Row> = rows[..at].iter().filter(|row| apart(row, third)).collect();
        for (at, second) in others.iter().enumerate() {
            for first in others[..at].iter().filter(|row| apart(row, second)) {
                colors::rest(known, &[first, second, third], found);
            }
        }
    }
}
