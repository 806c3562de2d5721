//! What the colors of somebody's own box are called, and how they look.

mod list;
mod look;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use list::PaletteError;
pub use look::Look;

use crate::{Code, Color, IllegalCode, RuleSettings, Rules};

/// The names and looks of a game's colors. It never changes rules, IDs or statistics.
///
/// It parses from, and displays as, `red,blue,green,yellow,white,k=black` or a range like `A-F`.
///
/// ```
/// use mastermind_core::{Palette, Rules};
///
/// let letters: Palette = "A-F".parse()?;
/// let code = letters.read("cdaa", Rules::CLASSIC)?;
/// assert_eq!((code.to_string(), letters.write(code)), ("3411".into(), "CDAA".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Palette(Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Kind {
    #[default]
    Standard,
    /// The standard colors as a digit game shows them.
    Digits,
    /// Codes are written in digits, by the names' places.
    Names(Arc<[Entry]>),
    /// Codes are written in these symbols, and nothing else stands for a color.
    Symbols(Arc<[Entry]>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Entry {
    name: String,
    symbol: char,
    letter: Option<char>,
    look: Option<Look>,
}

impl Palette {
    /// The colors of the usual box: red, blue, green, yellow, white and black.
    pub fn six_color_box() -> Self {
        "red,blue,green,yellow,white,k=black".parse().expect("the list is valid")
    }

    /// How many colors it has. The default palette serves any number.
    pub fn color_count(&self) -> Option<usize> {
        self.entries().map(<[Entry]>::len)
    }

    /// The palette to show in a game: this one if it has that many colors, else the default.
    /// In a digit game, the default calls its colors by their digits.
    pub fn under(&self, rules: Rules) -> Self {
        match self.color_count() {
            Some(count) if count == rules.colors().len() => self.clone(),
            _ if rules.is_digit_game() => Self(Kind::Digits),
            _ => Self(Kind::Standard),
        }
    }

    /// Whether a color has a name besides its symbol. Digits and ranges have none.
    pub fn has_names(&self) -> bool {
        matches!(self.0, Kind::Standard | Kind::Names(_))
    }

    /// What a sentence calls the color: "red", or its symbol where there are no names.
    pub fn name(&self, color: Color) -> &str {
        match self.entry(color) {
            Some(entry) => &entry.name,
            None if self.0 == Kind::Digits => &"1234567890"[color.index()..=color.index()],
            None => color.name(),
        }
    }

    /// What stands on the peg and in a written code.
    pub fn symbol(&self, color: Color) -> char {
        self.entry(color).map_or(color.digit(), |entry| entry.symbol)
    }

    /// The lower-case letter that is short for the color's name, if it has one to itself.
    pub fn letter(&self, color: Color) -> Option<char> {
        let standard = (self.0 == Kind::Standard).then_some(color.letter());
        self.entry(color).map_or(standard, |entry| entry.letter)
    }

    /// The paint of the peg. Without names there is none, and a peg shows only its symbol.
    pub fn look(&self, color: Color) -> Option<Look> {
        let standard = self.has_names().then_some(color.into());
        self.entry(color).map_or(standard, |entry| entry.look)
    }

    /// A code as its symbols: `6128`, or `CDAA` with a range.
    pub fn write(&self, code: Code) -> String {
        code.pegs().iter().map(|&color| self.symbol(color)).collect()
    }

    /// Why a row of pegs is no code, in this palette's words.
    pub fn explain(&self, error: IllegalCode) -> String {
        match error {
            _ if self.color_count().is_none() => error.to_string(),
            IllegalCode::Length { .. } => error.to_string(),
            IllegalCode::Color { color, last } => format!(
                "{} isn't in this game. Use {} to {}.",
                self.subject(color),
                self.symbol(Color::ALL[0]),
                self.symbol(last)
            ),
            IllegalCode::Repeat(color) => self.explain_repeat(color),
            IllegalCode::RepeatedDigit(digit) => Color::from_digit(digit)
                .map_or_else(|| error.to_string(), |color| self.explain_repeat(color)),
        }
    }

    fn explain_repeat(&self, color: Color) -> String {
        format!("{} is there twice, and this game allows no repeats.", self.subject(color))
    }

    fn subject(&self, color: Color) -> String {
        if self.has_names() {
            format!("Color {} ({})", self.symbol(color), self.name(color))
        } else {
            format!("The {}", self.symbol(color))
        }
    }

    fn entries(&self) -> Option<&[Entry]> {
        match &self.0 {
            Kind::Standard | Kind::Digits => None,
            Kind::Names(entries) | Kind::Symbols(entries) => Some(entries),
        }
    }

    fn entry(&self, color: Color) -> Option<&Entry> {
        self.entries()?.get(color.index())
    }
}

impl RuleSettings {
    /// These settings with the palette's number of colors, which overrides a preset's.
    pub fn with_palette(self, palette: &Palette) -> Result<Self, PaletteError> {
        match (palette.color_count(), self.colors) {
            (Some(listed), Some(asked)) if listed != asked => {
                Err(PaletteError::OtherCount { listed, asked })
            }
            (listed, asked) => Ok(Self { colors: listed.or(asked), ..self }),
        }
    }
}
