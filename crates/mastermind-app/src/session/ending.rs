//! What follows a game: its review, its secret, and what to play next.

use std::time::Duration;

use mastermind_core::{Code, Misfit, Outcome};

use super::Session;
use crate::coach::{Debrief, Explanation};
use crate::{Job, Kind, NoAnswer, Start};

/// Something to play after a puzzle or a drill.
#[derive(Clone, Debug, PartialEq)]
pub struct FollowUp {
    /// What to call it, such as "Next puzzle".
    pub label: String,
    /// How to start it.
    pub start: Start,
}

impl Session {
    /// The review, once it has arrived. A finished game asks for it by itself, except for a puzzle
    /// and in Assist.
    pub fn debrief(&self) -> Option<&Result<Debrief, NoAnswer>> {
        self.debrief.as_ref()?.result()
    }

    /// Asks for the review of any game. For one that is still running, that is help, and
    /// the clock pauses.
    pub fn review(&mut self) {
        self.set_paused(true);
        self.take_help();
        self.start_debrief();
    }

    /// Waits for the review that was asked for, and stores its grades with the game.
    pub fn wait_for_debrief(&mut self, patience: Duration) -> Option<&Result<Debrief, NoAnswer>> {
        if let Ok(debrief) = self.debrief.as_mut()?.wait_for(patience)?
            && self.record.awaits_grades()
        {
            self.record.grades = Some(debrief.kept_grades());
            if self.saved_as().is_some() {
                // Grades that can't be stored now are worked out again later.
                let _ = self.player.keep_grades(vec![self.record.clone()]);
            }
        }
        self.debrief()
    }

    /// The secret to show. A wrong answer to a puzzle doesn't show it, as there is another try, and
    /// in a drill it is beside the point.
    pub fn secret(&self) -> Option<Code> {
        let is_withheld = self.wrong_answer().is_some() || self.record.kind() == Kind::Drill;
        self.game().revealed_secret().filter(|_| !is_withheld)
    }

    /// The row that rules out the player's answer to a puzzle.
    pub fn wrong_answer(&self) -> Option<Misfit> {
        let is_puzzle = matches!(self.record.kind(), Kind::Puzzle(_));
        let answer = self.game().moves().first().filter(|_| is_puzzle)?;
        self.game().setup().given().misfit(answer.guess)
    }

    /// All steps from the given rows, which solve a puzzle. While it runs, that is help.
    pub fn solution(&mut self) -> Job<Explanation> {
        self.take_help();
        self.player.explain(self.game().setup().given(), &self.palette())
    }

    /// What to offer after a puzzle or a drill, the most fitting first. This reads the store.
    pub fn follow_ups(&self) -> Vec<FollowUp> {
        let offer = |label: &str, start| FollowUp { label: label.to_owned(), start };
        let rules = self.game().rules();
        match (self.record.kind(), self.game().outcome()) {
            (Kind::Puzzle(level), Some(outcome)) => {
                let again = Start::Again(Box::new(self.record.clone()));
                let again = self.wrong_answer().map(|_| offer("Try again", again));
                let harder = self.player.suggested_level().filter(|_| outcome == Outcome::Won);
                let harder = harder.filter(|&harder| harder > level).map(|harder| {
                    offer(&format!("Try a {harder} one"), Start::Puzzle(rules, harder))
                });
                let next = offer("Next puzzle", Start::Puzzle(rules, level));
                again.into_iter().chain(harder).chain([next]).collect()
            }
            (Kind::Drill, Some(_)) => vec![offer("Next mistake", Start::Drill)],
            _ => Vec::new(),
        }
    }

    pub(super) fn start_debrief(&mut self) {
        if self.debrief.is_none() || matches!(self.debrief(), Some(Err(_))) {
            self.debrief = Some(self.player.debrief(&self.record));
        }
    }
}
