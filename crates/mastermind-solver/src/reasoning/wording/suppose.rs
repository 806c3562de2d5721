//! A supposition in words, and the clause of each shape as a link in one.

use mastermind_core::{Color, Fact, listed};

use super::Scene;
use super::english::{agreeing, number, some};
use super::facts::{Mood, colors_of};
use super::words::Words;
use crate::reasoning::Step;
use crate::reasoning::known::{Known, opposite};
use crate::reasoning::shapes::{Guessed, Shape, Share, Side};

pub(super) fn supposition(words: &Words, scenes: &[Scene<'_>], step: &Step) -> Vec<String> {
    let Some((&fact, alike)) = step.facts.split_first() else { return Vec::new() };
    let before = Known::new(words.rules, step.from.iter().copied());
    let mut supposed = vec![opposite(fact)];
    let mut said = Vec::new();
    for (at, scene) in scenes.iter().enumerate() {
        let is_last = at + 1 == scenes.len();
        let mut clause = if is_last { scene.clash() } else { scene.consequence() };
        let crowded = scene.crowded_out(&before, &supposed);
        if !crowded.is_empty() {
            let colors = words.colors(&crowded, "or");
            clause = format!("no place would be left for {colors}, and {clause}");
        }
        said.push(match at {
            0 => opening(words, opposite(fact), &clause),
            _ if is_last => format!("but then {clause}"),
            _ => format!("then {clause}"),
        });
        supposed.extend(&scene.link.facts);
    }
    said.push(format!("so {}", words.facts(&[fact], Mood::Is)));
    if !alike.is_empty() {
        said.push(format!("in the same way, {}", words.facts(alike, Mood::Is)));
    }
    said
}

/// "if red were in hole 1, it would …", without naming the same peg twice.
fn opening(words: &Words, supposed: Fact, clause: &str) -> String {
    let start = words.facts(&[supposed], Mood::Were);
    let subjects = [words.color(supposed.color()), words.placements(&[supposed])];
    let predicate = (subjects.iter().filter(|_| start.starts_with(&subjects[0])))
        .filter_map(|subject| clause.strip_prefix(subject.as_str()))
        .find(|rest| rest.starts_with(" would ") || rest.starts_with(" could "));
    predicate
        .map_or_else(|| format!("if {start}, {clause}"), |rest| format!("if {start}, it{rest}"))
}

/// "only black pin", or "two black pins".
fn owned(count: usize, noun: &str) -> String {
    if count == 1 { format!("only {noun}") } else { some(count, noun) }
}

impl Scene<'_> {
    /// The colors that the link takes for out only because the supposition left them no hole.
    fn crowded_out(&self, before: &Known, supposed: &[Fact]) -> Vec<Color> {
        let unsaid = |fact: &&Fact| {
            matches!(fact, Fact::AtMost { count: 0, .. })
                && !before.holds(**fact)
                && !supposed.contains(fact)
        };
        self.link.given.iter().filter(unsaid).map(|fact| fact.color()).collect()
    }

    /// The row's pins after "its": "only pin", "one bull and one cow".
    fn own_pins(&self) -> String {
        match self.words.pins_of(&self.rows[0]) {
            pins if self.rows[0].pins() == 1 => pins.replacen("one", "only", 1),
            pins => pins,
        }
    }

    /// What would follow.
    fn consequence(&self) -> String {
        let (words, name, facts) = (self.words, self.name(), &self.link.facts);
        let found = words.facts(facts, Mood::WouldBe);
        let own_blacks = || owned(self.rows[0].blacks(), words.black());
        match self.link.shape {
            Shape::LastColor => self.last_colors(Mood::WouldBe),
            Shape::LastHole => {
                let color = self.link.given[0].color();
                let (holes, count) = (self.known.open(color), self.known.least(color));
                let pegs = if count == 1 { words.color(color) } else { words.pegs(color, count) };
                format!("only {} would be left for {pegs}", words.holes(holes.iter(), "and"))
            }
            Shape::Placed => {
                let color = self.link.given[0].color();
                let holes = words.holes(facts.iter().filter_map(|fact| fact.hole()), "or");
                format!("no {} would be left for {holes}", words.noun(color, 1))
            }
            Shape::Blacks(Side::Full) => {
                let earners = words.placements(&self.link.given);
                format!("{earners} would earn {name}'s {}, so {found}", own_blacks())
            }
            Shape::Blacks(Side::Short) => {
                format!("{name} would need {} for its {}", words.placements(facts), own_blacks())
            }
            Shape::Whites => self.whites_consequence(&found),
            Shape::AllPins | Shape::Pins(Side::Full) => {
                let matched = Share::matched(&self.known, &self.rows[0]);
                let earners = words.share(matched.terms(), |term| term.least);
                let part = match matched.least() {
                    earned if earned == self.rows[0].pins() => String::new(),
                    earned => format!("{} of ", number(earned)),
                };
                format!("{earners} would earn {part}{name}'s {}, so {found}", self.own_pins())
            }
            Shape::Pins(Side::Short) if facts.iter().any(|f| matches!(f, Fact::AtMost { .. })) => {
                let color = words.colors(&colors_of(facts), "and");
                format!("{color} alone would have to earn {name}'s {}, so {found}", self.own_pins())
            }
            Shape::Pins(Side::Short) => {
                let needed = facts.iter().map(|&fact| match fact {
                    Fact::AtLeast { color, count: count @ 2.. } => words.pegs(color, count),
                    _ => words.color(fact.color()),
                });
                format!("{name} would need {} for its {}", listed(needed, "and"), self.own_pins())
            }
            Shape::Rest(Side::Full) => {
                let (others, part) = (self.unmatched(), words.part_of_secret(self.taken()));
                match self.rows[..] {
                    [] => format!("{others} would make up {part}, so {found}"),
                    _ => {
                        let pins = self.own_pins();
                        format!(
                            "{name}'s {pins}, together with {others}, would account for {part}, so {found}"
                        )
                    }
                }
            }
            Shape::Rest(Side::Short) | Shape::Difference => match self.rows[..] {
                [] => format!("{found}, as nothing else could fill the {}s", words.hole()),
                _ => format!("{found}, as nothing else could be {}", self.missed()),
            },
        }
    }

    fn whites_consequence(&self, found: &str) -> String {
        let (words, name, facts) = (self.words, self.name(), &self.link.facts);
        let (colors, black, white) =
            (words.colors(&colors_of(facts), "and"), words.black(), words.white());
        let needs = format!("would need {}, or it would get", words.placements(facts));
        let earners = self.white_earners();
        if earners.is_empty() {
            return match facts.first() {
                Some(Fact::AtMost { .. }) => format!(
                    "{colors} could not earn a {black} in {name}, which has no {white}, so {found}"
                ),
                Some(Fact::In { .. }) => format!("{name} {needs} a {white}"),
                _ => format!("{found}, since {name} has no {white}"),
            };
        }
        let (earners, whites) =
            (words.colors(&earners, "and"), owned(self.rows[0].whites(), white));
        let full = format!("{earners} would earn {name}'s {whites}");
        match facts.first() {
            Some(Fact::AtMost { .. }) => {
                format!("{full}, and {colors} could not earn a {black}, so {found}")
            }
            Some(Fact::In { .. }) => format!("{full}, so that row {needs} another"),
            _ => format!("{full}, so {found}"),
        }
    }

    /// What could not be.
    fn clash(&self) -> String {
        let (words, name) = (self.words, self.name());
        let too_many = |earners: String, earned: String, real: usize| {
            let real = if real == 0 { "none".to_owned() } else { format!("only {}", number(real)) };
            format!("{earners} would give {name} {earned}, and it has {real}")
        };
        match (self.link.shape, self.link.given.first().copied()) {
            (Shape::LastColor, Some(Fact::NotIn { hole, .. })) => {
                format!("no {} would be left for {}", words.kind(), words.holes([hole], "and"))
            }
            (Shape::LastHole, Some(Fact::AtLeast { color, count })) => match count {
                1 => format!("{} would have nowhere to go", words.color(color)),
                _ => format!("there would be no room for {}", words.pegs(color, count)),
            },
            (Shape::Placed, Some(fact)) => {
                format!("the secret would have too many {}", words.noun(fact.color(), 2))
            }
            (Shape::Blacks(Side::Full), _) => {
                let earned = some(self.link.given.len(), words.black());
                too_many(words.placements(&self.link.given), earned, self.rows[0].blacks())
            }
            (Shape::Blacks(Side::Short), _) => match self.rows[0].blacks() {
                1 => format!("nothing could earn {name}'s {}", words.black()),
                blacks => format!("{name} could not get its {}", some(blacks, words.black())),
            },
            (Shape::Whites, _) => {
                let earned = Guessed::all(&self.known, &self.rows[0]).map(Guessed::whites).sum();
                let earners = words.colors(&self.white_earners(), "and");
                too_many(earners, some(earned, words.white()), self.rows[0].whites())
            }
            (Shape::Pins(Side::Full), _) => {
                let matched = Share::matched(&self.known, &self.rows[0]);
                let earners = words.share(matched.terms(), |term| term.least);
                if words.digits {
                    let all = if matched.least() == 2 { "both" } else { "all" };
                    format!(
                        "{earners} would {all} score in {name}, which has only {}",
                        words.pins_of(&self.rows[0])
                    )
                } else {
                    too_many(earners, words.pins(matched.least()), self.rows[0].pins())
                }
            }
            (Shape::Pins(Side::Short), _) => {
                let matched = Share::matched(&self.known, &self.rows[0]);
                let left = match matched.most() {
                    0 => "nothing".to_owned(),
                    _ => format!("only {}", words.left(&matched)),
                };
                format!("{left} would be left to earn {name}'s {}", self.own_pins())
            }
            (Shape::Rest(Side::Full), _) => {
                let pegs = some(self.taken(), words.peg());
                let for_row = self.rows.first().map_or_else(String::new, |row| {
                    format!("{} to score in {name}, plus ", number(row.pins()))
                });
                format!("the secret would need {pegs}: {for_row}{}", self.unmatched())
            }
            _ => match self.rows[..] {
                [] => format!("too little would be left to fill the {}s", words.hole()),
                [row, ..] => {
                    let little = agreeing(words.rules.pegs() - row.pins(), "nothing", "too little");
                    format!("{little} would be left for {}", self.missed())
                }
            },
        }
    }

    /// "the two pegs that row 1 misses".
    fn missed(&self) -> String {
        let missed = self.words.rules.pegs() - self.rows[0].pins();
        format!("the {} that {} misses", some(missed, self.words.peg()), self.name())
    }

    /// The pegs that are known to be in the secret, but not in the link's row if it has one.
    fn unmatched(&self) -> String {
        self.words.share(Share::unmatched(&self.known, &self.row_refs()).terms(), |term| term.least)
    }

    /// How many pegs those and the row's pins are.
    fn taken(&self) -> usize {
        Share::unmatched(&self.known, &self.row_refs()).least() + self.pins()
    }
}
