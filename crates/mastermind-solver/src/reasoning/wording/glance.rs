//! The sentence of each shape that needs one row or none, where it is a whole step.

use mastermind_core::{Color, Fact};

use super::Scene;
use super::english::{agreeing, clauses, grouped, number, some};
use super::facts::{Mood, colors_of};
use crate::reasoning::known::is_cap;
use crate::reasoning::shapes::{Guessed, Shape, Share, Side};

/// A reason and what it finds stay in one sentence up to about this many letters.
const ONE_SENTENCE: usize = 125;

/// Ends the reasons with what they show.
pub(super) fn therefore(mut reasons: Vec<String>, found: &str) -> Vec<String> {
    match reasons.last_mut() {
        Some(last) if last.len() + found.len() < ONE_SENTENCE && !last.contains(", so ") => {
            *last += &format!(", so {found}");
        }
        _ => reasons.push(format!("so {found}")),
    }
    reasons
}

impl Scene<'_> {
    /// `facts` are those of the link that the step has kept.
    pub(super) fn glance(&self, facts: &[Fact]) -> Vec<String> {
        let Some(&first) = facts.first() else { return Vec::new() };
        let reasons = match self.link.shape {
            Shape::LastColor => return vec![self.last_colors(Mood::Is)],
            Shape::LastHole => return vec![self.last_holes(first.color())],
            Shape::AllPins => return self.all_pins(),
            Shape::Difference => return self.difference(facts),
            Shape::Placed => vec![self.placed(first.color())],
            Shape::Blacks(side) => vec![self.blacks(side)],
            Shape::Whites => return self.whites(first),
            Shape::Pins(Side::Full) => vec![self.pins_earned()],
            Shape::Pins(Side::Short) => vec![self.pins_needed()],
            Shape::Rest(Side::Full) => return self.rest_full(facts),
            Shape::Rest(Side::Short) => return self.rest_short(facts),
        };
        therefore(reasons, &self.words.facts(facts, Mood::Is))
    }

    pub(super) fn last_colors(&self, mood: Mood) -> String {
        let mut facts = self.link.facts.clone();
        facts.sort_by_key(|fact| fact.hole());
        let is_left = if mood == Mood::Is { " is left" } else { " would be left" };
        let said = colors_of(&facts).into_iter().enumerate().map(|(at, color)| {
            let own = facts.iter().filter(|fact| fact.color() == color);
            let holes = self.words.holes(own.filter_map(|fact| fact.hole()), "and");
            let verb = if at == 0 { is_left } else { "" };
            format!("only {}{verb} for {holes}", self.words.color(color))
        });
        clauses(said.collect())
    }

    fn last_holes(&self, color: Color) -> String {
        let (words, count) = (self.words, self.known.least(color));
        let there = words.facts(&[Fact::AtLeast { color, count }], Mood::Is);
        let holes = words.holes(self.known.open(color).iter(), "and");
        let only = match (count, words.digits) {
            (_, true) => "is the only one left for it",
            (1, _) => "is the only place left for it",
            _ => "are the only places left for them",
        };
        format!("{there}, and {holes} {only}")
    }

    fn placed(&self, color: Color) -> String {
        let (words, count) = (self.words, self.known.most(color));
        let holes = words.holes(self.known.sure(color).iter(), "and");
        let (pegs, it) = (words.pegs(color, count), agreeing(count, "it is", "they are"));
        format!("the secret has only {pegs}, and {it} in {holes}")
    }

    fn blacks(&self, side: Side) -> String {
        let (words, row) = (self.words, &self.rows[0]);
        let count = row.blacks();
        let has = format!("{} has {}", self.name(), some(count, words.black()));
        let them = agreeing(count, "it", "them");
        match side {
            _ if self.link.given.is_empty() => has,
            Side::Full => {
                let earners = words.placements(&self.link.given);
                format!("{has}, and {earners} already {} {them}", agreeing(count, "earns", "earn"))
            }
            Side::Short => {
                let guess = row.clue.guess.pegs();
                let open = (0..guess.len()).filter(|&hole| self.known.open(guess[hole]).has(hole));
                let pegs = format!("{}{}", words.peg(), agreeing(count, "", "s"));
                let holes = words.holes(open, "and");
                format!("{has}, and only its {pegs} in {holes} can still earn {them}")
            }
        }
    }

    /// The colors that are known to earn the row's white pins.
    pub(super) fn white_earners(&self) -> Vec<Color> {
        let earners = Guessed::all(&self.known, &self.rows[0]).filter(|one| one.whites() > 0);
        earners.map(|one| one.color).collect()
    }

    fn whites(&self, first: Fact) -> Vec<String> {
        let (words, row) = (self.words, &self.rows[0]);
        let (colors, earners) = (colors_of(&self.link.facts), self.white_earners());
        let mut has = format!("{} has {}", self.name(), some(row.whites(), words.white()));
        if !earners.is_empty() {
            let earn = agreeing(earners.len(), "earns", "earn");
            let them = agreeing(row.whites(), "it", "them");
            has += &format!(", and {} already {earn} {them}", words.colors(&earners, "and"));
        }
        let one = if earners.is_empty() { "one" } else { "another" };
        let pegs = colors.iter().map(|&color| self.known.least(color).max(1)).sum();
        let it = agreeing(pegs, "it", "they");
        let given = self.link.given.iter().copied().filter(|fact| colors.contains(&fact.color()));
        // What keeps a color to its holes is worth a word only if it is a count that was worked out.
        let is_told = |&fact: &Fact| {
            !matches!(first, Fact::NotIn { .. }) || is_cap(fact) && words.rules.repeats()
        };
        let given: Vec<Fact> = given.filter(is_told).collect();
        let (given, found) =
            (words.facts(&given, Mood::Is), words.facts(&self.link.facts, Mood::Is));
        let (why, found) = match first {
            Fact::AtMost { .. } => {
                (format!("{given}, and anywhere else {it} would earn {one}"), found)
            }
            Fact::In { .. } => (format!("{given}, and out of place {it} would earn {one}"), found),
            _ => {
                let why =
                    format!("{} would earn {one} if out of place", words.colors(&colors, "or"));
                let since = if given.is_empty() { given } else { format!("since {given}, ") };
                (since + &why, self.confined(&colors))
            }
        };
        therefore(vec![has, why], &found)
    }

    /// "blue can be only in hole 1 or 2, and green only in hole 3".
    fn confined(&self, colors: &[Color]) -> String {
        let said = colors.iter().enumerate().map(|(at, &color)| {
            let holes = self.rows[0].holes_of(color).and(self.known.open(color));
            let can = if at == 0 { " can be" } else { "" };
            format!(
                "{}{can} only in {}",
                self.words.color(color),
                self.words.holes(holes.iter(), "or")
            )
        });
        clauses(said.collect())
    }

    fn all_pins(&self) -> Vec<String> {
        let (words, row) = (self.words, &self.rows[0]);
        let (name, pins, peg) = (self.name(), words.pins_of(row), words.peg());
        let pegs = words.share(Share::matched(&self.known, row).terms(), |term| term.most);
        vec![
            format!("{name} has {pins}, one for each {peg}"),
            format!("so the secret has {pegs}, and nothing else"),
        ]
    }

    fn pins_earned(&self) -> String {
        let (words, row) = (self.words, &self.rows[0]);
        let (name, pins) = (self.name(), words.pins_of(row));
        let matched = Share::matched(&self.known, row);
        let earners = words.share(matched.terms(), |term| term.least);
        let earn = agreeing(matched.least(), "earns", "earn");
        let them = match matched.least() {
            _ if row.pins() == 0 => return format!("{name} has {pins}"),
            0 => {
                let colors = colors_of(&self.link.facts);
                let many = matched.terms().filter(|term| colors.contains(&term.color));
                return format!("{name} has {} but only {pins}", words.share(many, |t| t.most));
            }
            earned if earned == row.pins() => agreeing(earned, "it", "them").to_owned(),
            earned => format!("{} of them", number(earned)),
        };
        format!("{name} has {pins}, and {earners} already {earn} {them}")
    }

    fn pins_needed(&self) -> String {
        let (words, row) = (self.words, &self.rows[0]);
        let has = format!("{} has {}", self.name(), words.pins_of(row));
        let matched = Share::matched(&self.known, row);
        let left: Vec<_> = matched.terms().filter(|term| term.most > 0).collect();
        let them = agreeing(row.pins(), "it", "them");
        match left[..] {
            [only] if self.link.given.is_empty() => {
                format!("{has}, and only {} can earn {them}", words.color(only.color))
            }
            [only] => format!("{has}, and only {} is left to earn {them}", words.color(only.color)),
            _ if matched.most() == row.pins() => {
                let left = words.left(&matched);
                format!("{has}, and only {left} are left to earn {them}")
            }
            _ => {
                let colors = colors_of(&self.link.facts);
                let needed = left.iter().filter(|term| colors.contains(&term.color));
                let limits =
                    needed.map(|term| (matched.most() - usize::from(term.most), term.color));
                let limits = grouped(limits).into_iter().map(|(others, colors)| {
                    let (first, others) = (words.color(colors[0]), number(others));
                    let limit = format!("without {first} it could get at most {others}");
                    match &colors[1..] {
                        [] => limit,
                        rest => {
                            format!("{limit}, and the same goes for {}", words.colors(rest, "and"))
                        }
                    }
                });
                format!("{has}, but {}", clauses(limits.collect()))
            }
        }
    }
}
