//! Grading, in the background, the games that ended without grades.

use std::ops::ControlFlow;
use std::time::Duration;

use mastermind_core::Palette;

use crate::record::KeptGrade;
use crate::{Answer, Filter, Job, Player, Query, Record, StoreError};

/// Games per query and per transaction.
const BATCH: usize = 8;

/// Works through the ungraded games, the newest first, for as long as it is polled.
pub struct Grader {
    player: Player,
    batch: Option<Job<Vec<Record>>>,
}

impl Grader {
    /// Starts on the first few games, if there are any.
    pub fn new(player: &Player) -> Self {
        Self { player: player.clone(), batch: next_batch(player) }
    }

    /// Whether it has stopped: all games are graded, or their grades can't be stored.
    pub fn is_done(&self) -> bool {
        self.batch.is_none()
    }

    /// Stores the grades that are ready and starts on more. It returns the games just graded.
    pub fn poll(&mut self) -> Vec<Record> {
        self.receive(Duration::ZERO)
    }

    /// Grades until all is done or the time is up. This is for the terminal.
    pub fn work_for(&mut self, time: Duration) {
        let end = self.player.clock().elapsed().saturating_add(time);
        while let Some(left) = end.checked_sub(self.player.clock().elapsed())
            && !self.is_done()
        {
            self.receive(left);
        }
    }

    fn receive(&mut self, patience: Duration) -> Vec<Record> {
        // Grades that wait for a lock would be worked out again and again.
        if self.player.is_backing_off() {
            return Vec::new();
        }
        let Some(batch) = self.batch.take_if(|batch| batch.wait_for(patience).is_some()) else {
            return Vec::new();
        };
        let graded = batch.wait().unwrap_or_default();
        if !graded.is_empty() && self.player.keep_grades(graded.clone()).is_ok() {
            self.batch = next_batch(&self.player);
        }
        graded
    }
}

fn next_batch(player: &Player) -> Option<Job<Vec<Record>>> {
    let found = player.read(|tables| {
        let mut records = Vec::new();
        tables.each(Filter::Ungraded, |found| {
            records.extend(found.ok().filter(Record::awaits_grades));
            if records.len() == BATCH { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(records)
    });
    let mut records = found.ok().filter(|records| !records.is_empty())?;
    let query = Query::Reviews(records.iter().map(Record::moves).collect());
    Some(player.solve(query, &Palette::default(), move |answer| {
        let Answer::Reviews(reviews) = answer else { return None };
        for (record, review) in records.iter_mut().zip(&reviews) {
            record.grades = Some(KeptGrade::all(record.game.position(), review));
        }
        Some(records)
    }))
}

impl Player {
    /// Stores the grades of games that are still in the store.
    pub(crate) fn keep_grades(&self, graded: Vec<Record>) -> Result<(), StoreError> {
        self.write_soon(move |tables| {
            graded.iter().try_for_each(|record| {
                tables.amend(record, |stored| stored.grades.clone_from(&record.grades))
            })
        })
    }
}
