//! The computer guesses, and the player gives the pins.

use anyhow::{Result, anyhow, bail};
use mastermind_app::{Assist, RuleOptions, coach};
use mastermind_core::{Clue, Code, Pins, Position};
use mastermind_solver::{Advice, Monitor, hint};

use super::code_argument;
use super::hint::suggestion;
use crate::draw::{BOLD, Pen};
use crate::input::first_word;
use crate::{Console, clue_file, usage};

const COMMANDS: &str = "\
Play each guess, then type its pins: black, then white, like \"2 1\" or \"2b1w\".
  guess CODE       play your own guess instead
  fix N PINS       correct the pins of row N
  fix N CODE PINS  correct its guess too
  remove N         take out row N; undo takes out the last one
  board, help, quit";

#[derive(clap::Args)]
pub(crate) struct AssistCommand {
    /// Watch the computer break this code, scoring itself
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
}

impl AssistCommand {
    pub(crate) fn run(self, console: &mut Console<'_>) -> Result<()> {
        let position = Position::new(self.rules.settings()).map_err(usage)?;
        let rules = position.rules;
        let secret = self.secret.map(|text| code_argument("secret", &text, rules)).transpose()?;
        let pen = Pen::new(console, rules);
        let mut helper = Helper { rows: Assist::new(position), guess: None, pen };
        if secret.is_none() {
            writeln!(console, "{BOLD}Mastermind assist{BOLD:#}\n{}\n{COMMANDS}\n", pen.legend())?;
        }
        loop {
            if let Some((code, words)) = helper.rows.solution() {
                let position = helper.rows.position();
                if let Advice::Contradiction(found) = hint(position, &Monitor::default())? {
                    writeln!(console, "{}", clue_file::diagnosis(position, &found))?;
                }
                if secret.is_some() && console.watched {
                    pen.board(console, &position.clues)?;
                }
                return Ok(writeln!(console, "The secret is {}. {words}", pen.named_code(code))?);
            }
            helper.advise(console, secret.is_none())?;
            match (secret, helper.guess) {
                (Some(secret), Some(guess)) => {
                    helper.rows.add(Clue::scored(secret, guess))?;
                    if !console.watched {
                        helper.show_last_row(console)?;
                    }
                }
                (Some(_), None) => return Ok(()),
                (None, _) if helper.converse(console)? => {}
                (None, _) => return Ok(()),
            }
        }
    }
}

struct Helper {
    rows: Assist,
    /// The guess that awaits its pins.
    guess: Option<Code>,
    pen: Pen,
}

impl Helper {
    /// Proposes a guess for the rows as they are, or says why there is none.
    fn advise(&mut self, console: &mut Console<'_>, aloud: bool) -> Result<()> {
        let position = self.rows.position();
        self.guess = None;
        match hint(position, &Monitor::default())? {
            Advice::Guess(hint) => {
                self.guess = Some(hint.guess);
                if aloud {
                    writeln!(console, "{}", suggestion(&hint, self.pen))?;
                }
            }
            Advice::Contradiction(found) => {
                writeln!(console, "{}", clue_file::diagnosis(position, &found))?;
                writeln!(
                    console,
                    "Correct a row with \"fix N PINS\", or take it out with \"remove N\"."
                )?;
            }
            Advice::OutOfTurns(remaining) => {
                writeln!(console, "{}", coach::out_of_turns(remaining))?;
            }
            Advice::Solved(_) => {}
        }
        Ok(())
    }

    /// Reads lines until the rows change. Returns false if the player leaves instead.
    fn converse(&mut self, console: &mut Console<'_>) -> Result<bool> {
        let before = self.rows.clone();
        while self.rows == before {
            let prompt =
                self.guess.map_or("Fix> ".to_owned(), |guess| format!("Pins for {guess}> "));
            let Some(line) = console.ask(&prompt)? else { return Ok(false) };
            let (word, rest) = first_word(&line);
            match (word.as_str(), rest) {
                ("", _) => {}
                ("quit" | "exit" | "q", "") => return Ok(false),
                ("help" | "?", "") => writeln!(console, "{COMMANDS}")?,
                ("board", "") => self.pen.board(console, &before.position().clues)?,
                _ => match self.edit(&word, rest, &line) {
                    Ok(Some(echo)) => writeln!(console, "{echo}")?,
                    Ok(None) => {}
                    Err(refusal) => console.warn(refusal),
                },
            }
        }
        if self.rows.position().clues.len() > before.position().clues.len() {
            self.show_last_row(console)?;
        } else {
            self.pen.update(console, &self.rows.position().clues, 0)?;
        }
        Ok(true)
    }

    /// Carries out a line. Returns what to say if the board won't show it.
    fn edit(&mut self, word: &str, rest: &str, line: &str) -> Result<Option<String>> {
        let Position { rules, ref clues, .. } = *self.rows.position();
        let row = |number: &str| {
            let index = number
                .trim_end_matches([':', ','])
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1));
            index.ok_or_else(|| {
                anyhow!("Give the number of a row, like \"fix 1 2b1w\" or \"remove 1\".")
            })
        };
        match (word, self.guess) {
            ("guess", _) => match (Code::parse(rest, rules), Clue::parse(rest, rules)) {
                (Ok(guess), _) => {
                    self.guess = Some(guess);
                    return Ok(Some(format!("Playing {} instead.", self.pen.named_code(guess))));
                }
                (_, Ok(clue)) => self.rows.add(clue)?,
                (Err(error), _) => bail!(error),
            },
            ("fix", _) => {
                let (number, text) = first_word(rest);
                let index = row(&number)?;
                let old = self.rows.row(index)?;
                let pins = Pins::parse(text, rules).map(|pins| Clue { pins, ..old });
                let new = Clue::parse(text, rules).or(pins)?;
                self.rows.correct(index, new)?;
                return Ok(
                    (new == old).then(|| format!("Row {} already has {}.", index + 1, old.pins))
                );
            }
            ("remove", _) => self.rows.remove(row(rest)?)?,
            ("undo", _) => self.rows.remove(clues.len().saturating_sub(1))?,
            (_, Some(guess)) => match (Pins::parse(line, rules), Code::parse(line, rules)) {
                (Err(_), Ok(own)) => {
                    bail!("Type the pins for {guess}, or \"guess {own}\" to play that.")
                }
                (pins, _) => self.rows.add(Clue { guess, pins: pins? })?,
            },
            (_, None) => bail!("No guess awaits its pins. Use \"fix N PINS\" or \"remove N\"."),
        }
        Ok(None)
    }

    fn show_last_row(&self, console: &mut Console<'_>) -> std::io::Result<()> {
        let clues = &self.rows.position().clues;
        self.pen.update(console, clues, clues.len() - 1)
    }
}
