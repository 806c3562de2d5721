//! The first two moves of the usual games, worked out in advance so that hints come at once.
//!
//! The tests beside this file check the books against the search, and can write them anew.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use mastermind_core::{Clue, Code, Color, Pins, Rules};

use crate::outcome::{Certainty, Line, Outcome};

static BOOKS: [Book; 3] = [
    Book::new(Rules::STANDARD, include_str!("standard.tsv")),
    Book::new(Rules::BULLS_AND_COWS, include_str!("bulls-and-cows.tsv")),
    Book::new(Rules::SUPER, include_str!("super.tsv")),
];

struct Book {
    rules: Rules,
    text: &'static str,
    entries: OnceLock<Vec<Entry>>,
}

struct Entry {
    /// `None` before the first move.
    clue: Option<Clue>,
    codes: usize,
    turns: RangeInclusive<u8>,
    page: Page,
}

/// What a book says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub(crate) best: Line,
    /// The best possible secret, if the best guess is none.
    pub(crate) rival: Option<Line>,
    /// Whether the page holds for any greater number of turns.
    pub(crate) has_time: bool,
}

/// The page for a position, if one of its clues alone leaves as few `codes` as all do.
pub(crate) fn look_up(
    rules: Rules,
    clues: &[Clue],
    codes: usize,
    turns: Option<u8>,
) -> Option<Page> {
    let kind = |rules: Rules| (rules.pegs(), rules.colors(), rules.repeats(), rules.is_hard());
    let entries = BOOKS.iter().find(|book| kind(book.rules) == kind(rules))?.entries();
    let turns = turns.unwrap_or(u8::MAX);
    let find = |clue| {
        let matches = |entry: &&Entry| entry.clue == clue && entry.codes == codes;
        entries.iter().filter(matches).find(|entry| entry.turns.contains(&turns)).map(|it| it.page)
    };
    find(None).or_else(|| {
        clues.iter().find_map(|clue| {
            let renaming = Renaming::of(rules, clue.guess);
            let page = find(Some(Clue { guess: renaming.to_book(clue.guess)?, ..*clue }))?;
            let rename = |line: Line| Some(Line { guess: renaming.to_game(line.guess)?, ..line });
            Some(Page { best: rename(page.best)?, rival: page.rival.and_then(rename), ..page })
        })
    })
}

impl Book {
    const fn new(rules: Rules, text: &'static str) -> Self {
        Self { rules, text, entries: OnceLock::new() }
    }

    fn entries(&self) -> &[Entry] {
        self.entries.get_or_init(|| self.text.lines().filter_map(|row| self.entry(row)).collect())
    }

    /// Reads a row: guess and pins, codes, turns such as `6` or `7+`, the best line, its rival.
    fn entry(&self, row: &str) -> Option<Entry> {
        let [clue, codes, turns, best, rival] = fields(row, '\t')?;
        let least: u8 = turns.trim_end_matches('+').parse().ok()?;
        let has_time = turns.ends_with('+');
        Some(Entry {
            clue: self.clue(clue),
            codes: codes.parse().ok()?,
            turns: least..=if has_time { u8::MAX } else { least },
            page: Page { best: self.line(best)?, rival: self.line(rival), has_time },
        })
    }

    fn clue(&self, text: &str) -> Option<Clue> {
        let [guess, black, white] = fields(text, ' ')?;
        let pins = Pins { black: black.parse().ok()?, white: white.parse().ok()? };
        Some(Clue { guess: Code::from_digits(guess)?, pins })
    }

    /// Reads a guess, the codes lost, the total of guesses and a certainty.
    fn line(&self, text: &str) -> Option<Line> {
        let [guess, lost, guesses, certainty] = fields(text, ' ')?;
        let certainty = match certainty {
            "Proven" => Certainty::Proven,
            "Attained" => Certainty::Attained,
            _ => Certainty::Estimated,
        };
        let outcome = Outcome { lost: lost.parse().ok()?, guesses: guesses.parse().ok()? };
        Some(Line { guess: Code::from_digits(guess)?, outcome, certainty })
    }
}

fn fields<const N: usize>(text: &str, separator: char) -> Option<[&str; N]> {
    text.split(separator).collect::<Vec<_>>().try_into().ok()
}

/// The order of places and colors that turns a guess into the first of its shape, such as 1123.
struct Renaming {
    rules: Rules,
    places: Vec<usize>,
    colors: Vec<Color>,
}

impl Renaming {
    fn of(rules: Rules, guess: Code) -> Self {
        let rank = |&color: &Color| {
            (Reverse(guess.pegs().iter().filter(|&&peg| peg == color).count()), color)
        };
        let mut places: Vec<usize> = (0..rules.pegs()).collect();
        places.sort_by_key(|&place| rank(&guess.pegs()[place]));
        let mut colors = rules.colors().to_vec();
        colors.sort_by_key(rank);
        Self { rules, places, colors }
    }

    fn to_book(&self, code: Code) -> Option<Code> {
        let index =
            |&place: &usize| self.colors.iter().position(|&color| color == code.pegs()[place]);
        let pegs: Option<Vec<Color>> =
            self.places.iter().map(|place| Some(Color::ALL[index(place)?])).collect();
        self.rules.code(&pegs?).ok()
    }

    fn to_game(&self, code: Code) -> Option<Code> {
        let mut pegs = code.pegs().to_vec();
        for (&place, color) in self.places.iter().zip(code.pegs()) {
            pegs[place] = self.colors[color.index()];
        }
        self.rules.code(&pegs).ok()
    }
}
