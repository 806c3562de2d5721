//! The nouns of a game: its colors, holes and pins, and facts about them.

use mastermind_core::{Color, Fact, Palette, Rules, listed};

use crate::reasoning::row::Row;
use crate::reasoning::shapes::Term;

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

pub(super) struct Words {
    pub(super) rules: Rules,
    palette: Palette,
    /// Bulls and Cows has digits, places, bulls and cows for colors, holes and pins.
    pub(super) digits: bool,
}

impl Words {
    pub(super) fn new(rules: Rules, palette: &Palette) -> Self {
        let palette = palette.under(rules);
        let numeric = rules.colors().iter().all(|&color| palette.symbol(color).is_ascii_digit());
        Self { rules, digits: rules.is_digit_game() && !palette.has_names() && numeric, palette }
    }

    fn pick(&self, usual: &'static str, with_digits: &'static str) -> &'static str {
        if self.digits { with_digits } else { usual }
    }

    pub(super) fn hole(&self) -> &'static str {
        self.pick("hole", "place")
    }

    pub(super) fn peg(&self) -> &'static str {
        self.pick("peg", "digit")
    }

    /// What the game has eight of in place of colors.
    pub(super) fn kind(&self) -> &'static str {
        self.pick(if self.palette.has_names() { "color" } else { "symbol" }, "digit")
    }

    pub(super) fn black(&self) -> &'static str {
        self.pick("black pin", "bull")
    }

    pub(super) fn white(&self) -> &'static str {
        self.pick("white pin", "cow")
    }

    pub(super) fn pins_noun(&self) -> &'static str {
        self.pick("pins", "bulls and cows")
    }

    /// "two pins", or "one bull and one cow".
    pub(super) fn pins_of(&self, row: &Row) -> String {
        match (row.blacks(), row.whites()) {
            (0, 0) => self.pick("no pins", "no bulls and no cows").to_owned(),
            _ if !self.digits => some(row.pins(), "pin"),
            (bulls, 0) => some(bulls, "bull"),
            (0, cows) => some(cows, "cow"),
            (bulls, cows) => format!("{} and {}", some(bulls, "bull"), some(cows, "cow")),
        }
    }

    /// A number of pins of either kind.
    pub(super) fn pins(&self, count: usize) -> String {
        match count {
            _ if !self.digits => some(count, "pin"),
            0 | 1 => format!("{} bull or cow", number(count)),
            _ => format!("{} bulls and cows", number(count)),
        }
    }

    /// "hole 1", "hole 1 or 2", "holes 1 and 2".
    pub(super) fn holes(
        &self,
        holes: impl IntoIterator<Item = usize>,
        conjunction: &str,
    ) -> String {
        let holes: Vec<usize> = holes.into_iter().collect();
        let plural = if holes.len() > 1 && conjunction == "and" { "s" } else { "" };
        let numbers = listed(holes.iter().map(|hole| hole + 1), conjunction);
        format!("{}{plural} {numbers}", self.hole())
    }

    /// "red and blue". Symbols take an article, and so does a name that a pin has too.
    pub(super) fn colors(&self, colors: &[Color], conjunction: &str) -> String {
        let names = listed(colors.iter().map(|&color| self.palette.name(color)), conjunction);
        let like_a_pin = |&color: &Color| {
            ["black", "white"].iter().any(|pin| self.palette.name(color).eq_ignore_ascii_case(pin))
        };
        match colors {
            _ if !self.palette.has_names() => format!("the {names}"),
            _ if !colors.iter().any(like_a_pin) => names,
            [_] => format!("the color {names}"),
            _ => format!("the colors {names}"),
        }
    }

    pub(super) fn color(&self, color: Color) -> String {
        self.colors(&[color], "and")
    }

    /// "red peg" or "red pegs", and for a symbol "5" or "5's".
    pub(super) fn noun(&self, color: Color, count: usize) -> String {
        let ending = match (self.palette.has_names(), count) {
            (true, 1) => " peg",
            (true, _) => " pegs",
            (false, 1) => "",
            (false, _) => "'s",
        };
        format!("{}{ending}", self.palette.name(color))
    }

    /// "two red pegs".
    pub(super) fn pegs(&self, color: Color, count: usize) -> String {
        format!("{} {}", number(count), self.noun(color, count))
    }

    /// So many pegs of each term: "red and blue", or "two red pegs and a second blue peg".
    pub(super) fn share<'a>(
        &self,
        terms: impl Iterator<Item = &'a Term>,
        count: impl Fn(&Term) -> u8,
    ) -> String {
        self.share_with(terms, count, "and")
    }

    pub(super) fn share_with<'a>(
        &self,
        terms: impl Iterator<Item = &'a Term>,
        count: impl Fn(&Term) -> u8,
        conjunction: &str,
    ) -> String {
        let terms: Vec<&Term> = terms.filter(|term| count(term) > 0).collect();
        if terms.iter().all(|term| term.skip + count(term) == 1) {
            return self
                .colors(&terms.iter().map(|term| term.color).collect::<Vec<_>>(), conjunction);
        }
        let phrase = |term: &&Term| match (usize::from(term.skip), usize::from(count(term))) {
            (0, count) => self.pegs(term.color, count),
            (skip, 1) => format!("{} {}", ORDINALS[skip - 1], self.noun(term.color, 1)),
            (_, count) => format!("{} more {}", number(count), self.noun(term.color, count)),
        };
        listed(terms.iter().map(phrase), conjunction)
    }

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
        let there: Vec<Color> = (there.into_iter())
            .filter(|&color| !facts.contains(&Fact::AtMost { color, count: 1 }))
            .collect();
        if !there.is_empty() {
            let be = mood.be(there.len());
            said.push(format!("{} {be} in the secret", self.colors(&there, "and")));
        }
        let out = colors_with(facts, |color| Fact::AtMost { color, count: 0 });
        if !out.is_empty() {
            said.push(format!("{} {} out", self.colors(&out, "and"), mood.be(out.len())));
        }
        let amounts: Vec<String> = facts.iter().filter_map(|&f| self.amount(f, facts)).collect();
        if !amounts.is_empty() {
            said.push(format!("the secret {} {}", mood.has(), listed(amounts, "and")));
        }
        let barred = by_color(facts, |fact| matches!(fact, Fact::NotIn { .. }));
        for (holes, colors) in grouped(barred.into_iter().map(|(color, holes)| (holes, color))) {
            let (subject, holes) = (self.colors(&colors, "and"), self.holes(holes, "or"));
            said.push(format!("{subject} {} in {holes}", mood.be_not(colors.len())));
        }
        clauses(said)
    }

    /// A count that says more than "in the secret" or "out". Of a least and a most that agree, the
    /// first speaks for both.
    fn amount(&self, fact: Fact, among: &[Fact]) -> Option<String> {
        let (color, bound, count) = match fact {
            Fact::AtLeast { color, count } if among.contains(&Fact::AtMost { color, count }) => {
                (color, "exactly", count)
            }
            Fact::AtMost { color, count } if among.contains(&Fact::AtLeast { color, count }) => {
                return None;
            }
            Fact::AtLeast { color, count: count @ 2.. } => (color, "at least", count),
            Fact::AtMost { color, count: count @ 1.. } => (color, "at most", count),
            _ => return None,
        };
        Some(format!("{bound} {}", self.pegs(color, count)))
    }
}

const ORDINALS: [&str; 7] =
    ["a second", "a third", "a fourth", "a fifth", "a sixth", "a seventh", "an eighth"];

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

/// The values of each key, in the order of first appearance.
fn grouped<K: PartialEq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// Joins clauses, with a comma before the last "and" if one of them has a list of its own.
pub(super) fn clauses(mut said: Vec<String>) -> String {
    let has_list = said.iter().any(|clause| clause.contains(" and ") || clause.contains(" or "));
    match said.pop() {
        Some(last) if has_list && !said.is_empty() => format!("{}, and {last}", said.join(", ")),
        last => listed(said.into_iter().chain(last), "and"),
    }
}

pub(super) fn number(count: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(count).map_or_else(|| count.to_string(), str::to_owned)
}

/// "no hole", "one hole", "two holes".
pub(super) fn some(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count > 1 { "s" } else { "" })
}

/// "row 1", "rows 1 and 3".
pub(super) fn rows(rows: impl IntoIterator<Item = usize>) -> String {
    let numbers: Vec<usize> = rows.into_iter().map(|row| row + 1).collect();
    format!("row{} {}", if numbers.len() > 1 { "s" } else { "" }, listed(numbers, "and"))
}

/// The word for one thing, or for several.
pub(super) fn agreeing(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// Clauses as sentences.
pub(super) fn sentences(clauses: impl IntoIterator<Item = String>) -> String {
    let sentence = |clause: String| {
        let mut chars = clause.chars();
        let first: String = chars.next().into_iter().flat_map(char::to_uppercase).collect();
        format!("{first}{}.", chars.as_str())
    };
    clauses.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}
