//! One clue: perhaps a row number, then the code, then the pins.

use super::code::{Colors, ParseCodeError};
use super::marks::Marks;
use super::pins::{Doubt, ParsePinsError, PinNotation};
use super::printed;
use super::words::{self, Gap, Word};
use crate::{Clue, Code, Palette, Rules};

/// What people call a row, before its number or its code.
pub(super) const ROW_WORDS: [&str; 10] =
    ["guess", "try", "turn", "row", "move", "attempt", "round", "clue", "code", "no"];

/// Why a line is not a clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueError {
    /// The guess is wrong.
    #[error(transparent)]
    Code(#[from] ParseCodeError),
    /// The pins are wrong.
    #[error(transparent)]
    Pins(#[from] ParsePinsError),
    /// Nothing follows the guess, which is given as it is written.
    #[error(
        "The pins are missing. A clue is a code, then black and white, like \"{0} 0 2\" or \
         \"{0} none\"."
    )]
    NoPins(String),
    /// Something other than a row number comes before the guess, which is given as it is written.
    #[error("A clue starts with its code, here {0}, and then gives the pins.")]
    CodeNotFirst(String),
}

/// A clue whose pins may still depend on the other rows.
pub(super) struct Row {
    pub(super) number: Option<usize>,
    pub(super) guess: Code,
    pub(super) marks: Marks,
    /// Whether a dash sets the pins apart from the code.
    is_dashed: bool,
    /// Where a first dash may also be a pin, the marks without it.
    after_dash: Option<Marks>,
    /// The pins, for a message.
    pub(super) text: String,
}

impl Row {
    /// Reads a line. With `numbered`, the column names have promised a row number.
    pub(super) fn read(words: &[Word], colors: &Colors, numbered: bool) -> Result<Self, ClueError> {
        let words = colors.with_names_joined(words);
        let words = unlabeled(&words, colors);
        let Some((number, rest)) = row_number(words, colors, numbered) else {
            return Self::unnumbered(words, colors);
        };
        // In "3,1 BW", the comma sets the first of two pegs apart as it would a row number.
        if !numbered
            && words[1].gap == Gap::Comma
            && colors.rules().pegs() == 2
            && let Ok(row) = Self::unnumbered(words, colors)
        {
            return Ok(row);
        }
        match Self::unnumbered(rest, colors) {
            Ok(row) => Ok(Self { number: Some(number), ..row }),
            // A doubled space may be a slip.
            Err(error) if words[1].gap == Gap::Wide => {
                Self::unnumbered(words, colors).or(Err(error))
            }
            error => error,
        }
    }

    fn unnumbered(words: &[Word], colors: &Colors) -> Result<Self, ClueError> {
        let read = |code_words: usize| {
            let (code, pins) = words.split_at(code_words.min(words.len()));
            Self::with_pins(colors.code(code)?, pins, colors)
        };
        // The code is one word or a word per peg. A word such as "10" can start either.
        let row = match read(1) {
            Err(_) if words.first().is_some_and(|word| colors.is_color(&word.text)) => {
                read(listed_pegs(words, colors))
            }
            row => row,
        };
        row.map_err(|error| {
            let mut runs = words.iter().enumerate().filter(|(_, word)| colors.is_run(word));
            match runs.find_map(|(at, _)| Some((at, colors.code(&words[at..=at]).ok()?))) {
                Some((1.., code)) => ClueError::CodeNotFirst(colors.write(code)),
                _ => error,
            }
        })
    }

    fn with_pins(guess: Code, mut pins: &[Word], colors: &Colors) -> Result<Self, ClueError> {
        let (mut is_dashed, mut after_dash) = (false, None);
        if let [dash, rest @ ..] = pins
            && dash.is(&["-", "–"])
            && dash.gap < Gap::Comma
            && rest.first().is_some_and(|next| matches!(next.gap, Gap::Space | Gap::Wide))
        {
            let are_signs = rest.iter().all(|word| word.is(&["+", "-"]));
            let are_together = rest.len() > 1 && rest[1..].iter().all(|w| w.gap == Gap::Tight);
            if dash.text == "-" && are_signs && !are_together {
                after_dash = Marks::read(rest);
            } else {
                (is_dashed, pins) = (true, rest);
            }
        }
        if pins.is_empty() {
            return Err(ClueError::NoPins(colors.write(guess)));
        }
        let text = words::joined(pins);
        let marks = Marks::read(pins).ok_or_else(|| Doubt::Unreadable.error(&text))?;
        Ok(Self { number: None, guess, marks, is_dashed, after_dash, text })
    }
}

/// Drops the dash that starts `- +` or `- -`, if the rows show that it is a separator.
pub(super) fn drop_dashes<'a>(rows: impl IntoIterator<Item = &'a mut Row>) {
    let rows: Vec<&mut Row> = rows.into_iter().collect();
    let has_plus = |row: &Row| row.marks.terms().iter().any(|term| term.label == "+");
    let is_spaced = |row: &Row| matches!(row.marks, Marks::Tally { spaced: true, .. });
    // Plus signs come first, so a dash before one is no pin, unless others are spaced out too.
    let separates =
        rows.iter().all(|row| row.is_dashed || row.after_dash.is_some() || !is_spaced(row))
            && rows.iter().any(|row| row.is_dashed || (row.after_dash.is_some() && has_plus(row)));
    for row in rows.into_iter().filter(|_| separates) {
        if let Some(marks) = row.after_dash.take() {
            row.marks = marks;
        }
    }
}

/// The line without a bullet or a word such as "Guess" before it.
pub(super) fn unlabeled<'a>(words: &'a [Word], colors: &Colors) -> &'a [Word] {
    let is_label = |word: &&Word| {
        word.is(&["-", "–", "*", "•", "#", "."])
            || (word.is(&ROW_WORDS) && !colors.is_color(&word.text) && !colors.is_code(word))
    };
    &words[words.iter().take_while(is_label).count()..]
}

/// Splits off the first word where it can't be meant as a peg or a code.
fn row_number<'a>(
    words: &'a [Word],
    colors: &Colors,
    promised: bool,
) -> Option<(usize, &'a [Word])> {
    let [first, next, after @ ..] = words else { return None };
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| first.text.strip_suffix(end));
    let number = digits.unwrap_or(&first.text).parse().ok()?;
    let pegs = colors.rules().pegs();
    // As in "3/10:".
    let is_total =
        |word: &Word| pegs > 2 && word.gap == Gap::Comma && word.is_number() && word.length() == 2;
    let rest = match after {
        [_total, rest @ ..] if next.text == "of" => rest,
        [code, ..] if is_total(next) && code.gap == Gap::Bar => after,
        _ => &words[1..],
    };
    let rest = unlabeled(rest, colors);
    let code = rest.first()?;

    let is_short = first.length() < pegs.min(3);
    let is_set_apart = after.first().is_some_and(|third| third.gap < next.gap);
    let is_run = code.length() > 1 && !colors.is_color(&code.text);
    let are_named = rest.len() > pegs
        && rest[..pegs].iter().all(|word| !word.is_number() && colors.is_color(&word.text));
    let is_number = if is_short {
        promised
            || digits.is_some()
            || rest.len() < words.len() - 1
            || is_set_apart
            || is_run
            || are_named
    } else {
        let has_code = if is_run { colors.is_code(code) } else { rest.len() > pegs };
        has_code && (promised || next.gap == Gap::Dot || (is_run && first.length() < pegs))
    };
    is_number.then_some((number, rest))
}

/// How many words a code takes that has a word per peg. Punctuation may show that it is shorter or
/// longer than the rules say, and then its last peg must not pass for a pin, nor a pin for a peg.
fn listed_pegs(words: &[Word], colors: &Colors) -> usize {
    let pegs = colors.rules().pegs();
    let between = words.get(1).map_or(Gap::Space, |second| second.gap).max(Gap::Wide);
    let end = (2..words.len()).find(|&at| words[at].gap > between);
    let is_code_end = |&end: &usize| {
        words[..end].iter().all(|word| colors.is_color(&word.text))
            && Marks::read(&words[end..]).is_some()
    };
    end.filter(is_code_end).unwrap_or(pegs)
}

impl PinNotation {
    /// Reads a code followed by its pins, such as `1122 0 2` or `3. red blue red red -> 2b1w`, and
    /// remembers what the pins show.
    pub fn read_clue(
        &mut self,
        line: &str,
        rules: Rules,
        palette: &Palette,
    ) -> Result<Clue, ClueError> {
        ParseCodeError::check_text(line)?;
        let line = words::plain(line);
        let line = printed::board_row(&line).unwrap_or(line);
        let mut row = Row::read(&words::split(&line), &Colors::new(palette, rules), false)?;
        drop_dashes([&mut row]);
        let mut taught = *self;
        let pins = taught.read(&row.marks, rules).map_err(|doubt| doubt.error(&row.text))?;
        let pins = pins.check(rules).map_err(ParsePinsError::from)?;
        *self = taught;
        Ok(Clue { guess: row.guess, pins })
    }
}

impl Clue {
    /// Reads a clue by itself and in the standard colors, as [`PinNotation::read_clue`] does.
    pub fn parse(line: &str, rules: Rules) -> Result<Self, ClueError> {
        PinNotation::default().read_clue(line, rules, &Palette::default())
    }
}
