//! The one door to a game in progress.

mod ending;
mod help;
mod rows;
mod saving;

use std::time::Duration;

use mastermind_core::{Code, Game, MoveError, Notes, Palette, Pins, PositionError};

pub use ending::FollowUp;
pub use help::Coach;

use crate::coach::{Debrief, Question, Remark};
use crate::{GameNumber, Hole, Job, Origin, Player, Record};

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The rules forbid it.
    #[error("{message}")]
    Refused {
        /// Which rule does.
        cause: MoveError,
        /// The same in the words of the game's palette.
        message: String,
    },
    /// Another program has moved in the game with this number. The session has caught up with it.
    #[error(
        "Game {0} has gone on in another window or terminal, so this move was not made. \
         The board now shows it as it stands."
    )]
    PlayedElsewhere(GameNumber),
}

/// A game with its clock, its coach and its saving.
///
/// Each move is saved before its result is told. If saving fails, the game goes on. Answers of the
/// solver arrive through [`Session::poll`] or [`Session::wait`], and a move drops those it outdates.
pub struct Session {
    player: Player,
    record: Record,
    /// The record as the store had it when this session last looked.
    base: Option<Record>,
    sync: saving::Sync,
    /// Since when the time in `record` has been running.
    running_since: Option<Duration>,
    is_paused: bool,
    /// What was asked since the last move, the latest question last.
    asked: Vec<(Question, Job<Remark>)>,
    /// Whether the latest remark has yet to be written into the notes.
    awaits_remark: bool,
    /// In Assist with the guess hidden, whether any code fits.
    soundness: Option<Job<()>>,
    debrief: Option<Job<Debrief>>,
    notice: Option<String>,
}

impl Session {
    pub(crate) fn new(player: Player, record: Record) -> Self {
        let mut session = Self {
            player,
            base: record.number.map(|_| record.clone()),
            record,
            sync: saving::Sync::Saved,
            running_since: None,
            is_paused: false,
            asked: Vec::new(),
            awaits_remark: false,
            soundness: None,
            debrief: None,
            notice: None,
        };
        if session.base.is_none() && session.record.origin == Origin::Assist {
            session.save_quietly();
        }
        session.begin_turn();
        session
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// The game with what is kept about it.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The names and looks of the game's colors.
    pub fn palette(&self) -> Palette {
        self.record.palette()
    }

    /// The time played. It runs from the first peg, note or row until the game is over.
    pub fn time(&self) -> Duration {
        let running = self.running_since.map(|since| self.player.clock().elapsed() - since);
        self.record.time + running.unwrap_or_default()
    }

    /// Whether the clock is running, so that a window has to redraw it.
    pub fn is_timing(&self) -> bool {
        self.running_since.is_some()
    }

    /// Stops the clock while something covers the board, or lets it go on.
    pub fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.is_paused, paused) != paused {
            self.stop_clock();
            self.run_clock();
        }
    }

    /// Plays and saves a guess against the secret.
    pub fn guess(&mut self, guess: Code) -> Result<Pins, PlayError> {
        self.play(|record| {
            let pins = record.game.guess(guess)?;
            record.end_row(guess);
            Ok(pins)
        })
    }

    /// Whether `guess` would be accepted now, and if not, why.
    pub fn check(&self, guess: Code) -> Result<(), PlayError> {
        self.game().check(guess).map_err(|cause| self.refusal(cause))
    }

    /// Ends the game and saves it as a loss.
    pub fn give_up(&mut self) -> Result<(), PlayError> {
        self.play(|record| record.game.give_up())
    }

    /// Saves the row being filled. A move empties it, but for its held pegs.
    pub fn set_row(&mut self, holes: &[Hole]) {
        let mut row = <[Hole; Code::MAX_PEGS]>::default();
        let holes = holes.iter().take(self.game().rules().pegs());
        row.iter_mut().zip(holes).for_each(|(kept, hole)| *kept = *hole);
        if row != self.record.desk().row && !self.game().is_over() {
            self.record.extras_mut().desk.row = row;
            self.save_quietly();
        }
    }

    /// Saves the player's notes. They mark nothing.
    pub fn set_notes(&mut self, notes: Notes) {
        if notes != self.record.desk().notes {
            self.record.extras_mut().desk.notes = notes;
            self.save_quietly();
            if self.awaits_remark && self.question() == Some(Question::Step) {
                self.ask(Question::Step);
            }
        }
    }

    /// Takes in what the solver has found, and saves what a lock has held up. A window calls this
    /// in each frame.
    pub fn poll(&mut self) {
        self.retry_save();
        self.receive(Duration::ZERO);
        self.wait_for_debrief(Duration::ZERO);
    }

    /// Waits until the coach has answered. This is for the terminal.
    pub fn wait(&mut self) {
        while self.coach() == Coach::Thinking
            || self.soundness.as_ref().is_some_and(|job| job.result().is_none())
        {
            self.receive(Duration::MAX);
        }
    }

    /// What the player should know: that the game isn't being saved, that the store was repaired,
    /// or that the game has gone on elsewhere. Each is told once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.player.take_notice().or_else(|| self.notice.take())
    }

    /// Makes a move on a copy, saves that, and only then keeps it.
    fn play<T>(
        &mut self,
        make: impl FnOnce(&mut Record) -> Result<T, MoveError>,
    ) -> Result<T, PlayError> {
        let mut next = self.record.clone();
        let result = make(&mut next).map_err(|cause| self.refusal(cause))?;
        next.played_at = self.player.clock().now();
        next.extras_mut().desk.hint = None;
        let saved = self.save(next);
        self.begin_turn();
        saved.map(|()| result).map_err(PlayError::PlayedElsewhere)
    }

    /// Drops the answers to an earlier board, and asks what this one calls for.
    fn begin_turn(&mut self) {
        self.asked.clear();
        (self.awaits_remark, self.soundness, self.debrief) = (false, None, None);
        self.stop_clock();
        self.run_clock();
        self.consult();
    }

    fn refusal(&self, cause: MoveError) -> PlayError {
        let message = match cause {
            MoveError::Illegal(PositionError::Guess(code)) => self.palette().explain(code),
            _ => cause.to_string(),
        };
        PlayError::Refused { cause, message }
    }

    fn stop_clock(&mut self) {
        (self.record.time, self.running_since) = (self.time(), None);
    }

    fn run_clock(&mut self) {
        let has_begun = !self.game().clues().is_empty()
            || self.record.desk().is_used()
            || !self.record.time.is_zero();
        if has_begun && !self.is_paused && !self.game().is_over() {
            self.running_since.get_or_insert_with(|| self.player.clock().elapsed());
        }
    }
}

impl Record {
    /// Notes whether the row just played was the coach's, and clears the desk for the next.
    fn end_row(&mut self, guess: Code) {
        let row = self.game.clues().len() - 1;
        let extras = self.extras_mut();
        if extras.desk.hint == Some(guess) {
            extras.hinted.push(row);
        }
        extras.desk.clear_for_next_row();
    }
}
