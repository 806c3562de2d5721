//! What a row says of its pins, before a notation gives it a meaning.

use super::table::{self, BLANKS, Term};
use super::words::{Gap, Word};

/// Even as a sentence, pins take no more.
const MOST_WORDS: usize = 24;
const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
/// Words that change nothing in "gives 1 black peg and 2 in the wrong place".
pub(super) const FILLERS: [&str; 25] = [
    "peg", "pegs", "pin", "pins", "key", "keys", "and", "but", "in", "the", "is", "are", "with",
    "got", "gives", "gave", "score", "scored", "scores", "result", "feedback", "response", "reply",
    "answer", "&",
];
/// Words that may stand before a place, as in "2 of the right color, wrong place".
const QUALIFIERS: [&str; 11] = [
    "of", "right", "correct", "color", "colors", "colour", "colours", "number", "numbers", "digit",
    "digits",
];
const NO_PINS: [&str; 6] = ["none", "nothing", "nothing correct", "no match", "no matches", "out"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Marks {
    /// Two bare numbers, in the order written.
    Numbers(u8, u8),
    /// Counts with labels: `2b1w`, `black: 2, white: 1`.
    Counted(Vec<Term>),
    /// A sign or word for each pin: `BBW`, `+-`.
    Tally {
        terms: Vec<Term>,
        /// Whether there is room between any of them.
        spaced: bool,
    },
}

#[derive(Clone, Copy)]
enum Atom<'a> {
    Count(u8),
    Name(&'a str),
}

impl Marks {
    pub(super) fn read(words: &[Word]) -> Option<Self> {
        let mut atoms = atoms(Some(words).filter(|words| words.len() <= MOST_WORDS)?)?;
        let is_counted = atoms.iter().any(|atom| matches!(atom, Atom::Count(_)));
        if is_counted && matches!(atoms.last(), Some(Atom::Name("."))) {
            atoms.pop();
        }
        let names: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
        let names: Vec<&str> = names.into_iter().filter(|name| !FILLERS.contains(name)).collect();
        let counts_pins = words.last().is_some_and(|word| word.is(&FILLERS[..4]));
        match atoms[..] {
            [] => None,
            _ if NO_PINS.contains(&names.join(" ").trim_end_matches(" .")) => Some(Self::none()),
            [Atom::Count(0)] if counts_pins => Some(Self::none()),
            [Atom::Count(first), Atom::Count(second)] if names.len() == 2 => {
                let bare = |word: &Word| !word.is(&["with", "in", "is", "are"]);
                words
                    .iter()
                    .skip_while(|word| word.is(&FILLERS))
                    .all(bare)
                    .then_some(Self::Numbers(first, second))
            }
            _ if is_counted => counted(&atoms).map(Self::Counted),
            _ => tally(words),
        }
    }

    fn none() -> Self {
        Self::Counted(Vec::new())
    }

    pub(super) fn terms(&self) -> &[Term] {
        match self {
            Self::Numbers(..) => &[],
            Self::Counted(terms) | Self::Tally { terms, .. } => terms,
        }
    }
}

/// Splits `2b1w` into counts and names, and drops the fillers.
fn atoms(words: &[Word]) -> Option<Vec<Atom<'_>>> {
    let mut atoms = Vec::new();
    for word in words {
        let mut rest = word.text.as_str();
        while !rest.is_empty() {
            let is_count = rest.starts_with(|c: char| c.is_ascii_digit());
            let end = rest.find(|c: char| c.is_ascii_digit() != is_count).unwrap_or(rest.len());
            let part;
            (part, rest) = rest.split_at(end);
            match NUMBERS.iter().position(|&number| number == part) {
                _ if is_count && part.len() > 1 => return None,
                _ if is_count => atoms.push(Atom::Count(part.parse().ok()?)),
                _ if part == "no" => atoms.push(Atom::Count(0)),
                Some(count) => atoms.push(Atom::Count(count as u8)),
                None if FILLERS.contains(&part) => {}
                None => atoms.push(Atom::Name(part)),
            }
        }
    }
    Some(atoms)
}

/// Reads counts that all stand before their labels, or all after them.
fn counted(atoms: &[Atom<'_>]) -> Option<Vec<Term>> {
    let count_first = matches!(atoms[0], Atom::Count(_));
    let mut counts = Vec::new();
    let mut phrases = vec![Vec::new()];
    for atom in atoms {
        match *atom {
            Atom::Count(count) => {
                counts.push(count);
                phrases.push(Vec::new());
            }
            Atom::Name(name) => phrases.last_mut()?.push(name),
        }
    }
    let outside = phrases.remove(if count_first { 0 } else { counts.len() });
    let term = |(count, names): (u8, Vec<&str>)| {
        let (before, last_two) = names.split_at(names.len().saturating_sub(2));
        let label = table::phrase(last_two).filter(|label| !BLANKS.contains(label))?;
        before.iter().all(|name| QUALIFIERS.contains(name)).then_some(Term { label, count })
    };
    let terms: Vec<Term> = counts.into_iter().zip(phrases).map(term).collect::<Option<_>>()?;
    // "2 -" has a dash for a zero, and "X0" a zero for an O.
    let is_lookalike = matches!(terms[..], [Term { label, .. }]
        if label == "-" || (!count_first && label.chars().count() == 1));
    (outside.is_empty() && !is_lookalike).then_some(terms)
}

fn tally(words: &[Word]) -> Option<Marks> {
    let words: Vec<&Word> = words.iter().filter(|word| !word.is(&FILLERS)).collect();
    let mut terms: Vec<Term> = Vec::new();
    for word in &words {
        let letters = word.text.split_inclusive(|_| true).map(table::label);
        let whole = table::label(&word.text).filter(|&label| label != table::UNPLACED);
        for label in whole.map(|label| vec![label]).or_else(|| letters.collect())? {
            match terms.iter_mut().find(|term| term.label == label) {
                Some(term) => term.count = term.count.checked_add(1)?,
                None => terms.push(Term { label, count: 1 }),
            }
        }
    }
    Some(Marks::Tally { terms, spaced: words[1..].iter().any(|word| word.gap > Gap::Tight) })
}
