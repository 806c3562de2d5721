//! The first two moves of the standard game, proven in advance so that hints come at once.
//!
//! The test below checks `book.tsv` against the search. Run it with `UPDATE_BOOK=1` to write it.

use std::cmp::Reverse;
use std::sync::LazyLock;

use mastermind_core::{Clue, Code, Color, Rules};

const RULES: Rules = Rules::STANDARD;

/// Every guess in the book attains its total within this many turns.
pub(crate) const TURNS: usize = 7;

struct Entry {
    /// `None` before the first move.
    clue: Option<Clue>,
    codes: usize,
    total: u32,
    guess: Code,
}

static BOOK: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let read = |line: &str| {
        let [clue, codes, total, guess] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Entry {
            clue: Clue::parse(clue, RULES).ok(),
            codes: codes.parse().ok()?,
            total: total.parse().ok()?,
            guess: Code::parse(guess, RULES).ok()?,
        })
    };
    include_str!("book.tsv").lines().filter_map(read).collect()
});

/// The best guess and its total, if one of the clues alone leaves as few `codes` as all do.
pub(crate) fn look_up(rules: Rules, clues: &[Clue], codes: usize) -> Option<(Code, u32)> {
    if (rules.pegs(), rules.colors(), rules.repeats()) != (RULES.pegs(), RULES.colors(), true) {
        return None;
    }
    let find = |clue| BOOK.iter().find(|entry| entry.clue == clue && entry.codes == codes);
    let opening = find(None).map(|entry| (entry.guess, entry.total));
    opening.or_else(|| {
        clues.iter().find_map(|clue| {
            let renaming = Renaming::of(clue.guess);
            let entry = find(Some(Clue { guess: renaming.to_book(clue.guess)?, ..*clue }))?;
            Some((renaming.to_game(entry.guess)?, entry.total))
        })
    })
}

/// The order of places and colors that turns a guess into 1111, 1112, 1122, 1123 or 1234.
struct Renaming {
    places: Vec<usize>,
    colors: Vec<Color>,
}

impl Renaming {
    fn of(guess: Code) -> Self {
        let rank = |&color: &Color| {
            (Reverse(guess.pegs().iter().filter(|&&peg| peg == color).count()), color)
        };
        let mut places: Vec<usize> = (0..RULES.pegs()).collect();
        places.sort_by_key(|&place| rank(&guess.pegs()[place]));
        let mut colors = RULES.colors().to_vec();
        colors.sort_by_key(rank);
        Self { places, colors }
    }

    fn to_book(&self, code: Code) -> Option<Code> {
        let index =
            |&place: &usize| self.colors.iter().position(|&color| color == code.pegs()[place]);
        let pegs: Option<Vec<Color>> =
            self.places.iter().map(|place| Some(Color::ALL[index(place)?])).collect();
        RULES.code(&pegs?).ok()
    }

    fn to_game(&self, code: Code) -> Option<Code> {
        let mut pegs = code.pegs().to_vec();
        for (&place, color) in self.places.iter().zip(code.pegs()) {
            pegs[place] = self.colors[color.index()];
        }
        RULES.code(&pegs).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Monitor;
    use crate::kernel::Columns;
    use crate::optimal::{Known, Proof, Search};
    use crate::symmetry::Symmetry;
    use crate::tree::split;

    #[test]
    fn the_book_is_what_the_search_proves() {
        let (guesses, known) = (&Columns::all(RULES), &Known::with_bytes(16 << 20));
        let search =
            Search { rules: RULES, guesses, known, budget: None, monitor: &Monitor::default() };
        let line = |clue: Option<Clue>, secrets: &[Code]| {
            let symmetry = Symmetry::new(RULES, clue.as_slice(), secrets);
            let proof = Proof::new(search, secrets, symmetry).unwrap();
            let total = proof.total().unwrap();
            let guess = proof.best_guess(total, Some(TURNS as u8)).unwrap().unwrap();
            let clue = clue.map_or("none".to_owned(), |clue| clue.to_string());
            format!("{clue}\t{}\t{total}\t{guess}\n", secrets.len())
        };
        let mut book = "clue\tcodes\ttotal\tguess\n".to_owned() + &line(None, guesses.codes());
        for guess in Symmetry::new(RULES, &[], guesses.codes()).distinct(guesses) {
            for (pins, secrets) in split(RULES, guesses.codes(), guess) {
                book += &line(Some(Clue { guess, pins }), &secrets);
            }
        }
        if std::env::var_os("UPDATE_BOOK").is_some() {
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/book.tsv"), &book).unwrap();
        }
        assert!(include_str!("book.tsv").lines().eq(book.lines()), "the book should be:\n{book}");
    }
}
