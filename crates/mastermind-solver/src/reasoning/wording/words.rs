//! The nouns of a game: its colors, holes, pegs and pins.

use mastermind_core::{Color, Palette, Rules, listed};

use super::english::{number, some};
use crate::reasoning::row::Row;
use crate::reasoning::shapes::{Share, Term};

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

    /// "two pins more", or "two more of the secret's digits".
    pub(super) fn gap(&self, count: usize, way: &str) -> String {
        if self.digits {
            format!("{} {way} of the secret's digits", number(count))
        } else {
            format!("{} {way}", self.pins(count))
        }
    }

    /// "the whole secret", or "all but one peg of the secret".
    pub(super) fn part_of_secret(&self, pegs: usize) -> String {
        match self.rules.pegs().saturating_sub(pegs) {
            0 => "the whole secret".to_owned(),
            left => format!("all but {} of the secret", some(left, self.peg())),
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
            _ if conjunction == "or" => listed(colors.iter().map(|&color| self.color(color)), "or"),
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
        self.counted(terms.into_iter(), count, conjunction)
    }

    /// The most that a share can have. It counts the pegs where there could have been more.
    pub(super) fn left(&self, share: &Share) -> String {
        let terms = share.terms().filter(|term| term.most > 0);
        if self.rules.repeats() && terms.clone().any(Term::is_limited) {
            self.counted(terms, |term| term.most, "and")
        } else {
            self.share(terms, |term| term.most)
        }
    }

    fn counted<'a>(
        &self,
        terms: impl Iterator<Item = &'a Term>,
        count: impl Fn(&Term) -> u8,
        conjunction: &str,
    ) -> String {
        let phrase = |term: &Term| match (usize::from(term.skip), usize::from(count(term))) {
            (0, count) => self.pegs(term.color, count),
            (skip, 1) => format!("{} {}", ORDINALS[skip - 1], self.noun(term.color, 1)),
            (_, count) => format!("{} more {}", number(count), self.noun(term.color, count)),
        };
        listed(terms.map(phrase), conjunction)
    }
}

const ORDINALS: [&str; 7] =
    ["a second", "a third", "a fourth", "a fifth", "a sixth", "a seventh", "an eighth"];
