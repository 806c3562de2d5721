//! Asking the coach. Help marks a game here, and nowhere else.

use std::time::Duration;

use mastermind_core::Code;

use super::Session;
use crate::coach::{Question, Remark};
use crate::{Kind, NoAnswer};

/// What the coach has to say about the board as it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coach<'a> {
    /// Nothing, as nothing was asked.
    Silent,
    /// Nothing yet.
    Thinking,
    /// This answer to the latest question.
    Says(&'a Remark),
    /// That no code fits the rows, or that the solver failed.
    Fails(&'a NoAnswer),
}

impl Session {
    /// Asks the coach, which marks a running game as played with help.
    pub fn ask(&mut self, question: Question) {
        self.take_help();
        let place = self.asked.iter().position(|(asked, _)| *asked == question);
        let earlier = place.map(|place| self.asked.remove(place).1);
        // Each step is a new one, and a failure deserves another try.
        let reusable = earlier
            .filter(|job| question != Question::Step && !matches!(job.result(), Some(Err(_))));
        // The player has moved on from questions that are still being worked on.
        self.asked.retain(|(_, job)| job.result().is_some());
        let job = reusable.unwrap_or_else(|| self.player.remark(question, &self.record));
        self.asked.push((question, job));
        self.awaits_remark = true;
        self.receive(Duration::ZERO);
    }

    /// The latest question since the last move.
    pub fn question(&self) -> Option<Question> {
        self.asked.last().map(|&(question, _)| question)
    }

    /// The answer to it.
    pub fn coach(&self) -> Coach<'_> {
        let trouble = self.soundness.as_ref().and_then(|job| job.result()?.as_ref().err());
        match (trouble, self.asked.last().map(|(_, job)| job.result())) {
            (Some(trouble), _) | (_, Some(Some(Err(trouble)))) => Coach::Fails(trouble),
            (None, None) => Coach::Silent,
            (None, Some(None)) => Coach::Thinking,
            (None, Some(Some(Ok(remark)))) => Coach::Says(remark),
        }
    }

    /// The guess that the coach has shown for this row. In Assist it awaits its pins, and where the
    /// computer plays against a secret it is the next [`Session::guess`].
    pub fn proposal(&self) -> Option<Code> {
        self.asked.iter().find_map(|(_, job)| job.result()?.as_ref().ok()?.guess)
    }

    /// Asks what Assist and a finished game ask by themselves.
    pub(super) fn consult(&mut self) {
        if self.record.kind() == Kind::Assist {
            if self.record.desk().hides_guess && !self.game().is_over() {
                let codes = self.player.codes(self.game().position(), &self.palette(), 0);
                self.soundness = Some(codes.map(drop));
            } else {
                self.ask(Question::BestGuess);
            }
        } else if self.game().is_over() && !matches!(self.record.kind(), Kind::Puzzle(_)) {
            self.start_debrief();
        }
    }

    pub(super) fn take_help(&mut self) {
        if !self.game().is_over() && !std::mem::replace(&mut self.record.helped, true) {
            self.save_quietly();
        }
    }

    pub(super) fn receive(&mut self, patience: Duration) {
        if let Some(job) = &mut self.soundness {
            job.wait_for(patience);
        }
        let Some((_, job)) = self.asked.last_mut() else { return };
        let Some(Ok(remark)) = job.wait_for(patience) else { return };
        if std::mem::take(&mut self.awaits_remark) {
            let before = self.record.desk();
            let desk = &mut self.record.extras_mut().desk;
            desk.notes = remark.notes.unwrap_or(desk.notes);
            desk.hint = remark.guess.or(desk.hint);
            if *desk != before {
                self.save_quietly();
            }
        }
    }
}
