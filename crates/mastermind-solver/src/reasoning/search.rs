//! Finds a code that fits some rows and facts without listing the codes, so it serves any size.

use mastermind_core::{Clue, Code, Fact, Rules};

use super::budget::{Budget, Halt};
use super::known::{Known, opposite};
use super::row::Row;
use super::shapes::{self, Facts, Findings, Shape};

/// What the shapes make of some knowledge: more of it, or none after a clash.
struct Narrowed(Option<Known>);

impl Findings for Narrowed {
    fn follows(&mut self, _: Shape, _: &[&Row], _: impl Facts, facts: impl Facts) {
        if let Some(known) = &mut self.0 {
            facts.for_each(|fact| known.learn(fact));
        }
    }

    fn clash(&mut self, _: Shape, _: &[&Row], _: impl Facts) {
        self.0 = None;
    }
}

/// All that the single rows give, one after another. There is none if they end in a clash.
pub(super) fn narrow(
    mut known: Known,
    rows: &[Row],
    budget: &mut Budget<'_>,
) -> Result<Option<Known>, Halt> {
    loop {
        budget.spend(rows.len() + 1)?;
        let mut narrowed = Narrowed(Some(known));
        shapes::of_single_rows(&known, rows, &mut narrowed);
        match narrowed.0 {
            Some(more) if more != known => known = more,
            settled => return Ok(settled),
        }
    }
}

/// Some code that fits.
pub(super) fn example(
    known: Known,
    rows: &[Row],
    budget: &mut Budget<'_>,
) -> Result<Option<Code>, Halt> {
    let Some(known) = narrow(known, rows, budget)? else { return Ok(None) };
    let Some(fact) = undecided(&known) else { return Ok(code_of(&known)) };
    match example(known.with(fact), rows, budget)? {
        None => example(known.with(opposite(fact)), rows, budget),
        found => Ok(found),
    }
}

/// Some code that fits, but of which `claim` is false.
pub(super) fn counterexample(
    known: Known,
    rows: &[Row],
    claim: Fact,
    budget: &mut Budget<'_>,
) -> Result<Option<Code>, Halt> {
    example(known.with(opposite(claim)), rows, budget)
}

/// Some code other than `secret` that fits the clues.
pub(crate) fn rival(
    rules: Rules,
    clues: &[Clue],
    secret: Code,
    budget: &mut Budget<'_>,
) -> Result<Option<Code>, Halt> {
    let rows = Row::distinct(clues);
    let mut known = Known::new(rules, []);
    for (hole, &color) in secret.pegs().iter().enumerate() {
        let same = Fact::In { color, hole };
        if let Some(code) = counterexample(known, &rows, same, budget)? {
            return Ok(Some(code));
        }
        known.learn(same);
    }
    Ok(None)
}

/// How many cells of the grid the clues leave open, taken one at a time.
pub(crate) fn open_cells(
    rules: Rules,
    clues: &[Clue],
    budget: &mut Budget<'_>,
) -> Result<usize, Halt> {
    let known = narrow(Known::new(rules, []), &Row::distinct(clues), budget)?;
    Ok(known.map_or(0, |known| known.colors().map(|color| known.open(color).len()).sum()))
}

/// The fact to try both ways. Counts go first: they settle the rows' totals for every order of
/// the pegs at once.
fn undecided(known: &Known) -> Option<Fact> {
    let count = known.colors().find(|&color| known.least(color) < known.most(color));
    count.map(|color| Fact::AtLeast { color, count: known.least(color) + 1 }).or_else(|| {
        known.colors().find_map(|color| {
            let hole = known.open(color).without(known.sure(color)).iter().next()?;
            Some(Fact::In { color, hole })
        })
    })
}

fn code_of(known: &Known) -> Option<Code> {
    let color_in = |hole| known.colors().find(|&color| known.sure(color).has(hole));
    let pegs: Option<Vec<_>> = (0..known.rules.pegs()).map(color_in).collect();
    known.rules.code(&pegs?).ok()
}
