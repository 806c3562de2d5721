//! What pins mean, given the notations that a game's other rows are written in.

use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::table::{NOTATIONS, Term, UNPLACED};
use super::words;
use crate::{Excerpt, ImpossiblePins, Pins, Rules};

/// Why a text is not a reply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePinsError {
    /// No known notation.
    #[error("{0} can't be read as pins. Give black, then white, like \"2 1\" or \"2b1w\".")]
    Unreadable(Excerpt),
    /// Notations disagree on the meaning, and the other rows don't settle it.
    #[error(
        "{text} could mean {one} or {other}. Type \"{} {}\" or \"{} {}\".",
        one.black, one.white, other.black, other.white
    )]
    Ambiguous {
        /// What was typed.
        text: Excerpt,
        /// The more usual meaning.
        one: Pins,
        /// The other one.
        other: Pins,
    },
    /// The pins may count either kind, or both together.
    #[error("{0} doesn't say which pins those are. Give black, then white, like \"2 1\".")]
    Vague(Excerpt),
    /// The pins were understood, but can't occur.
    #[error(transparent)]
    Impossible(#[from] ImpossiblePins),
}

/// The notations that a game's rows have shown so far.
///
/// Pins that are clear by themselves keep their meaning. Others, such as `1B` or `-`, take it
/// from here.
///
/// ```
/// use mastermind_core::{PinNotation, Pins, Rules};
///
/// let mut notation = PinNotation::default();
/// notation.read_pins("1A1B", Rules::STANDARD)?;
/// assert_eq!(notation.read_pins("2B", Rules::STANDARD)?, Pins { black: 0, white: 2 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PinNotation {
    /// A bit for each place in the table.
    shown: u16,
}

/// The pins that some marks stand for in the notation at a place in the table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) notation: usize,
    pub(super) pins: Pins,
}

/// Why marks have no one meaning.
pub(super) enum Doubt {
    Unreadable,
    Vague,
    /// No other row tells which it is.
    Open(Pins, Pins),
    /// Other rows speak for both.
    Conflict(Reading, Reading),
}

impl Doubt {
    pub(super) fn error(self, text: &str) -> ParsePinsError {
        let text = Excerpt::new(text.trim());
        match self {
            Self::Unreadable => ParsePinsError::Unreadable(text),
            Self::Vague => ParsePinsError::Vague(text),
            Self::Open(one, other)
            | Self::Conflict(Reading { pins: one, .. }, Reading { pins: other, .. }) => {
                ParsePinsError::Ambiguous { text, one, other }
            }
        }
    }
}

/// How far marks depend on other rows. Rows are read in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clarity {
    /// They have one meaning.
    Clear,
    /// They have a usual meaning and tell of a notation, as `+---` does.
    Leaning,
    /// They have a usual meaning and tell of nothing, as `1B` and `-` do.
    Usual,
    /// They mean nothing until another row tells.
    Dependent,
}

impl Clarity {
    pub(super) fn of(marks: &Marks, rules: Rules) -> Self {
        let is_tally = matches!(marks, Marks::Tally { .. });
        let is_spaced = matches!(marks, Marks::Tally { spaced: true, .. });
        match *marks.terms() {
            [Term { label: "b", count: 1.. }] if rules.is_digit_game() => Self::Dependent,
            [Term { label: UNPLACED, .. }] => Self::Dependent,
            // These may be a row of holes without pins.
            [Term { label: "-", count }] if is_spaced || usize::from(count) == rules.pegs() => {
                Self::Dependent
            }
            [Term { label: "b" | "–", .. } | Term { label: "-", count: 1 }] => Self::Usual,
            ref terms if is_tally && rival(&readings(marks, rules)).is_some() => {
                if terms.iter().any(|term| term.label == "+") { Self::Leaning } else { Self::Usual }
            }
            _ => Self::Clear,
        }
    }
}

fn readings(marks: &Marks, rules: Rules) -> Vec<Reading> {
    // Two dashes or more are white pins, unless they may be a whole row of empty holes.
    let are_pins = matches!(marks, Marks::Tally { terms, spaced: false }
        if matches!(terms[..], [Term { label: "-", count }] if count > 1 && usize::from(count) != rules.pegs()));
    let notations = NOTATIONS.iter().enumerate();
    notations
        .filter(|(_, notation)| !are_pins || notation.side("-").is_some())
        .filter_map(|(place, notation)| {
            Some(Reading { notation: place, pins: notation.read(marks.terms(), rules.pegs())? })
        })
        .collect()
}

/// A reading that differs from the first.
fn rival(readings: &[Reading]) -> Option<Reading> {
    readings.iter().copied().find(|reading| reading.pins != readings[0].pins)
}

impl PinNotation {
    /// Reads pins in any notation, such as `2 1`, `2b1w`, `BBW`, `2A1B`, `++-` or `none`, and
    /// remembers what they show.
    pub fn read_pins(&mut self, text: &str, rules: Rules) -> Result<Pins, ParsePinsError> {
        let short = (!words::is_too_long(text)).then(|| words::split(&words::plain(text)));
        let marks = short.as_deref().and_then(Marks::read).ok_or(Doubt::Unreadable);
        let mut taught = *self;
        let pins = marks.and_then(|marks| taught.read(&marks, rules));
        let pins = pins.map_err(|doubt| doubt.error(text))?.check(rules)?;
        *self = taught;
        Ok(pins)
    }

    pub(super) fn shows(self, notation: usize) -> bool {
        self.shown & (1 << notation) != 0
    }

    pub(super) fn show(&mut self, notation: usize) {
        self.shown |= 1 << notation;
    }

    pub(super) fn read(&mut self, marks: &Marks, rules: Rules) -> Result<Pins, Doubt> {
        if let Marks::Numbers(black, white) = *marks {
            return Ok(Pins { black, white });
        }
        let all = readings(marks, rules);
        let usual = *all.first().ok_or(Doubt::Unreadable)?;
        let shown: Vec<Reading> = all.iter().copied().filter(|r| self.shows(r.notation)).collect();
        if let Some(other) = rival(&shown) {
            return Err(Doubt::Conflict(shown[0], other));
        }
        let has_label = |term: &Term| NOTATIONS[usual.notation].side(term.label).is_some();
        let is_unread = |place| self.shows(place) && all.iter().all(|r| r.notation != place);
        let reading = match (Clarity::of(marks, rules), shown.first()) {
            _ if matches!(marks.terms(), [Term { label: "–", .. }])
                && (0..NOTATIONS.len()).any(is_unread) =>
            {
                return Err(Doubt::Vague);
            }
            (Clarity::Clear, _) if marks.terms().iter().any(has_label) => usual,
            (_, Some(shown)) => return Ok(shown.pins),
            (Clarity::Leaning, None) => usual,
            (Clarity::Clear | Clarity::Usual, None) => return Ok(usual.pins),
            (Clarity::Dependent, None) => {
                return Err(rival(&all).map_or(Doubt::Vague, |r| Doubt::Open(usual.pins, r.pins)));
            }
        };
        self.show(reading.notation);
        Ok(reading.pins)
    }
}

impl Pins {
    /// Reads pins by themselves, as [`PinNotation::read_pins`] does in a game's first row.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParsePinsError> {
        PinNotation::default().read_pins(text, rules)
    }
}
