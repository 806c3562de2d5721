//! The lines of a clue file, read under one choice of rules.

use super::code::{Colors, ParseCodeError};
use super::columns::{self, Columns, Order};
use super::errors::{ClueFileError, LineProblem};
use super::marks::Marks;
use super::pins::{Clarity, Doubt, ParsePinsError, PinNotation};
use super::row::{self, ClueError, Row};
use super::table::NOTATIONS;
use super::words::{self, Word};
use super::{printed, rules_line, title};
use crate::{Clue, Excerpt, Pins, Position, PositionError, RuleSettings, Rules};

/// Past this many lines of text without a clue, it is the wrong file.
const MOST_TITLES: usize = 100;

/// A line that isn't blank.
pub(super) struct Line {
    /// Counted from 1.
    pub(super) number: usize,
    /// In [`words::plain`] form, with its comment.
    pub(super) whole: String,
    /// The same without.
    pub(super) text: String,
    pub(super) words: Vec<Word>,
}

/// The rows of a file, and what the lines above them say.
pub(super) struct Sheet<'a> {
    colors: &'a Colors,
    /// Each with the number of its line.
    rows: Vec<(usize, Row)>,
    columns: Columns,
    /// The line that has the column names, or the title that leaves their order in doubt.
    columns_line: usize,
    /// The lines that were skipped as text.
    titles: Vec<&'a Line>,
    is_review: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(lines: &'a [Line], colors: &'a Colors) -> Result<Self, ClueFileError> {
        let mut sheet = Self {
            colors,
            rows: Vec::new(),
            columns: Columns::default(),
            columns_line: 0,
            titles: Vec::new(),
            is_review: false,
        };
        for line in lines {
            sheet.add(line).map_err(|problem| problem.at(line.number))?;
            if sheet.titles.len() > MOST_TITLES {
                break;
            }
        }
        match sheet.titles.first() {
            // With no clue below it, the text is more likely the wrong file than a title.
            Some(title) if sheet.rows.is_empty() => {
                Err(LineProblem::NoClue(Excerpt::new(title.text.trim())).at(title.number))
            }
            _ => Ok(sheet),
        }
    }

    fn add(&mut self, line: &'a Line) -> Result<(), LineProblem> {
        if rules_line::is_rules_line(&line.words) {
            return if self.rows.is_empty() { Ok(()) } else { Err(LineProblem::LateRules) };
        }
        let remade = match printed::review_row(&line.text) {
            None if self.is_review => return Ok(()),
            Some(row) if self.is_review => Some(row),
            _ => self.columns.pick(&line.text),
        };
        let row = match &remade {
            _ if line.words.is_empty() => None,
            Some(text) => {
                Some(Row::read(&words::split(text), self.colors, false).or_else(|error| {
                    // The commas of "1,7,6: BW" only happen to make three cells.
                    let whole =
                        self.columns.is_bare().then(|| Row::read(&line.words, self.colors, false));
                    whole.and_then(Result::ok).ok_or(error)
                }))
            }
            None => Some(Row::read(&line.words, self.colors, self.columns.is_numbered())),
        };
        match row {
            Some(Ok(_)) if self.rows.len() == Position::MAX_CLUES => {
                Err(PositionError::TooManyClues.into())
            }
            Some(Ok(row)) => {
                self.rows.push((line.number, row));
                Ok(())
            }
            None if !self.rows.is_empty() => Ok(()),
            None => {
                self.take_columns(line);
                Ok(())
            }
            Some(Err(error)) => {
                let error = ParseCodeError::check_text(&line.text).err().map_or(error, Into::into);
                self.skip(line, error)
            }
        }
    }

    /// Passes over a line that is no clue, if it is one that a file may have.
    fn skip(&mut self, line: &'a Line, error: ClueError) -> Result<(), LineProblem> {
        let rules = self.colors.rules();
        if let Some((_, last)) = self.rows.last() {
            // What follows the winning row is a verdict, such as "You won in 5 guesses".
            let pins = PinNotation::default().read(&self.black_first(&last.marks), rules);
            let is_won = pins.is_ok_and(|pins| usize::from(pins.black) == rules.pegs());
            let is_prose = !line.words[0].is_number();
            return if is_won && is_prose { Ok(()) } else { Err(error.into()) };
        }
        self.is_review = printed::starts_review(&line.words);
        if self.is_review {
            return Ok(());
        }
        if self.take_columns(line) {
            if !self.columns.is_certain {
                self.titles.push(line);
            }
            return Ok(());
        }
        if title::other_rules(&line.words, rules) != RuleSettings::default() {
            return Err(LineProblem::TitleRules);
        }
        let is_binary = error == ParseCodeError::NotText.into() && line.text.contains('\0');
        if is_binary || title::could_be_clue(&line.words, self.colors) {
            return Err(error.into());
        }
        if self.columns_line == 0 && columns::order_in_title(&line.words) == Order::Unclear {
            (self.columns.order, self.columns_line) = (Order::Unclear, line.number);
        }
        self.titles.push(line);
        Ok(())
    }

    /// Takes the line as column names, if it is. They may be, or start with, a `#`.
    fn take_columns(&mut self, line: &Line) -> bool {
        let is_comment = line.whole.trim_start().starts_with('#');
        let whole =
            (line.whole != line.text).then(|| Columns::read(&line.whole, self.colors)).flatten();
        let columns = whole
            .filter(|whole| {
                whole.is_unmistakable() && !(is_comment && self.columns.notation.is_some())
            })
            .map(|whole| if is_comment { whole.commented() } else { whole })
            .or_else(|| Columns::read(&line.text, self.colors).filter(|_| !line.words.is_empty()));
        let Some(columns) = columns else { return false };
        (self.columns, self.columns_line) = (columns, line.number);
        true
    }

    /// The clues in the order played, each with the number of its line.
    pub(super) fn clues(mut self) -> Result<Vec<(usize, Clue)>, ClueFileError> {
        row::drop_dashes(self.rows.iter_mut().map(|(_, row)| row));
        self.put_in_order()?;
        let pins = self.pins(self.colors.rules())?;
        let clue =
            |((line, row), pins): (&(usize, Row), Pins)| (*line, Clue { guess: row.guess, pins });
        Ok(self.rows.iter().zip(pins).map(clue).collect())
    }

    /// A board that is drawn from the bottom up has its first row last.
    fn put_in_order(&mut self) -> Result<(), ClueFileError> {
        let numbers: Vec<(usize, usize)> =
            self.rows.iter().filter_map(|(line, row)| Some((*line, row.number?))).collect();
        let all = |holds: fn(&usize, &usize) -> bool| {
            numbers.windows(2).all(|pair| holds(&pair[0].1, &pair[1].1))
        };
        match numbers.windows(2).find(|pair| pair[0].1 >= pair[1].1) {
            // Markdown lets every item of a list be number 1.
            Some(_) if all(usize::eq) => {}
            Some(_) if all(usize::gt) && numbers.len() == self.rows.len() => self.rows.reverse(),
            Some(pair) => return Err(LineProblem::OutOfOrder(pair[1].1, pair[0].1).at(pair[1].0)),
            None => {}
        }
        Ok(())
    }

    fn black_first(&self, marks: &Marks) -> Marks {
        match (marks, self.columns.order) {
            (&Marks::Numbers(white, black), Order::WhiteFirst) => Marks::Numbers(black, white),
            _ => marks.clone(),
        }
    }

    /// Reads the clearest rows first, so that they settle the others.
    fn pins(&self, rules: Rules) -> Result<Vec<Pins>, ClueFileError> {
        let mut notation = PinNotation::default();
        let mut shown_by = [self.columns_line; NOTATIONS.len()];
        self.columns.notation.into_iter().for_each(|named| notation.show(named));
        let mut turns: Vec<usize> = (0..self.rows.len()).collect();
        turns.sort_by_cached_key(|&at| Clarity::of(&self.rows[at].1.marks, rules));
        let mut all = vec![Ok(Pins::default()); self.rows.len()];
        for at in turns {
            let (line, row) = &self.rows[at];
            if matches!(row.marks, Marks::Numbers(..)) && self.columns.order == Order::Unclear {
                return Err(LineProblem::UnclearColumns.at(self.columns_line));
            }
            let before = notation;
            let pins =
                notation.read(&self.black_first(&row.marks), rules).map_err(|doubt| match doubt {
                    Doubt::Conflict(one, other) => LineProblem::MixedNotations {
                        text: Excerpt::new(&row.text),
                        lines: [one, other].map(|reading| shown_by[reading.notation]),
                        pins: [one.pins, other.pins],
                    },
                    doubt => ClueError::from(doubt.error(&row.text)).into(),
                });
            for (place, shown_by) in shown_by.iter_mut().enumerate() {
                if notation.shows(place) && !before.shows(place) {
                    *shown_by = *line;
                }
            }
            let check = |pins: Pins| {
                Ok(pins.check(rules).map_err(ParsePinsError::from).map_err(ClueError::from)?)
            };
            all[at] = pins.and_then(check).map_err(|problem: LineProblem| problem.at(*line));
        }
        all.into_iter().collect()
    }
}
