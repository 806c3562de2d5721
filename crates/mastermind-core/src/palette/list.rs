//! A palette as text: a list of names or a range of symbols.

use std::fmt;
use std::str::FromStr;

use super::{Entry, Kind, Look, Palette};
use crate::{Color, Excerpt, Rules};

const STANDARD: &str = "standard";
const LONGEST_NAME: usize = 20;

/// Why a text is not a palette, or a palette is not one for a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaletteError {
    /// Too few or too many colors.
    #[error(
        "A palette has {least} to {most} colors, not {0}. List them, like red,blue,green,yellow, or give a \
         range, like A-F.",
        least = Rules::COLORS.start(),
        most = Rules::COLORS.end()
    )]
    Count(usize),
    /// Something that can't be typed as a color.
    #[error("{0} can't be a color's name. A name has 1 to {LONGEST_NAME} letters.")]
    Name(Excerpt),
    /// Something other than one letter before `=`.
    #[error("{0} can't be a color's letter. Give one letter, as in k=black.")]
    Letter(Excerpt),
    /// A name, letter or symbol that two colors have.
    #[error("The palette has {0} twice.")]
    Twice(Excerpt),
    /// A range that runs backward, or from a digit to a letter.
    #[error("{0} isn't a range. Go up from letter to letter or digit to digit, like A-F or 0-5.")]
    Range(Excerpt),
    /// The rules ask for another number of colors.
    #[error("The palette has {listed} colors, but the game has {asked}.")]
    OtherCount {
        /// The palette's colors.
        listed: usize,
        /// The game's colors.
        asked: usize,
    },
}

impl FromStr for Palette {
    type Err = PaletteError;

    fn from_str(text: &str) -> Result<Self, PaletteError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case(STANDARD) {
            return Ok(Self::default());
        }
        if let Some((first, last)) = text.split_once(['-', '–'])
            && let (Some(first), Some(last)) = (only_char(first), only_char(last))
        {
            let range = range(first, last).ok_or(PaletteError::Range(Excerpt::new(text)))?;
            return symbols(&range);
        }
        let items: Vec<&str> = if text.contains(',') {
            text.split_terminator(',').map(str::trim).collect()
        } else {
            text.split_whitespace().collect()
        };
        match items.iter().map(|item| only_char(item)).collect::<Option<Vec<char>>>() {
            Some(list) => symbols(&list),
            None => names(&items),
        }
    }
}

fn only_char(text: &str) -> Option<char> {
    text.trim().parse().ok()
}

fn range(first: char, last: char) -> Option<Vec<char>> {
    let last = if first.is_ascii_uppercase() {
        last.to_ascii_uppercase()
    } else {
        last.to_ascii_lowercase()
    };
    let symbols: Vec<char> =
        (first.is_ascii() && last.is_ascii()).then(|| (first..=last).collect())?;
    (!symbols.is_empty() && symbols.iter().all(char::is_ascii_alphanumeric)).then_some(symbols)
}

fn check_count(count: usize) -> Result<(), PaletteError> {
    if Rules::COLORS.contains(&count) { Ok(()) } else { Err(PaletteError::Count(count)) }
}

fn check_distinct(items: impl Iterator<Item = String>) -> Result<(), PaletteError> {
    let items: Vec<String> = items.collect();
    match (0..items.len()).find(|&place| items[..place].contains(&items[place])) {
        Some(place) => Err(PaletteError::Twice(Excerpt::new(&items[place]))),
        None => Ok(()),
    }
}

fn symbols(list: &[char]) -> Result<Palette, PaletteError> {
    check_count(list.len())?;
    if let Some(odd) = list.iter().find(|symbol| !symbol.is_ascii_alphanumeric()) {
        return Err(PaletteError::Name(Excerpt::new(&odd.to_string())));
    }
    check_distinct(list.iter().map(|symbol| symbol.to_ascii_lowercase().to_string()))?;
    let entry =
        |&symbol: &char| Entry { name: symbol.to_string(), symbol, letter: None, look: None };
    Ok(Palette(Kind::Symbols(list.iter().map(entry).collect())))
}

fn names(items: &[&str]) -> Result<Palette, PaletteError> {
    check_count(items.len())?;
    let items: Vec<_> = items.iter().map(|item| letter_and_name(item)).collect::<Result<_, _>>()?;
    let names: Vec<&str> = items.iter().map(|(_, name)| name.as_str()).collect();
    check_distinct(names.iter().map(|name| name.replace('-', "")))?;
    let one_letter_names = items.iter().filter(|(own, _)| own.is_none()).map(|(_, name)| name);
    let letters = items.iter().filter_map(|&(letter, _)| letter);
    check_distinct(
        letters.chain(one_letter_names.filter_map(|name| only_char(name))).map(String::from),
    )?;

    let claim = |(letter, name): &(Option<char>, String)| letter.or(name.chars().next());
    let entries =
        items.iter().zip(Look::deal(&names)).zip(Color::ALL).map(|((item, look), color)| {
            let is_sole_claim =
                items.iter().filter(|other| claim(other) == claim(item)).count() == 1;
            let letter = if is_sole_claim { claim(item) } else { item.0 };
            Entry { name: item.1.clone(), symbol: color.digit(), letter, look }
        });
    Ok(Palette(Kind::Names(entries.collect())))
}

/// Reads `black` or `k=black`. The words of a name are joined by hyphens.
fn letter_and_name(item: &str) -> Result<(Option<char>, String), PaletteError> {
    let item = item.to_lowercase();
    let (letter, name) = match item.split_once('=') {
        Some((letter, name)) => {
            let valid = only_char(letter).filter(|letter| letter.is_alphabetic());
            (Some(valid.ok_or_else(|| PaletteError::Letter(Excerpt::new(letter)))?), name)
        }
        None => (None, item.as_str()),
    };
    let words: Vec<&str> = name.split([' ', '-', '_']).filter(|word| !word.is_empty()).collect();
    let joined = words.join("-");
    if (1..=LONGEST_NAME).contains(&joined.chars().count())
        && words.iter().all(|word| word.chars().all(char::is_alphabetic))
    {
        Ok((letter, joined))
    } else {
        Err(PaletteError::Name(Excerpt::new(name)))
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(entries) = self.entries() else { return f.write_str(STANDARD) };
        let (first, last) = (entries[0].symbol, entries[entries.len() - 1].symbol);
        if !self.has_names() && (first..=last).eq(entries.iter().map(|entry| entry.symbol)) {
            return write!(f, "{first}-{last}");
        }
        // A letter goes without saying where leaving out all initials would give the same palette.
        let contested = |letter: char| {
            entries.iter().any(|other| other.letter.is_none() && other.name.starts_with(letter))
        };
        let item = |entry: &Entry| match entry.letter {
            Some(letter)
                if !entry.name.starts_with(letter)
                    || contested(letter)
                    || only_char(&entry.name).is_some() =>
            {
                format!("{letter}={}", entry.name)
            }
            _ => entry.name.clone(),
        };
        f.write_str(&entries.iter().map(item).collect::<Vec<_>>().join(","))
    }
}

impl From<Palette> for String {
    fn from(palette: Palette) -> Self {
        palette.to_string()
    }
}

impl TryFrom<String> for Palette {
    type Error = PaletteError;

    fn try_from(text: String) -> Result<Self, PaletteError> {
        text.parse()
    }
}
