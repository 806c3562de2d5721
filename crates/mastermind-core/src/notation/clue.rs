use super::code::Colors;
use super::{ParseCodeError, ParsePinsError, words};
use crate::{Clue, Code, Pins, Rules};

/// Why a line is not a clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueError {
    /// The guess is wrong.
    #[error(transparent)]
    Code(#[from] ParseCodeError),
    /// The pins are wrong.
    #[error(transparent)]
    Pins(#[from] ParsePinsError),
    /// Nothing follows the guess.
    #[error("The pins are missing. A clue is a code, then black and white, like \"{0} 0 2\".")]
    NoPins(Code),
    /// Something comes before the guess, such as a row number.
    #[error("A clue starts with its code, here {0}, and then gives the pins.")]
    CodeNotFirst(Code),
}

impl Clue {
    /// Reads a code followed by its pins: `1122 0 2`, `red blue green yellow: 2b1w`.
    pub fn parse(line: &str, rules: Rules) -> Result<Self, ClueError> {
        let words: Vec<&str> = words(line).collect();
        let read = |code_words: usize| {
            let (guess, pins) = words.split_at(code_words.min(words.len()));
            let guess = Code::parse(&guess.join(" "), rules)?;
            if pins.is_empty() {
                return Err(ClueError::NoPins(guess));
            }
            Ok(Self { guess, pins: Pins::parse(&pins.join(" "), rules)? })
        };
        // The code is one word or a word per peg. A word such as "10" can start either.
        match read(1) {
            Err(_) if words.first().is_some_and(|word| is_color(word, rules)) => read(rules.pegs())
                .map_err(|error| {
                    let is_run = |word: &&&str| word.len() == rules.pegs();
                    let later =
                        words.iter().filter(is_run).find_map(|word| Code::parse(word, rules).ok());
                    later.map_or(error, ClueError::CodeNotFirst)
                }),
            clue => clue,
        }
    }
}

fn is_color(word: &str, rules: Rules) -> bool {
    Colors::new(&Default::default(), rules).is_color(&word.to_lowercase())
}

/// Whether a line that is no clue was likely meant as one, rather than as a title or header.
pub(super) fn looks_like_clue(line: &str, rules: Rules) -> bool {
    const COLUMN_NAMES: [&str; 6] = ["guess", "code", "peg", "row", "turn", "move"];
    const MOST_PIN_WORDS: usize = 4;

    let line = line.to_lowercase();
    let words: Vec<&str> = words(&line).collect();
    let Some(first) = words.first() else { return false };
    let digits = first.chars().filter(char::is_ascii_digit).count();
    let starts_like_code = 2 * digits >= first.chars().count()
        || (first.len() + 1 >= rules.pegs()
            && first.chars().all(|symbol| is_color(&symbol.to_string(), rules)))
        || words.iter().take(rules.pegs()).filter(|word| is_color(word, rules)).count() > 1;
    let ends_like_pins =
        (words.len().saturating_sub(MOST_PIN_WORDS).max(1)..words.len()).any(|from| {
            let pins = Pins::parse(&words[from..].join(" "), rules);
            !matches!(pins, Err(ParsePinsError::Unreadable(_)))
        });
    // "guess, b, w" ends like pins too.
    let is_header = COLUMN_NAMES.iter().any(|name| first.starts_with(name))
        && !words.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    !is_header && (starts_like_code || ends_like_pins)
}
