//! Facts as clauses.

use mastermind_core::{Color, Fact, listed};

use super::english::{clauses, grouped};
use super::words::Words;

/// Whether something is so, or would be under a supposition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Is,
    Were,
    WouldBe,
}

impl Mood {
    fn be(self, subjects: usize) -> &'static str {
        match self {
            Self::Is if subjects == 1 => "is",
            Self::Is => "are",
            Self::Were => "were",
            Self::WouldBe => "would be",
        }
    }

    fn has(self) -> &'static str {
        match self {
            Self::Is => "has",
            Self::Were => "had",
            Self::WouldBe => "would have",
        }
    }

    fn be_not(self, subjects: usize) -> String {
        match self {
            Self::WouldBe => "could not be".to_owned(),
            _ => format!("{} not", self.be(subjects)),
        }
    }
}

impl Words {
    /// "red in hole 1 and blue in holes 2 and 3".
    pub(super) fn placements(&self, facts: &[Fact]) -> String {
        let phrases = by_color(facts, |fact| matches!(fact, Fact::In { .. }))
            .into_iter()
            .map(|(color, holes)| format!("{} in {}", self.color(color), self.holes(holes, "and")));
        clauses(phrases.collect())
    }

    /// The facts as clauses: "red is in hole 1, and blue and green are out".
    pub(super) fn facts(&self, facts: &[Fact], mood: Mood) -> String {
        let mut said = Vec::new();
        for (color, holes) in by_color(facts, |fact| matches!(fact, Fact::In { .. })) {
            let holes = self.holes(holes, "and");
            said.push(format!("{} {} in {holes}", self.color(color), mood.be(1)));
        }
        let there = colors_with(facts, |color| Fact::AtLeast { color, count: 1 });
        let amounts: Vec<String> = facts.iter().filter_map(|&f| self.amount(f, facts)).collect();
        let is_counted = amounts.len() > there.len()
            || there.iter().any(|&color| facts.contains(&Fact::AtMost { color, count: 1 }));
        if !there.is_empty() && !is_counted {
            let be = mood.be(there.len());
            said.push(format!("{} {be} in the secret", self.colors(&there, "and")));
        }
        let out = colors_with(facts, |color| Fact::AtMost { color, count: 0 });
        if !out.is_empty() {
            said.push(format!("{} {} out", self.colors(&out, "and"), mood.be(out.len())));
        }
        if is_counted {
            said.push(format!("the secret {} {}", mood.has(), listed(amounts, "and")));
        }
        let barred = by_color(facts, |fact| matches!(fact, Fact::NotIn { .. }));
        for (holes, colors) in grouped(barred.into_iter().map(|(color, holes)| (holes, color))) {
            let (subject, holes) = (self.colors(&colors, "and"), self.holes(holes, "or"));
            said.push(format!("{subject} {} in {holes}", mood.be_not(colors.len())));
        }
        clauses(said)
    }

    /// "at least two red pegs", for any count but "out". Of a least and a most that agree, the
    /// first speaks for both.
    fn amount(&self, fact: Fact, among: &[Fact]) -> Option<String> {
        let (color, bound, count) = match fact {
            Fact::AtLeast { color, count } if among.contains(&Fact::AtMost { color, count }) => {
                (color, "exactly", count)
            }
            Fact::AtMost { color, count } if among.contains(&Fact::AtLeast { color, count }) => {
                return None;
            }
            Fact::AtLeast { color, count } => (color, "at least", count),
            Fact::AtMost { color, count: count @ 1.. } => (color, "at most", count),
            _ => return None,
        };
        Some(format!("{bound} {}", self.pegs(color, count)))
    }
}

/// The colors of which one of the facts says this.
fn colors_with(facts: &[Fact], fact: impl Fn(Color) -> Fact) -> Vec<Color> {
    facts.iter().filter(|&&said| said == fact(said.color())).map(|said| said.color()).collect()
}

/// The colors that the facts are about, each once.
pub(super) fn colors_of(facts: &[Fact]) -> Vec<Color> {
    grouped(facts.iter().map(|fact| (fact.color(), ())))
        .into_iter()
        .map(|(color, _)| color)
        .collect()
}

/// The holes of the wanted facts, color by color, from left to right.
fn by_color(facts: &[Fact], wanted: impl Fn(&Fact) -> bool) -> Vec<(Color, Vec<usize>)> {
    let mut cells: Vec<Fact> = facts.iter().copied().filter(wanted).collect();
    cells.sort_by_key(|fact| fact.hole());
    grouped(cells.iter().filter_map(|fact| Some((fact.color(), fact.hole()?))))
}
