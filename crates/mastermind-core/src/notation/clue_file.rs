//! A file of clues, as people write them and as the program exports them.

use std::borrow::Cow;
use std::fmt;

use super::code::{Colors, ParseCodeError};
use super::errors::{ClueFileError, LineProblem};
use super::marks::Marks;
use super::row::{ClueError, ROW_WORDS};
use super::sheet::{Line, Sheet};
use super::{printed, remedy, rules_line, words};
use crate::{Palette, Position, RuleSettings};

/// In place of a code, these would pass for a comment and drop the clue unseen.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
/// Comments above the clues may name the columns, but only so many are looked at.
const MOST_COMMENTS: usize = 100;

/// A position with the palette that it is written in. It displays as a file that reads back alike.
///
/// ```
/// use mastermind_core::{ClueFile, Palette, RuleSettings};
///
/// let text = "guess,white,black\n1122,2,0\n";
/// let file = ClueFile::parse(text, RuleSettings::default(), &Palette::default())?;
/// assert_eq!(file.to_string(), "rules: pegs=4 colors=8 repeats=yes\n1122 0 2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueFile {
    /// The rules and the clues.
    pub position: Position,
    /// The file's own palette, or else the one that it was read with.
    pub palette: Palette,
}

impl ClueFile {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_bytes(
        bytes: &[u8],
        settings: RuleSettings,
        palette: &Palette,
    ) -> Result<Self, ClueFileError> {
        Self::read(&Self::decode(bytes)?, settings, palette)
    }

    /// Reads a file's text. A `rules:` line may add to `settings` and `palette`, but not
    /// contradict them.
    pub fn parse(
        text: &str,
        settings: RuleSettings,
        palette: &Palette,
    ) -> Result<Self, ClueFileError> {
        Self::from_bytes(text.as_bytes(), settings, palette)
    }

    /// Like [`ClueFile::parse`], but a `rules:` line takes the place of `settings`, and of
    /// `palette` unless the file needs that.
    pub fn parse_with_defaults(
        text: &str,
        settings: RuleSettings,
        palette: &Palette,
    ) -> Result<Self, ClueFileError> {
        if text.len() > Self::MAX_BYTES || Source::new(text)?.rules_line.is_none() {
            return Self::parse(text, settings, palette);
        }
        let in_colors = |palette: &Palette| Self::parse(text, RuleSettings::default(), palette);
        in_colors(&Palette::default()).or_else(|error| in_colors(palette).or(Err(error)))
    }

    /// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ClueFileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ClueFileError::TooLarge);
        }
        // The library's tables would weigh down the page, where the browser has decoded the file.
        Ok(cfg_select! {
            target_arch = "wasm32" => String::from_utf8_lossy(bytes),
            _ => encoding_rs::UTF_8.decode(bytes).0,
        })
    }

    fn read(text: &str, settings: RuleSettings, palette: &Palette) -> Result<Self, ClueFileError> {
        let source = Source::new(text)?;
        source
            .read(settings, palette)
            .map(|(file, _)| file)
            .map_err(|error| remedy::add(error, &source, settings, palette))
    }
}

/// A file as far as it can be read without knowing the rules.
pub(super) struct Source<'a> {
    pub(super) lines: Vec<Line>,
    /// With its number, and as written.
    rules_line: Option<(usize, &'a str)>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Result<Self, ClueFileError> {
        let mut source = Self { lines: Vec::new(), rules_line: None };
        let mut numbered_comments = Vec::new();
        let mut comments = 0;
        for (raw, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let mut cells = raw.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"']));
            if let Some(error) =
                cells.find_map(|cell| SPREADSHEET_ERRORS.into_iter().find(|&e| cell.starts_with(e)))
            {
                return Err(LineProblem::SpreadsheetError(error).at(number));
            }
            if raw.trim().is_empty() {
                continue;
            }
            let whole = words::plain(raw);
            let text = uncommented(&whole);
            if words::is_too_long(text) {
                return Err(LineProblem::from(ClueError::from(ParseCodeError::TooLong)).at(number));
            }
            let line = Line::new(number, &whole, text);
            if rules_line::is_rules_line(&line.words) {
                let raw = raw.split('#').next().unwrap_or_default();
                if source.rules_line.replace((number, raw)).is_some() {
                    return Err(LineProblem::LateRules.at(number));
                }
            } else if line.words.is_empty() {
                if is_numbered(&whole, numbered_comments.len() + 1) {
                    numbered_comments.push(Line::new(number, &whole, &whole));
                }
                comments += 1;
                if comments > MOST_COMMENTS || words::is_too_long(&whole) {
                    continue;
                }
            }
            source.lines.push(line);
        }
        // A file of nothing but "#1 1122 0 2" and so on has row numbers, not comments.
        let has_digit = |line: &Line| line.text.contains(|c: char| c.is_ascii_digit());
        let mut others = source.lines.iter().filter(|line| !rules_line::is_rules_line(&line.words));
        if let Some(first) = numbered_comments.first().map(|line| line.number)
            && !others
                .any(|line| !line.words.is_empty() && (line.number > first || has_digit(line)))
        {
            source.lines.retain(|line| line.number < first);
            source.lines.append(&mut numbered_comments);
        }
        Ok(source)
    }

    /// The file, and the numbers of the lines that have its clues.
    pub(super) fn read(
        &self,
        settings: RuleSettings,
        palette: &Palette,
    ) -> Result<(ClueFile, Vec<usize>), ClueFileError> {
        let (mut settings, mut palette) = (settings.with_palette(palette)?, palette.clone());
        let mut position = match self.rules_line {
            Some((number, line)) => rules_line::apply(line, &mut settings, &mut palette)
                .and_then(|()| Ok(settings.position()?))
                .map_err(|problem| problem.at(number))?,
            None => settings.position()?,
        };
        let colors = Colors::new(&palette, position.rules());
        let clues = Sheet::read(&self.lines, &colors)?.clues()?;
        for &(line, clue) in &clues {
            position.push(clue).map_err(|error| LineProblem::from(error).at(line))?;
        }
        Ok((ClueFile { position, palette }, clues.into_iter().map(|(line, _)| line).collect()))
    }
}

impl Line {
    fn new(number: usize, whole: &str, text: &str) -> Self {
        let text = printed::board_row(text).unwrap_or_else(|| text.to_owned());
        let mut words = words::split(&text);
        let is_ruling = |sign: char| "-–+*_~.".contains(sign) || ('─'..='╿').contains(&sign);
        if words.iter().all(|word| word.text.chars().all(is_ruling)) {
            words.clear();
        }
        Self { number, whole: whole.to_owned(), text, words }
    }
}

/// The line up to its `#`, but for that of "Guess #3".
fn uncommented(line: &str) -> &str {
    let numbers_row = |at: usize| {
        ROW_WORDS.contains(&line[..at].trim())
            && line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let start = line.match_indices('#').map(|(at, _)| at).find(|&at| !numbers_row(at));
    &line[..start.unwrap_or(line.len())]
}

/// Whether the line is like `#3: 1122 0 2`, with this number.
fn is_numbered(line: &str, number: usize) -> bool {
    let rest = line.trim_start().strip_prefix(&format!("#{number}"));
    rest.is_some_and(|rest| {
        let words = words::split(rest);
        rest.starts_with([' ', ':', '.', ')', '\t'])
            && !words::is_too_long(rest)
            && words.first().is_some_and(|word| word.length() > 1 || !rest.starts_with(' '))
            && (1..words.len()).any(|from| Marks::read(&words[from..]).is_some())
    })
}

impl fmt::Display for ClueFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.position.rules();
        let palette = self.palette.under(rules);
        write!(f, "rules: pegs={} colors={}", rules.pegs(), rules.colors().len())?;
        if self.position.is_limited() {
            write!(f, " turns={}", rules.turns())?;
        }
        write!(f, " repeats={}", if rules.repeats() { "yes" } else { "no" })?;
        if rules.is_hard() {
            f.write_str(" hard=yes")?;
        }
        if palette.color_count().is_some() {
            write!(f, " palette={palette}")?;
        }
        writeln!(f)?;
        self.position.clues().iter().try_for_each(|clue| {
            writeln!(f, "{} {} {}", palette.write(clue.guess), clue.pins.black, clue.pins.white)
        })
    }
}
