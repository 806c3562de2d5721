//! The coach's answers.

use std::io;

use anyhow::Result;
use mastermind_app::Coach;
use mastermind_app::coach::{Explanation, Question, codes_left};

use super::Dialog;
use crate::Console;

impl Dialog<'_, '_> {
    pub(super) fn ask(&mut self, question: Question) -> Result<()> {
        self.session.ask(question);
        self.show_answer()
    }

    /// Waits for what the coach has to say, if anything, and prints it.
    pub(super) fn show_answer(&mut self) -> Result<()> {
        self.console.flush()?;
        self.session.wait();
        let remark = match self.session.coach() {
            Coach::Says(remark) => remark.clone(),
            Coach::Fails(trouble) => return Ok(self.console.say(trouble)?),
            Coach::Silent | Coach::Thinking => return Ok(()),
        };
        let is_step = self.session.question() == Some(Question::Step);
        match (remark.remaining.map(codes_left), remark.guess) {
            (Some(left), Some(guess)) => {
                let guess = self.pen.named_code(guess);
                self.console.say(format_args!("{left} {}: {guess}", remark.title))?;
            }
            _ if is_step => {
                // In a pipe, a row that is printed again would pass for a new one.
                let is_watched = self.console.watched;
                let rows = remark.rows.iter().copied().filter(|_| is_watched);
                self.pen.some_clues(self.console, self.session.game().clues(), rows)?;
            }
            (Some(left), None) => self.console.say(left)?,
            (None, _) => {}
        }
        remark.lines.iter().try_for_each(|line| self.console.say(line))?;
        if !remark.codes.is_empty() {
            writeln!(self.console, "{}", self.pen.codes(&remark.codes))?;
        }
        if remark.changed_notes() { self.show_notes() } else { Ok(()) }
    }
}

/// Prints numbered steps, and what they come to.
pub(crate) fn show_steps(console: &mut Console<'_>, explanation: &Explanation) -> io::Result<()> {
    for (text, number) in explanation.texts.iter().zip(1..) {
        console.say(format_args!("{number:>2}. {text}"))?;
    }
    console.say(explanation.conclusion())
}
