use std::fmt;

use super::clue::looks_like_clue;
use super::{ClueError, words};
use crate::{Clue, Excerpt, Position, RuleSettings, Rules, RulesError};

/// In place of a code, these would pass for a comment and drop the clue unseen.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Why a clue file can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClueFileError {
    /// More than [`Position::MAX_FILE_BYTES`].
    #[error("A clue file can be at most 1 MiB.")]
    TooLarge,
    /// The caller's settings are no game.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// One line is at fault.
    #[error("Line {line}: {problem}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        problem: LineProblem,
    },
}

/// What is wrong with a line of a clue file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineProblem {
    #[error(transparent)]
    Clue(#[from] ClueError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0} isn't a rule. Write \"rules: pegs=4 colors=6 turns=10 repeats=yes\".")]
    UnknownRule(Excerpt),
    #[error("The file says {0}={1}, which contradicts the options given.")]
    Contradiction(String, String),
    #[error("The rules must be given once, above the clues.")]
    LateRules,
    #[error("The spreadsheet has the error {0} where a code should be.")]
    SpreadsheetError(&'static str),
    #[error(transparent)]
    Position(#[from] crate::PositionError),
}

impl Position {
    /// The largest clue file that is read.
    pub const MAX_FILE_BYTES: usize = 1 << 20;

    /// Reads a clue file. A `rules:` line in it may add to `settings`, but not contradict them.
    pub fn parse(text: &str, settings: RuleSettings) -> Result<Self, ClueFileError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(ClueFileError::TooLarge);
        }
        let mut file = settings.position()?;
        let mut has_rules = false;
        let mut title = None;
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let at_line = |problem| ClueFileError::Line { line: number, problem };
            if let Some(error) = SPREADSHEET_ERRORS.iter().find(|&error| line.starts_with(error)) {
                return Err(at_line(LineProblem::SpreadsheetError(error)));
            }
            let line = line.split('#').next().unwrap_or_default();
            let Some(first) = words(line).next() else { continue };
            if first.eq_ignore_ascii_case("rules") {
                if has_rules || !file.clues().is_empty() {
                    return Err(at_line(LineProblem::LateRules));
                }
                file = Self::from_rules_line(line, settings).map_err(at_line)?;
                (has_rules, title) = (true, None);
                continue;
            }
            match Clue::parse(line, file.rules()) {
                Ok(clue) => file.push(clue).map_err(|e| at_line(e.into()))?,
                Err(error) if file.clues().is_empty() && !looks_like_clue(line, file.rules()) => {
                    title.get_or_insert(at_line(error.into()));
                }
                Err(error) => return Err(at_line(error.into())),
            }
        }
        match title {
            // With no clue below it, the text is more likely the wrong file than a title.
            Some(error) if file.clues().is_empty() => Err(error),
            _ => Ok(file),
        }
    }

    fn from_rules_line(line: &str, mut settings: RuleSettings) -> Result<Self, LineProblem> {
        /// Sets a field, and tells whether that agrees with what it or the preset said before.
        fn set<T: Copy + Eq>(field: &mut Option<T>, preset: Option<T>, value: T) -> bool {
            field.replace(value).or(preset).is_none_or(|before| before == value)
        }

        let preset = settings.preset.map(|preset| preset.rules());
        let line = line.to_lowercase();
        let mut words = words(&line).skip(1);
        while let Some(name) = words.next() {
            let value = words.next().unwrap_or_default();
            let agrees = match (name, value.parse()) {
                ("pegs", Ok(pegs)) => set(&mut settings.pegs, preset.map(Rules::pegs), pegs),
                ("colors" | "colours", Ok(colors)) => {
                    set(&mut settings.colors, preset.map(|rules| rules.colors().len()), colors)
                }
                ("turns", Ok(turns)) => set(&mut settings.turns, None, turns),
                ("repeats", _) if matches!(value, "yes" | "no") => {
                    set(&mut settings.repeats, preset.map(Rules::repeats), value == "yes")
                }
                _ => {
                    return Err(LineProblem::UnknownRule(Excerpt::new(&format!("{name}={value}"))));
                }
            };
            if !agrees {
                return Err(LineProblem::Contradiction(name.to_owned(), value.to_owned()));
            }
        }
        Ok(settings.position()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        write!(f, "rules: pegs={} colors={}", rules.pegs(), rules.colors().len())?;
        if self.is_limited() {
            write!(f, " turns={}", rules.turns())?;
        }
        writeln!(f, " repeats={}", if rules.repeats() { "yes" } else { "no" })?;
        self.clues().iter().try_for_each(|clue| writeln!(f, "{clue}"))
    }
}
