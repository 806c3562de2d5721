use super::words;
use crate::{Code, Color, Excerpt, IllegalCode, Rules};

/// Why a text is not a code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseCodeError {
    /// The text came from bytes that were not UTF-8.
    #[error("That isn't readable text (UTF-8).")]
    NotText,
    /// A word or letter that is no color.
    #[error("{word} isn't a color. Use the digits 1 to {} or the colors' names.", match last {
        Color::Maroon => "9 and 0".to_owned(),
        last => last.digit().to_string(),
    })]
    Unknown {
        /// What was typed.
        word: Excerpt,
        /// The game's last color.
        last: Color,
    },
    /// The letter `p`, where both colors that start with it are in play.
    #[error("\"p\" could be pink or purple. Use k for pink and u for purple.")]
    Ambiguous,
    /// The colors were understood, but the rules don't allow them.
    #[error(transparent)]
    Illegal(#[from] IllegalCode),
}

impl Code {
    /// Reads a code as digits, letters or names: `6128`, `6 1 2 8`, `rbgy`, `Red, Blue, gr, ye`.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParseCodeError> {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(ParseCodeError::NotText);
        }
        let text = text.to_lowercase().replace('-', " ");
        let pegs = match words(&text).collect::<Vec<_>>()[..] {
            [word] => run_of_colors(word, rules)?,
            ref list => list.iter().map(|word| color(word, rules)).collect::<Result<_, _>>()?,
        };
        Ok(rules.code(&pegs)?)
    }
}

/// Reads a word with one character per peg.
fn run_of_colors(word: &str, rules: Rules) -> Result<Vec<Color>, ParseCodeError> {
    let pegs = word.chars().map(|symbol| color(symbol.encode_utf8(&mut [0; 4]), rules));
    pegs.collect::<Result<_, _>>().or_else(|error| {
        // Blame a word as a whole, but in a code with one slip, blame the slip.
        let is_slip = word.chars().count() == rules.pegs()
            && word.chars().filter(|symbol| color(&symbol.to_string(), rules).is_err()).count() < 2;
        match color(word, rules) {
            Ok(named) => Ok(vec![named]),
            Err(_) if is_slip || error == ParseCodeError::Ambiguous => Err(error),
            Err(whole) => Err(whole),
        }
    })
}

/// Reads one color, in lower case. Whether it is in play is left to the rules.
pub(super) fn color(word: &str, rules: Rules) -> Result<Color, ParseCodeError> {
    if word == "p" && rules.colors().contains(&Color::Purple) {
        return Err(ParseCodeError::Ambiguous);
    }
    let word = if word == "10" { "0" } else { word };
    let is = |symbol: char| word.chars().eq([symbol]);
    let known =
        |color: &Color| is(color.digit()) || is(color.letter()) || color.name().starts_with(word);
    Color::ALL.into_iter().find(known).ok_or_else(|| ParseCodeError::Unknown {
        word: Excerpt::new(word),
        last: Color::ALL[rules.colors().len() - 1],
    })
}
