//! The sentence of each shape that holds a row against the whole secret or against other rows.

use std::cmp::Ordering;

use mastermind_core::{Color, Fact};

use super::Scene;
use super::english::{agreeing, rows, some};
use super::facts::{Mood, colors_of};
use super::glance::therefore;
use super::words::Words;
use crate::reasoning::shapes::{Share, Term};

impl Scene<'_> {
    /// "row 1 has two pins", or "rows 1 and 2 have three pins between them".
    fn pins_together(&self) -> String {
        match &self.rows[..] {
            [row] => format!("{} has {}", self.name(), self.words.pins_of(row)),
            _ => format!("{} have {} between them", self.name(), self.words.pins(self.pins())),
        }
    }

    pub(super) fn pins(&self) -> usize {
        self.rows.iter().map(|row| row.pins()).sum()
    }

    pub(super) fn rest_full(&self, facts: &[Fact]) -> Vec<String> {
        let (words, rows) = (self.words, self.row_refs());
        let unmatched = Share::unmatched(&self.known, &rows);
        let common = Share::common(&self.known, &rows);
        let others = words.share(unmatched.terms(), |term| term.least);
        let filled = self.pins() + unmatched.least();
        let (part, found) = (words.part_of_secret(filled), words.facts(facts, Mood::Is));
        if rows.is_empty() {
            let make = agreeing(filled, "makes", "make");
            return therefore(vec![format!("{others} already {make} up {part}")], &found);
        }
        let mut has = self.pins_together();
        if common.most() == 0 && rows.len() > 1 {
            let left = if common.terms().count() > 0 { " left" } else { "" };
            has += &format!(" and no {}{left} in common", words.kind());
        }
        if unmatched.least() > 0 {
            has += &format!(", and the secret also has {others}");
        }
        if common.most() == 0 {
            return therefore(vec![has, format!("that accounts for {part}")], &found);
        }
        let (holes, twice) =
            (some(words.rules.pegs(), words.hole()), some(common.most(), words.peg()));
        let only = words.left(&common);
        let why =
            format!("with just {holes}, {twice} must count in both rows, and only {only} can");
        two_ways(words, vec![has, why], facts, |_| "that leaves no room for more".to_owned())
    }

    pub(super) fn rest_short(&self, facts: &[Fact]) -> Vec<String> {
        let (words, rows) = (self.words, self.row_refs());
        let unmatched = Share::unmatched(&self.known, &rows);
        let common = Share::common(&self.known, &rows);
        let left: Vec<&Term> = unmatched.terms().filter(|term| term.most > 0).collect();
        if rows.is_empty() {
            return therefore(self.few_colors(&left), &words.facts(facts, Mood::Is));
        }
        let mut has = self.pins_together();
        if common.least() > 0 {
            let count = agreeing(common.least(), "counts", "count");
            has += &format!(", and {} {count} in both", words.share(common.terms(), |t| t.least));
        }
        let missing = (words.rules.pegs() + common.least()).saturating_sub(self.pins());
        let is_open = common.most() > common.least() && rows.len() == 2;
        let (miss, bound) = (
            agreeing(rows.len(), "it misses", "they miss"),
            if is_open { "at least " } else { "" },
        );
        let misses =
            format!("{has}, so {miss} {bound}{} of the secret", some(missing, words.peg()));
        let fillers = match left[..] {
            [only] if only.skip == 0 => format!("{} is", words.color(only.color)),
            [only] => format!("extra {} are", words.noun(only.color, 2)),
            _ => format!("{} are", words.left(&unmatched)),
        };
        let only = format!("only {fillers} left for {}", agreeing(missing, "that", "those"));
        two_ways(words, vec![misses, only], facts, |spare| {
            format!(
                "if {} counted in both rows, they would miss more",
                self.next_pegs(&common, spare)
            )
        })
    }

    fn few_colors(&self, left: &[&Term]) -> Vec<String> {
        let words = self.words;
        let colors: Vec<Color> = left.iter().map(|term| term.color).collect();
        let (are, holes) = (agreeing(colors.len(), "is", "are"), words.rules.pegs());
        let (names, holes) = (words.colors(&colors, "and"), some(holes, words.hole()));
        let mut said = vec![format!("only {names} {are} left to fill the {holes}")];
        if words.rules.repeats() && colors.len() > 1 {
            let caps = self.link.given.iter().filter(|fact| colors.contains(&fact.color()));
            said.push(words.facts(&caps.copied().collect::<Vec<_>>(), Mood::Is));
        }
        said
    }

    /// The pegs of a share that the facts rule out: "red or a second blue peg".
    fn next_pegs(&self, share: &Share, facts: &[Fact]) -> String {
        let colors = colors_of(facts);
        let terms = share.terms().filter(|term| colors.contains(&term.color));
        let next: Vec<Term> = terms.map(|term| term.beyond_least()).collect();
        self.words.share_with(next.iter(), |_| 1, "or")
    }

    pub(super) fn difference(&self, facts: &[Fact]) -> Vec<String> {
        let (words, row, other) = (self.words, &self.rows[0], &self.rows[1]);
        let (name, other_name) = (rows([row.index]), rows([other.index]));
        let added = Share::added(&self.known, row, other);
        let dropped = Share::added(&self.known, other, row);
        let gap = row.pins().abs_diff(other.pins());
        let mut has = match row.pins().cmp(&other.pins()) {
            Ordering::Greater => format!("{name} has {} than {other_name}", words.gap(gap, "more")),
            Ordering::Less => {
                format!("{name} has only {} than {other_name}", words.gap(gap, "fewer"))
            }
            Ordering::Equal => format!("{name} has as many {} as {other_name}", words.pins_noun()),
        };
        let new = words.share(added.terms(), |term| term.most);
        let said = if dropped.least() > 0 {
            let lacks = words.share(dropped.terms(), |term| term.least);
            has += &format!(", though it lacks {lacks}");
            match added.most() {
                0 => vec![has, "it adds nothing new that can score".to_owned()],
                _ => vec![has, format!("only {new} can make up for that")],
            }
        } else if added.most() > 0 {
            vec![format!("{has}, and only {new} can make that difference")]
        } else {
            vec![format!("{has}, and it adds nothing new that can score")]
        };
        two_ways(words, said, facts, |spare| {
            let pegs = self.next_pegs(&dropped, spare);
            format!("{pegs} would score in {other_name} alone, with nothing to make up for it")
        })
    }
}

/// Ends the reasons with the pegs that they show to be there. Those that they rule out follow,
/// with a reason of their own.
fn two_ways(
    words: &Words,
    mut said: Vec<String>,
    facts: &[Fact],
    why_not: impl Fn(&[Fact]) -> String,
) -> Vec<String> {
    let (needed, spare): (Vec<Fact>, Vec<Fact>) =
        facts.iter().partition(|fact| matches!(fact, Fact::AtLeast { .. }));
    if !needed.is_empty() {
        said = therefore(said, &words.facts(&needed, Mood::Is));
    }
    if !spare.is_empty() {
        said.extend(therefore(vec![why_not(&spare)], &words.facts(&spare, Mood::Is)));
    }
    said
}
