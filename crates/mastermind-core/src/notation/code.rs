//! Codes as digits, letters or names.

use super::words::{self, Gap, LONGEST_LINE, Word};
use crate::{Code, Color, Excerpt, IllegalCode, Palette, Rules, grouped, listed};

/// Why a text is not a code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseCodeError {
    /// The text came from bytes that were not UTF-8.
    #[error("That isn't readable text (UTF-8).")]
    NotText,
    /// Far more text than any code or clue has.
    #[error("That is too long: a clue has at most {} characters.", grouped(LONGEST_LINE))]
    TooLong,
    /// A word or letter that is no color.
    #[error("{word} isn't a color. Use {choices}.")]
    Unknown {
        /// What was typed.
        word: Excerpt,
        /// What would do.
        choices: String,
    },
    /// The start of several names.
    #[error("{word} could be {names}. Use {choices}.")]
    Ambiguous {
        /// What was typed.
        word: Excerpt,
        /// The names that start so.
        names: String,
        /// What tells them apart.
        choices: String,
    },
    /// The colors were understood, but the rules don't allow them.
    #[error("{message}")]
    Illegal {
        /// The rule that the pegs break.
        cause: IllegalCode,
        /// The same in the palette's words.
        message: String,
    },
}

impl ParseCodeError {
    pub(super) fn check_text(text: &str) -> Result<(), Self> {
        if words::is_too_long(text) {
            Err(Self::TooLong)
        } else if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            Err(Self::NotText)
        } else {
            Ok(())
        }
    }
}

impl Code {
    /// Reads a code as digits, letters or names: `6128`, `6 1 2 8`, `rbgy`, `Red, Blue, gr, ye`.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParseCodeError> {
        Palette::default().read(text, rules)
    }
}

impl Palette {
    /// Reads a code in this palette's symbols, letters or names, as [`Code::parse`] does.
    pub fn read(&self, text: &str, rules: Rules) -> Result<Code, ParseCodeError> {
        ParseCodeError::check_text(text)?;
        let colors = Colors::new(self, rules);
        let mut words = words::split(&words::plain(text));
        words.retain(|word| !word.is(&["-", "–"]));
        colors.code(&colors.with_names_joined(&words))
    }

    /// Reads any number of a game's colors, written as in a code.
    pub fn read_colors(&self, text: &str, rules: Rules) -> Result<Vec<Color>, ParseCodeError> {
        ParseCodeError::check_text(text)?;
        let colors = Colors::new(self, rules);
        let mut all = Vec::new();
        for word in colors.with_names_joined(&words::split(&words::plain(text))) {
            all.extend(
                colors
                    .color(&word.text)
                    .map_or_else(|_| colors.run(&word.text), |one| Ok(vec![one]))?,
            );
        }
        match (all.iter().max(), rules.colors().last()) {
            (Some(&color), Some(&last)) if color > last => {
                Err(colors.illegal(IllegalCode::Color { color, last }))
            }
            _ => Ok(all),
        }
    }
}

/// Reads the colors of one game. All text is in lower case.
pub(super) struct Colors {
    palette: Palette,
    rules: Rules,
}

impl Colors {
    pub(super) fn new(palette: &Palette, rules: Rules) -> Self {
        // A digit game shows no names, but takes them.
        let is_own = palette.color_count() == Some(rules.colors().len());
        Self { palette: if is_own { palette.clone() } else { Palette::default() }, rules }
    }

    /// Those that have a name. Whether one is in play is left to the rules.
    fn known(&self) -> impl Iterator<Item = Color> + Clone {
        Color::ALL.into_iter().take(self.palette.color_count().unwrap_or(Color::ALL.len()))
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn write(&self, code: Code) -> String {
        self.palette.write(code)
    }

    /// Makes one word of each name that has several.
    pub(super) fn with_names_joined(&self, words: &[Word]) -> Vec<Word> {
        let mut words = words.to_vec();
        let names = self.known().map(|color| self.palette.name(color));
        for name in names.filter(|name| name.contains('-')) {
            let parts: Vec<&str> = name.split('-').collect();
            let spells = |run: &[Word]| {
                run.iter().map(|word| &word.text).eq(&parts)
                    && run[1..].iter().all(|word| word.gap <= Gap::Space)
            };
            while let Some(at) = words.windows(parts.len()).position(spells) {
                words[at].text = parts.concat();
                words.drain(at + 1..at + parts.len());
            }
        }
        words
    }

    /// The colors that a word could stand for.
    fn meanings(&self, word: &str) -> Vec<Color> {
        let palette = &self.palette;
        let word = if word == "10" && palette.has_names() { "0" } else { word };
        let is = |symbol: char| word.chars().eq([symbol.to_ascii_lowercase()]);
        let name = |color| palette.name(color).chars().filter(|&c| c != '-');
        let exact = self.known().find(|&color| {
            is(palette.symbol(color))
                || palette.letter(color).is_some_and(is)
                || name(color).eq(word.chars())
        });
        if exact.is_some() {
            return exact.into_iter().collect();
        }
        let length = word.chars().count();
        let mut started: Vec<Color> =
            self.known().filter(|&color| name(color).take(length).eq(word.chars())).collect();
        let in_play = started.iter().filter(|color| self.rules.colors().contains(color)).count();
        started.truncate(in_play.max(1));
        started
    }

    pub(super) fn is_color(&self, word: &str) -> bool {
        !self.meanings(word).is_empty()
    }

    /// Whether the word has a character per peg, and is no color's name.
    pub(super) fn is_run(&self, word: &Word) -> bool {
        word.length() == self.rules.pegs() && !self.is_color(&word.text)
    }

    /// Whether the word is a whole code, but perhaps for a color that isn't in play or is repeated.
    pub(super) fn is_code(&self, word: &Word) -> bool {
        self.is_run(word) && self.run(&word.text).is_ok()
    }

    fn color(&self, word: &str) -> Result<Color, ParseCodeError> {
        let palette = &self.palette;
        match self.meanings(word)[..] {
            [color] => Ok(color),
            [] => {
                Err(ParseCodeError::Unknown { word: Excerpt::new(word), choices: self.choices() })
            }
            ref several => {
                let short = |&color: &Color| {
                    let short = palette.letter(color).unwrap_or(palette.symbol(color));
                    format!("{short} for {}", palette.name(color))
                };
                Err(ParseCodeError::Ambiguous {
                    word: Excerpt::new(word),
                    names: listed(several.iter().map(|&color| palette.name(color)), "or"),
                    choices: listed(several.iter().map(short), "and"),
                })
            }
        }
    }

    fn choices(&self) -> String {
        let in_play = self.rules.colors();
        if !self.palette.has_names() {
            return listed(in_play.iter().map(|&color| self.palette.symbol(color)), "or");
        }
        let last =
            if in_play.len() == 10 { "9 and 0".to_owned() } else { in_play.len().to_string() };
        format!("the digits 1 to {last} or the colors' names")
    }

    /// Reads a word per peg, or one word with a character per peg.
    pub(super) fn code(&self, words: &[Word]) -> Result<Code, ParseCodeError> {
        let pegs = match words {
            [word] => self.run(&word.text)?,
            list => list.iter().map(|word| self.color(&word.text)).collect::<Result<_, _>>()?,
        };
        self.rules.code(&pegs).map_err(|cause| self.illegal(cause))
    }

    fn illegal(&self, cause: IllegalCode) -> ParseCodeError {
        ParseCodeError::Illegal { cause, message: self.palette.explain(cause) }
    }

    fn run(&self, word: &str) -> Result<Vec<Color>, ParseCodeError> {
        let pegs = || word.chars().map(|symbol| self.color(symbol.encode_utf8(&mut [0; 4])));
        pegs().collect::<Result<_, _>>().or_else(|error| {
            // Blame a word as a whole, but in a code with one slip, blame the slip.
            let is_slip = word.chars().count() == self.rules.pegs()
                && pegs().filter(Result::is_err).count() < 2;
            match self.color(word) {
                Ok(named) => Ok(vec![named]),
                Err(_) if is_slip || matches!(error, ParseCodeError::Ambiguous { .. }) => {
                    Err(error)
                }
                Err(whole) => Err(whole),
            }
        })
    }
}
