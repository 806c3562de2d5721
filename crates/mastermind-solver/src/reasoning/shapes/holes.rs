//! Deductions about where the colors are.

use std::cmp::Ordering;
use std::iter;

use mastermind_core::{Color, Fact};

use super::{Facts, Findings, Shape, Side};
use crate::reasoning::known::{Holes, Known};
use crate::reasoning::row::Row;

pub(super) fn placed(color: Color, holes: Holes) -> impl Facts {
    holes.iter().map(move |hole| Fact::In { color, hole })
}

pub(super) fn barred(color: Color, holes: Holes) -> impl Facts {
    holes.iter().map(move |hole| Fact::NotIn { color, hole })
}

/// What the grid says without any row.
pub(super) fn grid(known: &Known, found: &mut impl Findings) {
    let all = Holes::all(known.rules);
    let (mut once, mut twice, mut filled) = Default::default();
    for color in known.colors() {
        let (open, sure) = (known.open(color), known.sure(color));
        twice = open.and(once).or(twice);
        once = open.or(once);
        filled = sure.or(filled);

        let (least, most) = (known.least(color), known.most(color));
        let needs = iter::once(Fact::AtLeast { color, count: least });
        let limit = iter::once(Fact::AtMost { color, count: most });
        let closed = barred(color, all.without(open));
        if least > 1 && !known.rules.repeats() {
            found.clash(Shape::Placed, &[], needs);
        } else if least > open.len() {
            found.clash(Shape::LastHole, &[], needs.chain(closed));
        } else if least > most {
            found.clash(Shape::Placed, &[], needs.chain(limit));
        } else if sure.without(open).len() > 0 {
            found.clash(Shape::Placed, &[], placed(color, sure).chain(closed));
        } else if open == sure {
        } else if least == open.len() {
            let facts = placed(color, open.without(sure));
            found.follows(Shape::LastHole, &[], needs.chain(closed), facts);
        } else if most == sure.len() {
            let facts = barred(color, open.without(sure));
            found.follows(Shape::Placed, &[], limit.chain(placed(color, sure)), facts);
        }
    }

    let others = |holes: Holes| {
        known.colors().flat_map(move |color| barred(color, holes.without(known.open(color))))
    };
    let last = once.without(twice).without(filled);
    if let Some(empty) = all.without(once).iter().next() {
        found.clash(Shape::LastColor, &[], others(Holes::only(empty)));
    } else if last.len() > 0 {
        let facts = known.colors().flat_map(|color| placed(color, last.and(known.open(color))));
        found.follows(Shape::LastColor, &[], others(last), facts);
    }
}

/// A row has one black pin for each peg that is in its place.
pub(super) fn blacks(known: &Known, row: &Row, found: &mut impl Findings) {
    let guess = row.clue.guess.pegs();
    let (mut sure, mut open) = (Holes::default(), Holes::default());
    for &color in guess {
        sure = sure.or(known.sure(color).and(row.holes_of(color)));
        open = open.or(known.open(color).and(row.holes_of(color)));
    }
    let right = |holes: Holes| holes.iter().map(|hole| Fact::In { color: guess[hole], hole });
    let wrong = |holes: Holes| holes.iter().map(|hole| Fact::NotIn { color: guess[hole], hole });
    let (closed, undecided) = (Holes::all(known.rules).without(open), open.without(sure));
    let (full, short) = (Shape::Blacks(Side::Full), Shape::Blacks(Side::Short));
    match (sure.len().cmp(&row.blacks()), open.len().cmp(&row.blacks())) {
        (Ordering::Greater, _) => found.clash(full, &[row], right(sure)),
        (_, Ordering::Less) => found.clash(short, &[row], wrong(closed)),
        _ if undecided.len() == 0 => {}
        (Ordering::Equal, _) => found.follows(full, &[row], right(sure), wrong(undecided)),
        (_, Ordering::Equal) => found.follows(short, &[row], wrong(closed), right(undecided)),
        _ => {}
    }
}
