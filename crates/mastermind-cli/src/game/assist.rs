//! The computer guesses, and the player gives the pins or watches.

use anyhow::{Result, anyhow, bail};
use mastermind_app::{Coach, NoAnswer, coach};
use mastermind_core::{Clue, ClueError, Code, MoveError};

use super::Dialog;
use crate::console::command;
use crate::input::first_word;

/// What a line asks for.
enum Edit {
    /// Play this guess, whose pins will follow.
    Choose(Code),
    Add(Clue),
    Correct(usize, Clue),
    Remove(usize),
    Undo,
    Hide(bool),
}

impl Dialog<'_, '_> {
    /// The guess that awaits its pins.
    fn open_guess(&self) -> Option<Code> {
        self.own_guess.or(self.session.proposal()).filter(|_| !self.session.game().is_over())
    }

    pub(super) fn assist_prompt(&self) -> String {
        let game = self.session.game();
        match self.open_guess() {
            Some(guess) => format!("Pins for {}> ", self.pen.palette.write(guess)),
            None if game.position().is_won() => "Press Enter to finish, or type undo> ".to_owned(),
            None if game.is_over() || self.is_stuck() => "Fix> ".to_owned(),
            None => format!("Guess {} and its pins> ", game.clues().len() + 1),
        }
    }

    fn is_stuck(&self) -> bool {
        matches!(self.session.coach(), Coach::Fails(NoAnswer::Contradiction(_)))
    }

    /// In Assist, proposes a guess for the rows as they are, or says why there is none.
    pub(super) fn advise(&mut self) -> Result<()> {
        self.own_guess = None;
        if self.session.game().has_secret() {
            return Ok(());
        }
        self.console.flush()?;
        self.session.wait();
        let is_won = self.session.game().position().is_won();
        if self.is_stuck() || !is_won {
            self.show_answer()?;
        }
        if self.is_stuck() && !self.has_ended() {
            self.console
                .say("Correct a row with \"fix N PINS\", or take it out with \"remove N\".")?;
        }
        Ok(())
    }

    pub(super) fn edit_rows(&mut self, word: &str, rest: &str, line: &str) -> Result<()> {
        let edit = match self.read_edit(word, rest, line) {
            Ok(edit) => edit,
            Err(refusal) => return self.refuse(refusal),
        };
        let rows = self.session.game().clues().len();
        let (result, first_new) = match edit {
            Edit::Choose(guess) => return self.choose(guess),
            Edit::Hide(hides) => {
                self.session.set_hides_guess(hides);
                return self.advise();
            }
            Edit::Correct(row, clue) if self.session.game().clues()[row] == clue => {
                return Ok(self.console.say(format_args!(
                    "Row {} already has {}.",
                    row + 1,
                    clue.pins
                ))?);
            }
            Edit::Add(clue) => (self.session.enter(clue), rows),
            Edit::Correct(row, clue) => (self.session.correct(row, clue), 0),
            Edit::Remove(row) => (self.session.remove(row), 0),
            Edit::Undo => (self.session.undo(), 0),
        };
        if self.accepted(result)?.is_some() {
            self.show_rows(first_new)?;
            self.advise()?;
        }
        Ok(())
    }

    fn choose(&mut self, guess: Code) -> Result<()> {
        if self.accepted(self.session.check(guess))?.is_some() {
            let instead = if self.open_guess().is_some() { " instead" } else { "" };
            self.own_guess = Some(guess);
            self.console.say(format_args!("Playing {}{instead}.", self.pen.named_code(guess)))?;
        }
        Ok(())
    }

    fn read_edit(&mut self, word: &str, rest: &str, line: &str) -> Result<Edit> {
        let code = |text| self.pen.palette.read(text, self.pen.rules);
        let (guess_alone, line_as_code) = (code(rest), code(line));
        Ok(match (word, rest) {
            ("undo", "") => Edit::Undo,
            ("undo" | "remove", number) => Edit::Remove(row_index(number)?),
            ("hide" | "show", "") => Edit::Hide(word == "hide"),
            ("fix", _) => {
                let (number, text) = first_word(rest);
                let row = row_index(&number)?;
                let old = *self.session.game().clues().get(row).ok_or(MoveError::NoSuchRow(row))?;
                Edit::Correct(row, self.read_row(text, Some(old.guess))?)
            }
            ("guess", _) => match guess_alone {
                Ok(guess) => Edit::Choose(guess),
                Err(error) => match self.session.read_clue(line) {
                    Err(ClueError::Code(_)) => bail!(error),
                    clue => Edit::Add(clue?),
                },
            },
            _ => match (self.open_guess(), line_as_code) {
                (None, Ok(guess)) => Edit::Choose(guess),
                (guess, as_code) => match (self.read_row(line, guess), guess, as_code) {
                    (Ok(clue), ..) => Edit::Add(clue),
                    (Err(_), Some(guess), Ok(own)) => {
                        let [guess, own] = [guess, own].map(|code| self.pen.palette.write(code));
                        bail!("Type the pins for {guess}, or \"guess {own}\" to play that.")
                    }
                    (Err(_), None, _) if self.is_stuck() || self.session.game().is_over() => {
                        bail!("No guess awaits its pins. Use \"fix N PINS\" or \"remove N\".")
                    }
                    (Err(error), ..) => return Err(error),
                },
            },
        })
    }

    /// Reads a guess with its pins, or only the pins for `guess`.
    fn read_row(&mut self, text: &str, guess: Option<Code>) -> Result<Clue> {
        let pins = guess.map(|guess| self.session.read_pins(text).map(|pins| Clue { guess, pins }));
        match pins {
            Some(Ok(clue)) => Ok(clue),
            Some(Err(unread)) => match self.session.read_clue(text) {
                Err(ClueError::Code(_) | ClueError::NoPins(_)) => Err(unread.into()),
                clue => Ok(clue?),
            },
            None => Ok(self.session.read_clue(text)?),
        }
    }

    /// Lets the computer play against the secret that it was given.
    pub(super) fn watch(&mut self) -> Result<()> {
        let mut shown = 0;
        loop {
            let clues = self.session.game().clues();
            self.pen.some_clues(self.console, clues, shown..clues.len())?;
            shown = clues.len();
            self.console.flush()?;
            self.session.wait();
            let Some(guess) = self.session.proposal() else { return self.show_answer() };
            self.session.guess(guess)?;
        }
    }

    pub(super) fn conclude_assist(&mut self) -> Result<()> {
        let game = self.session.game();
        if let Some(number) = self.session.saved_as().filter(|_| self.console.watched) {
            let review = command(format_args!("review --game {number}"));
            self.console.say(format_args!("See every move with: {review}"))?;
        }
        let solved = |secret| coach::solved(secret, game.clues().len(), &self.pen.palette);
        game.revealed_secret().map(|secret| self.console.say(solved(secret))).transpose()?;
        Ok(())
    }
}

fn row_index(number: &str) -> Result<usize> {
    let number = number.trim_end_matches([':', ',']).parse::<usize>().ok();
    let index = number.and_then(|number| number.checked_sub(1));
    index.ok_or_else(|| anyhow!("Give the number of a row, like \"fix 1 2b1w\" or \"remove 1\"."))
}
