//! The one loop of prompts behind every kind of game.

mod assist;
mod ending;
mod greeting;
mod help;
mod notes;

use anyhow::{Result, bail};
use mastermind_app::coach::{self, Question};
use mastermind_app::{GameNumber, Grader, Kind, Origin, PlayError, Player, Session};
use mastermind_core::{Code, ParseCodeError};

pub(crate) use ending::practice;
pub(crate) use help::show_steps;

use crate::Console;
use crate::console::command;
use crate::draw::Pen;
use crate::input::first_word;

/// The lines to keep free under a board, for what the coach says.
const REMARK_LINES: usize = 6;

/// Plays a game to its end or until the player leaves, and then any that they go on to.
pub(crate) fn play(session: Session, console: &mut Console<'_>, player: &Player) -> Result<()> {
    let (mut next, mut explained) = (Some(session), None);
    while let Some(session) = next {
        let pen = Pen::new(console, session.game().rules(), &session.palette());
        let colors = (pen.rules, pen.palette.clone());
        let explains = explained.replace(colors.clone()) != Some(colors);
        if !explains {
            writeln!(console)?;
        }
        next = Dialog { session, pen, console, player, explains, own_guess: None }.run()?;
    }
    Ok(())
}

pub(crate) fn how_to_resume(kind: Kind, number: GameNumber) -> String {
    let name = if kind == Kind::Assist { "assist" } else { "play" };
    format!("Go on with: {}", command(format_args!("{name} --resume {number}")))
}

/// A session, and the player who talks to it.
struct Dialog<'a, 'b> {
    session: Session,
    pen: Pen,
    console: &'a mut Console<'b>,
    player: &'a Player,
    /// Whether to explain the rules and colors, which the game before may have done.
    explains: bool,
    /// In Assist, the guess that the player has chosen and whose pins are still to come.
    own_guess: Option<Code>,
}

impl Dialog<'_, '_> {
    /// Returns the game that the player wants next, if any.
    fn run(mut self) -> Result<Option<Session>> {
        if self.session.record().origin == Origin::Watched {
            return self.watch().map(|()| None);
        }
        self.greet()?;
        // The time that a person takes to think is free for grading older games.
        let mut grader = self.console.typed.then(|| Grader::new(self.player));
        while !self.has_ended() {
            self.tell_notices();
            self.console.on_interrupt(self.parting_words());
            let line = self.console.ask(&self.prompt())?;
            grader.as_mut().map(Grader::poll);
            match line.as_deref().map(first_word) {
                Some((word, rest)) if !self.is_leaving(&word, rest) => {
                    self.obey(&word, rest, line.as_deref().unwrap_or_default())?;
                }
                _ if self.session.game().position().is_won() => break,
                _ => {
                    self.parting_words().map(|words| self.console.say(words)).transpose()?;
                    return Ok(None);
                }
            }
        }
        drop(grader);
        self.tell_notices();
        self.console.on_interrupt(None);
        self.conclude()
    }

    /// Where a person gives the pins, the last row can be a slip, so it can still be put right.
    fn has_ended(&self) -> bool {
        let game = self.session.game();
        if game.has_secret() {
            game.is_over()
        } else {
            game.position().is_won() && !self.console.typed
        }
    }

    fn is_leaving(&self, word: &str, rest: &str) -> bool {
        match (word, rest) {
            ("quit" | "exit" | "q", "") => true,
            ("", _) => self.session.game().position().is_won(),
            _ => false,
        }
    }

    fn prompt(&self) -> String {
        match self.session.record().kind() {
            Kind::Assist => self.assist_prompt(),
            Kind::Puzzle(_) => "Your answer> ".to_owned(),
            _ => format!("{}> ", self.session.record().headline()),
        }
    }

    fn obey(&mut self, word: &str, rest: &str, line: &str) -> Result<()> {
        match (word, rest.to_lowercase().as_str()) {
            ("", _) => Ok(()),
            ("help" | "?", "") => self.help(),
            ("board", "") => Ok(self.pen.board(self.console, self.session.game(), 0)?),
            ("left", "") => self.ask(Question::CodesLeft),
            ("step", "") => self.ask(Question::Step),
            ("codes", "") => self.ask(Question::Codes),
            ("hint", "") => self.ask(Question::BestGuess),
            ("check", "") => self.refuse("Say which code to check: check CODE"),
            ("check", code) => {
                self.read(code).map_or(Ok(()), |code| self.ask(Question::Check(code)))
            }
            ("notes" | "cross" | "sure" | "open", rest) => self.edit_notes(word, rest),
            _ if !self.session.game().has_secret() => self.edit_rows(word, rest, line),
            ("give", "up") | ("giveup" | "give-up", "") => {
                let result = self.session.give_up();
                self.accepted(result).map(drop)
            }
            ("guess", code) => self.guess(code),
            _ => self.guess(line),
        }
    }

    fn guess(&mut self, text: &str) -> Result<()> {
        let Some(guess) = self.read(text) else { return Ok(()) };
        let result = self.session.guess(guess);
        let Some(pins) = self.accepted(result)? else { return Ok(()) };
        let game = self.session.game();
        self.show_rows(game.clues().len() - 1)?;
        let game = self.session.game();
        if self.console.watched && game.clues().len() == 1 && !game.is_over() {
            self.console.say(coach::pins_in_words(pins, game.rules()))?;
        }
        Ok(())
    }

    /// Draws the board on a terminal. Elsewhere it adds the played rows from `first_new` on.
    fn show_rows(&mut self, first_new: usize) -> Result<()> {
        let game = self.session.game();
        if self.console.watched {
            Ok(self.pen.board(self.console, game, REMARK_LINES)?)
        } else {
            Ok(self.pen.some_clues(self.console, game.clues(), first_new..game.clues().len())?)
        }
    }

    /// The result of a move, unless it was not made. Then the player is told why.
    fn accepted<T>(&mut self, result: Result<T, PlayError>) -> Result<Option<T>> {
        match result {
            Ok(value) => return Ok(Some(value)),
            Err(error @ PlayError::Refused { .. }) => self.console.warn(error),
            Err(error @ PlayError::PlayedElsewhere(number)) => {
                self.show_rows(0)?;
                // A script's next lines were meant for another board.
                if !self.console.typed {
                    bail!("{error} {}", how_to_resume(self.session.record().kind(), number));
                }
                self.console.warn(error);
                self.advise()?;
            }
        }
        Ok(None)
    }

    /// The code in `text`. If there is none, the player is told why.
    fn read(&mut self, text: &str) -> Option<Code> {
        match self.pen.palette.read(text, self.pen.rules) {
            Ok(code) => return Some(code),
            Err(error @ ParseCodeError::Unknown { .. }) => {
                self.console.warn(format_args!("{error} Or type help."));
            }
            Err(error) => self.console.warn(error),
        }
        None
    }

    /// Says why a line was not carried out. The game goes on.
    fn refuse(&mut self, reason: impl std::fmt::Display) -> Result<()> {
        self.console.warn(reason);
        Ok(())
    }

    fn tell_notices(&mut self) {
        while let Some(notice) = self.session.take_notice() {
            self.console.warn(notice);
        }
    }

    /// How to come back to a game that is left.
    fn parting_words(&self) -> Option<String> {
        let (kind, game) = (self.session.record().kind(), self.session.game());
        match (self.session.saved_as(), kind) {
            _ if game.is_over() => None,
            (Some(number), _) => Some(format!("Saved. {}", how_to_resume(kind, number))),
            (None, Kind::Puzzle(_)) => Some(format!(
                "Come back to it with: {}",
                command(format_args!("play --id {}", game.id()?))
            )),
            (None, _) => None,
        }
    }
}
