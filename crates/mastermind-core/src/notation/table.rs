//! The ways in which people write pins.

use crate::Pins;

/// What a label counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    /// Pegs in the right place.
    Right,
    /// Pegs in the wrong place.
    Wrong,
}

/// One way to write pins. Its labels are in lower case and singular.
pub(super) struct Notation {
    right: &'static [&'static str],
    wrong: &'static [&'static str],
}

/// Where nothing else decides, the first notation that can read a row does. A stored game refers
/// to these by their places, so new ones go at the end.
pub(super) const NOTATIONS: [Notation; 15] = [
    Notation { right: &["b", "black"], wrong: &["w", "white"] },
    Notation { right: &["r", "red"], wrong: &["w", "white"] },
    Notation { right: &["b", "bull"], wrong: &["c", "cow"] },
    Notation { right: &["a"], wrong: &["b"] },
    Notation { right: &["h", "hit"], wrong: &["b", "blow"] },
    Notation { right: &["s", "strike"], wrong: &["b", "ball"] },
    Notation { right: &["+"], wrong: &["-"] },
    Notation { right: &["+"], wrong: &["o"] },
    Notation {
        right: &["x", "×", "●", "•", "⬤", "■"], wrong: &["o", "○", "◦", "◯", "□"]
    },
    Notation {
        right: &[
            "exact",
            "perfect",
            "full",
            "right place",
            "well placed",
            "right placed",
            UNPLACED,
        ],
        wrong: &["misplaced", "partial", "inexact", "near", "close", "wrong place", "wrong placed"],
    },
    Notation { right: &["schwarz", "schwarze"], wrong: &["weiß", "weiße", "weiss", "weisse"] },
    Notation { right: &["noir", "rouge", "bien placé"], wrong: &["blanc", "mal placé"] },
    Notation { right: &["negro", "negra", "toro"], wrong: &["blanco", "blanca", "vaca"] },
    Notation { right: &["nero", "neri"], wrong: &["bianco", "bianchi"] },
    Notation { right: &["zwart", "zwarte"], wrong: &["wit", "witte"] },
];

/// "2 right" says nothing of the place, so by itself it may count all pegs of a right color.
pub(super) const UNPLACED: &str = "right";

/// Signs for a hole with no pin.
pub(super) const BLANKS: [&str; 4] = [".", "·", "_", "–"];

/// How many pins a row gives with one label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub(super) label: &'static str,
    pub(super) count: u8,
}

impl Notation {
    pub(super) fn side(&self, label: &str) -> Option<Side> {
        let right = self.right.contains(&label).then_some(Side::Right);
        right.or(self.wrong.contains(&label).then_some(Side::Wrong))
    }

    /// The pins that the terms stand for, if they are in this notation.
    pub(super) fn read(&self, terms: &[Term], pegs: usize) -> Option<Pins> {
        let has_plus = terms.iter().any(|term| term.label == "+");
        let fills_row = terms.iter().map(|term| usize::from(term.count)).sum::<usize>() == pegs;
        let (mut black, mut white) = (None, None);
        for &Term { label, count } in terms {
            let slot = match self.side(label) {
                Some(Side::Right) => &mut black,
                Some(Side::Wrong) => &mut white,
                // A word processor makes a long dash of one hyphen or of two.
                None if label == "–" && self.side("-").is_some() => return None,
                None if label == "-" && (fills_row || !has_plus) => continue,
                None if BLANKS.contains(&label) => continue,
                None => return None,
            };
            if slot.replace(count).is_some() {
                return None;
            }
        }
        Some(Pins { black: black.unwrap_or(0), white: white.unwrap_or(0) })
    }
}

/// The table's own copy of a label or blank.
pub(super) fn label(word: &str) -> Option<&'static str> {
    let labels = NOTATIONS.iter().flat_map(|notation| notation.right.iter().chain(notation.wrong));
    labels.chain(&BLANKS).copied().find(|&label| label == word)
}

/// The label that these words spell, also in the plural or as in "correct position".
pub(super) fn phrase(words: &[&str]) -> Option<&'static str> {
    let usual = |word| match word {
        "correct" | "correctly" => "right",
        "incorrect" | "incorrectly" | "wrongly" => "wrong",
        "position" | "positions" | "pos" | "spot" | "location" | "places" => "place",
        "placés" => "placé",
        other => other,
    };
    match *words {
        [word] => {
            label(usual(word)).or_else(|| label(word.strip_suffix('s')?).filter(|l| l.len() > 2))
        }
        [first, second] => label(&format!("{} {}", usual(first), usual(second))),
        _ => None,
    }
}
