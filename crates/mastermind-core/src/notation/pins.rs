use super::words;
use crate::{Excerpt, ImpossiblePins, Pins, Rules};

/// Why a text is not a reply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePinsError {
    /// No known notation.
    #[error("{0} can't be read as pins. Give black, then white, like \"2 1\" or \"2b1w\".")]
    Unreadable(Excerpt),
    /// A lone `B` in Bulls and Cows, where notations disagree on its meaning.
    #[error(
        "\"{0}B\" could mean {0} in place (bulls) or {0} misplaced (as in 0A{0}B). \
         Type \"{0} 0\" or \"0 {0}\"."
    )]
    Ambiguous(u8),
    /// The pins were understood, but can't occur.
    #[error(transparent)]
    Impossible(#[from] ImpossiblePins),
}

/// A count and the word after it, which may be empty.
type Term<'a> = (u8, &'a str);

impl Pins {
    /// Reads pins: `2 1`, `2b1w`, `2 black 1 white`, `BBW`, `2 bulls 1 cow`, `2A1B` or `none`.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParsePinsError> {
        let plain = words(&text.to_lowercase()).collect::<Vec<_>>().join(" ");
        let pins = match terms(&plain).as_deref() {
            _ if matches!(plain.as_str(), "none" | "-") => Some(Self::default()),
            Some(&[(count @ 1.., "b")]) if rules.is_digit_game() => {
                return Err(ParsePinsError::Ambiguous(count));
            }
            Some(&[(black, ""), (white, "")]) => Some(Self { black, white }),
            Some(terms) => labeled(terms),
            None => tally(&plain),
        };
        Ok(pins
            .ok_or_else(|| ParsePinsError::Unreadable(Excerpt::new(text.trim())))?
            .check(rules)?)
    }
}

/// Splits "2 black 1w" into its terms, if it consists of them.
fn terms(mut text: &str) -> Option<Vec<Term<'_>>> {
    let mut terms = Vec::new();
    while !text.is_empty() {
        let (count, rest) = split_while(text, char::is_ascii_digit);
        let (label, rest) = split_while(rest, char::is_ascii_alphabetic);
        terms.push((count.parse().ok()?, label));
        text = rest.strip_prefix("and ").unwrap_or(rest);
    }
    (!terms.is_empty()).then_some(terms)
}

fn split_while(text: &str, belongs: fn(&char) -> bool) -> (&str, &str) {
    let (head, rest) = text.split_at(text.find(|c| !belongs(&c)).unwrap_or(text.len()));
    (head, rest.trim_start())
}

/// Reads counts that say which pins they count, each kind at most once.
fn labeled(terms: &[Term<'_>]) -> Option<Pins> {
    let beside_a = terms.iter().any(|&(_, label)| label == "a");
    let (mut black, mut white) = (None, None);
    for &(count, label) in terms {
        let kind = match label {
            "b" if beside_a => &mut white,
            "a" | "b" | "black" | "blacks" | "bull" | "bulls" => &mut black,
            "w" | "c" | "white" | "whites" | "cow" | "cows" => &mut white,
            _ => return None,
        };
        if kind.replace(count).is_some() {
            return None;
        }
    }
    Some(Pins { black: black.unwrap_or(0), white: white.unwrap_or(0) })
}

/// Reads a letter per pin.
fn tally(text: &str) -> Option<Pins> {
    let count = |letter| u8::try_from(text.matches(letter).count()).ok();
    let only_pins = !text.is_empty() && text.chars().all(|c| "bw ".contains(c));
    only_pins.then_some(Pins { black: count('b')?, white: count('w')? })
}
